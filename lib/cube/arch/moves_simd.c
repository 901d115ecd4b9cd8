/* Decodes and checks a vector of moves at once: 16 in each row. */
#include "core/arch/simd.h"
#include "core/word.h"
#include "cube/moves.h"

enum { ROW_OF_TEXT = 16 * PUZSIM_MOVE_BYTES };

/*
 * Gathers one of the three bytes of each move. 16 leaves 1 when divided by 3, so at each of the 16
 * positions the three loads hold one letter, one sign and one space. The wanted byte is in `a` at
 * positions 0, 3, 6..., in `b` at 1, 4, 7... and in `c` at 2, 5, 8...
 */
PUZSIM_KERNEL static inline puzsim_simd gathered(puzsim_simd a, puzsim_simd b, puzsim_simd c,
                                                 uint8_t byte)
{
    static const int8_t every_third[18] = {0, 0, -1, 0, 0, -1, 0, 0, -1,
                                           0, 0, -1, 0, 0, -1, 0, 0, -1};
    static const uint8_t starts[16] = {0, 3, 6, 9, 12, 15, 2, 5, 8, 11, 14, 1, 4, 7, 10, 13};
    puzsim_simd mixed = (a & puzsim_simd_repeat(every_third + 2)) |
                        (b & puzsim_simd_repeat(every_third + 1)) |
                        (c & puzsim_simd_repeat(every_third));
    return puzsim_simd_pick_low(mixed, puzsim_simd_repeat(starts) + byte);
}

/* Stores a vector of moves, and returns how many at its start are well formed. */
PUZSIM_KERNEL static size_t decode_vector(const char *text, puzsim_move *moves)
{
    /* Bits 1 to 4 tell the six letters apart, in either case. */
    static const char letter_of[16] = {0, 'b', 'd', 'f', 0, 0, 'l', 0, 0, 'r', 'u'};
    static const puzsim_move clockwise_of[16] = {
        0, PUZSIM_MOVE_B, PUZSIM_MOVE_D, PUZSIM_MOVE_F, 0, 0, PUZSIM_MOVE_L, 0,
        0, PUZSIM_MOVE_R, PUZSIM_MOVE_U};
    puzsim_simd first = puzsim_simd_load_rows(text, ROW_OF_TEXT);
    puzsim_simd second = puzsim_simd_load_rows(text + 16, ROW_OF_TEXT);
    puzsim_simd third = puzsim_simd_load_rows(text + 32, ROW_OF_TEXT);
    puzsim_simd letters = gathered(first, third, second, 0) | 0x20;
    puzsim_simd back = gathered(second, first, third, 1) - '+'; /* 2 for a minus: R' is R + 2 */
    puzsim_simd spaces = gathered(third, second, first, 2);

    puzsim_simd slots = (puzsim_simd)((puzsim_simd16)letters >> 1) & 15;
    puzsim_simd_store(moves, puzsim_simd_pick(puzsim_simd_repeat(clockwise_of), slots) + back);
    puzsim_simd wrong_letters = letters ^ puzsim_simd_pick(puzsim_simd_repeat(letter_of), slots);
    return puzsim_simd_leading_zeros(wrong_letters | (back & 0xFD) | (spaces ^ ' '));
}

PUZSIM_KERNEL size_t puzsim_decode_moves_simd(const char *text, size_t length, size_t wanted,
                                              puzsim_move *moves)
{
    for (size_t count = 0; count < wanted; count += PUZSIM_SIMD_BYTES) {
        size_t used = count * PUZSIM_MOVE_BYTES;
        if (length - used < (size_t)PUZSIM_SIMD_BYTES * PUZSIM_MOVE_BYTES)
            return count +
                   puzsim_decode_moves(text + used, length - used, wanted - count, moves + count);
        size_t well_formed = decode_vector(text + used, moves + count);
        if (well_formed < PUZSIM_SIMD_BYTES)
            return puzsim_smaller(count + well_formed, wanted);
    }
    return wanted;
}
