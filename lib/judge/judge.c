#include "judge/judge.h"

#include "os/system.h"
#include "practice/shrink.h"

#include <ctype.h>
#include <stdlib.h>

static puzsim_text next_token(const puzsim_bytes *text, size_t *offset)
{
    while (*offset < text->length && isspace((unsigned char)text->data[*offset]))
        ++*offset;
    size_t start = *offset;
    while (*offset < text->length && !isspace((unsigned char)text->data[*offset]))
        ++*offset;
    return (puzsim_text){start < text->length ? text->data + start : "", *offset - start};
}

puzsim_difference puzsim_first_difference(const puzsim_bytes *expected, const puzsim_bytes *actual)
{
    size_t in_expected = 0, in_actual = 0;
    for (size_t token = 1;; token++) {
        puzsim_text wanted = next_token(expected, &in_expected),
                    given = next_token(actual, &in_actual);
        if (wanted.length != given.length || memcmp(wanted.text, given.text, given.length) != 0)
            return (puzsim_difference){token, wanted, given};
        if (wanted.length == 0)
            return (puzsim_difference){0, wanted, given};
    }
}

static puzsim_status run_test(const puzsim_judging *judging, const puzsim_test *test,
                              const char *activity, puzsim_run *run, puzsim_error *error)
{
    if (judging->progress)
        judging->progress(activity);
    puzsim_status status =
        puzsim_process_run(judging->command, &test->input, judging->time_limit, run, error);
    if (run->verdict == PUZSIM_ACCEPTED &&
        puzsim_first_difference(&test->answer, &run->output).token > 0)
        run->verdict = PUZSIM_WRONG_ANSWER;
    return status;
}

typedef struct shrinking {
    const puzsim_judging *judging;
    puzsim_judgement *best, attempt;
    double deadline;
    puzsim_status status;
    puzsim_error *error;
} shrinking;

static puzsim_status attempt_input(shrinking *shrink, const puzsim_bytes *input)
{
    puzsim_test *test = &shrink->attempt.test;
    char activity[80];
    snprintf(activity, sizeof activity, "shrinking a failing input: %zu bytes",
             shrink->best->test.input.length);
    memcpy(test->name, shrink->best->test.name, sizeof test->name);
    test->input.length = 0;
    if (!puzsim_bytes_append(&test->input, input->data, input->length))
        return puzsim_out_of_memory(shrink->error);
    puzsim_status status =
        puzsim_answer(shrink->judging->suite->problem, input, &test->answer, shrink->error);
    return status == PUZSIM_OK
               ? run_test(shrink->judging, test, activity, &shrink->attempt.run, shrink->error)
               : status;
}

static puzsim_trial try_smaller(void *context, const puzsim_bytes *input)
{
    shrinking *shrink = context;
    if (puzsim_now() >= shrink->deadline ||
        (shrink->status = attempt_input(shrink, input)) != PUZSIM_OK)
        return PUZSIM_STOP_TRYING;
    if (shrink->attempt.run.verdict != shrink->best->run.verdict)
        return PUZSIM_NO_LONGER_FAILS;
    puzsim_judgement beaten = *shrink->best;
    shrink->best->test = shrink->attempt.test;
    shrink->best->run = shrink->attempt.run;
    shrink->attempt = beaten;
    return PUZSIM_STILL_FAILS;
}

static puzsim_status shrink_failure(const puzsim_judging *judging, puzsim_judgement *judgement,
                                    puzsim_error *error)
{
    shrinking shrink = {.judging = judging,
                        .best = judgement,
                        .deadline = puzsim_now() + judging->shrink_time,
                        .error = error};
    puzsim_bytes input = judgement->test.input;
    judgement->unshrunk_length = input.length;
    puzsim_status status = puzsim_shrink(judging->suite->problem, &input, try_smaller, &shrink);
    judgement->minimal = status == PUZSIM_OK;
    puzsim_judgement_free(&shrink.attempt);
    return status == PUZSIM_ERROR_MEMORY ? puzsim_out_of_memory(error) : shrink.status;
}

puzsim_status puzsim_judge(const puzsim_judging *judging, puzsim_judgement *judgement,
                           puzsim_error *error)
{
    for (size_t count = puzsim_suite_size(judging->suite); judgement->passed < count;
         judgement->passed++) {
        char activity[80];
        snprintf(activity, sizeof activity, "test %zu of %zu", judgement->passed + 1, count);
        const puzsim_test *test = puzsim_suite_test(judging->suite, judgement->passed);
        puzsim_status status = run_test(judging, test, activity, &judgement->run, error);
        if (status != PUZSIM_OK)
            return status;
        if (judgement->run.verdict != PUZSIM_ACCEPTED) {
            memcpy(judgement->test.name, test->name, sizeof test->name);
            return puzsim_bytes_append(&judgement->test.input, test->input.data,
                                       test->input.length) &&
                           puzsim_bytes_append(&judgement->test.answer, test->answer.data,
                                               test->answer.length)
                       ? shrink_failure(judging, judgement, error)
                       : puzsim_out_of_memory(error);
        }
        if (judgement->run.seconds > judgement->slowest)
            judgement->slowest = judgement->run.seconds;
    }
    return PUZSIM_OK;
}

void puzsim_judgement_free(puzsim_judgement *judgement)
{
    puzsim_test_free(&judgement->test);
    free(judgement->run.output.data);
}
