/* Printing 64-bit numbers quickly. */
#ifndef PUZSIM_CORE_NUMERALS_H
#define PUZSIM_CORE_NUMERALS_H

#include "core/writer.h"

/* The room that printing one number may use, the space after it included. */
enum { PUZSIM_NUMERAL_ROOM = 21 };

/* Writes 1 to 36 numbers as a line, with single spaces between them. */
void puzsim_write_numbers(puzsim_writer *writer, const uint64_t *numbers, size_t count);

/* Prints each number and a space after it, and returns the end. */
char *puzsim_numerals_portable(char *out, const uint64_t *numbers, size_t count);

#ifdef PUZSIM_AVX2
char *puzsim_numerals_avx2(char *out, const uint64_t *numbers, size_t count);
#endif

#endif
