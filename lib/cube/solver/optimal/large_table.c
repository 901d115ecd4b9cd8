/* The sizes of a large table, and the index that takes a coset to its entry. */
#include "cube/solver/optimal/large_table.h"

#include "core/pages.h"

#include <stdlib.h>

const puzsim_table_shape puzsim_table_shapes[PUZSIM_TABLE_SIZES] = {
    {1, 1, PUZSIM_TABLE_BASE, 1, "cube-small.table"},
    {1, 12, 8, 15, "cube-large.table"},
    {35, 1, 9, 100, "cube-1gb.table"},
    {70, 1, 9, 150, "cube-2gb.table"},
    {35, 6, 9, 300, "cube-6gb.table"},
    {70, 6, 9, 400, "cube-11gb.table"}};

uint64_t puzsim_table_memory(size_t size)
{
    return puzsim_table_bytes(size) + sizeof(puzsim_search_table);
}

size_t puzsim_table_sizes_within(size_t memory)
{
    size_t count = 0;
    while (count < PUZSIM_TABLE_SIZES && puzsim_table_memory(count) <= memory)
        count++;
    return count;
}

/* Makes a row for each class of slices under some symmetries, which fix this twist. */
static void classify_slices(puzsim_search_table *table, size_t twist, unsigned symmetries,
                            size_t *row_count)
{
    uint16_t *classes = table->slice_rows[table->twists[twist].kind];
    for (size_t slice = 0, count = 0; slice < PUZSIM_SLICES; slice++) {
        puzsim_table_row row = {(uint16_t)twist, (uint16_t)slice, 0};
        size_t least = slice, to_least = 0;
        for (unsigned left = symmetries; left != 0; left &= left - 1) {
            const size_t symmetry = puzsim_lowest_bit(left), image = table->slices[symmetry][slice];
            row.symmetries |= (uint16_t)((image == slice) << symmetry);
            to_least = image < least ? symmetry : to_least;
            least = image < least ? image : least;
        }
        classes[slice] =
            (uint16_t)(least == slice ? PUZSIM_SYMMETRIES * count++ : classes[least] + to_least);
        if (least == slice)
            table->rows[(*row_count)++] = row;
    }
}

static void classify_rows(puzsim_search_table *table)
{
    unsigned kinds[PUZSIM_KINDS_OF_ROWS] = {0};
    for (size_t twist = 0, row_count = 0; twist < PUZSIM_TWISTS; twist++) {
        puzsim_twist_rows rows = {(uint32_t)row_count, 0, 0};
        unsigned fixing = 0;
        size_t least = twist;
        for (size_t symmetry = 0; symmetry < PUZSIM_SYMMETRIES; symmetry++) {
            const size_t image = puzsim_conjugate(table->solver, PUZSIM_TWIST, symmetry, twist);
            fixing |= (unsigned)(image == twist) << symmetry;
            if (image < least) {
                rows = table->twists[least = image];
                rows.symmetry = (uint16_t)symmetry;
            }
        }
        while (least == twist && kinds[rows.kind] != 0 && kinds[rows.kind] != fixing)
            rows.kind++;
        table->twists[twist] = rows;
        if (least == twist)
            classify_slices(table, twist, kinds[rows.kind] = fixing, &row_count);
    }
}

/* But for the strays. Each symmetry that swaps R with F is a y rotation, then one of the others. */
static unsigned conjugate_flip(const puzsim_solver *solver, size_t plain, bool turned, size_t flip)
{
    return puzsim_conjugate(solver, PUZSIM_FLIP, plain,
                            turned ? solver->sideways_flips[flip] : flip);
}

static void conjugate_flips(puzsim_search_table *table, size_t plain, bool turned)
{
    const puzsim_solver *solver = table->solver;
    const size_t symmetry = turned ? table->chained[PUZSIM_SYMMETRY_Y][plain] : plain;
    puzsim_flip_map *map = &table->flips[symmetry];
    for (size_t half = 0; half < 64; half++) {
        map->low[half] = (uint16_t)conjugate_flip(solver, plain, turned, half);
        map->high[half / 2] = (uint16_t)conjugate_flip(solver, plain, turned, half / 2 * 64);
    }
    for (size_t move = 0; move < PUZSIM_MOVE_COUNT; move++) {
        const uint16_t *moved = puzsim_moved(solver, PUZSIM_FLIP, 0) + move;
        puzsim_flip_map *both = &table->moved_flips[move][symmetry];
        for (size_t half = 0; half < 64; half++) {
            both->low[half] = (uint16_t)puzsim_map_flip(map, moved[half * PUZSIM_MOVE_COUNT]);
            both->high[half / 2] =
                (uint16_t)puzsim_map_flip(map, moved[half / 2 * 64 * PUZSIM_MOVE_COUNT] ^ moved[0]);
        }
    }
    for (size_t slice = 0; slice < PUZSIM_SLICES && turned; slice++)
        table->strays[symmetry][slice] =
            (uint16_t)(PUZSIM_SHUFFLES *
                       conjugate_flip(solver, plain, false, solver->sideways_strays[slice]));
}

/*
 * Orders share a line if they differ only by renaming the slice's edges as a half turn of the whole
 * cube would: about U for 12 lines, and about any axis for 6. Moves and symmetries keep that so.
 * The least order on each line is its number.
 */
static uint8_t line_of_order(const puzsim_search_table *table, size_t order)
{
    static const uint8_t one_of_12[PUZSIM_SLICE_ORDERS] = {0, 1, 2, 3, 4, 5, 6, 7, 8,  9,  10, 11,
                                                           3, 2, 5, 4, 0, 1, 9, 8, 11, 10, 6,  7};
    static const uint8_t one_of_6[12] = {0, 1, 2, 3, 4, 5, 1, 0, 4, 5, 2, 3};
    const size_t orders = puzsim_table_shapes[table->size].orders;
    return orders == 12 ? one_of_12[order] : orders == 6 ? one_of_6[one_of_12[order]] : 0;
}

static void shuffle_orders(puzsim_search_table *table, size_t slice)
{
    enum { ORDERS = PUZSIM_SLICE_ORDERS };
    const puzsim_move_table *sorted = &table->solver->coordinates[PUZSIM_SORTED_SLICE];
    for (size_t symmetry = 0; symmetry < PUZSIM_SYMMETRIES; symmetry++) {
        const uint16_t *images = sorted->conjugates + symmetry * sorted->size + slice * ORDERS;
        table->slices[symmetry][slice] = images[0] / ORDERS;
        table->strays[symmetry][slice] |= images[0] % ORDERS;
        for (size_t order = 0; order < ORDERS; order++)
            table->order_line[symmetry][images[0] % ORDERS][order] =
                line_of_order(table, images[order] % ORDERS);
    }
    for (size_t move = 0; move < PUZSIM_MOVE_COUNT; move++) {
        const uint16_t *moved = sorted->moved + slice * ORDERS * PUZSIM_MOVE_COUNT + move;
        table->moved_slice[slice][move] =
            (uint16_t)(moved[0] / ORDERS * PUZSIM_SHUFFLES + moved[0] % ORDERS);
        for (size_t order = 0; order < ORDERS; order++)
            table->shuffled[order][moved[0] % ORDERS] =
                (uint8_t)(moved[order * PUZSIM_MOVE_COUNT] % ORDERS);
    }
}

static void move_layerings(puzsim_search_table *table)
{
    puzsim_pieces cube = puzsim_pieces_solved();
    for (size_t places = 0; places < sizeof table->inverter.layering; places++) {
        for (size_t place = 0; place < PUZSIM_CORNERS; place++)
            cube.corners[place] = (uint8_t)(4 * (places >> place & 1));
        for (size_t move = 0; move < PUZSIM_MOVE_COUNT && puzsim_count_members(places) == 4;
             move++) {
            const puzsim_pieces moved =
                puzsim_pieces_then(&cube, &table->solver->moves.effects[move]);
            table->moved_layering[puzsim_layering_of(&cube)][move] =
                (uint8_t)puzsim_layering_of(&moved);
        }
    }
}

/*
 * The conjugate of a layering is where the conjugates of the moves that make it lead. With 35
 * lines, a layering shares one with its complement, whose number is as far from the last.
 */
static void conjugate_layerings(puzsim_search_table *table, size_t symmetry)
{
    const puzsim_table_shape *shape = &puzsim_table_shapes[table->size];
    uint8_t queue[PUZSIM_LAYERINGS] = {0}, images[PUZSIM_LAYERINGS] = {0};
    for (size_t next = 0, count = 1; next < count; next++) {
        const size_t from = queue[next], image = images[from];
        const size_t line = image < shape->layerings ? image : PUZSIM_LAYERINGS - 1 - image;
        table->layering_line[symmetry][from] =
            (uint16_t)(shape->layerings > 1 ? line * shape->orders : 0);
        for (size_t move = 0; move < PUZSIM_MOVE_COUNT; move++) {
            const uint8_t to = table->moved_layering[from][move];
            if (to != 0 && images[to] == 0) {
                images[to] =
                    table->moved_layering[image][table->solver->moves.image[symmetry][move]];
                queue[count++] = to;
            }
        }
    }
}

puzsim_search_table *puzsim_table_create_index(const puzsim_solver *solver, size_t size)
{
    const puzsim_table_shape *shape = &puzsim_table_shapes[size];
    puzsim_search_table *table = (puzsim_search_table *)calloc(1, sizeof *table);
    if (!table)
        return NULL;
    table->solver = solver;
    table->size = size;
    table->base = shape->base;
    table->has_orders = shape->orders > 1;
    table->row_bytes = (size_t)shape->layerings * shape->orders * PUZSIM_LINE_BYTES;
    memcpy(table->chained, solver->moves.chained, sizeof table->chained);
    for (size_t symmetry = 0; symmetry < PUZSIM_SYMMETRIES; symmetry++)
        conjugate_flips(table, symmetry / 2, symmetry % 2 != 0);
    for (size_t slice = 0; slice < PUZSIM_SLICES; slice++)
        shuffle_orders(table, slice);
    classify_rows(table);
    move_layerings(table);
    for (size_t symmetry = 0; symmetry < PUZSIM_SYMMETRIES; symmetry++)
        conjugate_layerings(table, symmetry);
    puzsim_inverter_prepare(&table->inverter);
    for (size_t place = 0, power = 1; place < 5; place++, power *= 3)
        for (size_t byte = 0; byte < 256; byte++) {
            const size_t digit = byte / power % 3;
            table->bound[place][byte] = (uint8_t)(digit == 0 ? 0 : table->base + digit);
        }
    return table;
}

puzsim_search_table *puzsim_table_create(const puzsim_solver *solver, size_t size)
{
    uint8_t *entries = (uint8_t *)puzsim_allocate_huge((size_t)puzsim_table_bytes(size));
    puzsim_search_table *table = entries ? puzsim_table_create_index(solver, size) : NULL;
    if (table)
        table->entries = table->own_entries = entries;
    else
        free(entries);
    return table;
}

puzsim_status puzsim_search_table_create(const puzsim_solver *solver, size_t memory,
                                         puzsim_search_table **table)
{
    size_t size = puzsim_table_sizes_within(memory);
    if (size == 0)
        return PUZSIM_ERROR_LIMIT;
    puzsim_search_table *fresh = NULL;
    while (!fresh && size > 0)
        fresh = puzsim_table_create(solver, --size);
    if (!fresh)
        return PUZSIM_ERROR_MEMORY;
    *table = fresh;
    return PUZSIM_OK;
}

void puzsim_search_table_destroy(puzsim_search_table *table)
{
    if (table)
        free(table->own_entries);
    free(table);
}
