/* What the tests of the solver share. */
#ifndef SEARCHING_H
#define SEARCHING_H

#include "cube/reference.h"

static puzsim_solver *solver;
static puzsim_search *search;

static inline int build_solver(void **state __attribute__((unused)))
{
    return puzsim_solver_create(&solver) != PUZSIM_OK;
}

static inline int free_solver(void **state __attribute__((unused)))
{
    puzsim_search_destroy(search);
    puzsim_solver_destroy(solver);
    return 0;
}

static inline void renew_search(const char *moves, puzsim_metric metric)
{
    puzsim_search_destroy(search);
    assert_ok(puzsim_search_create(solver, &search));
    assert_ok(puzsim_search_set_moves(search, TEXT(moves), NULL));
    assert_ok(puzsim_search_set_metric(search, metric));
}

static inline bool has_turns_that_merge(const puzsim_move *moves, size_t count)
{
    for (size_t i = 1; i < count; i++)
        if (moves[i] / 3 == moves[i - 1] / 3 || (i >= 2 && moves[i] / 3 == moves[i - 2] / 3 &&
                                                 moves[i] / 3 % 3 == moves[i - 1] / 3 % 3))
            return true;
    return false;
}

static inline puzsim_search_result result_at(size_t index)
{
    puzsim_search_result result;
    assert_ok(puzsim_search_best(search, index, &result));
    assert_false(has_turns_that_merge(result.moves, result.length));
    return result;
}

static inline puzsim_search_result first_solution(const uint8_t *stickers, size_t size)
{
    assert_ok(puzsim_search_start(search, stickers, size, NULL));
    assert_int_equal(puzsim_search_run(search, UINT64_MAX), PUZSIM_SEARCH_FOUND);
    return result_at(0);
}

static inline puzsim_search_result shortest_solution(const puzsim_cube *cube)
{
    puzsim_search_set_proving(search, true);
    first_solution(cube->stickers, 3);
    while (puzsim_search_run(search, UINT64_MAX) != PUZSIM_SEARCH_ENDED)
        continue;
    assert_int_equal(puzsim_search_report(search).bound, result_at(0).metric_length);
    return result_at(0);
}

static inline puzsim_cube replayed(puzsim_cube cube, puzsim_search_result result)
{
    assert_ok(puzsim_cube_apply(&cube, result.moves, result.length));
    return cube;
}

static inline void check_known_lengths(size_t longest)
{
    FILE *file = fopen("cases/cube-shortest.tsv", "r");
    size_t rows = 0;
    assert_non_null(file);
    for (char line[200], *scramble; fgets(line, sizeof line, file); rows++) {
        const size_t length = strtoul(line, &scramble, 10);
        const puzsim_cube cube = cube_after(scramble);
        if (length <= longest) {
            const puzsim_cube after = replayed(cube, shortest_solution(&cube));
            check(result_at(0).metric_length == length && puzsim_cube_is_solved(&after), "%s",
                  line);
        }
    }
    assert_int_equal(rows, 100);
    fclose(file);
}

static inline puzsim_cube random_cube(uint64_t seed)
{
    puzsim_random random = puzsim_random_seeded(seed);
    return puzsim_cube_random(&random);
}

static inline void start_on(puzsim_cube cube)
{
    assert_ok(puzsim_search_start(search, cube.stickers, 3, NULL));
}

static inline puzsim_search_progress finish(puzsim_effort effort, uint64_t slice)
{
    while (puzsim_search_advance(search, effort, slice) != PUZSIM_SEARCH_ENDED)
        continue;
    return puzsim_search_report(search);
}

static inline bool is_described_as(const puzsim_search *described, const char *start)
{
    char text[PUZSIM_SEARCH_TEXT_SIZE];
    const size_t length = puzsim_search_describe(described, text, sizeof text);
    assert_int_equal(length, strlen(text));
    return strncmp(text, start, strlen(start)) == 0;
}

/* Stands in for threads, and takes the parts from last to first. */
static inline void run_backwards(void *calls, void (*work)(void *, size_t), void *job, size_t parts)
{
    ++*(size_t *)calls;
    while (parts > 0)
        work(job, --parts);
}

/* A pattern in the letters URFDLB and ?. */
static inline bool matches(const uint8_t *stickers, const char *pattern)
{
    for (size_t i = 0; pattern[i]; i++)
        if (pattern[i] != '?' && pattern[i] != "URFDLB"[stickers[i]])
            return false;
    return true;
}

/* The stickers of a 3x3x3's corners. */
static inline puzsim_cube pocket_of(puzsim_cube cube)
{
    puzsim_cube pocket = {{0}};
    for (size_t i = 0; i < 24; i++)
        pocket.stickers[i] = cube.stickers[i / 4 * 9 + (size_t) "\0\2\6\10"[i % 4]];
    return pocket;
}

#define CROSS "????U????????R??R?????F??F??D?DDD?D?????L??L?????B??B?"
#define F2L "????U???????RRRRRR???FFFFFFDDDDDDDDD???LLLLLL???BBBBBB"
#define OLL "UUUUUUUUU???RRRRRR???FFFFFFDDDDDDDDD???LLLLLL???BBBBBB"

#endif
