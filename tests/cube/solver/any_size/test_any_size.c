/* Solving cubes of any size. */
#include "replay.h"

/* The tables of size 4 and of the larger sizes would keep replacing each other in one solver. */
static puzsim_ncube_solver *small_solver, *large_solver;

static puzsim_ncube_solver *solver_for(size_t size)
{
    return size <= 4 ? small_solver : large_solver;
}

static int create_solvers(void **state)
{
    (void)state;
    return puzsim_ncube_solver_create(puzsim_solver_builtin(), &small_solver) != PUZSIM_OK ||
           puzsim_ncube_solver_create(puzsim_solver_builtin(), &large_solver) != PUZSIM_OK;
}

static int destroy_solvers(void **state)
{
    (void)state;
    puzsim_ncube_solver_destroy(small_solver);
    puzsim_ncube_solver_destroy(large_solver);

    return 0;
}

static puzsim_stages *solution_of(const puzsim_ncube *cube, bool quick)
{
    puzsim_stages *solution = NULL;
    puzsim_ncube_solver *solver = solver_for(puzsim_ncube_size(cube));
    puzsim_ncube_solver_set_quick(solver, quick);
    assert_ok(puzsim_ncube_solver_start(solver, cube, NULL));
    assert_int_equal(puzsim_ncube_solver_run(solver, UINT64_MAX), 100);
    assert_ok(puzsim_ncube_solver_solution(solver, &solution, NULL));
    check_solution(cube, solution);
    return solution;
}

static size_t turns_to_solve(const puzsim_ncube *cube, bool quick)
{
    puzsim_stages *solution = solution_of(cube, quick);
    const size_t turns = puzsim_alg_measure(puzsim_stages_alg(solution)).half_turns;
    puzsim_stages_destroy(solution);
    return turns;
}

static puzsim_ncube *random_cube(size_t size, uint64_t seed)
{
    puzsim_random random = puzsim_random_seeded(seed);
    puzsim_ncube *cube = NULL;
    assert_ok(puzsim_ncube_random(&random, size, &cube));
    return cube;
}

static void turn_by(puzsim_ncube *cube, const char *text)
{
    puzsim_alg *alg = parsed(puzsim_ncube_size(cube), text);
    assert_ok(puzsim_ncube_apply_alg(cube, alg));
    puzsim_alg_destroy(alg);
}

static puzsim_ncube *scrambled(size_t size, const char *text)
{
    puzsim_ncube *cube = NULL;
    assert_ok(puzsim_ncube_create(size, &cube));
    turn_by(cube, text);
    return cube;
}

/* A quarter turn of all the inner layers on one side changes the parity of every ring's wings. */
TEST(every_size_to_12_is_solved_with_both_parities)
{
    for (size_t size = 4; size <= 12; size++) {
        puzsim_ncube *cube = random_cube(size, size);
        turns_to_solve(cube, true);
        assert_ok(puzsim_ncube_turn(
            cube, (puzsim_ncube_move){PUZSIM_FACE_R, 1, 1, (uint16_t)(size / 2 - 1)}));
        turn_by(cube, "x y");
        turns_to_solve(cube, true);
        puzsim_ncube_destroy(cube);
    }
}

/* From size 18, a bar has more columns than one search takes. */
TEST(larger_sizes_take_under_seven_turns_for_each_sticker_of_a_face)
{
    static const size_t sizes[] = {13, 18};
    for (size_t i = 0; i < LENGTH_OF(sizes); i++) {
        puzsim_ncube *cube = random_cube(sizes[i], 1);
        assert_in_range(turns_to_solve(cube, true), 1, 7 * sizes[i] * sizes[i]);
        puzsim_ncube_destroy(cube);
    }
}

TEST(the_default_is_shorter_than_quick_and_near_its_documented_mean)
{
    puzsim_ncube *cube = random_cube(5, 1);
    const size_t turns = turns_to_solve(cube, false);
    assert_in_range(turns, 70, 82);
    assert_true(turns < turns_to_solve(cube, true));
    puzsim_ncube_destroy(cube);
}

TEST(the_states_called_parity_are_solved)
{
    static const char *const algs[] = {
        "2R2 B2 U2 2L U2 2R' U2 2R U2 F2 2R F2 2L' B2 2R2", /* one edge looks flipped */
        "2R2 U2 2R2 Uw2 2R2 Uw2",                           /* two edges look swapped */
    };
    for (size_t size = 4; size <= 6; size++)
        for (size_t i = 0; i < LENGTH_OF(algs); i++) {
            puzsim_ncube *cube = scrambled(size, algs[i]);
            turns_to_solve(cube, true);
            puzsim_ncube_destroy(cube);
        }
    puzsim_ncube *cube = scrambled(6, "2-3Rw2 U2 2-3Rw2 3Uw2 2-3Rw2 3Uw2 R U F D L B R U");
    turns_to_solve(cube, true);
    puzsim_ncube_destroy(cube);
}

TEST(a_solved_cube_gets_no_moves_however_it_is_held)
{
    static const size_t sizes[] = {2, 3, 4, 5, 8, 100};
    for (size_t i = 0; i < LENGTH_OF(sizes); i++) {
        puzsim_ncube *cube = scrambled(sizes[i], "x y2");
        puzsim_stages *solution = solution_of(cube, false);
        assert_int_equal(puzsim_stages_count(solution), 0);
        assert_null(puzsim_stages_at(solution, 0));
        puzsim_stages_destroy(solution);
        puzsim_ncube_destroy(cube);
    }
}

TEST(a_cube_within_three_turns_gets_at_most_that_many)
{
    puzsim_random random = puzsim_random_seeded(3);
    for (size_t trial = 0; trial < 360; trial++) {
        const size_t size = 2 + trial % 6, turns = 1 + trial / 6 % 3;
        puzsim_ncube *cube = scrambled(size, trial % 5 ? "" : "z y");
        for (size_t i = 0; i < turns; i++) {
            puzsim_ncube_move move = random_move(&random, size);
            move.first = 0;
            assert_ok(puzsim_ncube_turn(cube, move));
        }
        check(turns_to_solve(cube, true) <= turns, "trial %zu", trial);
        puzsim_ncube_destroy(cube);
    }
}

TEST(a_cube_with_only_face_turns_is_only_a_3x3x3)
{
    for (size_t size = 4; size <= 8; size++) {
        puzsim_ncube *cube = scrambled(size, "y R U2 F' D L2 B R' D2 F U' L B2 D' R2 x");
        puzsim_stages *solution = solution_of(cube, true);
        assert_int_equal(puzsim_stages_count(solution), 1);
        assert_string_equal(puzsim_stages_at(solution, 0)->name, "3x3x3");
        puzsim_stages_destroy(solution);
        puzsim_ncube_destroy(cube);
    }
}

static void check_stage(const puzsim_stages *solution, size_t index, const char *name,
                        size_t sticker_count, uint32_t first_sticker)
{
    const puzsim_stage *stage = puzsim_stages_at(solution, index);
    assert_string_equal(stage->name, name);
    assert_string_equal(stage->case_name, "");
    assert_int_equal(stage->why[strlen(stage->why) - 1], '.');
    assert_int_equal(stage->sticker_count, sticker_count);
    assert_int_equal(stage->stickers[0], first_sticker);
}

TEST(stages_name_their_stickers)
{
    puzsim_ncube *cube = random_cube(5, 2), *close = scrambled(5, "Rw U");
    puzsim_stages *solution = solution_of(cube, true), *brief = solution_of(close, true);
    assert_int_equal(puzsim_stages_count(solution), 3);
    check_stage(solution, 0, "centres", 54, 6);
    check_stage(solution, 1, "edges", 72, 1);
    check_stage(solution, 2, "3x3x3", 96, 0);
    check_stage(brief, 0, "last turns", 150, 0);
    puzsim_stages_destroy(solution);
    puzsim_stages_destroy(brief);
    puzsim_ncube_destroy(cube);
    puzsim_ncube_destroy(close);
}

TEST(one_call_solves_the_small_sizes_too)
{
    for (size_t size = 2; size <= 3; size++) {
        puzsim_ncube *cube = random_cube(size, 4);
        puzsim_stages *solution = NULL;
        assert_ok(puzsim_ncube_solve(cube, &solution, NULL));
        check_solution(cube, solution);
        assert_string_equal(puzsim_stages_at(solution, 0)->name, size == 2 ? "2x2x2" : "3x3x3");
        assert_in_range(puzsim_alg_length(puzsim_stages_alg(solution)), 1, size == 2 ? 11 : 20);
        puzsim_stages_destroy(solution);
        puzsim_ncube_destroy(cube);
    }
}

TEST(slices_and_abandoned_cubes_change_no_answer)
{
    for (size_t size = 4; size <= 7; size += 3) {
        puzsim_ncube_solver *solver = solver_for(size);
        puzsim_ncube *cube = random_cube(size, 5), *other = random_cube(size == 4 ? 4 : 6, 6);
        puzsim_stages *expected = solution_of(cube, true), *sliced = NULL;
        assert_ok(puzsim_ncube_solver_start(solver, other, NULL));
        assert_in_range(puzsim_ncube_solver_run(solver, 10000), 0, 99);
        assert_int_equal(puzsim_ncube_solver_solution(solver, &sliced, NULL),
                         PUZSIM_ERROR_NO_ANSWER);

        assert_ok(puzsim_ncube_solver_start(solver, cube, NULL));
        assert_int_equal(puzsim_ncube_solver_run(solver, 0), 0);
        for (unsigned percent = 0, before = 0; percent < 100; before = percent) {
            percent = puzsim_ncube_solver_run(solver, 1);
            assert_in_range(percent, before, 100);
        }
        assert_ok(puzsim_ncube_solver_solution(solver, &sliced, NULL));
        const size_t length = puzsim_alg_length(puzsim_stages_alg(expected));
        assert_int_equal(puzsim_alg_length(puzsim_stages_alg(sliced)), length);
        assert_memory_equal(puzsim_alg_moves(puzsim_stages_alg(sliced)),
                            puzsim_alg_moves(puzsim_stages_alg(expected)),
                            length * sizeof(puzsim_ncube_move));
        puzsim_stages_destroy(expected);
        puzsim_stages_destroy(sliced);
        puzsim_ncube_destroy(cube);
        puzsim_ncube_destroy(other);
    }
}

TEST(a_size_past_the_limit_and_an_impossible_cube_are_refused)
{
    puzsim_ncube_solver *solver = small_solver;
    puzsim_ncube *huge = scrambled(101, "R"), *twisted = scrambled(4, "");
    uint8_t stickers[96];
    memcpy(stickers, puzsim_ncube_stickers(twisted), sizeof stickers);
    stickers[15] = PUZSIM_FACE_F;
    stickers[16] = PUZSIM_FACE_U;
    stickers[35] = PUZSIM_FACE_R;
    assert_ok(puzsim_ncube_set_stickers(twisted, stickers, sizeof stickers));

    puzsim_stages *solution = NULL;
    puzsim_error error;
    assert_int_equal(puzsim_ncube_solve(huge, &solution, &error), PUZSIM_ERROR_LIMIT);
    assert_error(&error, "cubes are solved up to size 100, and this has size 101");
    assert_int_equal(puzsim_ncube_solve(twisted, &solution, NULL), PUZSIM_ERROR_CUBE_TWIST);
    assert_int_equal(puzsim_ncube_solver_start(solver, twisted, NULL), PUZSIM_ERROR_CUBE_TWIST);
    assert_int_equal(puzsim_ncube_solver_run(solver, 1), 100);
    assert_int_equal(puzsim_ncube_solver_solution(solver, &solution, NULL), PUZSIM_ERROR_NO_ANSWER);
    assert_null(solution);
    puzsim_ncube_destroy(huge);
    puzsim_ncube_destroy(twisted);
}

TEST(one_solver_goes_between_size_4_and_the_larger_ones)
{
    puzsim_ncube_solver *solver = large_solver;
    for (size_t size = 4; size <= 5; size++) {
        puzsim_ncube *cube = random_cube(size, 9);
        assert_ok(puzsim_ncube_solver_start(solver, cube, NULL));
        assert_in_range(puzsim_ncube_solver_run(solver, 10000), 0, 99);
        if (size == 5)
            turns_to_solve(cube, true);
        puzsim_ncube_destroy(cube);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_size_to_12_is_solved_with_both_parities),
        cmocka_unit_test(larger_sizes_take_under_seven_turns_for_each_sticker_of_a_face),
        cmocka_unit_test(the_default_is_shorter_than_quick_and_near_its_documented_mean),
        cmocka_unit_test(stages_name_their_stickers),
        cmocka_unit_test(a_cube_with_only_face_turns_is_only_a_3x3x3),
        cmocka_unit_test(the_states_called_parity_are_solved),
        cmocka_unit_test(slices_and_abandoned_cubes_change_no_answer),
        cmocka_unit_test(one_solver_goes_between_size_4_and_the_larger_ones),
        cmocka_unit_test(a_solved_cube_gets_no_moves_however_it_is_held),
        cmocka_unit_test(a_cube_within_three_turns_gets_at_most_that_many),
        cmocka_unit_test(one_call_solves_the_small_sizes_too),
        cmocka_unit_test(a_size_past_the_limit_and_an_impossible_cube_are_refused),
    };
    return cmocka_run_group_tests(tests, create_solvers, destroy_solvers);
}
