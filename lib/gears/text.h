/* What the readers of gears share. */
#ifndef PUZSIM_GEARS_TEXT_H
#define PUZSIM_GEARS_TEXT_H

#include <puzsim/gears.h>

#include "core/items.h"
#include "core/word.h"

extern const puzsim_alphabet puzsim_teeth;

/* The gear that eight digits of 0 and 1 spell. */
static inline puzsim_gear puzsim_gear_spelled(const char digits[8])
{
    uint64_t teeth = puzsim_load_word(digits) & PUZSIM_EACH_BYTE(1);
    return (puzsim_gear)(teeth * UINT64_C(0x8040201008040201) >> 56);
}

#endif
