/*
 * The `slide` of lanes.h, compiled once for each kind of processor. Compilers turn its loops over a
 * group's words into vector code.
 *
 * A window gains what the one to its left gains, plus a step from -2 to 2 that four corner cells
 * decide. Steps are kept with 2 added, a nibble each: steps[k] has every fourth, from the kth.
 */
#ifndef PUZSIM_CHESSBOARD_SLIDE_H
#define PUZSIM_CHESSBOARD_SLIDE_H

#include "chessboard/lanes.h"
#include "core/word.h"

static inline uint64_t puzsim_cells_from(const uint64_t *row, size_t column)
{
    return row[column / 64] >> column % 64 | row[column / 64 + 1] << 1 << (63 - column % 64);
}

/* Adds every second field of one word to the same field of another. */
static inline uint64_t puzsim_add_fields(uint64_t one, uint64_t other, unsigned shift, uint8_t mask)
{
    return (one >> shift & PUZSIM_EACH_BYTE(mask)) + (other >> shift & PUZSIM_EACH_BYTE(mask));
}

/* Moves a word of windows down, tests them against the best, and steps `gains` on to the next. */
static inline uint64_t puzsim_slide_word(const puzsim_lanes *lanes, uint64_t *counts,
                                         uint64_t *gains, uint64_t steps)
{
    *counts += *gains;
    *gains += (steps & 0x0F * lanes->ones) - 2 * lanes->ones;
    return (*counts + lanes->low) & (lanes->high - *counts);
}

static inline bool puzsim_slide_group(const puzsim_lanes *lanes, size_t group, uint64_t *gain)
{
    enum { WORDS = PUZSIM_GROUP_WORDS };
    const puzsim_lanes lane = *lanes;
    const uint64_t *added = lane.added + group * WORDS, *removed = lane.removed + group * WORDS;
    uint64_t steps[4][WORDS], byte_sums[WORDS], gains[WORDS], top_bits[WORDS];
    for (size_t w = 0; w < WORDS; w++) {
        uint64_t added_right = puzsim_cells_from(added + w, lane.window_width);
        uint64_t removed_right = puzsim_cells_from(removed + w, lane.window_width);
        for (unsigned k = 0; k < 2; k++) {
            uint64_t right = puzsim_add_fields(added_right, ~removed_right, k, 0x55);
            uint64_t left = puzsim_add_fields(~added[w], removed[w], k, 0x55);
            steps[k][w] = puzsim_add_fields(left, right, 0, 0x33);
            steps[k + 2][w] = puzsim_add_fields(left, right, 2, 0x33);
        }
        uint64_t one = steps[0][w] + steps[1][w], other = steps[2][w] + steps[3][w];
        byte_sums[w] =
            puzsim_add_fields(one, other, 0, 0x0F) + puzsim_add_fields(one, other, 4, 0x0F);
        top_bits[w] = UINT64_MAX;
    }

    /* A lane's first window gains all the steps before it, which a multiplication sums. */
    const uint64_t added_twos = UINT64_C(0x7060504030201000), low_bytes = 0xFF * lane.ones;
    for (size_t w = 0; w < WORDS; w++) {
        uint64_t before = PUZSIM_EACH_BYTE(byte_sums[w] << 8);
        gains[w] = *gain * lane.ones + (before & low_bytes) - (added_twos & low_bytes);
        *gain += (before >> 56) + (byte_sums[w] >> 56) - UINT64_C(2) * 64;
    }

    uint64_t *counts = lane.counts + group * WORDS * lane.bits, all = UINT64_MAX;
    for (unsigned bit = 0; bit < lane.bits; bit += 4, counts += 4 * (size_t)WORDS)
        for (size_t w = 0; w < WORDS; w++) {
            uint64_t *word = counts + w;
            top_bits[w] &= puzsim_slide_word(&lane, word, &gains[w], steps[0][w] >> bit);
            top_bits[w] &= puzsim_slide_word(&lane, word += WORDS, &gains[w], steps[1][w] >> bit);
            top_bits[w] &= puzsim_slide_word(&lane, word += WORDS, &gains[w], steps[2][w] >> bit);
            top_bits[w] &= puzsim_slide_word(&lane, word + WORDS, &gains[w], steps[3][w] >> bit);
        }
    for (size_t w = 0; w < WORDS; w++)
        all &= top_bits[w];
    return (~all >> (lane.bits - 1) & lane.ones) != 0;
}

#endif
