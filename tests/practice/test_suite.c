#include "check.h"

#include "practice/shrink.h"
#include "practice/suite.h"

static bool is_valid(const puzsim_format *format, const puzsim_bytes *input)
{
    puzsim_text text = {input->data, input->length};
    return puzsim_validate(format, puzsim_source_text(&text), NULL) == PUZSIM_OK;
}

TEST(every_test_and_every_generated_input_is_valid)
{
    puzsim_test test = {0};
    for (size_t i = 0; puzsim_format_at(i); i++) {
        const puzsim_format *format = puzsim_format_at(i);
        for (size_t index = 0; index < puzsim_suite_size(format); index++) {
            assert_ok(puzsim_suite_test(format, index, &test, NULL));
            check(is_valid(format, &test.input), "%s %s", format->name, test.name.text);
        }
        for (uint64_t seed = 0; seed < 600; seed++) {
            puzsim_scale scale =
                (puzsim_scale)(seed / 6 %
                               (format->steps.most > 0 || format->puzzle == PUZSIM_PUZZLE_CHESSBOARD
                                    ? 2
                                    : 3));
            assert_true(puzsim_generate(format, seed, scale, &test.input));
            check(is_valid(format, &test.input), "%s, seed %" PRIu64, format->name, seed);
        }
    }
    puzsim_test_free(&test);
}

static uint64_t largest_answer(const puzsim_format *format)
{
    puzsim_test test = {0};
    uint64_t largest = 0;
    for (size_t index = puzsim_suite_size(format) - 12; index < puzsim_suite_size(format);
         index++) {
        assert_ok(puzsim_suite_test(format, index, &test, NULL));
        uint64_t answer = strtoull(test.answer.data, NULL, 10); /* it ends in a line feed */
        largest = answer > largest ? answer : largest;
    }
    puzsim_test_free(&test);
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
    char smallest[40000];
} pretend_bug;

static puzsim_trial try_pretend_bug(void *context, const puzsim_bytes *input)
{
    pretend_bug *bug = context;
    static char text[sizeof bug->smallest];
    snprintf(text, sizeof text, "%.*s", (int)input->length, input->data);
    check(is_valid(bug->format, input), "%s", text);
    if (bug->tries_left-- == 0)
        return PUZSIM_STOP_TRYING;
    if (!strstr(text, bug->trigger))
        return PUZSIM_NO_LONGER_FAILS;
    memcpy(bug->smallest, text, sizeof text);
    return PUZSIM_STILL_FAILS;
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
    static pretend_bug bug;
    puzsim_bytes input = {0};
    for (size_t i = 0; i < LENGTH_OF(rows); i++) {
        bug = (pretend_bug){puzsim_format_find(rows[i][0]), rows[i][1], SIZE_MAX, ""};
        uint64_t seed = 0;
        do
            assert_true(puzsim_generate(bug.format, seed += 6, PUZSIM_SMALL, &input));
        while (try_pretend_bug(&bug, &input) != PUZSIM_STILL_FAILS);
        assert_ok(puzsim_shrink(bug.format, &input, try_pretend_bug, &bug));
        assert_string_equal(bug.smallest, rows[i][2]);
        bug.tries_left = 0;
        assert_int_equal(puzsim_shrink(bug.format, &input, try_pretend_bug, &bug),
                         PUZSIM_ERROR_GAVE_UP);
    }
    free(input.data);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_test_and_every_generated_input_is_valid),
        cmocka_unit_test(the_largest_tests_overflow_narrow_types),
        cmocka_unit_test(shrinking_stays_valid_and_reaches_the_least_input),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
