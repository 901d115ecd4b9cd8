/* The calls that take a whole board. */
#include "chessboard/board.h"

#include "core/characters.h"

puzsim_status puzsim_chessboard_find(const char *cells, puzsim_chessboard_size board,
                                     puzsim_chessboard_size window, puzsim_chessboard_window *best)
{
    if (window.height > board.height)
        return PUZSIM_ERROR_RANGE;
    if (board.height > PUZSIM_CHESSBOARD_MAX_SIDE)
        return PUZSIM_ERROR_LIMIT;
    puzsim_chessboard_search *search = NULL;
    puzsim_status status = puzsim_chessboard_search_create(board.width, window, &search);
    for (size_t row = 0; row < board.height && status == PUZSIM_OK; row++)
        status = puzsim_chessboard_search_add_row(search, cells + row * board.width, board.width);
    if (status == PUZSIM_OK)
        status = puzsim_chessboard_search_best(search, best);
    puzsim_chessboard_search_destroy(search);
    return status;
}

/* Checks the window's count of repaints, and lists them if `places` is not NULL. */
static puzsim_status visit_repaints(const char *cells, size_t width,
                                    const puzsim_chessboard_window *window,
                                    puzsim_chessboard_place *places)
{
    size_t count = 0;
    for (size_t y = 0; y < window->size.height; y++)
        for (size_t x = 0; x < window->size.width; x++) {
            puzsim_chessboard_place cell = {window->place.row + y, window->place.column + x};
            char colour = puzsim_upper(cells[cell.row * width + cell.column]);
            if (colour != 'B' && colour != 'W')
                return PUZSIM_ERROR_SYNTAX;
            if (colour == puzsim_window_colour(window, cell))
                continue;
            if (places)
                places[count] = cell;
            count++;
        }
    return count == window->repaints ? PUZSIM_OK : PUZSIM_ERROR_RANGE;
}

static bool fits_within(size_t start, size_t length, size_t side)
{
    return start <= side && length <= side - start;
}

puzsim_status puzsim_chessboard_list_repaints(const char *cells, puzsim_chessboard_size board,
                                              const puzsim_chessboard_window *window,
                                              puzsim_chessboard_place *places, size_t capacity)
{
    if (!fits_within(window->place.row, window->size.height, board.height) ||
        !fits_within(window->place.column, window->size.width, board.width) ||
        (window->corner != 'W' && window->corner != 'B'))
        return PUZSIM_ERROR_RANGE;
    if (window->repaints > capacity)
        return PUZSIM_ERROR_SPACE;
    puzsim_status status = visit_repaints(cells, board.width, window, NULL);
    return status == PUZSIM_OK ? visit_repaints(cells, board.width, window, places) : status;
}
