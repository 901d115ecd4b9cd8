/* Printing 64-bit numbers quickly. */
#ifndef PUZSIM_CORE_NUMERALS_H
#define PUZSIM_CORE_NUMERALS_H

#include "core/cpu.h"
#include "core/writer.h"

/* The room that printing one number may use, the space after it included. */
enum { PUZSIM_NUMERAL_ROOM = 21 };

typedef struct puzsim_numeral_kernels {
    /* Prints each number and a space after it, and returns the end. */
    char *(*print)(char *out, const uint64_t *numbers, size_t count);
} puzsim_numeral_kernels;

extern const puzsim_numeral_kernels puzsim_numerals;
extern const puzsim_numeral_kernels puzsim_numerals_avx2;

/* Writes 1 to 36 numbers as a line, with single spaces between them. */
static inline void puzsim_write_numbers(puzsim_writer *writer, const uint64_t *numbers,
                                        size_t count)
{
    char *out = puzsim_writer_room(writer, count * PUZSIM_NUMERAL_ROOM);
    writer->at = PUZSIM_FASTEST(puzsim_numerals)->print(out, numbers, count);
    writer->at[-1] = '\n';
}

#endif
