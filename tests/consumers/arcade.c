/* Two small games: a hint for the gears, and a board that scrolls in. Written against 1.0.0. */
#include <puzsim/chessboard.h>
#include <puzsim/gears.h>

#include <stdio.h>

/* The best score that so many turns can reach, trying each and taking it back. */
static uint64_t best_score(puzsim_gear train[4], int turns)
{
    uint64_t best = 0;
    puzsim_gears_score(train, 4, &best);
    for (size_t choice = 0; turns > 0 && choice < 8; choice++) {
        puzsim_gears_span moved;
        puzsim_gears_turn(train, 4, choice / 2,
                          choice % 2 ? PUZSIM_CLOCKWISE : PUZSIM_ANTICLOCKWISE, &moved);
        uint64_t score = best_score(train, turns - 1);
        best = score > best ? score : best;
        puzsim_gears_undo(train, 4, &moved);
    }
    return best;
}

/* How many rows scroll in before a 2x3 chessboard shows, or 0. */
static size_t rows_until_a_chessboard(void)
{
    static const char *const rows[] = {"WWWW", "BBWB", "BWBW", "WWWW"};
    const puzsim_chessboard_size window = {2, 3};
    puzsim_chessboard_search *search;
    puzsim_chessboard_window best;
    size_t found = 0;
    if (puzsim_chessboard_search_create(4, window, &search) != PUZSIM_OK)
        return 0;
    for (size_t row = 0; row < 4 && found == 0; row++)
        if (puzsim_chessboard_search_add_row(search, rows[row], 4) == PUZSIM_OK &&
            puzsim_chessboard_search_best(search, &best) == PUZSIM_OK && best.repaints == 0)
            found = best.place.row + best.size.height;
    puzsim_chessboard_search_destroy(search);
    return found;
}

int main(void)
{
    puzsim_gear train[4] = {0x01, 0x01, 0x01, 0x01};
    if (best_score(train, 2) != 12 || puzsim_gears_count_south(train, 4) != 0 ||
        rows_until_a_chessboard() != 3)
        return 1;
    return puts("arcade works") < 0;
}
