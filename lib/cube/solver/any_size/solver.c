/* The solver for any size: which method a cube gets, and running each in slices. */
#include <puzsim/facelets.h>
#include <puzsim/ncube_solver.h>
#include <puzsim/scramble.h>

#include "core/error.h"
#include "cube/solver/any_size/near.h"
#include "cube/solver/any_size/summary.h"
#include "cube/solver/four/four.h"
#include "cube/solver/reduction/reduction.h"
#include "cube/stickers/diagnosis.h"

#include <stdlib.h>
#include <string.h>

enum { LOOKUPS_PER_WORK = 64, SEARCH_SLICE = 10000, PERCENT_BEFORE_SEARCH = 95 };

/* Work is still to do in those before SOLVED. */
typedef enum activity {
    TRYING_NEAR,
    SOLVING_FOUR,
    REDUCING,
    SEARCHING,
    SOLVED,
    OUT_OF_MEMORY,
    IDLE
} activity;

struct puzsim_ncube_solver {
    const puzsim_solver *tables;
    puzsim_search *search;
    /* Only one of these at a time, as the tables of both would pass the limit on memory. */
    puzsim_four *four;
    puzsim_reduction *reduction;
    puzsim_near_search nearby;
    bool wants_quick, quick;

    activity doing;
    unsigned percent;
    puzsim_ncube *cube; /* after the moves so far */
    puzsim_alg *moves;
    size_t lengths[PUZSIM_PARTS];
};

puzsim_status puzsim_ncube_solver_create(const puzsim_solver *tables, puzsim_ncube_solver **solver)
{
    puzsim_ncube_solver *fresh = (puzsim_ncube_solver *)calloc(1, sizeof *fresh);
    if (!fresh)
        return PUZSIM_ERROR_MEMORY;
    fresh->tables = tables;
    fresh->doing = IDLE;
    if (puzsim_search_create(tables, &fresh->search) != PUZSIM_OK) {
        puzsim_ncube_solver_destroy(fresh);
        return PUZSIM_ERROR_MEMORY;
    }
    *solver = fresh;
    return PUZSIM_OK;
}

static void forget_cube(puzsim_ncube_solver *solver)
{
    puzsim_ncube_destroy(solver->cube);
    puzsim_alg_destroy(solver->moves);
    solver->cube = NULL;
    solver->moves = NULL;
    memset(solver->lengths, 0, sizeof solver->lengths);
    solver->doing = IDLE;
    solver->percent = 0;
}

void puzsim_ncube_solver_destroy(puzsim_ncube_solver *solver)
{
    if (!solver)
        return;
    forget_cube(solver);
    puzsim_four_destroy(solver->four);
    puzsim_reduction_destroy(solver->reduction);
    puzsim_search_destroy(solver->search);
    free(solver);
}

void puzsim_ncube_solver_set_quick(puzsim_ncube_solver *solver, bool quick)
{
    solver->wants_quick = quick;
}

/* Each of these does a little of one activity, and returns the one that comes next. */

static activity start_search(puzsim_ncube_solver *solver)
{
    const puzsim_ncube *cube = solver->cube;
    const puzsim_cube outline = puzsim_reduction_outline(cube, 1);
    const puzsim_status status =
        cube->size == 2 ? puzsim_search_start(solver->search, cube->stickers, 2, NULL)
                        : puzsim_search_start(solver->search, outline.stickers, 3, NULL);
    return status == PUZSIM_OK ? SEARCHING : OUT_OF_MEMORY;
}

static activity start_four(puzsim_ncube_solver *solver)
{
    puzsim_reduction_destroy(solver->reduction);
    solver->reduction = NULL;
    if (!solver->four)
        solver->four = puzsim_four_create(solver->tables);
    if (!solver->four)
        return OUT_OF_MEMORY;
    puzsim_four_start(solver->four, solver->cube->stickers,
                      puzsim_four_usual_effort(solver->quick));
    return SOLVING_FOUR;
}

static activity start_reduction(puzsim_ncube_solver *solver)
{
    puzsim_four_destroy(solver->four);
    solver->four = NULL;
    if (!solver->reduction)
        solver->reduction = puzsim_reduction_create();
    if (!solver->reduction)
        return OUT_OF_MEMORY;
    puzsim_reduction_start(solver->reduction, solver->cube, solver->moves, solver->quick);
    return REDUCING;
}

static activity finish_with(puzsim_ncube_solver *solver, const puzsim_ncube_move *moves,
                            size_t count)
{
    return puzsim_alg_append_moves(solver->moves, moves, count, NULL) == PUZSIM_OK ? SOLVED
                                                                                   : OUT_OF_MEMORY;
}

static activity try_near(puzsim_ncube_solver *solver, uint64_t *work)
{
    puzsim_near_search *nearby = &solver->nearby;
    if (nearby->outcome == PUZSIM_NEAR_SEARCHING) {
        *work += 1 + puzsim_sticker_count(solver->cube->size) / LOOKUPS_PER_WORK;
        puzsim_near_advance(nearby);
        return TRYING_NEAR;
    }
    if (nearby->outcome == PUZSIM_NEAR_TOO_FAR)
        return solver->cube->size == 4 ? start_four(solver) : start_reduction(solver);
    solver->lengths[PUZSIM_PART_LAST_TURNS] = nearby->depth;
    return finish_with(solver, nearby->moves, nearby->depth);
}

static activity solve_four(puzsim_ncube_solver *solver, uint64_t *work)
{
    solver->percent = puzsim_four_advance(solver->four, work);
    if (solver->percent < 100)
        return SOLVING_FOUR;
    const puzsim_four_solution *found = puzsim_four_result(solver->four);
    solver->lengths[PUZSIM_PART_CENTRES] = found->centre_moves;
    solver->lengths[PUZSIM_PART_EDGES] = found->edge_moves;
    solver->lengths[PUZSIM_PART_3X3X3] = found->length - found->centre_moves - found->edge_moves;
    return finish_with(solver, found->moves, found->length);
}

static activity reduce(puzsim_ncube_solver *solver, uint64_t *work)
{
    uint64_t lookups = 0;
    if (puzsim_reduction_advance(solver->reduction, &lookups) != PUZSIM_OK)
        return OUT_OF_MEMORY;
    *work += 1 + lookups / LOOKUPS_PER_WORK;
    const unsigned reduced = puzsim_reduction_percent(solver->reduction);
    solver->percent = reduced * PERCENT_BEFORE_SEARCH / 100;
    if (reduced < 100)
        return REDUCING;
    const size_t centre_moves = puzsim_reduction_centre_moves(solver->reduction);
    solver->lengths[PUZSIM_PART_CENTRES] = centre_moves;
    solver->lengths[PUZSIM_PART_EDGES] = puzsim_alg_length(solver->moves) - centre_moves;
    return start_search(solver);
}

static activity search(puzsim_ncube_solver *solver, uint64_t *work)
{
    const bool is_pocket = solver->cube->size == 2;
    const puzsim_effort effort =
        solver->quick || is_pocket ? PUZSIM_EFFORT_QUICK : PUZSIM_EFFORT_POLISH;
    *work += SEARCH_SLICE;
    if (puzsim_search_advance(solver->search, effort, SEARCH_SLICE) != PUZSIM_SEARCH_ENDED)
        return SEARCHING;
    puzsim_alg *turns = NULL;
    const bool added = puzsim_search_best_alg(solver->search, 0, &turns) == PUZSIM_OK &&
                       puzsim_alg_append(solver->moves, turns, NULL) == PUZSIM_OK;
    if (added)
        solver->lengths[is_pocket ? PUZSIM_PART_2X2X2 : PUZSIM_PART_3X3X3] =
            puzsim_alg_length(turns);
    puzsim_alg_destroy(turns);
    return added ? SOLVED : OUT_OF_MEMORY;
}

static puzsim_status check_cube(const puzsim_ncube *cube, puzsim_error *error)
{
    if (cube->size > PUZSIM_NCUBE_SOLVER_MAX_SIZE)
        return puzsim_fail(error, PUZSIM_ERROR_LIMIT,
                           "cubes are solved up to size %d, and this has size %s",
                           PUZSIM_NCUBE_SOLVER_MAX_SIZE, puzsim_spell(cube->size).text);
    return puzsim_ncube_check(cube, error);
}

puzsim_status puzsim_ncube_solver_start(puzsim_ncube_solver *solver, const puzsim_ncube *cube,
                                        puzsim_error *error)
{
    forget_cube(solver);
    const puzsim_status status = check_cube(cube, error);
    if (status != PUZSIM_OK)
        return status;
    if (puzsim_ncube_create(cube->size, &solver->cube) != PUZSIM_OK ||
        puzsim_alg_create(cube->size, NULL, 0, &solver->moves) != PUZSIM_OK)
        return puzsim_out_of_memory(error);
    puzsim_diagnose(cube->stickers, cube->size, solver->cube->stickers, NULL, NULL);
    solver->quick = solver->wants_quick;
    puzsim_near_start(&solver->nearby, solver->cube);
    solver->doing = cube->size > 3 ? TRYING_NEAR : start_search(solver);
    return solver->doing == OUT_OF_MEMORY ? puzsim_out_of_memory(error) : PUZSIM_OK;
}

unsigned puzsim_ncube_solver_run(puzsim_ncube_solver *solver, uint64_t work)
{
    static activity (*const advance[SOLVED])(puzsim_ncube_solver *,
                                             uint64_t *) = {try_near, solve_four, reduce, search};
    for (uint64_t done = 0; solver->doing < SOLVED && done < work;)
        solver->doing = advance[solver->doing](solver, &done);
    return solver->doing < SOLVED ? solver->percent : 100;
}

puzsim_status puzsim_ncube_solver_solution(const puzsim_ncube_solver *solver,
                                           puzsim_stages **solution, puzsim_error *error)
{
    if (solver->doing != SOLVED && solver->doing != OUT_OF_MEMORY)
        return puzsim_fail(error, PUZSIM_ERROR_NO_ANSWER, "no cube has been run to the end");
    if (solver->doing == OUT_OF_MEMORY ||
        puzsim_summarise(solver->moves, solver->lengths, solution) != PUZSIM_OK)
        return puzsim_out_of_memory(error);
    return PUZSIM_OK;
}

static puzsim_status solve_with(puzsim_ncube_solver *solver, const puzsim_ncube *cube,
                                puzsim_stages **solution, puzsim_error *error)
{
    const puzsim_status status = puzsim_ncube_solver_start(solver, cube, error);
    if (status != PUZSIM_OK)
        return status;
    puzsim_ncube_solver_run(solver, UINT64_MAX);
    return puzsim_ncube_solver_solution(solver, solution, error);
}

puzsim_status puzsim_ncube_solve(const puzsim_ncube *cube, puzsim_stages **solution,
                                 puzsim_error *error)
{
    puzsim_solver *tables = NULL;
    puzsim_ncube_solver *solver = NULL;
    puzsim_status status = check_cube(cube, error);
    if (status != PUZSIM_OK)
        return status;
    if (puzsim_solver_create(&tables) != PUZSIM_OK ||
        puzsim_ncube_solver_create(tables, &solver) != PUZSIM_OK) {
        puzsim_solver_destroy(tables);
        return puzsim_out_of_memory(error);
    }
    status = solve_with(solver, cube, solution, error);
    puzsim_ncube_solver_destroy(solver);
    puzsim_solver_destroy(tables);
    return status;
}

static puzsim_status scramble_4x4x4(puzsim_random *random, puzsim_ncube_solver *solver,
                                    puzsim_alg **alg)
{
    puzsim_ncube *cube = NULL;
    puzsim_stages *solution = NULL;
    puzsim_status status = puzsim_ncube_random(random, 4, &cube);
    if (status == PUZSIM_OK)
        status = solve_with(solver, cube, &solution, NULL);
    if (status == PUZSIM_OK) {
        const puzsim_alg *moves = puzsim_stages_alg(solution);
        status = puzsim_alg_create(4, puzsim_alg_moves(moves), puzsim_alg_length(moves), alg);
    }
    if (status == PUZSIM_OK)
        puzsim_alg_invert(*alg);
    puzsim_stages_destroy(solution);
    puzsim_ncube_destroy(cube);
    return status;
}

puzsim_status puzsim_scramble_cube(puzsim_random *random, puzsim_ncube_solver *solver, size_t size,
                                   puzsim_alg **alg)
{
    puzsim_solution turns;
    if (size < 2 || size > 4)
        return puzsim_scramble_random_moves(random, size, alg);
    if (size == 4)
        return scramble_4x4x4(random, solver, alg);
    if (size == 3)
        turns = puzsim_scramble_random_state(random, solver->tables);
    else if (puzsim_scramble_subset(random, solver->search, PUZSIM_SUBSET_2X2X2, &turns) !=
             PUZSIM_OK)
        return PUZSIM_ERROR_MEMORY;
    return puzsim_alg_from_face_turns(size, turns.moves, turns.length, alg, NULL);
}
