/*
 * The part of a move that passes from face to face. A layer is four strips, and the adjacency table
 * says on which side of which face each lies. A face's own rotation is only noted as owed.
 */
#ifndef PUZSIM_CUBE_STRIPS_H
#define PUZSIM_CUBE_STRIPS_H

#include "cube/layers.h"

/* Stickers along a side of a face, anticlockwise, as the table's strips run. */
typedef struct puzsim_strip {
    ptrdiff_t start, along, inward;
} puzsim_strip;

typedef struct puzsim_turning {
    uint8_t *stickers;
    ptrdiff_t size;
    unsigned owed[PUZSIM_FACES]; /* the quarter turns that each face has yet to make */
} puzsim_turning;

void puzsim_strips_turn_portable(puzsim_turning *cube, const puzsim_ncube_move *moves,
                                 size_t count);

#ifdef PUZSIM_AVX2
enum { PUZSIM_STRIPS_AVX2_MAX_SIZE = 8 };
void puzsim_strips_turn_avx2(puzsim_turning *cube, const puzsim_ncube_move *moves, size_t count);
#endif

/* The top, right, bottom and left of a face whose rows are `pitch` apart. */
static inline void puzsim_strips_of_face(ptrdiff_t size, ptrdiff_t pitch, puzsim_strip sides[4])
{
    const ptrdiff_t last = size - 1;
    const puzsim_strip found[4] = {{last, -1, pitch},
                                   {last * pitch + last, -pitch, -1},
                                   {last * pitch, 1, -pitch},
                                   {0, pitch, 1}};
    for (size_t side = 0; side < 4; side++)
        sides[side] = found[side];
}

/* Returns the face that holds one of a move's four strips, and the side that it is stored on. */
static inline unsigned puzsim_strips_neighbour(const puzsim_turning *cube, unsigned face,
                                               size_t strip, unsigned *side)
{
    static const uint8_t side_with_middle[9] = {0, 0, 0, 3, 0, 1, 0, 2, 0};
    unsigned middle = puzsim_cube_adjacency[face][3 * strip + 1];
    *side = (side_with_middle[middle % 9] - cube->owed[middle / 9]) % 4;
    return middle / 9;
}

static inline void puzsim_strips_owe(puzsim_turning *cube, puzsim_ncube_move move)
{
    cube->owed[move.face] += move.first == 0 ? move.quarters : 0U;
    if (move.last == cube->size - 1)
        cube->owed[puzsim_opposite_face(move.face)] -= move.quarters;
}

#endif
