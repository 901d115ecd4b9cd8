/* Drawing from a puzsim_random. */
#ifndef PUZSIM_CORE_RANDOM_H
#define PUZSIM_CORE_RANDOM_H

#include <puzsim/random.h>

uint64_t puzsim_random_word(puzsim_random *random);

/* Each of 0 to bound - 1 equally often. The bound is at least 1. */
uint64_t puzsim_random_below(puzsim_random *random, uint64_t bound);

#endif
