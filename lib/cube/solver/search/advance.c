/* A search under the rules of stopping.h and store.h, and what it has to say for itself. */
#include "core/error.h"
#include "cube/solver/search/search.h"
#include "cube/solver/search/stopping.h"

/* After so much work at most, a search asks its store again. */
enum { LONGEST_STEP = 200000 };

static uint64_t less_work(uint64_t one, uint64_t other)
{
    return one < other ? one : other;
}

/* Searches up to the store's next step, or else works on its table. Returns the work spent. */
static uint64_t step_with_store(puzsim_search *search, bool proving, uint64_t work,
                                puzsim_search_event *event)
{
    puzsim_table_store *store = search->settings.table ? NULL : search->settings.store;
    const puzsim_search_table *table = search->settings.table;
    const bool is_whole_proof = puzsim_is_whole_proof(&search->engine.query, proving);
    const uint64_t before = search->engine.task.work;
    work = less_work(work, LONGEST_STEP);
    if (store && !puzsim_store_lend(store, &search->engine, proving, work, &table, &search->news))
        return work;
    if (!is_whole_proof)
        work = less_work(work, PUZSIM_STORE_STEP - before % PUZSIM_STORE_STEP);
    *event = puzsim_search_run_on(search, table, proving, work);
    const uint64_t spent = search->engine.task.work - before;
    if (store)
        puzsim_store_give_back(store, table, is_whole_proof ? spent : 0);
    return spent;
}

puzsim_search_event puzsim_search_advance(puzsim_search *search, puzsim_effort effort,
                                          uint64_t work)
{
    if (search->stage == PUZSIM_NOT_STARTED)
        return PUZSIM_SEARCH_ENDED;
    if (search->stage == PUZSIM_BUILDING)
        search->engine.query.max_length = search->default_length;
    if (!puzsim_search_build(search, &work))
        return PUZSIM_SEARCH_PAUSED;

    const puzsim_work_limits limits = puzsim_limits_of_effort(&search->engine.query, effort);
    search->give_up_work = limits.with_none;
    puzsim_search_event event = PUZSIM_SEARCH_PAUSED;
    while (event == PUZSIM_SEARCH_PAUSED) {
        const uint64_t allowed = puzsim_work_left(&search->engine, &limits);
        if (allowed == 0)
            return PUZSIM_SEARCH_ENDED;
        if (work == 0)
            break;
        work -= less_work(work, step_with_store(search, effort == PUZSIM_EFFORT_PROVE,
                                                less_work(work, allowed), &event));
    }
    return event;
}

static void warn_of_shortfall(const puzsim_search *search, puzsim_error *warning)
{
    const puzsim_engine *engine = &search->engine;
    const puzsim_results *results = &engine->results;
    const size_t best = results->best->metric_length, most = engine->query.max_length;
    const bool ended = puzsim_engine_has_ended(engine), lacks_proof = search->wants_proof && !ended;
    if (lacks_proof && engine->bound < best)
        puzsim_fail(warning, PUZSIM_OK,
                    "not proved shortest: the best so far has %d moves, and none has fewer than %d",
                    (int)best, (int)engine->bound);
    else if (results->count < results->room)
        puzsim_fail(warning, PUZSIM_OK, "only %s of at most %s %s",
                    puzsim_amount_of(results->count, "solution").text,
                    puzsim_amount_of(most, "move").text, ended ? "can be had" : "turned up");
    else if (lacks_proof)
        puzsim_fail(warning, PUZSIM_OK, "the first is shortest, but the rest are not proved so");
    else if (search->news.no_memory_for > 0)
        puzsim_fail(warning, PUZSIM_OK, "there was no memory for a table of %u MB",
                    search->news.no_memory_for);
    else
        puzsim_fail(warning, PUZSIM_OK, "%s", "");
}

puzsim_status puzsim_search_conclude(const puzsim_search *search, puzsim_error *warning,
                                     puzsim_error *error)
{
    if (search->stage == PUZSIM_NOT_STARTED)
        return puzsim_fail(error, PUZSIM_ERROR_RANGE, "the search has not been started");
    if (search->stage == PUZSIM_BUILDING)
        return puzsim_fail(error, PUZSIM_ERROR_GAVE_UP,
                           "the search was stopped while it built its tables");
    if (search->engine.results.count == 0)
        return puzsim_explain_no_solution(&search->engine, search->give_up_work, error);
    warn_of_shortfall(search, warning);
    return PUZSIM_OK;
}

size_t puzsim_search_describe(const puzsim_search *search, char *text, size_t size)
{
    const puzsim_search_progress progress = puzsim_search_report(search);
    const puzsim_results *results = &search->engine.results;
    if (search->stage != PUZSIM_SEARCHING)
        return (size_t)snprintf(text, size, "%s",
                                search->stage == PUZSIM_BUILDING ? "building small tables"
                                                                 : "not started");
    if (search->news.making > 0)
        return (size_t)snprintf(text, size, "%s a table of %u MB: %u%%",
                                search->news.is_opening ? "checking" : "building",
                                search->news.making, search->news.percent);
    if (progress.found == 0)
        return (size_t)snprintf(text, size, "nothing yet, and none has fewer than %d",
                                (int)progress.bound);
    char found[40] = "";
    const size_t best = results->best->metric_length;
    if (results->room > 1)
        snprintf(found, sizeof found, "%d of %d found; ", (int)progress.found, (int)results->room);
    return (size_t)snprintf(text, size, "%sthe best has %s, and none has fewer than %d", found,
                            puzsim_amount_of(best, "move").text, (int)progress.bound);
}

puzsim_status puzsim_search_solve(puzsim_search *search, const uint8_t *stickers, size_t size,
                                  puzsim_effort effort, puzsim_alg **alg, puzsim_error *error)
{
    puzsim_status status = puzsim_search_start(search, stickers, size, error);
    if (status != PUZSIM_OK)
        return status;
    while (puzsim_search_advance(search, effort, UINT64_MAX) != PUZSIM_SEARCH_ENDED)
        continue;
    status = puzsim_search_conclude(search, NULL, error);
    if (status == PUZSIM_OK && puzsim_search_best_alg(search, 0, alg) != PUZSIM_OK)
        return puzsim_out_of_memory(error);
    return status;
}
