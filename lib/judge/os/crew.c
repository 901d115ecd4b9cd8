#include "judge/os/crew.h"

#include "judge/os/pipeline.h"
#include "judge/os/system.h"

#include <pthread.h>
#include <stdlib.h>

/* Stacks count against a limit on address space, and the usual 8 MB would crowd out a table. */
enum { HELPER_STACK = 1 << 20 };

/* Handing the lock on means waking a thread, which is only worth it after a hold of this long. */
static const double long_hold_seconds = 0.001;

/* One call of puzsim_crew_run(). */
typedef struct shared_job {
    void (*work)(void *job, size_t part);
    void *job;
    size_t parts, begun, done;
    struct shared_job *next;
} shared_job;

struct puzsim_crew {
    pthread_mutex_t mutex; /* guards all */
    pthread_cond_t work_for_helpers, core_for_callers, job_done, lock_passed;
    size_t idle_cores, callers_waiting;
    shared_job *jobs;          /* those with parts that are not begun, oldest first */
    bool locked, lock_is_owed; /* to one who has waited */
    double locked_at;
    size_t waiting_for_lock;
    bool ending;
    size_t helper_count, helpers_at_work, most_helpers;
    pthread_t helpers[PUZSIM_MOST_JOBS];
};

puzsim_crew *puzsim_crew_create(size_t cores)
{
    puzsim_crew *crew = calloc(1, sizeof *crew);
    if (!crew)
        return NULL;
    pthread_mutex_init(&crew->mutex, NULL);
    pthread_cond_init(&crew->work_for_helpers, NULL);
    pthread_cond_init(&crew->core_for_callers, NULL);
    pthread_cond_init(&crew->job_done, NULL);
    pthread_cond_init(&crew->lock_passed, NULL);
    crew->idle_cores = cores;
    crew->most_helpers = cores - 1;
    return crew;
}

void puzsim_crew_destroy(puzsim_crew *crew)
{
    if (!crew)
        return;
    pthread_mutex_lock(&crew->mutex);
    crew->ending = true;
    pthread_cond_broadcast(&crew->work_for_helpers);
    pthread_mutex_unlock(&crew->mutex);
    while (crew->helper_count > 0)
        pthread_join(crew->helpers[--crew->helper_count], NULL);
    pthread_cond_destroy(&crew->lock_passed);
    pthread_cond_destroy(&crew->job_done);
    pthread_cond_destroy(&crew->core_for_callers);
    pthread_cond_destroy(&crew->work_for_helpers);
    pthread_mutex_destroy(&crew->mutex);
    free(crew);
}

/* The mutex is held in all static functions, but for the time that a part or a wait takes. */
static void do_next_part(puzsim_crew *crew, shared_job *job)
{
    const size_t part = job->begun++;
    if (job->begun == job->parts) {
        shared_job **link = &crew->jobs;
        while (*link != job)
            link = &(*link)->next;
        *link = job->next;
    }
    pthread_mutex_unlock(&crew->mutex);
    job->work(job->job, part);
    pthread_mutex_lock(&crew->mutex);
    if (++job->done == job->parts)
        pthread_cond_broadcast(&crew->job_done);
}

static size_t cores_for_helpers(const puzsim_crew *crew)
{
    return crew->jobs && crew->idle_cores > crew->callers_waiting
               ? crew->idle_cores - crew->callers_waiting
               : 0;
}

static void *help(void *context)
{
    puzsim_crew *crew = context;
    pthread_mutex_lock(&crew->mutex);
    while (!crew->ending) {
        if (cores_for_helpers(crew) == 0) {
            pthread_cond_wait(&crew->work_for_helpers, &crew->mutex);
            continue;
        }
        crew->idle_cores--;
        crew->helpers_at_work++;
        do_next_part(crew, crew->jobs);
        crew->helpers_at_work--;
        crew->idle_cores++;
        pthread_cond_signal(&crew->core_for_callers);
    }
    pthread_mutex_unlock(&crew->mutex);
    return NULL;
}

/* If this fails, the callers do more of their parts themselves. */
static void start_helper(puzsim_crew *crew)
{
    pthread_attr_t settings;
    pthread_attr_init(&settings);
    pthread_attr_setstacksize(&settings, HELPER_STACK);
    if (pthread_create(&crew->helpers[crew->helper_count], &settings, help, crew) == 0)
        crew->helper_count++;
    else
        crew->most_helpers = crew->helper_count;
    pthread_attr_destroy(&settings);
}

static void call_helpers(puzsim_crew *crew)
{
    const size_t wanted = cores_for_helpers(crew);
    while (crew->helper_count < crew->helpers_at_work + wanted &&
           crew->helper_count < crew->most_helpers)
        start_helper(crew);
    if (wanted > 0)
        pthread_cond_broadcast(&crew->work_for_helpers);
}

static void take_core(puzsim_crew *crew)
{
    crew->callers_waiting++;
    while (crew->idle_cores == 0)
        pthread_cond_wait(&crew->core_for_callers, &crew->mutex);
    crew->callers_waiting--;
    crew->idle_cores--;
}

static void give_core(puzsim_crew *crew)
{
    crew->idle_cores++;
    pthread_cond_signal(&crew->core_for_callers);
    call_helpers(crew);
}

void puzsim_crew_enter(puzsim_crew *crew)
{
    pthread_mutex_lock(&crew->mutex);
    take_core(crew);
    pthread_mutex_unlock(&crew->mutex);
}

void puzsim_crew_leave(puzsim_crew *crew)
{
    pthread_mutex_lock(&crew->mutex);
    give_core(crew);
    pthread_mutex_unlock(&crew->mutex);
}

void puzsim_crew_run(void *context, void (*work)(void *job, size_t part), void *job, size_t parts)
{
    puzsim_crew *crew = context;
    shared_job shared = {.work = work, .job = job, .parts = parts};
    pthread_mutex_lock(&crew->mutex);
    shared_job **link = &crew->jobs;
    while (*link)
        link = &(*link)->next;
    if (parts > 0)
        *link = &shared;
    if (parts > 1)
        call_helpers(crew);
    while (shared.begun < parts)
        do_next_part(crew, &shared);
    while (shared.done < parts)
        pthread_cond_wait(&crew->job_done, &crew->mutex);
    pthread_mutex_unlock(&crew->mutex);
}

void puzsim_crew_lock(puzsim_crew *crew)
{
    pthread_mutex_lock(&crew->mutex);
    const bool waits = crew->locked || crew->lock_is_owed;
    if (waits) {
        give_core(crew);
        crew->waiting_for_lock++;
        do
            pthread_cond_wait(&crew->lock_passed, &crew->mutex);
        while (crew->locked);
        crew->waiting_for_lock--;
    }
    crew->locked = true;
    if (waits)
        take_core(crew);
    crew->locked_at = puzsim_now();
    pthread_mutex_unlock(&crew->mutex);
}

void puzsim_crew_unlock(puzsim_crew *crew)
{
    pthread_mutex_lock(&crew->mutex);
    crew->locked = false;
    crew->lock_is_owed =
        crew->waiting_for_lock > 0 && puzsim_now() - crew->locked_at > long_hold_seconds;
    pthread_cond_signal(&crew->lock_passed);
    pthread_mutex_unlock(&crew->mutex);
}
