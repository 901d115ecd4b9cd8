/*
 * Merging and cancelling moves in one pass.
 *
 * The moves kept so far are a stack of groups, each on one axis. A new move merges with the move of
 * the same layers in the top group. A group whose moves have all cancelled is popped, which exposes
 * the one before it.
 */
#include "cube/notation/alg.h"

#include <stdlib.h>

typedef struct kept_move {
    uint32_t previous;    /* what `latest` held for these layers before this move was kept */
    uint32_t group_start; /* the first move of its group */
    uint32_t alive;       /* on that first move: how many of the group have not cancelled */
} kept_move;

typedef struct move_stack {
    puzsim_alg *alg; /* its moves and its length are the stack */
    kept_move *kept;
    uint32_t *latest; /* for each run of layers, 1 + the place of its latest move, or 0 */
} move_stack;

static uint32_t *latest_like(const move_stack *stack, puzsim_ncube_move move)
{
    move = puzsim_layers_seen_from(move, puzsim_face_axis(move.face), stack->alg->size);
    return &stack->latest[move.first * stack->alg->size + move.last];
}

static void merge_into(move_stack *stack, size_t place, puzsim_ncube_move move)
{
    puzsim_alg *alg = stack->alg;
    puzsim_ncube_move *twin = &alg->moves[place];
    size_t start = stack->kept[place].group_start;
    move = puzsim_layers_seen_from(move, twin->face, alg->size);
    stack->kept[start].alive += twin->quarters == 0;
    twin->quarters = (uint8_t)((twin->quarters + move.quarters) % 4);
    stack->kept[start].alive -= twin->quarters == 0;
    while (stack->kept[start].alive == 0 && alg->length > start) {
        alg->length--;
        *latest_like(stack, alg->moves[alg->length]) = stack->kept[alg->length].previous;
    }
}

static void push_move(move_stack *stack, puzsim_ncube_move move)
{
    puzsim_alg *alg = stack->alg;
    uint32_t top = (uint32_t)alg->length, *latest = latest_like(stack, move);
    bool parallel =
        top > 0 && puzsim_face_axis(alg->moves[top - 1].face) == puzsim_face_axis(move.face);
    kept_move kept = {*latest, parallel ? stack->kept[top - 1].group_start : top, 0};
    if (*latest > kept.group_start) {
        merge_into(stack, *latest - 1, move);
        return;
    }
    alg->moves[alg->length++] = move;
    stack->kept[top] = kept;
    stack->kept[kept.group_start].alive++;
    *latest = top + 1;
}

static void simplify_moves(move_stack *stack)
{
    puzsim_alg *alg = stack->alg;
    size_t count = alg->length;
    alg->length = 0;
    for (size_t i = 0; i < count; i++)
        push_move(stack, alg->moves[i]);

    count = alg->length;
    alg->length = 0;
    for (size_t i = 0; i < count; i++)
        if (alg->moves[i].quarters != 0)
            alg->moves[alg->length++] = alg->moves[i];
}

puzsim_status puzsim_alg_simplify(puzsim_alg *alg)
{
    move_stack stack = {alg, (kept_move *)calloc(alg->length + 1, sizeof(kept_move)),
                        (uint32_t *)calloc(alg->size * alg->size, sizeof(uint32_t))};
    puzsim_status status = stack.kept && stack.latest ? PUZSIM_OK : PUZSIM_ERROR_MEMORY;
    if (status == PUZSIM_OK)
        simplify_moves(&stack);
    free(stack.kept);
    free(stack.latest);
    return status;
}
