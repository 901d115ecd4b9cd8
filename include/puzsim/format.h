/**
 * @file
 * The judge formats: a problem's text in, its answer's text out.
 *
 * Formats are constants, and there is nothing to free. Naming one by its own function links only
 * its puzzle; puzsim_format_find() and puzsim_format_at() link all five.
 */
#ifndef PUZSIM_FORMAT_H
#define PUZSIM_FORMAT_H

#include <puzsim/io.h>

PUZSIM_BEGIN_DECLS

/** A judge format. */
typedef struct puzsim_format puzsim_format;

/** `cube`: the top face after each list of moves. */
PUZSIM_API const puzsim_format *puzsim_format_cube(void);
/** `gears`: the score of four gears. */
PUZSIM_API const puzsim_format *puzsim_format_gears(void);
/** `gears-long`: how many gears of a train have S on top. */
PUZSIM_API const puzsim_format *puzsim_format_gears_long(void);
/** `gears-batch`: the score of each set of four gears. */
PUZSIM_API const puzsim_format *puzsim_format_gears_batch(void);
/** `chessboard`: the fewest repaints for an 8x8 window. */
PUZSIM_API const puzsim_format *puzsim_format_chessboard(void);
/** `chessboard-k`: the fewest repaints for a KxK window. */
PUZSIM_API const puzsim_format *puzsim_format_chessboard_k(void);
/** `pagedigits`: the digit counts for 1 to N. */
PUZSIM_API const puzsim_format *puzsim_format_pagedigits(void);
/** `pagedigits-range`: the digit counts for a range. */
PUZSIM_API const puzsim_format *puzsim_format_pagedigits_range(void);
/** `pagedigits-batch`: the digit counts for each range. */
PUZSIM_API const puzsim_format *puzsim_format_pagedigits_batch(void);
/** `pagedigits-sum`: the digit sum for a range. */
PUZSIM_API const puzsim_format *puzsim_format_pagedigits_sum(void);
/** `segcounter`: the wait until as many segments are lit again. */
PUZSIM_API const puzsim_format *puzsim_format_segcounter(void);

/** Returns the format with a NUL-terminated name such as "gears-long", or NULL if none has it. */
PUZSIM_API const puzsim_format *puzsim_format_find(const char *name);

/** Returns each format in turn from index 0, then NULL. */
PUZSIM_API const puzsim_format *puzsim_format_at(size_t index);

/** Returns a format's name. */
PUZSIM_API const char *puzsim_format_name(const puzsim_format *format);

/**
 * Reads a problem to its end and writes the answers.
 *
 * Answers are passed on before each wait for input. Those to the complete cases before a fault
 * are written too.
 *
 * @param format  May be the NULL of a failed puzsim_format_find(), which is PUZSIM_ERROR_RANGE.
 * @return PUZSIM_OK; PUZSIM_ERROR_SYNTAX, PUZSIM_ERROR_RANGE or PUZSIM_ERROR_LIMIT for bad input;
 *         PUZSIM_ERROR_READ; PUZSIM_ERROR_WRITE; PUZSIM_ERROR_MEMORY.
 */
PUZSIM_API puzsim_status puzsim_format_run(const puzsim_format *format, puzsim_source input,
                                           puzsim_sink output, puzsim_error *error);

PUZSIM_END_DECLS

#endif
