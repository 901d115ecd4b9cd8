/*
 * Digit counts for pages of any length, in linear time.
 *
 * Give each digit a weight: 1 for the digit to count, or its own value for a digit sum. Write the
 * pages before N with leading zeros, and group them by the place p where they first fall below N.
 * If N has the digit n there, that group has n * 10^p pages, and weighs
 *
 *     10^p     * n * (the weight of N's digits above p)
 *   + 10^p     * (the weight of the digits 0 to n - 1)
 *   + 10^(p-1) * n * p * (the weight of all ten digits).
 *
 * Each term is a small number times a power of ten, so one pass with a carry adds them all up.
 */
#include <puzsim/pagedigits.h>

#include "core/decimal.h"

typedef struct digit_weights {
    int64_t of[10];
    int64_t below[11];
} digit_weights;

/* One end of the range, read from its units upwards. */
typedef struct range_end {
    puzsim_text page;
    int64_t weight_above;
} range_end;

static range_end range_end_at(puzsim_text page, const digit_weights *weights)
{
    range_end end = {page, 0};
    for (size_t i = 0; i < page.length; i++)
        end.weight_above += weights->of[page.text[i] - '0'];
    return end;
}

/* What multiplies 10^place in the weight of the pages before this end. Call it place by place. */
static inline int64_t next_term(range_end *end, size_t place, const digit_weights *weights)
{
    if (place >= end->page.length)
        return 0;
    const char *at = end->page.text + end->page.length - 1 - place;
    int64_t here = *at - '0', above = at > end->page.text ? at[-1] - '0' : 0;
    int64_t leading_zeros = place > 0 ? weights->of[0] : 0;
    end->weight_above -= weights->of[here];
    return here * end->weight_above + weights->below[here] +
           above * (int64_t)(place + 1) * weights->below[10] - leading_zeros;
}

static void weigh_range(puzsim_text first, puzsim_text last, digit_weights *weights, char *text)
{
    for (size_t digit = 0; digit < 10; digit++)
        weights->below[digit + 1] = weights->below[digit] + weights->of[digit];
    range_end start = range_end_at(first, weights), end = range_end_at(last, weights);
    size_t length = PUZSIM_PAGEDIGITS_TEXT_SIZE(last.length) - 1;

    /* A carry can be negative. Keeping it raised by this much makes each division round down. */
    const int64_t raised = INT64_C(1) << 40;
    int64_t carry = raised + end.weight_above; /* the last page itself */
    for (size_t place = 0; place < length; place++) {
        int64_t term = next_term(&end, place, weights) - next_term(&start, place, weights);
        uint64_t column = (uint64_t)(carry + term + 9 * raised);
        text[length - 1 - place] = (char)('0' + column % 10);
        carry = (int64_t)(column / 10);
    }
    puzsim_decimal_finish(text, length);
}

static puzsim_status weigh_pages(const char *first, size_t first_length, const char *last,
                                 size_t last_length, digit_weights *weights, char *text,
                                 size_t size)
{
    puzsim_status status = puzsim_decimal_check(first, first_length);
    if (status == PUZSIM_OK)
        status = puzsim_decimal_check(last, last_length);
    if (status != PUZSIM_OK)
        return status;
    puzsim_text from = puzsim_decimal_trim(first, first_length);
    puzsim_text to = puzsim_decimal_trim(last, last_length);
    if (puzsim_decimal_compare(from, to) > 0)
        return PUZSIM_ERROR_RANGE;
    if (size < PUZSIM_PAGEDIGITS_TEXT_SIZE(last_length))
        return PUZSIM_ERROR_SPACE;
    weigh_range(from, to, weights, text);
    return PUZSIM_OK;
}

puzsim_status puzsim_pagedigits_count_long(const char *first, size_t first_length, const char *last,
                                           size_t last_length, unsigned digit, char *text,
                                           size_t size)
{
    if (digit > 9)
        return PUZSIM_ERROR_RANGE;
    digit_weights weights = {{0}, {0}};
    weights.of[digit] = 1;
    return weigh_pages(first, first_length, last, last_length, &weights, text, size);
}

puzsim_status puzsim_pagedigits_sum_long(const char *first, size_t first_length, const char *last,
                                         size_t last_length, char *text, size_t size)
{
    digit_weights weights = {{0, 1, 2, 3, 4, 5, 6, 7, 8, 9}, {0}};
    return weigh_pages(first, first_length, last, last_length, &weights, text, size);
}
