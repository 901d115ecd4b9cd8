/* The solvers whose tables are made when the library is built. */
#include "cube/solver/tables.h"

#include "cube/solver/search/searching.h"

#include <pthread.h>

static size_t check_solves(puzsim_cube cube, puzsim_solution solution)
{
    char facelets[PUZSIM_CUBE_TEXT_SIZE];
    puzsim_cube_print(&cube, facelets, sizeof facelets);
    for (size_t i = 0; i < solution.length; i++)
        assert_ok(puzsim_cube_turn(&cube, solution.moves[i]));
    check(puzsim_cube_is_solved(&cube) && !has_turns_that_merge(solution.moves, solution.length),
          "%s", facelets);
    return solution.length;
}

static size_t solve(puzsim_cube cube)
{
    puzsim_solution solution;
    assert_ok(puzsim_cube_solve(&cube, &solution, NULL));
    return check_solves(cube, solution);
}

static puzsim_solution solve_in_slices(puzsim_cube cube, const char *faces, uint32_t work,
                                       size_t *slices)
{
    puzsim_cube_solving sliced;
    puzsim_solution solution = {0};
    memset(&sliced, 0xFF, sizeof sliced);
    assert_ok(puzsim_cube_solving_start(&sliced, &cube, faces, NULL));
    for (*slices = 1; !puzsim_cube_solving_run(&sliced, work, &solution); ++*slices)
        assert_int_equal(solution.length, 0);
    assert_true(puzsim_cube_solving_run(&sliced, work, &solution));
    check_solves(cube, solution);
    return solution;
}

TEST(random_cubes_take_21_moves_on_average)
{
    puzsim_random random = puzsim_random_seeded(1);
    size_t total = 0;
    for (size_t i = 0; i < 200; i++)
        total += solve(puzsim_cube_random(&random));
    assert_in_range(total, 200 * 19, 200 * 21);
}

TEST(hard_and_symmetric_cubes_are_solved_in_any_hold)
{
    puzsim_cube superflip;
    assert_ok(puzsim_cube_parse(TEXT(SUPERFLIP), &superflip, NULL));
    assert_in_range(solve(superflip), 20, 24);
    assert_in_range(solve(cube_after("(U R2 D' F2 U2 L2 D B2)3")), 1, 22);
    assert_in_range(solve(cube_after("R U R' U' R' F R2 U' R' U' R U R' F'")), 10, 14);
    assert_int_equal(solve(cube_after("x y'")), 0);
    assert_int_equal(solve(cube_after("M")), 2);
    assert_int_equal(solve(cube_after("M2 E2 S2")), 6);
}

TEST(a_cube_within_seven_turns_gets_a_shortest_solution_and_one_of_ten_a_short_one)
{
    size_t total_of_ten = 0;
    for (uint64_t seed = 0; seed < 330; seed++) {
        puzsim_random random = puzsim_random_seeded(seed);
        puzsim_cube cube = puzsim_cube_solved();
        puzsim_solution shortest;
        for (size_t i = 0; i < seed % 11; i++)
            puzsim_cube_turn(
                &cube, (puzsim_move)(seed % 30 ? below(&random, 18) : 3 * below(&random, 6) + 1));
        assert_ok(puzsim_solver_solve(solver, &cube, NULL, &shortest, NULL));
        const size_t length = solve(cube);
        check(length == shortest.length || shortest.length > 7, "seed %" PRIu64, seed);
        total_of_ten += seed % 11 == 10 ? length : 0;
    }
    assert_in_range(total_of_ten, 1, 30 * 11);
}

TEST(slices_are_short_and_do_not_change_the_answer)
{
    puzsim_random random = puzsim_random_seeded(2);
    for (size_t i = 0; i < 10; i++) {
        const puzsim_cube cube = puzsim_cube_random(&random);
        puzsim_solution whole;
        size_t fine, coarse;
        assert_ok(puzsim_cube_solve(&cube, &whole, NULL));
        const puzsim_solution one = solve_in_slices(cube, "URFDLB", 1, &fine);
        const puzsim_solution other = solve_in_slices(cube, "BLDFRU", 1000, &coarse);
        assert_true(one.length == whole.length && other.length == whole.length);
        assert_memory_equal(one.moves, whole.moves, whole.length);
        assert_memory_equal(other.moves, whole.moves, whole.length);
        assert_true(fine > 8 * coarse && coarse > 1);
    }
}

TEST(any_five_faces_solve_any_cube)
{
    puzsim_random random = puzsim_random_seeded(3);
    for (size_t i = 0, slices; i < 36; i++) {
        char faces[6] = {0};
        for (size_t k = 0; k < 5; k++)
            faces[k] = "URFDLB"[(i + 1 + k) % 6];
        const char missing[] = {"URFDLB"[i % 6], '\0'};
        const puzsim_cube cube = i < 6 ? cube_after(missing) : puzsim_cube_random(&random);
        const puzsim_solution solution = solve_in_slices(cube, faces, 5000, &slices);
        for (size_t k = 0; k < solution.length; k++)
            check(solution.moves[k] / 3 != i % 6, "cube %zu", i);
    }
}

TEST(each_refusal_names_its_cause)
{
    const puzsim_cube cube = cube_after("R");
    puzsim_cube flipped;
    puzsim_cube_solving sliced;
    puzsim_solution solution = {.length = 99};
    puzsim_error error;
    assert_ok(puzsim_cube_parse(TEXT("UUUUUUUFURRRRRRRRRFUFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB"),
                                &flipped, NULL));
    assert_int_equal(puzsim_cube_solve(&flipped, &solution, &error), PUZSIM_ERROR_CUBE_FLIP);
    assert_error(&error, "the edge at U8 F2 is flipped");
    assert_int_equal(solution.length, 99);
    assert_int_equal(puzsim_cube_solving_start(&sliced, &flipped, "URFDL", NULL),
                     PUZSIM_ERROR_CUBE_FLIP);
    assert_int_equal(puzsim_cube_solving_start(&sliced, &cube, "URFDl", &error),
                     PUZSIM_ERROR_SYNTAX);
    assert_error(&error, "expected faces as capital letters of URFDLB");
    assert_int_equal(puzsim_cube_solving_start(&sliced, &cube, "URFDD", &error),
                     PUZSIM_ERROR_RANGE);
    assert_error(&error, "it takes five or six faces to solve every cube");
}

static void *solve_some(void *total)
{
    puzsim_random random = puzsim_random_seeded(4);
    for (size_t i = 0; i < 10; i++)
        *(size_t *)total += solve(puzsim_cube_random(&random));
    return NULL;
}

TEST(threads_solve_side_by_side)
{
    size_t totals[3] = {0};
    pthread_t threads[2];
    for (size_t i = 0; i < 2; i++)
        assert_int_equal(pthread_create(&threads[i], NULL, solve_some, &totals[i]), 0);
    solve_some(&totals[2]);
    for (size_t i = 0; i < 2; i++) {
        pthread_join(threads[i], NULL);
        assert_int_equal(totals[i], totals[2]);
    }
}

TEST(the_builtin_solver_answers_as_one_that_is_built_at_run_time)
{
    const puzsim_solver *builtin = puzsim_solver_builtin();
    puzsim_random random = puzsim_random_seeded(5);
    assert_memory_equal(&builtin->moves, &solver->moves, sizeof solver->moves);
    for (size_t i = 0; i < 50; i++) {
        const puzsim_cube cube = puzsim_cube_random(&random);
        puzsim_solution one, other;
        assert_ok(puzsim_solver_solve(builtin, &cube, NULL, &one, NULL));
        assert_ok(puzsim_solver_solve(solver, &cube, NULL, &other, NULL));
        assert_int_equal(check_solves(cube, one), other.length);
        assert_memory_equal(one.moves, other.moves, one.length);
    }
}

/* A symmetric order has several symmetries that lead to its class's first, so compare neighbours.
 */
TEST(the_corners_classes_serve_the_edges)
{
    const puzsim_move_table *edges = &solver->coordinates[PUZSIM_EDGE_ORDER];
    for (size_t order = 0; order < PUZSIM_ORDERS; order++) {
        const size_t own = edges->classified[order], shared = puzsim_classify_edges(solver, order);
        assert_int_equal(shared / PUZSIM_SYMMETRIES, own / PUZSIM_SYMMETRIES);
        const uint16_t *moved = puzsim_moved(solver, PUZSIM_EDGE_ORDER, own / PUZSIM_SYMMETRIES);
        for (size_t move = 0; move < edges->move_count; move++)
            assert_int_equal(
                moved[solver->moves.image[shared % PUZSIM_SYMMETRIES][move]] / PUZSIM_SYMMETRIES,
                moved[solver->moves.image[own % PUZSIM_SYMMETRIES][move]] / PUZSIM_SYMMETRIES);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_cubes_take_21_moves_on_average),
        cmocka_unit_test(hard_and_symmetric_cubes_are_solved_in_any_hold),
        cmocka_unit_test(
            a_cube_within_seven_turns_gets_a_shortest_solution_and_one_of_ten_a_short_one),
        cmocka_unit_test(slices_are_short_and_do_not_change_the_answer),
        cmocka_unit_test(any_five_faces_solve_any_cube),
        cmocka_unit_test(each_refusal_names_its_cause),
        cmocka_unit_test(threads_solve_side_by_side),
        cmocka_unit_test(the_builtin_solver_answers_as_one_that_is_built_at_run_time),
        cmocka_unit_test(the_corners_classes_serve_the_edges),
    };
    return cmocka_run_group_tests(tests, build_solver, free_solver);
}
