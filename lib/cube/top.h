/* The top face after a sequence of moves, which is all that the cube's format asks for. */
#ifndef PUZSIM_CUBE_TOP_H
#define PUZSIM_CUBE_TOP_H

#include <puzsim/cube.h>

/* For each first and second move, a cube whose stickers name the places that they came from. */
typedef struct puzsim_pair_sources {
    puzsim_cube after[PUZSIM_MOVE_COUNT][PUZSIM_MOVE_COUNT];
} puzsim_pair_sources;

/* It takes a few microseconds. As a constant, the table would not fit in a bundle. */
void puzsim_pair_sources_fill(puzsim_pair_sources *pairs);

/* Gives the top face its stickers after some valid moves, and leaves the other faces wrong. */
void puzsim_apply_to_top(const puzsim_pair_sources *pairs, puzsim_cube *cube,
                         const puzsim_move *moves, size_t count);

#endif
