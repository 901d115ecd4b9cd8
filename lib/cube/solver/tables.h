/* The solver's move tables and pruning tables. */
#ifndef PUZSIM_CUBE_SOLVER_TABLES_H
#define PUZSIM_CUBE_SOLVER_TABLES_H

#include "cube/solver/nearby.h"
#include "cube/solver/pruning.h"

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

enum { PUZSIM_ORDER_CLASSES = 2768 };

typedef struct puzsim_pruning_pair {
    puzsim_coordinate_name rows, columns;
    size_t row_count; /* the classes of the first */
} puzsim_pruning_pair;

extern const puzsim_pruning_pair puzsim_pruning_pairs[PUZSIM_PRUNING_TABLES];

/* For the first order of each class: its inverse, classified, and the split of that inverse. */
typedef struct puzsim_inverses {
    const uint16_t *orders;
    const uint8_t *splits;
} puzsim_inverses;

struct puzsim_solver {
    puzsim_metric_moves moves;
    puzsim_move_table coordinates[PUZSIM_COORDINATES];
    puzsim_pruning_table pruning[PUZSIM_PRUNING_TABLES];
    const uint8_t *slice_distance; /* for each sorted slice */
    /* After a y rotation the flips are the first of these for the flips, XOR the second for the
     * slice. */
    const uint16_t *sideways_flips, *sideways_strays;
    /* The flip in which just the places of a slice's edges are flipped, and the other way round. */
    const uint16_t *flip_of_slice, *slice_of_flip;
    puzsim_inverses inverses[2]; /* of the corners, and of the edges */
    const puzsim_nearby *nearby;
};

/*
 * Constant tables that fit a microcontroller. They lack the sorted slice, the edges' split, the y
 * rotation, the filters and the two largest pruning tables, and the corners' split comes without
 * its parity.
 */
extern const puzsim_solver puzsim_small_tables;

static inline bool puzsim_is_small(const puzsim_solver *solver)
{
    return solver->slice_distance == NULL;
}

/* A step of building takes about as long as a search takes to expand so many positions. */
enum { PUZSIM_BUILD_STEP_WORK = 1000 };

/* Allocates all that the tables need, and builds none of them. Free it with
 * puzsim_solver_destroy(). */
puzsim_status puzsim_solver_begin(puzsim_metric metric, puzsim_solver **solver);

/* Builds a little more, allocating nothing. True once the tables are complete. */
bool puzsim_solver_build_step(puzsim_solver *solver);

/*
 * An eighth of a turn about U takes the corners' places to the edges'. So the two orders have the
 * same classes, with the symmetries under other numbers, and one table serves both.
 */
static inline uint16_t puzsim_classify_edges(const puzsim_solver *solver, size_t order)
{
    static const uint8_t renumbered[PUZSIM_SYMMETRIES] = {0, 1, 8,  9,  14, 15, 6, 7,
                                                          4, 5, 10, 11, 12, 13, 2, 3};
    const size_t classified = solver->coordinates[PUZSIM_CORNER_ORDER].classified[order];
    return (uint16_t)(classified - classified % PUZSIM_SYMMETRIES +
                      renumbered[classified % PUZSIM_SYMMETRIES]);
}

/* What each move makes of a value. */
static inline const uint16_t *puzsim_moved(const puzsim_solver *solver, puzsim_coordinate_name name,
                                           size_t value)
{
    return solver->coordinates[name].moved + value * solver->coordinates[name].move_count;
}

static inline unsigned puzsim_conjugate(const puzsim_solver *solver, puzsim_coordinate_name name,
                                        size_t symmetry, size_t value)
{
    return solver->coordinates[name].conjugates[symmetry * solver->coordinates[name].size + value];
}

#endif
