/* Reading pages of any length, and writing their counts. */
#ifndef PUZSIM_PAGEDIGITS_TEXT_H
#define PUZSIM_PAGEDIGITS_TEXT_H

#include <puzsim/pagedigits.h>

#include "core/reader.h"

typedef struct puzsim_page {
    puzsim_text digits; /* without leading zeros */
    uint64_t value;     /* UINT64_MAX if it is that or more */
} puzsim_page;

/* The page's digits stay in `room`. */
bool puzsim_read_page(puzsim_reader *reader, puzsim_bytes *room, puzsim_page *page);

/* Fails the reader unless the pages are in order. */
bool puzsim_check_range(puzsim_reader *reader, puzsim_page first, puzsim_page last);

/* Writes a line of the ten counts, or of the digits' sum. False if out of memory. */
bool puzsim_write_counts(puzsim_writer *out, puzsim_page first, puzsim_page last, bool summed);

#endif
