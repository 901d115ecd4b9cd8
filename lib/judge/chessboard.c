/* The formats `chessboard` and `chessboard-k`. */
#include "judge/chessboard.h"

#include "core/numerals.h"
#include "judge/fields.h"

bool puzsim_read_board_row(puzsim_reader *reader, size_t width, puzsim_bytes *cells)
{
    static const puzsim_alphabet colours = {"BW", "a row", "a cell", "cells"};
    return puzsim_read_symbols(reader, &colours, width, PUZSIM_CHESSBOARD_MAX_SIDE, cells);
}

/* Whether the next line has arrived, and is `width` bytes long. */
static bool line_has_width(puzsim_reader *reader, size_t width)
{
    for (size_t searched = 0; puzsim_reader_buffered(reader) <= width;) {
        const char *fresh = reader->at + searched;
        size_t count = (size_t)(reader->end - fresh);
        searched += count;
        if (memchr(fresh, '\n', count) || !puzsim_reader_refill(reader))
            return false;
    }
    return puzsim_is_line_end(reader->at[width]);
}

static bool add_board_row(puzsim_session *session, puzsim_chessboard_search *search, size_t width)
{
    puzsim_reader *reader = &session->reader;
    puzsim_bytes *cells = &session->scratch[0];
    puzsim_status status = PUZSIM_ERROR_SYNTAX;
    if (!session->listener.hear && puzsim_reader_more(reader) && line_has_width(reader, width))
        status = puzsim_chessboard_search_add_row(search, reader->at, width);
    if (status == PUZSIM_OK) {
        reader->at += width;
    } else if (status == PUZSIM_ERROR_SYNTAX) {
        if (!puzsim_read_board_row(reader, width, cells) ||
            !puzsim_session_tell(session, PUZSIM_FIELD_ROW, width, cells->data))
            return false;
        status = puzsim_chessboard_search_add_row(search, cells->data, width);
    }
    return status == PUZSIM_OK || puzsim_reader_out_of_memory(reader);
}

static bool read_board_sizes(puzsim_session *session, puzsim_chessboard_size *board,
                             puzsim_chessboard_size *window)
{
    bool named = puzsim_format_has(session->format, PUZSIM_NAMES_WINDOW);
    uint64_t rows = 0, columns = 0, side = PUZSIM_USUAL_WINDOW;
    uint64_t least = named ? 1 : side, limit = PUZSIM_CHESSBOARD_MAX_SIDE;
    bool going =
        puzsim_read_count(session, PUZSIM_FIELD_ROWS, named ? "rows" : "rows for an 8x8 window",
                          least, limit, &rows) &&
        puzsim_read_count(session, PUZSIM_FIELD_COLUMNS,
                          named ? "columns" : "columns for an 8x8 window", least, limit, &columns);
    if (going && named)
        going = puzsim_read_choice(session, PUZSIM_FIELD_WINDOW, "a window that fits the board,",
                                   rows < columns ? rows : columns, &side);
    board->height = (size_t)rows;
    board->width = (size_t)columns;
    window->height = window->width = (size_t)side;
    return going;
}

static bool solve_board(puzsim_session *session)
{
    puzsim_chessboard_size board, window;
    puzsim_chessboard_search *search;
    if (!read_board_sizes(session, &board, &window))
        return false;
    if (puzsim_chessboard_search_create(board.width, window, &search) != PUZSIM_OK)
        return puzsim_reader_out_of_memory(&session->reader);
    bool going = true;
    for (size_t row = 0; going && row < board.height; row++)
        going = add_board_row(session, search, board.width);
    puzsim_chessboard_window best;
    if (going && puzsim_chessboard_search_best(search, &best) == PUZSIM_OK)
        puzsim_write_numbers(&session->writer, &best.repaints, 1);
    puzsim_chessboard_search_destroy(search);
    return going && puzsim_session_end_case(session);
}

const puzsim_format *puzsim_format_chessboard(void)
{
    static const puzsim_format format = {
        .name = "chessboard",
        .same_as = "BOJ 1018; the task of TopCoder RepaintTheChessboard",
        .puzzle = PUZSIM_PUZZLE_CHESSBOARD,
        .traits = 0,
        .solve = solve_board,
        .cases = {1, 1},
        .steps = {0, 0},
        .size = {8, 50},
        .seconds = 2,
        .megabytes = 128,
    };
    return &format;
}

const puzsim_format *puzsim_format_chessboard_k(void)
{
    static const puzsim_format format = {
        .name = "chessboard-k",
        .same_as = "BOJ 25682",
        .puzzle = PUZSIM_PUZZLE_CHESSBOARD,
        .traits = PUZSIM_NAMES_WINDOW,
        .solve = solve_board,
        .cases = {1, 1},
        .steps = {0, 0},
        .size = {1, 2000},
        .seconds = 1,
        .megabytes = 256,
    };
    return &format;
}
