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

enum { PUZSIM_TABLE_SIZES = 6 };
enum { PUZSIM_TABLE_BASE = 8 }; /* of the smallest size */
enum { PUZSIM_TABLE_ROWS = 68355, PUZSIM_KINDS_OF_ROWS = 32, PUZSIM_LINE_BYTES = 410 };
enum { PUZSIM_SLICE_ROOM = 512 };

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

/* A map of flips that is linear but for a constant: the XOR of what it makes of their two halves.
 */
typedef struct puzsim_flip_map {
    uint16_t low[64], high[32];
} puzsim_flip_map;

static inline unsigned puzsim_map_flip(const puzsim_flip_map *map, size_t flip)
{
    return (unsigned)map->low[flip % 64] ^ map->high[flip / 64];
}

/* How far the building has come: see large_build.c. */
typedef struct puzsim_table_draft {
    size_t groups, grouped; /* how many there are, and the rows in them */
    size_t swept, at_once;  /* rows: over all sweeps, and for each thread in one go */
    uint32_t order[PUZSIM_TABLE_ROWS];
    uint8_t group[PUZSIM_TABLE_ROWS]; /* of the row at that place in `order`, modulo 256 */
    /* First the last group that writes to each row, then whether the row has been reached. */
    uint8_t marks[PUZSIM_TABLE_ROWS];
} puzsim_table_draft;

/* Where a twist's rows are. Twists whose classes the same symmetries fix have rows of one kind. */
typedef struct puzsim_twist_rows {
    uint32_t first;
    uint16_t kind, symmetry; /* the latter leads to the first twist of the class */
} puzsim_twist_rows;

/* A move or a symmetry changes a value, and shuffles the places of the slice's edges. The shuffle
 * is named by what it makes of order 0. These tables hold 32 times the value, plus the shuffle. */
enum { PUZSIM_SHUFFLES = 32 };

/*
 * Each lookup evicts something from the cache, so the index is made of many small tables. They are
 * quicker than a few large ones.
 */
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

    puzsim_twist_rows twists[PUZSIM_TWISTS];
    uint16_t slices[PUZSIM_SYMMETRIES][PUZSIM_SLICE_ROOM];
    /* 16 times a row among its twist's, plus the symmetry that leads on to its first slice. */
    uint16_t slice_rows[PUZSIM_KINDS_OF_ROWS][PUZSIM_SLICE_ROOM];
    uint8_t chained[PUZSIM_SYMMETRIES][PUZSIM_SYMMETRIES];
    /* A coset's conjugate has that flip, XOR the strays of its slice, which come with a shuffle. */
    puzsim_flip_map flips[PUZSIM_SYMMETRIES];
    uint16_t strays[PUZSIM_SYMMETRIES][PUZSIM_SLICE_ROOM];
    /* And its line is the sum of these. */
    uint16_t layering_line[PUZSIM_SYMMETRIES][PUZSIM_LAYERINGS];
    uint8_t order_line[PUZSIM_SYMMETRIES][PUZSIM_SHUFFLES][PUZSIM_SHUFFLES];
    uint8_t bound[5][256]; /* for each digit of each byte */

    uint16_t moved_slice[PUZSIM_SLICES][PUZSIM_MOVE_COUNT]; /* with a shuffle */
    uint8_t shuffled[PUZSIM_SLICE_ORDERS][PUZSIM_SHUFFLES];
    uint8_t moved_layering[PUZSIM_LAYERINGS][PUZSIM_MOVE_COUNT];
    puzsim_inverter inverter;

    /* These are for building. */
    puzsim_flip_map moved_flips[PUZSIM_MOVE_COUNT][PUZSIM_SYMMETRIES]; /* a move, then a symmetry */
    puzsim_table_row rows[PUZSIM_TABLE_ROWS];
    puzsim_table_draft draft;
};

/* The memory that a size takes, with its index. */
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
    const puzsim_twist_rows *rows = &table->twists[twist];
    const size_t row = table->slice_rows[rows->kind][table->slices[rows->symmetry][slice]];
    return (rows->first + row / PUZSIM_SYMMETRIES) * PUZSIM_SYMMETRIES +
           table->chained[rows->symmetry][row % PUZSIM_SYMMETRIES];
}

static inline size_t puzsim_table_line_of(const puzsim_search_table *table, size_t symmetry,
                                          size_t slice, size_t order, size_t layering)
{
    const size_t shuffle = table->strays[symmetry][slice] % PUZSIM_SHUFFLES;
    return (size_t)table->layering_line[symmetry][layering] +
           (table->has_orders ? table->order_line[symmetry][shuffle][order] : 0U);
}

/* 8 times an entry's byte, plus its digit. */
static inline uint64_t puzsim_table_entry_at(const puzsim_search_table *table, size_t row,
                                             size_t line, size_t slice, size_t flip)
{
    const size_t symmetry = row % PUZSIM_SYMMETRIES;
    const unsigned image = puzsim_map_flip(&table->flips[symmetry], flip) ^
                           table->strays[symmetry][slice] / (unsigned)PUZSIM_SHUFFLES;
    const size_t start = row / PUZSIM_SYMMETRIES * table->row_bytes + line * PUZSIM_LINE_BYTES;
    return 8 * (uint64_t)(start + image / 5) + image % 5;
}

static inline uint64_t puzsim_table_entry_of(const puzsim_search_table *table, size_t twist,
                                             size_t flip, size_t slice, size_t order,
                                             size_t layering)
{
    const size_t row = puzsim_table_row_of(table, twist, slice);
    const size_t line =
        puzsim_table_line_of(table, row % PUZSIM_SYMMETRIES, slice, order, layering);
    return puzsim_table_entry_at(table, row, line, slice, flip);
}

/*
 * Nearly every entry misses the cache and the TLB. A processor looks only some hundred instructions
 * ahead, so the misses overlap best in a loop that does nothing else.
 */
static inline void puzsim_table_read(const puzsim_search_table *table, const uint64_t *entries,
                                     size_t count, uint8_t *bytes)
{
    const uint8_t *all = table->entries;
    for (size_t i = 0; i < count; i++)
        bytes[i] = all[entries[i] / 8];
}

/* The fewest moves that an entry allows, or 0 if it says only that `base` are enough. */
static inline unsigned puzsim_table_bound(const puzsim_search_table *table, uint64_t entry,
                                          uint8_t byte)
{
    return table->bound[entry % 8][byte];
}

/* For the smallest size, which alone gives bounds for phase 1. It starts fetching the entry. */
static inline uint32_t puzsim_table_fetch(const puzsim_search_table *table, puzsim_coset coset)
{
    const size_t slice = coset.sorted_slice / PUZSIM_SLICE_ORDERS;
    const size_t row = puzsim_table_row_of(table, coset.twist, slice);
    const uint32_t entry = (uint32_t)puzsim_table_entry_at(table, row, 0, slice, coset.flip);
#ifdef __GNUC__
    __builtin_prefetch(table->entries + entry / 8);
#endif
    return entry;
}

static inline unsigned puzsim_table_least_bound(const puzsim_search_table *table, uint32_t fetched)
{
    return puzsim_table_bound(table, fetched, table->entries[fetched / 8]);
}

#endif
