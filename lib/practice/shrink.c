/* Each round tries every edit on the whole, on halves, on quarters and so on to single items. */
#include "practice/shrink.h"

#include "practice/edits.h"

#include <stdlib.h>

typedef struct shrinker {
    puzsim_problem problem;
    puzsim_bytes candidate;
    puzsim_try try_input;
    void *context;
    puzsim_status status;
    bool progressed;
} shrinker;

/* An edit of one case, or with no edit the dropping of whole cases. */
typedef struct target {
    const puzsim_edit *edit;
    size_t index;
} target;

static uint64_t extent_of(const shrinker *shrink, target aim)
{
    return aim.edit ? aim.edit->extent(puzsim_case_at(&shrink->problem, aim.index))
                    : puzsim_case_count(&shrink->problem);
}

static bool candidate_fails(shrinker *shrink, const puzsim_problem *edited)
{
    puzsim_status status =
        puzsim_problem_print(edited, &shrink->candidate) ? PUZSIM_OK : PUZSIM_ERROR_MEMORY;
    puzsim_text text = {shrink->candidate.data, shrink->candidate.length};
    if (status == PUZSIM_OK)
        status = puzsim_validate(edited->format, puzsim_source_text(&text), NULL);
    if (status == PUZSIM_ERROR_MEMORY)
        shrink->status = status;
    if (status != PUZSIM_OK)
        return false;
    puzsim_trial trial = shrink->try_input(shrink->context, &shrink->candidate);
    if (trial == PUZSIM_STOP_TRYING)
        shrink->status = PUZSIM_ERROR_GAVE_UP;
    return trial == PUZSIM_STILL_FAILS;
}

static bool try_edit(shrinker *shrink, target aim, puzsim_stretch stretch)
{
    puzsim_problem edited = {.format = shrink->problem.format};
    bool made = puzsim_problem_copy(&edited, &shrink->problem);
    if (!made)
        shrink->status = PUZSIM_ERROR_MEMORY;
    else if (aim.edit)
        made = aim.edit->apply(puzsim_case_at(&edited, aim.index), stretch);
    else
        puzsim_problem_remove(&edited, (size_t)stretch.start, (size_t)stretch.length);

    bool kept = made && candidate_fails(shrink, &edited);
    puzsim_problem_free(kept ? &shrink->problem : &edited);
    if (kept)
        shrink->problem = edited;
    shrink->progressed = shrink->progressed || kept;
    return kept;
}

/* Tries stretches of 1 / 2^halvings of the extent. True if they could be shorter still. */
static bool try_stretches(shrinker *shrink, target aim, unsigned halvings)
{
    uint64_t extent = extent_of(shrink, aim), length = extent >> halvings;
    for (uint64_t start = 0; length > 0 && start < extent && shrink->status == PUZSIM_OK;) {
        puzsim_stretch stretch = {start, length < extent - start ? length : extent - start};
        if (try_edit(shrink, aim, stretch))
            extent = extent_of(shrink, aim);
        else
            start = aim.edit && aim.edit->anchored ? extent : start + length;
    }
    return length > 1;
}

static void shrink_round(shrinker *shrink)
{
    for (unsigned halvings = 1; try_stretches(shrink, (target){NULL, 0}, halvings);)
        halvings++;
    const puzsim_edit *edits = puzsim_edits_for(shrink->problem.format->puzzle);
    bool finer = true;
    for (unsigned halvings = 0; finer; halvings++) {
        finer = false;
        for (size_t index = 0; index < puzsim_case_count(&shrink->problem); index++)
            for (const puzsim_edit *edit = edits; edit->apply; edit++)
                finer = try_stretches(shrink, (target){edit, index}, halvings) || finer;
    }
}

puzsim_status puzsim_shrink(const puzsim_format *format, const puzsim_bytes *input,
                            puzsim_try try_input, void *context)
{
    shrinker shrink = {.problem = {.format = format},
                       .try_input = try_input,
                       .context = context,
                       .progressed = true};
    puzsim_text text = {input->data, input->length};
    shrink.status = puzsim_problem_read(&shrink.problem, puzsim_source_text(&text), NULL, NULL);
    while (shrink.progressed && shrink.status == PUZSIM_OK) {
        shrink.progressed = false;
        shrink_round(&shrink);
    }
    puzsim_problem_free(&shrink.problem);
    free(shrink.candidate.data);
    return shrink.status;
}
