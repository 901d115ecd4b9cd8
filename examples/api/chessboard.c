#include <puzsim/puzsim.h>
#include <string.h>

int main(void)
{
    const char *text = "BBWB\nWWBW\nBBWW\n";
    char cells[12], before[12];
    puzsim_chessboard_size board, window = {.height = 3, .width = 3};
    puzsim_chessboard_window best;
    if (puzsim_chessboard_parse(text, strlen(text), cells, sizeof cells, &board, NULL) !=
            PUZSIM_OK ||
        puzsim_chessboard_find(cells, board, window, &best) != PUZSIM_OK)
        return 1;
    printf("%d to repaint, from column %zu\n", (int)best.repaints, best.place.column + 1);

    memcpy(before, cells, sizeof cells);
    puzsim_chessboard_repaint(cells, board, &best);
    puzsim_draw_chessboard(cells, board, &best, before, PUZSIM_DRAW_TEXT, puzsim_sink_file(stdout));
}
