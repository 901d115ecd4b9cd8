/* Traces the eight outer stickers of the top face back through the moves, two moves at a time. */
#include "cube/top.h"

#include "cube/geometry.h"

void puzsim_pair_sources_fill(puzsim_pair_sources *pairs)
{
    for (unsigned first = 0; first < PUZSIM_MOVE_COUNT; first++) {
        puzsim_cube places;
        for (size_t i = 0; i < PUZSIM_STICKERS; i++)
            places.stickers[i] = (uint8_t)i;
        puzsim_turn_face(&places, (puzsim_move)first);
        for (unsigned second = 0; second < PUZSIM_MOVE_COUNT; second++) {
            pairs->after[first][second] = places;
            puzsim_turn_face(&pairs->after[first][second], (puzsim_move)second);
        }
    }
}

void puzsim_apply_to_top(const puzsim_pair_sources *pairs, puzsim_cube *cube,
                         const puzsim_move *moves, size_t count)
{
    static const uint8_t rim[8] = {0, 1, 2, 3, 5, 6, 7, 8};
    size_t at[8];
    for (size_t i = 0; i < 8; i++)
        at[i] = rim[i];
    for (; count >= 2; count -= 2) {
        const uint8_t *from = pairs->after[moves[count - 2]][moves[count - 1]].stickers;
        at[0] = from[at[0]], at[1] = from[at[1]], at[2] = from[at[2]], at[3] = from[at[3]];
        at[4] = from[at[4]], at[5] = from[at[5]], at[6] = from[at[6]], at[7] = from[at[7]];
    }
    puzsim_cube before = *cube;
    if (count == 1)
        puzsim_turn_face(&before, moves[0]);
    for (size_t i = 0; i < 8; i++)
        cube->stickers[rim[i]] = before.stickers[at[i]];
}
