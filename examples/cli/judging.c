/* `puzsim judge`. */
#include "cli.h"

#include "judge/report.h"
#include "os/output.h"

static int report(const invocation *call, const puzsim_judging *judging,
                  const puzsim_judgement *judgement, puzsim_outputs *outputs)
{
    bool accepted = judgement->run.verdict == PUZSIM_ACCEPTED;
    const char *path = accepted ? NULL : call->options[OPTION_SAVE];
    puzsim_error error;
    puzsim_status saving =
        path ? puzsim_outputs_write(outputs, path, &judgement->test.input, &error) : PUZSIM_OK;
    saving = puzsim_outputs_finish(outputs, saving, &error);
    puzsim_report(call->out, judging, judgement, saving == PUZSIM_OK ? path : NULL);
    int code = conclude(call, saving, &error);
    return saving != PUZSIM_OK ? EXIT_MISUSE : accepted ? code : EXIT_FAULT;
}

int run_judge(const invocation *call)
{
    puzsim_suite suite = {.problem = problem_operand(call)};
    puzsim_judging judging = {&suite, call->operands + 1, 0, 10, show_progress};
    puzsim_outputs outputs = {.inputs = (const char *const *)judging.command};
    puzsim_error error;
    if (!suite.problem)
        return EXIT_MISUSE;
    judging.time_limit = suite.problem->seconds;
    if (!seconds_option(call, OPTION_TIME_LIMIT, &judging.time_limit) ||
        !seconds_option(call, OPTION_SHRINK_TIME, &judging.shrink_time))
        return EXIT_MISUSE;
    if (judging.time_limit == 0)
        return misuse(call, "--time-limit must be more than 0");
    if (call->options[OPTION_SAVE] &&
        puzsim_outputs_check(&outputs, call->options[OPTION_SAVE], &error) != PUZSIM_OK)
        return misuse(call, "%s", error.message);

    puzsim_judgement judgement = {0};
    puzsim_status status = puzsim_suite_fill(&suite, 0, &error);
    if (status == PUZSIM_OK)
        status = puzsim_judge(&judging, &judgement, &error);
    int code = EXIT_MISUSE;
    if (status == PUZSIM_OK)
        code = report(call, &judging, &judgement, &outputs);
    else
        conclude(call, status, &error);
    if (status == PUZSIM_ERROR_RANGE)
        fputs("Give a command that runs the program, as in '-- ./a.out' or '-- python3 mine.py'.\n",
              stderr);
    puzsim_judgement_free(&judgement);
    puzsim_suite_free(&suite);
    return code;
}
