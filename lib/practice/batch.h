/* Solving a stream of cubes on several threads, with the answers in the order of the cubes. */
#ifndef PUZSIM_PRACTICE_BATCH_H
#define PUZSIM_PRACTICE_BATCH_H

#include <puzsim/solver.h>

#include "core/reader.h"

enum { PUZSIM_MOST_JOBS = 256 };

typedef struct puzsim_batch {
    const puzsim_solver *solver;
    const puzsim_solver_options *options;
    size_t jobs;
    puzsim_reader *cubes;
    /* Is given each solution and its number from 1, by one thread at a time. False stops it all. */
    bool (*deliver)(void *context, const puzsim_solution *solution, uint64_t number);
    void *context;
} puzsim_batch;

/* Stops at the first cube that fails, after delivering those before it. */
puzsim_status puzsim_batch_solve(const puzsim_batch *batch, puzsim_error *error);

#endif
