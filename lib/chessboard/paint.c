/* Changing a board's cells. */
#include "chessboard/board.h"

#include "core/characters.h"

puzsim_status puzsim_chessboard_repaint(char *cells, puzsim_chessboard_size board,
                                        const puzsim_chessboard_window *window)
{
    puzsim_status status = puzsim_window_check(cells, board, window);
    for (size_t y = 0; status == PUZSIM_OK && y < window->size.height; y++)
        for (size_t x = 0; x < window->size.width; x++) {
            puzsim_chessboard_place place = {window->place.row + y, window->place.column + x};
            char *cell = &cells[place.row * board.width + place.column];
            if (puzsim_upper(*cell) != puzsim_window_colour(window, place))
                *cell ^= 'B' ^ 'W';
        }
    return status;
}

void puzsim_chessboard_random(puzsim_random *random, puzsim_chessboard_size board, char *cells)
{
    for (size_t i = 0; i < board.height * board.width; i++)
        cells[i] = "WB"[puzsim_random_below(random, 2)];
}
