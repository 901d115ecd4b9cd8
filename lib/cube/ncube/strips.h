/*
 * The part of a move that passes from face to face. A layer is four strips, and the adjacency table
 * says on which side of which face each lies. A face's own rotation is only noted as pending.
 */
#ifndef PUZSIM_CUBE_NCUBE_STRIPS_H
#define PUZSIM_CUBE_NCUBE_STRIPS_H

#include "cube/ncube/layers.h"

/* Stickers along a side of a face, anticlockwise, as the table's strips run. */
typedef struct puzsim_strip {
    ptrdiff_t start, along, inward;
} puzsim_strip;

typedef struct puzsim_turning {
    uint8_t *stickers;
    ptrdiff_t size;
    unsigned pending[PUZSIM_FACES]; /* the quarter turns that each face has yet to make */
} puzsim_turning;

typedef struct puzsim_strip_kernels {
    void (*turn)(puzsim_turning *cube, const puzsim_ncube_move *moves, size_t count);
} puzsim_strip_kernels;

extern const puzsim_strip_kernels puzsim_strips;
extern const puzsim_strip_kernels puzsim_strips_avx2;

/* Makes the rotations that the faces have pending. */
void puzsim_strips_settle(puzsim_turning *cube);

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
    *side = (side_with_middle[middle % 9] - cube->pending[middle / 9]) % 4;
    return middle / 9;
}

static inline void puzsim_strips_defer(puzsim_turning *cube, puzsim_ncube_move move)
{
    cube->pending[move.face] += move.first == 0 ? move.quarters : 0U;
    if (move.last == cube->size - 1)
        cube->pending[puzsim_opposite_face(move.face)] -= move.quarters;
}

#endif
