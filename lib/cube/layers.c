/* Lists of moves on any size. Each face makes all the turns that it owes once, at the end. */
#include "core/cpu.h"
#include "cube/strips.h"

#include <string.h>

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

void puzsim_strips_turn_portable(puzsim_turning *cube, const puzsim_ncube_move *moves, size_t count)
{
    puzsim_strip sides[4], strips[4];
    puzsim_strips_of_face(cube->size, cube->size, sides);
    for (const puzsim_ncube_move *move = moves; move < moves + count; move++) {
        for (size_t i = 0; i < 4; i++) {
            unsigned side, face = puzsim_strips_neighbour(cube, move->face, i, &side);
            strips[i] = side_of(cube, face, sides[side]);
        }
        turn_strips(cube->stickers, strips, move->quarters, cube->size, move->first, move->last);
        puzsim_strips_owe(cube, *move);
    }
}

/* Rotates a face ring by ring. */
static void settle_face(puzsim_turning *cube, unsigned face)
{
    unsigned quarters = cube->owed[face] % 4;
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

static void turn_any_size(uint8_t *stickers, size_t size, const puzsim_ncube_move *moves,
                          size_t count)
{
    puzsim_turning cube = {stickers, (ptrdiff_t)size, {0}};
    void (*turn_all)(puzsim_turning *, const puzsim_ncube_move *, size_t) =
        puzsim_strips_turn_portable;
#ifdef PUZSIM_AVX2
    /* A few moves would not repay copying the cube into vectors and back. */
    if (size <= PUZSIM_STRIPS_AVX2_MAX_SIZE && count >= 24 && puzsim_has_avx2())
        turn_all = puzsim_strips_turn_avx2;
#endif
    if (count > 0)
        turn_all(&cube, moves, count);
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
        done += turn_faces_of_3x3(stickers, moves + done, count - done);
        size_t others = done;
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
