/* The cells of a window. */
#ifndef PUZSIM_CHESSBOARD_BOARD_H
#define PUZSIM_CHESSBOARD_BOARD_H

#include <puzsim/chessboard.h>

#include <stdbool.h>

/* The plain rule, which tries every window. It takes a window that fits, and valid cells. */
puzsim_chessboard_window puzsim_chessboard_try_each(const char *cells, puzsim_chessboard_size board,
                                                    puzsim_chessboard_size window);

/* Whether the top left part of a board that is `width` wide is all B and W. */
bool puzsim_cells_are_valid(const char *cells, size_t width, puzsim_chessboard_size part);

/* Checks that a window fits a board, and has its number of repaints there. */
puzsim_status puzsim_window_check(const char *cells, puzsim_chessboard_size board,
                                  const puzsim_chessboard_window *window);

/* The tuned way, in search.c. */
puzsim_status puzsim_chessboard_search_all(const char *cells, puzsim_chessboard_size board,
                                           puzsim_chessboard_size window,
                                           puzsim_chessboard_window *best);

static inline bool puzsim_window_fits(puzsim_chessboard_place place, puzsim_chessboard_size window,
                                      puzsim_chessboard_size board)
{
    return place.row <= board.height && window.height <= board.height - place.row &&
           place.column <= board.width && window.width <= board.width - place.column;
}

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
