/*
 * A layer is four strips, and the adjacency table says on which side of which face each lies.
 * A face's own rotation is only noted, and carried out once at the end of a list of moves.
 */
#include "cube/layers.h"

#include <string.h>

/* Stickers along a side of a face, anticlockwise, as the table's strips run. */
typedef struct sticker_strip {
    ptrdiff_t start, along, inward;
} sticker_strip;

typedef struct turning_cube {
    uint8_t *stickers;
    ptrdiff_t size;
    sticker_strip sides[4];      /* the top, right, bottom and left of the first face */
    unsigned owed[PUZSIM_FACES]; /* the quarter turns that each face has yet to make */
} turning_cube;

static inline void cycle_strips(uint8_t *stickers, const sticker_strip *a, const sticker_strip *b,
                                const sticker_strip *c, const sticker_strip *d, ptrdiff_t length,
                                ptrdiff_t depth, bool half)
{
    ptrdiff_t at_a = a->start + depth * a->inward, at_b = b->start + depth * b->inward;
    ptrdiff_t at_c = c->start + depth * c->inward, at_d = d->start + depth * d->inward;
    const ptrdiff_t by_a = a->along, by_b = b->along, by_c = c->along, by_d = d->along;
    for (; length > 0; length--, at_a += by_a, at_b += by_b, at_c += by_c, at_d += by_d)
        puzsim_cycle_stickers(stickers, (size_t)at_a, (size_t)at_b, (size_t)at_c, (size_t)at_d,
                              half);
}

static inline void turn_strips(uint8_t *stickers, const sticker_strip strips[4], unsigned quarters,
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

static inline sticker_strip side_of(const turning_cube *cube, unsigned face, unsigned side)
{
    sticker_strip strip = cube->sides[side % 4];
    strip.start += (ptrdiff_t)face * cube->size * cube->size;
    return strip;
}

static void turn_layers(turning_cube *cube, puzsim_ncube_move move)
{
    static const uint8_t side_with_middle[9] = {0, 0, 0, 3, 0, 1, 0, 2, 0};
    sticker_strip strips[4];
    for (size_t i = 0; i < 4; i++) {
        unsigned middle = puzsim_cube_adjacency[move.face][3 * i + 1], face = middle / 9;
        strips[i] = side_of(cube, face, side_with_middle[middle % 9] - cube->owed[face]);
    }
    turn_strips(cube->stickers, strips, move.quarters, cube->size, move.first, move.last);
    cube->owed[move.face] += move.first == 0 ? move.quarters : 0U;
    if (move.last == cube->size - 1)
        cube->owed[puzsim_opposite_face(move.face)] -= move.quarters;
}

/* Rotates a face ring by ring. */
static void settle_face(turning_cube *cube, unsigned face)
{
    unsigned quarters = cube->owed[face] % 4;
    for (ptrdiff_t ring = 0; quarters != 0 && ring < cube->size / 2; ring++) {
        sticker_strip strips[4];
        for (unsigned side = 0; side < 4; side++) {
            strips[side] = side_of(cube, face, side);
            strips[side].start += ring * strips[side].along;
        }
        turn_strips(cube->stickers, strips, quarters, cube->size - 1 - 2 * ring, ring, ring);
    }
}

static void turn_any_size(uint8_t *stickers, size_t size, const puzsim_ncube_move *moves,
                          size_t count)
{
    ptrdiff_t n = (ptrdiff_t)size;
    turning_cube cube = {
        stickers, n, {{n - 1, -1, n}, {n * n - 1, -n, -1}, {n * n - n, 1, -n}, {0, n, 1}}, {0}};
    for (size_t i = 0; i < count; i++)
        turn_layers(&cube, moves[i]);
    for (unsigned face = 0; face < PUZSIM_FACES; face++)
        settle_face(&cube, face);
}

/* Gives the face turns at the start of the list to the tuned path, and returns how many. */
static size_t turn_faces_of_3x3(uint8_t *stickers, const puzsim_ncube_move *moves, size_t count)
{
    puzsim_move face_turns[1024];
    size_t taken = 0;
    for (; taken < count && taken < sizeof face_turns && moves[taken].last == 0; taken++)
        face_turns[taken] = puzsim_move_of(moves[taken].face, moves[taken].quarters);
    if (taken > 0) {
        puzsim_cube cube;
        memcpy(cube.stickers, stickers, sizeof cube.stickers);
        puzsim_cube_apply(&cube, face_turns, taken);
        memcpy(stickers, cube.stickers, sizeof cube.stickers);
    }
    return taken;
}

void puzsim_layers_turn(uint8_t *stickers, size_t size, const puzsim_ncube_move *moves,
                        size_t count)
{
    if (size != 3) {
        turn_any_size(stickers, size, moves, count);
        return;
    }
    for (size_t done = 0; done < count;) {
        size_t others = done += turn_faces_of_3x3(stickers, moves + done, count - done);
        while (done < count && moves[done].last > 0)
            done++;
        turn_any_size(stickers, size, moves + others, done - others);
    }
}

puzsim_status puzsim_layers_check_size(size_t size)
{
    if (size < 2)
        return PUZSIM_ERROR_RANGE;
    return size > PUZSIM_NCUBE_MAX_SIZE ? PUZSIM_ERROR_LIMIT : PUZSIM_OK;
}

bool puzsim_layers_has_moves(size_t size, const puzsim_ncube_move *moves, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (moves[i].face >= PUZSIM_FACES || moves[i].quarters < 1 || moves[i].quarters > 3 ||
            moves[i].first > moves[i].last || moves[i].last >= size)
            return false;
    return true;
}
