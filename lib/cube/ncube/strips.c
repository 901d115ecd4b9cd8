#include "cube/ncube/strips.h"

static inline void cycle_strips(uint8_t *stickers, const puzsim_strip *a, const puzsim_strip *b,
                                const puzsim_strip *c, const puzsim_strip *d, ptrdiff_t length,
                                ptrdiff_t depth, bool half)
{
    ptrdiff_t at_a = a->start + depth * a->inward, at_b = b->start + depth * b->inward;
    ptrdiff_t at_c = c->start + depth * c->inward, at_d = d->start + depth * d->inward;
    const ptrdiff_t by_a = a->along, by_b = b->along, by_c = c->along, by_d = d->along;
    for (; length > 0; length--, at_a += by_a, at_b += by_b, at_c += by_c, at_d += by_d)
        puzsim_cycle_stickers(stickers, (size_t)at_a, (size_t)at_b, (size_t)at_c, (size_t)at_d,
                              half);
}

static inline void turn_strips(uint8_t *stickers, const puzsim_strip strips[4], unsigned quarters,
                               ptrdiff_t length, ptrdiff_t first, ptrdiff_t last)
{
    if (quarters == 2)
        for (ptrdiff_t depth = first; depth <= last; depth++)
            cycle_strips(stickers, strips, strips + 1, strips + 2, strips + 3, length, depth, true);
    else
        for (ptrdiff_t depth = first; depth <= last; depth++)
            cycle_strips(stickers, strips, strips + quarters, strips + 2, strips + 4 - quarters,
                         length, depth, false);
}

static inline puzsim_strip side_of(const puzsim_turning *cube, unsigned face, puzsim_strip side)
{
    side.start += (ptrdiff_t)face * cube->size * cube->size;
    return side;
}

static void turn_all(puzsim_turning *cube, const puzsim_ncube_move *moves, size_t count)
{
    puzsim_strip sides[4], strips[4];
    puzsim_strips_of_face(cube->size, cube->size, sides);
    for (const puzsim_ncube_move *move = moves; move < moves + count; move++) {
        for (size_t i = 0; i < 4; i++) {
            unsigned side, face = puzsim_strips_neighbour(cube, move->face, i, &side);
            strips[i] = side_of(cube, face, sides[side]);
        }
        turn_strips(cube->stickers, strips, move->quarters, cube->size, move->first, move->last);
        puzsim_strips_defer(cube, *move);
    }
}

/* Rotates a face ring by ring. */
static void settle_face(puzsim_turning *cube, unsigned face)
{
    unsigned quarters = cube->pending[face] % 4;
    for (ptrdiff_t ring = 0; quarters != 0 && ring < cube->size / 2; ring++) {
        puzsim_strip strips[4];
        puzsim_strips_of_face(cube->size, cube->size, strips);
        for (size_t side = 0; side < 4; side++) {
            strips[side] = side_of(cube, face, strips[side]);
            strips[side].start += ring * strips[side].along;
        }
        turn_strips(cube->stickers, strips, quarters, cube->size - 1 - 2 * ring, ring, ring);
    }
}

void puzsim_strips_settle(puzsim_turning *cube)
{
    for (unsigned face = 0; face < PUZSIM_FACES; face++)
        settle_face(cube, face);
}

const puzsim_strip_kernels puzsim_strips = {turn_all};
