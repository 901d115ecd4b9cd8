/*
 * Kociemba's two-phase method, which finds short solutions fast but proves nothing.
 *
 * A solution has three parts: phase 1, phase 2, and a few pre-moves of any kind to end with. Those
 * are chosen first and put before the cube, since P * cube * A is solved just when cube * A * P is.
 * The solutions that are likely to turn up have few moves outside phase 2, so that number rises
 * last. Within it, there are more and more pre-moves, each time for six views of the cube: one for
 * each axis, and its inverse.
 */
#ifndef PUZSIM_CUBE_SOLVER_TWO_PHASE_TWO_PHASE_H
#define PUZSIM_CUBE_SOLVER_TWO_PHASE_TWO_PHASE_H

#include "cube/solver/two_phase/phases.h"

typedef struct puzsim_two_phase {
    const puzsim_pieces *cubes; /* solving any of them will do */
    size_t cube_count, cubes_taken;
    size_t outside;
    puzsim_view views[2 * PUZSIM_AXES];
    size_t view_count, view;

    bool in_phase_2;
    bool twinned;       /* the first pre-move is inverted */
    size_t tried_limit; /* that phase 2 was started for */
    puzsim_phase_room room;
    puzsim_phase_1 phase_1;
    puzsim_phase phase_2;
} puzsim_two_phase;

/* The room and the cubes must outlive the search. */
void puzsim_two_phase_start(puzsim_two_phase *search, puzsim_phase_room room,
                            const puzsim_pieces *cubes, size_t count);

/*
 * Confines a search of one cube, just started, to one of the six views, so that six such searches
 * can run side by side. If that view is the twin of an earlier one, the search is exhausted at
 * once.
 */
void puzsim_two_phase_keep_view(puzsim_two_phase *search, const puzsim_task *task, size_t view);

/* A candidate may have moves that merge. */
puzsim_outcome puzsim_two_phase_run(puzsim_two_phase *search, puzsim_task *task,
                                    puzsim_move_path *candidate);

#endif
