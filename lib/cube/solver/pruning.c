/* A breadth-first search from the solved cube, a whole distance at a time. */
#include "cube/solver/pruning.h"

#include <stdlib.h>
#include <string.h>

enum { UNREACHED = UINT8_MAX };

typedef struct depth_sweep {
    uint8_t *entries; /* a byte each, until they are packed */
    const puzsim_coordinate *rows, *columns;
    uint8_t distance; /* of the entries that the last sweep reached */
    bool outwards;    /* while few are reached, go out from them; later, look back at them */
} depth_sweep;

static uint8_t *row_entries(const depth_sweep *sweep, size_t row)
{
    return sweep->entries + sweep->rows->classified[row] / PUZSIM_SYMMETRIES * sweep->columns->size;
}

static const uint16_t *row_mirror(const depth_sweep *sweep, size_t row)
{
    return sweep->columns->mirrored +
           sweep->rows->classified[row] % PUZSIM_SYMMETRIES * sweep->columns->size;
}

/* `listed` has room for a row. Taking a move at a time keeps each step within two rows. */
static void sweep_row(const depth_sweep *sweep, size_t row, uint16_t *listed)
{
    const size_t moves = sweep->rows->move_count;
    const uint8_t distance = sweep->distance,
                  wanted = sweep->outwards ? distance : (uint8_t)UNREACHED;
    uint8_t *entries = row_entries(sweep, row);
    size_t count = 0;
    for (size_t column = 0, width = sweep->columns->size; column < width; column++) {
        listed[count] = (uint16_t)column;
        count += entries[column] == wanted;
    }
    for (size_t move = 0; count > 0 && move < moves; move++) {
        size_t next_row = sweep->rows->moved[row * moves + move], kept = 0;
        const uint16_t *mirror = row_mirror(sweep, next_row);
        const uint16_t *moved = sweep->columns->moved + move;
        uint8_t *next = row_entries(sweep, next_row);
        if (sweep->outwards) {
            uint8_t further = (uint8_t)(distance + sweep->rows->moves->cost[move]);
            for (size_t i = 0; i < count; i++)
                puzsim_reach(&next[mirror[moved[listed[i] * moves]]], further);
            continue;
        }
        for (size_t i = 0; i < count; i++) {
            uint16_t column = listed[kept] = listed[i];
            bool missed = next[mirror[moved[column * moves]]] != distance;
            entries[column] = (uint8_t)((distance + 1) | missed * UNREACHED);
            kept += missed;
        }
        count = kept;
    }
}

/* A row that a symmetry leaves alone holds each position more than once. */
static void reach_twins(const depth_sweep *sweep, size_t row)
{
    const puzsim_coordinate *columns = sweep->columns;
    uint8_t *entries = row_entries(sweep, row);
    for (size_t symmetry = 1; symmetry < sweep->rows->symmetry_count; symmetry++)
        if (sweep->rows->mirrored[symmetry * sweep->rows->size + row] == row)
            for (size_t column = 0; column < columns->size; column++)
                puzsim_reach(&entries[columns->mirrored[symmetry * columns->size + column]],
                             entries[column]);
}

static size_t count_unreached(const uint8_t *distances, size_t entries)
{
    uint32_t count = 0;
    for (size_t i = 0; i < entries; i++)
        count += distances[i] == UNREACHED;
    return count;
}

static void sweep_until_full(depth_sweep *sweep, size_t count)
{
    uint16_t listed[PUZSIM_MOST_COLUMNS] = {0};
    const puzsim_coordinate *rows = sweep->rows;
    memset(sweep->entries, UNREACHED, count);
    sweep->entries[0] = 0;
    for (size_t left; (left = count_unreached(sweep->entries, count)) > 0; sweep->distance++) {
        sweep->outwards = left > count / 4 * 3 || rows->moves->costly != 0;
        for (size_t row = 0; row < rows->size; row++)
            if (puzsim_leads_its_class(rows, row))
                sweep_row(sweep, row, listed);
        for (size_t row = 0; sweep->outwards && row < rows->size; row++)
            if (puzsim_leads_its_class(rows, row))
                reach_twins(sweep, row);
    }
}

bool puzsim_pruning_build(puzsim_pruning_table *table, const puzsim_coordinate *rows,
                          const puzsim_coordinate *columns)
{
    size_t count = rows->class_count * columns->size;
    depth_sweep sweep = {(uint8_t *)malloc(count), rows, columns, 0, true};
    table->mirrored = columns->mirrored;
    table->entries = sweep.entries ? (uint8_t *)calloc(count / 2 + 1, 1) : NULL;
    if (table->entries) {
        sweep_until_full(&sweep, count);
        for (size_t i = 0; i < count; i++) /* only quarter turns go past 15 */
            table->entries[i / 2] |=
                (uint8_t)((sweep.entries[i] < 15 ? sweep.entries[i] : 15) << i % 2 * 4);
    }
    free(sweep.entries);
    return table->entries != NULL;
}
