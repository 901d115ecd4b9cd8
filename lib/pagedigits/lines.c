#include "pagedigits/lines.h"

#include "core/decimal.h"
#include "core/word.h"
#include "pagedigits/places.h"

enum {
    MOST_DIGITS = 18, /* as puzsim_pagedigits_between() allows */
    PAGE_BYTES = 24,  /* the three words that a page is looked for in */
    LINE_BYTES = 2 * PAGE_BYTES + 3
};

static inline puzsim_text skim_page(const char *at)
{
    puzsim_text page = {at, 0};
    for (size_t i = 0; i < PAGE_BYTES && page.length == i; i += 8)
        page.length += puzsim_leading_digits(puzsim_load_word(at + i));
    return page;
}

static inline bool is_usual_page(puzsim_text page)
{
    return page.length > 0 && page.length <= MOST_DIGITS && *page.text != '0';
}

/* As puzsim_decimal_compare() > 0, but with no branch on the outcome, which is a toss-up. */
static inline bool is_later(puzsim_text one, puzsim_text other)
{
    bool greater = memcmp(one.text, other.text, one.length) > 0;
    return one.length + greater > other.length;
}

/* Moves `at` to the next line, unless this one has another spelling. */
static inline bool skim_range(const char **at, puzsim_written_range *range)
{
    puzsim_text one = skim_page(*at), other = skim_page(*at + one.length + 1);
    const char *end = other.text + other.length;
    if (*end != '\n' && (*end != '\r' || *++end != '\n'))
        return false;
    if (one.text[one.length] != ' ' || !is_usual_page(one) || !is_usual_page(other))
        return false;
    bool descending = is_later(one, other);
    range->pages[descending] = one;
    range->pages[!descending] = other;
    *at = end + 1;
    return true;
}

static inline uint64_t value_of(puzsim_text page)
{
    static const uint32_t powers[9] = {1,      10,      100,      1000,     10000,
                                       100000, 1000000, 10000000, 100000000};
    uint64_t value = 0, part;
    for (size_t i = 0; i < page.length; i += 8) {
        value *= powers[puzsim_leading_value(puzsim_load_word(page.text + i), &part)];
        value += part;
    }
    return value;
}

void puzsim_answer_ranges(const puzsim_written_range *ranges, size_t count, puzsim_writer *answers)
{
    uint64_t counts[PUZSIM_RANGES_AT_ONCE][10];
    for (size_t i = 0; i < count; i++)
        puzsim_pagedigits_between(value_of(ranges[i].pages[0]), value_of(ranges[i].pages[1]) + 1,
                                  counts[i]);
    for (size_t i = 0; i < count; i++)
        puzsim_write_numbers(answers, counts[i], 10);
}

void puzsim_take_page_lines(puzsim_reader *reader, puzsim_range_answerer *answer,
                            puzsim_writer *answers)
{
    size_t count;
    do {
        puzsim_written_range ranges[PUZSIM_RANGES_AT_ONCE];
        const char *at = reader->at;
        for (count = 0; count < PUZSIM_RANGES_AT_ONCE && reader->end - at >= LINE_BYTES; count++)
            if (!skim_range(&at, &ranges[count]))
                break;
        answer(ranges, count, answers);
        puzsim_reader_pass_lines(reader, at, count);
    } while (count == PUZSIM_RANGES_AT_ONCE);
}
