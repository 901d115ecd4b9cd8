/* The sizes past the first. PUZSIM_TABLE_MB names another size to check, which may take minutes. */
#include "distances.h"

#include <sys/resource.h>

static long peak_kilobytes(void)
{
    struct rusage usage;
    assert_int_equal(getrusage(RUSAGE_SELF, &usage), 0);
    return usage.ru_maxrss;
}

/* Bringing in memory takes time, so no slice may touch much, even where pages are huge. */
static void build_in_even_slices(puzsim_search_table *table)
{
    for (unsigned percent = 0; percent < 100;) {
        const long before = peak_kilobytes();
        percent = puzsim_search_table_build(table, 10000);
        assert_in_range(peak_kilobytes() - before, 0, 24 << 10);
    }
}

TEST(a_larger_table_gives_the_known_lengths)
{
    const char *megabytes = getenv("PUZSIM_TABLE_MB");
    puzsim_search_table *table = NULL;
    assert_ok(puzsim_search_table_create(
        solver, (megabytes ? strtoul(megabytes, NULL, 10) : 322) << 20, &table));
    build_in_even_slices(table);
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
