#include <puzsim/chessboard.h>
#include <stdio.h>

static int index = 2, div = 3, random[2];

int main(void)
{
    puzsim_chessboard_size size = {2, 2};
    puzsim_chessboard_window best;
    puzsim_chessboard_find("BBBW", size, size, &best);
    printf("%d\n", (int)best.repaints + index + div + random[1]);
}
