/*
 * The two-phase search, on a cube that is known to be legal.
 *
 * A solution has three parts: phase 1, phase 2, and a few moves of any kind to end with. The ending
 * is chosen first and put before the cube, since E * cube * A is solved just when cube * A * E is.
 * Endings multiply the ways to have few moves outside phase 2, and those are the ways that finish.
 */
#ifndef PUZSIM_CUBE_SEARCH_H
#define PUZSIM_CUBE_SEARCH_H

#include "cube/solver.h"

/* A cube, and the same after a y rotation, where flips mean otherwise and give another bound. */
typedef struct puzsim_two_ways {
    puzsim_pieces upright, sideways;
} puzsim_two_ways;

typedef struct puzsim_search {
    const puzsim_solver *solver;
    size_t max_moves;
    bool exhaustive; /* misses nothing; otherwise it caps phase 2 and tries endings, for speed */
    uint64_t work_left;

    /* Is given each solution, unmerged. It may lower max_moves, and returns true to stop. */
    bool (*found)(struct puzsim_search *search, const puzsim_move *moves, size_t length);
    void *context;
} puzsim_search;

/*
 * Tries the solutions that have exactly `outside` moves outside phase 2.
 * True if it was stopped, or its work ran out.
 */
bool puzsim_search_run(puzsim_search *search, const puzsim_two_ways *cube, size_t outside);

/* The fewest moves that phase 1 could take. */
size_t puzsim_search_bound(const puzsim_solver *solver, const puzsim_two_ways *cube);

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
