/* Runs the parts of a job on the caller's threads. */
#ifndef PUZSIM_CUBE_SOLVER_OPTIMAL_THREADS_H
#define PUZSIM_CUBE_SOLVER_OPTIMAL_THREADS_H

#include <puzsim/search.h>

#include "core/word.h"

/* Each call below takes NULL for just the calling thread. */
static inline size_t puzsim_thread_count(const puzsim_threads *threads)
{
    return threads && threads->count > 1 ? puzsim_smaller(threads->count, PUZSIM_MAX_THREADS) : 1;
}

static inline void puzsim_run_parts(const puzsim_threads *threads, void (*work)(void *, size_t),
                                    void *job, size_t parts)
{
    if (parts > 1)
        threads->run(threads->context, work, job, parts);
    else
        work(job, 0);
}

#endif
