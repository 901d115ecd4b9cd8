/**
 * @file
 * How calls report failure, and the library's version.
 *
 * These rules hold for every header:
 * - Arguments come in the order object, inputs, outputs, error.
 * - A call that fails leaves its outputs as they were.
 * - A pointer may be NULL only where its description says so, or where its length is 0.
 * - Nothing prints, exits or keeps global state. Threads may share whatever they do not change.
 */
#ifndef PUZSIM_STATUS_H
#define PUZSIM_STATUS_H

#include <stddef.h>
#include <stdint.h>
#ifdef __MINGW32__
#include <stdio.h>
#endif

/** @cond */
#if defined(PUZSIM_EXPORTING) && defined(_WIN32)
#define PUZSIM_API __declspec(dllexport)
#elif defined(PUZSIM_EXPORTING)
#define PUZSIM_API __attribute__((visibility("default")))
#else
#define PUZSIM_API
#endif

#if defined(__MINGW32__)
#define PUZSIM_PRINTF(at) __attribute__((format(__MINGW_PRINTF_FORMAT, at, (at) + 1)))
#elif defined(__GNUC__)
#define PUZSIM_PRINTF(at) __attribute__((format(printf, at, (at) + 1)))
#else
#define PUZSIM_PRINTF(at)
#endif

#ifdef __cplusplus
#define PUZSIM_BEGIN_DECLS extern "C" {
#define PUZSIM_END_DECLS }
#else
#define PUZSIM_BEGIN_DECLS
#define PUZSIM_END_DECLS
#endif
/** @endcond */

PUZSIM_BEGIN_DECLS

#define PUZSIM_VERSION_MAJOR 1 /**< Stays 1 for as long as old programs keep working. */
#define PUZSIM_VERSION_MINOR 2 /**< Grows with each addition. */
#define PUZSIM_VERSION_PATCH 0 /**< Grows with each correction. */

/** The most digits in a long page number or a counter's reading. */
#define PUZSIM_MAX_DIGITS 10000000

/** The outcome of a call. The values are fixed; a later version may add more. */
typedef enum puzsim_status {
    PUZSIM_OK = 0,              /**< Success. */
    PUZSIM_ERROR_MEMORY = 1,    /**< An allocation failed. */
    PUZSIM_ERROR_RANGE = 2,     /**< A value is outside the range that makes sense for it. */
    PUZSIM_ERROR_SYNTAX = 3,    /**< Text is not in the expected form. */
    PUZSIM_ERROR_LIMIT = 4,     /**< The input is past one of the library's limits. */
    PUZSIM_ERROR_OVERFLOW = 5,  /**< The result does not fit in 64 bits. */
    PUZSIM_ERROR_SPACE = 6,     /**< The caller's buffer is too small. */
    PUZSIM_ERROR_READ = 7,      /**< A source failed. */
    PUZSIM_ERROR_WRITE = 8,     /**< A sink failed. */
    PUZSIM_ERROR_NO_ANSWER = 9, /**< The question has no answer. */
    PUZSIM_ERROR_GAVE_UP = 10,  /**< No answer was found within the bound on work. */

    PUZSIM_ERROR_CUBE_LENGTH = 20,    /**< No cube has this many stickers. */
    PUZSIM_ERROR_CUBE_CENTRES = 21,   /**< The centres are not those of a cube. */
    PUZSIM_ERROR_CUBE_COLOURS = 22,   /**< Some colour is on too many or too few stickers. */
    PUZSIM_ERROR_CUBE_PIECE = 23,     /**< A piece has colours that no cube's piece has. */
    PUZSIM_ERROR_CUBE_DUPLICATE = 24, /**< A piece is there twice. */
    PUZSIM_ERROR_CUBE_FLIP = 25,      /**< An edge is flipped. */
    PUZSIM_ERROR_CUBE_TWIST = 26,     /**< A corner is twisted. */
    PUZSIM_ERROR_CUBE_PARITY = 27     /**< Two pieces are swapped. */
} puzsim_status;

/**
 * Where and why a call failed. Each call accepts NULL for it, and fills it only on failure.
 * One that a call takes as a `warning` is filled on success.
 */
typedef struct puzsim_error {
    uint64_t line;     /**< From 1, or 0 if the fault has no place in a text. */
    uint64_t column;   /**< In characters from 1, or 0 likewise. */
    char message[256]; /**< The cause in one line of English, without the place. */
} puzsim_error;

/** The size of a buffer that holds any result of puzsim_error_print(). */
#define PUZSIM_ERROR_TEXT_SIZE 320

/** Returns a constant phrase for a status, such as "out of memory". */
PUZSIM_API const char *puzsim_status_text(puzsim_status status);

/**
 * Writes "line 7, column 1: " and the message, or the message alone if it has no place.
 *
 * @return The length of the whole text, which is cut to fit as snprintf cuts it.
 */
PUZSIM_API size_t puzsim_error_print(const puzsim_error *error, char *text, size_t size);

/**
 * Reports a fault of your own as the library does: fills @p error, unless it is NULL, with a
 * printf-style message and no place.
 *
 * @return @p status.
 */
PUZSIM_API puzsim_status puzsim_fail(puzsim_error *error, puzsim_status status, const char *format,
                                     ...) PUZSIM_PRINTF(3);

/** A user's text as a message may show it. */
typedef struct puzsim_quotation {
    char text[68]; /**< In double quotes, and with a NUL. */
} puzsim_quotation;

/**
 * Quotes the first 24 characters of a text. A character that cannot be seen is shown as its code
 * point, and a byte that is not UTF-8 in hexadecimal.
 */
PUZSIM_API puzsim_quotation puzsim_quote(const char *text, size_t length);

/** Returns the version of the library that is linked, such as "1.2.0". */
PUZSIM_API const char *puzsim_version(void);

PUZSIM_END_DECLS

#endif
