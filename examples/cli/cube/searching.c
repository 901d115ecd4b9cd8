/* The solver of `cube solve` for sizes 2 and 3: a search's options, its threads and its clock. */
#include "batch.h"
#include "tables.h"

#include <math.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

const command_option option_shortest = {"shortest", NULL,
                                        "prove it shortest, which may take hours"};
const command_option option_time = {"time", "SECONDS", "print the best that is found by then"};
const command_option option_solutions = {"count", "N", "print that many solutions, shortest first"};
const command_option option_max = {"max", "N",
                                   "the most moves, up to 50 (default 21; up to 24\n"
                                   "with --count; 50 with --moves or --metric)"};
const command_option option_moves = {"moves", "FACE,...", "turn only these, as in URFDL or U,R,F2"};
const command_option option_metric = {"metric", "htm|qtm|axial",
                                      "count face turns, quarter turns, or turns of an axis"};
const command_option option_goal = {"goal", "cross|xcross|eo|f2l|oll,...",
                                    "solve only so far, with the cross on D"};
const command_option option_pieces = {"pieces", "NAME,...",
                                      "solve only these, as in DF,DFR or D,E"};
const command_option option_to = {"to", "FACELETS", "reach this pattern, in which ? is any colour"};

/* A slice should outlast the waking of its threads many times over, yet keep --time prompt. */
enum { LEAST_SLICE = 250, FIRST_SLICE = 2000, MOST_SLICE_PER_JOB = 64000 };
static const double slice_seconds = 0.01, seconds_per_notice = 0.25;

/* In the order of puzsim_goal, from the cross on. */
static const char *const goal_names[] = {"cross", "xcross", "eo", "f2l", "oll"};
enum { GOALS = sizeof goal_names / sizeof *goal_names };

/* What the options ask for, and what all searches share. */
typedef struct search_plan {
    const invocation *call;
    size_t metric, goal_count;
    uint64_t max_length, count;
    double seconds;
    puzsim_goal goals[GOALS];
    puzsim_ncube *target;

    size_t jobs;
    bool is_one_cube;
    table_keeper tables;
    _Atomic(const puzsim_search *) shown; /* the one search that the line of progress is about */
} search_plan;

typedef struct search_worker {
    search_plan *plan;
    puzsim_search *search;
} search_worker;

static bool goals_option(search_plan *plan)
{
    bool named[GOALS] = {false};
    for (const char *word = given(plan->call, &option_goal); word;) {
        const size_t length = strcspn(word, ",");
        size_t goal = 0;
        while (goal < GOALS &&
               (strncmp(word, goal_names[goal], length) != 0 || goal_names[goal][length] != '\0'))
            goal++;
        if (goal == GOALS)
            return !misuse(plan->call, "expected --goal cross, xcross, eo, f2l or oll, found %s",
                           puzsim_quote(word, length).text);
        if (!named[goal])
            plan->goals[plan->goal_count++] = (puzsim_goal)(PUZSIM_GOAL_CROSS + goal);
        named[goal] = true;
        word = word[length] ? word + length + 1 + strspn(word + length + 1, " ") : NULL;
    }
    return true;
}

static int read_target(search_plan *plan, const puzsim_facelet_layout *layout)
{
    const invocation *call = plan->call;
    const char *to = given(call, &option_to), *pieces = given(call, &option_pieces);
    puzsim_error error;
    if ((plan->goal_count > 0) + (to != NULL) + (pieces != NULL) > 1)
        return misuse(call, "give only one of --goal, --pieces and --to");
    if (plan->goal_count > 0 && layout->size == 2)
        return misuse(call, "--goal is for size 3; at size 2, give --pieces or --to");
    if (pieces &&
        puzsim_ncube_mask(layout->size, pieces, strlen(pieces), &plan->target, &error) != PUZSIM_OK)
        return misuse(call, "--pieces: %s", error.message);
    if (to && puzsim_ncube_parse_as(to, strlen(to), layout, &plan->target, &error) != PUZSIM_OK)
        return bad_value(call, "--to", &error);
    return EXIT_OK;
}

static int open_plan(const invocation *call, const cube_task *task, void **shared)
{
    search_plan *plan = *shared = malloc(sizeof *plan);
    if (!plan)
        return conclude(call, PUZSIM_ERROR_MEMORY, NULL);
    *plan = (search_plan){call,
                          .count = 1,
                          .seconds = INFINITY,
                          .jobs = task->jobs,
                          .is_one_cube = task->only != NULL,
                          .tables = {.call = call, .crew = puzsim_crew_create(task->jobs)}};
    if (!plan->tables.crew)
        return conclude(call, PUZSIM_ERROR_MEMORY, NULL);
    if (!choice_option(call, &option_metric, &plan->metric) || !goals_option(plan) ||
        !number_option(call, &option_max, 0, PUZSIM_SEARCH_MAX_LENGTH, &plan->max_length) ||
        !number_option(call, &option_solutions, 1, PUZSIM_SEARCH_MAX_COUNT, &plan->count) ||
        !seconds_option(call, &option_time, &plan->seconds))
        return EXIT_MISUSE;
    const int code = read_target(plan, &task->layout);
    return code == EXIT_OK ? open_tables(&plan->tables) : code;
}

static void close_plan(void *shared)
{
    search_plan *plan = shared;
    puzsim_table_store_destroy(plan->tables.store);
    puzsim_ncube_destroy(plan->target);
    puzsim_crew_destroy(plan->tables.crew);
    free(plan);
}

static int set_search_up(const search_plan *plan, puzsim_search *search)
{
    const char *moves = given(plan->call, &option_moves);
    puzsim_error error;
    puzsim_search_set_store(search, plan->tables.store);
    puzsim_search_set_threads(search,
                              &(puzsim_threads){plan->jobs, puzsim_crew_run, plan->tables.crew});
    puzsim_search_set_metric(search, (puzsim_metric)plan->metric);
    puzsim_search_set_max_count(search, (size_t)plan->count);
    if (given(plan->call, &option_max))
        puzsim_search_set_max_length(search, (size_t)plan->max_length);
    if (plan->goal_count > 0)
        puzsim_search_set_goals(search, plan->goals, plan->goal_count);
    if (moves && puzsim_search_set_moves(search, moves, strlen(moves), &error) != PUZSIM_OK)
        return misuse(plan->call, "--moves: %s", error.message);
    if (plan->target &&
        puzsim_search_set_target(search, puzsim_ncube_stickers(plan->target),
                                 puzsim_ncube_size(plan->target), &error) != PUZSIM_OK)
        return bad_value(plan->call, "--to", &error);
    return EXIT_OK;
}

static int make_search_worker(void *shared, void **made)
{
    search_plan *plan = shared;
    search_worker *worker = *made = calloc(1, sizeof *worker);
    if (!worker || puzsim_search_create(puzsim_solver_builtin(), &worker->search) != PUZSIM_OK)
        return conclude(plan->call, PUZSIM_ERROR_MEMORY, NULL);
    worker->plan = plan;
    return set_search_up(plan, worker->search);
}

static void free_search_worker(void *worker)
{
    puzsim_search_destroy(((search_worker *)worker)->search);
    free(worker);
}

static void show_search(search_plan *plan, const puzsim_search *search, double seconds)
{
    const puzsim_search *shown = NULL;
    if (!atomic_compare_exchange_strong(&plan->shown, &shown, search) && shown != search)
        return;
    char state[PUZSIM_SEARCH_TEXT_SIZE], activity[sizeof state + 32];
    puzsim_search_describe(search, state, sizeof state);
    snprintf(activity, sizeof activity, "%.0f s: %s", seconds, state);
    show_progress(activity);
}

/* How long a position takes depends on the table, and on how many cores are idle. */
static uint64_t next_slice(uint64_t work, double seconds, size_t jobs)
{
    const uint64_t most = MOST_SLICE_PER_JOB * (uint64_t)jobs;
    const double fitting =
        (double)work * (seconds > slice_seconds / 2 ? slice_seconds / seconds : 2);
    return fitting < LEAST_SLICE ? LEAST_SLICE : fitting > (double)most ? most : (uint64_t)fitting;
}

/* --time counts from the first position that is searched, so after the tables that come first. */
static void run_search(search_plan *plan, puzsim_search *search, puzsim_effort effort)
{
    const double start = puzsim_now();
    double deadline = start + plan->seconds, shown = start, sliced = start;
    uint64_t work = FIRST_SLICE;
    puzsim_search_event event;
    while ((event = puzsim_search_advance(search, effort, work)) != PUZSIM_SEARCH_ENDED &&
           !puzsim_interrupted()) {
        const double now = puzsim_now();
        if (event == PUZSIM_SEARCH_PAUSED)
            work = next_slice(work, now - sliced, plan->jobs);
        sliced = now;
        if (puzsim_search_report(search).work == 0)
            deadline = now + plan->seconds;
        else if (now >= deadline && given(plan->call, &option_max))
            break;
        else if (now >= deadline)
            effort = PUZSIM_EFFORT_FIRST;
        else if (plan->is_one_cube)
            plan->tables.deadline = deadline;
        if (now >= shown + seconds_per_notice)
            show_search(plan, search, (shown = now) - start);
    }
    atomic_compare_exchange_strong(&plan->shown, &(const puzsim_search *){search}, NULL);
}

static void answer_by_search(void *context, const puzsim_ncube *cube, cube_answer *answer)
{
    const search_worker *worker = context;
    const invocation *call = worker->plan->call;
    puzsim_search *search = worker->search;
    puzsim_error *error = &answer->error;
    const puzsim_effort effort = given(call, &option_shortest) ? PUZSIM_EFFORT_PROVE
                                 : given(call, &option_time)   ? PUZSIM_EFFORT_IMPROVE
                                                               : PUZSIM_EFFORT_QUICK;
    answer->status =
        puzsim_search_start(search, puzsim_ncube_stickers(cube), puzsim_ncube_size(cube), error);
    if (answer->status != PUZSIM_OK)
        return;
    puzsim_crew_enter(worker->plan->tables.crew);
    run_search(worker->plan, search, effort);
    puzsim_crew_leave(worker->plan->tables.crew);
    answer->status = puzsim_search_conclude(search, error, error);
    if (answer->status == PUZSIM_ERROR_GAVE_UP && effort == PUZSIM_EFFORT_QUICK &&
        !puzsim_interrupted()) {
        const puzsim_error cause = *error;
        puzsim_fail(error, answer->status, "%s; --time or --shortest goes on for longer",
                    cause.message);
    }
    for (size_t i = 0; i < puzsim_search_report(search).found; i++) {
        puzsim_alg *alg = NULL;
        if (puzsim_search_best_alg(search, i, &alg) == PUZSIM_OK)
            answer_with_alg(answer, alg);
        else
            answer->status = puzsim_fail(error, PUZSIM_ERROR_MEMORY, "out of memory");
        puzsim_alg_destroy(alg);
    }
}

static bool is_small(const invocation *call, size_t size)
{
    (void)call;
    return size <= 3;
}

const cube_solver search_solver = {
    .applies = is_small,
    .options = {&option_shortest, &option_time, &option_solutions, &option_max, &option_moves,
                &option_metric, &option_goal, &option_pieces, &option_to, &option_table_memory,
                &option_tables},
    .several_lines = &option_solutions,
    .on_every_core = &option_shortest,
    .heeds_interrupts = true,
    .open = open_plan,
    .make_worker = make_search_worker,
    .answer = answer_by_search,
    .free_worker = free_search_worker,
    .close = close_plan,
};
