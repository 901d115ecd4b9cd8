/* `puzsim cube solve` from size 4. */
#include "batch.h"

enum { WORK_PER_SLICE = 100000 };

const command_option option_quick = {"quick", NULL, "from size 4: answer sooner, with more moves"};

static int open_reduction(const invocation *call, const cube_task *task, void **shared)
{
    if (task->layout.size > PUZSIM_NCUBE_SOLVER_MAX_SIZE)
        return misuse(call, "cubes are solved up to size %d, and this has size %zu",
                      PUZSIM_NCUBE_SOLVER_MAX_SIZE, task->layout.size);
    *shared = (void *)call;
    return EXIT_OK;
}

static int make_reducer(void *call, void **worker)
{
    puzsim_ncube_solver *solver = NULL;
    const puzsim_status status = puzsim_ncube_solver_create(puzsim_solver_builtin(), &solver);
    if (status == PUZSIM_OK)
        puzsim_ncube_solver_set_quick(solver, given(call, &option_quick) != NULL);
    *worker = solver;
    return conclude(call, status, NULL);
}

/* False if it is interrupted. */
static bool run_to_the_end(puzsim_ncube_solver *solver)
{
    const double start = puzsim_now();
    double shown = start;
    for (unsigned percent; (percent = puzsim_ncube_solver_run(solver, WORK_PER_SLICE)) < 100;) {
        const double now = puzsim_now();
        char activity[64];
        if (puzsim_interrupted())
            return false;
        if (now >= shown + 0.25) {
            snprintf(activity, sizeof activity, "%.0f s: solving, %u%%", now - start, percent);
            show_progress(activity);
            shown = now;
        }
    }
    return true;
}

static void answer_by_reduction(void *worker, const puzsim_ncube *cube, cube_answer *answer)
{
    puzsim_stages *solution = NULL;
    puzsim_status status = puzsim_ncube_solver_start(worker, cube, &answer->error);
    if (status == PUZSIM_OK)
        status = run_to_the_end(worker)
                     ? puzsim_ncube_solver_solution(worker, &solution, &answer->error)
                     : puzsim_fail(&answer->error, PUZSIM_ERROR_GAVE_UP,
                                   "stopped before a solution was found");
    answer->status = status;
    if (status == PUZSIM_OK)
        answer_with_alg(answer, puzsim_stages_alg(solution));
    puzsim_stages_destroy(solution);
}

static void free_reducer(void *worker)
{
    puzsim_ncube_solver_destroy(worker);
}

/* The workers share only the options. */
static void close_reduction(void *shared)
{
    (void)shared;
}

const cube_solver reduction_solver = {
    .options = {&option_quick},
    .heeds_interrupts = true,
    .open = open_reduction,
    .make_worker = make_reducer,
    .answer = answer_by_reduction,
    .free_worker = free_reducer,
    .close = close_reduction,
};
