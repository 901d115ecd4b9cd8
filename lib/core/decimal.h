/* Whole numbers as strings of decimal digits: reading, comparing and printing them. */
#ifndef PUZSIM_CORE_DECIMAL_H
#define PUZSIM_CORE_DECIMAL_H

#include "core/writer.h"

/* How many digits the text starts with. */
size_t puzsim_decimal_span(const char *text, size_t length);

/* PUZSIM_OK for 1 to PUZSIM_MAX_DIGITS digits and nothing else. */
puzsim_status puzsim_decimal_check(const char *text, size_t length);

/* The digits without leading zeros. Zero keeps one. */
puzsim_text puzsim_decimal_trim(const char *digits, size_t length);

/* Compares two trimmed numbers, as strcmp does. */
int puzsim_decimal_compare(puzsim_text one, puzsim_text other);

/* Drops a number's leading zeros in place, and ends it with a NUL. */
void puzsim_decimal_finish(char *digits, size_t length);

/* PUZSIM_OK, PUZSIM_ERROR_SYNTAX unless the text is all digits, or PUZSIM_ERROR_OVERFLOW. */
puzsim_status puzsim_decimal_value(const char *text, size_t length, uint64_t *value);

/* The room that printing one number may use, the space after it included. */
enum { PUZSIM_NUMERAL_ROOM = 21 };

/* Prints each number and a space after it, and returns the end. */
char *puzsim_print_numbers(char *out, const uint64_t *numbers, size_t count);

/* Writes 1 to 36 numbers as a line, with single spaces between them. */
static inline void puzsim_write_numbers(puzsim_writer *writer, const uint64_t *numbers,
                                        size_t count)
{
    char *out = puzsim_writer_room(writer, count * PUZSIM_NUMERAL_ROOM);
    writer->at = puzsim_print_numbers(out, numbers, count);
    writer->at[-1] = '\n';
}

#endif
