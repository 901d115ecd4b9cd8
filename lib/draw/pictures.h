/* The pictures that only the `puzsim` command shows. */
#ifndef PUZSIM_DRAW_PICTURES_H
#define PUZSIM_DRAW_PICTURES_H

#include <puzsim/chessboard.h>
#include <puzsim/gears.h>

#include "draw/canvas.h"

/* The gears around `driven`, with their contacts and, unless it is NULL, who is about to move. */
void puzsim_canvas_gears(puzsim_canvas canvas, const puzsim_gear *train, size_t count,
                         size_t driven, const puzsim_gears_span *moving);

typedef enum puzsim_board_stage {
    PUZSIM_BOARD_BARE,
    PUZSIM_BOARD_MARKED,
    PUZSIM_BOARD_REPAINTED
} puzsim_board_stage;

/* A board of upper-case cells, or the part of it around the window's corner. */
void puzsim_canvas_board(puzsim_canvas canvas, const char *cells, puzsim_chessboard_size board,
                         const puzsim_chessboard_window *window, puzsim_board_stage stage);

/* Two numbers for each digit, under two headings. */
void puzsim_canvas_counts(puzsim_canvas canvas, const char *const headings[2],
                          const uint64_t left[10], const uint64_t right[10]);

/* A reading in the judge's font, with the segments that each digit lights. */
void puzsim_canvas_reading(puzsim_canvas canvas, const char *reading, size_t width);

#endif
