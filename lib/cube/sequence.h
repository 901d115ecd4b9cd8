/* The kernels behind puzsim_cube_apply(). */
#ifndef PUZSIM_CUBE_SEQUENCE_H
#define PUZSIM_CUBE_SEQUENCE_H

#include "cube/geometry.h"

typedef struct puzsim_sequence_kernels {
    /* Finds where an even number of valid moves takes the first sticker of each piece. */
    void (*follow)(const puzsim_move *moves, size_t count, uint8_t landing[PUZSIM_PIECES]);
} puzsim_sequence_kernels;

extern const puzsim_sequence_kernels puzsim_sequences;
extern const puzsim_sequence_kernels puzsim_sequences_avx2;

/*
 * What each pair of moves does, at 18 * first + second. Bytes 0 to 7 are the corner places and 16
 * to 27 the edge places; each holds the piece that comes there, plus 16 times its twist or flip.
 */
extern const uint8_t puzsim_cube_move_pairs[PUZSIM_MOVE_COUNT * PUZSIM_MOVE_COUNT][32];

#endif
