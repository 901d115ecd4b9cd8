/* Seeded inputs, alone and as a problem's suite of tests. */
#include "problem/input.h"

#include <stdlib.h>

/* A seeded test that repeats an input or a common answer is drawn again, up to this many times. */
enum { MOST_DRAWS = 50 };

/*
 * At most one test in ANSWER_SHARE has the same answer, once there are FEWEST_TESTS. The small
 * tests keep to less, which leaves room for large ones that can have only one answer.
 */
enum { ANY_SHARE = 0, ANSWER_SHARE = 5, SMALL_ANSWER_SHARE = 6, FEWEST_TESTS = 48 };

struct puzsim_suite {
    const puzsim_problem *problem;
    puzsim_bytes tests; /* an array of puzsim_test */
};

typedef enum addition { ADDED, KNOWN_INPUT, COMMON_ANSWER, NO_MEMORY } addition;

static puzsim_maker maker_for(const puzsim_problem *problem, uint64_t seed, puzsim_scale scale)
{
    puzsim_maker make = {puzsim_input_empty(problem), puzsim_random_seeded(seed), scale,
                         (unsigned)(seed % PUZSIM_SHAPES), 0};
    return make;
}

static bool make_cases(puzsim_maker *make)
{
    const puzsim_problem *problem = make->input.problem;
    for (size_t cases = puzsim_scaled_count(make, problem->cases, 2, 11); cases > 0; cases--)
        if (!problem->puzzle->make(make))
            return false;
    return true;
}

puzsim_status puzsim_problem_generate(const puzsim_format *format, uint64_t seed,
                                      puzsim_scale scale, puzsim_sink output, puzsim_error *error)
{
    puzsim_maker make = maker_for(puzsim_problem_of(format), seed, scale);
    if (!make.input.problem)
        return puzsim_no_such_format(error);
    if ((size_t)scale > PUZSIM_SCALE_MAX)
        return puzsim_fail(error, PUZSIM_ERROR_RANGE, "there is no such scale");
    puzsim_status status = make_cases(&make) ? puzsim_input_write(&make.input, output, error)
                                             : puzsim_out_of_memory(error);
    puzsim_input_free(&make.input);
    return status;
}

const puzsim_format *puzsim_suite_format(const puzsim_suite *suite)
{
    return suite->problem->format();
}

size_t puzsim_suite_count(const puzsim_suite *suite)
{
    return suite->tests.length / sizeof(puzsim_test);
}

const puzsim_test *puzsim_suite_at(const puzsim_suite *suite, size_t index)
{
    const puzsim_test *tests = (const puzsim_test *)(void *)suite->tests.data;
    return index < puzsim_suite_count(suite) ? tests + index : NULL;
}

static bool same_bytes(const puzsim_bytes *one, const puzsim_bytes *other)
{
    return one->length == other->length && memcmp(one->data, other->data, one->length) == 0;
}

static void free_test(const puzsim_test *test)
{
    free(test->input.data);
    free(test->answer.data);
}

/* Whether one more test with this answer would let a program that prints only it earn too much. */
static bool is_common(const puzsim_suite *suite, const puzsim_bytes *answer, size_t share)
{
    const size_t size = puzsim_suite_count(suite);
    size_t alike = 1;
    for (size_t i = 0; i < size; i++)
        alike += same_bytes(&puzsim_suite_at(suite, i)->answer, answer);
    return alike * share > (size < FEWEST_TESTS ? (size_t)FEWEST_TESTS : size + 1);
}

/* `index` gets the place that the input has in the suite, or would have. */
static addition add_test(puzsim_suite *suite, const char *name, const puzsim_input *input,
                         size_t share, size_t *index)
{
    const size_t size = puzsim_suite_count(suite);
    puzsim_test test = {"", {NULL, 0, 0}, {NULL, 0, 0}};
    addition result = NO_MEMORY;
    snprintf(test.name, sizeof test.name, "%03lu-%.40s", (unsigned long)size + 1, name);
    if (puzsim_input_print(input, &test.input) && puzsim_test_solve(suite->problem, &test)) {
        *index = 0;
        while (*index < size && !same_bytes(&puzsim_suite_at(suite, *index)->input, &test.input))
            ++*index;
        if (*index < size)
            result = KNOWN_INPUT;
        else if (is_common(suite, &test.answer, share))
            result = COMMON_ANSWER;
        else if (puzsim_bytes_append(&suite->tests, &test, sizeof test))
            return ADDED;
    }
    free_test(&test);
    return result;
}

puzsim_status puzsim_suite_add(puzsim_suite *suite, const char *name, puzsim_text input,
                               size_t *index, puzsim_error *error)
{
    puzsim_input cases = puzsim_input_empty(suite->problem);
    size_t place = 0;
    puzsim_status status = puzsim_input_read(&cases, puzsim_source_text(&input), error);
    if (status == PUZSIM_OK && add_test(suite, name, &cases, ANY_SHARE, &place) == NO_MEMORY)
        status = puzsim_out_of_memory(error);
    if (status == PUZSIM_OK && index)
        *index = place;
    puzsim_input_free(&cases);
    return status;
}

typedef struct test_kind {
    const char *name;
    size_t count;
    puzsim_scale scale;
    const puzsim_series *series; /* NULL for the usual shapes */
} test_kind;

/* Each new draw has another seed of the same shape. False if out of memory. */
static bool add_seeded_test(puzsim_suite *suite, test_kind kind, size_t index, uint64_t seed)
{
    const size_t share = kind.scale == PUZSIM_SCALE_MAX ? ANSWER_SHARE : SMALL_ANSWER_SHARE;
    char name[48];
    unsigned repeats = 0;
    snprintf(name, sizeof name, "%s-%s", kind.name, puzsim_spell(index + 1).text);
    for (unsigned draw = 0; draw < MOST_DRAWS; draw++, seed += kind.count * PUZSIM_SHAPES) {
        puzsim_maker make = maker_for(suite->problem, seed, kind.scale);
        size_t place;
        make.repeats = repeats;
        if (repeats >= MOST_DRAWS / 2) /* this shape has too few answers */
            make.shape = 0;
        const bool made = kind.series ? kind.series->make(&make, index) : make_cases(&make);
        const addition result =
            made ? add_test(suite, name, &make.input, share, &place) : NO_MEMORY;
        puzsim_input_free(&make.input);
        if (result == ADDED || result == NO_MEMORY)
            return result == ADDED;
        repeats += result == COMMON_ANSWER;
    }
    return true;
}

static bool add_seeded_tests(puzsim_suite *suite, uint64_t seed)
{
    const puzsim_series none = {"", 0, false, NULL};
    const puzsim_series *series = suite->problem->series ? suite->problem->series : &none;
    const test_kind kinds[] = {
        {series->name, series->is_large ? 0 : series->count, PUZSIM_SCALE_MAX, series},
        {"tiny", 48, PUZSIM_SCALE_TINY, NULL},
        {"small", 24, PUZSIM_SCALE_SMALL, NULL},
        {series->name, series->is_large ? series->count : 0, PUZSIM_SCALE_MAX, series},
        {"max", 12, PUZSIM_SCALE_MAX, NULL}};
    puzsim_random random = puzsim_random_seeded(seed);
    const uint64_t first_seed =
        1 + (seed == 0 ? 0 : (puzsim_random_below(&random, 0) >> 4) * PUZSIM_SHAPES);
    for (size_t i = 0; i < PUZSIM_LENGTH(kinds); i++)
        for (size_t index = 0; index < kinds[i].count; index++)
            if (!add_seeded_test(suite, kinds[i], index, first_seed + index))
                return false;
    return true;
}

puzsim_status puzsim_suite_create(const puzsim_format *format, uint64_t seed, puzsim_suite **suite,
                                  puzsim_error *error)
{
    const puzsim_problem *problem = puzsim_problem_of(format);
    if (!problem)
        return puzsim_no_such_format(error);
    puzsim_suite *made = (puzsim_suite *)calloc(1, sizeof *made);
    if (!made)
        return puzsim_out_of_memory(error);
    made->problem = problem;
    puzsim_status status = PUZSIM_OK;
    for (const puzsim_designed *each = problem->designed; each->name && status == PUZSIM_OK;
         each++) {
        const puzsim_text input = {each->input, strlen(each->input)};
        status = puzsim_suite_add(made, each->name, input, NULL, error);
    }
    if (status == PUZSIM_OK && !add_seeded_tests(made, seed))
        status = puzsim_out_of_memory(error);
    if (status == PUZSIM_OK)
        *suite = made;
    else
        puzsim_suite_destroy(made);
    return status;
}

void puzsim_suite_destroy(puzsim_suite *suite)
{
    if (!suite)
        return;
    for (size_t i = 0; i < puzsim_suite_count(suite); i++)
        free_test(puzsim_suite_at(suite, i));
    free(suite->tests.data);
    free(suite);
}
