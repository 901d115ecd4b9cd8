/* A solution in stages: a list that a solver adds to, and the whole algorithm beside it. */
#include "cube/solver/stages/stages.h"

#include <stdlib.h>
#include <string.h>

/* The stage's stickers and then its texts follow it in the same allocation. */
typedef struct stored_stage {
    puzsim_stage stage;
    puzsim_alg *moves;
    struct stored_stage *next;
} stored_stage;

struct puzsim_stages {
    puzsim_alg *whole;
    stored_stage *first;
    stored_stage **end; /* the link that the next stage goes in */
    size_t count;
};

puzsim_status puzsim_stages_create(size_t size, puzsim_stages **stages)
{
    puzsim_stages *fresh = (puzsim_stages *)calloc(1, sizeof *fresh);
    puzsim_status status =
        fresh ? puzsim_alg_create(size, NULL, 0, &fresh->whole) : PUZSIM_ERROR_MEMORY;
    if (status != PUZSIM_OK) {
        free(fresh);
        return status;
    }
    fresh->end = &fresh->first;
    *stages = fresh;
    return PUZSIM_OK;
}

static void destroy_stored(stored_stage *stored)
{
    puzsim_alg_destroy(stored->moves);
    free(stored);
}

void puzsim_stages_destroy(puzsim_stages *stages)
{
    if (!stages)
        return;
    for (stored_stage *stored = stages->first, *next; stored; stored = next) {
        next = stored->next;
        destroy_stored(stored);
    }
    puzsim_alg_destroy(stages->whole);
    free(stages);
}

static const char *copy_text(char **space, const char *text)
{
    size_t size = strlen(text) + 1;
    const char *copy = (const char *)memcpy(*space, text, size);
    *space += size;
    return copy;
}

/* A copy of all but the moves, or NULL. */
static stored_stage *copy_stage(const puzsim_stage *about)
{
    size_t texts = strlen(about->name) + strlen(about->case_name) + strlen(about->why) + 3;
    stored_stage *stored = (stored_stage *)calloc(
        1, sizeof *stored + about->sticker_count * sizeof *about->stickers + texts);
    if (!stored)
        return NULL;
    uint32_t *stickers = (uint32_t *)(stored + 1);
    for (size_t i = 0; i < about->sticker_count; i++)
        stickers[i] = about->stickers[i];
    char *space = (char *)(stickers + about->sticker_count);
    stored->stage.name = copy_text(&space, about->name);
    stored->stage.case_name = copy_text(&space, about->case_name);
    stored->stage.why = copy_text(&space, about->why);
    stored->stage.stickers = stickers;
    stored->stage.sticker_count = about->sticker_count;
    stored->stage.kind = about->kind;
    return stored;
}

puzsim_status puzsim_stages_add(puzsim_stages *stages, const puzsim_stage *about,
                                const puzsim_ncube_move *moves, size_t count)
{
    if (count == 0)
        return PUZSIM_OK;
    stored_stage *stored = copy_stage(about);
    if (!stored)
        return PUZSIM_ERROR_MEMORY;
    puzsim_status status =
        puzsim_alg_create(puzsim_alg_size(stages->whole), moves, count, &stored->moves);
    if (status == PUZSIM_OK)
        status = puzsim_alg_append_moves(stages->whole, moves, count, NULL);
    if (status != PUZSIM_OK) {
        destroy_stored(stored);
        return status;
    }
    stored->stage.moves = stored->moves;
    *stages->end = stored;
    stages->end = &stored->next;
    stages->count++;
    return PUZSIM_OK;
}

const puzsim_alg *puzsim_stages_alg(const puzsim_stages *stages)
{
    return stages->whole;
}

size_t puzsim_stages_count(const puzsim_stages *stages)
{
    return stages->count;
}

const puzsim_stage *puzsim_stages_at(const puzsim_stages *stages, size_t index)
{
    for (const stored_stage *stored = stages->first; stored; stored = stored->next)
        if (index-- == 0)
            return &stored->stage;
    return NULL;
}
