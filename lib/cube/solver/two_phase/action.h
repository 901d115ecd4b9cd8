/*
 * A whole cube taken as one move: what it does to the coordinates of phase 1. With it, the
 * pre-moves can be walked from a solved cube by the move tables, and the cube made after them.
 */
#ifndef PUZSIM_CUBE_SOLVER_TWO_PHASE_ACTION_H
#define PUZSIM_CUBE_SOLVER_TWO_PHASE_ACTION_H

#include "cube/solver/tables.h"

typedef struct puzsim_phase_1_position {
    uint16_t twist, flip, slice;
} puzsim_phase_1_position;

typedef struct puzsim_coset_action {
    /* What the first three corners' twists and the next four's add to the new twist. The top four
     * bits add up the old twists, and that sum tells what the last corner adds. */
    uint16_t high_twists[27], low_twists[81], last_twist[15];
    /* The same for the flips, to be joined by XOR with one another and with the cube's own. */
    uint16_t high_flips[32], low_flips[64], own_flip;
} puzsim_coset_action;

void puzsim_coset_action_prepare(puzsim_coset_action *action, const puzsim_pieces *cube);

static inline puzsim_phase_1_position puzsim_coset_action_apply(const puzsim_coset_action *action,
                                                                const puzsim_solver *solver,
                                                                puzsim_phase_1_position at)
{
    const unsigned high = at.twist * 6473U >> 19; /* over 81, for processors that cannot divide */
    const unsigned twist =
        (unsigned)action->high_twists[high] + action->low_twists[at.twist - 81 * high];
    const unsigned places = solver->flip_of_slice[at.slice];
    const puzsim_phase_1_position after = {
        (uint16_t)(twist % 4096 + action->last_twist[twist / 4096]),
        (uint16_t)(action->high_flips[at.flip / 64] ^ action->low_flips[at.flip % 64] ^
                   action->own_flip),
        solver->slice_of_flip[action->high_flips[places / 64] ^ action->low_flips[places % 64]]};
    return after;
}

#endif
