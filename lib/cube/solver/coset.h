/* All that phase 1 sees of a cube, and the bounds that the solver's own tables put on it. */
#ifndef PUZSIM_CUBE_SOLVER_COSET_H
#define PUZSIM_CUBE_SOLVER_COSET_H

#include "cube/solver/tables.h"

typedef struct puzsim_coset {
    uint16_t twist, flip, sorted_slice;
} puzsim_coset;

static inline puzsim_coset puzsim_coset_of(const puzsim_pieces *pieces)
{
    puzsim_coset coset = {(uint16_t)puzsim_coordinate_of(PUZSIM_TWIST, pieces),
                          (uint16_t)puzsim_coordinate_of(PUZSIM_FLIP, pieces),
                          (uint16_t)puzsim_coordinate_of(PUZSIM_SORTED_SLICE, pieces)};
    return coset;
}

/* What each move makes of one coset. */
typedef struct puzsim_neighbours {
    const uint16_t *twists, *flips, *sorted_slices;
} puzsim_neighbours;

static inline puzsim_neighbours puzsim_neighbours_of(const puzsim_solver *solver,
                                                     puzsim_coset coset)
{
    puzsim_neighbours all = {puzsim_moved(solver, PUZSIM_TWIST, coset.twist),
                             puzsim_moved(solver, PUZSIM_FLIP, coset.flip),
                             puzsim_moved(solver, PUZSIM_SORTED_SLICE, coset.sorted_slice)};
    return all;
}

static inline puzsim_coset puzsim_neighbour(puzsim_neighbours all, size_t move)
{
    puzsim_coset coset = {all.twists[move], all.flips[move], all.sorted_slices[move]};
    return coset;
}

/* The strongest bound. */
static inline unsigned puzsim_twist_flip_bound(const puzsim_solver *solver, size_t twist,
                                               size_t flip)
{
    return puzsim_pruning_depth(&solver->pruning[PUZSIM_TWIST_FLIP], PUZSIM_FLIPS,
                                solver->coordinates[PUZSIM_TWIST].classified[twist], flip);
}

/* The same after a y rotation, where flips mean otherwise. */
static inline unsigned puzsim_sideways_bound(const puzsim_solver *solver, size_t twist, size_t flip,
                                             size_t slice)
{
    return puzsim_twist_flip_bound(solver,
                                   puzsim_conjugate(solver, PUZSIM_TWIST, PUZSIM_SYMMETRY_Y, twist),
                                   solver->sideways_flips[flip] ^ solver->sideways_strays[slice]);
}

static inline unsigned puzsim_larger_bound(unsigned one, unsigned other)
{
    return one > other ? one : other;
}

static inline unsigned puzsim_twist_slice_bound(const puzsim_solver *solver, size_t twist,
                                                size_t slice)
{
    return puzsim_pruning_depth(&solver->pruning[PUZSIM_TWIST_SLICE], PUZSIM_SLICES,
                                solver->coordinates[PUZSIM_TWIST].classified[twist], slice);
}

static inline unsigned puzsim_flip_slice_bound(const puzsim_solver *solver, size_t flip,
                                               size_t slice)
{
    return puzsim_pruning_depth(&solver->pruning[PUZSIM_FLIP_SLICE], PUZSIM_SLICES,
                                solver->coordinates[PUZSIM_FLIP].classified[flip], slice);
}

static inline unsigned puzsim_slice_bound(const puzsim_solver *solver, puzsim_coset coset)
{
    size_t slice = coset.sorted_slice / PUZSIM_SLICE_ORDERS;
    return puzsim_larger_bound(puzsim_twist_slice_bound(solver, coset.twist, slice),
                               puzsim_flip_slice_bound(solver, coset.flip, slice));
}

/* The fewest moves that phase 1 could take. */
static inline unsigned puzsim_coset_bound(const puzsim_solver *solver, puzsim_coset coset)
{
    return puzsim_larger_bound(
        puzsim_twist_flip_bound(solver, coset.twist, coset.flip),
        puzsim_larger_bound(puzsim_sideways_bound(solver, coset.twist, coset.flip,
                                                  coset.sorted_slice / PUZSIM_SLICE_ORDERS),
                            puzsim_slice_bound(solver, coset)));
}

#endif
