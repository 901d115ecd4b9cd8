/*
 * The solver's tables.
 *
 * Phase 1 brings a cube to where no piece is twisted or flipped and the four edges of the middle
 * slice are in that slice. Phase 2 solves it from there with U, D and half turns.
 */
#ifndef PUZSIM_CUBE_SOLVER_TABLES_H
#define PUZSIM_CUBE_SOLVER_TABLES_H

#include <puzsim/solver.h>

#include "cube/solver/pruning.h"

typedef enum puzsim_coordinate_name {
    PUZSIM_TWIST,
    PUZSIM_FLIP,
    PUZSIM_SLICE, /* the places of the middle slice's edges, in any order */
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

struct puzsim_solver {
    puzsim_phase phases[2];
    puzsim_coordinate coordinates[PUZSIM_COORDINATES];
    puzsim_pruning_table pruning[PUZSIM_PRUNING_TABLES];
};

unsigned puzsim_coordinate_of(puzsim_coordinate_name name, const puzsim_pieces *pieces);

#endif
