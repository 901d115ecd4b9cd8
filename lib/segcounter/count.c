/*
 * How many readings light a total: a coefficient of the width-th power of the font's polynomial,
 * by repeated squaring.
 *
 * Count from the darkest reading or from the brightest, whichever is nearer. If both are more than
 * 80 of the font's spreads away, then some reading with this total has 80 or more digits, of which
 * 30 differ from its commonest. Its rearrangements alone pass 2^64.
 */
#include "segcounter/totals.h"

enum { FAR = 80, MOST_TERMS = FAR * PUZSIM_SEGCOUNTER_MAX_SEGMENTS + 1 };

/* Stands for itself and for every larger count. */
#define TOO_MANY UINT64_MAX

static uint64_t plus_product(uint64_t sum, uint64_t one, uint64_t other)
{
    bool small = (one | other) >> 32 == 0;
    if (!small && one != 0 && other > TOO_MANY / one)
        return TOO_MANY;
    return one * other > TOO_MANY - sum ? TOO_MANY : sum + one * other;
}

/* The factor may be the polynomial itself, since each term needs only itself and lower ones. */
static void multiply(uint64_t *terms, size_t count, const uint64_t *factor, size_t factor_count)
{
    for (size_t degree = count; degree-- > 0;) {
        uint64_t sum = 0;
        for (size_t i = 0; i <= degree && i < factor_count; i++)
            sum = plus_product(sum, factor[i], terms[degree - i]);
        terms[degree] = sum;
    }
}

static uint64_t readings_of(const puzsim_totals *totals, size_t width, int64_t total)
{
    if (!puzsim_totals_reach(totals, width, total))
        return 0;
    size_t spread = totals->largest_coin, extra = (size_t)total - width * totals->least;
    bool from_brightest = 2 * extra > width * spread;
    size_t degree = from_brightest ? width * spread - extra : extra;
    if (degree > FAR * spread)
        return TOO_MANY;
    uint64_t one_digit[PUZSIM_SEGCOUNTER_MAX_SEGMENTS + 1] = {0}, power[MOST_TERMS] = {1};
    for (size_t digit = 0; digit < 10; digit++) {
        size_t coin = totals->segments[digit] - totals->least;
        one_digit[from_brightest ? spread - coin : coin]++;
    }
    size_t bit = 1;
    while (2 * bit <= width)
        bit *= 2;
    for (; bit > 0; bit /= 2) {
        multiply(power, degree + 1, power, degree + 1);
        if (width & bit)
            multiply(power, degree + 1, one_digit, spread + 1);
    }
    return power[degree];
}

puzsim_status puzsim_segcounter_count(const puzsim_segcounter_font *font, size_t width,
                                      uint64_t segments, puzsim_segcounter_zeros zeros,
                                      uint64_t *count)
{
    puzsim_totals totals;
    puzsim_status status = puzsim_totals_prepare(font, width, &totals);
    if (status != PUZSIM_OK)
        return status;
    uint64_t sum = 0;
    bool in_reach = segments <= (uint64_t)width * PUZSIM_SEGCOUNTER_MAX_SEGMENTS;
    for (size_t digit = width > 1 && zeros == PUZSIM_SEGCOUNTER_NO_LEADING_ZEROS;
         in_reach && digit < 10; digit++)
        sum = plus_product(
            sum, 1, readings_of(&totals, width - 1, (int64_t)segments - totals.segments[digit]));
    if (sum == TOO_MANY)
        return PUZSIM_ERROR_OVERFLOW;
    *count = sum;
    return PUZSIM_OK;
}
