/* What all parts of one search share. */
#ifndef PUZSIM_CUBE_SOLVER_TASK_H
#define PUZSIM_CUBE_SOLVER_TASK_H

#include "cube/solver/optimal/large_table.h"
#include "cube/solver/walk.h"

typedef struct puzsim_task {
    const puzsim_solver *solver;      /* for the metric */
    const puzsim_search_table *table; /* the small one, for phase 1, or NULL */
    uint64_t allowed;                 /* moves */
    size_t widest;                    /* how many they are */
    size_t limit;                     /* the greatest length that is still of interest */
    uint64_t work, pause_at;          /* in positions expanded */
} puzsim_task;

#endif
