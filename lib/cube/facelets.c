/* Facelet strings, in and out. */
#include <puzsim/facelets.h>

#include "core/characters.h"
#include "core/place.h"
#include "core/word.h"
#include "cube/ncube/layers.h"
#include "cube/pieces.h"

/* How letters become stickers. The result is -1 for a character that is no sticker. */
typedef struct facelet_reading {
    int (*sticker)(char upper_case);
    const char *described;
} facelet_reading;

static int any_letter(char letter)
{
    return (letter >= 'A' && letter <= 'Z') || puzsim_is_digit(letter) ? letter : -1;
}

static const facelet_reading as_faces = {puzsim_face_named, "one of U R F D L B"};
static const facelet_reading as_colours = {any_letter, "a letter or a digit for each sticker"};

/* Counts the stickers, up to one past the largest cube, and stores as many as there is room for. */
static puzsim_status read_facelets(puzsim_text whole, const facelet_reading *reading,
                                   uint8_t *stickers, size_t room, size_t *count,
                                   puzsim_error *error)
{
    size_t most = puzsim_sticker_count(PUZSIM_NCUBE_MAX_SIZE), found = 0;
    for (size_t i = 0; i < whole.length && found <= most;) {
        int sticker = reading->sticker(puzsim_upper(whole.text[i]));
        size_t width = sticker >= 0 ? 1 : puzsim_space_length(whole.text + i, whole.length - i);
        if (width == 0) {
            puzsim_quotation word = puzsim_quote_word(whole, whole.text + i);
            puzsim_fail(error, PUZSIM_ERROR_SYNTAX, "expected %s, found %s", reading->described,
                        word.text);
            puzsim_locate(error, whole, whole.text + i);
            return PUZSIM_ERROR_SYNTAX;
        }
        if (sticker >= 0 && found < room)
            stickers[found] = (uint8_t)sticker;
        found += sticker >= 0;
        i += width;
    }
    *count = found;
    return PUZSIM_OK;
}

static puzsim_status read_54_facelets(const char *text, size_t length,
                                      const facelet_reading *reading, puzsim_cube *cube,
                                      puzsim_error *error)
{
    puzsim_text whole = {text, length};
    puzsim_cube read = {{0}};
    size_t count = 0;
    puzsim_status status =
        read_facelets(whole, reading, read.stickers, PUZSIM_STICKERS, &count, error);
    if (status == PUZSIM_OK && count != PUZSIM_STICKERS)
        return puzsim_fail(error, PUZSIM_ERROR_CUBE_LENGTH, "expected 54 stickers, found %zu",
                           count);
    if (status == PUZSIM_OK)
        *cube = read;
    return status;
}

puzsim_status puzsim_cube_parse(const char *text, size_t length, puzsim_cube *cube,
                                puzsim_error *error)
{
    return read_54_facelets(text, length, &as_faces, cube, error);
}

puzsim_status puzsim_cube_scan(const char *text, size_t length, puzsim_cube *cube,
                               puzsim_error *error)
{
    puzsim_cube letters;
    puzsim_pieces pieces;
    puzsim_status status = read_54_facelets(text, length, &as_colours, &letters, error);
    if (status == PUZSIM_OK)
        status = puzsim_pieces_from_cube(&letters, &pieces, error);
    return status == PUZSIM_OK ? puzsim_pieces_to_cube(&pieces, cube) : status;
}

puzsim_status puzsim_ncube_parse(const char *text, size_t length, puzsim_ncube **cube,
                                 puzsim_error *error)
{
    puzsim_text whole = {text, length};
    size_t count = 0, size = 2;
    puzsim_status status = read_facelets(whole, &as_faces, NULL, 0, &count, error);
    if (status != PUZSIM_OK)
        return status;
    while (puzsim_sticker_count(size) < count)
        size++;
    if (size > PUZSIM_NCUBE_MAX_SIZE)
        return puzsim_fail(error, PUZSIM_ERROR_LIMIT, "the cube's size is past the limit of %d",
                           PUZSIM_NCUBE_MAX_SIZE);
    if (puzsim_sticker_count(size) != count)
        return puzsim_fail(error, PUZSIM_ERROR_CUBE_LENGTH,
                           "expected 6 * N * N stickers, such as 24, 54 or 96, found %zu", count);
    if (puzsim_ncube_create(size, cube) != PUZSIM_OK)
        return puzsim_out_of_memory(error);
    return read_facelets(whole, &as_faces, (*cube)->stickers, count, &count, error);
}

static size_t print_facelets(const uint8_t *stickers, size_t count, char *text, size_t size)
{
    if (size > 0) {
        size_t fitting = puzsim_smaller(count, size - 1);
        for (size_t i = 0; i < fitting; i++)
            text[i] = (PUZSIM_FACE_LETTERS "?")[puzsim_smaller(stickers[i], PUZSIM_FACES)];
        text[fitting] = '\0';
    }
    return count;
}

size_t puzsim_cube_print(const puzsim_cube *cube, char *text, size_t size)
{
    return print_facelets(cube->stickers, PUZSIM_STICKERS, text, size);
}

size_t puzsim_ncube_print(const puzsim_ncube *cube, char *text, size_t size)
{
    return print_facelets(cube->stickers, puzsim_sticker_count(cube->size), text, size);
}
