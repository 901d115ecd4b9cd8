/*
 * The two-phase method as a proof runs it: each of its six views in a lane of its own, so that
 * threads can share them. The lanes go in step, so the threads change nothing of what they find.
 */
#ifndef PUZSIM_CUBE_SOLVER_SEARCH_LANES_H
#define PUZSIM_CUBE_SOLVER_SEARCH_LANES_H

#include "cube/solver/two_phase/two_phase.h"

enum { PUZSIM_LANES = 2 * PUZSIM_AXES };

/* A two-phase search, with its room. */
typedef struct puzsim_lane {
    puzsim_two_phase search;
    puzsim_node nodes[2 * PUZSIM_WALK_ROOM];
    puzsim_phase_position positions[2 * PUZSIM_WALK_ROOM];
} puzsim_lane;

void puzsim_lane_start(puzsim_lane *lane, const puzsim_pieces *cubes, size_t count);

typedef struct puzsim_lanes {
    uint64_t work; /* of all, since they were last reset; they start with the first step */
    size_t waiting; /* candidates of the last step that have not been given out */
    puzsim_move_path candidates[PUZSIM_LANES];
    puzsim_lane lanes[PUZSIM_LANES];
} puzsim_lanes;

static inline void puzsim_lanes_reset(puzsim_lanes *lanes)
{
    lanes->work = lanes->waiting = 0;
}

/* Gives out a candidate, which may be past the limit by now, or else takes one step. */
puzsim_outcome puzsim_lanes_run(puzsim_lanes *lanes, const puzsim_pieces *cube, puzsim_task *task,
                                const puzsim_threads *threads, puzsim_move_path *candidate);

#endif
