/* The input is read as each kind of facelet string, and as swaps of stickers on a solved cube. */
#include "fuzz.h"

static void check_scan(const char *text, size_t length)
{
    puzsim_cube scanned, literal, painted;
    puzsim_pieces pieces;
    puzsim_error error;
    puzsim_status status = puzsim_cube_scan(text, length, &scanned, &error);
    if (status != PUZSIM_OK)
        require_clean(&error, length);
    else
        require(puzsim_cube_check(&scanned, NULL) == PUZSIM_OK);
    if (puzsim_cube_parse(text, length, &literal, &error) != PUZSIM_OK) {
        require_clean(&error, length);
        return;
    }
    require(puzsim_pieces_from_cube(&literal, &pieces, NULL) == status);
    if (status != PUZSIM_OK)
        return;
    require(puzsim_pieces_to_cube(&pieces, &painted) == PUZSIM_OK &&
            puzsim_cube_equal(&painted, &scanned));
    for (size_t i = 0; i < sizeof literal.stickers; i++) /* only the names of the colours changed */
        require(literal.stickers[9 * scanned.stickers[i] + 4] == literal.stickers[i]);
}

static void check_any_size(const char *text, size_t length)
{
    puzsim_ncube *cube, *again;
    puzsim_error error;
    if (puzsim_ncube_parse(text, length, &cube, &error) != PUZSIM_OK) {
        require_clean(&error, length);
        return;
    }
    char *printed = malloc(length + 1);
    require(printed);
    require(puzsim_ncube_parse(printed, puzsim_ncube_print(cube, printed, length + 1), &again,
                               NULL) == PUZSIM_OK);
    require(puzsim_ncube_equal(cube, again));
    puzsim_ncube_destroy(cube);
    puzsim_ncube_destroy(again);
    free(printed);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char swapped[] = "UUUUUUUUURRRRRRRRRFFFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB";
    for (size_t i = 0; i + 1 < size; i += 2) {
        char held = swapped[data[i] % 54];
        swapped[data[i] % 54] = swapped[data[i + 1] % 54];
        swapped[data[i + 1] % 54] = held;
    }
    check_scan(swapped, 54);
    check_scan((const char *)data, size);
    check_any_size((const char *)data, size);
    puzsim_palette palette;
    puzsim_error error;
    if (puzsim_palette_parse((const char *)data, size, &palette, &error) != PUZSIM_OK)
        require_clean(&error, size);
    return 0;
}
