#include "check.h"

#include "core/cpu.h"
#include "pagedigits/lines.h"

/* The reference prints every page. */
static void print_every_page(uint64_t first, uint64_t last, unsigned base, uint64_t counts[36])
{
    memset(counts, 0, 36 * sizeof *counts);
    for (uint64_t page = first; page - first <= last - first; page++) {
        uint64_t rest = page;
        do
            counts[rest % base]++;
        while ((rest /= base) > 0);
    }
}

static uint64_t long_answer(uint64_t first, uint64_t last, unsigned digit)
{
    char from[30], to[30], text[PUZSIM_PAGEDIGITS_TEXT_SIZE(30)];
    snprintf(from, sizeof from, "%025" PRIu64, first);
    snprintf(to, sizeof to, "%" PRIu64, last);
    assert_ok(digit < 10
                  ? puzsim_pagedigits_count_long(TEXT(from), TEXT(to), digit, text, sizeof text)
                  : puzsim_pagedigits_sum_long(TEXT(from), TEXT(to), text, sizeof text));
    assert_true(text[0] != '0' || text[1] == '\0');
    return strtoull(text, NULL, 10);
}

static void assert_range(uint64_t first, uint64_t last)
{
    uint64_t expected[36], sum, expected_sum = 0;
    puzsim_pagedigits_counts counts;
    print_every_page(first, last, 10, expected);
    assert_ok(puzsim_pagedigits_count_range(first, last, &counts));
    assert_ok(puzsim_pagedigits_sum_range(first, last, &sum));
    for (unsigned digit = 0; digit < 10; digit++) {
        check(counts.of[digit] == expected[digit] &&
                  long_answer(first, last, digit) == expected[digit],
              "digit %u of %" PRIu64 " to %" PRIu64, digit, first, last);
        expected_sum += digit * expected[digit];
    }
    check(sum == expected_sum && long_answer(first, last, 10) == sum, "%" PRIu64 " to %" PRIu64,
          first, last);
}

TEST(ranges_agree_with_printing_every_page)
{
    for (uint64_t last = 0; last <= 112; last++)
        for (uint64_t first = 0; first <= last; first++)
            assert_range(first, last);
    for (uint64_t power = 1000, digits = 3; digits <= 19; power *= 10, digits++) {
        assert_range(power - 120, power + 120);
        assert_range(power - 1, power - 1);
        assert_range(power, power);
    }
    assert_range(UINT64_MAX - 500, UINT64_MAX);
    puzsim_random random = puzsim_random_seeded(1);
    for (unsigned i = 0; i < 640; i++) {
        uint64_t first = puzsim_random_below(&random, 0) >> (1 + i % 63);
        assert_range(first, first + below(&random, 2000));
    }
}

TEST(a_book_agrees_with_printing_and_with_the_inverse_questions)
{
    uint64_t expected[10] = {0}, expected_sum = 0, digits = 0, answer;
    for (uint64_t pages = 0; pages < 12000; pages++) {
        char number[24] = "";
        if (pages > 0)
            snprintf(number, sizeof number, "%" PRIu64, pages);
        for (const char *digit = number; *digit; digit++, digits++) {
            expected[*digit - '0']++;
            expected_sum += (unsigned)(*digit - '0');
            assert_int_equal(puzsim_pagedigits_nth(digits, &answer), *digit - '0');
            assert_int_equal(answer, pages);
            assert_true(digit == number ||
                        puzsim_pagedigits_pages(digits, &answer) == PUZSIM_ERROR_NO_ANSWER);
        }
        puzsim_pagedigits_counts counts;
        assert_ok(puzsim_pagedigits_count(pages, &counts));
        assert_memory_equal(counts.of, expected, sizeof expected);
        assert_ok(puzsim_pagedigits_sum(pages, &answer));
        assert_int_equal(answer, expected_sum);
        assert_ok(puzsim_pagedigits_pages(digits, &answer));
        assert_int_equal(answer, pages);
    }
}

TEST(the_inverse_questions_hold_at_the_top_of_64_bits)
{
    /* Pages below 10^18 take 18 * 10^18 - 111...1 digits. */
    const uint64_t before = UINT64_C(17888888888888888889), power = UINT64_C(1000000000000000000);
    uint64_t page;
    assert_int_equal(puzsim_pagedigits_nth(before, NULL), 1);
    assert_int_equal(puzsim_pagedigits_nth(before - 1, NULL), 9);
    assert_ok(puzsim_pagedigits_pages(before + 19, &page));
    assert_int_equal(page, power);
    puzsim_pagedigits_nth(UINT64_MAX, &page);
    assert_int_equal(page, power + (UINT64_MAX - before) / 19);
}

TEST(every_base_agrees_with_printing)
{
    for (uint64_t seed = 0; seed < UINT64_C(35) * 30; seed++) {
        puzsim_random random = puzsim_random_seeded(seed);
        unsigned base = 2 + (unsigned)(seed % 35);
        uint64_t length = below(&random, 1500), first = puzsim_random_below(&random, 0), counts[36],
                 expected[36];
        first = seed < 35 ? 0 : seed < 70 ? UINT64_MAX - length : first >> (1 + below(&random, 63));
        print_every_page(first, first + length, base, expected);
        assert_ok(puzsim_pagedigits_count_base(first, first + length, base, counts));
        check(memcmp(counts, expected, base * sizeof *counts) == 0, "seed %" PRIu64, seed);
    }
}

TEST(wide_ranges_agree_between_the_three_methods)
{
    puzsim_random random = puzsim_random_seeded(2);
    for (unsigned i = 0; i < 2000; i++) {
        uint64_t last =
            i == 0 ? UINT64_C(999999999999999999) : puzsim_random_below(&random, 0) >> (2 + i % 40);
        uint64_t first = i == 0 ? 0 : puzsim_random_below(&random, last + 1), by_place[10];
        puzsim_pagedigits_counts counts;
        assert_ok(puzsim_pagedigits_count_range(first, last, &counts));
        assert_ok(puzsim_pagedigits_count_base(first, last, 10, by_place));
        check(memcmp(counts.of, by_place, sizeof by_place) == 0 &&
                  long_answer(first, last, i % 10) == by_place[i % 10],
              "%" PRIu64 " to %" PRIu64, first, last);
    }
}

/* Runs of one digit make the largest sums and the longest carries. */
static uint64_t page_of_runs(puzsim_random *random, size_t digits)
{
    uint64_t digit = 1 + below(random, 9), page = digit;
    for (size_t i = 1, run = 1 + below(random, 20); i < digits; i++) {
        if (below(random, run) == 0)
            digit = below(random, 2) ? below(random, 10) : 9 * below(random, 2);
        page = 10 * page + digit;
    }
    return page;
}

/* Adds a line to the input, and the plain rule's answer to what is expected. */
static void add_range(uint64_t one, uint64_t other, bool crlf, puzsim_bytes *input,
                      puzsim_bytes *expected)
{
    char text[48];
    uint64_t counts[10];
    sprintf(text, "%" PRIu64 " %" PRIu64 "%s", one, other, crlf ? "\r\n" : "\n");
    puzsim_bytes_append(input, TEXT(text));
    assert_ok(puzsim_pagedigits_count_base(one < other ? one : other, one < other ? other : one, 10,
                                           counts));
    for (size_t digit = 0; digit < 10; digit++) {
        sprintf(text, "%" PRIu64 "%c", counts[digit], digit < 9 ? ' ' : '\n');
        puzsim_bytes_append(expected, TEXT(text));
    }
}

/* Whether the fast path takes all of the input and no more, and gives the answers. */
static bool takes_lines(puzsim_range_answerer *answer, puzsim_text input, const char *next,
                        puzsim_text expected)
{
    char *text = repeated(' ', input.length + 60), room[PUZSIM_WRITER_ROOM];
    sprintf(text, "%.*s%s", (int)input.length, input.text, next);
    puzsim_bytes answers = {0};
    puzsim_reader reader = puzsim_reader_of_text(text, input.length + 60);
    puzsim_writer writer = puzsim_writer_over(puzsim_sink_bytes(&answers), room, sizeof room);
    puzsim_take_page_lines(&reader, answer, &writer);
    assert_ok(puzsim_writer_flush(&writer, NULL));
    bool right = reader.at == text + input.length && answers.length == expected.length &&
                 memcmp(answers.data, expected.text, expected.length) == 0;
    free(answers.data);
    free(text);
    return right;
}

TEST(the_usual_lines_are_answered_as_the_plain_rule_does)
{
    for (uint64_t seed = 0; seed < 900; seed++) {
        puzsim_random random = puzsim_random_seeded(seed);
        puzsim_bytes input = {0}, expected = {0};
        size_t longest = 1 + seed % 18;
        for (size_t lines = 1 + below(&random, 70); lines > 0; lines--) {
            uint64_t one =
                page_of_runs(&random, longest - below(&random, 2) * below(&random, longest));
            uint64_t others[] = {page_of_runs(&random, longest),
                                 page_of_runs(&random, 1 + below(&random, longest)), one,
                                 one - below(&random, one < 1000 ? (size_t)one : 1000)};
            add_range(one, others[below(&random, 4)], below(&random, 2), &input, &expected);
        }
        puzsim_text lines = {input.data, input.length}, answers = {expected.data, expected.length};
        check(takes_lines(puzsim_answer_ranges, lines, "", answers) &&
                  takes_lines(PUZSIM_WITH_AVX2(puzsim_answer_ranges, PUZSIM_LONG_JOB), lines, "",
                              answers),
              "seed %" PRIu64, seed);
        free(input.data);
        free(expected.data);
    }
}

TEST(other_lines_are_left_to_the_general_reader)
{
    static const char *const lines[] = {"0 0\n",
                                        "0 5\n",
                                        "5 05\n",
                                        "5  6\n",
                                        "5\t6\n",
                                        " 5\n",
                                        "5 \n",
                                        "5 6 \n",
                                        "5 6\r7",
                                        "5 6x\n",
                                        "5\n6\n",
                                        "5 1000000000000000000\n",
                                        "1000000000000000000000000 5\n"};
    for (size_t i = 0; i < LENGTH_OF(lines); i++)
        check(takes_lines(puzsim_answer_ranges, (puzsim_text){TEXT("11 9\n")}, lines[i],
                          (puzsim_text){TEXT("1 3 0 0 0 0 0 0 0 1\n")}),
              "%s", lines[i]);
}

TEST(published_values_hold)
{
    static const uint64_t own_ones[] = {199981, 1599981, 35000000, 1111111110}; /* OEIS A014778 */
    for (size_t i = 0; i < LENGTH_OF(own_ones); i++) {
        puzsim_pagedigits_counts counts;
        assert_ok(puzsim_pagedigits_count(own_ones[i], &counts));
        assert_int_equal(counts.of[1], own_ones[i]);
    }
    char *nines = repeated('9', 1000), *zeros = repeated('0', 1000), expected[1010], text[1010];
    for (int m = 1; m <= 1000; m++)
        for (unsigned digit = 1; digit < 10; digit++) {
            snprintf(expected, sizeof expected, "%d%.*s", m, m - 1, zeros);
            assert_ok(
                puzsim_pagedigits_count_long("1", 1, nines, (size_t)m, digit, text, sizeof text));
            assert_string_equal(text, expected);
        }
    free(nines);
    free(zeros);
}

TEST(what_does_not_fit_is_a_status)
{
    puzsim_pagedigits_counts counts;
    uint64_t sum = 7, in_base[36];
    assert_ok(puzsim_pagedigits_count(UINT64_C(1000000000000000000), &counts));
    assert_int_equal(puzsim_pagedigits_count(UINT64_MAX, &counts), PUZSIM_ERROR_OVERFLOW);
    assert_int_equal(counts.of[1], UINT64_C(1800000000000000001));
    assert_int_equal(puzsim_pagedigits_count_base(0, UINT64_MAX, 2, in_base),
                     PUZSIM_ERROR_OVERFLOW);
    assert_ok(puzsim_pagedigits_sum(UINT64_C(100000000000000000), &sum));
    assert_int_equal(puzsim_pagedigits_sum(UINT64_C(300000000000000000), &sum),
                     PUZSIM_ERROR_OVERFLOW);
    assert_int_equal(puzsim_pagedigits_sum(UINT64_MAX, &sum), PUZSIM_ERROR_OVERFLOW);
    assert_int_equal(sum, UINT64_C(7650000000000000001));
}

TEST(bad_arguments_are_refused_and_the_limit_is_exact)
{
    const size_t most = PUZSIM_MAX_DIGITS;
    puzsim_pagedigits_counts counts;
    uint64_t in_base[37];
    char *nines = repeated('9', most + 1), *text = repeated('-', PUZSIM_PAGEDIGITS_TEXT_SIZE(most));
    assert_int_equal(puzsim_pagedigits_count_range(2, 1, &counts), PUZSIM_ERROR_RANGE);
    assert_int_equal(puzsim_pagedigits_count_base(1, 2, 1, in_base), PUZSIM_ERROR_RANGE);
    assert_int_equal(puzsim_pagedigits_count_base(1, 2, 37, in_base), PUZSIM_ERROR_RANGE);
    assert_int_equal(puzsim_pagedigits_count_long("1", 1, "2", 1, 10, text, 99),
                     PUZSIM_ERROR_RANGE);
    assert_int_equal(puzsim_pagedigits_sum_long("10", 2, "009", 3, text, 99), PUZSIM_ERROR_RANGE);
    assert_int_equal(puzsim_pagedigits_sum_long("", 0, "2", 1, text, 99), PUZSIM_ERROR_SYNTAX);
    assert_int_equal(puzsim_pagedigits_sum_long("1", 1, "1e9", 3, text, 99), PUZSIM_ERROR_SYNTAX);
    assert_int_equal(puzsim_pagedigits_sum_long("1", 1, "2", 1, text, 10), PUZSIM_ERROR_SPACE);
    assert_int_equal(puzsim_pagedigits_sum_long("1", 1, nines, most + 1, text, SIZE_MAX),
                     PUZSIM_ERROR_LIMIT);
    assert_int_equal(text[0], '-');
    assert_ok(
        puzsim_pagedigits_sum_long("1", 1, nines, most, text, PUZSIM_PAGEDIGITS_TEXT_SIZE(most)));
    assert_memory_equal(text, "45", 2); /* 45 * m * 10^(m - 1) */
    assert_int_equal(strspn(text + 2, "0"), most + 6);
    assert_int_equal(strlen(text), most + 8);
    free(nines);
    free(text);
}

TEST(a_range_is_drawn_printed_and_parsed)
{
    puzsim_random random = puzsim_random_seeded(1);
    uint64_t first, last, from, to, seen = 0;
    puzsim_error error;
    char text[42];
    for (int i = 0; i < 400; i++) {
        assert_ok(puzsim_pagedigits_random(&random, i % 2 ? 3 : UINT64_MAX, &first, &last));
        assert_ok(puzsim_pagedigits_parse(
            text, puzsim_pagedigits_print(first, last, text, sizeof text), &from, &to, NULL));
        assert_true(first >= 1 && from == first && to == last);
        seen |= i % 2 ? UINT64_C(1) << (4 * first + last) : 0;
    }
    assert_int_equal(seen, 0x8CE0); /* the six ranges within 1 to 3 */
    assert_int_equal(puzsim_pagedigits_random(&random, 0, &first, &last), PUZSIM_ERROR_RANGE);
    assert_ok(puzsim_pagedigits_parse(TEXT(" 013\r\n"), &from, &to, NULL));
    assert_int_equal(puzsim_pagedigits_parse(TEXT("1 18446744073709551616"), &from, &to, NULL),
                     PUZSIM_ERROR_OVERFLOW);
    assert_int_equal(puzsim_pagedigits_parse(TEXT("1 2 3"), &from, &to, NULL), PUZSIM_ERROR_SYNTAX);
    assert_int_equal(puzsim_pagedigits_parse(TEXT("9\n 8"), &from, &to, &error),
                     PUZSIM_ERROR_RANGE);
    assert_error(&error, "line 2, column 2: expected a last page of at least \"9\", found \"8\"");
    assert_true(from == 1 && to == 13);
}

TEST(a_range_may_be_written_with_a_dash_dots_or_a_tilde)
{
    static const char *const ranges[] = {"7 2026",        "7-2026",  "7 - 2026", "7- 2026",
                                         "007..2026\r\n", "7~2026",  "7 ~2026",  "7–2026",
                                         "7 — 2026",      "7～2026", "7−2026"};
    static const char *const faults[][2] = {
        {"1 -3", "line 1, column 3: expected a page number, found \"-3\""},
        {"-3", "line 1, column 1: expected a page number, found \"-3\""},
        {"1-", "line 1, column 3: expected a page number, found the end of the input"},
        {"1,000", "line 1, column 1: expected a page number, found \"1,000\""},
        {"1.5", "line 1, column 1: expected a page number, found \"1.5\""},
        {"1–2–3", "line 1, column 4: expected the end of the input, found \"–3\""},
        {"9..3", "line 1, column 4: expected a last page of at least \"9\", found \"3\""}};
    uint64_t first, last;
    puzsim_text from, to;
    puzsim_error error;
    for (size_t i = 0; i < LENGTH_OF(ranges); i++)
        check(puzsim_pagedigits_parse(TEXT(ranges[i]), &first, &last, NULL) == PUZSIM_OK &&
                  first == 7 && last == 2026,
              "%s", ranges[i]);
    for (size_t i = 0; i < LENGTH_OF(faults); i++) {
        assert_int_not_equal(puzsim_pagedigits_parse_long(TEXT(faults[i][0]), &from, &to, &error),
                             PUZSIM_OK);
        assert_error(&error, faults[i][1]);
    }
}

TEST(long_pages_are_parsed_in_place_up_to_the_limit)
{
    char *nines = repeated('9', PUZSIM_MAX_DIGITS + 1);
    puzsim_text first, last;
    assert_ok(puzsim_pagedigits_parse_long(nines, PUZSIM_MAX_DIGITS, &first, &last, NULL));
    assert_true(first.length == 1 && *first.text == '1' && last.text == nines &&
                last.length == PUZSIM_MAX_DIGITS);
    assert_int_equal(puzsim_pagedigits_parse_page(TEXT(nines), &last, NULL), PUZSIM_ERROR_LIMIT);
    assert_ok(puzsim_pagedigits_parse_page(TEXT(" 000\n"), &last, NULL));
    assert_int_equal(puzsim_pagedigits_parse_page(TEXT("1 2"), &last, NULL), PUZSIM_ERROR_SYNTAX);
    assert_true(last.length == 1 && *last.text == '0');
    free(nines);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ranges_agree_with_printing_every_page),
        cmocka_unit_test(a_book_agrees_with_printing_and_with_the_inverse_questions),
        cmocka_unit_test(the_inverse_questions_hold_at_the_top_of_64_bits),
        cmocka_unit_test(every_base_agrees_with_printing),
        cmocka_unit_test(wide_ranges_agree_between_the_three_methods),
        cmocka_unit_test(the_usual_lines_are_answered_as_the_plain_rule_does),
        cmocka_unit_test(other_lines_are_left_to_the_general_reader),
        cmocka_unit_test(published_values_hold),
        cmocka_unit_test(what_does_not_fit_is_a_status),
        cmocka_unit_test(bad_arguments_are_refused_and_the_limit_is_exact),
        cmocka_unit_test(a_range_is_drawn_printed_and_parsed),
        cmocka_unit_test(a_range_may_be_written_with_a_dash_dots_or_a_tilde),
        cmocka_unit_test(long_pages_are_parsed_in_place_up_to_the_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
