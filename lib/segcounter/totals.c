#include "segcounter/totals.h"

#include "segcounter/font.h"

#include <string.h>

puzsim_status puzsim_totals_prepare(const puzsim_segcounter_font *font, size_t width,
                                    puzsim_totals *totals)
{
    const puzsim_segcounter_font chosen = font ? *font : puzsim_segcounter_judge_font();
    memcpy(totals->segments, chosen.segments, sizeof totals->segments);
    uint32_t least = UINT32_MAX, most = 0;
    for (size_t digit = 0; digit < 10; digit++) {
        least = totals->segments[digit] < least ? totals->segments[digit] : least;
        most = totals->segments[digit] > most ? totals->segments[digit] : most;
    }
    if (width == 0 || most > PUZSIM_SEGCOUNTER_MAX_SEGMENTS)
        return PUZSIM_ERROR_RANGE;
    if (width > PUZSIM_MAX_DIGITS)
        return PUZSIM_ERROR_LIMIT;

    totals->least = least;
    totals->largest_coin = most - least;
    totals->fewest_coins[0] = 0;
    for (uint32_t amount = 1; amount <= totals->largest_coin * totals->largest_coin; amount++) {
        uint32_t before = UINT32_MAX;
        for (size_t digit = 0; digit < 10; digit++) {
            uint32_t coin = totals->segments[digit] - least;
            if (coin > 0 && coin <= amount && totals->fewest_coins[amount - coin] < before)
                before = totals->fewest_coins[amount - coin];
        }
        totals->fewest_coins[amount] = before == UINT32_MAX ? before : before + 1;
    }
    return PUZSIM_OK;
}
