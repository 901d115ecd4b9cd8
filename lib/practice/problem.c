/* The memory of a problem. */
#include "practice/problem.h"

#include <stdlib.h>

static bool fill_with_zeros(puzsim_bytes *bytes, size_t length)
{
    if (!puzsim_bytes_reserve(bytes, length))
        return false;
    memset(bytes->data, 0, length);
    bytes->length = length;
    return true;
}

puzsim_case *puzsim_problem_add(puzsim_problem *problem, size_t cells, size_t steps)
{
    const puzsim_case empty = {0};
    if (!puzsim_bytes_append(&problem->cases, &empty, sizeof empty))
        return NULL;
    puzsim_case *added = puzsim_case_at(problem, puzsim_case_count(problem) - 1);
    bool filled = fill_with_zeros(&added->cells, cells) &&
                  fill_with_zeros(&added->steps, steps * sizeof(puzsim_step));
    return filled ? added : NULL;
}

void puzsim_problem_remove(puzsim_problem *problem, size_t start, size_t count)
{
    for (size_t i = start; i < start + count; i++) {
        free(puzsim_case_at(problem, i)->cells.data);
        free(puzsim_case_at(problem, i)->steps.data);
    }
    puzsim_bytes_remove(&problem->cases, start * sizeof(puzsim_case), count * sizeof(puzsim_case));
}

bool puzsim_problem_copy(puzsim_problem *copy, const puzsim_problem *problem)
{
    for (size_t i = 0; i < puzsim_case_count(problem); i++) {
        puzsim_case original = *puzsim_case_at(problem, i);
        puzsim_case *twin =
            puzsim_problem_add(copy, original.cells.length, puzsim_step_count(&original));
        if (!twin)
            return false;
        memcpy(twin->cells.data, original.cells.data, original.cells.length);
        memcpy(twin->steps.data, original.steps.data, original.steps.length);
        original.cells = twin->cells;
        original.steps = twin->steps;
        *twin = original;
    }
    return true;
}

void puzsim_problem_free(puzsim_problem *problem)
{
    puzsim_problem_remove(problem, 0, puzsim_case_count(problem));
    free(problem->cases.data);
    problem->cases = (puzsim_bytes){0};
}

static bool append_bytes(void *context, const char *bytes, size_t count)
{
    return puzsim_bytes_append(context, bytes, count);
}

puzsim_sink puzsim_sink_bytes(puzsim_bytes *bytes)
{
    return (puzsim_sink){append_bytes, bytes};
}

puzsim_status puzsim_answer(const puzsim_format *format, const puzsim_bytes *input,
                            puzsim_bytes *answer, puzsim_error *error)
{
    puzsim_text text = {input->data, input->length};
    answer->length = 0;
    puzsim_status status =
        puzsim_format_run(format, puzsim_source_text(&text), puzsim_sink_bytes(answer), error);
    return status == PUZSIM_ERROR_WRITE ? puzsim_fail_plainly(error, PUZSIM_ERROR_MEMORY, 0)
                                        : status;
}
