/* The formats `pagedigits`, `pagedigits-range`, `pagedigits-batch` and `pagedigits-sum`. */
#include "core/cpu.h"
#include "core/decimal.h"
#include "pagedigits/lines.h"
#include "pagedigits/text.h"
#include "problem/session.h"

#include <stdlib.h>

enum { BYTES_WORTH_VECTORS = 1024 };

typedef struct page_number {
    puzsim_text digits; /* without leading zeros */
    uint64_t value;     /* UINT64_MAX if it is that or more */
} page_number;

/* The page's digits stay in one of the session's two scratch spaces. */
static bool read_page(puzsim_session *session, size_t which, page_number *page)
{
    puzsim_bytes *room = &session->scratch[which];
    if (!puzsim_read_digits(&session->reader, "a page number", room))
        return false;
    page->digits = puzsim_decimal_trim(room->data, room->length);
    page->value = UINT64_MAX;
    puzsim_decimal_value(page->digits.text, page->digits.length, &page->value);
    return puzsim_session_tell(session, PUZSIM_FIELD_SIZE, page->value, NULL);
}

static bool write_long_counts(puzsim_writer *out, puzsim_text first, puzsim_text last, bool summed)
{
    size_t size = PUZSIM_PAGEDIGITS_TEXT_SIZE(last.length);
    char *text = (char *)malloc(size);
    if (!text)
        return false;
    for (unsigned digit = 0, count = summed ? 1 : 10; digit < count; digit++) {
        if (summed)
            puzsim_pagedigits_sum_long(first.text, first.length, last.text, last.length, text,
                                       size);
        else
            puzsim_pagedigits_count_long(first.text, first.length, last.text, last.length, digit,
                                         text, size);
        puzsim_write_text(out, text);
        puzsim_write_text(out, digit + 1 < count ? " " : "\n");
    }
    free(text);
    return true;
}

/* Writes a line of the ten counts, or of the digits' sum. False if out of memory. */
static bool write_counts(puzsim_writer *out, page_number first, page_number last, bool summed)
{
    puzsim_pagedigits_counts counts;
    puzsim_status status = summed ? puzsim_pagedigits_sum_range(first.value, last.value, counts.of)
                                  : puzsim_pagedigits_count_range(first.value, last.value, &counts);
    if (status != PUZSIM_OK || last.value == UINT64_MAX)
        return write_long_counts(out, first.digits, last.digits, summed);
    puzsim_write_numbers(out, counts.of, summed ? 1 : 10);
    return true;
}

static bool answer_pages(puzsim_session *session, page_number first, page_number last, bool summed)
{
    return write_counts(&session->writer, first, last, summed)
               ? puzsim_session_end_case(session)
               : puzsim_reader_out_of_memory(&session->reader);
}

static bool solve_book(puzsim_session *session)
{
    page_number first = {{"1", 1}, 1}, last;
    if (!puzsim_session_tell(session, PUZSIM_FIELD_SETTING, 1, NULL) ||
        !read_page(session, 1, &last))
        return false;
    if (last.value > 0)
        return answer_pages(session, first, last, false);
    puzsim_write_text(&session->writer, "0 0 0 0 0 0 0 0 0 0\n");
    return puzsim_session_end_case(session);
}

static bool answer_range(puzsim_session *session, bool summed)
{
    page_number first, last;
    return read_page(session, 0, &first) && read_page(session, 1, &last) &&
           puzsim_check_range(&session->reader, first.digits, last.digits) &&
           answer_pages(session, first, last, summed);
}

static bool solve_range(puzsim_session *session)
{
    return answer_range(session, false);
}

static bool solve_sum(puzsim_session *session)
{
    return answer_range(session, true);
}

static bool solve_ranges(puzsim_session *session)
{
    puzsim_reader *reader = &session->reader;
    puzsim_range_answerer *answer = NULL; /* chosen once the input proves long */
    do {
        page_number one, other;
        if (!read_page(session, 0, &one) || !read_page(session, 1, &other))
            return false;
        if (one.value == 0 && other.value == 0)
            return true;
        bool ascending = puzsim_decimal_compare(one.digits, other.digits) <= 0;
        if (!answer_pages(session, ascending ? one : other, ascending ? other : one, false))
            return false;
        if (!answer &&
            puzsim_reader_buffered(reader) + puzsim_reader_offset(reader) >= BYTES_WORTH_VECTORS)
            answer = PUZSIM_WITH_AVX2(puzsim_answer_ranges, PUZSIM_LONG_JOB);
        if (!session->listener.hear && puzsim_reader_more(reader))
            puzsim_take_page_lines(reader, answer ? answer : puzsim_answer_ranges,
                                   &session->writer);
    } while (puzsim_reader_more(reader));
    return reader->status == PUZSIM_OK;
}

const puzsim_format *puzsim_format_pagedigits(void)
{
    static const puzsim_format format = {"pagedigits", solve_book};
    return &format;
}

const puzsim_format *puzsim_format_pagedigits_range(void)
{
    static const puzsim_format format = {"pagedigits-range", solve_range};
    return &format;
}

const puzsim_format *puzsim_format_pagedigits_batch(void)
{
    static const puzsim_format format = {"pagedigits-batch", solve_ranges};
    return &format;
}

const puzsim_format *puzsim_format_pagedigits_sum(void)
{
    static const puzsim_format format = {"pagedigits-sum", solve_sum};
    return &format;
}
