#include "practice/describe.h"

#include "practice/suite.h"

static void write_bound(puzsim_writer *out, const char *what, puzsim_bound bound)
{
    if (bound.least < bound.most)
        puzsim_write_format(out, "  %s: %s to %s\n", what, puzsim_spell(bound.least).text,
                            puzsim_spell(bound.most).text);
}

static void write_description(const puzsim_problem *problem, puzsim_writer *out,
                              const puzsim_test *example)
{
    puzsim_write_format(out, "%s (the format of %s)\n\n%s\n\n", puzsim_problem_name(problem),
                        problem->same_as, problem->puzzle->task);
    puzsim_write_format(out, "Input:\n  %s\nOutput:\n  %s\nBounds:\n", problem->input,
                        problem->output);
    write_bound(out, "cases", problem->cases);
    write_bound(out, problem->puzzle->steps, problem->steps);
    write_bound(out, problem->puzzle->size, problem->size);
    puzsim_write_format(out, "  time and memory: %u s, %u MB\n\nExample input:\n", problem->seconds,
                        problem->megabytes);
    puzsim_write(out, example->input.data, example->input.length);
    puzsim_write_text(out, "\nExample output:\n");
    puzsim_write(out, example->answer.data, example->answer.length);
    puzsim_write_format(out, "\n%s\n", problem->working);
}

puzsim_status puzsim_describe(const puzsim_problem *problem, puzsim_writer *out,
                              puzsim_error *error)
{
    puzsim_suite suite = {.problem = problem};
    const char *example = problem->designed[0].input;
    puzsim_status status =
        puzsim_suite_add(&suite, "", (puzsim_text){example, strlen(example)}, error);
    if (status == PUZSIM_OK)
        write_description(problem, out, puzsim_suite_test(&suite, 0));
    puzsim_suite_free(&suite);
    return status;
}
