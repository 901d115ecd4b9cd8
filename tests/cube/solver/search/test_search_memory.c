/* Each allocation of a search fails in turn. The sanitizers' runs show any leak. */
#include "searching.h"

void *real_malloc(size_t size) __asm__("__real_malloc");
void *real_calloc(size_t count, size_t size) __asm__("__real_calloc");
void *wrapped_malloc(size_t size) __asm__("__wrap_malloc");
void *wrapped_calloc(size_t count, size_t size) __asm__("__wrap_calloc");

static volatile size_t calls, failing_call;

void *wrapped_malloc(size_t size)
{
    return ++calls == failing_call ? NULL : real_malloc(size);
}

void *wrapped_calloc(size_t count, size_t size)
{
    return ++calls == failing_call ? NULL : real_calloc(count, size);
}

/* After each failure, the same search must do the job at the second try. */
static void fail_each_allocation(puzsim_status (*job)(puzsim_alg **alg))
{
    bool has_failed = true;
    for (size_t call = 1; has_failed; call++) {
        puzsim_alg *alg = NULL;
        renew_search("URFDLB", PUZSIM_METRIC_HTM);
        calls = 0;
        failing_call = call;
        const puzsim_status status = job(&alg);
        has_failed = calls >= call;
        failing_call = 0;
        assert_int_equal(status, has_failed ? PUZSIM_ERROR_MEMORY : PUZSIM_OK);
        if (has_failed) {
            assert_null(alg);
            assert_ok(job(&alg));
        }
        assert_true(call > 1 || has_failed);
        puzsim_alg_destroy(alg);
    }
}

static puzsim_status solve_two_edges(puzsim_alg **alg)
{
    const char *pattern = "????U????????R??R?????F??F??D??DD???????L????????B????";
    puzsim_cube cube = puzsim_cube_solved();
    assert_ok(puzsim_cube_turn(&cube, PUZSIM_MOVE_R));
    assert_ok(puzsim_search_set_target(search, (const uint8_t *)pattern, 3, NULL));
    return puzsim_search_solve(search, cube.stickers, 3, PUZSIM_EFFORT_QUICK, alg, NULL);
}

static puzsim_status scramble_pocket(puzsim_alg **alg)
{
    puzsim_random random = puzsim_random_seeded(1);
    puzsim_solution turns;
    const puzsim_status status =
        puzsim_scramble_subset(&random, search, PUZSIM_SUBSET_2X2X2, &turns);
    return status == PUZSIM_OK ? puzsim_alg_from_solution(&turns, alg) : status;
}

TEST(a_search_or_a_scramble_that_lacked_memory_can_be_tried_again)
{
    fail_each_allocation(solve_two_edges);
    fail_each_allocation(scramble_pocket);
}

TEST(tables_are_built_with_no_allocation)
{
    renew_search("URFDLB", PUZSIM_METRIC_QTM);
    assert_ok(puzsim_search_set_goal(search, PUZSIM_GOAL_CROSS));
    assert_ok(puzsim_search_start(search, cube_after("R2").stickers, 3, NULL));
    calls = 0;
    assert_int_equal(puzsim_search_run(search, UINT64_MAX), PUZSIM_SEARCH_FOUND);
    assert_true(calls == 0 && result_at(0).metric_length == 2);
}

TEST(a_search_goes_on_without_a_table_that_there_is_no_memory_for)
{
    puzsim_table_store *store = NULL;
    puzsim_error warning;
    failing_call = calls + 1;
    assert_int_equal(puzsim_table_store_create(solver, 32 << 20, NULL, &store),
                     PUZSIM_ERROR_MEMORY);
    puzsim_table_store_destroy(store);
    assert_ok(puzsim_table_store_create(solver, 32 << 20, NULL, &store));
    puzsim_table_store_set_eager(store, true);
    renew_search("URFDLB", PUZSIM_METRIC_HTM);
    puzsim_search_set_store(search, store);
    assert_ok(puzsim_search_start(search, cube_after("R U").stickers, 3, NULL));
    failing_call = calls + 2;
    assert_int_equal(puzsim_search_advance(search, PUZSIM_EFFORT_QUICK, UINT64_MAX),
                     PUZSIM_SEARCH_FOUND);
    assert_ok(puzsim_search_conclude(search, &warning, NULL));
    assert_error(&warning, "there was no memory for a table of 28 MB");
    puzsim_table_store_destroy(store);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_search_or_a_scramble_that_lacked_memory_can_be_tried_again),
        cmocka_unit_test(tables_are_built_with_no_allocation),
        cmocka_unit_test(a_search_goes_on_without_a_table_that_there_is_no_memory_for),
    };
    return cmocka_run_group_tests(tests, build_solver, free_solver);
}
