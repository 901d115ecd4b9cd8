#include "judge/judge.h"

#include <stdlib.h>

static const double near_limit = 0.9;

typedef struct trial {
    const puzsim_program *program;
    puzsim_judgement *judgement;
    puzsim_run run;  /* the latest */
    double deadline; /* for shrinking */
    puzsim_status status;
    puzsim_error *error;
} trial;

static void tell(const trial *state, const char *format, size_t first, size_t second)
{
    char activity[80];
    snprintf(activity, sizeof activity, format, first, second);
    if (state->program->judging->progress)
        state->program->judging->progress(activity);
}

static bool copy_bytes(puzsim_bytes *copy, const puzsim_bytes *original)
{
    copy->length = 0;
    return puzsim_bytes_append(copy, original->data, original->length);
}

/* Makes the latest run, which was of this test, the one that is reported. */
static void keep_failure(trial *state, const puzsim_test *test)
{
    puzsim_judgement *judgement = state->judgement;
    const puzsim_bytes spare = judgement->run.output;
    judgement->run = state->run;
    state->run.output = spare;
    if (*test->name) /* a shrunk one has none, and goes by the test that it came from */
        memcpy(judgement->test.name, test->name, sizeof test->name);
    if (!copy_bytes(&judgement->test.input, &test->input) ||
        !copy_bytes(&judgement->test.answer, &test->answer))
        state->status = puzsim_no_memory(state->error);
}

static void run_and_compare(trial *state, const puzsim_test *test)
{
    puzsim_run *run = &state->run;
    state->status = puzsim_program_run(state->program, &test->input, run, state->error);
    if (run->verdict != PUZSIM_ACCEPTED)
        return;
    const puzsim_difference difference = puzsim_compare(&test->answer, &run->output);
    run->verdict = difference.token > 0             ? PUZSIM_WRONG_ANSWER
                   : difference.misplaced.token > 0 ? PUZSIM_PRESENTATION_ERROR
                                                    : PUZSIM_ACCEPTED;
}

/* Returns whether the program ran away. */
static bool run_test(trial *state, puzsim_test_result *result)
{
    puzsim_judgement *judgement = state->judgement;
    const puzsim_run *run = &state->run;
    tell(state, "test %zu of %zu", ++judgement->tried,
         puzsim_suite_count(state->program->judging->suite));
    run_and_compare(state, result->test);
    *result =
        (puzsim_test_result){result->test, true, run->verdict == PUZSIM_ACCEPTED, run->seconds};
    judgement->passed += result->passed;
    judgement->spent += run->seconds;
    judgement->slowest = run->seconds > judgement->slowest ? run->seconds : judgement->slowest;
    if (run->megabytes > judgement->megabytes)
        judgement->megabytes = run->megabytes;
    judgement->is_near_limit |=
        result->passed && run->seconds > near_limit * state->program->limits.seconds;
    return run->verdict >= PUZSIM_TIME_LIMIT;
}

/* By length, and then so that a smaller number comes first. */
static int compare_inputs(const puzsim_bytes *one, const puzsim_bytes *other)
{
    return one->length != other->length ? (one->length > other->length ? 1 : -1)
                                        : memcmp(one->data, other->data, one->length);
}

static int compare_results(const void *one, const void *other)
{
    return compare_inputs(&((const puzsim_test_result *)one)->test->input,
                          &((const puzsim_test_result *)other)->test->input);
}

/* After a runaway the other tests go from the smallest up, to find the smallest that runs away. */
static void run_by_size(trial *state, size_t count, const puzsim_test *runaway)
{
    puzsim_judgement *judgement = state->judgement;
    const bool every_test = state->program->judging->runs_every_test;
    qsort(judgement->results, count, sizeof *judgement->results, compare_results);
    for (size_t i = 0; i < count && state->status == PUZSIM_OK; i++) {
        puzsim_test_result *result = &judgement->results[i];
        const bool is_smaller = compare_inputs(&result->test->input, &runaway->input) < 0;
        if (result->was_run || !(is_smaller || every_test))
            continue;
        if (run_test(state, result) && is_smaller) {
            runaway = result->test;
            if (state->run.verdict == judgement->run.verdict)
                keep_failure(state, runaway);
        }
    }
}

static void run_suite(trial *state, size_t count)
{
    puzsim_judgement *judgement = state->judgement;
    for (size_t i = 0; i < count && state->status == PUZSIM_OK; i++) {
        puzsim_test_result *result = &judgement->results[i];
        bool ran_away = run_test(state, result);
        if (result->passed || state->status != PUZSIM_OK)
            continue;
        if (judgement->run.verdict == PUZSIM_ACCEPTED)
            keep_failure(state, result->test);
        if (ran_away)
            run_by_size(state, count, result->test);
        if (ran_away || !state->program->judging->runs_every_test)
            break;
    }
}

static puzsim_trial try_smaller(void *context, const puzsim_test *test)
{
    trial *state = context;
    if (puzsim_now() >= state->deadline)
        return PUZSIM_STOP_TRYING;
    tell(state, "shrinking a failing input: %zu bytes, from %zu",
         state->judgement->test.input.length, state->judgement->unshrunk_length);
    run_and_compare(state, test);
    bool still_fails = state->run.verdict == state->judgement->run.verdict;
    if (state->status == PUZSIM_OK && still_fails)
        keep_failure(state, test);
    return state->status != PUZSIM_OK ? PUZSIM_STOP_TRYING
           : still_fails              ? PUZSIM_STILL_FAILS
                                      : PUZSIM_NO_LONGER_FAILS;
}

static void shrink_failure(trial *state)
{
    const puzsim_judging *judging = state->program->judging;
    puzsim_judgement *judgement = state->judgement;
    const puzsim_text input = {judgement->test.input.data, judgement->test.input.length};
    state->deadline = puzsim_now() + judging->shrink_seconds;
    puzsim_status status = puzsim_problem_shrink(puzsim_suite_format(judging->suite), input,
                                                 try_smaller, state, NULL, NULL);
    judgement->minimal = status == PUZSIM_OK;
    if (status == PUZSIM_ERROR_MEMORY)
        state->status = puzsim_no_memory(state->error);
}

puzsim_status puzsim_judge(puzsim_program *program, puzsim_judgement *judgement,
                           puzsim_error *error)
{
    const puzsim_suite *suite = program->judging->suite;
    const size_t count = puzsim_suite_count(suite);
    if (!(judgement->results = calloc(count, sizeof *judgement->results)))
        return puzsim_no_memory(error);
    for (size_t i = 0; i < count; i++)
        judgement->results[i].test = puzsim_suite_at(suite, i);
    trial state = {program, judgement, .error = error};
    state.status = puzsim_program_prepare(program, &judgement->run, error);
    judgement->spent = judgement->run.seconds;
    if (judgement->run.verdict == PUZSIM_ACCEPTED)
        run_suite(&state, count);
    judgement->unshrunk_length = judgement->test.input.length;
    if (state.status == PUZSIM_OK && judgement->unshrunk_length > 0 &&
        judgement->run.verdict != PUZSIM_TIME_LIMIT)
        shrink_failure(&state);
    judgement->difference = puzsim_compare(&judgement->test.answer, &judgement->run.output);
    free(state.run.output.data);
    return state.status;
}

void puzsim_judgement_free(puzsim_judgement *judgement)
{
    free(judgement->test.input.data);
    free(judgement->test.answer.data);
    free(judgement->run.output.data);
    free(judgement->results);
}

const char *puzsim_verdict_name(puzsim_verdict verdict)
{
    static const char *const names[] = {"accepted",      "wrong answer",  "presentation error",
                                        "runtime error", "compile error", "time limit",
                                        "memory limit",  "output limit",  "process limit"};
    return names[verdict];
}
