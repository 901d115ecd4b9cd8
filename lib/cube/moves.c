#include "cube/moves.h"

#include "core/word.h"

enum { MOVES_PER_GROUP = 8 };

/* A move's text above its number. */
#define SPELLED(letter, sign, move)                                                                \
    ((uint32_t)' ' << 24 | (uint32_t)(sign) << 16 | (letter) << 8 | (move))

/* Stores the move at `text`, and returns a number below 256 if it is well formed. */
static inline uint32_t decode_move(const char *text, puzsim_move *move)
{
    /* A perfect hash: this multiplier takes each of the twelve to its own slot. */
    const uint32_t multiplier = 278521;
    /* clang-format off */
    static const uint32_t slots[16] = {
        SPELLED('d', '-', PUZSIM_MOVE_D_PRIME), SPELLED('f', '-', PUZSIM_MOVE_F_PRIME),
        SPELLED('l', '-', PUZSIM_MOVE_L_PRIME), 0,
        SPELLED('r', '-', PUZSIM_MOVE_R_PRIME), SPELLED('u', '-', PUZSIM_MOVE_U_PRIME),
        0,                                      SPELLED('b', '+', PUZSIM_MOVE_B),
        SPELLED('d', '+', PUZSIM_MOVE_D),       SPELLED('f', '+', PUZSIM_MOVE_F),
        SPELLED('l', '+', PUZSIM_MOVE_L),       0,
        SPELLED('r', '+', PUZSIM_MOVE_R),       SPELLED('u', '+', PUZSIM_MOVE_U),
        0,                                      SPELLED('b', '-', PUZSIM_MOVE_B_PRIME)};
    /* clang-format on */
    uint32_t spelling = ((uint32_t)puzsim_load_word(text) | 0x20) << 8; /* in lower case */
    uint32_t difference = spelling ^ slots[spelling * multiplier >> 28];
    *move = (puzsim_move)difference;
    return difference;
}

size_t puzsim_decode_moves(const char *text, size_t length, size_t wanted, puzsim_move *moves)
{
    size_t count = 0;
    /* A move is read as a word, which reaches into the two moves after it. */
    for (; count < wanted && count + MOVES_PER_GROUP + 2 <= length / PUZSIM_MOVE_BYTES;
         count += MOVES_PER_GROUP) {
        uint32_t differences = 0;
        for (size_t i = 0; i < MOVES_PER_GROUP; i++)
            differences |= decode_move(text + (count + i) * PUZSIM_MOVE_BYTES, moves + count + i);
        if (differences > UINT8_MAX)
            break;
    }
    for (; count < wanted && count < length / PUZSIM_MOVE_BYTES; count++) {
        char word[8] = {0};
        memcpy(word, text + count * PUZSIM_MOVE_BYTES, PUZSIM_MOVE_BYTES);
        if (decode_move(word, moves + count) > UINT8_MAX)
            break;
    }
    return puzsim_smaller(count, wanted);
}
