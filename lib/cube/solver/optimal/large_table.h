/*
 * A large pruning table: the distance of each coset of phase 1, by twist, flip and slice at once.
 * There are 141 million up to symmetry. The larger sizes split each coset further, by the order of
 * the slice's edges and by the layer that each corner is in.
 *
 * Nearly all entries lie at two or three distances, and those decide how large the search tree is.
 * So an entry is one digit in base 3, five to a byte: at most `base` moves, one more, or further.
 */
#ifndef PUZSIM_CUBE_SOLVER_OPTIMAL_LARGE_TABLE_H
#define PUZSIM_CUBE_SOLVER_OPTIMAL_LARGE_TABLE_H

#include "cube/solver/optimal/inverse.h"

enum { PUZSIM_TABLE_SIZES = 6, PUZSIM_MOST_TABLE_ORDERS = PUZSIM_SLICE_ORDERS / 2 };
enum { PUZSIM_TABLE_BASE = 8 }; /* of the smallest size */
enum { PUZSIM_TWIST_CLASSES = 168, PUZSIM_TABLE_ROWS = 68355, PUZSIM_LINE_BYTES = 410 };

/* One of the sizes, with how many layerings and orders it tells apart. */
typedef struct puzsim_table_shape {
    uint8_t layerings, orders, base;
    uint16_t millions_to_build; /* positions that a proof expands in that time */
    char file_name[17];
} puzsim_table_shape;

extern const puzsim_table_shape puzsim_table_shapes[PUZSIM_TABLE_SIZES];

/*
 * A class of twists with slices, by its first member. It has a line for each layering and order,
 * and a line has an entry for each flip.
 */
typedef struct puzsim_table_row {
    uint16_t twist, slice;
    uint16_t symmetries; /* a bit for each that fixes both */
} puzsim_table_row;

/* How far the building has come: see large_build.c. */
typedef struct puzsim_table_draft {
    size_t groups, grouped; /* how many there are, and the rows in them */
    size_t swept, at_once;  /* rows: over all sweeps, and for each thread in one go */
    uint32_t order[PUZSIM_TABLE_ROWS];
    uint8_t group[PUZSIM_TABLE_ROWS]; /* of the row at that place in `order`, modulo 256 */
    /* First the last group that writes to each row, then whether the row has been reached. */
    uint8_t marks[PUZSIM_TABLE_ROWS];
} puzsim_table_draft;

struct puzsim_search_table {
    const puzsim_solver *solver;
    size_t size; /* which of the shapes */
    unsigned base;
    bool has_orders;
    size_t row_bytes;
    const uint8_t *entries;
    uint8_t *own_entries; /* the same, unless they are those of a file */
    bool complete;
    size_t checked; /* bytes of that file */
    uint64_t checksum;

    /* Copies of the solver's, which are read at each lookup. */
    uint16_t slices[PUZSIM_SYMMETRIES][PUZSIM_SLICES];
    uint8_t chained[PUZSIM_SYMMETRIES][PUZSIM_SYMMETRIES];
    /* Each of these two is 16 times a class, plus the symmetry that leads to its first member. */
    uint16_t twist_class[PUZSIM_TWISTS];
    uint32_t row_class[PUZSIM_TWIST_CLASSES][PUZSIM_SLICES];
    /* A coset's conjugate has the flip `flips[s][flip] ^ strays[s][slice]`. */
    uint16_t flips[PUZSIM_SYMMETRIES][PUZSIM_FLIPS], strays[PUZSIM_SYMMETRIES][PUZSIM_SLICES];
    /* And its line is the sum of these. */
    uint16_t layering_line[PUZSIM_SYMMETRIES][PUZSIM_LAYERINGS];
    uint8_t order_line[PUZSIM_SYMMETRIES][PUZSIM_SORTED_SLICES];
    uint8_t moved_layering[PUZSIM_LAYERINGS][PUZSIM_MOVE_COUNT];
    uint8_t bound[5][256]; /* for each digit of each byte */
    puzsim_inverter inverter;
    puzsim_table_row rows[PUZSIM_TABLE_ROWS];
    puzsim_table_draft draft;
};

/* The memory that a size takes, with its solver. */
uint64_t puzsim_table_memory(size_t size);

/* How many of the sizes take at most so much. */
size_t puzsim_table_sizes_within(size_t memory);

static inline uint64_t puzsim_table_bytes(size_t size)
{
    const puzsim_table_shape *shape = &puzsim_table_shapes[size];
    return (uint64_t)shape->layerings * shape->orders * PUZSIM_LINE_BYTES * PUZSIM_TABLE_ROWS;
}

/* A table that is yet to be built or loaded. NULL if out of memory. */
puzsim_search_table *puzsim_table_create(const puzsim_solver *solver, size_t size);

/* Likewise, but with no room for entries. */
puzsim_search_table *puzsim_table_create_index(const puzsim_solver *solver, size_t size);

/* As puzsim_search_table_open(), for one size. The table is complete only once it has been checked.
 */
puzsim_status puzsim_table_open_unchecked(const puzsim_solver *solver, size_t size,
                                          puzsim_text file, puzsim_search_table **table,
                                          puzsim_error *error);

/* Goes on checking such a table. It fails once it has found the table damaged. */
puzsim_status puzsim_table_check(puzsim_search_table *table, uint64_t work, unsigned *percent,
                                 puzsim_error *error);

/* 16 times a coset's row, plus the symmetry that takes it there. */
static inline size_t puzsim_table_row_of(const puzsim_search_table *table, size_t twist,
                                         size_t slice)
{
    size_t first = table->twist_class[twist] % PUZSIM_SYMMETRIES;
    size_t row =
        table
            ->row_class[table->twist_class[twist] / PUZSIM_SYMMETRIES][table->slices[first][slice]];
    return row - row % PUZSIM_SYMMETRIES + table->chained[first][row % PUZSIM_SYMMETRIES];
}

/* Starts fetching an entry, and returns 8 times its byte plus its digit. */
static inline uint64_t puzsim_table_fetch_at(const puzsim_search_table *table, size_t row,
                                             size_t line, puzsim_coset coset)
{
    const size_t symmetry = row % PUZSIM_SYMMETRIES;
    const unsigned flip = table->flips[symmetry][coset.flip] ^
                          table->strays[symmetry][coset.sorted_slice / PUZSIM_SLICE_ORDERS];
    const size_t byte =
        row / PUZSIM_SYMMETRIES * table->row_bytes + line * PUZSIM_LINE_BYTES + flip / 5;
#ifdef __GNUC__
    __builtin_prefetch(table->entries + byte);
#endif
    return 8 * (uint64_t)byte + flip % 5;
}

/* For the smallest size, which alone gives bounds for phase 1. */
static inline uint32_t puzsim_table_fetch(const puzsim_search_table *table, puzsim_coset coset)
{
    const size_t slice = coset.sorted_slice / PUZSIM_SLICE_ORDERS;
    return (uint32_t)puzsim_table_fetch_at(table, puzsim_table_row_of(table, coset.twist, slice), 0,
                                           coset);
}

static inline uint64_t puzsim_table_fetch_fine(const puzsim_search_table *table,
                                               puzsim_fine_coset fine)
{
    const puzsim_coset coset = fine.coset;
    const size_t row =
        puzsim_table_row_of(table, coset.twist, coset.sorted_slice / PUZSIM_SLICE_ORDERS);
    const size_t symmetry = row % PUZSIM_SYMMETRIES;
    size_t line = table->layering_line[symmetry][fine.layering];
    if (table->has_orders)
        line += table->order_line[symmetry][coset.sorted_slice];
    return puzsim_table_fetch_at(table, row, line, coset);
}

/* The fewest moves that an entry allows, or 0 if it says only that `base` are enough. */
static inline unsigned puzsim_table_least_bound(const puzsim_search_table *table, uint64_t fetched)
{
    return table->bound[fetched % 8][table->entries[fetched / 8]];
}

#endif
