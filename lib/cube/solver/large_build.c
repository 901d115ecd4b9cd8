/*
 * Fills a large table by breadth-first search, within the table's own memory. Each pass goes out
 * from the entries that are 0, and lowers their neighbours from 2 to 1. Between passes each 1
 * becomes 0, so the last pass leaves just what the table is to hold.
 */
#include "cube/solver/large_table.h"

#include "core/word.h"

enum { ALL_TWOS = 242, ENTRIES_IN_A_UNIT_OF_WORK = 64 };

/* What becomes of each byte. */
typedef struct byte_changes {
    uint8_t settled[256];    /* each 1 is 0 */
    uint8_t reached[5][256]; /* one digit is at most 1 */
} byte_changes;

static void derive_changes(const puzsim_search_table *table, byte_changes *changes)
{
    for (size_t byte = 0; byte < 256; byte++) {
        size_t settled = byte;
        for (size_t place = 0, power = 1; place < 5; place++, power *= 3) {
            settled -= (table->digit[place][byte] == 1) * power;
            changes->reached[place][byte] =
                (uint8_t)(byte - (table->digit[place][byte] == 2) * power);
        }
        changes->settled[byte] = (uint8_t)settled;
    }
}

/* The first byte of a line from `byte` on that has been reached, or the line's end. */
static size_t next_reached(const uint8_t *line, size_t byte)
{
    for (; byte + 8 <= PUZSIM_LINE_BYTES; byte += 8) {
        uint64_t changed = puzsim_load_word(line + byte) ^ PUZSIM_EACH_BYTE(ALL_TWOS);
        if (changed != 0)
            return byte + puzsim_lowest_bit(changed) / 8;
    }
    return byte;
}

static void settle_line(uint8_t *line, const byte_changes *changes)
{
    for (size_t byte = 0; (byte = next_reached(line, byte)) < PUZSIM_LINE_BYTES; byte++)
        line[byte] = changes->settled[line[byte]];
}

static size_t list_zeros(const puzsim_search_table *table, const uint8_t *line, uint16_t *flips)
{
    size_t count = 0;
    for (size_t byte = 0; (byte = next_reached(line, byte)) < PUZSIM_LINE_BYTES; byte++)
        for (size_t place = 0; place < 5; place++) {
            flips[count] = (uint16_t)(5 * byte + place);
            count += table->digit[place][line[byte]] == 0;
        }
    return count;
}

/* Returns how many entries it went out from. */
static size_t expand_line(puzsim_search_table *table, size_t line, const byte_changes *changes)
{
    uint16_t flips[5 * PUZSIM_LINE_BYTES];
    const size_t count = list_zeros(table, table->entries + line * PUZSIM_LINE_BYTES, flips);
    const puzsim_solver *solver = table->solver;
    const puzsim_table_row *from = &table->rows[line / table->orders];
    const puzsim_coset coset = {
        from->twist, 0,
        (uint16_t)(from->slice * (size_t)PUZSIM_SLICE_ORDERS + line % table->orders)};
    const puzsim_neighbours neighbours = puzsim_neighbours_of(solver, coset);
    for (size_t move = 0; count > 0 && move < PUZSIM_MOVE_COUNT; move++) {
        const uint16_t *moved = neighbours.flips + move;
        const size_t sorted_slice = neighbours.sorted_slices[move],
                     slice = sorted_slice / PUZSIM_SLICE_ORDERS;
        const size_t found = puzsim_table_row_of(table, neighbours.twists[move], slice),
                     row = found / PUZSIM_SYMMETRIES;
        /* A row that symmetries leave alone holds each coset more than once. */
        for (unsigned twins = table->rows[row].symmetries; twins != 0; twins &= twins - 1) {
            size_t symmetry =
                solver->moves.chained[found % PUZSIM_SYMMETRIES][puzsim_lowest_bit(twins)];
            uint8_t *next = table->entries + puzsim_table_line(table, row, symmetry, sorted_slice) *
                                                 PUZSIM_LINE_BYTES;
            const uint16_t *mirrored = table->flips[symmetry];
            const unsigned strays = table->strays[symmetry][slice];
            for (size_t i = 0; i < count; i++) {
                unsigned flip = mirrored[moved[flips[i] * (size_t)PUZSIM_MOVE_COUNT]] ^ strays;
                next[flip / 5] = changes->reached[flip % 5][next[flip / 5]];
            }
        }
    }
    return count;
}

/* Even sweeps prepare the lines for a pass, and odd ones make it. Returns the work. */
static size_t sweep_line(puzsim_search_table *table, size_t sweep, size_t line,
                         const byte_changes *changes)
{
    uint8_t *entries = table->entries + line * PUZSIM_LINE_BYTES;
    if (sweep % 2 == 1)
        return 1 +
               expand_line(table, line, changes) * PUZSIM_MOVE_COUNT / ENTRIES_IN_A_UNIT_OF_WORK;
    if (sweep > 0) {
        settle_line(entries, changes);
    } else {
        memset(entries, ALL_TWOS, PUZSIM_LINE_BYTES);
        entries[0] = line == 0 ? ALL_TWOS - 2 : ALL_TWOS;
    }
    return 1;
}

unsigned puzsim_search_table_build(puzsim_search_table *table, uint64_t work)
{
    if (table->complete)
        return 100;
    const size_t early = (2 * table->base + 1) * table->lines;
    byte_changes changes;
    derive_changes(table, &changes);
    for (uint64_t spent = 0; spent < work && table->built < early + table->lines; table->built++)
        spent +=
            sweep_line(table, table->built / table->lines, table->built % table->lines, &changes);
    table->complete = table->built == early + table->lines;
    /* The last pass takes two thirds of the time. */
    return (unsigned)(table->built < early ? 35 * table->built / early
                                           : 35 + 65 * (table->built - early) / table->lines);
}
