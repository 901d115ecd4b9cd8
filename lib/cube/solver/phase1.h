/*
 * Phase 1, on a cube that is known to be legal.
 *
 * A solution has three parts: phase 1, phase 2, and a few pre-moves of any kind to end with. Those
 * are chosen first and put before the cube, since P * cube * A is solved just when cube * A * P is.
 * They multiply the ways to have few moves outside phase 2, and those are the ways that finish.
 */
#ifndef PUZSIM_CUBE_SOLVER_PHASE1_H
#define PUZSIM_CUBE_SOLVER_PHASE1_H

#include "cube/solver/phase2.h"

/* A cube, and the same after a y rotation, where flips mean otherwise and give another bound. */
typedef struct puzsim_two_ways {
    puzsim_pieces upright, sideways;
} puzsim_two_ways;

/*
 * Tries the solutions that have exactly `outside` moves outside phase 2.
 * True if it was stopped, or its work ran out.
 */
bool puzsim_search_phase_1(puzsim_search *search, const puzsim_two_ways *cube, size_t outside);

/* The fewest moves that phase 1 could take. */
size_t puzsim_phase_1_bound(const puzsim_solver *solver, const puzsim_two_ways *cube);

#endif
