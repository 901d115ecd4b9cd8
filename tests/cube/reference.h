/* A cube of any size as points in space. It shares no table and no method with the library. */
#ifndef REFERENCE_H
#define REFERENCE_H

#include "check.h"

/* x points right, y up and z to the front. Stickers are 2 apart, and faces `size` from 0. */
typedef struct point {
    int x, y, z;
} point;

static inline point sticker_point(int size, int index)
{
    int across = 2 * (index % size) - size + 1, down = 2 * (index / size % size) - size + 1;
    const point on_face[6] = {{across, size, down},   {size, -down, -across},
                              {across, -down, size},  {across, -size, -down},
                              {-size, -down, across}, {-across, -down, -size}};
    return on_face[index / size / size];
}

static inline int dot(point a, point b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

/* A quarter turn clockwise, as seen from where the unit vector `axis` points. */
static inline point rotated(point p, point axis)
{
    int along = dot(p, axis);
    return (point){along * axis.x + p.y * axis.z - p.z * axis.y,
                   along * axis.y + p.z * axis.x - p.x * axis.z,
                   along * axis.z + p.x * axis.y - p.y * axis.x};
}

static inline void reference_turn(uint8_t *stickers, int size, puzsim_ncube_move move)
{
    int count = 6 * size * size;
    point axis = sticker_point(1, move.face);
    uint8_t *before = memcpy(allocate((size_t)count), stickers, (size_t)count);
    for (int from = 0; from < count; from++) {
        point p = sticker_point(size, from);
        int layer = dot(p, axis) == -size ? size - 1 : (size - dot(p, axis)) / 2;
        if (layer < move.first || layer > move.last)
            continue;
        for (int i = 0; i < move.quarters; i++)
            p = rotated(p, axis);
        int to = 0;
        for (point q; q = sticker_point(size, to), q.x != p.x || q.y != p.y || q.z != p.z;)
            to++;
        stickers[to] = before[from];
    }
    free(before);
}

static inline puzsim_ncube_move random_move(puzsim_random *random, size_t size)
{
    puzsim_ncube_move move = {0};
    move.face = (uint8_t)below(random, 6);
    move.quarters = (uint8_t)(1 + below(random, 3));
    move.last = (uint16_t)(below(random, 2) ? 0 : below(random, size));
    move.first = (uint16_t)below(random, move.last + 1U);
    return move;
}

/* A cube whose stickers all differ. */
static inline puzsim_cube numbered_cube(void)
{
    puzsim_cube cube;
    for (size_t i = 0; i < 54; i++)
        cube.stickers[i] = (uint8_t)i;
    return cube;
}

static inline puzsim_alg *parsed(size_t size, const char *text)
{
    puzsim_alg *alg = NULL;
    puzsim_error error;
    check(puzsim_alg_parse(size, TEXT(text), &alg, &error) == PUZSIM_OK, "%s: %s", text,
          error.message);
    return alg;
}

static inline puzsim_cube cube_after(const char *text)
{
    puzsim_cube cube = puzsim_cube_solved();
    puzsim_alg *alg = parsed(3, text);
    assert_ok(puzsim_cube_apply_alg(&cube, alg));
    puzsim_alg_destroy(alg);
    return cube;
}

#define SUPERFLIP "UBULURUFURURFRBRDRFUFLFRFDFDFDLDRDBDLULBLFLDLBUBRBLBDB"

#endif
