/* The commands that take a format, but for `judge`. */
#include "cli.h"

#include "practice/describe.h"
#include "practice/explain.h"
#include "practice/suite.h"

#include <stdlib.h>
#include <sys/stat.h>

const puzsim_format *format_operand(const invocation *call)
{
    const char *name = call->operands[0];
    const puzsim_format *format = puzsim_format_find(name);
    if (!format)
        misuse(call, "there is no format %s; 'puzsim list' names them",
               puzsim_quote(name, strlen(name)).text);
    return format;
}

int run_list(const invocation *call)
{
    for (size_t i = 0; puzsim_format_at(i); i++)
        puzsim_write_format(call->out, "%-18s%s\n", puzsim_format_at(i)->name,
                            puzsim_format_at(i)->same_as);
    return EXIT_OK;
}

int run_describe(const invocation *call)
{
    const puzsim_format *format = format_operand(call);
    puzsim_error error;
    return format ? conclude(call, puzsim_describe(format, call->out, &error), &error)
                  : EXIT_MISUSE;
}

static int read_with(const invocation *call,
                     puzsim_status (*read)(const puzsim_format *, puzsim_source, puzsim_error *))
{
    const puzsim_format *format = format_operand(call);
    puzsim_source input;
    puzsim_error error;
    if (!format)
        return EXIT_MISUSE;
    if (!open_input(call, call->operands[1], &input))
        return EXIT_FAULT;
    return conclude(call, read(format, input, &error), &error);
}

static puzsim_status solve_to_standard_output(const puzsim_format *format, puzsim_source input,
                                              puzsim_error *error)
{
    return puzsim_format_run(format, input, puzsim_sink_fd(1), error);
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
    const puzsim_format *format = format_operand(call);
    uint64_t seed = 0;
    size_t scale = PUZSIM_SMALL;
    if (!format || !number_option(call, OPTION_SEED, 0, UINT64_MAX, &seed) ||
        !choice_option(call, OPTION_SCALE, &scale))
        return EXIT_MISUSE;
    if (!call->options[OPTION_SEED])
        return misuse(call, "expected --seed N");
    puzsim_bytes text = {0};
    bool made = puzsim_generate(format, seed, (puzsim_scale)scale, &text);
    puzsim_write(call->out, text.data, made ? text.length : 0);
    free(text.data);
    return conclude(call, made ? PUZSIM_OK : PUZSIM_ERROR_MEMORY, NULL);
}

int run_export(const invocation *call)
{
    const puzsim_format *format = format_operand(call);
    size_t layout = 0;
    if (!format || !choice_option(call, OPTION_LAYOUT, &layout))
        return EXIT_MISUSE;
    puzsim_error error;
    puzsim_status status =
        puzsim_suite_export(format, call->operands[1], layout == 0 ? "ans" : "out",
                            call->options[OPTION_FORCE] != NULL, &error);
    if (status == PUZSIM_OK)
        puzsim_write_format(call->out, "Wrote %zu tests.\n", puzsim_suite_size(format));
    return conclude(call, status, &error);
}

static bool is_the_input(const char *path, const char *input)
{
    struct stat one, other;
    return stat(path, &one) == 0 && S_ISREG(one.st_mode) &&
           (input ? stat(input, &other) : fstat(0, &other)) == 0 && one.st_dev == other.st_dev &&
           one.st_ino == other.st_ino;
}

/* The page is made in memory, so that bad input leaves an older page as it was. */
static puzsim_status explain_as_page(puzsim_explaining explaining, const char *path,
                                     puzsim_error *error)
{
    puzsim_bytes page = {0};
    char buffer[8 * PUZSIM_WRITER_ROOM];
    puzsim_writer out = puzsim_writer_over(puzsim_sink_bytes(&page), buffer, sizeof buffer);
    explaining.canvas = (puzsim_canvas){&out, PUZSIM_DRAW_SVG};
    puzsim_status status = puzsim_explain(&explaining, error);
    if (status == PUZSIM_OK)
        status = puzsim_writer_flush(&out, error);
    if (status == PUZSIM_OK)
        status = puzsim_save(path, &page, true, error);
    free(page.data);
    return status;
}

int run_explain(const invocation *call)
{
    const char *file = call->operands[1], *page = call->options[OPTION_HTML];
    uint64_t steps[2] = {call->options[OPTION_ALL] != NULL, UINT64_MAX};
    puzsim_explaining explaining = {.format = format_operand(call),
                                    .input_name = file ? file : "",
                                    .canvas = terminal_canvas(call)};
    if (!explaining.format || !pair_option(call, OPTION_STEP, '-', steps))
        return EXIT_MISUSE;
    if (steps[0] > steps[1])
        return misuse(call, "--step N-M needs N to be at most M");
    if (page && is_the_input(page, file))
        return misuse(call, "the page would overwrite the input");
    if (!open_input(call, file, &explaining.input))
        return EXIT_FAULT;
    explaining.wanted = (puzsim_step_range){steps[0], steps[1]};
    puzsim_error error;
    return conclude(call,
                    page ? explain_as_page(explaining, page, &error)
                         : puzsim_explain(&explaining, &error),
                    &error);
}
