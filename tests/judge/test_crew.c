/* Callers and helpers who share some cores. */
#include "check.h"

#include "judge/os/crew.h"
#include "judge/os/system.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>

enum { CALLERS = 5, PARTS = 7, ROUNDS = 200, PATIENCE_SECONDS = 60 };

typedef struct scene {
    puzsim_crew *crew;
    size_t cores, guarded;
    atomic_size_t at_work, faults, arrived;
    atomic_bool has_had_lock;
} scene;

typedef struct tally {
    scene *all;
    size_t calls[PARTS];
} tally;

static void be_at_work(scene *all)
{
    all->faults += ++all->at_work > all->cores;
    sched_yield();
    all->at_work--;
}

static void count_part(void *job, size_t part)
{
    be_at_work(((tally *)job)->all);
    ((tally *)job)->calls[part]++;
}

static void *call_in_every_way(void *context)
{
    scene *all = context;
    for (size_t round = 0; round < ROUNDS; round++) {
        tally job = {all, {0}};
        const size_t parts = round % (PARTS + 1);
        puzsim_crew_enter(all->crew);
        be_at_work(all);
        if (round % 2)
            puzsim_crew_lock(all->crew);
        puzsim_crew_run(all->crew, count_part, &job, parts);
        if (round % 2) {
            all->guarded++;
            puzsim_crew_unlock(all->crew);
        }
        puzsim_crew_leave(all->crew);
        for (size_t part = 0; part < PARTS; part++)
            all->faults += job.calls[part] != (size_t)(part < parts);
    }
    return NULL;
}

TEST(each_part_runs_once_and_no_more_threads_work_than_there_are_cores)
{
    for (size_t cores = 1; cores <= 8; cores *= 2) {
        scene all = {.crew = puzsim_crew_create(cores), .cores = cores};
        pthread_t callers[CALLERS];
        for (size_t i = 0; i < CALLERS; i++)
            assert_int_equal(pthread_create(&callers[i], NULL, call_in_every_way, &all), 0);
        for (size_t i = 0; i < CALLERS; i++)
            pthread_join(callers[i], NULL);
        puzsim_crew_destroy(all.crew);
        assert_int_equal(all.faults, 0);
        assert_int_equal(all.guarded, CALLERS * ROUNDS / 2);
    }
}

/* Ends well only if all parts are at work at once. */
static void meet(void *job, size_t part)
{
    scene *all = job;
    const double start = puzsim_now();
    (void)part;
    for (all->arrived++; all->arrived < all->cores && puzsim_now() < start + PATIENCE_SECONDS;)
        sched_yield();
    all->faults += all->arrived < all->cores;
}

static void *take_the_lock(void *context)
{
    scene *all = context;
    puzsim_crew_enter(all->crew);
    all->at_work++;
    puzsim_crew_lock(all->crew);
    all->has_had_lock = true;
    puzsim_crew_unlock(all->crew);
    puzsim_crew_leave(all->crew);
    return NULL;
}

TEST(one_who_waits_for_the_lock_lends_its_core_and_is_next_after_a_long_hold)
{
    scene all = {.crew = puzsim_crew_create(3), .cores = 3};
    pthread_t other;
    puzsim_crew_enter(all.crew);
    puzsim_crew_lock(all.crew);
    const double start = puzsim_now();
    assert_int_equal(pthread_create(&other, NULL, take_the_lock, &all), 0);
    while (all.at_work == 0 || puzsim_now() < start + 0.01)
        sched_yield();
    puzsim_crew_run(all.crew, meet, &all, 3);
    puzsim_crew_unlock(all.crew);
    puzsim_crew_lock(all.crew);
    const bool was_next = all.has_had_lock;
    puzsim_crew_unlock(all.crew);
    puzsim_crew_leave(all.crew);
    pthread_join(other, NULL);
    puzsim_crew_destroy(all.crew);
    assert_int_equal(all.faults, 0);
    assert_true(was_next);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_part_runs_once_and_no_more_threads_work_than_there_are_cores),
        cmocka_unit_test(one_who_waits_for_the_lock_lends_its_core_and_is_next_after_a_long_hold),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
