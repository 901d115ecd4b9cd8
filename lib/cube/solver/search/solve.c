/* A whole search in one call, with the engine on the stack. */
#include "core/error.h"
#include "cube/solver/search/stopping.h"

static puzsim_status read_problem(const puzsim_cube *cube, const puzsim_cube *target,
                                  puzsim_pieces *problem, puzsim_error *error)
{
    puzsim_pieces start, goal = puzsim_pieces_solved();
    puzsim_error fault;
    puzsim_status status = puzsim_pieces_from_cube(cube, &start, error);
    if (status != PUZSIM_OK)
        return status;
    if (target && (status = puzsim_pieces_from_cube(target, &goal, &fault)) != PUZSIM_OK)
        return puzsim_fail(error, status, "in the target, %s", fault.message);
    *problem = puzsim_pieces_towards(&start, &goal);
    return PUZSIM_OK;
}

puzsim_solver_options puzsim_solver_default_options(void)
{
    puzsim_solver_options defaults = {NULL, puzsim_default_length(1), 0, false};
    return defaults;
}

static puzsim_work_limits limits_of_options(const puzsim_query *query,
                                            const puzsim_solver_options *options)
{
    puzsim_work_limits limits = puzsim_limits_of_effort(query, PUZSIM_EFFORT_QUICK);
    if (options->max_work > 0)
        limits.with_none = limits.with_some = options->max_work;
    if (options->improve)
        limits.with_all = limits.with_some;
    return limits;
}

puzsim_status puzsim_solver_solve(const puzsim_solver *solver, const puzsim_cube *cube,
                                  const puzsim_solver_options *options, puzsim_solution *solution,
                                  puzsim_error *error)
{
    puzsim_solver_options wanted = options ? *options : puzsim_solver_default_options();
    puzsim_pieces problem;
    if (wanted.max_moves == 0)
        wanted.max_moves = puzsim_default_length(1);
    if (wanted.max_moves > PUZSIM_SOLUTION_MAX_MOVES)
        return puzsim_fail(error, PUZSIM_ERROR_RANGE, "a solution may be allowed at most %d moves",
                           PUZSIM_SOLUTION_MAX_MOVES);
    puzsim_status status = read_problem(cube, wanted.target, &problem, error);
    if (status != PUZSIM_OK)
        return status;

    const puzsim_goal_patterns solved = puzsim_patterns_of_goal(PUZSIM_GOAL_SOLVED);
    const puzsim_query query = {
        solver, PUZSIM_ALL_TURNS, 0, wanted.max_moves, problem, &solved, true, NULL, &problem, 1};
    puzsim_search_result best;
    puzsim_engine engine;
    engine.query = query;
    engine.results.best = &best;
    engine.results.room = 1;
    puzsim_engine_start(&engine);
    engine.round.prober.probe = puzsim_probe_on_small_stack;
    const puzsim_work_limits limits = limits_of_options(&query, &wanted);
    for (uint64_t work; (work = puzsim_work_left(&engine, &limits)) > 0;)
        puzsim_engine_run(&engine, work);
    if (engine.results.count == 0)
        return puzsim_explain_no_solution(&engine, limits.with_none, error);
    *solution = puzsim_solution_of(&best);
    return PUZSIM_OK;
}
