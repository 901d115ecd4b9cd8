/*
 * A large pruning table, for twist, flip and slice at once: 141 million cosets up to symmetry. The
 * larger of the two sizes has twelve times as many, for half of what the slice's order can be.
 *
 * Nearly all cosets lie at two or three distances, and those decide how large the search tree is.
 * So an entry is one digit in base 3, five to a byte: at most `base` moves, one more, or beyond.
 */
#ifndef PUZSIM_CUBE_SOLVER_LARGE_TABLE_H
#define PUZSIM_CUBE_SOLVER_LARGE_TABLE_H

#include "cube/solver/coset.h"

enum { PUZSIM_TWIST_CLASSES = 168, PUZSIM_TABLE_ROWS = 68355, PUZSIM_LINE_BYTES = 410 };

/* A class of twists with slices, by its first member. It has a line of all flips for each order. */
typedef struct puzsim_table_row {
    uint16_t twist, slice;
    uint16_t symmetries; /* a bit for each that leaves the two alone */
} puzsim_table_row;

struct puzsim_search_table {
    const puzsim_solver *solver;
    size_t orders, lines;
    unsigned base;
    uint8_t *entries;
    size_t built; /* how many lines have been through how many passes */
    bool complete;

    /* Each of these two is 16 times a class, plus the symmetry that leads to its first member. */
    uint16_t twist_class[PUZSIM_TWISTS];
    uint32_t row_class[PUZSIM_TWIST_CLASSES][PUZSIM_SLICES];
    /* A symmetry's image of the flips is the first of these XOR the second. */
    uint16_t flips[PUZSIM_SYMMETRIES][PUZSIM_FLIPS], strays[PUZSIM_SYMMETRIES][PUZSIM_SLICES];
    uint8_t order[PUZSIM_SYMMETRIES][PUZSIM_SORTED_SLICES];
    uint8_t digit[5][256];
    puzsim_table_row rows[PUZSIM_TABLE_ROWS];
};

/* 16 times a coset's row, plus the symmetry that takes it there. */
static inline size_t puzsim_table_row_of(const puzsim_search_table *table, size_t twist,
                                         size_t slice)
{
    size_t first = table->twist_class[twist] % PUZSIM_SYMMETRIES;
    size_t row = table->row_class[table->twist_class[twist] / PUZSIM_SYMMETRIES]
                                 [puzsim_mirrored(table->solver, PUZSIM_SLICE, first, slice)];
    return row - row % PUZSIM_SYMMETRIES +
           table->solver->moves.chained[first][row % PUZSIM_SYMMETRIES];
}

static inline size_t puzsim_table_line(const puzsim_search_table *table, size_t row,
                                       size_t symmetry, size_t sorted_slice)
{
    return table->orders == 1 ? row : row * table->orders + table->order[symmetry][sorted_slice];
}

/* Starts fetching a coset's entry, and returns 8 times its byte plus its digit. */
static inline uint32_t puzsim_table_fetch(const puzsim_search_table *table, puzsim_coset coset)
{
    size_t slice = coset.sorted_slice / PUZSIM_SLICE_ORDERS;
    size_t row = puzsim_table_row_of(table, coset.twist, slice), symmetry = row % PUZSIM_SYMMETRIES;
    unsigned flip = table->flips[symmetry][coset.flip] ^ table->strays[symmetry][slice];
    size_t byte = puzsim_table_line(table, row / PUZSIM_SYMMETRIES, symmetry, coset.sorted_slice) *
                      PUZSIM_LINE_BYTES +
                  flip / 5;
#ifdef __GNUC__
    __builtin_prefetch(table->entries + byte);
#endif
    return (uint32_t)(8 * byte + flip % 5);
}

static inline unsigned puzsim_table_bound(const puzsim_search_table *table, uint32_t fetched)
{
    unsigned digit = table->digit[fetched % 8][table->entries[fetched / 8]];
    return (digit != 0) * table->base + digit;
}

#endif
