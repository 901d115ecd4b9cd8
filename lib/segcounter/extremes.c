/* The smallest and the largest reading with a total, as matchstick puzzles ask. */
#include "segcounter/change.h"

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
    puzsim_change change = {0, PUZSIM_NO_DIGIT, (int64_t)segments, way};
    change.digit =
        puzsim_first_fitting(&totals, puzsim_first_tried(way), way, width - 1, change.total);
    if (change.digit == 0 && width > 1 && zeros == PUZSIM_SEGCOUNTER_NO_LEADING_ZEROS)
        change.digit = puzsim_first_fitting(&totals, way, way, width - 1, change.total);
    if (change.digit == PUZSIM_NO_DIGIT)
        return PUZSIM_ERROR_NO_ANSWER;
    puzsim_change_spell(&totals, change, width, text);
    return PUZSIM_OK;
}

puzsim_status puzsim_segcounter_smallest(const puzsim_segcounter_font *font, size_t width,
                                         uint64_t segments, puzsim_segcounter_zeros zeros,
                                         char *text, size_t size)
{
    return extreme_reading(font, width, segments, zeros, PUZSIM_UPWARDS, text, size);
}

puzsim_status puzsim_segcounter_largest(const puzsim_segcounter_font *font, size_t width,
                                        uint64_t segments, puzsim_segcounter_zeros zeros,
                                        char *text, size_t size)
{
    return extreme_reading(font, width, segments, zeros, PUZSIM_DOWNWARDS, text, size);
}

static bool has_number(const puzsim_totals *totals, size_t width, uint64_t segments)
{
    return puzsim_first_fitting(totals, width > 1, PUZSIM_UPWARDS, width - 1, (int64_t)segments) !=
           PUZSIM_NO_DIGIT;
}

puzsim_status puzsim_segcounter_widths(const puzsim_segcounter_font *font, uint64_t segments,
                                       size_t *fewest, size_t *most)
{
    /* This far from either end only divisibility decides, and that repeats. */
    const size_t reach =
        PUZSIM_SEGCOUNTER_MAX_SEGMENTS * (size_t)(PUZSIM_SEGCOUNTER_MAX_SEGMENTS + 2);
    puzsim_totals totals;
    puzsim_status status = puzsim_totals_prepare(font, 1, &totals);
    if (status != PUZSIM_OK)
        return status;
    uint64_t brightest = totals.least + totals.largest_coin;
    if (segments > brightest * PUZSIM_MAX_DIGITS)
        return brightest == 0 ? PUZSIM_ERROR_NO_ANSWER : PUZSIM_ERROR_LIMIT;
    size_t narrowest = segments == 0 ? 1 : (size_t)((segments - 1) / brightest + 1);
    for (size_t end = narrowest + reach; !has_number(&totals, narrowest, segments);)
        if (++narrowest == end)
            return PUZSIM_ERROR_NO_ANSWER;
    size_t widest = totals.least > 0 ? (size_t)(segments / totals.least) : narrowest + 1;
    while (!has_number(&totals, widest, segments))
        widest--;
    *fewest = narrowest;
    *most = totals.least == 0 && widest > narrowest ? SIZE_MAX : widest;
    return PUZSIM_OK;
}
