/*
 * Lists all solutions of a whole cube that have a given length, in dictionary order. That order is
 * the same with any table and any threads.
 */
#ifndef PUZSIM_CUBE_SOLVER_OPTIMAL_ROUND_H
#define PUZSIM_CUBE_SOLVER_OPTIMAL_ROUND_H

#include "cube/solver/optimal/probe.h"
#include "cube/solver/task.h"

/* A place in the tree of all sequences. */
typedef struct puzsim_branch {
    puzsim_move_path path;
    size_t to_go;
    bool past_the_end;
} puzsim_branch;

typedef struct puzsim_round {
    puzsim_prober prober;
    puzsim_branch next; /* all before it is done */
    uint64_t fruitless; /* the work since the last branch that might have had a solution */
    /* How many parts share the branches, how long those are, and how far past `next` each part is.
     */
    size_t parts, longest;
    uint32_t ahead[PUZSIM_MAX_THREADS];
} puzsim_round;

/* The prober must have been started. */
void puzsim_round_start(puzsim_round *round, size_t length);

/* With no threads, where it pauses changes nothing of the work that it counts. */
puzsim_outcome puzsim_round_run(puzsim_round *round, puzsim_task *task,
                                const puzsim_threads *threads, puzsim_move_path *candidate);

#endif
