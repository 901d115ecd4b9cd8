/*
 * A pruning table: how many moves it takes to solve two coordinates at once. The search is bound by
 * the cache, so it has four bits an entry, and a row for each symmetry class of the first.
 */
#ifndef PUZSIM_CUBE_SOLVER_PRUNING_H
#define PUZSIM_CUBE_SOLVER_PRUNING_H

#include "cube/solver/coordinate.h"

/* The most values that the second coordinate may have. */
enum { PUZSIM_MOST_COLUMNS = 2048 };

typedef struct puzsim_pruning_table {
    const uint16_t *mirrored; /* of the second coordinate */
    uint8_t *entries;         /* to free() */
} puzsim_pruning_table;

/* Lowers an entry to a distance, unless it is nearer already. */
static inline void puzsim_reach(uint8_t *entry, uint8_t distance)
{
    *entry = *entry < distance ? *entry : distance;
}

/* False if out of memory. */
bool puzsim_pruning_build(puzsim_pruning_table *table, const puzsim_coordinate *rows,
                          const puzsim_coordinate *columns);

/* Takes the first coordinate in its classified form, and `width` as the size of the second. */
static inline unsigned puzsim_pruning_depth(const puzsim_pruning_table *table, size_t width,
                                            size_t classified, size_t column)
{
    size_t index = classified / PUZSIM_SYMMETRIES * width +
                   table->mirrored[classified % PUZSIM_SYMMETRIES * width + column];
    return (unsigned)table->entries[index / 2] >> index % 2 * 4 & 15;
}

#endif
