/*
 * Which totals a number of digits can light, for any font, in constant time.
 *
 * Every digit lights at least the font's least count, and the extra segments are a problem of
 * making change: k digits can light an extra e exactly when e takes at most k coins. The fewest
 * coins for e include the largest coin c once e is past c * c, since among c smaller coins some add
 * up to a multiple of c. So a table up to c * c answers for every e.
 */
#ifndef PUZSIM_SEGCOUNTER_TOTALS_H
#define PUZSIM_SEGCOUNTER_TOTALS_H

#include <puzsim/segcounter.h>

#include <stdbool.h>

typedef struct puzsim_totals {
    uint8_t segments[10];
    uint32_t least, largest_coin;
    /* UINT32_MAX where no coins add up to the amount */
    uint32_t fewest_coins[PUZSIM_SEGCOUNTER_MAX_SEGMENTS * PUZSIM_SEGCOUNTER_MAX_SEGMENTS + 1];
} puzsim_totals;

/* Checks the font, which may be NULL, and the width, and fills the table. */
puzsim_status puzsim_totals_prepare(const puzsim_segcounter_font *font, size_t width,
                                    puzsim_totals *totals);

/* Whether some `count` digits light exactly `total` segments. */
static inline bool puzsim_totals_reach(const puzsim_totals *totals, size_t count, int64_t total)
{
    uint32_t coin = totals->largest_coin;
    int64_t extra = total - (int64_t)count * totals->least;
    if (extra < 0 || extra > (int64_t)count * coin)
        return false;
    uint32_t amount = (uint32_t)extra, large_coins = 0;
    if (amount > coin * coin)
        large_coins = (amount - coin * coin + coin - 1) / coin;
    return totals->fewest_coins[amount - large_coins * coin] <= count - large_coins;
}

#endif
