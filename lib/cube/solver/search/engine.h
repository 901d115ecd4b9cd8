/*
 * The one search behind every call. Two parts take turns. The two-phase method lowers the length of
 * the best solutions, while an exhaustive search raises the length below which there is no other.
 * When the two meet, the best are proved shortest. It allocates nothing.
 */
#ifndef PUZSIM_CUBE_SOLVER_SEARCH_ENGINE_H
#define PUZSIM_CUBE_SOLVER_SEARCH_ENGINE_H

#include "cube/solver/goals/partial.h"
#include "cube/solver/optimal/round.h"
#include "cube/solver/search/results.h"
#include "cube/solver/search/views.h"

/* Solutions of up to so many face turns are tried before any other. */
enum { PUZSIM_EXHAUSTED_FIRST = 10 };

/* What is asked. All that it points to must outlive the search. */
typedef struct puzsim_query {
    const puzsim_solver *solver; /* for the metric */
    uint32_t turns;
    size_t least_length, max_length;
    puzsim_pieces cube;
    const puzsim_goal_patterns *goal;
    bool whole;                 /* the goal is the solved cube */
    puzsim_partial *partial;    /* the exhaustive search, or for a whole goal NULL for Reid's */
    const puzsim_pieces *cubes; /* for the two-phase method: solving any of them meets the goal */
    size_t cube_count;
} puzsim_query;

/* Only such a proof is shared between threads, and takes the tables past the small one. */
static inline bool puzsim_is_whole_proof(const puzsim_query *query, bool proving)
{
    return proving && !query->partial;
}

typedef struct puzsim_engine {
    puzsim_query query;
    puzsim_results results;
    puzsim_task task;
    /* The caller may change these two between runs. */
    bool proving;
    const puzsim_search_table *table; /* NULL, or complete and true of the metric */
    /* Proofs need these two. Each is the caller's to set after the start. */
    const puzsim_threads *threads;
    puzsim_views *views;

    size_t bound; /* the length that the exhaustive search is at */
    bool exhausting, two_phase_has_ended;
    uint64_t switch_at, exhaustive_work;
    puzsim_round round;
    puzsim_view_search two_phase;
} puzsim_engine;

/* The query, and the room for results, must be filled in. */
void puzsim_engine_start(puzsim_engine *engine);
puzsim_search_event puzsim_engine_run(puzsim_engine *engine, uint64_t work);

static inline bool puzsim_engine_has_ended(const puzsim_engine *engine)
{
    return engine->bound > engine->task.limit;
}

/* What is left to undo: moves that solve it take the cube to the target. */
static inline puzsim_pieces puzsim_pieces_towards(const puzsim_pieces *cube,
                                                  const puzsim_pieces *target)
{
    const puzsim_pieces back = puzsim_pieces_inverse(target);
    return puzsim_pieces_then(&back, cube);
}

#endif
