#include "searching.h"

#include <inttypes.h>

enum { WORK_OF_A_SLICE = 2000 };

static size_t best_length(const puzsim_search *search)
{
    puzsim_search_result best = {0};
    puzsim_search_best(search, 0, &best);
    return best.metric_length;
}

static void show_search(const puzsim_search *search, double seconds)
{
    const puzsim_search_progress progress = puzsim_search_report(search);
    char best[32] = "nothing yet", activity[96];
    if (progress.found > 0)
        snprintf(best, sizeof best, "the best has %zu moves", best_length(search));
    snprintf(activity, sizeof activity, "%.0f s: %s, and none has fewer than %zu", seconds, best,
             progress.bound);
    show_progress(activity);
}

static bool is_enough(const search_plan *plan, puzsim_search_progress progress, double seconds)
{
    if (puzsim_interrupted() || progress.work >= plan->most_work)
        return true;
    if (seconds >= plan->seconds)
        return progress.found > 0 || progress.work >= plan->work_for_a_first;
    return progress.found == plan->count && progress.work >= plan->least_work;
}

/* True if the search came to its end. A table is worth making in the first quarter of the time. */
static bool run_search(const search_plan *plan, table_store *tables, puzsim_search *search)
{
    const double start = puzsim_now();
    double seconds = 0, shown = 0;
    while (run_on_tables(tables, search, WORK_OF_A_SLICE,
                         4 * seconds < plan->seconds ? start + plan->seconds : 0) !=
           PUZSIM_SEARCH_ENDED) {
        seconds = puzsim_now() - start;
        if (is_enough(plan, puzsim_search_report(search), seconds))
            return false;
        if (plan->shows_progress && seconds >= shown + 0.25)
            show_search(search, shown = seconds);
    }
    return true;
}

static puzsim_status explain_failure(const search_plan *plan, puzsim_search_progress progress,
                                     bool ended, puzsim_error *error)
{
    if (ended)
        return puzsim_fail(error, PUZSIM_ERROR_NO_ANSWER,
                           "there is no solution of at most %zu moves", plan->max_length);
    if (progress.work >= plan->most_work)
        return puzsim_fail(error, PUZSIM_ERROR_GAVE_UP,
                           "no solution of at most %zu moves was found within %" PRIu64
                           " positions; --time or --shortest goes on for longer",
                           plan->max_length, plan->most_work);
    return puzsim_fail(error, PUZSIM_ERROR_GAVE_UP,
                       "no solution of at most %zu moves was found in that time, and none has "
                       "fewer than %zu",
                       plan->max_length, progress.bound);
}

static void warn_of_shortfall(const search_plan *plan, const puzsim_search *search, bool ended,
                              puzsim_error *warning)
{
    const puzsim_search_progress progress = puzsim_search_report(search);
    if (plan->shortest && !ended && progress.bound < best_length(search))
        puzsim_fail(
            warning, PUZSIM_OK,
            "not proved shortest: the best so far has %zu moves, and none has fewer than %zu",
            best_length(search), progress.bound);
    else if (progress.found < plan->count)
        puzsim_fail(warning, PUZSIM_OK, "only %zu solution%s of at most %zu moves %s",
                    progress.found, puzsim_plural(progress.found), plan->max_length,
                    ended ? "can be had" : "turned up");
    else if (plan->shortest && !ended)
        puzsim_fail(warning, PUZSIM_OK, "the first is shortest, but the rest are not proved so");
}

cube_answer search_cube(const search_plan *plan, table_store *tables, puzsim_search *search,
                        const puzsim_cube *cube)
{
    cube_answer answer = {0};
    answer.status = puzsim_search_start(search, cube->stickers, plan->size, &answer.error);
    if (answer.status != PUZSIM_OK)
        return answer;
    const bool ended = run_search(plan, tables, search);
    const puzsim_search_progress progress = puzsim_search_report(search);
    if (progress.found == 0)
        answer.status = explain_failure(plan, progress, ended, &answer.error);
    else
        warn_of_shortfall(plan, search, ended, &answer.error);
    puzsim_search_result result;
    for (size_t i = 0; puzsim_search_best(search, i, &result) == PUZSIM_OK; i++) {
        char text[PUZSIM_SEARCH_TEXT_SIZE];
        const size_t length = puzsim_search_result_print(&result, text, sizeof text);
        text[length] = '\n';
        if (!puzsim_bytes_append(&answer.lines, text, length + 1))
            answer.status = puzsim_out_of_memory(&answer.error);
    }
    return answer;
}
