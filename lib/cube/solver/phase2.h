/* Phase 2, and the limits and the work that both phases of one search share. */
#ifndef PUZSIM_CUBE_SOLVER_PHASE2_H
#define PUZSIM_CUBE_SOLVER_PHASE2_H

#include "cube/solver/tables.h"

typedef struct puzsim_search {
    const puzsim_solver *solver;
    size_t max_moves;
    bool exhaustive; /* misses nothing; otherwise it caps phase 2 and tries pre-moves, for speed */
    uint64_t work_left;

    /* Is given each solution, unmerged. It may lower max_moves, and returns true to stop. */
    bool (*found)(struct puzsim_search *search, const puzsim_move *moves, size_t length);
    void *context;
} puzsim_search;

/* Takes one unit of work, if there is one left. */
static inline bool puzsim_search_spend(puzsim_search *search)
{
    if (search->work_left == 0)
        return false;
    search->work_left--;
    return true;
}

/*
 * Looks for a phase 2 of at most `to_go` moves to add to the `*length` moves of `path`.
 * It reads only the order of the pieces.
 */
bool puzsim_search_phase_2(puzsim_search *search, const puzsim_pieces *cube, puzsim_move *path,
                           size_t *length, size_t to_go);

#endif
