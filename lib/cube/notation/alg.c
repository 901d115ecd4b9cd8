/* Algorithms as values. */
#include "cube/notation/alg.h"

#include <stdlib.h>
#include <string.h>

puzsim_alg *puzsim_alg_allocate(size_t size, size_t capacity)
{
    puzsim_alg *alg = (puzsim_alg *)malloc(sizeof *alg + capacity * sizeof(puzsim_ncube_move));
    if (alg) {
        alg->size = size;
        alg->length = 0;
        alg->moves = (puzsim_ncube_move *)(alg + 1);
    }
    return alg;
}

puzsim_status puzsim_alg_create(size_t size, const puzsim_ncube_move *moves, size_t count,
                                puzsim_alg **alg)
{
    puzsim_status status = puzsim_layers_check_size(size);
    if (status != PUZSIM_OK)
        return status;
    if (count > PUZSIM_ALG_MAX_MOVES)
        return PUZSIM_ERROR_LIMIT;
    if (!puzsim_layers_has_moves(size, moves, count))
        return PUZSIM_ERROR_RANGE;
    puzsim_alg *fresh = puzsim_alg_allocate(size, count);
    if (!fresh)
        return PUZSIM_ERROR_MEMORY;
    if (count > 0)
        memcpy(fresh->moves, moves, count * sizeof *moves);
    fresh->length = count;
    *alg = fresh;
    return PUZSIM_OK;
}

puzsim_status puzsim_alg_from_solution(const puzsim_solution *solution, puzsim_alg **alg)
{
    puzsim_ncube_move moves[PUZSIM_SOLUTION_MAX_MOVES] = {{0, 0, 0, 0}};
    if (solution->length > PUZSIM_SOLUTION_MAX_MOVES)
        return PUZSIM_ERROR_RANGE;
    for (size_t i = 0; i < solution->length; i++)
        moves[i] = puzsim_layers_move(puzsim_move_face(solution->moves[i]),
                                      puzsim_move_quarters(solution->moves[i]), 0, 0);
    return puzsim_alg_create(3, moves, solution->length, alg);
}

puzsim_status puzsim_alg_to_solution(const puzsim_alg *alg, puzsim_solution *solution)
{
    puzsim_solution copy = {alg->length, {0}};
    if (alg->size != 3)
        return PUZSIM_ERROR_RANGE;
    if (alg->length > PUZSIM_SOLUTION_MAX_MOVES)
        return PUZSIM_ERROR_LIMIT;
    for (size_t i = 0; i < alg->length; i++) {
        puzsim_ncube_move move = alg->moves[i];
        if (move.first == 2)
            move = puzsim_layers_seen_from(move, puzsim_opposite_face(move.face), 3);
        if (move.last != 0)
            return PUZSIM_ERROR_RANGE;
        copy.moves[i] = puzsim_move_of(move.face, move.quarters);
    }
    *solution = copy;
    return PUZSIM_OK;
}

void puzsim_alg_destroy(puzsim_alg *alg)
{
    free(alg);
}

size_t puzsim_alg_size(const puzsim_alg *alg)
{
    return alg->size;
}

size_t puzsim_alg_length(const puzsim_alg *alg)
{
    return alg->length;
}

const puzsim_ncube_move *puzsim_alg_moves(const puzsim_alg *alg)
{
    return alg->moves;
}

static puzsim_status perform_on(const puzsim_alg *alg, uint8_t *stickers, size_t size)
{
    if (alg->size != size)
        return PUZSIM_ERROR_RANGE;
    puzsim_layers_turn(stickers, size, alg->moves, alg->length);
    return PUZSIM_OK;
}

puzsim_status puzsim_cube_apply_alg(puzsim_cube *cube, const puzsim_alg *alg)
{
    return perform_on(alg, cube->stickers, 3);
}

puzsim_status puzsim_ncube_apply_alg(puzsim_ncube *cube, const puzsim_alg *alg)
{
    return perform_on(alg, cube->stickers, cube->size);
}

static puzsim_ncube_move reversed_move(puzsim_ncube_move move)
{
    move.quarters = (uint8_t)(4 - move.quarters);
    return move;
}

void puzsim_layers_invert(puzsim_ncube_move *moves, size_t count)
{
    for (size_t i = 0; 2 * i < count; i++) {
        puzsim_ncube_move early = moves[i];
        moves[i] = reversed_move(moves[count - 1 - i]);
        moves[count - 1 - i] = reversed_move(early);
    }
}

void puzsim_alg_invert(puzsim_alg *alg)
{
    puzsim_layers_invert(alg->moves, alg->length);
}

puzsim_status puzsim_alg_mirror(puzsim_alg *alg, puzsim_mirror mirror)
{
    static const unsigned swapped[3] = {PUZSIM_FACE_R, PUZSIM_FACE_F, PUZSIM_FACE_U};
    if ((size_t)mirror >= 3)
        return PUZSIM_ERROR_RANGE;
    for (puzsim_ncube_move *move = alg->moves; move < alg->moves + alg->length; move++) {
        *move = reversed_move(*move);
        if (puzsim_face_axis(move->face) == swapped[mirror])
            move->face = (uint8_t)puzsim_opposite_face(move->face);
    }
    return PUZSIM_OK;
}

puzsim_alg_metrics puzsim_alg_measure(const puzsim_alg *alg)
{
    puzsim_alg_metrics metrics = {0, 0};
    for (const puzsim_ncube_move *move = alg->moves; move < alg->moves + alg->length; move++) {
        size_t cuts = (size_t)(move->first > 0) + (size_t)(move->last < alg->size - 1);
        metrics.half_turns += cuts;
        metrics.quarter_turns += move->quarters == 2 ? 2 * cuts : cuts;
    }
    return metrics;
}
