/*
 * The fast paths of the gears' formats. Each takes whole lines in the usual spelling from what is
 * buffered, up to `wanted` of them, and returns how many it took.
 */
#ifndef PUZSIM_GEARS_LINES_H
#define PUZSIM_GEARS_LINES_H

#include <puzsim/gears.h>

#include "core/reader.h"
#include "core/word.h"

/* The gear that eight digits of 0 and 1 spell. */
static inline puzsim_gear puzsim_gear_spelled(const char digits[8])
{
    uint64_t teeth = puzsim_load_word(digits) & PUZSIM_EACH_BYTE(1);
    return (puzsim_gear)(teeth * UINT64_C(0x8040201008040201) >> 56);
}

/* Lines such as "01101100". */
size_t puzsim_take_gear_lines(puzsim_reader *reader, size_t wanted, puzsim_gear *gears);

/* One line such as "123 -1", for a train of `count`. */
bool puzsim_take_turn_line(puzsim_reader *reader, size_t count, size_t *index,
                           puzsim_direction *direction);

#endif
