/*
 * The two-phase method as a proof runs it: a search for each of its six views, so that
 * threads can share them. They go in step, so the threads change nothing of what they find.
 */
#ifndef PUZSIM_CUBE_SOLVER_SEARCH_VIEWS_H
#define PUZSIM_CUBE_SOLVER_SEARCH_VIEWS_H

#include "cube/solver/two_phase/two_phase.h"

enum { PUZSIM_VIEWS = 2 * PUZSIM_AXES };

/* A two-phase search, with its room. */
typedef struct puzsim_view_search {
    puzsim_two_phase search;
    puzsim_node nodes[PUZSIM_PHASE_ROOM];
    puzsim_phase_position positions[PUZSIM_PHASE_ROOM];
} puzsim_view_search;

void puzsim_view_search_start(puzsim_view_search *view, const puzsim_pieces *cubes, size_t count);

typedef struct puzsim_views {
    uint64_t work;  /* of all, since they were last reset; they start with the first step */
    size_t waiting; /* candidates of the last step that have not been given out */
    puzsim_move_path candidates[PUZSIM_VIEWS];
    puzsim_view_search each[PUZSIM_VIEWS];
} puzsim_views;

static inline void puzsim_views_reset(puzsim_views *views)
{
    views->work = views->waiting = 0;
}

/* Gives out a candidate, which may be past the limit by now, or else takes one step. */
puzsim_outcome puzsim_views_run(puzsim_views *views, const puzsim_pieces *cube, puzsim_task *task,
                                const puzsim_threads *threads, puzsim_move_path *candidate);

#endif
