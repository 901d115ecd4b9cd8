/* Filling in a puzsim_error. */
#ifndef PUZSIM_CORE_ERROR_H
#define PUZSIM_CORE_ERROR_H

#include <puzsim/status.h>

#include <stdarg.h>
#include <stdio.h>

#if defined(__MINGW32__)
#define PUZSIM_PRINTF(at) __attribute__((format(__MINGW_PRINTF_FORMAT, at, (at) + 1)))
#elif defined(__GNUC__)
#define PUZSIM_PRINTF(at) __attribute__((format(printf, at, (at) + 1)))
#else
#define PUZSIM_PRINTF(at)
#endif

/* Each of these fills the error, if there is one, with no place, and returns the status. */
puzsim_status puzsim_fail(puzsim_error *error, puzsim_status status, const char *format, ...)
    PUZSIM_PRINTF(3);
puzsim_status puzsim_fail_with_list(puzsim_error *error, puzsim_status status, const char *format,
                                    va_list arguments);
puzsim_status puzsim_out_of_memory(puzsim_error *error);

typedef struct puzsim_numeral {
    char text[21];
} puzsim_numeral;

/* A number for "%s". Small C libraries print neither a size_t nor 64 bits. */
puzsim_numeral puzsim_spell(uint64_t number);

/* A message quotes so many characters of input, or as many as fit in twice as many bytes. */
enum { PUZSIM_QUOTED = 24 };

typedef struct puzsim_quotation {
    char text[2 * PUZSIM_QUOTED + 20];
} puzsim_quotation;

/* Input in quotes, and shortened. What cannot be seen is a code point, and what is not UTF-8 bytes.
 */
puzsim_quotation puzsim_quote(const char *text, size_t length);

#endif
