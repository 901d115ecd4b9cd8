/* The names, reasons and stickers of the stages, and cancelling across their borders. */
#include "cube/solver/any_size/summary.h"

#include "cube/ncube/layers.h"
#include "cube/solver/stages/stages.h"

#include <stdlib.h>
#include <string.h>

/* A sticker's kind is a bit: the number of its face's sides that it touches. */
enum { CENTRES = 1 << 0, EDGES = 1 << 1, CORNERS = 1 << 2 };

static const struct {
    const char *name, *why;
    unsigned kinds;
} parts[PUZSIM_PARTS] = {
    {"centres",
     "Each centre piece goes to its own face or, where the next stage can bring it home on the "
     "way, "
     "to the opposite one.",
     CENTRES},
    {"edges",
     "The pieces of each edge are paired and the centres completed, so that the cube turns as a "
     "3x3x3.",
     EDGES},
    {"3x3x3", "Face turns, which keep each centre and each edge whole, solve the cube.",
     EDGES | CORNERS},
    {"2x2x2", "Turns of three faces solve the other corners around the one that stays put.",
     CORNERS},
    {"last turns", "The cube is so near to solved that these few turns are the shortest way.",
     CENTRES | EDGES | CORNERS},
};

typedef struct move_list {
    puzsim_ncube_move *moves;
    size_t count;
    size_t ends[PUZSIM_PARTS];
} move_list;

/* Adds a move, or merges it into an earlier one of the same block, which keeps its stage. */
static void add_move(move_list *list, puzsim_ncube_move move)
{
    for (size_t i = list->count;
         i-- > 0 && puzsim_face_axis(list->moves[i].face) == puzsim_face_axis(move.face);) {
        puzsim_ncube_move *earlier = &list->moves[i];
        if (earlier->face != move.face || earlier->last != move.last)
            continue;
        earlier->quarters = (uint8_t)((earlier->quarters + move.quarters) % 4);
        if (earlier->quarters == 0) {
            memmove(earlier, earlier + 1, (--list->count - i) * sizeof *earlier);
            for (size_t part = 0; part < PUZSIM_PARTS; part++)
                list->ends[part] -= list->ends[part] > i;
        }
        return;
    }
    list->moves[list->count++] = move;
}

static size_t list_stickers(size_t size, unsigned kinds, uint32_t *stickers)
{
    size_t count = 0;
    for (uint32_t sticker = 0; sticker < puzsim_sticker_count(size); sticker++) {
        const size_t row = sticker / size % size, column = sticker % size;
        if (kinds >> ((row % (size - 1) == 0) + (column % (size - 1) == 0)) & 1)
            stickers[count++] = sticker;
    }
    return count;
}

static puzsim_status add_stages(puzsim_stages *stages, size_t size, const move_list *list,
                                uint32_t *stickers)
{
    puzsim_status status = PUZSIM_OK;
    for (size_t part = 0, first = 0; part < PUZSIM_PARTS && status == PUZSIM_OK;
         first = list->ends[part++]) {
        const puzsim_stage about = {NULL,
                                    parts[part].name,
                                    "",
                                    parts[part].why,
                                    stickers,
                                    list_stickers(size, parts[part].kinds, stickers),
                                    PUZSIM_STAGE_OTHER};
        status = puzsim_stages_add(stages, &about, list->moves + first, list->ends[part] - first);
    }
    return status;
}

puzsim_status puzsim_summarise(const puzsim_alg *moves, const size_t lengths[PUZSIM_PARTS],
                               puzsim_stages **stages)
{
    const size_t size = puzsim_alg_size(moves);
    move_list list = {
        (puzsim_ncube_move *)calloc(puzsim_alg_length(moves) + 1, sizeof *list.moves), 0, {0}};
    uint32_t *stickers = (uint32_t *)malloc(puzsim_sticker_count(size) * sizeof *stickers);
    puzsim_stages *fresh = NULL;
    puzsim_status status =
        list.moves && stickers ? puzsim_stages_create(size, &fresh) : PUZSIM_ERROR_MEMORY;
    if (status == PUZSIM_OK) {
        const puzsim_ncube_move *move = puzsim_alg_moves(moves);
        for (size_t part = 0; part < PUZSIM_PARTS; part++) {
            for (size_t i = 0; i < lengths[part]; i++)
                add_move(&list, *move++);
            list.ends[part] = list.count;
        }
        status = add_stages(fresh, size, &list, stickers);
    }
    if (status == PUZSIM_OK)
        *stages = fresh;
    else
        puzsim_stages_destroy(fresh);
    free(list.moves);
    free(stickers);
    return status;
}
