/*
 * The order of an algorithm. Its stickers move in cycles, and a cycle looks the same again after
 * the period of its colours. No cycle is longer than 24, so their least common multiple is small.
 */
#include "cube/notation/alg.h"

#include <stdlib.h>

enum { LONGEST_CYCLE = 24 };

/* Finds where each sticker came from, by painting each with its place, a byte at a time. */
static void trace_origins(const puzsim_alg *alg, uint8_t *stickers, uint32_t *origins, size_t count)
{
    for (unsigned shift = 0; (count - 1) >> shift > 0; shift += 8) {
        for (size_t i = 0; i < count; i++)
            stickers[i] = (uint8_t)(i >> shift);
        puzsim_layers_turn(stickers, alg->size, alg->moves, alg->length);
        for (size_t i = 0; i < count; i++)
            origins[i] |= (uint32_t)stickers[i] << shift;
    }
}

/* Returns the period of the cycle through `start`, and takes that cycle out of `origins`. */
static size_t take_period(uint32_t *origins, uint32_t start, size_t area)
{
    size_t colours[LONGEST_CYCLE], length = 0;
    uint32_t at = start;
    do {
        uint32_t next = origins[at];
        colours[length++] = at / area;
        origins[at] = at;
        at = next;
    } while (at != start);

    size_t period = 1;
    for (size_t i = 0; i < length;) {
        bool repeats = colours[i] == colours[(i + period) % length];
        period += !repeats;
        i = repeats ? i + 1 : 0;
    }
    return period;
}

static uint64_t common_multiple(uint64_t large, size_t small)
{
    uint64_t multiple = large;
    while (multiple % small != 0)
        multiple += large;
    return multiple;
}

puzsim_status puzsim_alg_order(const puzsim_alg *alg, uint64_t *order)
{
    size_t count = puzsim_sticker_count(alg->size);
    uint32_t *origins = (uint32_t *)calloc(count, sizeof(uint32_t) + 1);
    if (!origins)
        return PUZSIM_ERROR_MEMORY;
    trace_origins(alg, (uint8_t *)(origins + count), origins, count);
    *order = 1;
    for (uint32_t i = 0; i < count; i++)
        if (origins[i] != i)
            *order = common_multiple(*order, take_period(origins, i, alg->size * alg->size));
    free(origins);
    return PUZSIM_OK;
}
