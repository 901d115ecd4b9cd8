/*
 * The solver's tables.
 *
 * Phase 1 brings a cube to where no piece is twisted or flipped and the four edges of the middle
 * slice are in that slice. Phase 2 solves it from there with U, D and half turns.
 */
#ifndef PUZSIM_CUBE_SOLVER_TABLES_H
#define PUZSIM_CUBE_SOLVER_TABLES_H

#include "cube/solver/pruning.h"

typedef enum puzsim_coordinate_name {
    PUZSIM_TWIST,
    PUZSIM_FLIP,
    PUZSIM_SLICE,        /* the places of the middle slice's edges, in any order */
    PUZSIM_SORTED_SLICE, /* 24 times that, plus their order */
    PUZSIM_CORNER_ORDER,
    PUZSIM_EDGE_ORDER, /* of the eight in U and D */
    PUZSIM_SLICE_ORDER,
    PUZSIM_CORNER_SPLIT, /* the places of U's corners, in any order, and the corners' parity */
    PUZSIM_EDGE_SPLIT,   /* likewise for the edges in U and D */
    PUZSIM_COORDINATES
} puzsim_coordinate_name;

/* The pairs of coordinates that have a pruning table. */
enum {
    PUZSIM_TWIST_FLIP,
    PUZSIM_TWIST_SLICE,
    PUZSIM_FLIP_SLICE,
    PUZSIM_CORNERS_SLICE,
    PUZSIM_EDGES_SLICE,
    PUZSIM_EDGES_SPLIT,
    PUZSIM_CORNERS_SPLIT,
    PUZSIM_PRUNING_TABLES
};

enum {
    PUZSIM_TWISTS = 2187,
    PUZSIM_FLIPS = 2048,
    PUZSIM_SLICES = 495,
    PUZSIM_SLICE_ORDERS = 24,
    PUZSIM_SPLITS = 140,
    PUZSIM_SORTED_SLICES = PUZSIM_SLICES * PUZSIM_SLICE_ORDERS
};

struct puzsim_solver {
    puzsim_metric_moves moves;
    puzsim_coordinate coordinates[PUZSIM_COORDINATES];
    puzsim_pruning_table pruning[PUZSIM_PRUNING_TABLES];
    uint8_t slice_distance[PUZSIM_SORTED_SLICES];
    /* After a y rotation the flips are the first of these for the flips, XOR the second for the
     * slice. */
    uint16_t sideways_flips[PUZSIM_FLIPS], sideways_strays[PUZSIM_SLICES];
};

puzsim_status puzsim_solver_create_in(puzsim_metric metric, puzsim_solver **solver);

unsigned puzsim_coordinate_of(puzsim_coordinate_name name, const puzsim_pieces *pieces);

/* What each move makes of a value. */
static inline const uint16_t *puzsim_moved(const puzsim_solver *solver, puzsim_coordinate_name name,
                                           size_t value)
{
    return solver->coordinates[name].moved + value * solver->coordinates[name].move_count;
}

static inline unsigned puzsim_mirrored(const puzsim_solver *solver, puzsim_coordinate_name name,
                                       size_t symmetry, size_t value)
{
    return solver->coordinates[name].mirrored[symmetry * solver->coordinates[name].size + value];
}

#endif
