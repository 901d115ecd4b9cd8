/*
 * Kociemba's two-phase method, from the cube to its moves: IDA* over the length of phase 1.
 *
 * Six views of the cube take turns at each length of phase 1: one for each axis, and the inverse of
 * each. That gives six times as many short phases 1, which are the ones that are likely to finish.
 */
#include "core/error.h"
#include "cube/ncube/layers.h"
#include "cube/solver/phase1.h"

#include <string.h>

enum {
    DEFAULT_WORK = 100000000,
    MOST_VIEWS = 6,
    SHORTEST_UP_TO = 8,
    EXHAUSTIBLE = 15 /* up to here, a search could come to its end and so must miss nothing */
};

/* The cube held another way, or its inverse. Solving any view solves the cube. */
typedef struct cube_view {
    puzsim_two_ways pieces;
    uint8_t real_face[PUZSIM_FACES]; /* the face of the cube that each face of the view is */
    bool inverted;
} cube_view;

typedef struct solve_request {
    cube_view views[MOST_VIEWS];
    const cube_view *searched;
    size_t view_count;
    bool improve, solved;
    puzsim_solution best;
} solve_request;

static void rotate_cube(puzsim_cube *cube, unsigned face)
{
    puzsim_ncube_move rotation = puzsim_layers_move(face, 1, 0, 2);
    puzsim_layers_turn(cube->stickers, 3, &rotation, 1);
}

/* A rotated cube, read by its centres, is the same problem on other axes. */
static void add_view(solve_request *request, const puzsim_pieces *pieces, size_t axis,
                     bool inverted)
{
    cube_view *view = &request->views[request->view_count];
    puzsim_cube cube;
    puzsim_pieces_to_cube(pieces, &cube);
    for (size_t i = 0; i < axis; i++) {
        rotate_cube(&cube, PUZSIM_FACE_R);
        rotate_cube(&cube, PUZSIM_FACE_U);
    }
    view->inverted = inverted;
    for (size_t face = 0; face < PUZSIM_FACES; face++)
        view->real_face[face] = cube.stickers[9 * face + 4];
    puzsim_pieces_from_cube(&cube, &view->pieces.upright, NULL);
    rotate_cube(&cube, PUZSIM_FACE_U);
    puzsim_pieces_from_cube(&cube, &view->pieces.sideways, NULL);

    size_t twin = 0; /* a symmetric cube has fewer views */
    while (memcmp(&request->views[twin].pieces, &view->pieces, sizeof view->pieces) != 0)
        twin++;
    request->view_count += twin == request->view_count;
}

/* Adds a turn, merging it with one of the same face that only the opposite face has followed. */
static void append_turn(puzsim_solution *solution, unsigned face, unsigned quarters)
{
    puzsim_move *moves = solution->moves;
    size_t place = solution->length;
    if (place > 0 && puzsim_move_face(moves[place - 1]) == puzsim_opposite_face(face))
        place--;
    if (place > 0 && puzsim_move_face(moves[place - 1]) == face) {
        quarters = (quarters + puzsim_move_quarters(moves[place - 1])) % 4;
        moves[place - 1] = moves[--solution->length];
    }
    if (quarters != 0)
        moves[solution->length++] = puzsim_move_of(face, quarters);
}

static bool keep_solution(puzsim_search *search, const puzsim_move *moves, size_t length)
{
    solve_request *request = (solve_request *)search->context;
    const cube_view *view = request->searched;
    request->best.length = 0;
    for (size_t i = 0; i < length; i++) {
        puzsim_move move = view->inverted ? puzsim_move_inverse(moves[length - 1 - i]) : moves[i];
        append_turn(&request->best, view->real_face[puzsim_move_face(move)],
                    puzsim_move_quarters(move));
    }
    request->solved = true;
    if (!request->improve || request->best.length <= SHORTEST_UP_TO + 1)
        return true;
    search->max_moves = request->best.length - 1;
    return false;
}

/* True if the search was stopped, and false if it tried everything within its limits. */
static bool search_views(puzsim_search *search, const cube_view *views, size_t count)
{
    solve_request *request = (solve_request *)search->context;
    for (size_t outside = 0; outside <= search->max_moves; outside++)
        for (request->searched = views; request->searched < views + count; request->searched++)
            if (puzsim_search_phase_1(search, &request->searched->pieces, outside))
                return true;
    return false;
}

/* An exhaustive search needs only one view, and the farthest from phase 2 is the quickest. */
static const cube_view *farthest_view(const puzsim_solver *solver, const solve_request *request)
{
    const cube_view *farthest = request->views;
    for (const cube_view *view = farthest + 1; view < request->views + request->view_count; view++)
        if (puzsim_phase_1_bound(solver, &view->pieces) >
            puzsim_phase_1_bound(solver, &farthest->pieces))
            farthest = view;
    return farthest;
}

static bool search_in_stages(puzsim_search *search, const solve_request *request, size_t max_moves)
{
    const cube_view *farthest = farthest_view(search->solver, request);
    search->exhaustive = true;
    for (size_t limit = 0; limit <= SHORTEST_UP_TO && limit <= max_moves; limit++) {
        search->max_moves = limit;
        if (search_views(search, farthest, 1))
            return true;
    }
    search->max_moves = max_moves;
    search->exhaustive = max_moves <= EXHAUSTIBLE;
    return search->exhaustive ? search_views(search, farthest, 1)
                              : search_views(search, request->views, request->view_count);
}

/* What is left to undo: moves that solve it take the cube to the target. */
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
    goal = puzsim_pieces_inverse(&goal);
    *problem = puzsim_pieces_then(&goal, &start);
    return PUZSIM_OK;
}

puzsim_solver_options puzsim_solver_default_options(void)
{
    puzsim_solver_options defaults = {NULL, 21, 0, false};
    return defaults;
}

puzsim_status puzsim_solver_solve(const puzsim_solver *solver, const puzsim_cube *cube,
                                  const puzsim_solver_options *options, puzsim_solution *solution,
                                  puzsim_error *error)
{
    puzsim_solver_options wanted = options ? *options : puzsim_solver_default_options();
    puzsim_pieces problem;
    if (wanted.max_work == 0)
        wanted.max_work = DEFAULT_WORK;
    if (wanted.max_moves > PUZSIM_SOLUTION_MAX_MOVES)
        return puzsim_fail(error, PUZSIM_ERROR_RANGE, "a solution may be allowed at most %d moves",
                           PUZSIM_SOLUTION_MAX_MOVES);
    puzsim_status status = read_problem(cube, wanted.target, &problem, error);
    if (status != PUZSIM_OK)
        return status;

    solve_request request;
    memset(&request, 0, sizeof request);
    request.improve = wanted.improve;
    puzsim_pieces inverse = puzsim_pieces_inverse(&problem);
    for (size_t axis = 0; axis < 3; axis++) {
        add_view(&request, &problem, axis, false);
        add_view(&request, &inverse, axis, true);
    }
    puzsim_search search = {solver, 0, true, wanted.max_work, keep_solution, &request};
    bool stopped = search_in_stages(&search, &request, wanted.max_moves);
    if (!request.solved && stopped)
        return puzsim_fail(error, PUZSIM_ERROR_GAVE_UP,
                           "no solution of at most %d moves was found within %s positions",
                           (int)wanted.max_moves, puzsim_spell(wanted.max_work).text);
    if (!request.solved)
        return puzsim_fail(error, PUZSIM_ERROR_NO_ANSWER,
                           "there is no solution of at most %d moves", (int)wanted.max_moves);
    *solution = request.best;
    return PUZSIM_OK;
}
