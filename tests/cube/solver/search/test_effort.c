/* When a search stops, what it then says, and when a store makes a table. */
#include "searching.h"

static puzsim_cube random_cube(uint64_t seed)
{
    puzsim_random random = puzsim_random_seeded(seed);
    return puzsim_cube_random(&random);
}

static void start_on(puzsim_cube cube)
{
    assert_ok(puzsim_search_start(search, cube.stickers, 3, NULL));
}

static puzsim_search_progress finish(puzsim_effort effort, uint64_t slice)
{
    while (puzsim_search_advance(search, effort, slice) != PUZSIM_SEARCH_ENDED)
        continue;
    return puzsim_search_report(search);
}

static void assert_conclusion(puzsim_status status, const char *start)
{
    puzsim_error warning = {0, 0, "untouched"}, error = warning;
    assert_int_equal(puzsim_search_conclude(search, &warning, &error), status);
    const char *said = status == PUZSIM_OK ? warning.message : error.message;
    check(strncmp(said, start, strlen(start)) == 0 && !*start == !*said, "%s", said);
    assert_string_equal(status == PUZSIM_OK ? error.message : warning.message, "untouched");
}

static bool is_described_as(const puzsim_search *described, const char *start)
{
    char text[PUZSIM_SEARCH_TEXT_SIZE];
    const size_t length = puzsim_search_describe(described, text, sizeof text);
    assert_int_equal(length, strlen(text));
    return strncmp(text, start, strlen(start)) == 0;
}

TEST(a_quick_search_and_zeroed_options_give_the_solvers_default_solution)
{
    const puzsim_solver_options zeros = {0};
    renew_search("URFDLB", PUZSIM_METRIC_HTM);
    for (uint64_t seed = 0; seed < 10; seed++) {
        const puzsim_cube cube = random_cube(seed);
        puzsim_solution usual, zeroed, searched;
        puzsim_alg *alg = NULL;
        assert_ok(puzsim_solver_solve(solver, &cube, NULL, &usual, NULL));
        assert_ok(puzsim_solver_solve(solver, &cube, &zeros, &zeroed, NULL));
        assert_ok(puzsim_search_solve(search, cube.stickers, 3, PUZSIM_EFFORT_QUICK, &alg, NULL));
        assert_ok(puzsim_alg_to_solution(alg, &searched));
        assert_true(usual.length == zeroed.length && usual.length == searched.length);
        assert_memory_equal(usual.moves, zeroed.moves, usual.length);
        assert_memory_equal(usual.moves, searched.moves, usual.length);
        puzsim_alg_destroy(alg);
    }
}

TEST(a_2x2x2s_solution_is_an_algorithm_of_its_size)
{
    const puzsim_cube pocket = pocket_of(cube_after("R U2 F'"));
    puzsim_alg *alg = NULL;
    puzsim_ncube *cube = NULL;
    renew_search("URFDLB", PUZSIM_METRIC_HTM);
    assert_ok(puzsim_search_solve(search, pocket.stickers, 2, PUZSIM_EFFORT_QUICK, &alg, NULL));
    assert_true(puzsim_alg_size(alg) == 2 && puzsim_alg_length(alg) == 3);
    assert_ok(puzsim_ncube_create(2, &cube));
    assert_ok(puzsim_ncube_set_stickers(cube, pocket.stickers, 24));
    assert_ok(puzsim_ncube_apply_alg(cube, alg));
    assert_true(puzsim_ncube_is_solved(cube));
    assert_int_equal(puzsim_search_best_alg(search, 1, &alg), PUZSIM_ERROR_NO_ANSWER);
    puzsim_ncube_destroy(cube);
    puzsim_alg_destroy(alg);
}

TEST(each_effort_goes_on_from_where_a_smaller_one_ended)
{
    renew_search("URFDL", PUZSIM_METRIC_HTM);
    start_on(random_cube(1));
    assert_true(finish(PUZSIM_EFFORT_FIRST, 5000).work < 200000);
    const size_t first = result_at(0).length;
    assert_in_range(finish(PUZSIM_EFFORT_QUICK, 5000).work, 200000, 200100);
    assert_in_range(finish(PUZSIM_EFFORT_POLISH, UINT64_MAX).work, 1000000, 1000100);
    assert_true(result_at(0).length < first);
    assert_conclusion(PUZSIM_OK, "");
    assert_int_not_equal(puzsim_search_advance(search, PUZSIM_EFFORT_IMPROVE, 100),
                         PUZSIM_SEARCH_ENDED);
    assert_conclusion(PUZSIM_OK, "");
    puzsim_search_advance(search, PUZSIM_EFFORT_PROVE, 100);
    assert_conclusion(PUZSIM_OK, "not proved shortest: the best so far has 2");
}

TEST(many_solutions_take_no_more_work_each_than_one_does)
{
    renew_search("URFDLB", PUZSIM_METRIC_HTM);
    assert_ok(puzsim_search_set_max_count(search, 1000));
    start_on(random_cube(2));
    const puzsim_search_progress progress = finish(PUZSIM_EFFORT_QUICK, UINT64_MAX);
    check(progress.found == 1000 && progress.work < 5000000, "work %" PRIu64, progress.work);
    assert_int_equal(result_at(999).length, 23);
    assert_true(is_described_as(search, "1000 of 1000 found; the best has "));
}

TEST(a_search_says_what_it_has_come_to)
{
    puzsim_alg *alg = NULL;
    puzsim_error error;
    puzsim_cube broken = puzsim_cube_solved();
    broken.stickers[0] = PUZSIM_FACE_R;
    renew_search("URFDLB", PUZSIM_METRIC_HTM);
    assert_int_equal(
        puzsim_search_solve(search, broken.stickers, 3, PUZSIM_EFFORT_QUICK, &alg, NULL),
        PUZSIM_ERROR_CUBE_COLOURS);
    assert_int_equal(puzsim_search_advance(search, PUZSIM_EFFORT_QUICK, 1), PUZSIM_SEARCH_ENDED);
    assert_conclusion(PUZSIM_ERROR_RANGE, "the search has not been started");
    assert_true(is_described_as(search, "not started"));

    assert_ok(puzsim_search_set_max_length(search, 1));
    assert_int_equal(puzsim_search_solve(search, cube_after("R U").stickers, 3, PUZSIM_EFFORT_QUICK,
                                         &alg, &error),
                     PUZSIM_ERROR_NO_ANSWER);
    assert_error(&error, "there is no solution of at most 1 move");

    assert_ok(puzsim_search_set_max_length(search, 15));
    start_on(random_cube(3));
    puzsim_search_advance(search, PUZSIM_EFFORT_QUICK, 100);
    assert_conclusion(PUZSIM_ERROR_GAVE_UP,
                      "no solution of at most 15 moves was found in that time");
    assert_true(is_described_as(search, "nothing yet, and none has fewer than "));

    assert_ok(puzsim_search_set_max_count(search, 2));
    assert_ok(puzsim_search_set_max_length(search, 3));
    start_on(cube_after("R"));
    finish(PUZSIM_EFFORT_FIRST, 100);
    assert_conclusion(PUZSIM_OK, "only 1 solution of at most 3 moves turned up");
    finish(PUZSIM_EFFORT_PROVE, 100);
    assert_conclusion(PUZSIM_OK, "only 1 solution of at most 3 moves can be had");

    assert_ok(puzsim_search_set_max_length(search, 21));
    start_on(cube_after("R U F D L B R"));
    while (puzsim_search_report(search).found < 2)
        puzsim_search_advance(search, PUZSIM_EFFORT_PROVE, UINT64_MAX);
    assert_conclusion(PUZSIM_OK, "the first is shortest, but the rest are not proved so");

    assert_ok(puzsim_search_set_goal(search, PUZSIM_GOAL_CROSS));
    start_on(random_cube(3));
    assert_int_equal(puzsim_search_advance(search, PUZSIM_EFFORT_QUICK, 100), PUZSIM_SEARCH_PAUSED);
    assert_conclusion(PUZSIM_ERROR_GAVE_UP, "the search was stopped while it built its tables");
    assert_true(is_described_as(search, "building small tables"));
}

/* A cache in memory, for the small table. It may also claim to have the large one. */
static struct {
    puzsim_bytes small;
    bool claims_large, locked;
    size_t loads, saves;
    void (*on_unlock)(void); /* stands in for another thread */
} cache;

static bool has_table(void *context, const char *name)
{
    assert_ptr_equal(context, &cache);
    return strcmp(name, "cube-small.table") == 0 ? cache.small.length > 0 : cache.claims_large;
}

static const void *map_table(void *context, const char *name, size_t *size)
{
    assert_true(cache.locked && has_table(context, name));
    cache.loads++;
    *size = cache.small.length;
    return cache.small.data;
}

static void unmap_table(void *context __attribute__((unused)), const void *bytes, size_t size)
{
    assert_true(bytes == cache.small.data && size == cache.small.length);
}

static void save_table(void *context, const char *name, const puzsim_search_table *table)
{
    assert_true(cache.locked && !has_table(context, name));
    assert_ok(puzsim_search_table_save(table, puzsim_sink_bytes(&cache.small), NULL));
    cache.saves++;
}

static void lock_store(void *context __attribute__((unused)))
{
    assert_false(cache.locked);
    cache.locked = true;
}

static void unlock_store(void *context __attribute__((unused)))
{
    void (*other_thread)(void) = cache.on_unlock;
    assert_true(cache.locked);
    cache.locked = false;
    cache.on_unlock = NULL;
    if (other_thread)
        other_thread();
}

static puzsim_table_store *store;

static void renew_store(size_t megabytes)
{
    const puzsim_table_hooks hooks = {has_table,  map_table,    unmap_table, save_table, NULL,
                                      lock_store, unlock_store, NULL,        &cache};
    puzsim_table_store_destroy(store);
    assert_ok(puzsim_table_store_create(solver, megabytes << 20, &hooks, &store));
    renew_search("URFDLB", PUZSIM_METRIC_HTM);
    puzsim_search_set_store(search, store);
    cache.loads = cache.saves = 0;
}

static void prove_until(puzsim_search *proof, const char *description, uint64_t most_work)
{
    while (!is_described_as(proof, description)) {
        assert_true(puzsim_search_report(proof).work <= most_work);
        puzsim_search_advance(proof, PUZSIM_EFFORT_PROVE, 10000);
    }
}

TEST(a_proof_builds_and_saves_a_table_once_it_has_worked_about_as_long)
{
    renew_store(32);
    start_on(cube_after("R U F D L B R U F"));
    finish(PUZSIM_EFFORT_PROVE, UINT64_MAX);
    start_on(random_cube(4));
    prove_until(search, "building a table of 31 MB: ", 1001000);
    assert_true(puzsim_search_report(search).work >= 900000 && cache.saves == 0);
    prove_until(search, "the best has ", 1001000);
    assert_true(cache.saves == 1 && cache.loads == 0);
}

/* This and the next tests have the table that the last one saved. */
TEST(how_the_work_is_sliced_changes_nothing_when_a_table_comes_in)
{
    const puzsim_cube cube = cube_after("R U2 F' L D B2 R' F U' L2 B D2 R F");
    uint64_t work[3];
    for (size_t run = 0; run < 3; run++) {
        renew_store(run < 2 ? 32 : 30);
        start_on(cube);
        work[run] = finish(PUZSIM_EFFORT_PROVE, run == 0 ? 777 : UINT64_MAX).work;
        assert_true(result_at(0).length == 14 && cache.loads == (run < 2) && cache.saves == 0);
    }
    assert_true(work[0] == work[1] && work[1] < work[2]);
}

TEST(only_a_hard_cube_or_an_eager_store_gives_other_searches_a_table)
{
    renew_store(350);
    start_on(random_cube(5));
    finish(PUZSIM_EFFORT_POLISH, UINT64_MAX);
    while (puzsim_search_report(search).work < 3990000)
        puzsim_search_advance(search, PUZSIM_EFFORT_IMPROVE, 5000);
    assert_int_equal(cache.loads, 0);
    while (puzsim_search_report(search).work < 4010000)
        puzsim_search_advance(search, PUZSIM_EFFORT_IMPROVE, 5000);
    assert_int_equal(cache.loads, 1);

    renew_store(350);
    puzsim_table_store_set_eager(store, true);
    for (size_t round = 0; round < 3; round++) { /* a table does not help the first two */
        assert_ok(puzsim_search_set_goal(search, round == 0 ? PUZSIM_GOAL_EO : PUZSIM_GOAL_SOLVED));
        assert_ok(
            puzsim_search_set_metric(search, round == 1 ? PUZSIM_METRIC_AXIAL : PUZSIM_METRIC_HTM));
        start_on(random_cube(5));
        finish(PUZSIM_EFFORT_FIRST, UINT64_MAX);
        assert_int_equal(cache.loads, round == 2);
    }
}

static puzsim_search *rival;

static void prove_while_the_table_is_lent(void)
{
    while (puzsim_search_report(rival).work < 1100000)
        puzsim_search_advance(rival, PUZSIM_EFFORT_PROVE, 10000);
    assert_int_equal(cache.loads, 1);
}

TEST(the_small_table_makes_room_for_the_large_one_only_once_it_is_given_back)
{
    cache.claims_large = true;
    renew_store(350);
    assert_ok(puzsim_search_create(solver, &rival));
    puzsim_search_set_store(rival, store);
    assert_ok(puzsim_search_start(rival, random_cube(6).stickers, 3, NULL));
    start_on(random_cube(7));
    while (cache.loads == 0)
        puzsim_search_advance(search, PUZSIM_EFFORT_PROVE, 10000);
    cache.on_unlock = prove_while_the_table_is_lent;
    puzsim_search_advance(search, PUZSIM_EFFORT_PROVE, 1);
    prove_until(rival, "building a table of 325 MB: 0%", 1120000);
    assert_int_equal(cache.loads, 2); /* which failed, as it had the small one's bytes */
    puzsim_search_destroy(rival);
    puzsim_table_store_destroy(store);
    free(cache.small.data);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_quick_search_and_zeroed_options_give_the_solvers_default_solution),
        cmocka_unit_test(a_2x2x2s_solution_is_an_algorithm_of_its_size),
        cmocka_unit_test(each_effort_goes_on_from_where_a_smaller_one_ended),
        cmocka_unit_test(many_solutions_take_no_more_work_each_than_one_does),
        cmocka_unit_test(a_search_says_what_it_has_come_to),
        cmocka_unit_test(a_proof_builds_and_saves_a_table_once_it_has_worked_about_as_long),
        cmocka_unit_test(how_the_work_is_sliced_changes_nothing_when_a_table_comes_in),
        cmocka_unit_test(only_a_hard_cube_or_an_eager_store_gives_other_searches_a_table),
        cmocka_unit_test(the_small_table_makes_room_for_the_large_one_only_once_it_is_given_back),
    };
    return cmocka_run_group_tests(tests, build_solver, free_solver);
}
