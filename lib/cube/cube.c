/* The 3x3x3, and the definition of its moves. */
#include "core/cpu.h"
#include "cube/geometry.h"

#include <string.h>

/* clang-format off */
/* Stickers by their usual names: U1 to U9 row by row, and so on. */
#define U(n) ((n) - 1)
#define R(n) ((n) + 8)
#define F(n) ((n) + 17)
#define D(n) ((n) + 26)
#define L(n) ((n) + 35)
#define B(n) ((n) + 44)

/*
 * The twelve stickers around each face, clockwise from the left end of its top side.
 * A quarter turn moves each strip of three to the place of the next.
 */
const uint8_t puzsim_cube_adjacency[PUZSIM_FACES][12] = {
    /*       above               right               below               left             */
    /* U */ {B(3), B(2), B(1),   R(3), R(2), R(1),   F(3), F(2), F(1),   L(3), L(2), L(1)},
    /* R */ {U(9), U(6), U(3),   B(1), B(4), B(7),   D(9), D(6), D(3),   F(9), F(6), F(3)},
    /* F */ {U(7), U(8), U(9),   R(1), R(4), R(7),   D(3), D(2), D(1),   L(9), L(6), L(3)},
    /* D */ {F(7), F(8), F(9),   R(7), R(8), R(9),   B(7), B(8), B(9),   L(7), L(8), L(9)},
    /* L */ {U(1), U(4), U(7),   F(1), F(4), F(7),   D(1), D(4), D(7),   B(9), B(6), B(3)},
    /* B */ {U(3), U(2), U(1),   L(1), L(4), L(7),   D(7), D(8), D(9),   R(9), R(6), R(3)},
};
/* clang-format on */

#undef U
#undef R
#undef F
#undef D
#undef L
#undef B

/* A face's own stickers go round with the strips: a corner and an edge for each side. */
static const uint8_t face_rim[4][2] = {{0, 1}, {2, 5}, {8, 7}, {6, 3}};

/* Goes round from the top side by way of side `next`: 1 is clockwise, and 3 anticlockwise. */
static inline void cycle_face(uint8_t *stickers, size_t face, size_t next, bool half)
{
    const uint8_t *above = puzsim_cube_adjacency[face], *below = above + 6;
    const uint8_t *second = above + 3 * next, *fourth = above + 3 * (4 - next);
    for (size_t i = 0; i < 3; i++)
        puzsim_cycle_stickers(stickers, above[i], second[i], below[i], fourth[i], half);
    for (size_t i = 0; i < 2; i++)
        puzsim_cycle_stickers(stickers + 9 * face, face_rim[0][i], face_rim[next][i],
                              face_rim[2][i], face_rim[4 - next][i], half);
}

puzsim_status puzsim_turn_face(puzsim_cube *cube, puzsim_move move)
{
    if (puzsim_move_quarters(move) == 2)
        cycle_face(cube->stickers, puzsim_move_face(move), 1, true);
    else
        cycle_face(cube->stickers, puzsim_move_face(move), puzsim_move_quarters(move), false);
    return PUZSIM_OK;
}

puzsim_status puzsim_cube_turn(puzsim_cube *cube, puzsim_move move)
{
    if (move >= PUZSIM_MOVE_COUNT)
        return PUZSIM_ERROR_RANGE;
    return PUZSIM_WITH_SIMD(puzsim_turn_face, 10)(cube, move);
}

puzsim_cube puzsim_cube_solved(void)
{
    puzsim_cube cube;
    for (size_t face = 0; face < PUZSIM_FACES; face++)
        memset(cube.stickers + 9 * face, (int)face, 9);
    return cube;
}

puzsim_status puzsim_cube_face(const puzsim_cube *cube, puzsim_face face, puzsim_face colours[9])
{
    if ((size_t)face >= PUZSIM_FACES)
        return PUZSIM_ERROR_RANGE;
    for (size_t i = 0; i < 9; i++)
        colours[i] = (puzsim_face)cube->stickers[9 * (size_t)face + i];
    return PUZSIM_OK;
}

puzsim_status puzsim_cube_sticker(const puzsim_cube *cube, puzsim_face face, size_t row,
                                  size_t column, puzsim_face *colour)
{
    if ((size_t)face >= PUZSIM_FACES || row >= 3 || column >= 3)
        return PUZSIM_ERROR_RANGE;
    *colour = (puzsim_face)cube->stickers[9 * (size_t)face + 3 * row + column];
    return PUZSIM_OK;
}

bool puzsim_cube_equal(const puzsim_cube *one, const puzsim_cube *other)
{
    return memcmp(one->stickers, other->stickers, sizeof one->stickers) == 0;
}

bool puzsim_faces_are_plain(const uint8_t *stickers, size_t size)
{
    size_t area = size * size;
    uint8_t seen[1 + PUZSIM_FACES] = {PUZSIM_ANY_COLOUR};
    for (size_t face = 0; face < PUZSIM_FACES; face++, stickers += area) {
        if (memcmp(stickers, stickers + 1, area - 1) != 0 || memchr(seen, *stickers, face + 1))
            return false;
        seen[face + 1] = *stickers;
    }
    return true;
}

bool puzsim_cube_is_solved(const puzsim_cube *cube)
{
    return puzsim_faces_are_plain(cube->stickers, 3);
}
