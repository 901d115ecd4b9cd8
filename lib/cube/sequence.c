/*
 * Long sequences of moves. A piece moves as a whole, so it is enough to follow one sticker of each
 * through the sequence, and to move all the stickers once at the end.
 */
#include "cube/sequence.h"

#include "core/cpu.h"
#include "core/word.h"

/* Below this many moves, turning one by one is quicker. */
enum { WORTH_FOLLOWING = 12 };

void puzsim_apply_moves(puzsim_cube *cube, const puzsim_move *moves, size_t count)
{
    uint8_t landing[PUZSIM_PIECES];
    /* Ten at a time stay in registers, and their look-ups overlap. */
    for (size_t piece = 0; piece < PUZSIM_PIECES; piece += 10) {
        size_t at[10];
        for (size_t i = 0; i < 10; i++)
            at[i] = puzsim_cube_piece_stickers[piece + i][0];
        for (size_t i = 0; i < count; i++) {
            const uint8_t *to = puzsim_cube_destination[moves[i]];
            at[0] = to[at[0]], at[1] = to[at[1]], at[2] = to[at[2]], at[3] = to[at[3]];
            at[4] = to[at[4]], at[5] = to[at[5]], at[6] = to[at[6]], at[7] = to[at[7]];
            at[8] = to[at[8]], at[9] = to[at[9]];
        }
        for (size_t i = 0; i < 10; i++)
            landing[piece + i] = (uint8_t)at[i];
    }
    puzsim_land_pieces(cube, landing);
}

/* Eight at a time: a byte that is no move has its top bit set, or gains it by the addition. */
static bool are_moves(const puzsim_move *moves, size_t count)
{
    const uint64_t headroom = PUZSIM_EACH_BYTE(0x80 - PUZSIM_MOVE_COUNT);
    uint64_t seen = 0;
    size_t i = 0;
    for (; i + 8 <= count; i += 8)
        seen |= puzsim_load_word(moves + i) | (puzsim_load_word(moves + i) + headroom);
    for (; i < count; i++)
        seen |= moves[i] | (moves[i] + headroom);
    return (seen & PUZSIM_EACH_BYTE(0x80)) == 0;
}

puzsim_status puzsim_cube_apply(puzsim_cube *cube, const puzsim_move *moves, size_t count)
{
    if (!are_moves(moves, count))
        return PUZSIM_ERROR_RANGE;

    if (count >= WORTH_FOLLOWING)
        PUZSIM_WITH_SIMD(puzsim_apply_moves, UINT64_C(3) * count)(cube, moves, count);
    else
        for (size_t i = 0; i < count; i++)
            puzsim_cube_turn(cube, moves[i]);
    return PUZSIM_OK;
}
