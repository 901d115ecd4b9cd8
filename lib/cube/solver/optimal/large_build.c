/*
 * Fills a large table by breadth-first search, within the table's own memory. Each pass goes out
 * from the entries that are 0, and lowers their neighbours from 2 to 1. Between passes each 1
 * becomes 0, so the last pass leaves just what the table is to hold.
 *
 * A row writes to the 18 rows that are a move away. So the rows are first put in groups, within
 * which no two touch the same row. Threads share one group at a time, and need no lock.
 */
#include "cube/solver/optimal/large_table.h"

#include "cube/solver/optimal/threads.h"

enum { ALL_TWOS = 242, UPDATES_IN_A_UNIT_OF_WORK = 64, ROWS_GROUPED_IN_A_UNIT_OF_WORK = 16 };

/* What becomes of each byte. */
typedef struct byte_changes {
    uint8_t settled[256];    /* each 1 is 0 */
    uint8_t reached[5][256]; /* one digit is at most 1 */
} byte_changes;

static void derive_changes(byte_changes *changes)
{
    for (size_t byte = 0; byte < 256; byte++) {
        size_t settled = byte;
        for (size_t place = 0, power = 1, rest = byte; place < 5; place++, power *= 3, rest /= 3) {
            settled -= (rest % 3 == 1) * power;
            changes->reached[place][byte] = (uint8_t)(byte - (rest % 3 == 2) * power);
        }
        changes->settled[byte] = (uint8_t)settled;
    }
}

/* As puzsim_table_row_of(), after a move. */
static size_t row_after(const puzsim_search_table *table, size_t row, size_t move)
{
    const puzsim_table_row *from = &table->rows[row];
    return puzsim_table_row_of(table, puzsim_moved(table->solver, PUZSIM_TWIST, from->twist)[move],
                               puzsim_moved(table->solver, PUZSIM_SLICE, from->slice)[move]);
}

/* Marks a row and its neighbours as a group's, unless one of them is already. */
static bool claim_row(puzsim_search_table *table, size_t row, uint8_t group)
{
    uint8_t *marks = table->draft.marks;
    size_t touched[PUZSIM_MOVE_COUNT + 1] = {row};
    for (size_t move = 0; marks[touched[move]] != group; move++) {
        if (move == PUZSIM_MOVE_COUNT) {
            for (size_t i = 0; i <= PUZSIM_MOVE_COUNT; i++)
                marks[touched[i]] = group;
            return true;
        }
        touched[move + 1] = row_after(table, row, move) / PUZSIM_SYMMETRIES;
    }
    return false;
}

/* Returns the work. */
static size_t form_group(puzsim_search_table *table)
{
    puzsim_table_draft *draft = &table->draft;
    const uint8_t group = (uint8_t)++draft->groups;
    const size_t first = draft->grouped;
    for (size_t place = first; place < PUZSIM_TABLE_ROWS; place++) {
        const uint32_t row = draft->order[place] =
            first == 0 ? (uint32_t)place : draft->order[place];
        if (claim_row(table, row, group)) {
            draft->order[place] = draft->order[draft->grouped];
            draft->order[draft->grouped] = row;
            draft->group[draft->grouped++] = group;
        }
    }
    return (PUZSIM_TABLE_ROWS - first) / ROWS_GROUPED_IN_A_UNIT_OF_WORK + 1;
}

/* The first byte of a row from `byte` on that may have been reached, or the row's end. */
static inline size_t next_reached(const uint8_t *row, size_t size, size_t byte)
{
    for (; byte + 8 <= size; byte += 8) {
        uint64_t changed = puzsim_load_word(row + byte) ^ PUZSIM_EACH_BYTE(ALL_TWOS);
        if (changed != 0)
            return byte + puzsim_lowest_bit(changed) / 8;
    }
    return byte;
}

static void settle_row(uint8_t *row, size_t size, const byte_changes *changes)
{
    for (size_t byte = 0; (byte = next_reached(row, size, byte)) < size; byte++)
        row[byte] = changes->settled[row[byte]];
}

/* Entries of one row. Those of a line stand together. */
typedef struct entry_list {
    size_t count, line_count;
    uint16_t flips[2 * PUZSIM_FLIPS + 5];
    struct {
        uint16_t layering, order, end;
    } lines[PUZSIM_LAYERINGS];
} entry_list;

/* Lists whole lines from `line` on, as many as fit, and returns the line to go on from. */
static size_t list_zeros(const puzsim_search_table *table, const uint8_t *row, size_t line,
                         entry_list *list)
{
    const puzsim_table_shape *shape = &puzsim_table_shapes[table->size];
    const size_t lines = (size_t)shape->layerings * shape->orders;
    size_t count = 0;
    list->line_count = 0;
    for (; line < lines && count <= PUZSIM_FLIPS && list->line_count < PUZSIM_LAYERINGS; line++) {
        const uint8_t *bytes = row + line * PUZSIM_LINE_BYTES;
        const size_t before = count;
        for (size_t byte = 0;
             (byte = next_reached(bytes, PUZSIM_LINE_BYTES, byte)) < PUZSIM_LINE_BYTES; byte++)
            for (size_t place = 0; place < 5; place++) {
                list->flips[count] = (uint16_t)(5 * byte + place);
                count += table->bound[place][bytes[byte]] == 0;
            }
        list->lines[list->line_count].layering = (uint16_t)(line / shape->orders);
        list->lines[list->line_count].order = (uint16_t)(line % shape->orders);
        list->lines[list->line_count].end = (uint16_t)count;
        list->line_count += count > before;
    }
    list->count = count;
    return line;
}

static void reach_by_move(puzsim_search_table *table, size_t row, size_t move,
                          const entry_list *list, const byte_changes *changes)
{
    const size_t moved = table->moved_slice[table->rows[row].slice][move];
    const size_t slice = moved / PUZSIM_SHUFFLES, shuffle = moved % PUZSIM_SHUFFLES;
    const size_t found = row_after(table, row, move), next = found / PUZSIM_SYMMETRIES;
    table->draft.marks[next] = true;
    /* If symmetries fix a row, it holds each coset several times, and each copy must be reached. */
    for (unsigned twins = table->rows[next].symmetries; twins != 0; twins &= twins - 1) {
        const size_t symmetry = table->chained[found % PUZSIM_SYMMETRIES][puzsim_lowest_bit(twins)];
        const puzsim_flip_map *map = &table->moved_flips[move][symmetry];
        const unsigned strays = table->strays[symmetry][slice] / (unsigned)PUZSIM_SHUFFLES;
        for (size_t line = 0, i = 0; line < list->line_count; line++) {
            const size_t to_line = puzsim_table_line_of(
                table, symmetry, slice, table->shuffled[list->lines[line].order][shuffle],
                table->moved_layering[list->lines[line].layering][move]);
            uint8_t *bytes =
                table->own_entries + next * table->row_bytes + to_line * PUZSIM_LINE_BYTES;
            for (const size_t end = list->lines[line].end; i < end; i++) {
                const unsigned flip = puzsim_map_flip(map, list->flips[i]) ^ strays;
                bytes[flip / 5] = changes->reached[flip % 5][bytes[flip / 5]];
            }
        }
    }
}

/* Sweep 0 clears a row, odd ones are the passes, and even ones turn 1 to 0. Returns the work. */
static size_t sweep_large_row(puzsim_search_table *table, size_t sweep, size_t row,
                              const byte_changes *changes)
{
    uint8_t *entries = table->own_entries + row * table->row_bytes;
    const size_t lines = table->row_bytes / PUZSIM_LINE_BYTES;
    size_t work = lines;
    if (sweep == 0) {
        memset(entries, ALL_TWOS, table->row_bytes);
        entries[0] = row == 0 ? ALL_TWOS - 2 : ALL_TWOS;
        table->draft.marks[row] = row == 0;
    } else if (!table->draft.marks[row]) {
        return 1;
    } else if (sweep % 2 == 0) {
        settle_row(entries, table->row_bytes, changes);
    }
    for (size_t line = 0; sweep % 2 == 1 && line < lines;) {
        entry_list list;
        line = list_zeros(table, entries, line, &list);
        for (size_t move = 0; list.count > 0 && move < PUZSIM_MOVE_COUNT; move++)
            reach_by_move(table, row, move, &list, changes);
        work += list.count * PUZSIM_MOVE_COUNT / UPDATES_IN_A_UNIT_OF_WORK;
    }
    return work;
}

/* Some rows of one group, by their places in the draft's order. */
typedef struct sweep_job {
    puzsim_search_table *table;
    byte_changes changes;
    size_t sweep, first, end, parts, stretch;
    uint64_t work[PUZSIM_MAX_THREADS];
} sweep_job;

/*
 * Rows are cleared as they lie in memory, a stretch to each part. In the draft's order each of the
 * first would bring in a huge page, and those slices would take many times their work.
 */
static void sweep_part(void *context, size_t part)
{
    sweep_job *job = (sweep_job *)context;
    const size_t rows = job->end - job->first;
    uint64_t work = 0;
    if (job->sweep == 0)
        for (size_t i = part * job->stretch; i < rows && i < (part + 1) * job->stretch; i++)
            work += sweep_large_row(job->table, 0, job->first + i, &job->changes);
    else
        for (size_t place = job->first + part; place < job->end; place += job->parts)
            work += sweep_large_row(job->table, job->sweep, job->table->draft.order[place],
                                    &job->changes);
    job->work[part] = work;
}

/* How many rows to give each thread next, if so many took `spent` and a go should take `wanted`.
 * Rows differ, so it at most doubles. */
static size_t rows_at_once(size_t rows, uint64_t spent, uint64_t wanted)
{
    enum { MOST_ROWS = 1 << 16 };
    if (spent <= wanted / 2)
        return puzsim_smaller(2 * (uint64_t)rows, MOST_ROWS);
    return (size_t)(rows * wanted / spent + 1);
}

/* Returns the work. */
static uint64_t sweep_some_rows(sweep_job *job, const puzsim_threads *threads, uint64_t wanted)
{
    puzsim_table_draft *draft = &job->table->draft;
    const size_t count = puzsim_thread_count(threads);
    job->sweep = draft->swept / PUZSIM_TABLE_ROWS;
    job->first = draft->swept % PUZSIM_TABLE_ROWS;
    job->end = job->first + 1;
    draft->at_once = job->first == 0 ? 1 : draft->at_once;
    while (job->end < puzsim_smaller(job->first + count * draft->at_once, PUZSIM_TABLE_ROWS) &&
           draft->group[job->end] == draft->group[job->first])
        job->end++;
    const size_t rows = job->end - job->first;
    job->parts = puzsim_smaller(rows, count);
    job->stretch = (rows + count - 1) / count;
    puzsim_run_parts(threads, sweep_part, job, job->parts);
    draft->swept += rows;
    uint64_t spent = 0;
    for (size_t part = 0; part < job->parts; part++)
        spent += job->work[part];
    if (rows == count * draft->at_once)
        draft->at_once = rows_at_once(draft->at_once, spent, wanted);
    return spent;
}

unsigned puzsim_search_table_build_on(puzsim_search_table *table, const puzsim_threads *threads,
                                      uint64_t work)
{
    const puzsim_table_draft *draft = &table->draft;
    const size_t rows = PUZSIM_TABLE_ROWS, before_last_pass = (2 * table->base + 1) * rows;
    if (table->complete)
        return 100;
    sweep_job job;
    job.table = table;
    derive_changes(&job.changes);
    for (uint64_t spent = 0; spent < work && draft->swept < before_last_pass + rows;)
        spent += draft->grouped < rows ? form_group(table) : sweep_some_rows(&job, threads, work);
    table->complete = draft->swept == before_last_pass + rows;
    /* The last pass takes two thirds of the time. */
    return (unsigned)(draft->swept < before_last_pass
                          ? 35 * draft->swept / before_last_pass
                          : 35 + 65 * (draft->swept - before_last_pass) / rows);
}

unsigned puzsim_search_table_build(puzsim_search_table *table, uint64_t work)
{
    return puzsim_search_table_build_on(table, NULL, work);
}
