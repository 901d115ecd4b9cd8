/*
 * The cosets of phase 1 that lie near its goal, in Bloom filters. For each distance, one filter
 * tells whether a coset is within it, and another which moves keep a way of that length open. They
 * never miss, and wrongly say yes a few times in a hundred. Exact answers would take thirty times
 * the memory.
 */
#ifndef PUZSIM_CUBE_SOLVER_NEARBY_H
#define PUZSIM_CUBE_SOLVER_NEARBY_H

#include "cube/solver/move_table.h"

/* The words of the filters of cosets, and of moves: see puzsim_coset_filter(). */
enum { PUZSIM_COSET_WORDS = 150080, PUZSIM_MOVE_WORDS = 37696 };

/*
 * A key is a coset's conjugate with the least twist: 12 bits of twist, 9 of slice and 11 of flip.
 * It is the XOR of three entries.
 */
typedef struct puzsim_nearby {
    size_t reach; /* the greatest distance that has a filter of cosets. Those of moves stop one
                     short. */
    /* The least twist as in a key, a symmetry that leads to it, and a bit for each that does. */
    uint32_t twists[PUZSIM_TWISTS];
    uint32_t slices[PUZSIM_SYMMETRIES * PUZSIM_SLICES];
    uint16_t flips[PUZSIM_SYMMETRIES * PUZSIM_FLIPS];
    uint64_t words[PUZSIM_COSET_WORDS + PUZSIM_MOVE_WORDS];
} puzsim_nearby;

static inline uint32_t puzsim_nearby_key_by(const puzsim_nearby *nearby, size_t symmetry,
                                            size_t twist, size_t flip, size_t slice)
{
    return (nearby->twists[twist] & 0xFFF00000) ^ nearby->flips[symmetry * PUZSIM_FLIPS + flip] ^
           nearby->slices[symmetry * PUZSIM_SLICES + slice];
}

static inline size_t puzsim_nearby_symmetry(const puzsim_nearby *nearby, size_t twist)
{
    return nearby->twists[twist] >> 16 & 15;
}

static inline uint32_t puzsim_nearby_key(const puzsim_nearby *nearby, size_t twist, size_t flip,
                                         size_t slice)
{
    return puzsim_nearby_key_by(nearby, puzsim_nearby_symmetry(nearby, twist), twist, flip, slice);
}

/* Where a filter lies among the words. It gives each key a set of numbers below 64. */
typedef struct puzsim_filter {
    uint32_t first, mask;
} puzsim_filter;

/* A coset within the distance has 0 in its set. Each nearer filter has an eighth of the words. */
static inline puzsim_filter puzsim_coset_filter(const puzsim_nearby *nearby, size_t distance)
{
    static const puzsim_filter filters[] = {{0, 131071},   {131072, 16383}, {147456, 2047},
                                            {149504, 255}, {149760, 63},    {149824, 63},
                                            {149888, 63},  {149952, 63},    {150016, 63}};
    return filters[nearby->reach - distance];
}

/* The set has the moves of the key's own coset with which the goal can be reached in so many. */
static inline puzsim_filter puzsim_move_filter(const puzsim_nearby *nearby, size_t distance)
{
    static const puzsim_filter filters[] = {{150080, 32767}, {182848, 4095}, {186944, 511},
                                            {187456, 127},   {187584, 63},   {187648, 63},
                                            {187712, 63}};
    return filters[nearby->reach - 1 - distance];
}

static inline uint64_t puzsim_filter_hash(uint32_t key)
{
    return key * UINT64_C(0x9E3779B97F4A7C15);
}

static inline uint32_t puzsim_filter_word(puzsim_filter filter, uint32_t key)
{
    return filter.first + (uint32_t)(puzsim_filter_hash(key) >> 29 & filter.mask);
}

static inline uint64_t puzsim_rotate_right(uint64_t word, uint64_t places)
{
    return word >> (places & 63) | word << ((0 - places) & 63);
}

/* Starts fetching a key's word, and returns its index. */
static inline uint32_t puzsim_filter_fetch(const puzsim_nearby *nearby, puzsim_filter filter,
                                           uint32_t key)
{
    const uint32_t word = puzsim_filter_word(filter, key);
#ifdef __GNUC__
    __builtin_prefetch(&nearby->words[word]);
#else
    (void)nearby;
#endif
    return word;
}

/* A key's word holds its set three times, each rotated as the hash says. */
static inline uint64_t puzsim_word_set(uint64_t word, uint32_t key)
{
    const uint64_t hash = puzsim_filter_hash(key);
    return puzsim_rotate_right(word, hash >> 58) & puzsim_rotate_right(word, hash >> 52) &
           puzsim_rotate_right(word, hash >> 46);
}

static inline uint64_t puzsim_filter_set(const puzsim_nearby *nearby, puzsim_filter filter,
                                         uint32_t key)
{
    return puzsim_word_set(nearby->words[puzsim_filter_word(filter, key)], key);
}

/* Quarter turns queue the most keys, 146,652. Those that were seen are in a hash table. */
enum { PUZSIM_NEARBY_QUEUE = 150000, PUZSIM_NEARBY_SLOTS = 1 << 18 };

/* The filters while they are made, by a breadth-first search. It starts as zeros. */
typedef struct puzsim_nearby_draft {
    size_t distance, expanded, level_end, reached;
    uint32_t queue[PUZSIM_NEARBY_QUEUE], seen[PUZSIM_NEARBY_SLOTS];
} puzsim_nearby_draft;

/* Does a fraction of a millisecond's work on filters that start as zeros. True once they are made.
 */
bool puzsim_nearby_step(puzsim_nearby_draft *draft, const puzsim_solver *solver,
                        puzsim_nearby *nearby);

#endif
