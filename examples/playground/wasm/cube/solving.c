/*
 * Solving and scrambling. A search outlives the request that starts it: the page asks for it to go
 * on a slice at a time, so the visitor can step or resize meanwhile. Tables are built when they are
 * first needed.
 */
#include "cube.h"

#include <string.h>

enum { WORK_PER_SLICE = 100000, TABLE_MEMORY = 32 << 20 };

static puzsim_solver *solver;
static puzsim_search *search;
static puzsim_table_store *store;
static puzsim_ncube_solver *reducer; /* for sizes from 4 */

static enum { IDLE, POLISHING, PROVING, REDUCING } task;
static any_cube cube_in_hand;
static unsigned percent_reduced;

static void need_solvers(void)
{
    if (search)
        return;
    require(puzsim_solver_create(&solver) == PUZSIM_OK);
    require(puzsim_search_create(solver, &search) == PUZSIM_OK);
    require(puzsim_table_store_create(solver, TABLE_MEMORY, NULL, &store) == PUZSIM_OK);
    require(puzsim_ncube_solver_create(solver, &reducer) == PUZSIM_OK);
    puzsim_search_set_store(search, store);
}

void stop_solving(void)
{
    task = IDLE;
}

bool is_solving(void)
{
    return task != IDLE;
}

char *scramble_text(size_t size)
{
    puzsim_random random = fresh_random();
    puzsim_alg *alg = NULL;
    need_solvers();
    stop_solving();
    require(puzsim_scramble_cube(&random, reducer, size, &alg) == PUZSIM_OK);
    char *text = alg_text(alg);
    puzsim_alg_destroy(alg);
    return text;
}

static void take_solution(const char *text)
{
    page_set("solution", text);
    page_set("step", "1");
    page_set("shorter", "");
}

/* A visitor who is following a solution keeps it, and is offered the shorter one. */
static void offer_best(const solution *plan, bool only_if_shorter)
{
    puzsim_alg *best = NULL;
    require(puzsim_search_best_alg(search, 0, &best) == PUZSIM_OK);
    const size_t length = puzsim_alg_length(best), bound = puzsim_search_report(search).bound;
    if (!only_if_shorter || plan->length == 0 || (length < plan->turns && number_in("step") <= 1))
        take_solution(alg_text(best));
    else if (length < plan->turns)
        page_set("shorter", alg_text(best));
    if ((task == PROVING || bound == length) && bound > number_in("bound"))
        page_set("bound", text_of("%zu", bound));
    puzsim_alg_destroy(best);
}

static void start_search(const any_cube *cube)
{
    need_solvers();
    require(puzsim_search_start(search, cube->stickers, cube->size, NULL) == PUZSIM_OK);
    while (puzsim_search_advance(search, PUZSIM_EFFORT_FIRST, UINT64_MAX) != PUZSIM_SEARCH_ENDED)
        continue;
    task = field_is("value", "shortest") ? PROVING : POLISHING;
}

static void go_on_searching(const solution *plan)
{
    const puzsim_effort effort = task == PROVING ? PUZSIM_EFFORT_PROVE : PUZSIM_EFFORT_POLISH;
    const bool has_ended =
        puzsim_search_advance(search, effort, WORK_PER_SLICE) == PUZSIM_SEARCH_ENDED;
    if (task == PROVING || has_ended)
        offer_best(plan, task == PROVING);
    if (has_ended)
        stop_solving();
}

static void take_stages(puzsim_stages *stages)
{
    take_solution(stages_text(stages));
    puzsim_stages_destroy(stages);
    stop_solving();
}

static void start_reducing(const any_cube *cube)
{
    puzsim_ncube *ncube = ncube_of(cube);
    need_solvers();
    require(puzsim_ncube_solver_start(reducer, ncube, NULL) == PUZSIM_OK);
    puzsim_ncube_destroy(ncube);
    task = REDUCING;
}

static void go_on_reducing(void)
{
    puzsim_stages *stages = NULL;
    percent_reduced = puzsim_ncube_solver_run(reducer, WORK_PER_SLICE);
    if (percent_reduced < 100)
        return;
    require(puzsim_ncube_solver_solution(reducer, &stages, NULL) == PUZSIM_OK);
    take_stages(stages);
}

static puzsim_stages *stages_by(const any_cube *cube, puzsim_method method, int cross)
{
    puzsim_cube small;
    puzsim_stages *stages = NULL;
    memcpy(small.stickers, cube->stickers, sizeof small.stickers);
    require(puzsim_cube_solve_by(&small, method, cross, &stages, NULL) == PUZSIM_OK);
    return stages;
}

static bool builds_a_cross(const puzsim_stages *stages)
{
    const puzsim_stage *each;
    for (size_t i = 0; (each = puzsim_stages_at(stages, i)); i++)
        if (each->kind == PUZSIM_STAGE_CROSS || each->kind == PUZSIM_STAGE_CROSS_EDGE)
            return true;
    return false;
}

/* A finished cross is kept, whatever its colour. A new one is white, as people learn it. */
static void solve_as_a_person(const any_cube *cube, puzsim_method method)
{
    puzsim_stages *stages = stages_by(cube, method, PUZSIM_ANY_COLOUR);
    if (builds_a_cross(stages)) {
        puzsim_stages_destroy(stages);
        stages = stages_by(cube, method, PUZSIM_FACE_U);
    }
    page_set("bound", "");
    take_stages(stages);
}

static void start(const any_cube *cube, const solution *plan)
{
    if (plan->length == 0)
        forget_solution();
    const bool has_method = cube->size == 3 && !field_is("value", "shortest");
    if (cube->size > 3)
        start_reducing(cube);
    else if (has_method && field_is("method", "beginner"))
        solve_as_a_person(cube, PUZSIM_METHOD_BEGINNER);
    else if (has_method && field_is("method", "cfop"))
        solve_as_a_person(cube, PUZSIM_METHOD_CFOP);
    else
        start_search(cube);
}

static void go_on(const solution *plan)
{
    if (task == REDUCING)
        go_on_reducing();
    else
        go_on_searching(plan);
}

/* A solution that was only being shortened is good enough. */
static void cancel(const solution *plan)
{
    if (task == POLISHING)
        offer_best(plan, false);
    stop_solving();
}

static void show_progress(void)
{
    char text[PUZSIM_SEARCH_TEXT_SIZE];
    if (task == REDUCING)
        snprintf(text, sizeof text, "%u%%", percent_reduced);
    else
        puzsim_search_describe(search, text, sizeof text);
    say("progress", "Searching: %s.", text);
}

void solve(const any_cube *cube, const solution *plan)
{
    const bool is_same_cube =
        cube->size == cube_in_hand.size &&
        memcmp(cube->stickers, cube_in_hand.stickers, sticker_count(cube)) == 0;
    if (!is_same_cube)
        stop_solving();
    if (event_is("cancel"))
        cancel(plan);
    cube_in_hand = *cube;
    if (event_is("solve"))
        start(cube, plan);
    if (event_is("shorter") && !field_is("shorter", ""))
        take_solution(field("shorter").text);
    else if (is_solving() && (event_is("solve") || event_is("continue")))
        go_on(plan);
    if (is_solving())
        show_progress();
}
