/*
 * A layer is four strips, and the adjacency table says on which side of which face each lies.
 * A face's own rotation is only noted, and carried out once at the end of a list of moves.
 */
#include "cube/layers.h"

#include <string.h>

/* Along a side of a face, anticlockwise, as the table's strips run. */
typedef struct face_side {
    ptrdiff_t start, along, inward;
} face_side;

typedef struct sticker_strip {
    uint8_t *at;
    ptrdiff_t along;
} sticker_strip;

typedef struct turning_cube {
    uint8_t *stickers;
    ptrdiff_t size;
    face_side sides[4];          /* top, right, bottom, left */
    unsigned owed[PUZSIM_FACES]; /* the quarter turns that each face has yet to make */
} turning_cube;

/* Moves each strip on to the next, and the last to the first. */
static inline void cycle_strips(sticker_strip a, sticker_strip b, sticker_strip c, sticker_strip d,
                                ptrdiff_t length)
{
    for (ptrdiff_t i = 0; i < length; i++) {
        uint8_t last = d.at[i * d.along];
        d.at[i * d.along] = c.at[i * c.along];
        c.at[i * c.along] = b.at[i * b.along];
        b.at[i * b.along] = a.at[i * a.along];
        a.at[i * a.along] = last;
    }
}

static inline void cross_strips(sticker_strip a, sticker_strip b, sticker_strip c, sticker_strip d,
                                ptrdiff_t length)
{
    for (ptrdiff_t i = 0; i < length; i++) {
        uint8_t first = a.at[i * a.along], second = b.at[i * b.along];
        a.at[i * a.along] = c.at[i * c.along];
        b.at[i * b.along] = d.at[i * d.along];
        c.at[i * c.along] = first;
        d.at[i * d.along] = second;
    }
}

static inline void turn_strips(const sticker_strip strips[4], unsigned quarters, ptrdiff_t length)
{
    if (quarters == 2)
        cross_strips(strips[0], strips[1], strips[2], strips[3], length);
    else
        cycle_strips(strips[0], strips[quarters], strips[2], strips[4 - quarters], length);
}

static inline sticker_strip strip_on(const turning_cube *cube, unsigned face, unsigned side,
                                     ptrdiff_t depth)
{
    const face_side *edge = &cube->sides[side % 4];
    uint8_t *corner = cube->stickers + (ptrdiff_t)face * cube->size * cube->size + edge->start;
    sticker_strip strip = {corner + depth * edge->inward, edge->along};
    return strip;
}

static void turn_layers(turning_cube *cube, puzsim_ncube_move move)
{
    static const uint8_t side_with_middle[9] = {0, 0, 0, 3, 0, 1, 0, 2, 0};
    for (ptrdiff_t layer = move.first; layer <= move.last; layer++) {
        sticker_strip strips[4];
        for (size_t i = 0; i < 4; i++) {
            unsigned middle = puzsim_cube_adjacency[move.face][3 * i + 1], face = middle / 9;
            strips[i] =
                strip_on(cube, face, side_with_middle[middle % 9] - cube->owed[face], layer);
        }
        turn_strips(strips, move.quarters, cube->size);
    }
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
            strips[side] = strip_on(cube, face, side, ring);
            strips[side].at += ring * strips[side].along;
        }
        turn_strips(strips, quarters, cube->size - 1 - 2 * ring);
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
