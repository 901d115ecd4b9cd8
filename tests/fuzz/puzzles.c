/* The text is read as a train, as turns, as a board, as a range and as a reading. */
#include "fuzz.h"

enum { ROOM = 2000 };

static char printed[10 * ROOM];

static bool accepted(puzsim_status status, const puzsim_error *error, size_t length)
{
    if (status != PUZSIM_OK)
        require_clean(error, length);
    return status == PUZSIM_OK;
}

static void check_gears(const char *text, size_t length, puzsim_sink nowhere)
{
    static puzsim_gears_move moves[2][ROOM];
    puzsim_gear trains[2][ROOM / 8];
    puzsim_gear_pattern pattern[ROOM / 8];
    puzsim_error error;
    size_t count, again;
    if (accepted(puzsim_gears_parse(text, length, trains[0], length / 8, &count, &error), &error,
                 length)) {
        size_t size = puzsim_gears_print(trains[0], count, printed, sizeof printed);
        require(puzsim_gears_parse(printed, size, trains[1], count, &again, NULL) == PUZSIM_OK);
        require(again == count && memcmp(trains[0], trains[1], count) == 0);
        require(puzsim_gears_parse_pattern(text, length, pattern, count, &again, NULL) ==
                PUZSIM_OK);
        require(puzsim_gears_match(trains[0], count, pattern));
        require(puzsim_draw_gears(trains[0], count, NULL, PUZSIM_DRAW_SVG, nowhere) == PUZSIM_OK);
    }
    accepted(puzsim_gears_parse_pattern(text, length, pattern, length / 8, &count, &error), &error,
             length);
    if (accepted(puzsim_gears_parse_moves(99, text, length, moves[0], length / 2, &count, &error),
                 &error, length)) {
        size_t size = puzsim_gears_print_moves(moves[0], count, printed, sizeof printed);
        require(puzsim_gears_parse_moves(99, printed, size, moves[1], count, &again, NULL) ==
                    PUZSIM_OK &&
                again == count);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const char *text = (const char *)data;
    puzsim_buffer unread = {0};
    puzsim_sink nowhere = puzsim_sink_buffer(&unread);
    puzsim_error error;
    if (size >= ROOM)
        return 0;
    check_gears(text, size, nowhere);

    char cells[2][ROOM];
    puzsim_chessboard_size board, again;
    if (accepted(puzsim_chessboard_parse(text, size, cells[0], size, &board, &error), &error,
                 size)) {
        size_t length = puzsim_chessboard_print(cells[0], board, printed, sizeof printed);
        require(puzsim_chessboard_parse(printed, length, cells[1], ROOM, &again, NULL) ==
                PUZSIM_OK);
        require(again.width == board.width &&
                memcmp(cells[0], cells[1], board.height * board.width) == 0);
        require(puzsim_draw_chessboard(cells[0], board, NULL, NULL, PUZSIM_DRAW_TEXT, nowhere) ==
                PUZSIM_OK);
    }
    uint64_t first, last;
    if (accepted(puzsim_pagedigits_parse(text, size, &first, &last, &error), &error, size))
        require(first <= last);
    size_t width;
    if (accepted(puzsim_segcounter_parse(text, size, cells[0], size + 1, &width, &error), &error,
                 size))
        require(puzsim_draw_segcounter(NULL, cells[0], width, NULL, PUZSIM_DRAW_SVG, nowhere) ==
                PUZSIM_OK);
    return 0;
}
