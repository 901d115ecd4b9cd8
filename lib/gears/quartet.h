/*
 * A train of four gears in one 32-bit word, for long lists of turns with no branch in them.
 *
 * Bit b of gear g is bit 4 * b + g of the word. Rotating the word by four then turns every gear at
 * once, and the three contacts lie side by side, ready to index a table.
 */
#ifndef PUZSIM_GEARS_QUARTET_H
#define PUZSIM_GEARS_QUARTET_H

#include "gears/runs.h"

/* One of the eight turns, as masks over the word. */
typedef struct puzsim_quartet_turn {
    uint32_t clockwise; /* the gears that go clockwise if they move */
    uint32_t moving[8]; /* the gears that move, for each state of the contacts */
} puzsim_quartet_turn;

/* Works the masks out from puzsim_gears_turn(). */
puzsim_quartet_turn puzsim_quartet_prepare(size_t index, puzsim_direction direction);

uint32_t puzsim_quartet_pack(const puzsim_gear train[4]);
void puzsim_quartet_unpack(uint32_t quartet, puzsim_gear train[4]);

static inline uint32_t puzsim_quartet_turned(uint32_t quartet, const puzsim_quartet_turn *turn)
{
    uint32_t contacts =
        (quartet >> 4 * PUZSIM_THREE_O_CLOCK ^ quartet >> (4 * PUZSIM_NINE_O_CLOCK + 1)) & 7;
    uint32_t all_turned = ((quartet >> 4 | quartet << 28) & turn->clockwise) |
                          ((quartet << 4 | quartet >> 28) & ~turn->clockwise);
    return quartet ^ ((quartet ^ all_turned) & turn->moving[contacts]);
}

#endif
