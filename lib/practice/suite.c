#include "practice/suite.h"

#include "cube/geometry.h"

#include <stdlib.h>

/*
 * A fault in one strip of the cube takes up to four moves to reach the top face. So its suite has
 * every sequence of one to three moves, 1884 in all, and then a spread of those with four.
 */
enum { QUARTER_TURNS = 12, SEQUENCES_PER_TEST = 100, SEQUENCE_TESTS = 26, SPREAD = 3581 };

typedef enum test_kind { DESIGNED, SEQUENCES, TINY, SMALL, MAX, TEST_KINDS } test_kind;

static size_t tests_of_kind(const puzsim_format *format, test_kind kind)
{
    static const size_t seeded[] = {[TINY] = 48, [SMALL] = 24, [MAX] = 12};
    size_t designed = 0;
    if (kind == SEQUENCES)
        return format->puzzle == PUZSIM_PUZZLE_CUBE ? SEQUENCE_TESTS : 0;
    while (puzsim_designed_case(format, designed))
        designed++;
    return kind == DESIGNED ? designed : seeded[kind];
}

/* Finds a test's kind, and makes the index count within that kind. */
static test_kind kind_of(const puzsim_format *format, size_t *index)
{
    test_kind kind = DESIGNED;
    for (; kind < MAX && *index >= tests_of_kind(format, kind); kind++)
        *index -= tests_of_kind(format, kind);
    return kind;
}

static bool add_sequence(puzsim_problem *problem, size_t rank)
{
    size_t length = 1;
    for (size_t count = QUARTER_TURNS; length < 4 && rank >= count;
         count *= QUARTER_TURNS, length++)
        rank -= count;
    rank *= length == 4 ? SPREAD : 1;
    puzsim_case *one = puzsim_problem_add(problem, 0, length);
    for (size_t i = 0; one && i < length; i++, rank /= QUARTER_TURNS)
        puzsim_steps(one)[i] =
            puzsim_move_of((unsigned)(rank % QUARTER_TURNS / 2), rank % 2 ? 3 : 1);
    return one != NULL;
}

static bool write_sequences(const puzsim_format *format, size_t index, puzsim_bytes *text)
{
    puzsim_problem problem = {.format = format};
    bool made = true;
    for (size_t i = 0; made && i < SEQUENCES_PER_TEST; i++)
        made = add_sequence(&problem, index * SEQUENCES_PER_TEST + i);
    made = made && puzsim_problem_print(&problem, text);
    puzsim_problem_free(&problem);
    return made;
}

static bool write_input(const puzsim_format *format, size_t index, puzsim_bytes *text)
{
    test_kind kind = kind_of(format, &index);
    if (kind == SEQUENCES)
        return write_sequences(format, index, text);
    if (kind != DESIGNED)
        return puzsim_generate(format, index + 1, (puzsim_scale)(kind - TINY), text);
    const char *input = puzsim_designed_case(format, index)->input;
    text->length = 0;
    return puzsim_bytes_append(text, input, strlen(input));
}

size_t puzsim_suite_size(const puzsim_format *format)
{
    size_t size = 0;
    for (test_kind kind = DESIGNED; kind < TEST_KINDS; kind++)
        size += tests_of_kind(format, kind);
    return size;
}

puzsim_test_name puzsim_suite_name(const puzsim_format *format, size_t index)
{
    puzsim_test_name name;
    size_t number = index + 1;
    test_kind kind = kind_of(format, &index);
    if (kind == DESIGNED)
        snprintf(name.text, sizeof name.text, "%03zu-%s", number,
                 puzsim_designed_case(format, index)->name);
    else
        snprintf(name.text, sizeof name.text, "%03zu-%s-%zu", number,
                 kind == SEQUENCES ? "short-sequences"
                                   : puzsim_scale_name((puzsim_scale)(kind - TINY)),
                 index + 1);
    return name;
}

puzsim_status puzsim_suite_test(const puzsim_format *format, size_t index, puzsim_test *test,
                                puzsim_error *error)
{
    test->name = puzsim_suite_name(format, index);
    if (!write_input(format, index, &test->input))
        return puzsim_fail_plainly(error, PUZSIM_ERROR_MEMORY, 0);
    return puzsim_answer(format, &test->input, &test->answer, error);
}

void puzsim_test_free(puzsim_test *test)
{
    free(test->input.data);
    free(test->answer.data);
}
