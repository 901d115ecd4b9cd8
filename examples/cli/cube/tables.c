#include "tables.h"

#include "batch.h"

#include "judge/os/files.h"
#include "judge/os/machine.h"
#include "judge/os/output.h"

#include <fcntl.h>
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <unistd.h>

const command_option option_table_memory = {"memory", "MB",
                                            "the most for tables (default: a quarter of the\n"
                                            "free memory)"};
const command_option option_tables = {"tables", "DIR", "keep large tables there for the next run"};

enum { MEGABYTE = 1 << 20, PIECES_PER_NOTICE = 32 };

static puzsim_path table_path(const table_keeper *keeper, const char *name)
{
    return puzsim_path_of("%s/%s", given(keeper->call, &option_tables), name);
}

/* A table or its file only saves time, so the command goes on without it. */
static void warn(const table_keeper *keeper, const puzsim_error *error)
{
    show_progress(NULL);
    bad_value(keeper->call, "warning", error);
}

/* Before each piece of a file: shows how far it has come, and tells whether to go on. */
static bool goes_on(const table_keeper *keeper, const char *doing, const char *name, size_t done)
{
    if (done > 0 && done / PUZSIM_HUGE_PAGE % PIECES_PER_NOTICE == 0) {
        char activity[80];
        snprintf(activity, sizeof activity, "%s %s: %zu MB", doing, name, done / MEGABYTE);
        show_progress(activity);
    }
    return !puzsim_interrupted() && puzsim_now() < keeper->deadline;
}

static bool has_table(void *keeper, const char *name)
{
    return puzsim_is_regular(table_path(keeper, name).text);
}

static void warn_of_file(void *keeper, const char *name, const puzsim_error *cause)
{
    puzsim_error error;
    puzsim_fail(&error, PUZSIM_OK, "%s; building %s anew", cause->message,
                puzsim_shown(table_path(keeper, name).text).text);
    warn(keeper, &error);
}

static const void *map_table(void *keeper, const char *name, size_t *size)
{
    const int fd = puzsim_open(table_path(keeper, name).text, O_RDONLY);
    const char *bytes = fd < 0 ? NULL : puzsim_map_file(fd, size);
    if (!bytes) {
        puzsim_error cause;
        puzsim_cannot("open", name, &cause);
        warn_of_file(keeper, name, &cause);
    }
    if (fd >= 0)
        close(fd);
    for (size_t at = 0;
         bytes && at + PUZSIM_HUGE_PAGE <= *size && goes_on(keeper, "reading", name, at);
         at += PUZSIM_HUGE_PAGE)
        puzsim_page_in(bytes + at);
    return bytes;
}

static void unmap_table(void *keeper, const void *bytes, size_t size)
{
    (void)keeper;
    puzsim_unmap_file(bytes, size);
}

/* Linux caches a file in huge pages, and can then map it in them, if each is written whole. */
typedef struct table_writer {
    const table_keeper *keeper;
    const char *name;
    puzsim_sink file;
    bool gave_up, lacks_memory;
    size_t written, held;
    char page[PUZSIM_HUGE_PAGE];
} table_writer;

/* A folder such as /tmp may itself be in memory. */
static bool write_page(table_writer *writer)
{
    writer->lacks_memory = puzsim_spare_memory(puzsim_free_memory()) == 0;
    writer->gave_up = !goes_on(writer->keeper, "saving", writer->name, writer->written);
    if (writer->lacks_memory || writer->gave_up ||
        !writer->file.write(writer->file.context, writer->page, writer->held))
        return false;
    writer->written += writer->held;
    writer->held = 0;
    return true;
}

static bool write_in_pages(void *context, const char *bytes, size_t count)
{
    table_writer *writer = context;
    while (count > 0) {
        if (writer->held == sizeof writer->page && !write_page(writer))
            return false;
        const size_t room = sizeof writer->page - writer->held, taken = count < room ? count : room;
        memcpy(writer->page + writer->held, bytes, taken);
        writer->held += taken;
        bytes += taken;
        count -= taken;
    }
    return true;
}

static puzsim_status write_table(table_writer *writer, const puzsim_search_table *table,
                                 puzsim_error *error)
{
    if (puzsim_search_table_save(table, (puzsim_sink){write_in_pages, writer}, NULL) == PUZSIM_OK &&
        write_page(writer))
        return PUZSIM_OK;
    return puzsim_fail(error, PUZSIM_ERROR_WRITE, "%s ran out before %s was saved",
                       writer->lacks_memory ? "memory" : "the time", writer->name);
}

/* The new file takes the old one's name only, so a run that has the old one mapped keeps it whole.
 */
static void save_table(void *context, const char *name, const puzsim_search_table *table)
{
    const table_keeper *keeper = context;
    const char *folder = given(keeper->call, &option_tables);
    table_writer *writer = calloc(1, sizeof *writer);
    puzsim_outputs outputs = {0};
    puzsim_error error;
    puzsim_remove_abandoned_drafts(folder);
    puzsim_status status = writer ? puzsim_make_folders(folder, &error) : puzsim_no_memory(&error);
    if (writer && status == PUZSIM_OK) {
        writer->keeper = keeper;
        writer->name = name;
        status =
            puzsim_outputs_open(&outputs, table_path(keeper, name).text, &writer->file, &error);
        if (status == PUZSIM_OK)
            status = write_table(writer, table, &error);
    }
    if (puzsim_outputs_finish(&outputs, status, &error) != PUZSIM_OK && !puzsim_interrupted())
        warn(keeper, &error);
    free(writer);
}

static bool has_room(void *keeper, size_t bytes)
{
    (void)keeper;
    return bytes <= puzsim_spare_memory(puzsim_free_memory());
}

static void lock_store(void *keeper)
{
    puzsim_crew_lock(((table_keeper *)keeper)->crew);
}

static void unlock_store(void *keeper)
{
    puzsim_crew_unlock(((table_keeper *)keeper)->crew);
}

int open_tables(table_keeper *keeper)
{
    const invocation *call = keeper->call;
    const char *folder = given(call, &option_tables);
    const uint64_t free = puzsim_free_memory(), spare = puzsim_spare_memory(free) / MEGABYTE;
    uint64_t megabytes = free / 4 / MEGABYTE;
    if (!number_option(call, &option_table_memory, 0, UINT64_MAX / MEGABYTE, &megabytes))
        return EXIT_MISUSE;
    if (folder && (!*folder || (puzsim_exists(folder) && !puzsim_is_folder(folder))))
        return misuse(call, "expected a folder after --tables, found %s",
                      puzsim_quote(folder, strlen(folder)).text);
    if (megabytes > spare && given(call, &option_table_memory)) {
        puzsim_error error;
        puzsim_fail(&error, PUZSIM_OK, "only %" PRIu64 " MB can be had for tables, not %" PRIu64,
                    spare, megabytes);
        warn(keeper, &error);
    }
    const uint64_t bytes = (megabytes < spare ? megabytes : spare) * MEGABYTE;
    const puzsim_table_hooks hooks = {.has = folder ? has_table : NULL,
                                      .map = map_table,
                                      .unmap = unmap_table,
                                      .save = folder ? save_table : NULL,
                                      .warn = warn_of_file,
                                      .lock = lock_store,
                                      .unlock = unlock_store,
                                      .has_room = has_room,
                                      .context = keeper};
    keeper->deadline = INFINITY;
    const puzsim_status status = puzsim_table_store_create(
        puzsim_solver_builtin(), bytes < SIZE_MAX ? (size_t)bytes : SIZE_MAX, &hooks,
        &keeper->store);
    if (status == PUZSIM_OK)
        puzsim_table_store_set_eager(keeper->store, folder || given(call, &option_table_memory));
    return conclude(call, status, NULL);
}
