/*
 * Reid's method, which tells whether a whole cube has a solution of a given length. A solved cube
 * has been through phase 1 on each of the three axes, so each gives a bound.
 */
#ifndef PUZSIM_CUBE_SOLVER_OPTIMAL_PROBE_H
#define PUZSIM_CUBE_SOLVER_OPTIMAL_PROBE_H

#include "cube/solver/optimal/large_table.h"

/* The longest solution that a probe has room for, in face turns and in axial ones. */
enum { PUZSIM_LONGEST_PROBE = 14, PUZSIM_LONGEST_AXIAL_PROBE = 8 };

typedef struct puzsim_prober puzsim_prober;

/*
 * Whether a path may go on to a solution at a cost of just `to_go`. A no is sure. A yes may be for
 * moves that merge, and is sure only with nothing to go. It adds the positions expanded to `work`.
 */
typedef bool puzsim_probe(const puzsim_prober *prober, const puzsim_move_path *path, size_t to_go,
                          uint64_t *work);

/* It takes half the stack of the usual one, and is for the half-turn metric with no table. */
puzsim_probe puzsim_probe_on_small_stack;

/* What probes only read, so that any number may run at once. */
struct puzsim_prober {
    puzsim_probe *probe;
    const puzsim_solver *solver;      /* for the metric */
    const puzsim_search_table *table; /* may be NULL */
    puzsim_piece_moves piece_moves;   /* with the allowed moves */
    /* For each axis, the moves that change nothing of a solved cube: for phase 1, and at all. */
    uint64_t phase_2[PUZSIM_AXES], own[PUZSIM_AXES];
    uint8_t positions[PUZSIM_PIECES];
    puzsim_fine_coset cosets[PUZSIM_AXES];
};

void puzsim_prober_start(puzsim_prober *prober, const puzsim_solver *solver, uint64_t allowed,
                         const puzsim_pieces *cube);

#endif
