/* Random ranges. */
#include <puzsim/pagedigits.h>

puzsim_status puzsim_pagedigits_random(puzsim_random *random, uint64_t most, uint64_t *first,
                                       uint64_t *last)
{
    if (most == 0)
        return PUZSIM_ERROR_RANGE;
    uint64_t one = 1 + puzsim_random_below(random, most);
    uint64_t other = 1 + puzsim_random_below(random, most);
    *first = one < other ? one : other;
    *last = one < other ? other : one;
    return PUZSIM_OK;
}
