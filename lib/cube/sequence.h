/* The kernels behind puzsim_cube_apply(). They take only valid moves. */
#ifndef PUZSIM_CUBE_SEQUENCE_H
#define PUZSIM_CUBE_SEQUENCE_H

#include "cube/geometry.h"

typedef void puzsim_sequence_kernel(puzsim_cube *cube, const puzsim_move *moves, size_t count);

void puzsim_apply_moves(puzsim_cube *cube, const puzsim_move *moves, size_t count);
void puzsim_apply_moves_simd(puzsim_cube *cube, const puzsim_move *moves, size_t count);

/* Moves every piece, given where its first sticker lands. */
static inline void puzsim_land_pieces(puzsim_cube *cube, const uint8_t landing[PUZSIM_PIECES])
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

#endif
