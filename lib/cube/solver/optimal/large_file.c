/*
 * A large table as bytes: a line of text that names the version and the size, the entries, and
 * a checksum of eight bytes.
 */
#include "cube/solver/optimal/large_table.h"

#include "core/error.h"
#include "core/word.h"

#include <errno.h>

typedef struct table_heading {
    char text[64];
} table_heading;

enum { CHECKSUM_BYTES = 8, BYTES_IN_A_UNIT_OF_WORK = 512 };

static table_heading heading_of(size_t size)
{
    table_heading heading;
    snprintf(heading.text, sizeof heading.text, "puzsim cube table, version 2, %s bytes\n",
             puzsim_spell(puzsim_table_bytes(size)).text);
    return heading;
}

static size_t bytes_of(const puzsim_search_table *table)
{
    return PUZSIM_TABLE_ROWS * table->row_bytes;
}

/* Takes in the words that start from `at` up to `end`. Each step is one-to-one, so damage within
 * any one word is sure to show. */
static uint64_t add_to_checksum(const puzsim_search_table *table, uint64_t sum, size_t at,
                                size_t end)
{
    for (const size_t last = bytes_of(table) - 8; at < end; at += 8) {
        sum = (sum ^ puzsim_load_word(table->entries + puzsim_smaller(at, last))) *
              UINT64_C(0x9E3779B97F4A7C15);
        sum ^= sum >> 32;
    }
    return sum;
}

static uint64_t checksum_of(const puzsim_search_table *table)
{
    return add_to_checksum(table, 0, 0, bytes_of(table));
}

static puzsim_status refuse_table(const char *fault, puzsim_error *error)
{
    return puzsim_fail(error, PUZSIM_ERROR_SYNTAX, "the table is %s", fault);
}

static puzsim_status stream_failure(puzsim_status status, const char *verb, puzsim_error *error)
{
    return puzsim_fail(error, status, "cannot %s the table%s%s", verb, errno ? ": " : "",
                       errno ? strerror(errno) : "");
}

puzsim_status puzsim_search_table_save(const puzsim_search_table *table, puzsim_sink output,
                                       puzsim_error *error)
{
    if (!table->complete)
        return puzsim_fail(error, PUZSIM_ERROR_RANGE, "the table is not complete");
    const table_heading heading = heading_of(table->size);
    char checksum[CHECKSUM_BYTES];
    puzsim_store_word(checksum, checksum_of(table));
    errno = 0;
    if (output.write(output.context, heading.text, strlen(heading.text)) &&
        output.write(output.context, (const char *)table->entries, bytes_of(table)) &&
        output.write(output.context, checksum, sizeof checksum))
        return PUZSIM_OK;
    return stream_failure(PUZSIM_ERROR_WRITE, "write", error);
}

static puzsim_status read_exactly(puzsim_source input, void *bytes, size_t count,
                                  puzsim_error *error)
{
    for (size_t filled = 0; filled < count;) {
        errno = 0;
        ptrdiff_t more = input.read(input.context, (char *)bytes + filled, count - filled);
        if (more < 0)
            return stream_failure(PUZSIM_ERROR_READ, "read", error);
        if (more == 0)
            return refuse_table("cut off", error);
        filled += (size_t)more;
    }
    return PUZSIM_OK;
}

puzsim_status puzsim_search_table_load(puzsim_search_table *table, puzsim_source input,
                                       puzsim_error *error)
{
    const table_heading wanted = heading_of(table->size);
    table_heading found = {{0}};
    char checksum[CHECKSUM_BYTES] = {0};
    if (!table->own_entries)
        return puzsim_fail(error, PUZSIM_ERROR_RANGE, "a table that was opened cannot be loaded");
    table->complete = false;
    memset(&table->draft, 0, sizeof table->draft);
    puzsim_status status = read_exactly(input, found.text, strlen(wanted.text), error);
    if (status == PUZSIM_OK && strcmp(found.text, wanted.text) != 0)
        return refuse_table("of another size or version", error);
    if (status == PUZSIM_OK)
        status = read_exactly(input, table->own_entries, bytes_of(table), error);
    if (status == PUZSIM_OK)
        status = read_exactly(input, checksum, sizeof checksum, error);
    if (status == PUZSIM_OK && puzsim_load_word(checksum) != checksum_of(table))
        return refuse_table("damaged", error);
    table->complete = status == PUZSIM_OK;
    return status;
}

static bool has_heading(puzsim_text file, size_t size)
{
    const table_heading heading = heading_of(size);
    const size_t length = strlen(heading.text);
    return file.length >= length && memcmp(file.text, heading.text, length) == 0;
}

puzsim_status puzsim_table_open_unchecked(const puzsim_solver *solver, size_t size,
                                          puzsim_text file, puzsim_search_table **table,
                                          puzsim_error *error)
{
    const size_t start = strlen(heading_of(size).text);
    if (!has_heading(file, size))
        return refuse_table("of another size or version", error);
    if (file.length - start < puzsim_table_bytes(size) + CHECKSUM_BYTES)
        return refuse_table("cut off", error);
    if (!(*table = puzsim_table_create_index(solver, size)))
        return puzsim_out_of_memory(error);
    (*table)->entries = (const uint8_t *)file.text + start;
    return PUZSIM_OK;
}

puzsim_status puzsim_table_check(puzsim_search_table *table, uint64_t work, unsigned *percent,
                                 puzsim_error *error)
{
    const size_t size = bytes_of(table), from = table->checked;
    table->checked = work <= (size - from) / BYTES_IN_A_UNIT_OF_WORK
                         ? from + (size_t)work * BYTES_IN_A_UNIT_OF_WORK
                         : size;
    table->checksum = add_to_checksum(table, table->checksum, from, table->checked);
    *percent = (unsigned)(100 * (uint64_t)table->checked / size);
    if (table->checked < size)
        return PUZSIM_OK;
    table->complete = table->checksum == puzsim_load_word(table->entries + size);
    return table->complete ? PUZSIM_OK : refuse_table("damaged", error);
}

puzsim_status puzsim_search_table_open(const puzsim_solver *solver, const void *bytes, size_t size,
                                       puzsim_search_table **table, puzsim_error *error)
{
    const puzsim_text file = {(const char *)bytes, size};
    puzsim_search_table *opened = NULL;
    size_t shape = PUZSIM_TABLE_SIZES - 1;
    unsigned percent;
    while (shape > 0 && !has_heading(file, shape))
        shape--;
    puzsim_status status = puzsim_table_open_unchecked(solver, shape, file, &opened, error);
    if (opened)
        status = puzsim_table_check(opened, UINT64_MAX, &percent, error);
    if (status == PUZSIM_OK)
        *table = opened;
    else
        puzsim_search_table_destroy(opened);
    return status;
}
