/* The fast path of `pagedigits-batch`. */
#ifndef PUZSIM_PAGEDIGITS_LINES_H
#define PUZSIM_PAGEDIGITS_LINES_H

#include "core/reader.h"

enum { PUZSIM_RANGES_AT_ONCE = 16 };

/* Pages with no leading zeros, where they lie in the input. 24 bytes can be read from each. */
typedef struct puzsim_written_range {
    puzsim_text pages[2]; /* the first and the last */
} puzsim_written_range;

/* Writes a line of counts for each of up to PUZSIM_RANGES_AT_ONCE ranges. */
typedef void puzsim_range_answerer(const puzsim_written_range *ranges, size_t count,
                                   puzsim_writer *answers);
void puzsim_answer_ranges(const puzsim_written_range *ranges, size_t count, puzsim_writer *answers);
void puzsim_answer_ranges_avx2(const puzsim_written_range *ranges, size_t count,
                               puzsim_writer *answers);

/*
 * Answers the buffered lines for as long as they have two pages with one space between, each of up
 * to eighteen digits and not starting with 0.
 */
void puzsim_take_page_lines(puzsim_reader *reader, puzsim_range_answerer *answer,
                            puzsim_writer *answers);

#endif
