/*
 * Readings with a given total of segments.
 *
 * The next one keeps as long a prefix as it can, raises the digit after it as little as it can, and
 * ends in the smallest digits that still make up the total. The previous one is the mirror image.
 */
#include "segcounter/change.h"

#include "core/decimal.h"

#include <string.h>

void puzsim_change_spell(const puzsim_totals *totals, puzsim_change change, size_t width,
                         char *text)
{
    for (size_t place = change.place; place < width; place++) {
        text[place] = (char)('0' + puzsim_change_take_digit(totals, &change, width));
        int64_t rest = (int64_t)(width - change.place), extra = change.total - rest * totals->least;
        if (extra == 0 || extra == rest * totals->largest_coin) { /* the rest has no choice */
            memset(text + change.place, '0' + change.digit, (size_t)rest);
            break;
        }
    }
    text[width] = '\0';
}

puzsim_change puzsim_change_nearest(const puzsim_totals *totals, const char *reading, size_t width,
                                    int way)
{
    puzsim_change change = {width, PUZSIM_NO_DIGIT, 0, way};
    while (change.digit == PUZSIM_NO_DIGIT && change.place > 0) {
        int shown = reading[--change.place] - '0';
        change.total += totals->segments[shown];
        change.digit =
            puzsim_first_fitting(totals, shown + way, way, width - change.place - 1, change.total);
    }
    if (change.digit == PUZSIM_NO_DIGIT) /* the counter wraps */
        change.digit =
            puzsim_first_fitting(totals, puzsim_first_tried(way), way, width - 1, change.total);
    return change;
}

puzsim_status puzsim_totals_for_reading(const puzsim_segcounter_font *font, const char *reading,
                                        size_t width, puzsim_totals *totals)
{
    puzsim_status status = puzsim_totals_prepare(font, width, totals);
    return status == PUZSIM_OK ? puzsim_decimal_check(reading, width) : status;
}

puzsim_status puzsim_segcounter_total(const puzsim_segcounter_font *font, const char *reading,
                                      size_t width, uint64_t *segments)
{
    puzsim_totals totals;
    puzsim_status status = puzsim_totals_for_reading(font, reading, width, &totals);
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
    puzsim_status status = puzsim_totals_for_reading(font, reading, width, &totals);
    if (status != PUZSIM_OK)
        return status;
    if (size <= width)
        return PUZSIM_ERROR_SPACE;
    puzsim_change change = puzsim_change_nearest(&totals, reading, width, way);
    memmove(text, reading, change.place);
    puzsim_change_spell(&totals, change, width, text);
    return PUZSIM_OK;
}

puzsim_status puzsim_segcounter_next(const puzsim_segcounter_font *font, const char *reading,
                                     size_t width, char *text, size_t size)
{
    return nearest_reading(font, reading, width, PUZSIM_UPWARDS, text, size);
}

puzsim_status puzsim_segcounter_previous(const puzsim_segcounter_font *font, const char *reading,
                                         size_t width, char *text, size_t size)
{
    return nearest_reading(font, reading, width, PUZSIM_DOWNWARDS, text, size);
}
