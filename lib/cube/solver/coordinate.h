/*
 * Coordinates: small numbers that each describe one feature of a cube, with tables of how moves and
 * symmetries change them. The solved cube has the value 0 in each.
 */
#ifndef PUZSIM_CUBE_SOLVER_COORDINATE_H
#define PUZSIM_CUBE_SOLVER_COORDINATE_H

#include "cube/pieces.h"

/* Phase 1 makes any move. Phase 2 makes the ten that keep twists, flips and the middle slice. */
enum { PUZSIM_PHASE_2_MOVES = 10, PUZSIM_MOST_SYMMETRIES = 16, PUZSIM_SYMMETRY_Y = 12 };

/*
 * The moves of a phase, and the symmetries that map its goal on to itself. Symmetries 1, 2 and 4
 * are the mirrors that swap U with D, R with L and F with B; 8 swaps R with F and L with B. The
 * others are several of those in that order.
 */
typedef struct puzsim_phase {
    size_t move_count, symmetry_count;
    puzsim_move moves[PUZSIM_MOVE_COUNT];
    uint32_t members; /* a bit for each puzsim_move that it has */
    /* After each puzsim_move, and last at the start, a bit for each index that may come next. */
    uint32_t followers[PUZSIM_MOVE_COUNT + 1];
    puzsim_pieces effects[PUZSIM_MOVE_COUNT];
    uint8_t image[PUZSIM_MOST_SYMMETRIES][PUZSIM_MOVE_COUNT];        /* of each move, as an index */
    uint8_t chained[PUZSIM_MOST_SYMMETRIES][PUZSIM_MOST_SYMMETRIES]; /* one, then the other */
} puzsim_phase;

/* Takes a phase of all zeros. */
void puzsim_phase_prepare(puzsim_phase *phase, bool second);

typedef struct puzsim_coordinate_definition {
    size_t size;
    unsigned (*value)(const puzsim_pieces *pieces);
} puzsim_coordinate_definition;

typedef struct puzsim_coordinate {
    const puzsim_phase *phase;
    size_t size;
    uint16_t *moved;    /* at value * move_count + move */
    uint16_t *mirrored; /* at symmetry * size + value */
    /* Values that symmetries map on to each other are a class. This is 16 times each value's class,
     * plus a symmetry that takes it to the first value of the class. */
    uint16_t *classified;
    size_t class_count;
} puzsim_coordinate;

/* Takes a coordinate of all zeros. Free it afterwards even if this fails for lack of memory. */
bool puzsim_coordinate_build(puzsim_coordinate *coordinate, const puzsim_phase *phase,
                             puzsim_coordinate_definition definition);

/* Shrinks `moved` to a row for each class, of classified values, and drops `mirrored`. */
bool puzsim_coordinate_reduce(puzsim_coordinate *coordinate);

void puzsim_coordinate_free(puzsim_coordinate *coordinate);

static inline bool puzsim_leads_its_class(const puzsim_coordinate *coordinate, size_t value)
{
    return coordinate->classified[value] % PUZSIM_MOST_SYMMETRIES == 0;
}

#endif
