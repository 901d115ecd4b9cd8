/* The sizes past the first. PUZSIM_TABLE_MB names another size to check, which may take minutes. */
#include "distances.h"

TEST(a_larger_table_gives_the_known_lengths)
{
    const char *megabytes = getenv("PUZSIM_TABLE_MB");
    puzsim_search_table *table = NULL;
    assert_ok(puzsim_search_table_create(
        solver, (megabytes ? strtoul(megabytes, NULL, 10) : 322) << 20, &table));
    assert_int_equal(puzsim_search_table_build(table, UINT64_MAX), 100);
    check_distances(table, 20000);
    renew_search("URFDLB", PUZSIM_METRIC_HTM);
    puzsim_search_set_table(search, table);
    check_known_lengths(15);
    puzsim_search_table_destroy(table);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_larger_table_gives_the_known_lengths),
    };
    return cmocka_run_group_tests(tests, build_solver, free_solver);
}
