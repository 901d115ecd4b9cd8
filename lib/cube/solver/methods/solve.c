/* Takes a cube through the steps of a method, and writes down each stage. */
#include "core/error.h"
#include "cube/solver/methods/cheapest.h"
#include "cube/solver/stages/stages.h"

#include <string.h>

typedef struct solve_in_progress {
    const puzsim_method_plan *plan;
    puzsim_cube cube; /* after the stages so far */
    puzsim_stages *stages;
} solve_in_progress;

static puzsim_ncube_move rotation(puzsim_face like, unsigned quarters)
{
    const puzsim_ncube_move move = {(uint8_t)like, (uint8_t)quarters, 0, 2};
    return move;
}

static uint32_t centre_of(unsigned face)
{
    return 9 * face + 4;
}

/* Adds a stage, and makes its moves. `about` has its kind, its case and its stickers. */
static puzsim_status add_stage(solve_in_progress *solve, puzsim_stage *about,
                               const puzsim_alg *moves)
{
    about->name = puzsim_stage_wordings[about->kind].name;
    about->why = puzsim_stage_wordings[about->kind].why;
    puzsim_cube_apply_alg(&solve->cube, moves);
    return puzsim_stages_add(solve->stages, about, puzsim_alg_moves(moves),
                             puzsim_alg_length(moves));
}

static puzsim_status write_route(const puzsim_route *route, puzsim_alg **moves)
{
    puzsim_status status = puzsim_alg_create(3, NULL, 0, moves);
    unsigned side = 0;
    for (size_t i = 0; i < route->length && status == PUZSIM_OK; i++) {
        const puzsim_action *action = route->actions[i];
        const puzsim_ncube_move y = rotation(PUZSIM_FACE_U, (action->side - side) % PUZSIM_SIDES);
        if (action->side != side)
            status = puzsim_alg_append_moves(*moves, &y, 1, NULL);
        if (status == PUZSIM_OK)
            status = puzsim_alg_append(*moves, action->alg, NULL);
        side = action->side;
    }
    return status;
}

static const char *case_met(const puzsim_method_step *step, const puzsim_route *route)
{
    for (size_t i = 0; i < route->length; i++)
        if (route->actions[i]->case_name)
            return route->actions[i]->case_name;
    return step->cases ? "skip" : "";
}

static size_t list_stickers(puzsim_piece_set target, const puzsim_whereabouts *pieces,
                            uint32_t *stickers)
{
    size_t count = 0;
    for (size_t piece = 0; piece < PUZSIM_PIECES; piece++)
        if (target >> piece & 1) {
            uint8_t sticker = pieces->of[piece];
            do {
                stickers[count++] = sticker;
                sticker = puzsim_cube_next_on_piece[sticker];
            } while (sticker != pieces->of[piece]);
        }
    return count;
}

static puzsim_status solve_one_target(solve_in_progress *solve, const puzsim_method_step *step,
                                      const puzsim_repertoire *repertoire,
                                      const puzsim_whereabouts *pieces)
{
    puzsim_route route;
    puzsim_alg *moves = NULL;
    puzsim_status status = puzsim_cheapest_route(step, repertoire, pieces, &route);
    if (status == PUZSIM_OK)
        status = write_route(&route, &moves);
    if (status == PUZSIM_OK && solve->plan->merges_turns)
        status = puzsim_alg_simplify(moves);
    if (status == PUZSIM_OK) {
        uint32_t stickers[PUZSIM_STICKERS];
        const size_t count = list_stickers(route.target, pieces, stickers);
        puzsim_stage about = {NULL,  NULL,      case_met(step, &route), NULL, stickers,
                              count, step->kind};
        status = add_stage(solve, &about, moves);
    }
    puzsim_alg_destroy(moves);
    return status;
}

static puzsim_status take_step(solve_in_progress *solve, const puzsim_method_step *step)
{
    puzsim_repertoire repertoire = {NULL, 0};
    puzsim_status status = PUZSIM_OK;
    while (status == PUZSIM_OK) {
        const puzsim_whereabouts pieces = puzsim_whereabouts_of(&solve->cube);
        size_t unfinished;
        puzsim_finished_targets(step, &pieces, &unfinished);
        if (unfinished == 0)
            break;
        if (!repertoire.actions)
            status = puzsim_repertoire_make(step, &repertoire);
        if (status == PUZSIM_OK)
            status = solve_one_target(solve, step, &repertoire, &pieces);
    }
    puzsim_repertoire_free(&repertoire);
    return status;
}

/* The rotation that brings a face to the bottom. */
static puzsim_status lower_face(unsigned face, puzsim_alg **alg)
{
    static const char rotations[PUZSIM_FACES][3] = {"z2", "z", "x'", "", "z'", "x"};
    return puzsim_alg_parse(3, rotations[face], strlen(rotations[face]), alg, NULL);
}

/* Grows with each step that is finished in order, and then with each target. 0 without a cross. */
static size_t progress(const puzsim_method_plan *plan, const puzsim_cube *cube)
{
    const puzsim_whereabouts pieces = puzsim_whereabouts_of(cube);
    size_t steps = 0, unfinished = 0;
    while (steps < plan->step_count && unfinished == 0)
        puzsim_finished_targets(&plan->steps[steps++], &pieces, &unfinished);
    return steps == 1 ? 0 : steps * PUZSIM_SIDES - unfinished;
}

static puzsim_status choose_face(const solve_in_progress *solve, int cross, unsigned *chosen)
{
    size_t most = progress(solve->plan, &solve->cube);
    *chosen = PUZSIM_FACE_D;
    for (unsigned face = 0; face < PUZSIM_FACES; face++) {
        if (cross != PUZSIM_ANY_COLOUR) {
            *chosen = solve->cube.stickers[centre_of(face)] == cross ? face : *chosen;
            continue;
        }
        puzsim_alg *lowering;
        if (lower_face(face, &lowering) != PUZSIM_OK)
            return PUZSIM_ERROR_MEMORY;
        puzsim_cube held = solve->cube;
        puzsim_cube_apply_alg(&held, lowering);
        puzsim_alg_destroy(lowering);
        const size_t reached = progress(solve->plan, &held);
        if (reached > most) {
            most = reached;
            *chosen = face;
        }
    }
    return PUZSIM_OK;
}

static puzsim_status inspect(solve_in_progress *solve, int cross)
{
    unsigned face;
    puzsim_alg *lowering = NULL;
    puzsim_status status = choose_face(solve, cross, &face);
    if (status == PUZSIM_OK)
        status = lower_face(face, &lowering);
    if (status == PUZSIM_OK) {
        const uint32_t centre = centre_of(face);
        puzsim_stage about = {NULL, NULL, "", NULL, &centre, 1, PUZSIM_STAGE_INSPECTION};
        status = add_stage(solve, &about, lowering);
    }
    puzsim_alg_destroy(lowering);
    return status;
}

puzsim_status puzsim_cube_solve_by(const puzsim_cube *cube, puzsim_method method, int cross,
                                   puzsim_stages **solution, puzsim_error *error)
{
    if ((size_t)method > PUZSIM_METHOD_CFOP)
        return puzsim_fail(error, PUZSIM_ERROR_RANGE, "there is no such method");
    if ((unsigned)cross >= PUZSIM_FACES && cross != PUZSIM_ANY_COLOUR)
        return puzsim_fail(error, PUZSIM_ERROR_RANGE, "the cross's colour is none of the six");
    puzsim_status status = puzsim_cube_check(cube, error);
    if (status != PUZSIM_OK)
        return status;

    solve_in_progress solve = {&puzsim_method_plans[method], *cube, NULL};
    status = puzsim_stages_create(3, &solve.stages);
    if (status == PUZSIM_OK && !puzsim_cube_is_solved(cube))
        status = inspect(&solve, cross);
    for (size_t i = 0; i < solve.plan->step_count && status == PUZSIM_OK; i++)
        status = take_step(&solve, &solve.plan->steps[i]);
    if (status != PUZSIM_OK) {
        puzsim_stages_destroy(solve.stages);
        return puzsim_out_of_memory(error);
    }
    *solution = solve.stages;
    return PUZSIM_OK;
}
