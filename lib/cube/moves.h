/* The fast path of the cube's format: moves such as "U+ f- ", with one space after each. */
#ifndef PUZSIM_CUBE_MOVES_H
#define PUZSIM_CUBE_MOVES_H

#include <puzsim/cube.h>

enum { PUZSIM_MOVE_BYTES = 3, PUZSIM_MOVES_AT_ONCE = 32 };

/*
 * Decodes up to `wanted` moves, stopping at anything unusual, and returns how many.
 * `moves` has room for PUZSIM_MOVES_AT_ONCE more than are wanted.
 */
typedef size_t puzsim_move_decoder(const char *text, size_t length, size_t wanted,
                                   puzsim_move *moves);

size_t puzsim_decode_moves(const char *text, size_t length, size_t wanted, puzsim_move *moves);
size_t puzsim_decode_moves_simd(const char *text, size_t length, size_t wanted, puzsim_move *moves);

#endif
