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
