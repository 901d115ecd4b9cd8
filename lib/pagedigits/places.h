/* Counting digits one place at a time. */
#ifndef PUZSIM_PAGEDIGITS_PLACES_H
#define PUZSIM_PAGEDIGITS_PLACES_H

#include <puzsim/pagedigits.h>

/* How many of the pages first to last show `digit` in the place that is worth `place`. */
uint64_t puzsim_pagedigits_in_place(uint64_t first, uint64_t last, unsigned base, uint64_t place,
                                    unsigned digit);

#endif
