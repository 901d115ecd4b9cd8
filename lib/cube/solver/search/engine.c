#include "cube/solver/search/engine.h"

/* One method runs for so many nodes before the other may. Their shares of the work are in 64ths. */
enum { NODES_PER_SLICE = 1024, WHOLE_SHARE = 64 };

/* By metric: up to this length, the exhaustive search runs alone. */
static const uint8_t exhausted_first[] = {PUZSIM_EXHAUSTED_FIRST, PUZSIM_EXHAUSTED_FIRST, 7};

/* By metric: within this, the two-phase method finds a solution of any cube quickly. */
static const uint8_t easy_limit[] = {19, 26, 16};

/* By metric: rounds up to this length take next to no time. */
static const uint8_t quick_rounds[] = {15, 17, 11};
#define TUNE_G 12
#define TUNE_A 30000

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
    engine->switch_at = engine->exhaustive_work = 0;
    if (!query->partial)
        puzsim_prober_start(&engine->round.prober, query->solver, allowed, &query->cube);
    const puzsim_phase_room room = {engine->two_phase_nodes, engine->two_phase_positions,
                                    2 * (size_t)PUZSIM_WALK_ROOM, PUZSIM_BATCH_ROOM};
    puzsim_two_phase_start(&engine->two_phase, room, query->cubes, query->cube_count);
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
    const puzsim_metric metric = engine->task.solver->moves.metric;
    const uint64_t growth = puzsim_larger_bound(2, (unsigned)engine->task.widest * TUNE_G / 18);
    uint64_t work = engine->results.count == 0 && is_easy(engine) ? 1000000 : TUNE_A;
    for (size_t length = quick_rounds[metric]; length < engine->bound && work < UINT64_MAX / 64;
         length++)
        work *= growth;
    return work;
}

/* Chooses the method for the next stretch of work. */
static void switch_methods(puzsim_engine *engine)
{
    const uint64_t work = engine->task.work, two_phase_work = work - engine->exhaustive_work;
    const bool must_exhaust = engine->two_phase_has_ended ||
                              engine->bound <= exhausted_first[engine->task.solver->moves.metric];
    if (puzsim_is_whole_proof(&engine->query, engine->proving)) {
        engine->exhausting = must_exhaust || two_phase_work >= two_phase_allowance(engine);
        engine->switch_at = engine->exhausting ? UINT64_MAX : work + NODES_PER_SLICE;
    } else {
        engine->exhausting =
            must_exhaust || WHOLE_SHARE * engine->exhaustive_work < exhaustive_share(engine) * work;
        engine->switch_at = work + NODES_PER_SLICE;
    }
}

/* Works up to `pause_at` or the next switch. */
static puzsim_outcome run_either_method(puzsim_engine *engine, uint64_t pause_at,
                                        puzsim_move_path *candidate)
{
    puzsim_task *task = &engine->task;
    const puzsim_search_table *table = engine->table;
    const bool is_whole_proof = puzsim_is_whole_proof(&engine->query, engine->proving);
    task->table = table && table->size == 0 && !is_whole_proof ? table : NULL;
    task->pause_at = pause_at < engine->switch_at ? pause_at : engine->switch_at;
    if (!engine->exhausting)
        return puzsim_two_phase_run(&engine->two_phase, task, candidate);
    const uint64_t before = task->work;
    engine->round.prober.table = table;
    const puzsim_outcome outcome =
        engine->query.partial
            ? puzsim_partial_run(engine->query.partial, task, candidate)
            : puzsim_round_run(&engine->round, task, is_whole_proof ? engine->threads : NULL,
                               candidate);
    engine->exhaustive_work += task->work - before;
    return outcome;
}

static bool keep_candidate(puzsim_engine *engine, const puzsim_move_path *candidate)
{
    puzsim_results *results = &engine->results;
    puzsim_search_result result;
    if (!puzsim_result_of(&engine->task.solver->moves, candidate, engine->query.cube,
                          engine->query.goal, &result) ||
        !puzsim_results_add(results, &result))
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
        if (task->work >= engine->switch_at ||
            (engine->switch_at == UINT64_MAX && !engine->proving))
            switch_methods(engine);
        puzsim_move_path candidate;
        const puzsim_outcome outcome = run_either_method(engine, pause_at, &candidate);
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
