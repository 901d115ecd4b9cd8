/* The fast path of the cube's format: moves such as "U+ f- ", with one space after each. */
#ifndef PUZSIM_JUDGE_MOVES_H
#define PUZSIM_JUDGE_MOVES_H

#include <puzsim/cube.h>

enum { PUZSIM_MOVE_BYTES = 3, PUZSIM_MOVES_AT_ONCE = 32 };

/*
 * Decodes up to `wanted` moves, stopping at anything unusual, and returns how many.
 * `moves` has room for PUZSIM_MOVES_AT_ONCE more than are wanted.
 */
size_t puzsim_moves_decode_portable(const char *text, size_t length, size_t wanted,
                                    puzsim_move *moves);

#ifdef PUZSIM_AVX2
size_t puzsim_moves_decode_avx2(const char *text, size_t length, size_t wanted, puzsim_move *moves);
#endif

#endif
