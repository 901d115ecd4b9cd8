#include "check.h"

static bool is_valid(const puzsim_format *format, const puzsim_bytes *input)
{
    puzsim_text text = {input->data, input->length};
    return puzsim_problem_validate(format, puzsim_source_text(&text), NULL) == PUZSIM_OK;
}

static bool same(const puzsim_bytes *one, const puzsim_bytes *other)
{
    return one->length == other->length && memcmp(one->data, other->data, one->length) == 0;
}

static void generate(const puzsim_format *format, uint64_t seed, puzsim_scale scale,
                     puzsim_bytes *input)
{
    input->length = 0;
    assert_ok(puzsim_problem_generate(format, seed, scale, puzsim_sink_bytes(input), NULL));
}

/* Returns its size. */
static size_t check_suite(const puzsim_format *format, uint64_t seed)
{
    const char *name = puzsim_format_name(format);
    const puzsim_test *test;
    puzsim_suite *suite;
    assert_ok(puzsim_suite_create(format, seed, &suite, NULL));
    const size_t size = puzsim_suite_count(suite);
    for (size_t index = 0; (test = puzsim_suite_at(suite, index)); index++) {
        size_t same_inputs = 0, same_answers = 0;
        for (size_t other = 0; other < size; other++) {
            same_inputs += same(&test->input, &puzsim_suite_at(suite, other)->input);
            same_answers += same(&test->answer, &puzsim_suite_at(suite, other)->answer);
        }
        check(same_inputs == 1 && 5 * same_answers <= size &&
                  (seed > 1 || is_valid(format, &test->input)),
              "%s, seed %" PRIu64 ", %s", name, seed, test->name);
    }
    puzsim_suite_destroy(suite);
    return size;
}

TEST(tests_are_valid_and_differ_and_a_constant_earns_at_most_a_fifth)
{
    const puzsim_format *format;
    for (size_t i = 0; (format = puzsim_format_at(i)); i++) {
        const bool is_large =
            format == puzsim_format_chessboard_k() || format == puzsim_format_cube();
        /* Only a few are left out, for repeating an input. */
        const size_t fewest = format == puzsim_format_chessboard_k() ? 100 : 85;
        for (uint64_t seed = 0; seed < (is_large ? 2 : 12); seed++)
            check(check_suite(format, seed) >= fewest, "%s, seed %" PRIu64,
                  puzsim_format_name(format), seed);
    }
}

TEST(an_own_test_is_tidied_solved_and_added_once)
{
    puzsim_suite *suite;
    puzsim_error error;
    size_t index = 0;
    assert_ok(puzsim_suite_create(puzsim_format_pagedigits_sum(), 0, &suite, NULL));
    const size_t size = puzsim_suite_count(suite);
    for (size_t i = 0; i < 2; i++) {
        assert_ok(puzsim_suite_add(suite, "mine", (puzsim_text){TEXT(" 1234567\r\n1234567")},
                                   &index, NULL));
        assert_true(index == size && puzsim_suite_count(suite) == size + 1);
    }
    const puzsim_test *test = puzsim_suite_at(suite, index);
    assert_string_equal(test->name, "090-mine");
    assert_true(same(&test->input, &(puzsim_bytes){TEXT("1234567 1234567\n"), 0}) &&
                same(&test->answer, &(puzsim_bytes){TEXT("28\n"), 0}));
    assert_int_equal(
        puzsim_suite_add(suite, "large", (puzsim_text){TEXT("1 2000000001")}, &index, &error),
        PUZSIM_ERROR_RANGE);
    assert_true(index == size && error.column == 3 && !puzsim_suite_at(suite, size + 1));
    assert_ptr_equal(puzsim_suite_format(suite), puzsim_format_pagedigits_sum());
    puzsim_suite_destroy(suite);
}

TEST(every_generated_input_is_valid)
{
    const puzsim_format *format;
    puzsim_bytes input = {0};
    for (size_t i = 0; (format = puzsim_format_at(i)); i++) {
        const char *name = puzsim_format_name(format);
        const bool max_is_quick = strstr(name, "pagedigits") || strstr(name, "segcounter");
        for (uint64_t seed = 0; seed < 600; seed++) {
            generate(format, seed, (puzsim_scale)(seed / 6 % (max_is_quick ? 3 : 2)), &input);
            check(is_valid(format, &input), "%s, seed %" PRIu64, name, seed);
        }
    }
    free(input.data);
}

static uint64_t largest_answer(const puzsim_format *format)
{
    puzsim_suite *suite;
    uint64_t largest = 0;
    assert_ok(puzsim_suite_create(format, 0, &suite, NULL));
    for (size_t index = puzsim_suite_count(suite) - 12; index < puzsim_suite_count(suite);
         index++) {
        /* It ends in a line feed. */
        uint64_t answer = strtoull(puzsim_suite_at(suite, index)->answer.data, NULL, 10);
        largest = answer > largest ? answer : largest;
    }
    puzsim_suite_destroy(suite);
    return largest;
}

TEST(the_largest_tests_overflow_narrow_types)
{
    assert_true(largest_answer(puzsim_format_gears_long()) > UINT8_MAX);
    assert_true(largest_answer(puzsim_format_chessboard_k()) > UINT16_MAX);
    assert_true(largest_answer(puzsim_format_pagedigits_sum()) > UINT32_MAX);
    assert_true(largest_answer(puzsim_format_pagedigits_range()) > UINT32_MAX);
    assert_true(largest_answer(puzsim_format_segcounter()) > UINT32_MAX);
}

typedef struct pretend_bug {
    const puzsim_format *format;
    const char *trigger; /* it fails on each input that has this */
    size_t tries_left;
} pretend_bug;

static puzsim_trial try_pretend_bug(void *context, const puzsim_test *test)
{
    const puzsim_bytes *input = &test->input;
    pretend_bug *bug = context;
    static char text[40000];
    snprintf(text, sizeof text, "%.*s", (int)input->length, input->data);
    check(is_valid(bug->format, input), "%s", text);
    if (bug->tries_left-- == 0)
        return PUZSIM_STOP_TRYING;
    return strstr(text, bug->trigger) ? PUZSIM_STILL_FAILS : PUZSIM_NO_LONGER_FAILS;
}

TEST(shrinking_stays_valid_and_reaches_the_least_input)
{
    static const char *const rows[][3] = {
        {"cube", "R+ U-", "1\n2\nR+ U-\n"},
        {"gears", "\n3 -1", "00000000\n00000000\n00000000\n00000000\n1\n3 -1\n"},
        {"gears-long", "-1", "1\n00000000\n1\n1 -1\n"},
        {"gears-batch", "2 -1",
         "1\n1\n0 0 0 0 0 0 0 0\n0 0 0 0 0 0 0 0\n0 0 0 0 0 0 0 0\n0 0 0 0 0 0 0 0\n2 -1\n"},
        {"chessboard", "\n",
         "8 8\nWWWWWWWW\nWWWWWWWW\nWWWWWWWW\nWWWWWWWW\nWWWWWWWW\nWWWWWWWW\nWWWWWWWW\nWWWWWWWW\n"},
        {"chessboard-k", "BWB", "1 3 1\nBWB\n"},
        {"pagedigits", "\n", "1\n"},
        {"pagedigits-range", "\n", "1 1\n"},
        {"pagedigits-batch", "\n", "1 1\n0 0\n"},
        {"pagedigits-sum", "\n", "0 0\n"},
        {"segcounter", "\n", "0\n"},
    };
    puzsim_test test = {0};
    puzsim_bytes smallest = {0};
    for (size_t i = 0; i < LENGTH_OF(rows); i++) {
        pretend_bug bug = {puzsim_format_find(rows[i][0]), rows[i][1], SIZE_MAX};
        uint64_t seed = 0;
        do
            generate(bug.format, seed += 6, PUZSIM_SCALE_SMALL, &test.input);
        while (try_pretend_bug(&bug, &test) != PUZSIM_STILL_FAILS);
        const puzsim_text input = {test.input.data, test.input.length};
        assert_ok(puzsim_problem_shrink(bug.format, input, try_pretend_bug, &bug, &smallest, NULL));
        check(smallest.length == strlen(rows[i][2]) &&
                  memcmp(smallest.data, rows[i][2], smallest.length) == 0,
              "%s: %.*s", rows[i][0], (int)smallest.length, smallest.data);
        bug.tries_left = 0;
        assert_int_equal(
            puzsim_problem_shrink(bug.format, input, try_pretend_bug, &bug, &smallest, NULL),
            PUZSIM_ERROR_GAVE_UP);
        assert_true(same(&smallest, &test.input));
    }
    free(test.input.data);
    free(smallest.data);
}

static puzsim_trial fail_on_two_digits(void *context, const puzsim_test *test)
{
    memcpy(context, test->answer.data, test->answer.length > 2 ? 2 : 0);
    return test->answer.length > 2 ? PUZSIM_STILL_FAILS : PUZSIM_NO_LONGER_FAILS;
}

TEST(a_tester_is_given_each_answer)
{
    char last_failing[3] = "";
    assert_ok(puzsim_problem_shrink(puzsim_format_pagedigits_sum(), (puzsim_text){TEXT("0 9")},
                                    fail_on_two_digits, last_failing, NULL, NULL));
    assert_string_equal(last_failing, "10"); /* 0 to 4 */
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tests_are_valid_and_differ_and_a_constant_earns_at_most_a_fifth),
        cmocka_unit_test(an_own_test_is_tidied_solved_and_added_once),
        cmocka_unit_test(a_tester_is_given_each_answer),
        cmocka_unit_test(every_generated_input_is_valid),
        cmocka_unit_test(the_largest_tests_overflow_narrow_types),
        cmocka_unit_test(shrinking_stays_valid_and_reaches_the_least_input),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
