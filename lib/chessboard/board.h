/* The cells of a window that has been found. */
#ifndef PUZSIM_CHESSBOARD_BOARD_H
#define PUZSIM_CHESSBOARD_BOARD_H

#include <puzsim/chessboard.h>

#include <stdbool.h>

static inline bool puzsim_window_holds(const puzsim_chessboard_window *window,
                                       puzsim_chessboard_place cell)
{
    return cell.row - window->place.row < window->size.height &&
           cell.column - window->place.column < window->size.width;
}

/* The letter that a cell of the window has once it is repainted. */
static inline char puzsim_window_colour(const puzsim_chessboard_window *window,
                                        puzsim_chessboard_place cell)
{
    bool as_corner = (cell.row - window->place.row + cell.column - window->place.column) % 2 == 0;
    return as_corner == (window->corner == 'W') ? 'W' : 'B';
}

#endif
