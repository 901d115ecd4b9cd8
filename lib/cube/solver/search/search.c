/* The handle: from its settings to a query for the engine. */
#include "cube/solver/search/search.h"

#include "core/error.h"
#include "cube/solver/search/stopping.h"
#include "cube/stickers/pocket.h"

#include <stdlib.h>

puzsim_status puzsim_search_create(const puzsim_solver *solver, puzsim_search **search)
{
    puzsim_search *fresh = (puzsim_search *)calloc(1, sizeof *fresh);
    if (!fresh)
        return PUZSIM_ERROR_MEMORY;
    fresh->solver = solver;
    fresh->settings = puzsim_default_settings();
    *search = fresh;
    return PUZSIM_OK;
}

void puzsim_search_destroy(puzsim_search *search)
{
    while (search) {
        puzsim_search *scrambler = search->scrambler;
        for (size_t metric = 0; metric <= PUZSIM_METRIC_AXIAL; metric++)
            puzsim_solver_destroy(search->metric_solvers[metric]);
        puzsim_goal_cache_free(&search->goals);
        free(search->engine.results.best);
        free(search);
        search = scrambler;
    }
}

/* Its tables may be yet to build. NULL if out of memory. */
static const puzsim_solver *solver_for_metric(puzsim_search *search)
{
    const puzsim_metric metric = search->settings.metric;
    if (metric == PUZSIM_METRIC_HTM)
        return search->solver;
    if (!search->metric_solvers[metric])
        puzsim_solver_begin(metric, &search->metric_solvers[metric]);
    return search->metric_solvers[metric];
}

/* A 2x2x2 is the corners of a 3x3x3. */
puzsim_goal_tables *puzsim_search_goal_tables(puzsim_search *search, size_t size)
{
    const puzsim_search_settings *settings = &search->settings;
    const puzsim_solver *solver = solver_for_metric(search);
    if (!solver)
        return NULL;
    puzsim_goal_key key = {settings->target.goal, settings->target.kind, settings->turns,
                           &solver->moves};
    if (size == 2) {
        key.kind = PUZSIM_SHALLOW_GOAL;
        key.turns &= PUZSIM_URF_TURNS;
        for (size_t edge = PUZSIM_CORNERS; edge < PUZSIM_PIECES; edge++)
            key.goal.patterns[0].allowed[edge] = PUZSIM_ANY_POSITION;
    }
    return puzsim_goal_cache_get(&search->goals, &key);
}

static bool make_room_for_results(puzsim_search *search)
{
    puzsim_results *results = &search->engine.results;
    const size_t count = search->settings.count;
    if (results->room != count) {
        free(results->best);
        results->best = (puzsim_search_result *)malloc(count * sizeof *results->best);
        results->room = results->best ? count : 0;
    }
    return results->best != NULL;
}

/* Lists the cubes whose solutions take this one to the goal, and that the moves can solve. */
static size_t list_cubes_to_solve(const puzsim_goal_tables *tables, const puzsim_pieces *cube,
                                  puzsim_pieces *cubes)
{
    size_t count = 0;
    for (size_t i = 0; i < tables->cube_count; i++) {
        cubes[count] = puzsim_pieces_towards(cube, &tables->cubes[i]);
        count += tables->reaches_all || puzsim_group_has(&tables->group, cubes[count]);
    }
    return count;
}

static bool may_have_a_solution(const puzsim_goal_tables *tables, const puzsim_query *query)
{
    if (tables->reaches_all || query->cube_count > 0)
        return true;
    return tables->key.kind != PUZSIM_WHOLE_GOAL &&
           puzsim_partial_may_reach(tables->partial, &query->cube) &&
           puzsim_group_may_reach(&tables->group, &query->cube, &tables->goal);
}

static size_t default_length_of(const puzsim_search_settings *settings)
{
    return settings->has_max_length || settings->turns != PUZSIM_ALL_TURNS ||
                   settings->metric != PUZSIM_METRIC_HTM
               ? settings->max_length
               : puzsim_default_length(settings->count);
}

puzsim_status puzsim_search_start_on(puzsim_search *search, const puzsim_pieces *cube, size_t size,
                                     puzsim_error *error)
{
    const puzsim_search_settings *settings = &search->settings;
    const puzsim_target *target = &settings->target;
    const puzsim_goal_tables *tables = puzsim_search_goal_tables(search, size);
    if (!tables || !make_room_for_results(search))
        return puzsim_out_of_memory(error);

    puzsim_query *query = &search->engine.query;
    query->solver = solver_for_metric(search);
    query->turns = tables->key.turns;
    query->least_length = settings->least_length;
    query->max_length = settings->max_length;
    query->whole = target->kind == PUZSIM_WHOLE_GOAL;
    query->cube = query->whole ? puzsim_pieces_towards(cube, &target->cube) : *cube;
    query->goal = &tables->goal;
    query->partial = tables->partial;
    query->cubes = search->cubes;
    query->cube_count = list_cubes_to_solve(tables, &query->cube, search->cubes);
    if (!may_have_a_solution(tables, query))
        return puzsim_fail(error, PUZSIM_ERROR_NO_ANSWER,
                           "these moves cannot %s, however many are made",
                           target->size == 0 ? "solve this cube" : "take this cube to the goal");

    const puzsim_store_news no_news = {0, 0, false, 0};
    search->stage = PUZSIM_BUILDING;
    search->size = size;
    search->default_length = default_length_of(settings);
    search->give_up_work = UINT64_MAX;
    search->wants_proof = false;
    search->news = no_news;
    return PUZSIM_OK;
}

puzsim_status puzsim_search_start(puzsim_search *search, const uint8_t *stickers, size_t size,
                                  puzsim_error *error)
{
    const puzsim_search_settings *settings = &search->settings;
    puzsim_pieces cube;
    search->stage = PUZSIM_NOT_STARTED;
    puzsim_status status = puzsim_read_pieces(stickers, size, &cube, error);
    if (status != PUZSIM_OK)
        return status;
    if (settings->target.size != 0 && settings->target.size != size)
        return puzsim_fail(error, PUZSIM_ERROR_RANGE, "the goal is for a cube of size %d",
                           (int)settings->target.size);
    if (size == 2 && (settings->turns >> 9 & ~settings->turns) != 0)
        return puzsim_fail(error, PUZSIM_ERROR_RANGE,
                           "a 2x2x2 is solved with U, R and F, which do all that D, L and B can");
    return puzsim_search_start_on(search, &cube, size, error);
}

bool puzsim_search_build(puzsim_search *search, uint64_t *work)
{
    const puzsim_query *query = &search->engine.query;
    if (search->stage == PUZSIM_SEARCHING)
        return true;
    puzsim_solver *own_solver = search->metric_solvers[query->solver->moves.metric];
    while (own_solver && !puzsim_solver_build_step(own_solver)) {
        if (*work <= PUZSIM_BUILD_STEP_WORK)
            return false;
        *work -= PUZSIM_BUILD_STEP_WORK;
    }
    if (query->partial && !puzsim_partial_build(query->partial, work))
        return false;
    puzsim_engine_start(&search->engine);
    search->engine.threads = &search->settings.threads;
    search->engine.views = &search->views;
    puzsim_views_reset(&search->views);
    search->stage = PUZSIM_SEARCHING;
    return true;
}

puzsim_search_event puzsim_search_run_on(puzsim_search *search, const puzsim_search_table *table,
                                         bool proving, uint64_t work)
{
    puzsim_engine *engine = &search->engine;
    const bool table_holds =
        table && table->complete && engine->task.solver->moves.metric != PUZSIM_METRIC_AXIAL;
    engine->table = table_holds ? table : NULL;
    engine->proving = proving;
    search->wants_proof |= proving;
    return puzsim_engine_run(engine, work);
}

puzsim_search_event puzsim_search_run(puzsim_search *search, uint64_t work)
{
    if (search->stage == PUZSIM_NOT_STARTED)
        return PUZSIM_SEARCH_ENDED;
    if (!puzsim_search_build(search, &work))
        return PUZSIM_SEARCH_PAUSED;
    return puzsim_search_run_on(search, search->settings.table, search->settings.proving, work);
}

puzsim_search_progress puzsim_search_report(const puzsim_search *search)
{
    const puzsim_engine *engine = &search->engine;
    puzsim_search_progress progress = {0, 0, 0};
    if (search->stage == PUZSIM_SEARCHING) {
        progress.found = engine->results.count;
        progress.bound = progress.found > 0 && engine->results.best[0].metric_length < engine->bound
                             ? engine->results.best[0].metric_length
                             : engine->bound;
        progress.work = engine->task.work;
    }
    return progress;
}

puzsim_status puzsim_search_best(const puzsim_search *search, size_t index,
                                 puzsim_search_result *result)
{
    if (index >= puzsim_search_report(search).found)
        return PUZSIM_ERROR_NO_ANSWER;
    *result = search->engine.results.best[index];
    return PUZSIM_OK;
}

puzsim_status puzsim_search_best_alg(const puzsim_search *search, size_t index, puzsim_alg **alg)
{
    puzsim_search_result best;
    const puzsim_status status = puzsim_search_best(search, index, &best);
    return status == PUZSIM_OK
               ? puzsim_alg_from_face_turns(search->size, best.moves, best.length, alg, NULL)
               : status;
}
