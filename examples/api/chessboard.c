#include <puzsim/chessboard.h>
#include <stdio.h>

int main(void)
{
    const char *cells = "BBWB"
                        "WWBW"
                        "BBWW";
    puzsim_chessboard_size board = {.height = 3, .width = 4}, window = {.height = 3, .width = 3};
    puzsim_chessboard_window best;
    puzsim_chessboard_place repaint[9];
    if (puzsim_chessboard_find(cells, board, window, &best) != PUZSIM_OK ||
        puzsim_chessboard_list_repaints(cells, board, &best, repaint, 9) != PUZSIM_OK)
        return 1;
    printf("window at row %zu, column %zu\n", best.place.row, best.place.column);
    for (size_t i = 0; i < best.repaints; i++)
        printf("repaint row %zu, column %zu\n", repaint[i].row, repaint[i].column);
}
