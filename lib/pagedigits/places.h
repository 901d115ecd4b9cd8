/* Counting digits one place at a time. */
#ifndef PUZSIM_PAGEDIGITS_PLACES_H
#define PUZSIM_PAGEDIGITS_PLACES_H

#include <puzsim/pagedigits.h>

/* How many of the pages first to last show `digit` in the place that is worth `place`. */
uint64_t puzsim_pagedigits_in_place(uint64_t first, uint64_t last, unsigned base, uint64_t place,
                                    unsigned digit);

/* Counts the pages from `start` to before `end`, which is at most 10^18. Page 0 is left out. */
void puzsim_pagedigits_between(uint64_t start, uint64_t end, uint64_t counts[10]);

#endif
