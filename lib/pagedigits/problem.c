/* The problems of the page digits: how to make, shrink and explain an input, and their words. */
#include "core/decimal.h"
#include "pagedigits/draw.h"
#include "problem/puzzle.h"

#define LAST_EXPLAINED_PAGE UINT64_C(100000000000000000)

enum { FROM_PAGE_1 = 1, SUMS_DIGITS = 2 };
enum { FIRST, LAST }; /* a case's numbers, which a batch may have the other way round */

/* A number of as many digits as `most`, made mostly of zeros and nines. */
static uint64_t round_looking(puzsim_maker *make, uint64_t most)
{
    uint64_t number = 0;
    for (; most > 0; most /= 10)
        number = 10 * number +
                 (puzsim_one_in(make, 3) ? puzsim_below(make, 10) : 9 * puzsim_below(make, 2));
    return number;
}

static uint64_t make_page(puzsim_maker *make)
{
    enum { NEAR_THE_TOP = 1, ZEROS_AND_NINES, NEAR_A_POWER_OF_TEN, NEAR_AN_OVERFLOW, ANY_LENGTH };
    static const uint64_t reach[] = {130, 100000}; /* for each scale but the largest */
    static const unsigned bits[][2] = {{7, 8}, {15, 16}, {31, 32}};
    puzsim_interval bound = make->input.problem->size;
    uint64_t most = make->scale == PUZSIM_SCALE_MAX ? bound.most : reach[make->scale] + 200;
    uint64_t power = 1, page = puzsim_between(make, bound.least, most),
             nearby = puzsim_below(make, 5);
    while (power <= most / 10 && !puzsim_one_in(make, 8))
        power *= 10;
    if (make->shape == NEAR_THE_TOP)
        page = most - nearby;
    else if (make->shape == ZEROS_AND_NINES)
        page = round_looking(make, most - 1);
    else if (make->shape == NEAR_A_POWER_OF_TEN)
        page = power + 1 - puzsim_smaller(power, (size_t)nearby);
    else if (make->shape == NEAR_AN_OVERFLOW)
        page = (UINT64_C(1) << bits[make->scale][puzsim_below(make, 2)]) + nearby - 2;
    else if (make->shape == ANY_LENGTH)
        page %= 10 * power;
    return page >= bound.least && page <= most ? page : puzsim_between(make, bound.least, most);
}

static bool make_pages(puzsim_maker *make)
{
    const puzsim_problem *problem = make->input.problem;
    puzsim_case *one = puzsim_input_add(&make->input, 0, 0);
    if (!one)
        return false;
    uint64_t page = make_page(make);
    uint64_t other =
        puzsim_one_in(make, 2) ? make_page(make) : puzsim_between(make, problem->size.least, page);
    bool ascending = problem->framing != PUZSIM_CASES_UNTIL_ZEROS || puzsim_one_in(make, 2);
    one->numbers[FIRST] = (page < other) == ascending ? page : other;
    one->numbers[LAST] = page + other - one->numbers[FIRST];
    return true;
}

static uint64_t first_page(const puzsim_case *one)
{
    return one->numbers[FIRST];
}

static uint64_t last_page(const puzsim_case *one)
{
    return one->numbers[LAST];
}

static bool lower_first(puzsim_case *one, puzsim_stretch stretch)
{
    one->numbers[FIRST] -= stretch.length;
    return true;
}

static bool lower_last(puzsim_case *one, puzsim_stretch stretch)
{
    one->numbers[LAST] -= stretch.length;
    return true;
}

static bool lower_both(puzsim_case *one, puzsim_stretch stretch)
{
    return stretch.length <= one->numbers[LAST] && lower_first(one, stretch) &&
           lower_last(one, stretch);
}

static void print_pages(puzsim_writer *out, const puzsim_problem *problem, const puzsim_case *one)
{
    size_t first = problem->traits & FROM_PAGE_1 ? LAST : FIRST;
    puzsim_write_numbers(out, one->numbers + first, 2 - first);
}

/* Counts pages 1 to `last`, a step for each place. */
static void tell_places(puzsim_story *story, uint64_t last, uint64_t totals[10])
{
    for (uint64_t place = 1; place == 1 || place <= last; place *= 10) {
        uint64_t cycles = (last + 1) / (10 * place), rest = (last + 1) % (10 * place);
        puzsim_counts_scene table = {
            {"full cycles", "+ remainder", "- leading zeros", "= here", "so far"}, {{0}}, {false}};
        for (uint64_t digit = 0; digit < 10; digit++) {
            uint64_t remainder = digit < rest / place    ? place
                                 : digit == rest / place ? rest % place
                                                         : 0;
            table.columns[0][digit] = cycles * place;
            table.columns[1][digit] = remainder;
            table.columns[2][digit] = digit == 0 ? place : 0;
            table.columns[3][digit] = cycles * place + remainder - table.columns[2][digit];
            table.columns[4][digit] = totals[digit] += table.columns[3][digit];
        }
        puzsim_numeral each = puzsim_spell(place);
        if (puzsim_story_step(
                story,
                "Pages 1 to %s, the %ss place. Start from page 0, and pad with zeros.\n"
                "This place shows 0 to 9 in turn, each for %s page%s, in cycles of %s.\n"
                "The %s page%s make %s full cycle%s and a remainder of %s.\n"
                "The first run of zeros is never printed, so it comes off.",
                puzsim_spell(last).text, each.text, each.text, puzsim_plural(place),
                puzsim_spell(10 * place).text, puzsim_spell(last + 1).text, puzsim_plural(last + 1),
                puzsim_spell(cycles).text, puzsim_plural(cycles), puzsim_spell(rest).text))
            puzsim_story_draw(story, puzsim_counts_picture(&table));
    }
}

static void tell_counts(puzsim_story *story, const char *how, const puzsim_counts_scene *table,
                        const uint64_t counts[10])
{
    puzsim_counts_scene products = {{"count", "digit x count"}, {{0}}, {false}};
    char line[10 * PUZSIM_NUMERAL_ROOM];
    uint64_t sum = 0;
    puzsim_print_numbers(line, counts, 10)[-1] = '\0';
    for (unsigned digit = 0; digit < 10; digit++) {
        products.columns[0][digit] = counts[digit];
        sum += products.columns[1][digit] = digit * counts[digit];
    }
    bool sums = story->traits & SUMS_DIGITS;
    if (sums ? puzsim_story_step(story, "%s", how)
             : puzsim_story_answer(story, "%s\nThe answer is %s.", how, line))
        puzsim_story_draw(story, puzsim_counts_picture(table));
    if (sums && puzsim_story_answer(
                    story, "Each digit adds its value each time that it occurs.\nThe answer is %s.",
                    puzsim_spell(sum).text))
        puzsim_story_draw(story, puzsim_counts_picture(&products));
}

static bool tell_pages(puzsim_story *story, puzsim_case *one)
{
    bool swapped = one->numbers[FIRST] > one->numbers[LAST] && !(story->traits & FROM_PAGE_1);
    uint64_t first = one->numbers[swapped ? LAST : FIRST],
             last = one->numbers[swapped ? FIRST : LAST];
    if (last > LAST_EXPLAINED_PAGE)
        return puzsim_reader_fail(story->reader, PUZSIM_ERROR_LIMIT,
                                  "only pages up to the limit of 10^17 are explained");
    puzsim_counts_scene table = {{"count"}, {{0}}, {false}};
    tell_places(story, last, table.columns[0]);
    if (first <= 1) {
        table.columns[0][0] += first == 0;
        tell_counts(story,
                    first == 0 ? "The places add up to these, with one more zero for page 0."
                               : "The places add up to these.",
                    &table, table.columns[0]);
        return true;
    }
    char how[160];
    snprintf(how, sizeof how, "Pages %s to %s are those up to %s, less those up to %s.",
             puzsim_spell(first).text, puzsim_spell(last).text, puzsim_spell(last).text,
             puzsim_spell(first - 1).text);
    tell_places(story, first - 1, table.columns[1]);
    table.headings[0] = "up to the last";
    table.headings[1] = "- before the first";
    table.headings[2] = "= count";
    for (size_t digit = 0; digit < 10; digit++)
        table.columns[2][digit] = table.columns[0][digit] - table.columns[1][digit];
    tell_counts(story, how, &table, table.columns[2]);
    return true;
}

static const puzsim_edit edits[] = {
    {first_page, lower_both, true},
    {first_page, lower_first, true},
    {last_page, lower_last, true},
};

#define COUNTS "how often 0 to 9 occur, as ten numbers on a line"

static const puzsim_designed pagedigits_cases[] = {
    {"example", "13\n"},         {"one-page", "1\n"},
    {"first-zero", "10\n"},      {"digits-not-numbers", "11\n"},
    {"inner-zeros", "1001\n"},   {"all-nines", "999999999\n"},
    {"largest", "1000000000\n"}, {NULL, NULL},
};

static const puzsim_designed pagedigits_range_cases[] = {
    {"example", "98 101\n"},
    {"one-page", "1 1\n"},
    {"inner-zeros", "1000 1001\n"},
    {"across-32-bits", "4294967290 4294967300\n"},
    {"last-page", "1000000000000 1000000000000\n"},
    {"largest", "1 1000000000000\n"},
    {NULL, NULL},
};

static const puzsim_designed pagedigits_batch_cases[] = {
    {"example", "8 10\n22 20\n0 0\n"},
    {"one-page", "1 1\n0 0\n"},
    {"same-range-twice", "5 15\n5 15\n0 0\n"},
    {"largest", "1 99999999\n99999999 1\n0 0\n"},
    {NULL, NULL},
};

static const puzsim_designed pagedigits_sum_cases[] = {
    {"example", "18 21\n"},        {"zero", "0 0\n"},
    {"from-zero", "0 10\n"},       {"last-page", "2000000000 2000000000\n"},
    {"largest", "0 2000000000\n"}, {NULL, NULL},
};

static const puzsim_puzzle puzzle = {
    {{"Pages are numbered in decimal, with no leading zeros. A range includes both of\n"
      "its ends. Which digits does it take to print all their numbers?",
      NULL, "page numbers"},
     {"쪽 번호는 앞에 0을 붙이지 않은 십진수이다. 구간은 양 끝을 포함한다. 구간의\n"
      "번호를 모두 인쇄하려면 어떤 숫자가 얼마나 필요할까?",
      NULL, "쪽 번호"}},
    make_pages,
    print_pages,
    edits,
    PUZSIM_LENGTH(edits),
    NULL,
    tell_pages,
};

static const puzsim_problem problems[] = {
    {puzsim_format_pagedigits,
     &puzzle,
     "BOJ 1019",
     "TopCoder PageNumbers",
     PUZSIM_ONE_CASE,
     FROM_PAGE_1,
     {1, 1},          /* cases */
     {0, 0},          /* moves */
     {1, 1000000000}, /* size */
     2,               /* seconds */
     128,             /* megabytes */
     {{"Digits of a book", "N, for pages 1 to N", COUNTS,
       "Pages 1 to 9 use each of their digits once. 10 to 13 add five ones, and one each\n"
       "of 0, 2 and 3."},
      {"책 페이지", "N. 쪽 번호는 1부터 N까지이다",
       "0부터 9까지 각 숫자가 쓰인 횟수 열 개를 한 줄에",
       "1쪽부터 9쪽까지는 각 숫자를 한 번씩 쓴다. 10쪽부터 13쪽까지는 1을 다섯 번,\n"
       "0과 2와 3을 한 번씩 더 쓴다."}},
     pagedigits_cases,
     NULL},
    {puzsim_format_pagedigits_range,
     &puzzle,
     "Luogu P2602",
     NULL,
     PUZSIM_ONE_CASE,
     0,
     {1, 1},             /* cases */
     {0, 0},             /* moves */
     {1, 1000000000000}, /* size */
     1,                  /* seconds */
     128,                /* megabytes */
     {{"Digits of a range of pages", "a and b, for pages a to b, where a is at most b", COUNTS,
       "The pages are 98, 99, 100 and 101."},
      {"구간의 숫자 세기", "a와 b (a는 b 이하). 쪽 번호는 a부터 b까지이다",
       "0부터 9까지 각 숫자가 쓰인 횟수 열 개를 한 줄에", "쪽 번호는 98, 99, 100, 101이다."}},
     pagedigits_range_cases,
     NULL},
    {puzsim_format_pagedigits_batch,
     &puzzle,
     "POJ 2282",
     NULL,
     PUZSIM_CASES_UNTIL_ZEROS,
     0,
     {1, 500},      /* cases */
     {0, 0},        /* moves */
     {1, 99999999}, /* size */
     3,             /* seconds */
     64,            /* megabytes */
     {{"Digits of many ranges of pages",
       "lines of a and b, of which either may be the larger; then 0 0", "for each line, " COUNTS,
       "The first line is pages 8, 9 and 10, and the second 20, 21 and 22."},
      {"여러 구간의 숫자 세기", "a와 b가 적힌 줄들 (어느 쪽이 더 커도 된다). 마지막 줄은 0 0",
       "줄마다 0부터 9까지 각 숫자가 쓰인 횟수 열 개를 한 줄에",
       "첫째 줄은 8, 9, 10쪽이고 둘째 줄은 20, 21, 22쪽이다."}},
     pagedigits_batch_cases,
     NULL},
    {puzsim_format_pagedigits_sum,
     &puzzle,
     "BOJ 1081",
     NULL,
     PUZSIM_ONE_CASE,
     SUMS_DIGITS,
     {1, 1},          /* cases */
     {0, 0},          /* moves */
     {0, 2000000000}, /* size */
     2,               /* seconds */
     128,             /* megabytes */
     {{"The sum of all digits", "L and U, for the numbers L to U, where L is at most U",
       "the sum of all their digits", "18, 19, 20 and 21 give 9 + 10 + 2 + 3."},
      {"합", "L과 U (L은 U 이하). 수는 L부터 U까지이다", "그 수들의 모든 자리 숫자를 더한 값",
       "18, 19, 20, 21의 자리 숫자를 더하면 9 + 10 + 2 + 3이다."}},
     pagedigits_sum_cases,
     NULL},
};

const puzsim_problem *puzsim_pagedigits_problem_at(size_t index)
{
    return index < PUZSIM_LENGTH(problems) ? &problems[index] : NULL;
}
