#include "cube/solver/search/engine.h"

/* One method runs for so many nodes before the other may. Their shares of the work are in 64ths. */
enum { NODES_PER_SLICE = 1024, WHOLE_SHARE = 64 };

/* By metric: up to this length, the exhaustive search runs alone. */
static const uint8_t exhausted_first[] = {PUZSIM_EXHAUSTED_FIRST, PUZSIM_EXHAUSTED_FIRST, 7};

/* By metric: within this, the two-phase method finds a solution of any cube quickly. */
static const uint8_t easy_limit[] = {19, 26, 16};

/* By metric: rounds up to this length take next to no time. */
static const uint8_t quick_rounds[] = {14, 16, 10};

/* In quarter turns, the corners' parity rules out every other length. */
static void start_exhausting(puzsim_engine *engine, size_t length)
{
    const puzsim_query *query = &engine->query;
    if (query->whole && engine->task.solver->moves.metric == PUZSIM_METRIC_QTM)
        length += (length + puzsim_is_odd_permutation(query->cube.corners, PUZSIM_CORNERS)) % 2;
    engine->bound = length;
    if (length > engine->task.limit)
        return;
    if (query->partial)
        puzsim_partial_start(query->partial, &query->cube, length);
    else
        puzsim_round_start(&engine->round, length);
}

void puzsim_engine_start(puzsim_engine *engine)
{
    const puzsim_query *query = &engine->query;
    const uint64_t allowed = puzsim_moves_of_turns(&query->solver->moves, query->turns);
    const puzsim_task task = {query->solver,     NULL, allowed, puzsim_count_members(allowed),
                              query->max_length, 0,    0};
    engine->task = task;
    engine->results.count = 0;
    engine->proving = engine->exhausting = engine->two_phase_has_ended = false;
    engine->table = NULL;
    engine->threads = NULL;
    engine->views = NULL;
    engine->switch_at = engine->exhaustive_work = 0;
    if (!query->partial)
        puzsim_prober_start(&engine->round.prober, query->solver, allowed, &query->cube);
    puzsim_view_search_start(&engine->two_phase, query->cubes, query->cube_count);
    start_exhausting(engine, query->least_length);
}

static bool is_easy(const puzsim_engine *engine)
{
    const puzsim_query *query = &engine->query;
    return !query->partial && engine->task.limit >= easy_limit[query->solver->moves.metric];
}

/* Until there is a solution, it may be that only the exhaustive search can end the matter. */
static uint64_t exhaustive_share(const puzsim_engine *engine)
{
    if (engine->proving)
        return WHOLE_SHARE / 2;
    if (engine->results.count > 0)
        return WHOLE_SHARE / 16;
    return is_easy(engine) ? 1 : WHOLE_SHARE / 2;
}

/*
 * In the proof of a whole cube, the two-phase method runs before each round, in the hope of sparing
 * it. Its work depends on the round's length alone, and it uses no table. So the same one of the
 * shortest solutions comes first, however quick the rounds are.
 */
static uint64_t two_phase_allowance(const puzsim_engine *engine)
{
    const uint64_t growth = 2 + engine->task.widest / 6;
    uint64_t work = engine->results.count == 0 && is_easy(engine) ? 1000000 : 40000;
    for (size_t length = quick_rounds[engine->task.solver->moves.metric];
         length < engine->bound && work < UINT64_MAX / 64; length++)
        work *= growth;
    return work;
}

static bool must_exhaust(const puzsim_engine *engine)
{
    return engine->two_phase_has_ended ||
           engine->bound <= exhausted_first[engine->task.solver->moves.metric];
}

static puzsim_outcome run_exhaustively(puzsim_engine *engine, const puzsim_threads *threads,
                                       puzsim_move_path *candidate)
{
    puzsim_task *task = &engine->task;
    const uint64_t before = task->work;
    engine->round.prober.table = engine->table;
    const puzsim_outcome outcome = engine->query.partial
                                       ? puzsim_partial_run(engine->query.partial, task, candidate)
                                       : puzsim_round_run(&engine->round, task, threads, candidate);
    engine->exhaustive_work += task->work - before;
    return outcome;
}

static puzsim_outcome run_whole_proof(puzsim_engine *engine, puzsim_move_path *candidate)
{
    puzsim_views *views = engine->views;
    engine->exhausting =
        views->waiting == 0 && (must_exhaust(engine) || views->work >= two_phase_allowance(engine));
    engine->switch_at = 0;
    return engine->exhausting ? run_exhaustively(engine, engine->threads, candidate)
                              : puzsim_views_run(views, engine->query.cubes, &engine->task,
                                                 engine->threads, candidate);
}

static puzsim_outcome run_by_shares(puzsim_engine *engine, puzsim_move_path *candidate)
{
    puzsim_task *task = &engine->task;
    if (task->work >= engine->switch_at) {
        engine->exhausting = must_exhaust(engine) || WHOLE_SHARE * engine->exhaustive_work <
                                                         exhaustive_share(engine) * task->work;
        engine->switch_at = task->work + NODES_PER_SLICE;
    }
    task->pause_at = task->pause_at < engine->switch_at ? task->pause_at : engine->switch_at;
    task->table = engine->table && engine->table->size == 0 ? engine->table : NULL;
    return engine->exhausting ? run_exhaustively(engine, NULL, candidate)
                              : puzsim_two_phase_run(&engine->two_phase.search, task, candidate);
}

static bool keep_candidate(puzsim_engine *engine, const puzsim_move_path *candidate)
{
    puzsim_results *results = &engine->results;
    puzsim_search_result result;
    if (!puzsim_result_of(&engine->task.solver->moves, candidate, engine->query.cube,
                          engine->query.goal, &result) ||
        result.metric_length > engine->task.limit || !puzsim_results_add(results, &result))
        return false;
    if (result.metric_length == 0) /* any other would start from the goal */
        engine->bound = engine->task.limit + 1;
    else if (results->count == results->room)
        engine->task.limit = results->best[results->count - 1].metric_length - 1;
    return true;
}

puzsim_search_event puzsim_engine_run(puzsim_engine *engine, uint64_t work)
{
    puzsim_task *task = &engine->task;
    const uint64_t pause_at = work < UINT64_MAX - task->work ? task->work + work : UINT64_MAX;
    while (!puzsim_engine_has_ended(engine)) {
        if (task->work >= pause_at)
            return PUZSIM_SEARCH_PAUSED;
        task->pause_at = pause_at;
        puzsim_move_path candidate;
        const puzsim_outcome outcome = puzsim_is_whole_proof(&engine->query, engine->proving)
                                           ? run_whole_proof(engine, &candidate)
                                           : run_by_shares(engine, &candidate);
        if (outcome == PUZSIM_CANDIDATE && keep_candidate(engine, &candidate))
            return PUZSIM_SEARCH_FOUND;
        if (outcome != PUZSIM_EXHAUSTED)
            continue;
        engine->switch_at = task->work;
        if (engine->exhausting)
            start_exhausting(engine, engine->bound + 1);
        else
            engine->two_phase_has_ended = true;
    }
    return PUZSIM_SEARCH_ENDED;
}
