/* When a store builds, opens, saves and lends a table. */
#include "cube/solver/search/store.h"

#include "searching.h"

/* A cache in memory, for the small table. It may claim to have one more, and gives the same bytes.
 */
static struct {
    puzsim_bytes small;
    const char *claimed;
    bool locked, unreadable;
    size_t loads, mapped, saves, room, refused;
    char warning[300];
    void (*on_unlock)(void); /* stands in for another thread */
} cache;

static bool has_table(void *context, const char *name)
{
    assert_ptr_equal(context, &cache);
    return strcmp(name, "cube-small.table") == 0 ? cache.small.length > 0
                                                 : strcmp(name, cache.claimed) == 0;
}

static const void *map_table(void *context, const char *name, size_t *size)
{
    assert_true(cache.locked && has_table(context, name));
    cache.loads++;
    cache.mapped += !cache.unreadable;
    *size = cache.small.length;
    return cache.unreadable ? NULL : cache.small.data;
}

static void unmap_table(void *context __attribute__((unused)), const void *bytes, size_t size)
{
    assert_true(bytes == cache.small.data && size == cache.small.length && cache.mapped-- > 0);
}

static void warn(void *context __attribute__((unused)), const char *name, const puzsim_error *cause)
{
    snprintf(cache.warning, sizeof cache.warning, "%s: %s", name, cause->message);
}

static bool has_room(void *context __attribute__((unused)), size_t bytes)
{
    cache.refused += bytes > cache.room;
    return bytes <= cache.room;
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

static void renew_store(size_t megabytes, const char *claimed)
{
    const puzsim_table_hooks hooks = {has_table,  map_table,    unmap_table, save_table, warn,
                                      lock_store, unlock_store, has_room,    &cache};
    puzsim_table_store_destroy(store);
    assert_int_equal(cache.mapped, 0);
    cache.claimed = claimed;
    cache.room = SIZE_MAX;
    cache.loads = cache.saves = cache.refused = 0;
    cache.warning[0] = '\0';
    assert_ok(puzsim_table_store_create(solver, megabytes << 20, &hooks, &store));
    renew_search("URFDLB", PUZSIM_METRIC_HTM);
    puzsim_search_set_store(search, store);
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
    size_t calls = 0;
    renew_store(32, "");
    puzsim_search_set_threads(search, &(puzsim_threads){3, run_backwards, &calls});
    start_on(cube_after("R U F D L B R U F"));
    finish(PUZSIM_EFFORT_PROVE, UINT64_MAX);
    start_on(random_cube(4));
    prove_until(search, "building a table of 28 MB: ", 1100000);
    assert_true(puzsim_search_report(search).work >= 900000 && cache.saves == 0);
    calls = 0;
    prove_until(search, "the best has ", 1100000);
    assert_true(cache.saves == 1 && cache.loads == 0 && calls > 100);
}

/* This and the next tests have the table that the last one saved. */
TEST(a_saved_table_comes_in_soon_and_changes_only_the_work)
{
    puzsim_search_result results[2];
    uint64_t work[2];
    for (size_t run = 0; run < 2; run++) {
        renew_store(run == 0 ? 32 : 27, "");
        start_on(cube_after("R U2 F' L D B2 R' F U' L2 B D2 R F"));
        if (run == 0)
            prove_until(search, "checking a table of 28 MB: ", 120000);
        work[run] = finish(PUZSIM_EFFORT_PROVE, UINT64_MAX).work;
        results[run] = result_at(0);
        assert_true(results[run].length == 14 && cache.loads == (run == 0) && cache.saves == 0);
    }
    assert_true(work[0] < work[1]);
    assert_memory_equal(results[0].moves, results[1].moves, 14);
}

TEST(only_a_hard_cube_or_an_eager_store_gives_other_searches_a_table)
{
    renew_store(350, "");
    start_on(random_cube(5));
    finish(PUZSIM_EFFORT_POLISH, UINT64_MAX);
    while (puzsim_search_report(search).work < 3990000)
        puzsim_search_advance(search, PUZSIM_EFFORT_IMPROVE, 5000);
    assert_int_equal(cache.loads, 0);
    while (puzsim_search_report(search).work < 4010000)
        puzsim_search_advance(search, PUZSIM_EFFORT_IMPROVE, 5000);
    assert_int_equal(cache.loads, 1);

    renew_store(350, "");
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

TEST(a_file_that_is_damaged_or_cannot_be_read_is_built_anew)
{
    for (size_t round = 0; round < 2; round++) {
        renew_store(32, "");
        puzsim_table_store_set_eager(store, true);
        cache.unreadable = round == 1;
        cache.small.data[12345678] ^= 1;
        start_on(random_cube(5));
        while (!is_described_as(search, "building a table of 28 MB: "))
            assert_int_equal(puzsim_search_advance(search, PUZSIM_EFFORT_FIRST, 10000),
                             PUZSIM_SEARCH_PAUSED);
        cache.small.data[12345678] ^= 1;
        assert_string_equal(cache.warning,
                            round == 0 ? "cube-small.table: the table is damaged" : "");
        assert_true(cache.loads == 1 && cache.mapped == 0);
    }
    cache.unreadable = false;
}

static puzsim_search *rival;

static void prove_while_the_table_is_lent(void)
{
    for (size_t slice = 0; slice < 30; slice++)
        puzsim_search_advance(rival, PUZSIM_EFFORT_PROVE, 10000);
    assert_true(cache.loads == 1 && cache.mapped == 1);
}

TEST(the_small_table_makes_room_for_the_large_one_only_once_it_is_given_back)
{
    renew_store(330, "cube-large.table");
    assert_ok(puzsim_search_create(solver, &rival));
    puzsim_search_set_store(rival, store);
    assert_ok(puzsim_search_start(rival, random_cube(6).stickers, 3, NULL));
    start_on(random_cube(7));
    prove_until(search, "checking a table of 28 MB: 100%", 120000);
    cache.on_unlock = prove_while_the_table_is_lent;
    puzsim_search_advance(search, PUZSIM_EFFORT_PROVE, 1);
    puzsim_search_advance(rival, PUZSIM_EFFORT_PROVE, 1);
    assert_true(cache.loads == 2 && cache.mapped == 0);
    assert_string_equal(cache.warning, "cube-large.table: the table is of another size or version");
    prove_until(rival, "checking a table of 28 MB: ", 200000);
    puzsim_search_destroy(rival);
}

TEST(a_table_that_there_is_no_room_for_gives_way_to_a_smaller_one)
{
    renew_store(400, "");
    cache.room = 100 << 20;
    start_on(random_cube(7));
    prove_until(search, "checking a table of 28 MB: 100%", 120000);
    puzsim_store_give_back(store, NULL, 1000000000); /* as if other proofs had worked so long */
    for (size_t slice = 0; slice < 5; slice++)
        puzsim_search_advance(search, PUZSIM_EFFORT_PROVE, 10000);
    assert_true(cache.refused == 1 && cache.loads == 1 && cache.mapped == 1);
    assert_true(is_described_as(search, "the best has "));
}

TEST(proofs_go_from_the_large_table_straight_to_the_largest_that_fits)
{
    renew_store(2000, "");
    start_on(random_cube(7));
    prove_until(search, "checking a table of 28 MB: 100%", 120000);
    puzsim_store_give_back(store, NULL, puzsim_table_shapes[2].millions_to_build * 1000000ULL);
    prove_until(search, "building a table of 322 MB: 0%", 120000);
    puzsim_store_give_back(store, NULL, 1000000000);
    prove_until(search, "building a table of 1872 MB: 0%", 120000);

    /* The small one has kept its place, for searches that are not proofs. */
    puzsim_table_store_set_eager(store, true);
    start_on(random_cube(8));
    assert_int_equal(finish(PUZSIM_EFFORT_FIRST, UINT64_MAX).found, 1);
    assert_true(cache.loads == 1 && cache.mapped == 1);
    puzsim_table_store_destroy(store);
    free(cache.small.data);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_proof_builds_and_saves_a_table_once_it_has_worked_about_as_long),
        cmocka_unit_test(a_saved_table_comes_in_soon_and_changes_only_the_work),
        cmocka_unit_test(only_a_hard_cube_or_an_eager_store_gives_other_searches_a_table),
        cmocka_unit_test(a_file_that_is_damaged_or_cannot_be_read_is_built_anew),
        cmocka_unit_test(the_small_table_makes_room_for_the_large_one_only_once_it_is_given_back),
        cmocka_unit_test(a_table_that_there_is_no_room_for_gives_way_to_a_smaller_one),
        cmocka_unit_test(proofs_go_from_the_large_table_straight_to_the_largest_that_fits),
    };
    return cmocka_run_group_tests(tests, build_solver, free_solver);
}
