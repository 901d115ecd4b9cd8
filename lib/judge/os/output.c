#include "judge/os/output.h"

#include "judge/os/folders.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

/* Ctrl-C cannot stop a sync, so no more than this is left for one to write. */
enum { MOST_UNSYNCED = 32 << 20 };

/* A draft that nothing has been added to for this long has no writer any more. */
enum { SECONDS_TO_ABANDON = 3600 };

static const char draft_prefix[] = ".puzsim-";

typedef struct staged_file {
    int fd;      /* -1 once it is closed */
    int failure; /* the errno of a write that failed, or 0 */
    size_t unsynced;
    char *place; /* with links followed */
    char *draft; /* in the same allocation; empty if the file is written directly */
} staged_file;

static staged_file *staged_at(const puzsim_outputs *outputs, size_t index)
{
    return (staged_file *)(void *)outputs->staged.data + index;
}

static size_t staged_count(const puzsim_outputs *outputs)
{
    return outputs->staged.length / sizeof(staged_file);
}

puzsim_status puzsim_outputs_check(const puzsim_outputs *outputs, const char *path,
                                   puzsim_error *error)
{
    bool is_input = puzsim_is_file(path, STDIN_FILENO);
    for (const char *const *input = outputs->inputs; input && *input && !is_input; input++)
        is_input = puzsim_same_file(path, *input);
    return is_input ? puzsim_fail(error, PUZSIM_ERROR_RANGE,
                                  "%s is an input of this run, so it is not overwritten",
                                  puzsim_shown(path).text)
                    : PUZSIM_OK;
}

/* A draft reaches the disk before it is renamed, or a crash could leave an empty file in place. */
static puzsim_status close_latest(const puzsim_outputs *outputs, bool is_kept, puzsim_error *error)
{
    staged_file *file =
        staged_count(outputs) > 0 ? staged_at(outputs, staged_count(outputs) - 1) : NULL;
    if (!file || file->fd < 0)
        return PUZSIM_OK;
    if (is_kept && *file->draft && !puzsim_sync(file->fd))
        file->failure = errno;
    if (close(file->fd) != 0)
        file->failure = errno;
    file->fd = -1;
    errno = file->failure;
    return file->failure ? puzsim_cannot("write", file->place, error) : PUZSIM_OK;
}

/* The draft takes the permissions of the file that it replaces, which must itself be writable. */
static int open_draft(const char *place, char *draft, size_t size)
{
    struct stat old;
    bool replaces = stat(place, &old) == 0;
    int fd = replaces ? puzsim_open(place, O_WRONLY) : -1;
    if (replaces && (fd < 0 || close(fd) != 0))
        return -1;
    int folder = (int)(puzsim_file_name(place) - place);
    do {
        snprintf(draft, size, "%.*s%s%" PRIu64, folder, place, draft_prefix, puzsim_fresh_seed());
        fd = puzsim_open(draft, O_WRONLY | O_CREAT | O_EXCL);
    } while (fd < 0 && errno == EEXIST);
    if (fd >= 0 && replaces)
        chmod(draft, old.st_mode & 0777);
    return fd;
}

static bool write_unless_interrupted(void *context, const char *bytes, size_t count)
{
    staged_file *file = context;
    const puzsim_sink sink = puzsim_sink_fd(file->fd);
    errno = EINTR;
    if (puzsim_interrupted() || !sink.write(sink.context, bytes, count))
        file->failure = errno;
    file->unsynced += count;
    if (*file->draft && !file->failure && file->unsynced >= MOST_UNSYNCED) {
        file->unsynced = 0;
        file->failure = puzsim_sync(file->fd) ? 0 : errno;
    }
    return !file->failure;
}

puzsim_status puzsim_outputs_open(puzsim_outputs *outputs, const char *path, puzsim_sink *sink,
                                  puzsim_error *error)
{
    char place[PUZSIM_PATH_SIZE];
    puzsim_status status = close_latest(outputs, true, error);
    if (status != PUZSIM_OK || (status = puzsim_outputs_check(outputs, path, error)) != PUZSIM_OK)
        return status;
    bool is_stream = puzsim_is_stream(path), is_redirected = puzsim_is_file(path, STDOUT_FILENO);
    if (!puzsim_follow_links(path, place))
        return puzsim_cannot("create", path, error);
    size_t length = strlen(place) + 1, draft_size = length + 32;
    staged_file file = {.fd = -1, .place = calloc(length + draft_size, 1)};
    if (!file.place || !puzsim_bytes_reserve(&outputs->staged, sizeof file)) {
        free(file.place);
        return puzsim_no_memory(error);
    }
    file.draft = (char *)memcpy(file.place, place, length) + length;
    if (!is_stream)
        puzsim_defer_interrupts();
    file.fd = is_redirected ? dup(STDOUT_FILENO)
              : is_stream   ? puzsim_open(path, O_WRONLY)
                            : open_draft(place, file.draft, draft_size);
    if (file.fd < 0) {
        status = puzsim_cannot("create", path, error);
        free(file.place);
        return status;
    }
    puzsim_bytes_append(&outputs->staged, &file, sizeof file);
    *sink = (puzsim_sink){write_unless_interrupted, staged_at(outputs, staged_count(outputs) - 1)};
    return PUZSIM_OK;
}

puzsim_status puzsim_outputs_write(puzsim_outputs *outputs, const char *path,
                                   const puzsim_bytes *text, puzsim_error *error)
{
    puzsim_sink sink = {0};
    puzsim_status status = puzsim_outputs_open(outputs, path, &sink, error);
    return sink.write && !sink.write(sink.context, text->data, text->length)
               ? puzsim_cannot("write", path, error)
               : status;
}

void puzsim_outputs_remove(puzsim_outputs *outputs, const char *path)
{
    if (puzsim_is_regular(path) && puzsim_outputs_check(outputs, path, NULL) == PUZSIM_OK)
        puzsim_words_add(&outputs->outdated, "%s", path);
}

puzsim_status puzsim_outputs_finish(puzsim_outputs *outputs, puzsim_status status,
                                    puzsim_error *error)
{
    /* Whoever was given the sink knows that a write failed, but not the file's name. */
    const bool explains = status == PUZSIM_OK || status == PUZSIM_ERROR_WRITE;
    puzsim_status closing = close_latest(outputs, status == PUZSIM_OK, explains ? error : NULL);
    status = status == PUZSIM_OK ? closing : status;
    if (outputs->outdated.out_of_memory)
        status = puzsim_no_memory(error);
    for (size_t i = 0; i < staged_count(outputs); i++) {
        const staged_file *file = staged_at(outputs, i);
        if (*file->draft && status == PUZSIM_OK && !puzsim_rename(file->draft, file->place))
            status = puzsim_cannot("replace", file->place, error);
        if (*file->draft && status != PUZSIM_OK)
            unlink(file->draft);
        free(file->place);
    }
    for (size_t i = 0; status == PUZSIM_OK && i < outputs->outdated.count; i++)
        unlink(outputs->outdated.items[i]);
    puzsim_words_free(&outputs->outdated);
    free(outputs->staged.data);
    outputs->staged = (puzsim_bytes){0};
    return status;
}

void puzsim_remove_abandoned_drafts(const char *folder)
{
    puzsim_words paths = {0};
    puzsim_list_folder(folder, &paths, NULL);
    for (size_t i = 0; i < paths.count; i++) {
        const char *name = puzsim_file_name(paths.items[i]);
        const size_t length = sizeof draft_prefix - 1;
        if (strncmp(name, draft_prefix, length) == 0 &&
            strspn(name + length, "0123456789") == strlen(name + length) &&
            time(NULL) - puzsim_time_saved(paths.items[i]) > SECONDS_TO_ABANDON)
            unlink(paths.items[i]);
    }
    puzsim_words_free(&paths);
}
