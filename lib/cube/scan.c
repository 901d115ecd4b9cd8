#include "cube/scan.h"

#include "cube/geometry.h"

#include <ctype.h>

bool puzsim_read_cube(puzsim_reader *reader, bool is_first, puzsim_cube *cube)
{
    if (!puzsim_reader_more(reader))
        return is_first && puzsim_reader_expected(reader, PUZSIM_ERROR_CUBE_LENGTH, "a cube");
    uint64_t line = reader->mark_line, column = reader->mark_column;
    char letters[PUZSIM_STICKERS];
    size_t count = 0;
    while (count < sizeof letters && puzsim_reader_more(reader)) {
        if (!isalnum((unsigned char)*reader->at))
            return puzsim_reader_expected(reader, PUZSIM_ERROR_SYNTAX,
                                          "a letter or a digit for each sticker");
        letters[count++] = *reader->at++;
    }
    puzsim_error error;
    puzsim_status status = puzsim_cube_scan(letters, count, cube, &error);
    bool ran_on = status != PUZSIM_OK && puzsim_reader_more_on_line(reader);
    const char *hint = "; its 54 letters end within a line, so some may be missing or extra";
    reader->mark_line = line;
    reader->mark_column = column;
    return status == PUZSIM_OK ||
           puzsim_reader_fail(reader, status, "%s%s", error.message, ran_on ? hint : "");
}
