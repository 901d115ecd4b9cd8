/* `puzsim cube solve --method`. */
#include "batch.h"

#include <stdlib.h>
#include <string.h>

const command_option option_method = {"method", "beginner|cfop",
                                      "solve a 3x3x3 as a person does, a stage a line"};
const command_option option_cross = {"cross", "U|R|F|D|L|B",
                                     "with --method: the face whose colour the cross has\n"
                                     "(default: a finished cross, or else the bottom)"};

typedef struct method_choice {
    puzsim_method method;
    int cross;
} method_choice;

static bool names_a_method(const invocation *call, size_t size)
{
    (void)size;
    return given(call, &option_method) || given(call, &option_cross);
}

static int open_method(const invocation *call, const cube_task *task, void **shared)
{
    size_t method = 0, cross = PUZSIM_ANY_COLOUR;
    if (!given(call, &option_method))
        return misuse(call, "--cross needs --method");
    if (!choice_option(call, &option_method, &method) ||
        !choice_option(call, &option_cross, &cross))
        return EXIT_MISUSE;
    if (task->layout.size != 3)
        return misuse(call, "--method is for size 3");
    method_choice *choice = *shared = malloc(sizeof *choice);
    if (choice)
        *choice = (method_choice){(puzsim_method)method, (int)cross};
    return conclude(call, choice ? PUZSIM_OK : PUZSIM_ERROR_MEMORY, NULL);
}

static int share_choice(void *shared, void **worker)
{
    *worker = shared;
    return EXIT_OK;
}

static void answer_with_stage(cube_answer *answer, const puzsim_stage *stage)
{
    char comment[64];
    const int length = snprintf(comment, sizeof comment, " // %s%s%s\n", stage->name,
                                *stage->case_name ? " " : "", stage->case_name);
    answer_with_alg(answer, stage->moves);
    if (answer->status != PUZSIM_OK)
        return;
    answer->lines.length--; /* its newline */
    if (!puzsim_bytes_append(&answer->lines, comment, (size_t)length))
        answer->status = puzsim_fail(&answer->error, PUZSIM_ERROR_MEMORY, "out of memory");
}

static void answer_by_method(void *worker, const puzsim_ncube *cube, cube_answer *answer)
{
    const method_choice *choice = worker;
    puzsim_cube held;
    puzsim_stages *stages = NULL;
    memcpy(held.stickers, puzsim_ncube_stickers(cube), sizeof held.stickers);
    answer->status =
        puzsim_cube_solve_by(&held, choice->method, choice->cross, &stages, &answer->error);
    for (size_t i = 0; answer->status == PUZSIM_OK && i < puzsim_stages_count(stages); i++)
        answer_with_stage(answer, puzsim_stages_at(stages, i));
    /* A blank line would only part two answers. */
    if (answer->status == PUZSIM_OK && puzsim_stages_count(stages) == 0 &&
        !puzsim_bytes_append(&answer->lines, "// solved\n", strlen("// solved\n")))
        answer->status = puzsim_fail(&answer->error, PUZSIM_ERROR_MEMORY, "out of memory");
    puzsim_stages_destroy(stages);
}

static void keep_choice(void *worker)
{
    (void)worker;
}

const cube_solver method_solver = {
    .applies = names_a_method,
    .options = {&option_method, &option_cross},
    .several_lines = &option_method,
    .open = open_method,
    .make_worker = share_choice,
    .answer = answer_by_method,
    .free_worker = keep_choice,
    .close = free,
};
