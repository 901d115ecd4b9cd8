#include "cube/scan.h"

#include "cube/facelets.h"
#include "cube/ncube/layers.h"
#include "cube/pieces.h"

#include <stdlib.h>

static bool is_sticker(char byte)
{
    return puzsim_is_letter(byte) || puzsim_is_digit(byte);
}

/* A net has N lines of N stickers, N lines of 4N and N lines of N. Returns N, or else 0. */
static size_t net_size(puzsim_text text)
{
    size_t size = 0, lines = 0, on_line = 0;
    for (size_t i = 0; i <= text.length; i++) {
        if (i < text.length && !puzsim_is_line_end(text.text[i])) {
            on_line += is_sticker(text.text[i]);
        } else if (on_line > 0) {
            size = lines == 0 ? on_line : size;
            if (on_line != (lines++ / size == 1 ? 4 * size : size))
                return 0;
            on_line = 0;
        }
    }
    return lines == 3 * size && size >= 2 ? size : 0;
}

/* Puts stickers into the order URFDLB. An order of NULL stands for a net. */
static void arrange(const uint8_t *given, size_t size, const char *order, uint8_t *stickers)
{
    const size_t area = size * size;
    for (size_t i = 0; i < PUZSIM_FACES * area; i++) {
        char face = (order ? order : "ULFRBD")[i / area];
        size_t within = i % area;
        if (!order && i >= area && i < 5 * area) {
            face = "LFRB"[(i - area) / size % 4];
            within = (i - area) / (4 * size) * size + i % size;
        }
        stickers[(size_t)puzsim_face_named(face) * area + within] = given[i];
    }
}

static puzsim_status check_in_order(const puzsim_cube *letters, const char *order,
                                    puzsim_cube *cube, puzsim_error *error)
{
    puzsim_cube arranged;
    puzsim_pieces pieces;
    arrange(letters->stickers, 3, order, arranged.stickers);
    puzsim_status status = puzsim_pieces_from_cube(&arranged, &pieces, error);
    return status == PUZSIM_OK ? puzsim_pieces_to_cube(&pieces, cube) : status;
}

static void suggest_order(const puzsim_cube *letters, puzsim_error *error)
{
    static const char usual[][PUZSIM_FACES + 1] = {"URFDLB", "ULFRBD", "UFRBLD", "UDFBLR",
                                                   "UDLRFB", "UDFBRL", "UDRLFB", "FRBLUD",
                                                   "FBUDLR", "FBLRUD", "FRULBD", "FLBRUD"};
    puzsim_cube unused;
    for (size_t i = 0; error && i < sizeof usual / sizeof *usual; i++)
        if (check_in_order(letters, usual[i], &unused, NULL) == PUZSIM_OK) {
            size_t length = strlen(error->message);
            snprintf(error->message + length, sizeof error->message - length,
                     "; with its faces in another order, --order %.6s, it can be solved", usual[i]);
            return;
        }
}

puzsim_status puzsim_scan_in_order(puzsim_text text, const char *order, puzsim_cube *cube,
                                   puzsim_error *error)
{
    puzsim_cube letters;
    puzsim_status status = puzsim_read_54_facelets(text.text, text.length, true, &letters, error);
    if (status != PUZSIM_OK || check_in_order(&letters, order, cube, NULL) == PUZSIM_OK)
        return status;
    if (net_size(text) == 3)
        return check_in_order(&letters, NULL, cube, error);
    status = check_in_order(&letters, order, cube, error);
    suggest_order(&letters, error);
    return status;
}

puzsim_status puzsim_cube_scan(const char *text, size_t length, puzsim_cube *cube,
                               puzsim_error *error)
{
    puzsim_text whole = {text, length};
    return puzsim_scan_in_order(whole, PUZSIM_FACE_LETTERS, cube, error);
}

bool puzsim_read_cube(puzsim_reader *reader, const char *order, bool is_first, puzsim_cube *cube)
{
    if (!puzsim_reader_more(reader))
        return is_first && puzsim_reader_expected(reader, PUZSIM_ERROR_CUBE_LENGTH, "a cube");
    uint64_t line = reader->mark_line, column = reader->mark_column, latest_line = line;
    char letters[2 * PUZSIM_STICKERS];
    puzsim_text text = {letters, 0};
    for (size_t count = 0; count < PUZSIM_STICKERS && puzsim_reader_more(reader); count++) {
        if (!is_sticker(*reader->at))
            return puzsim_reader_expected(reader, PUZSIM_ERROR_SYNTAX,
                                          "a letter or a digit for each sticker");
        if (reader->line != latest_line)
            letters[text.length++] = '\n';
        latest_line = reader->line;
        letters[text.length++] = *reader->at++;
    }
    puzsim_error error;
    puzsim_status status = puzsim_scan_in_order(text, order, cube, &error);
    bool ran_on = status != PUZSIM_OK && puzsim_reader_more_on_line(reader);
    const char *hint = "; its 54 letters end within a line, so some may be missing or extra";
    reader->mark_line = line;
    reader->mark_column = column;
    return status == PUZSIM_OK ||
           puzsim_reader_fail(reader, status, "%s%s", error.message, ran_on ? hint : "");
}

/* Writes the face that each letter is the colour of. False if any is the colour of none. */
static bool name_faces(const uint8_t *letters, size_t count, const char colours[6], char *faces)
{
    for (size_t i = 0; i < count; i++) {
        const char *colour = (const char *)memchr(colours, letters[i], PUZSIM_FACES);
        if (!colour)
            return false;
        faces[i] = PUZSIM_FACE_LETTERS[colour - colours];
    }
    return true;
}

static puzsim_status scan_by_centres(puzsim_text text, const char *order, puzsim_ncube **cube,
                                     puzsim_error *error)
{
    puzsim_cube scanned;
    char faces[PUZSIM_CUBE_TEXT_SIZE];
    puzsim_status status = puzsim_scan_in_order(text, order, &scanned, error);
    return status == PUZSIM_OK
               ? puzsim_ncube_parse(faces, puzsim_cube_print(&scanned, faces, sizeof faces), cube,
                                    error)
               : status;
}

puzsim_status puzsim_scan_any_size(puzsim_text text, const char *order, const char colours[6],
                                   puzsim_ncube **cube, puzsim_error *error)
{
    size_t count = 0, size = 2;
    puzsim_status status = puzsim_read_facelets(text, true, NULL, 0, &count, NULL);
    while (puzsim_sticker_count(size) < count)
        size++;
    if (status != PUZSIM_OK || puzsim_sticker_count(size) != count)
        return puzsim_ncube_parse(text.text, text.length, cube, error); /* which says why */
    uint8_t *given = (uint8_t *)malloc(2 * count);
    if (!given)
        return puzsim_out_of_memory(error);
    puzsim_read_facelets(text, true, given, count, &count, NULL);
    bool is_net = net_size(text) == size;
    uint8_t *letters = given + count;
    char *faces = (char *)given;
    arrange(given, size, is_net ? NULL : order, letters);
    if (name_faces(letters, count, PUZSIM_FACE_LETTERS, faces) ||
        (is_net && name_faces(letters, count, colours, faces)))
        status = puzsim_ncube_parse(faces, count, cube, error);
    else if (size == 3)
        status = scan_by_centres(text, order, cube, error);
    else
        status =
            puzsim_fail(error, PUZSIM_ERROR_SYNTAX,
                        "at size %d, expected the letters URFDLB, or a net in the colours %.6s",
                        (int)size, colours);
    free(given);
    return status;
}
