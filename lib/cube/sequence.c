/*
 * Long sequences of moves. A piece moves as a whole, so it is enough to follow one sticker of each
 * through the sequence, and to move all the stickers once at the end.
 */
#include "cube/sequence.h"

#include "core/cpu.h"

/* Below this many moves, turning one by one is quicker. */
enum { WORTH_FOLLOWING = 8 };

static void follow_pieces(const puzsim_move *moves, size_t count, uint8_t landing[PUZSIM_PIECES])
{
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
}

const puzsim_sequence_kernels puzsim_sequences = {follow_pieces};

static void land_pieces(puzsim_cube *cube, const uint8_t landing[PUZSIM_PIECES])
{
    const puzsim_cube before = *cube;
    for (size_t piece = 0; piece < PUZSIM_PIECES; piece++) {
        size_t to = landing[piece];
        for (size_t i = 0; i < (piece < PUZSIM_CORNERS ? 3U : 2U); i++) {
            cube->stickers[to] = before.stickers[puzsim_cube_piece_stickers[piece][i]];
            to = puzsim_cube_next_on_piece[to];
        }
    }
}

puzsim_status puzsim_cube_apply(puzsim_cube *cube, const puzsim_move *moves, size_t count)
{
    uint8_t any_bad = 0; /* with no early exit, this loop becomes vector code */
    for (size_t i = 0; i < count; i++)
        any_bad |= moves[i] >= PUZSIM_MOVE_COUNT;
    if (any_bad)
        return PUZSIM_ERROR_RANGE;

    size_t done = 0;
    if (count >= WORTH_FOLLOWING) {
        uint8_t landing[PUZSIM_PIECES];
        done = count - count % 2;
        PUZSIM_FASTEST(puzsim_sequences)->follow(moves, done, landing);
        land_pieces(cube, landing);
    }
    for (; done < count; done++)
        puzsim_cube_turn(cube, moves[done]);
    return PUZSIM_OK;
}
