#include "practice/inputs.h"

#include <puzsim/facelets.h>

#include "cube/geometry.h"
#include "judge/chessboard.h"
#include "judge/fields.h"

#include <ctype.h>

enum { LONGEST_LINE = 200000000 };

static bool read_size_line(puzsim_session *session, uint64_t *rows, uint64_t *columns)
{
    uint64_t window;
    return puzsim_read_count(session, PUZSIM_FIELD_ROWS, "rows", 1, PUZSIM_CHESSBOARD_MAX_SIDE,
                             rows) &&
           puzsim_read_count(session, PUZSIM_FIELD_COLUMNS, "columns", 1,
                             PUZSIM_CHESSBOARD_MAX_SIDE, columns) &&
           (!puzsim_reader_more(&session->reader) || !puzsim_is_digit(*session->reader.at) ||
            puzsim_read_count(session, PUZSIM_FIELD_WINDOW, "cells on the window's side", 1,
                              PUZSIM_CHESSBOARD_MAX_SIDE, &window));
}

static bool read_grid(puzsim_session *session)
{
    puzsim_reader *reader = &session->reader;
    puzsim_bytes *cells = &session->scratch[0];
    uint64_t rows = 0, columns = 0, done = 0;
    if (puzsim_reader_more(reader) && puzsim_is_digit(*reader->at) &&
        !read_size_line(session, &rows, &columns))
        return false;
    do {
        if (done++ == PUZSIM_CHESSBOARD_MAX_SIDE)
            return puzsim_reader_fail(reader, PUZSIM_ERROR_LIMIT,
                                      "the board has more rows than the limit of %d",
                                      PUZSIM_CHESSBOARD_MAX_SIDE);
        if (!puzsim_read_board_row(reader, (size_t)columns, cells) ||
            !puzsim_session_tell(session, PUZSIM_FIELD_ROW, cells->length, cells->data))
            return false;
        columns = cells->length;
    } while (rows > 0 ? done < rows : puzsim_reader_more(reader));
    return puzsim_session_end_case(session);
}

const puzsim_format *puzsim_format_grid(void)
{
    static const puzsim_format format = {
        .name = "grid", .puzzle = PUZSIM_PUZZLE_CHESSBOARD, .solve = read_grid};
    return &format;
}

bool puzsim_read_line(puzsim_reader *reader, puzsim_bytes *line)
{
    line->length = 0;
    while (reader->at < reader->end || puzsim_reader_refill(reader)) {
        size_t length = 0;
        while (length < puzsim_reader_buffered(reader) && !puzsim_is_line_end(reader->at[length]))
            length++;
        reader->mark_line = reader->line;
        if (line->length + length > LONGEST_LINE)
            return puzsim_reader_fail(reader, PUZSIM_ERROR_LIMIT,
                                      "the line has more bytes than the limit of %d", LONGEST_LINE);
        if (!puzsim_bytes_append(line, reader->at, length))
            return puzsim_reader_out_of_memory(reader);
        reader->at += length;
        if (reader->at < reader->end && puzsim_reader_pass_line_end(reader))
            return true;
    }
    return line->length > 0 && reader->status == PUZSIM_OK;
}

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
