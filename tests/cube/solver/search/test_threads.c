/* Threads and tables change how soon a proof ends, and nothing of its answer. */
#include "distances.h"

#include <pthread.h>

typedef struct thread_part {
    void (*work)(void *, size_t);
    void *job;
    size_t part;
    pthread_t thread;
} thread_part;

static void *run_part(void *context)
{
    const thread_part *part = context;
    part->work(part->job, part->part);
    return NULL;
}

static void run_on_threads(void *calls, void (*work)(void *, size_t), void *job, size_t count)
{
    thread_part parts[3];
    assert_in_range(count, 2, 3);
    ++*(size_t *)calls;
    for (size_t i = 0; i < count; i++) {
        parts[i] = (thread_part){.work = work, .job = job, .part = i};
        assert_int_equal(pthread_create(&parts[i].thread, NULL, run_part, &parts[i]), 0);
    }
    for (size_t i = 0; i < count; i++)
        pthread_join(parts[i].thread, NULL);
}

static size_t calls;
static const puzsim_threads three = {3, run_on_threads, &calls},
                            too_many = {1000, run_backwards, &calls};
static puzsim_search_table *table;

TEST(threads_build_a_table_that_is_right)
{
    assert_ok(puzsim_search_table_create(solver, 28 << 20, &table));
    for (unsigned percent = 0, before = 0; percent < 100; before = percent) {
        percent = puzsim_search_table_build_on(table, percent % 8 == 7 ? &too_many : &three, 20000);
        assert_in_range(percent, before, 100);
    }
    assert_true(calls > 100);
    check_distances(table, 5000);
}

typedef struct proof {
    const char *moves, *scramble;
    puzsim_metric metric;
    size_t count;
} proof;

static void prove(const proof *asked, size_t way, puzsim_search_result *results)
{
    renew_search(asked->moves, asked->metric);
    assert_ok(puzsim_search_set_max_count(search, asked->count));
    puzsim_search_set_table(search, way > 0 ? table : NULL);
    puzsim_search_set_threads(search, way == 1 ? &three : way == 2 ? &too_many : NULL);
    start_on(cube_after(asked->scramble));
    calls = 0;
    assert_int_equal(finish(PUZSIM_EFFORT_PROVE, way == 3 ? 777 : UINT64_MAX).found, asked->count);
    assert_int_equal(calls > 0, way == 1 || way == 2);
    for (size_t i = 0; i < asked->count; i++) {
        results[i] = result_at(i);
        const puzsim_cube after = replayed(cube_after(asked->scramble), results[i]);
        assert_true(puzsim_cube_is_solved(&after));
    }
}

TEST(a_proof_gives_the_same_solutions_with_any_threads_table_and_slices)
{
    static const proof proofs[] = {
        {"URFDLB", "R U2 F' L D B2 R' F U' L2 B D2 R F", PUZSIM_METRIC_HTM, 1},
        {"URFDLB", "R U R' U' R' F R2 U' R' U' R U R' F'", PUZSIM_METRIC_HTM, 5},
        {"URFDL", "R U2 F' L D F2 R' F U' L2 D R F", PUZSIM_METRIC_HTM, 1},
        {"URFDLB", "R U2 F' L D B' R' F U' L B D R", PUZSIM_METRIC_QTM, 1},
        {"URFDLB", "U D2 R L' F2 B U R' L F D' R B U2 D", PUZSIM_METRIC_AXIAL, 1}};
    for (size_t i = 0; i < sizeof proofs / sizeof *proofs; i++) {
        puzsim_search_result first[5], other[5];
        prove(&proofs[i], 0, first);
        for (size_t way = 1; way < 4; way++) {
            prove(&proofs[i], way, other);
            for (size_t k = 0; k < proofs[i].count; k++)
                check(first[k].length == other[k].length &&
                          memcmp(first[k].moves, other[k].moves, first[k].length) == 0,
                      "%s, way %zu", proofs[i].scramble, way);
        }
    }
}

static size_t count_in_round(const char *scramble, size_t length, const puzsim_search_table *lent,
                             const puzsim_threads *threads, uint64_t *digest)
{
    const puzsim_cube cube = cube_after(scramble);
    puzsim_task task = {.pause_at = UINT64_MAX};
    puzsim_pieces pieces;
    puzsim_round round;
    puzsim_move_path path;
    size_t count = 0;
    assert_ok(puzsim_pieces_from_cube(&cube, &pieces, NULL));
    puzsim_prober_start(&round.prober, solver, PUZSIM_ALL_TURNS, &pieces);
    round.prober.table = lent;
    puzsim_round_start(&round, length);
    for (*digest = 0; puzsim_round_run(&round, &task, threads, &path) == PUZSIM_CANDIDATE; count++)
        for (size_t i = 0; i < path.count; i++)
            *digest = *digest * 31 + path.moves[i];
    return count;
}

TEST(a_round_lists_the_same_solutions_in_order_however_it_runs)
{
    static const char *const scrambles[] = {"R U R' U' F D2 L", "R L' U2 D F B2 U D' R2 L2 F",
                                            "R U F D L B R' U2 F' D L2 B R"};
    for (size_t i = 0; i < 3; i++) {
        uint64_t digests[3];
        const size_t count = count_in_round(scrambles[i], 13, NULL, NULL, &digests[0]);
        assert_true(count > 0);
        assert_int_equal(count_in_round(scrambles[i], 13, table, NULL, &digests[1]), count);
        assert_int_equal(count_in_round(scrambles[i], 13, table, &three, &digests[2]), count);
        assert_true(digests[0] == digests[1] && digests[0] == digests[2]);
    }
    puzsim_search_table_destroy(table);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(threads_build_a_table_that_is_right),
        cmocka_unit_test(a_proof_gives_the_same_solutions_with_any_threads_table_and_slices),
        cmocka_unit_test(a_round_lists_the_same_solutions_in_order_however_it_runs),
    };
    return cmocka_run_group_tests(tests, build_solver, free_solver);
}
