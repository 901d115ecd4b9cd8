/* Whole numbers written as strings of decimal digits. */
#ifndef PUZSIM_CORE_DECIMAL_H
#define PUZSIM_CORE_DECIMAL_H

#include <puzsim/io.h>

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

#endif
