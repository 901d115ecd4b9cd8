/*
 * Readings with a given total of segments.
 *
 * The next one keeps as long a prefix as it can, raises the digit after it as little as it can, and
 * ends in the smallest digits that still make up the total. The previous one is the mirror image.
 */
#include "segcounter/totals.h"

#include "core/decimal.h"

#include <string.h>

/* The order in which digits are tried. */
enum { UPWARDS = 1, DOWNWARDS = -1, NO_DIGIT = -1 };

/* The first digit from `digit` on after which `rest` more can make up `total`, or NO_DIGIT. */
static inline int first_fitting(const puzsim_totals *totals, int digit, int way, size_t rest,
                                int64_t total)
{
    for (; digit >= 0 && digit <= 9; digit += way)
        if (puzsim_totals_reach(totals, rest, total - totals->segments[digit]))
            return digit;
    return NO_DIGIT;
}

static int first_tried(int way)
{
    return way == UPWARDS ? 0 : 9;
}

/* Where another reading first differs from this one, and what it lights from there on. */
typedef struct reading_change {
    size_t place;
    int digit;
    int64_t total;
    int way;
} reading_change;

/* Returns the change's digit, and moves it on to the next of `width` places. */
static inline int take_digit(const puzsim_totals *totals, reading_change *change, size_t width)
{
    int digit = change->digit;
    change->total -= totals->segments[digit];
    if (++change->place < width)
        change->digit = first_fitting(totals, first_tried(change->way), change->way,
                                      width - change->place - 1, change->total);
    return digit;
}

static void spell_change(const puzsim_totals *totals, reading_change change, size_t width,
                         char *text)
{
    for (size_t place = change.place; place < width; place++)
        text[place] = (char)('0' + take_digit(totals, &change, width));
    text[width] = '\0';
}

static reading_change nearest_change(const puzsim_totals *totals, const char *reading, size_t width,
                                     int way)
{
    reading_change change = {width, NO_DIGIT, 0, way};
    while (change.digit == NO_DIGIT && change.place > 0) {
        int shown = reading[--change.place] - '0';
        change.total += totals->segments[shown];
        change.digit =
            first_fitting(totals, shown + way, way, width - change.place - 1, change.total);
    }
    if (change.digit == NO_DIGIT) /* the counter wraps */
        change.digit = first_fitting(totals, first_tried(way), way, width - 1, change.total);
    return change;
}

static puzsim_status prepare_reading(const puzsim_segcounter_font *font, const char *reading,
                                     size_t width, puzsim_totals *totals)
{
    puzsim_status status = puzsim_totals_prepare(font, width, totals);
    return status == PUZSIM_OK ? puzsim_decimal_check(reading, width) : status;
}

puzsim_status puzsim_segcounter_total(const puzsim_segcounter_font *font, const char *reading,
                                      size_t width, uint64_t *segments)
{
    puzsim_totals totals;
    puzsim_status status = prepare_reading(font, reading, width, &totals);
    if (status != PUZSIM_OK)
        return status;
    uint64_t total = 0;
    for (size_t i = 0; i < width; i++)
        total += totals.segments[reading[i] - '0'];
    *segments = total;
    return PUZSIM_OK;
}

static puzsim_status nearest_reading(const puzsim_segcounter_font *font, const char *reading,
                                     size_t width, int way, char *text, size_t size)
{
    puzsim_totals totals;
    puzsim_status status = prepare_reading(font, reading, width, &totals);
    if (status != PUZSIM_OK)
        return status;
    if (size <= width)
        return PUZSIM_ERROR_SPACE;
    reading_change change = nearest_change(&totals, reading, width, way);
    memmove(text, reading, change.place);
    spell_change(&totals, change, width, text);
    return PUZSIM_OK;
}

puzsim_status puzsim_segcounter_next(const puzsim_segcounter_font *font, const char *reading,
                                     size_t width, char *text, size_t size)
{
    return nearest_reading(font, reading, width, UPWARDS, text, size);
}

puzsim_status puzsim_segcounter_previous(const puzsim_segcounter_font *font, const char *reading,
                                         size_t width, char *text, size_t size)
{
    return nearest_reading(font, reading, width, DOWNWARDS, text, size);
}

puzsim_status puzsim_segcounter_wait(const puzsim_segcounter_font *font, const char *reading,
                                     size_t width, uint64_t *seconds)
{
    puzsim_totals totals;
    puzsim_status status = prepare_reading(font, reading, width, &totals);
    if (status != PUZSIM_OK)
        return status;
    reading_change change = nearest_change(&totals, reading, width, UPWARDS);
    /* Subtracts from the left. A wrap adds a 1 before the first digit, so no prefix is negative. */
    uint64_t wait = change.digit <= reading[change.place] - '0';
    for (size_t place = change.place; place < width; place++) {
        int difference = take_digit(&totals, &change, width) - (reading[place] - '0');
        if (difference < 0) {
            wait--;
            difference += 10;
        }
        if (wait > (UINT64_MAX - (unsigned)difference) / 10)
            return PUZSIM_ERROR_OVERFLOW;
        wait = wait * 10 + (unsigned)difference;
    }
    *seconds = wait;
    return PUZSIM_OK;
}

puzsim_status puzsim_segcounter_wait_long(const puzsim_segcounter_font *font, const char *reading,
                                          size_t width, char *text, size_t size)
{
    if (size < 2)
        return PUZSIM_ERROR_SPACE;
    char *next = text + 1;
    puzsim_status status = puzsim_segcounter_next(font, reading, width, next, size - 1);
    if (status != PUZSIM_OK)
        return status;
    text[0] = memcmp(next, reading, width) == 0 ? '1' : '0'; /* a whole cycle is 10^width */
    int borrow = 0;
    for (size_t place = width; place-- > 0;) {
        int difference = next[place] - reading[place] - borrow;
        borrow = difference < 0;
        next[place] = (char)('0' + difference + 10 * borrow);
    }
    puzsim_decimal_finish(text, width + 1);
    return PUZSIM_OK;
}

static puzsim_status extreme_reading(const puzsim_segcounter_font *font, size_t width,
                                     uint64_t segments, puzsim_segcounter_zeros zeros, int way,
                                     char *text, size_t size)
{
    puzsim_totals totals;
    puzsim_status status = puzsim_totals_prepare(font, width, &totals);
    if (status != PUZSIM_OK)
        return status;
    if (size <= width)
        return PUZSIM_ERROR_SPACE;
    if (segments > (uint64_t)width * PUZSIM_SEGCOUNTER_MAX_SEGMENTS)
        return PUZSIM_ERROR_NO_ANSWER;
    reading_change change = {0, NO_DIGIT, (int64_t)segments, way};
    change.digit = first_fitting(&totals, first_tried(way), way, width - 1, change.total);
    if (change.digit == 0 && width > 1 && zeros == PUZSIM_SEGCOUNTER_NO_LEADING_ZEROS)
        change.digit = first_fitting(&totals, way, way, width - 1, change.total);
    if (change.digit == NO_DIGIT)
        return PUZSIM_ERROR_NO_ANSWER;
    spell_change(&totals, change, width, text);
    return PUZSIM_OK;
}

puzsim_status puzsim_segcounter_smallest(const puzsim_segcounter_font *font, size_t width,
                                         uint64_t segments, puzsim_segcounter_zeros zeros,
                                         char *text, size_t size)
{
    return extreme_reading(font, width, segments, zeros, UPWARDS, text, size);
}

puzsim_status puzsim_segcounter_largest(const puzsim_segcounter_font *font, size_t width,
                                        uint64_t segments, puzsim_segcounter_zeros zeros,
                                        char *text, size_t size)
{
    return extreme_reading(font, width, segments, zeros, DOWNWARDS, text, size);
}
