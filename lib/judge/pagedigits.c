/* The formats `pagedigits`, `pagedigits-range`, `pagedigits-batch` and `pagedigits-sum`. */
#include <puzsim/pagedigits.h>

#include "core/decimal.h"
#include "core/numerals.h"
#include "judge/fields.h"
#include "judge/page_lines.h"

typedef struct page_number {
    puzsim_text digits; /* without leading zeros */
    uint64_t value;     /* UINT64_MAX if it is that or more */
} page_number;

static bool read_page(puzsim_session *session, puzsim_field field, page_number *page)
{
    puzsim_bytes *digits = &session->scratch[field == PUZSIM_FIELD_LAST_PAGE];
    if (!puzsim_read_digits(&session->reader, "a page number", digits))
        return false;
    page->digits = puzsim_decimal_trim(digits->data, digits->length);
    page->value = UINT64_MAX;
    puzsim_decimal_value(page->digits.text, page->digits.length, &page->value);
    return puzsim_session_tell(session, field, page->value, NULL);
}

/* False, with nothing written, if the answer does not fit in 64 bits. */
static bool write_short_answer(puzsim_session *session, uint64_t first, uint64_t last)
{
    puzsim_pagedigits_counts counts;
    bool sums = puzsim_format_has(session->format, PUZSIM_SUMS_DIGITS);
    puzsim_status status = sums ? puzsim_pagedigits_sum_range(first, last, counts.of)
                                : puzsim_pagedigits_count_range(first, last, &counts);
    if (status == PUZSIM_OK)
        puzsim_write_numbers(&session->writer, counts.of, sums ? 1 : 10);
    return status == PUZSIM_OK;
}

static bool write_long_answer(puzsim_session *session, puzsim_text first, puzsim_text last)
{
    puzsim_bytes *answer = &session->scratch[2];
    size_t size = PUZSIM_PAGEDIGITS_TEXT_SIZE(last.length);
    if (!puzsim_bytes_reserve(answer, size))
        return puzsim_reader_out_of_memory(&session->reader);
    bool sums = puzsim_format_has(session->format, PUZSIM_SUMS_DIGITS);
    for (unsigned digit = 0, count = sums ? 1 : 10; digit < count; digit++) {
        if (sums)
            puzsim_pagedigits_sum_long(first.text, first.length, last.text, last.length,
                                       answer->data, size);
        else
            puzsim_pagedigits_count_long(first.text, first.length, last.text, last.length, digit,
                                         answer->data, size);
        puzsim_write_text(&session->writer, answer->data);
        puzsim_write_text(&session->writer, digit + 1 < count ? " " : "\n");
    }
    return true;
}

static bool answer_pages(puzsim_session *session, page_number first, page_number last)
{
    bool written = last.value < UINT64_MAX && write_short_answer(session, first.value, last.value);
    return (written || write_long_answer(session, first.digits, last.digits)) &&
           puzsim_session_end_case(session);
}

static bool solve_book(puzsim_session *session)
{
    page_number first = {{"1", 1}, 1}, last;
    if (!read_page(session, PUZSIM_FIELD_LAST_PAGE, &last))
        return false;
    if (last.value > 0)
        return answer_pages(session, first, last);
    puzsim_write_text(&session->writer, "0 0 0 0 0 0 0 0 0 0\n");
    return puzsim_session_end_case(session);
}

static bool read_range(puzsim_session *session, page_number *first, page_number *last)
{
    return read_page(session, PUZSIM_FIELD_FIRST_PAGE, first) &&
           read_page(session, PUZSIM_FIELD_LAST_PAGE, last);
}

static bool solve_range(puzsim_session *session)
{
    page_number first, last;
    if (!read_range(session, &first, &last))
        return false;
    if (puzsim_decimal_compare(first.digits, last.digits) <= 0)
        return answer_pages(session, first, last);
    puzsim_quotation from = puzsim_quote(first.digits.text, first.digits.length);
    puzsim_quotation to = puzsim_quote(last.digits.text, last.digits.length);
    return puzsim_reader_fail(&session->reader, PUZSIM_ERROR_RANGE,
                              "expected a last page of at least %s, found %s", from.text, to.text);
}

static bool solve_ranges(puzsim_session *session)
{
    do {
        page_number one, other;
        if (!read_range(session, &one, &other))
            return false;
        if (one.value == 0 && other.value == 0)
            return true;
        bool ascending = puzsim_decimal_compare(one.digits, other.digits) <= 0;
        if (!answer_pages(session, ascending ? one : other, ascending ? other : one))
            return false;
        if (!session->listener.hear && puzsim_reader_more(&session->reader))
            for (uint64_t first, last; puzsim_take_page_line(&session->reader, &first, &last);)
                write_short_answer(session, first, last);
    } while (puzsim_reader_more(&session->reader));
    return session->reader.status == PUZSIM_OK;
}

const puzsim_format *puzsim_format_pagedigits(void)
{
    static const puzsim_format format = {
        .name = "pagedigits",
        .same_as = "BOJ 1019; the task of TopCoder PageNumbers",
        .puzzle = PUZSIM_PUZZLE_PAGEDIGITS,
        .traits = 0,
        .solve = solve_book,
        .cases = {1, 1},
        .steps = {0, 0},
        .size = {1, 1000000000},
        .seconds = 2,
        .megabytes = 128,
    };
    return &format;
}

const puzsim_format *puzsim_format_pagedigits_range(void)
{
    static const puzsim_format format = {
        .name = "pagedigits-range",
        .same_as = "Luogu P2602",
        .puzzle = PUZSIM_PUZZLE_PAGEDIGITS,
        .traits = PUZSIM_NAMES_FIRST_PAGE,
        .solve = solve_range,
        .cases = {1, 1},
        .steps = {0, 0},
        .size = {1, 1000000000000},
        .seconds = 1,
        .megabytes = 128,
    };
    return &format;
}

const puzsim_format *puzsim_format_pagedigits_batch(void)
{
    static const puzsim_format format = {
        .name = "pagedigits-batch",
        .same_as = "POJ 2282",
        .puzzle = PUZSIM_PUZZLE_PAGEDIGITS,
        .traits = PUZSIM_NAMES_FIRST_PAGE | PUZSIM_ENDS_WITH_ZEROS,
        .solve = solve_ranges,
        .cases = {1, 500},
        .steps = {0, 0},
        .size = {1, 99999999},
        .seconds = 3,
        .megabytes = 64,
    };
    return &format;
}

const puzsim_format *puzsim_format_pagedigits_sum(void)
{
    static const puzsim_format format = {
        .name = "pagedigits-sum",
        .same_as = "BOJ 1081",
        .puzzle = PUZSIM_PUZZLE_PAGEDIGITS,
        .traits = PUZSIM_NAMES_FIRST_PAGE | PUZSIM_SUMS_DIGITS,
        .solve = solve_range,
        .cases = {1, 1},
        .steps = {0, 0},
        .size = {0, 2000000000},
        .seconds = 2,
        .megabytes = 128,
    };
    return &format;
}
