/* Arithmetic on pieces that are known to be well formed. */
#ifndef PUZSIM_CUBE_PIECES_H
#define PUZSIM_CUBE_PIECES_H

#include <puzsim/pieces.h>

#include "cube/geometry.h"

puzsim_pieces puzsim_pieces_then(const puzsim_pieces *first, const puzsim_pieces *second);
puzsim_pieces puzsim_pieces_inverse(const puzsim_pieces *pieces);

/* As puzsim_pieces_then(), into a third value, but leaving its twists and flips alone. */
static inline void puzsim_pieces_reorder(const puzsim_pieces *first, const puzsim_pieces *second,
                                         puzsim_pieces *result)
{
    for (size_t place = 0; place < PUZSIM_CORNERS; place++)
        result->corners[place] = first->corners[second->corners[place]];
    for (size_t place = 0; place < PUZSIM_EDGES; place++)
        result->edges[place] = first->edges[second->edges[place]];
}

/* Whether a permutation takes an odd number of swaps. */
bool puzsim_is_odd_permutation(const uint8_t *items, size_t count);

/* The sum of twists or of flips. */
unsigned puzsim_total_turn(const uint8_t *turns, size_t count);

#endif
