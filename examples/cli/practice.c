/* The commands that take a format and run no program. */
#include "cli.h"

#include "os/files.h"
#include "os/output.h"
#include "package/embedded.h"
#include "practice/describe.h"
#include "practice/explain.h"
#include "practice/generate.h"
#include "practice/names.h"
#include "practice/page.h"
#include "practice/problems.h"
#include "practice/validate.h"

#include <stdlib.h>

const puzsim_problem *problem_operand(const invocation *call)
{
    const char *name = call->operands[0];
    const puzsim_problem *problem = puzsim_problem_called(name), *nearest[3];
    if (problem)
        return problem;
    fprintf(stderr, "%s: there is no format %s. The nearest are:\n", call->name,
            puzsim_quote(name, strlen(name)).text);
    puzsim_nearest_problems(name, nearest, 3);
    for (size_t i = 0; i < 3; i++)
        fprintf(stderr, "  %-18s%.*s, %s\n", puzsim_problem_name(nearest[i]),
                (int)strcspn(nearest[i]->same_as, ";"), nearest[i]->same_as,
                nearest[i]->words[PUZSIM_KOREAN].title);
    fputs("Try 'puzsim list'.\n", stderr);
    return NULL;
}

int run_list(const invocation *call)
{
    const puzsim_problem *problem;
    for (size_t i = 0; (problem = puzsim_problem_at(i)); i++)
        puzsim_write_format(call->out, "%-18s%s\n", puzsim_problem_name(problem), problem->same_as);
    return EXIT_OK;
}

int run_describe(const invocation *call)
{
    const puzsim_problem *problem = problem_operand(call);
    size_t locale = PUZSIM_ENGLISH;
    puzsim_error error;
    if (!problem || !choice_option(call, OPTION_LOCALE, &locale))
        return EXIT_MISUSE;
    return conclude(call, puzsim_describe(problem, (puzsim_locale)locale, call->out, &error),
                    &error);
}

static int read_with(const invocation *call,
                     puzsim_status (*read)(const puzsim_problem *, puzsim_source, puzsim_error *))
{
    const puzsim_problem *problem = problem_operand(call);
    puzsim_source input;
    puzsim_error error;
    if (!problem)
        return EXIT_MISUSE;
    if (!open_input(call, call->operands[1], &input))
        return EXIT_FAULT;
    return conclude(call, read(problem, input, &error), &error);
}

static puzsim_status solve_to_standard_output(const puzsim_problem *problem, puzsim_source input,
                                              puzsim_error *error)
{
    return puzsim_format_run(problem->format(), input, puzsim_sink_fd(1), error);
}

int run_solve(const invocation *call)
{
    return read_with(call, solve_to_standard_output);
}

int run_validate(const invocation *call)
{
    return read_with(call, puzsim_validate);
}

int run_gen(const invocation *call)
{
    const puzsim_problem *problem = problem_operand(call);
    uint64_t seed = 0;
    size_t scale = PUZSIM_SMALL;
    if (!problem || !required_option(call, OPTION_SEED) ||
        !number_option(call, OPTION_SEED, 0, UINT64_MAX, &seed) ||
        !choice_option(call, OPTION_SCALE, &scale))
        return EXIT_MISUSE;
    puzsim_bytes text = {0};
    bool made = puzsim_generate(problem, seed, (puzsim_scale)scale, &text);
    puzsim_write(call->out, text.data, made ? text.length : 0);
    free(text.data);
    return conclude(call, made ? PUZSIM_OK : PUZSIM_ERROR_MEMORY, NULL);
}

static puzsim_status explain_as_page(const puzsim_explanation *explanation, puzsim_source input,
                                     puzsim_outputs *outputs, const char *path, puzsim_error *error)
{
    static char buffer[64 * 1024];
    const puzsim_text opening = {explanation->opening, puzsim_smaller(explanation->input_length,
                                                                      sizeof explanation->opening)};
    const puzsim_page_frame page = {embedded_file("page.css"),
                                    embedded_file("explain.js"),
                                    puzsim_problem_name(explanation->problem),
                                    outputs->inputs[0] ? outputs->inputs[0] : "",
                                    opening,
                                    opening.length < explanation->input_length,
                                    explanation->cases};
    puzsim_sink sink;
    puzsim_status status = puzsim_outputs_open(outputs, path, &sink, error);
    if (status == PUZSIM_OK) {
        puzsim_writer out = puzsim_writer_over(sink, buffer, sizeof buffer);
        puzsim_page_begin(&out, &page);
        status = puzsim_explain(explanation, input, (puzsim_canvas){&out, PUZSIM_DRAW_SVG}, error);
        puzsim_page_end(&out, &page);
        status = status == PUZSIM_OK ? puzsim_writer_flush(&out, error) : status;
    }
    return puzsim_outputs_finish(outputs, status, error);
}

int run_explain(const invocation *call)
{
    const char *file = call->operands[1], *page = call->options[OPTION_HTML];
    uint64_t steps[2] = {call->options[OPTION_ALL] != NULL, UINT64_MAX};
    puzsim_explanation explanation = {.problem = problem_operand(call)};
    puzsim_outputs outputs = {.inputs = (const char *const[]){file, NULL}};
    puzsim_source input;
    puzsim_spool spool;
    puzsim_error error;
    if (!explanation.problem || !pair_option(call, OPTION_STEP, '-', steps))
        return EXIT_MISUSE;
    if (steps[0] > steps[1])
        return misuse(call, "--step N-M needs N to be at most M");
    if (page && puzsim_outputs_check(&outputs, page, &error) != PUZSIM_OK)
        return misuse(call, "%s", error.message);
    if (!open_input(call, file, &input))
        return EXIT_FAULT;
    explanation.wanted = (puzsim_step_range){steps[0], steps[1], 0};
    puzsim_status status = puzsim_spool_open(&spool, input, &error);
    if (status == PUZSIM_OK)
        status = puzsim_explain_prepare(&explanation, puzsim_spool_first(&spool), &error);
    if (status == PUZSIM_OK)
        status =
            page ? explain_as_page(&explanation, puzsim_spool_again(&spool), &outputs, page, &error)
                 : puzsim_explain(&explanation, puzsim_spool_again(&spool), terminal_canvas(call),
                                  &error);
    puzsim_spool_close(&spool);
    return conclude(call, status, &error);
}
