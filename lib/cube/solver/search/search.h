/* What a search handle holds. */
#ifndef PUZSIM_CUBE_SOLVER_SEARCH_SEARCH_H
#define PUZSIM_CUBE_SOLVER_SEARCH_SEARCH_H

#include "cube/solver/goals/cache.h"
#include "cube/solver/search/engine.h"
#include "cube/solver/search/store.h"

enum { PUZSIM_URF_TURNS = 0777 };

/* What a search is to reach. */
typedef struct puzsim_target {
    size_t size; /* of the cubes that it is for; 0 for the solved cube, which is for both */
    puzsim_goal_kind kind;
    puzsim_goal_patterns goal;
    /* A whole goal's one cube. Its patterns are the solved cube's, so that all share their tables.
     */
    puzsim_pieces cube;
} puzsim_target;

typedef struct puzsim_search_settings {
    uint32_t turns;
    puzsim_metric metric;
    size_t least_length, max_length, count;
    bool has_max_length; /* the caller has set it */
    puzsim_target target;
    bool proving;
    const puzsim_search_table *table;
    puzsim_table_store *store;
    puzsim_threads threads;
} puzsim_search_settings;

typedef enum puzsim_search_stage {
    PUZSIM_NOT_STARTED,
    PUZSIM_BUILDING, /* the small tables; of the engine, only the query is filled in */
    PUZSIM_SEARCHING
} puzsim_search_stage;

struct puzsim_search {
    const puzsim_solver *solver;
    puzsim_search_settings settings;

    /* These are kept from cube to cube. */
    puzsim_solver *metric_solvers[PUZSIM_METRIC_AXIAL + 1];
    puzsim_goal_cache goals;
    puzsim_search *scrambler; /* makes scrambles, so that they leave this search alone */

    /* These are for the cube that it was started on. */
    puzsim_search_stage stage;
    size_t size;
    puzsim_pieces cubes[PUZSIM_MOST_COMPLETIONS];
    puzsim_engine engine;
    puzsim_views views;

    /* And these for puzsim_search_advance(). */
    size_t default_length;
    uint64_t give_up_work; /* of its latest effort */
    bool wants_proof;
    puzsim_store_news news;
};

puzsim_search_settings puzsim_default_settings(void);

/* The tables for the search's settings, on a size of cube. NULL if out of memory. */
puzsim_goal_tables *puzsim_search_goal_tables(puzsim_search *search, size_t size);

/* As puzsim_search_start(), on a cube that has been read. */
puzsim_status puzsim_search_start_on(puzsim_search *search, const puzsim_pieces *cube, size_t size,
                                     puzsim_error *error);

/* Goes on building a started search's small tables, out of `work`. True once the engine can run. */
bool puzsim_search_build(puzsim_search *search, uint64_t *work);

/* Runs the engine, with a table if that is complete and holds for the metric. */
puzsim_search_event puzsim_search_run_on(puzsim_search *search, const puzsim_search_table *table,
                                         bool proving, uint64_t work);

#endif
