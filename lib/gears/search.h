/*
 * Breadth-first search for the fewest turns. It runs forward only, since turning back is no undo.
 * Turning any gear of a coupled run does the same, so a state has two moves for each run.
 */
#ifndef PUZSIM_GEARS_SEARCH_H
#define PUZSIM_GEARS_SEARCH_H

#include <puzsim/gears.h>

enum { PUZSIM_DENSE_GEARS = 8 };

typedef struct puzsim_gears_search {
    const puzsim_gear *train;
    size_t count;
    const puzsim_gear_pattern *pattern;
    size_t memory;
    puzsim_gears_move *moves;
    size_t capacity, length;
} puzsim_gears_search;

/* Over bitmaps of all 8^count states, for up to PUZSIM_DENSE_GEARS. */
puzsim_status puzsim_gears_search_dense(puzsim_gears_search *search);

/* Over a hash table of the states that have been reached, for any number. */
puzsim_status puzsim_gears_search_sparse(puzsim_gears_search *search);

static inline puzsim_gear puzsim_gear_stepped(puzsim_gear gear, unsigned clockwise_steps)
{
    return (puzsim_gear)(gear * 0x101U >> clockwise_steps % 8);
}

static inline bool puzsim_gear_matches(puzsim_gear gear, puzsim_gear_pattern pattern)
{
    return ((gear ^ pattern.poles) & pattern.fixed) == 0;
}

/* A bit for each number of steps clockwise after which a gear matches. */
static inline unsigned puzsim_matching_steps(puzsim_gear gear, puzsim_gear_pattern pattern)
{
    unsigned matching = 0;
    for (unsigned steps = 0; steps < 8; steps++)
        matching |= (unsigned)puzsim_gear_matches(puzsim_gear_stepped(gear, steps), pattern)
                    << steps;
    return matching;
}

#endif
