/* When a search stops, and what it then says. */
#include "searching.h"

static void assert_conclusion(puzsim_status status, const char *start)
{
    puzsim_error warning = {0, 0, "untouched"}, error = warning;
    assert_int_equal(puzsim_search_conclude(search, &warning, &error), status);
    const char *said = status == PUZSIM_OK ? warning.message : error.message;
    check(strncmp(said, start, strlen(start)) == 0 && !*start == !*said, "%s", said);
    assert_string_equal(status == PUZSIM_OK ? error.message : warning.message, "untouched");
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
    assert_in_range(finish(PUZSIM_EFFORT_QUICK, 5000).work, 200000, 202000);
    assert_in_range(finish(PUZSIM_EFFORT_POLISH, UINT64_MAX).work, 1000000, 1002000);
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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_quick_search_and_zeroed_options_give_the_solvers_default_solution),
        cmocka_unit_test(a_2x2x2s_solution_is_an_algorithm_of_its_size),
        cmocka_unit_test(each_effort_goes_on_from_where_a_smaller_one_ended),
        cmocka_unit_test(many_solutions_take_no_more_work_each_than_one_does),
        cmocka_unit_test(a_search_says_what_it_has_come_to),
    };
    return cmocka_run_group_tests(tests, build_solver, free_solver);
}
