/* The wait: the next reading less this one. */
#include "segcounter/change.h"

#include "core/decimal.h"

#include <string.h>

puzsim_status puzsim_segcounter_wait(const puzsim_segcounter_font *font, const char *reading,
                                     size_t width, uint64_t *seconds)
{
    puzsim_totals totals;
    puzsim_status status = puzsim_totals_for_reading(font, reading, width, &totals);
    if (status != PUZSIM_OK)
        return status;
    puzsim_change change = puzsim_change_nearest(&totals, reading, width, PUZSIM_UPWARDS);
    /* Subtracts from the left. A wrap adds a 1 before the first digit, so no prefix is negative. */
    uint64_t wait = change.digit <= reading[change.place] - '0';
    for (size_t place = change.place; place < width; place++) {
        int difference = puzsim_change_take_digit(&totals, &change, width) - (reading[place] - '0');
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
