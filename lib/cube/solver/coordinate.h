/*
 * Coordinates: small numbers that each describe one feature of a cube, with tables of how moves and
 * symmetries change them. The solved cube has the value 0 in each.
 */
#ifndef PUZSIM_CUBE_SOLVER_COORDINATE_H
#define PUZSIM_CUBE_SOLVER_COORDINATE_H

#include "cube/solver/metric.h"

typedef struct puzsim_coordinate_definition {
    size_t size;
    unsigned (*value)(const puzsim_pieces *pieces);
    bool of_phase_2; /* only its moves apply */
} puzsim_coordinate_definition;

typedef struct puzsim_coordinate {
    const puzsim_metric_moves *moves;
    size_t size, move_count;
    /* Of its classes. In phase 1 they are only 8, as the rest mix the flips with the slice. */
    size_t symmetry_count;
    uint16_t *moved;    /* at value * move_count + move */
    uint16_t *mirrored; /* at symmetry * size + value */
    /* Values that symmetries map on to each other are a class. This is 16 times each value's class,
     * plus a symmetry that takes it to the first value of the class. */
    uint16_t *classified;
    size_t class_count;
} puzsim_coordinate;

/* Takes a coordinate of all zeros. Free it afterwards even if this fails for lack of memory. */
bool puzsim_coordinate_build(puzsim_coordinate *coordinate, const puzsim_metric_moves *moves,
                             puzsim_coordinate_definition definition);

/* Fills in classes as in `classified`, under the first few symmetries, and returns how many. */
size_t puzsim_coordinate_classify(const puzsim_coordinate *coordinate, size_t symmetry_count,
                                  uint16_t *classified);

/* Shrinks `moved` to a row for each class, of classified values, and drops `mirrored`. */
bool puzsim_coordinate_reduce(puzsim_coordinate *coordinate);

void puzsim_coordinate_free(puzsim_coordinate *coordinate);

static inline bool puzsim_leads_its_class(const puzsim_coordinate *coordinate, size_t value)
{
    return coordinate->classified[value] % PUZSIM_SYMMETRIES == 0;
}

#endif
