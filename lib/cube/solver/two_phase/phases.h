/*
 * The two phases. Phase 1 lists the ways to orient a cube and gather its slice, in just so many
 * moves, of which some may go before the cube. Phase 2 looks for a way to finish with U, D and half
 * turns, in at most so many.
 *
 * Both work with the full tables or the small ones, which lack the strongest bounds.
 */
#ifndef PUZSIM_CUBE_SOLVER_TWO_PHASE_PHASES_H
#define PUZSIM_CUBE_SOLVER_TWO_PHASE_PHASES_H

#include "cube/solver/task.h"
#include "cube/solver/two_phase/action.h"
#include "cube/solver/walk.h"

/* The orders of the corners and of the edges stay in their classified form throughout. */
typedef struct puzsim_phase_2_position {
    uint16_t corners, edges;
    uint8_t slice, corner_split, edge_split;
} puzsim_phase_2_position;

typedef union puzsim_phase_position {
    puzsim_phase_1_position first;
    puzsim_phase_2_position second;
} puzsim_phase_position;

/*
 * The memory for both phases' walks: phase 2 takes what phase 1 has left. A node whose children
 * might not fit is passed over, which costs a two-phase search nothing but one candidate of many.
 */
typedef struct puzsim_phase_room {
    puzsim_node *nodes;
    puzsim_phase_position *positions;
    size_t size, batch_room;
} puzsim_phase_room;

/* Where memory is not short: the size of a room, and how much of it each phase's batches may fill.
 */
enum { PUZSIM_PHASE_ROOM = 2 * PUZSIM_WALK_ROOM, PUZSIM_PHASE_BATCH_ROOM = 600 };

typedef struct puzsim_phase {
    uint64_t allowed;
    puzsim_walk walk;
    puzsim_phase_position *positions;
    size_t room;
} puzsim_phase;

/* Gives a phase the room from `first` on. */
static inline void puzsim_phase_place(puzsim_phase *phase, const puzsim_phase_room *room,
                                      size_t first)
{
    phase->walk.nodes = room->nodes + first;
    phase->walk.batch_room = room->batch_room;
    phase->walk.depth = 0;
    phase->positions = room->positions + first;
    phase->room = room->size - first;
}

static inline bool puzsim_batch_fits(const puzsim_phase *phase, puzsim_batch batch, size_t widest)
{
    return batch.top + (batch.end - batch.first) * widest < phase->room;
}

/* The cube held another way, or its inverse. Solving any view solves the cube. */
typedef struct puzsim_view {
    puzsim_pieces cube;
    uint64_t allowed;
    puzsim_phase_1_position position;
    uint8_t axis;
    bool inverted;
} puzsim_view;

/* Its owner places the phase, and sets the next two members before each start. */
typedef struct puzsim_phase_1 {
    puzsim_phase phase;
    size_t pre_moves; /* how many go before the cube */
    size_t shortest;  /* the least length that they must leave */

    const puzsim_pieces *cube;
    puzsim_coset_action action;
    uint64_t first_pre_moves;

    puzsim_move_path path; /* the latest way, pre-moves first */
    /* The order of the pieces after it, and at the node `replayed` before its last move. */
    puzsim_pieces reached, before_last;
    size_t replayed;
} puzsim_phase_1;

/* The length includes the pre-moves. The view must stay as it is until the walk has ended. */
void puzsim_phase_1_start(puzsim_phase_1 *search, const puzsim_solver *solver,
                          const puzsim_view *view, size_t length);
puzsim_outcome puzsim_phase_1_run(puzsim_phase_1 *search, puzsim_task *task);

/* It reads only the order of the pieces. `previous` is the move that came before. */
void puzsim_phase_2_start(puzsim_phase *phase, const puzsim_solver *solver,
                          const puzsim_pieces *cube, size_t previous, size_t to_go);

/* Adds the way to `path` if it finds one. */
puzsim_outcome puzsim_phase_2_run(puzsim_phase *phase, puzsim_task *task, puzsim_move_path *path);

#endif
