/* Allocations of the solver for any size fail in turn. */
#include "allocations.h"
#include "cube/reference.h"

static puzsim_status solve(puzsim_ncube_solver *solver, const puzsim_ncube *cube, size_t *length)
{
    puzsim_stages *solution = NULL;
    puzsim_status status = puzsim_ncube_solver_start(solver, cube, NULL);
    if (status == PUZSIM_OK) {
        puzsim_ncube_solver_run(solver, UINT64_MAX);
        status = puzsim_ncube_solver_solution(solver, &solution, NULL);
    }
    assert_true((status == PUZSIM_OK) == (solution != NULL));
    if (solution)
        *length = puzsim_alg_length(puzsim_stages_alg(solution));
    puzsim_stages_destroy(solution);
    return status;
}

static puzsim_ncube *given_cube;

static puzsim_status solve_with_a_new_solver(void)
{
    puzsim_ncube_solver *solver = NULL;
    size_t length = 0;
    puzsim_status status = puzsim_ncube_solver_create(puzsim_solver_builtin(), &solver);
    if (status == PUZSIM_OK)
        status = solve(solver, given_cube, &length);
    puzsim_ncube_solver_destroy(solver);
    return status;
}

TEST(a_near_cube_survives_each_failure)
{
    for (size_t size = 3; size <= 5; size += 2) {
        puzsim_alg *alg = parsed(size, "R U");
        assert_ok(puzsim_ncube_create(size, &given_cube));
        assert_ok(puzsim_ncube_apply_alg(given_cube, alg));
        fail_each_allocation(solve_with_a_new_solver);
        puzsim_ncube_destroy(given_cube);
        puzsim_alg_destroy(alg);
    }
}

TEST(the_one_call_reports_that_it_has_no_room_for_tables)
{
    puzsim_stages *solution = NULL;
    puzsim_error error;
    assert_ok(puzsim_ncube_create(5, &given_cube));
    failing_call = calls + 1;
    assert_int_equal(puzsim_ncube_solve(given_cube, &solution, &error), PUZSIM_ERROR_MEMORY);
    assert_error(&error, "out of memory");
    puzsim_ncube_destroy(given_cube);
}

/*
 * Building the tables anew for each failure would take minutes. So one solver keeps what it has,
 * and each try is allowed one allocation more than the last.
 */
TEST(a_solver_that_lacked_memory_goes_on_to_the_same_answer)
{
    puzsim_random random = puzsim_random_seeded(1);
    puzsim_ncube_solver *solver = NULL;
    size_t length = 0, expected = 0, tries = 0;
    live = 0;
    assert_ok(puzsim_ncube_random(&random, 7, &given_cube));
    assert_ok(puzsim_ncube_solver_create(puzsim_solver_builtin(), &solver));
    puzsim_ncube_solver_set_quick(solver, true);
    for (puzsim_status status = PUZSIM_ERROR_MEMORY; status != PUZSIM_OK;) {
        failing_call = calls + ++tries;
        status = solve(solver, given_cube, &length);
        assert_int_equal(status, calls >= failing_call ? PUZSIM_ERROR_MEMORY : PUZSIM_OK);
    }
    failing_call = 0;
    assert_ok(solve(solver, given_cube, &expected));
    assert_true(length == expected && tries > 20);
    puzsim_ncube_solver_destroy(solver);
    puzsim_ncube_destroy(given_cube);
    assert_int_equal(live, 0);
}

TEST(a_4x4x4_reports_that_it_has_no_room_for_tables)
{
    puzsim_random random = puzsim_random_seeded(1);
    puzsim_ncube_solver *solver = NULL;
    puzsim_stages *solution = NULL;
    puzsim_alg *scramble = NULL;
    assert_ok(puzsim_ncube_random(&random, 4, &given_cube));
    assert_ok(puzsim_ncube_solver_create(puzsim_solver_builtin(), &solver));
    assert_ok(puzsim_ncube_solver_start(solver, given_cube, NULL));
    failing_call = calls + 1;
    assert_int_equal(puzsim_ncube_solver_run(solver, UINT64_MAX), 100);
    assert_int_equal(puzsim_ncube_solver_solution(solver, &solution, NULL), PUZSIM_ERROR_MEMORY);
    for (size_t call = 1; call <= 2; call++) {
        failing_call = calls + call;
        assert_int_equal(puzsim_scramble_cube(&random, solver, 4, &scramble), PUZSIM_ERROR_MEMORY);
    }
    assert_true(!solution && !scramble);
    puzsim_ncube_solver_destroy(solver);
    puzsim_ncube_destroy(given_cube);
}

static puzsim_status scramble_a_pocket(void)
{
    puzsim_random random = puzsim_random_seeded(1);
    puzsim_ncube_solver *solver = NULL;
    puzsim_alg *alg = NULL;
    puzsim_status status = puzsim_ncube_solver_create(puzsim_solver_builtin(), &solver);
    if (status == PUZSIM_OK)
        status = puzsim_scramble_cube(&random, solver, 2, &alg);
    puzsim_alg_destroy(alg);
    puzsim_ncube_solver_destroy(solver);
    return status;
}

TEST(a_scramble_survives_each_failure)
{
    fail_each_allocation(scramble_a_pocket);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_near_cube_survives_each_failure),
        cmocka_unit_test(the_one_call_reports_that_it_has_no_room_for_tables),
        cmocka_unit_test(a_solver_that_lacked_memory_goes_on_to_the_same_answer),
        cmocka_unit_test(a_4x4x4_reports_that_it_has_no_room_for_tables),
        cmocka_unit_test(a_scramble_survives_each_failure),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
