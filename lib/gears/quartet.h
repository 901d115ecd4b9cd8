/*
 * The fast path for a long list of turns of four gears. A quartet is such a train in one word,
 * which a rotation and a mask turn with no branch.
 */
#ifndef PUZSIM_GEARS_QUARTET_H
#define PUZSIM_GEARS_QUARTET_H

#include <puzsim/gears.h>

#include "core/reader.h"

typedef struct puzsim_quartet_turn {
    uint64_t moving[64]; /* the bits that move, for each state of the six teeth that touch */
    unsigned rotation;   /* of the word, to the right */
} puzsim_quartet_turn;

/* The eight lines that spell a turn, each as the start of a word, at the places of their hashes. */
typedef struct puzsim_turn_lines {
    uint64_t text[8], mask[8];
    const puzsim_quartet_turn *turn[8];
    size_t shorter; /* the length of a line with no minus sign */
    size_t one;     /* '1'. Held as a variable, it lets a line's length take one add with carry */
} puzsim_turn_lines;

typedef struct puzsim_quartet_turns {
    puzsim_quartet_turn turn[8]; /* at gear + 4 * anticlockwise */
    puzsim_turn_lines lines[2];  /* with LF, and with CRLF */
} puzsim_quartet_turns;

/* Works the masks out from puzsim_gears_turn(). */
void puzsim_quartet_turns_prepare(puzsim_quartet_turns *turns);

/* Applies up to `wanted` buffered lines such as "3 -1" to a train, and returns how many. */
uint64_t puzsim_take_quartet_lines(puzsim_reader *reader, uint64_t wanted,
                                   const puzsim_quartet_turns *turns, puzsim_gear train[4]);

#endif
