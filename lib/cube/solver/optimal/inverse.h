/*
 * The cosets of a cube's inverse, from the positions of its pieces. Where a piece is in the one
 * tells what is in that piece's place in the other, so each coordinate is a sum over the pieces.
 */
#ifndef PUZSIM_CUBE_SOLVER_OPTIMAL_INVERSE_H
#define PUZSIM_CUBE_SOLVER_OPTIMAL_INVERSE_H

#include "cube/solver/coset.h"
#include "cube/solver/goals/database.h"

enum { PUZSIM_SLICE_KEYS = PUZSIM_EDGES * PUZSIM_EDGES * PUZSIM_EDGES * PUZSIM_EDGES };
enum { PUZSIM_LAYERINGS = PUZSIM_SPLITS / 2 };

/* All that the largest tables see of a cube. */
typedef struct puzsim_fine_coset {
    puzsim_coset coset;
    uint16_t layering; /* the places of D's corners, in any order */
} puzsim_fine_coset;

static inline uint16_t puzsim_layering_of(const puzsim_pieces *cube)
{
    return (uint16_t)(puzsim_coordinate_of(PUZSIM_CORNER_SPLIT, cube) / 2);
}

/*
 * A term is two words, with 16 bits for each axis. Corners give the twist, then a bit for each
 * place of D's. Edges give the flip, then a key: the places of the slice's four, in base 12.
 */
typedef struct puzsim_inverter {
    uint64_t terms[PUZSIM_PIECES][PUZSIM_POSITIONS][2];
    uint16_t sorted_slice[PUZSIM_SLICE_KEYS];
    uint8_t layering[1 << PUZSIM_CORNERS];
    uint8_t inverse[PUZSIM_PIECES][PUZSIM_POSITIONS]; /* the position in the inverse */
} puzsim_inverter;

void puzsim_inverter_prepare(puzsim_inverter *inverter);

static inline void puzsim_inverse_cosets(const puzsim_inverter *inverter,
                                         const uint8_t positions[PUZSIM_PIECES],
                                         puzsim_fine_coset cosets[PUZSIM_AXES])
{
    uint64_t corners[2] = {0}, edges[2] = {0};
    for (size_t piece = 0; piece < PUZSIM_CORNERS; piece++)
        for (size_t word = 0; word < 2; word++)
            corners[word] += inverter->terms[piece][positions[piece]][word];
    for (size_t piece = PUZSIM_CORNERS; piece < PUZSIM_PIECES; piece++)
        for (size_t word = 0; word < 2; word++)
            edges[word] += inverter->terms[piece][positions[piece]][word];
    for (size_t axis = 0; axis < PUZSIM_AXES; axis++) {
        cosets[axis].coset.twist = (uint16_t)(corners[0] >> 16 * axis);
        cosets[axis].layering = inverter->layering[(uint8_t)(corners[1] >> 16 * axis)];
        cosets[axis].coset.flip = (uint16_t)(edges[0] >> 16 * axis);
        cosets[axis].coset.sorted_slice = inverter->sorted_slice[(uint16_t)(edges[1] >> 16 * axis)];
    }
}

static inline void puzsim_invert_positions(const puzsim_inverter *inverter,
                                           const uint8_t positions[PUZSIM_PIECES],
                                           uint8_t inverse[PUZSIM_PIECES])
{
    for (size_t piece = 0; piece < PUZSIM_CORNERS; piece++)
        inverse[positions[piece] / 3] = inverter->inverse[piece][positions[piece]];
    for (size_t piece = PUZSIM_CORNERS; piece < PUZSIM_PIECES; piece++)
        inverse[PUZSIM_CORNERS + positions[piece] / 2] = inverter->inverse[piece][positions[piece]];
}

#endif
