#include <puzsim/gears.h>
#include <stdio.h>

int main(void)
{
    puzsim_gear train[] = {0x21, 0x40, 0x00, 0x80};
    puzsim_gears_span moved;
    uint64_t score;
    if (puzsim_gears_turn(train, 4, 0, PUZSIM_CLOCKWISE, &moved) != PUZSIM_OK ||
        puzsim_gears_score(train, 4, &score) != PUZSIM_OK)
        return 1;
    printf("%zu gears moved, for a score of %d\n", moved.count, (int)score);

    puzsim_gears_undo(train, 4, &moved);
    printf("undone, %zu has S on top\n", puzsim_gears_count_south(train, 4));
}
