/* The moves as tables for vector shuffles. They are derived from the adjacency table. */
#ifndef PUZSIM_CUBE_ARCH_SHUFFLES_H
#define PUZSIM_CUBE_ARCH_SHUFFLES_H

#include "cube/geometry.h"

enum { PUZSIM_WINDOWS = 4, PUZSIM_PAIR_BYTES = 32, PUZSIM_PAIR_EDGES = 16 };

/* Where each of four windows of 16 stickers starts. Together they cover the cube. */
static inline size_t puzsim_window_start(size_t window)
{
    return window == 0 ? 0 : PUZSIM_STICKERS - 16 * (PUZSIM_WINDOWS - window);
}

/* For a move, a window and a place: which of the window's stickers comes there, or 128 for none. */
extern const uint8_t puzsim_cube_move_shuffles[PUZSIM_MOVE_COUNT][PUZSIM_WINDOWS][64];

/*
 * What each pair of moves does, at 18 * first + second. Bytes 0 to 7 are the corner places and 16
 * to 27 the edge places; each holds the piece that comes there, plus 16 times its twist or flip.
 */
extern const uint8_t puzsim_cube_move_pairs[PUZSIM_MOVE_COUNT * PUZSIM_MOVE_COUNT]
                                           [PUZSIM_PAIR_BYTES];

#endif
