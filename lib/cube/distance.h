/*
 * How many moves it takes to solve two coordinates at once. The search is bound by the cache, so a
 * table has four bits an entry, and a row for each class of the first coordinate, not each value.
 */
#ifndef PUZSIM_CUBE_DISTANCE_H
#define PUZSIM_CUBE_DISTANCE_H

#include "cube/coordinate.h"

/* The most values that the second coordinate may have. */
enum { PUZSIM_MOST_COLUMNS = 2048 };

typedef struct puzsim_distances {
    const uint16_t *mirrored; /* of the second coordinate */
    size_t width;
    uint8_t *entries; /* to free() */
} puzsim_distances;

/* False if out of memory. */
bool puzsim_distances_build(puzsim_distances *table, const puzsim_coordinate *rows,
                            const puzsim_coordinate *columns);

/* Takes the first coordinate in its classified form. */
static inline unsigned puzsim_distance(const puzsim_distances *table, size_t classified,
                                       size_t column)
{
    size_t index = classified / PUZSIM_MOST_SYMMETRIES * table->width +
                   table->mirrored[classified % PUZSIM_MOST_SYMMETRIES * table->width + column];
    return (unsigned)table->entries[index / 2] >> index % 2 * 4 & 15;
}

#endif
