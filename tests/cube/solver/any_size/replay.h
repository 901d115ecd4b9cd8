/* Checks a solution in stages, by replaying it on the geometric cube. */
#ifndef REPLAY_H
#define REPLAY_H

#include "cube/reference.h"

/* Stickers that move as points in space. Unlike reference_turn(), it never looks for a place. */
typedef struct replay {
    int size, count;
    point *points;
    uint8_t *colours;
} replay;

static inline replay replay_of(const puzsim_ncube *cube)
{
    const int size = (int)puzsim_ncube_size(cube), count = 6 * size * size;
    replay made = {size, count, allocate((size_t)count * sizeof(point)), allocate((size_t)count)};
    memcpy(made.colours, puzsim_ncube_stickers(cube), (size_t)count);
    for (int i = 0; i < count; i++)
        made.points[i] = sticker_point(size, i);
    return made;
}

static inline void play(replay *cube, const puzsim_alg *alg)
{
    for (size_t m = 0; m < puzsim_alg_length(alg); m++) {
        const puzsim_ncube_move move = puzsim_alg_moves(alg)[m];
        const point axis = sticker_point(1, move.face);
        check(move.first == 0 && 2 * move.last < cube->size - 1, "move %zu is no outer block", m);
        for (point *p = cube->points; p < cube->points + cube->count; p++)
            if (dot(*p, axis) >= cube->size - 1 - 2 * move.last)
                for (int i = 0; i < move.quarters; i++)
                    *p = rotated(*p, axis);
    }
}

/* Where a point would be on a 3x3x3 if all but the outer layers were one, as a number below 125. */
static inline int place_on_3x3x3(point p, int size)
{
    const int coordinates[3] = {p.x, p.y, p.z};
    int place = 0;
    for (int i = 0; i < 3; i++) {
        const int out = abs(coordinates[i]) - (size - 2);
        place = 5 * place + 2 + (out <= 0 ? 0 : coordinates[i] > 0 ? out : -out);
    }
    return place;
}

static inline int face_of(point p, int size)
{
    int face = 0;
    while (dot(p, sticker_point(1, face)) != size)
        face++;
    return face;
}

/* Whether all the stickers that `group` puts together have one colour. */
static inline bool is_plain_by(const replay *cube, int (*group)(point, int))
{
    int colour_of[125] = {0};
    for (int i = 0; i < cube->count; i++) {
        int *colour = &colour_of[group(cube->points[i], cube->size)];
        if (*colour && *colour != 1 + cube->colours[i])
            return false;
        *colour = 1 + cube->colours[i];
    }
    return true;
}

/* Whether the centres on each axis are of two opposite colours. */
static inline bool has_centres_on_axes(const replay *cube)
{
    int colour_of[3] = {0};
    for (int i = 0; i < cube->count; i++) {
        const point p = cube->points[i];
        if ((abs(p.x) < cube->size - 1) + (abs(p.y) < cube->size - 1) +
                (abs(p.z) < cube->size - 1) <
            2)
            continue;
        int *colour = &colour_of[face_of(p, cube->size) % 3];
        if (*colour && *colour != 1 + cube->colours[i] % 3)
            return false;
        *colour = 1 + cube->colours[i] % 3;
    }
    return true;
}

static inline void check_nothing_cancels(const puzsim_alg *alg)
{
    puzsim_alg *copy = NULL;
    assert_ok(puzsim_alg_create(puzsim_alg_size(alg), puzsim_alg_moves(alg), puzsim_alg_length(alg),
                                &copy));
    assert_ok(puzsim_alg_simplify(copy));
    assert_int_equal(puzsim_alg_length(copy), puzsim_alg_length(alg));
    puzsim_alg_destroy(copy);
}

/* Checks that each stage does what its name says, and that together they are the whole. */
static inline void check_solution(const puzsim_ncube *cube, const puzsim_stages *solution)
{
    const puzsim_alg *whole = puzsim_stages_alg(solution);
    replay state = replay_of(cube);
    size_t done = 0;
    for (size_t i = 0; i < puzsim_stages_count(solution); i++) {
        const puzsim_stage *stage = puzsim_stages_at(solution, i);
        const size_t length = puzsim_alg_length(stage->moves);
        assert_in_range(length, 1, puzsim_alg_length(whole) - done);
        assert_memory_equal(puzsim_alg_moves(stage->moves), puzsim_alg_moves(whole) + done,
                            length * sizeof(puzsim_ncube_move));
        done += length;
        play(&state, stage->moves);
        if (strcmp(stage->name, "centres") == 0)
            check(has_centres_on_axes(&state), "size %d: the centres are not sorted", state.size);
        else
            check(is_plain_by(&state, place_on_3x3x3), "size %d is not reduced", state.size);
    }
    assert_int_equal(done, puzsim_alg_length(whole));
    check(is_plain_by(&state, face_of), "size %d is not solved", state.size);
    check_nothing_cancels(whole);
    free(state.points);
    free(state.colours);
}

#endif
