#include "cube/solver/tables.h"

#include "cube/solver/search/searching.h"

#include <pthread.h>

/* Solves, replays the moves one by one on the stickers, and returns how many there were. */
static size_t solve_and_replay(puzsim_cube cube, puzsim_solver_options options)
{
    char facelets[PUZSIM_CUBE_TEXT_SIZE];
    puzsim_solution solution;
    puzsim_cube_print(&cube, facelets, sizeof facelets);
    check(puzsim_solver_solve(solver, &cube, &options, &solution, NULL) == PUZSIM_OK, "%s",
          facelets);
    for (size_t i = 0; i < solution.length; i++)
        assert_ok(puzsim_cube_turn(&cube, solution.moves[i]));
    check(options.target ? puzsim_cube_equal(&cube, options.target) : puzsim_cube_is_solved(&cube),
          "%s", facelets);
    check(solution.length <= options.max_moves &&
              !has_turns_that_merge(solution.moves, solution.length),
          "%s", facelets);
    return solution.length;
}

TEST(random_cubes_are_solved_within_the_limit)
{
    puzsim_random random = puzsim_random_seeded(1);
    puzsim_solver_options options = puzsim_solver_default_options();
    assert_int_equal(options.max_moves, 21);
    for (size_t i = 0; i < 360; i++) {
        options.max_moves = i < 300 ? 21 : i < 330 ? 20 : PUZSIM_SOLUTION_MAX_MOVES;
        solve_and_replay(puzsim_cube_random(&random), options);
    }
}

TEST(the_superflip_and_cubes_deep_in_phase_2_are_solved)
{
    puzsim_cube superflip;
    assert_ok(puzsim_cube_parse(TEXT(SUPERFLIP), &superflip, NULL));
    assert_true(solve_and_replay(superflip, puzsim_solver_default_options()) >= 20);
    solve_and_replay(cube_after("(U R2 D' F2 U2 L2 D B2)3"), puzsim_solver_default_options());
}

/* Every shortest way is a scramble too, so no solution may be longer than its scramble. */
TEST(a_cube_within_ten_turns_gets_no_longer_solution)
{
    for (uint64_t seed = 0; seed < 550; seed++) {
        puzsim_random random = puzsim_random_seeded(seed);
        puzsim_cube cube = puzsim_cube_solved();
        for (size_t i = 0; i < seed % 11; i++)
            puzsim_cube_turn(
                &cube, (puzsim_move)(seed % 50 ? below(&random, 18) : 3 * below(&random, 6) + 1));
        check(solve_and_replay(cube, puzsim_solver_default_options()) <= seed % 11, "seed %" PRIu64,
              seed);
    }
}

TEST(any_hold_and_any_target_will_do)
{
    puzsim_random random = puzsim_random_seeded(2);
    puzsim_solver_options options = puzsim_solver_default_options();
    assert_int_equal(solve_and_replay(cube_after("x y'"), options), 0);
    assert_int_equal(solve_and_replay(cube_after("M"), options), 2);
    solve_and_replay(cube_after("(Rw U z M' F2 D)5"), options);
    for (size_t i = 0; i < 20; i++) {
        puzsim_cube target = puzsim_cube_random(&random);
        options.target = &target;
        assert_int_equal(solve_and_replay(target, options), 0);
        solve_and_replay(puzsim_cube_random(&random), options);
    }
}

TEST(improving_shortens_and_ends_when_nothing_shorter_exists)
{
    puzsim_random random = puzsim_random_seeded(3);
    puzsim_solver_options improving = {NULL, 21, 100000, true};
    size_t first = 0, improved = 0;
    for (size_t i = 0; i < 10; i++) {
        puzsim_cube cube = puzsim_cube_random(&random);
        first += solve_and_replay(cube, puzsim_solver_default_options());
        improved += solve_and_replay(cube, improving);
    }
    assert_true(improved + 5 < first);
    improving.max_work = UINT64_MAX;
    assert_int_equal(solve_and_replay(cube_after("R U2 F' L D B2 R' F U' L2 B"), improving), 11);
}

static void assert_refusal(puzsim_cube cube, puzsim_solver_options options, puzsim_status status,
                           const char *message)
{
    puzsim_solution solution = {.length = 99};
    puzsim_error error;
    assert_int_equal(puzsim_solver_solve(solver, &cube, &options, &solution, &error), status);
    assert_error(&error, message);
    assert_int_equal(solution.length, 99);
}

TEST(each_failure_has_its_own_status)
{
    puzsim_cube hard = cube_after("(R U2 F' L D B)4"), flipped;
    assert_ok(puzsim_cube_parse(TEXT("UUUUUUUFURRRRRRRRRFUFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB"),
                                &flipped, NULL));
    assert_refusal(flipped, puzsim_solver_default_options(), PUZSIM_ERROR_CUBE_FLIP,
                   "the edge at U8 F2 is flipped");
    assert_refusal(hard, (puzsim_solver_options){&flipped, 21, 10, false}, PUZSIM_ERROR_CUBE_FLIP,
                   "in the target, the edge at U8 F2 is flipped");
    assert_refusal(hard, (puzsim_solver_options){NULL, 31, 10, false}, PUZSIM_ERROR_RANGE,
                   "a solution may be allowed at most 30 moves");
    assert_refusal(hard, (puzsim_solver_options){NULL, 16, 5000, false}, PUZSIM_ERROR_GAVE_UP,
                   "no solution of at most 16 moves was found within 5000 positions");
    assert_refusal(cube_after("R U F"), (puzsim_solver_options){NULL, 2, 5000, false},
                   PUZSIM_ERROR_NO_ANSWER, "there is no solution of at most 2 moves");
}

TEST(a_solution_that_needs_a_long_phase_2_is_not_called_impossible)
{
    puzsim_solver_options options = {NULL, 13, UINT64_MAX, false};
    solve_and_replay(cube_after("U R2 D' F2 U2 L2 D B2 U' R2 U F2 D2"), options);
    options = (puzsim_solver_options){NULL, 21, 200000, true};
    assert_int_equal(solve_and_replay(cube_after("U R2 D' F2 U2 L2 D B2 U' R2 U F2 D2"), options),
                     13);
}

/* The published numbers of classes. */
TEST(the_tables_have_their_known_shape)
{
    assert_int_equal(solver->coordinates[PUZSIM_TWIST].class_count, 324);
    assert_int_equal(solver->coordinates[PUZSIM_FLIP].class_count, 336);
    assert_int_equal(solver->coordinates[PUZSIM_CORNER_ORDER].class_count, 2768);
    assert_int_equal(solver->coordinates[PUZSIM_EDGE_ORDER].class_count, 2768);
}

enum { SHARED_CUBES = 40 };

static void *scramble_many(void *solutions)
{
    puzsim_random random = puzsim_random_seeded(4);
    for (size_t i = 0; i < SHARED_CUBES; i++)
        ((puzsim_solution *)solutions)[i] = puzsim_scramble_random_state(&random, solver);
    return NULL;
}

TEST(threads_with_small_stacks_share_the_solver_and_get_the_same_scrambles)
{
    static puzsim_solution scrambles[4][SHARED_CUBES];
    pthread_t threads[4];
    pthread_attr_t small;
    pthread_attr_init(&small);
    pthread_attr_setstacksize(&small, SMALL_STACK_KB << 10);
    for (size_t i = 0; i < 4; i++)
        assert_int_equal(pthread_create(&threads[i], &small, scramble_many, scrambles[i]), 0);
    pthread_attr_destroy(&small);
    for (size_t i = 0; i < 4; i++)
        pthread_join(threads[i], NULL);
    puzsim_random random = puzsim_random_seeded(4);
    for (size_t i = 0; i < SHARED_CUBES; i++) {
        puzsim_cube expected = puzsim_cube_random(&random), cube = puzsim_cube_solved();
        puzsim_cube_apply(&cube, scrambles[0][i].moves, scrambles[0][i].length);
        assert_true(puzsim_cube_equal(&cube, &expected));
        for (size_t thread = 1; thread < 4; thread++) {
            assert_int_equal(scrambles[thread][i].length, scrambles[0][i].length);
            assert_memory_equal(scrambles[thread][i].moves, scrambles[0][i].moves,
                                scrambles[0][i].length);
        }
    }
}

TEST(solutions_print_in_standard_form)
{
    puzsim_solution solution = {4, {PUZSIM_MOVE_R, PUZSIM_MOVE_U2, PUZSIM_MOVE_F_PRIME, 18}};
    char text[PUZSIM_SOLUTION_TEXT_SIZE];
    assert_int_equal(puzsim_solution_print(&solution, text, sizeof text), 9);
    assert_string_equal(text, "R U2 F' ?");
    solution.length = PUZSIM_SOLUTION_MAX_MOVES;
    memset(solution.moves, PUZSIM_MOVE_B2, sizeof solution.moves);
    assert_int_equal(puzsim_solution_print(&solution, text, sizeof text), sizeof text - 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_cubes_are_solved_within_the_limit),
        cmocka_unit_test(the_superflip_and_cubes_deep_in_phase_2_are_solved),
        cmocka_unit_test(a_cube_within_ten_turns_gets_no_longer_solution),
        cmocka_unit_test(any_hold_and_any_target_will_do),
        cmocka_unit_test(improving_shortens_and_ends_when_nothing_shorter_exists),
        cmocka_unit_test(each_failure_has_its_own_status),
        cmocka_unit_test(a_solution_that_needs_a_long_phase_2_is_not_called_impossible),
        cmocka_unit_test(the_tables_have_their_known_shape),
        cmocka_unit_test(threads_with_small_stacks_share_the_solver_and_get_the_same_scrambles),
        cmocka_unit_test(solutions_print_in_standard_form),
    };
    return cmocka_run_group_tests(tests, build_solver, free_solver);
}
