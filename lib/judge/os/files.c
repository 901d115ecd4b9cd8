#include "judge/os/files.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

enum { LONGEST_SHOWN = 150, READ_SIZE = 1 << 16 };

const char *puzsim_extension(const char *path)
{
    const char *dot = strrchr(puzsim_file_name(path), '.');
    return dot ? dot : "";
}

puzsim_path puzsim_shown(const char *path)
{
    puzsim_document escaped = {0};
    puzsim_document_add_name(&escaped, path);
    const char *text = escaped.bytes.data ? escaped.bytes.data : "";
    const size_t length = escaped.bytes.length;
    size_t cut = 0;
    while (length - cut > LONGEST_SHOWN)
        cut += puzsim_character_length(text + cut, length - cut);
    const puzsim_path shown =
        puzsim_path_of("%s%.*s", cut > 0 ? "..." : "", (int)(length - cut), text + cut);
    free(escaped.bytes.data);
    return shown;
}

puzsim_status puzsim_cannot(const char *action, const char *path, puzsim_error *error)
{
    const int cause = errno;
    return puzsim_fail(error, PUZSIM_ERROR_WRITE, "cannot %s %s: %s", action,
                       puzsim_shown(path).text, strerror(cause));
}

bool puzsim_exists(const char *path)
{
    char target[PUZSIM_PATH_SIZE];
    return access(path, F_OK) == 0 ||
           (puzsim_follow_links(path, target) && strcmp(target, path) != 0);
}

bool puzsim_is_regular(const char *path)
{
    struct stat found;
    return stat(path, &found) == 0 && S_ISREG(found.st_mode);
}

int64_t puzsim_time_saved(const char *path)
{
    struct stat found = {0};
    stat(path, &found);
    return found.st_mtime;
}

bool puzsim_is_folder(const char *path)
{
    struct stat found;
    return stat(path, &found) == 0 && S_ISDIR(found.st_mode);
}

puzsim_path puzsim_resolve(const char *path)
{
    puzsim_path real;
    return puzsim_real_path(path, real.text) ? real : puzsim_path_of("%s", path);
}

puzsim_path puzsim_parent(const char *path)
{
    int length = (int)(puzsim_file_name(path) - path);
    return puzsim_path_of("%.*s", length - (length > 1), path);
}

puzsim_status puzsim_read_file(const char *path, size_t most, puzsim_bytes *text,
                               puzsim_error *error)
{
    int fd = puzsim_open(path, O_RDONLY);
    if (fd < 0)
        return puzsim_cannot("open", path, error);
    puzsim_source source = puzsim_source_fd(fd);
    puzsim_status status = PUZSIM_OK;
    for (ptrdiff_t count = 1; status == PUZSIM_OK && count > 0 && text->length < most;) {
        size_t wanted = most - text->length < READ_SIZE ? most - text->length : READ_SIZE;
        if (!puzsim_bytes_reserve(text, wanted + 1))
            status = puzsim_no_memory(error);
        else if ((count = source.read(source.context, text->data + text->length, wanted)) < 0)
            status = puzsim_cannot("read", path, error);
        else
            text->data[text->length += (size_t)count] = '\0';
    }
    close(fd);
    return status;
}

int puzsim_create_anew(const char *path)
{
    unlink(path);
    puzsim_make_folders(puzsim_parent(path).text, NULL);
    return puzsim_open(path, O_WRONLY | O_CREAT | O_EXCL);
}

bool puzsim_same_file(const char *one, const char *other)
{
    int fd = puzsim_is_regular(other) ? puzsim_open(other, O_RDONLY) : -1;
    bool same = fd >= 0 && puzsim_is_file(one, fd);
    if (fd >= 0)
        close(fd);
    return same;
}

puzsim_status puzsim_make_folders(const char *path, puzsim_error *error)
{
    size_t length = strlen(path);
    if (length == 0 || length >= PUZSIM_PATH_SIZE)
        return puzsim_fail(error, PUZSIM_ERROR_WRITE, "the folder's name is empty or too long");
    for (size_t end = 1; end <= length; end++) {
        if (!strchr(PUZSIM_SEPARATORS, path[end]))
            continue;
        puzsim_path part = puzsim_path_of("%.*s", (int)end, path);
        if (access(part.text, F_OK) != 0 && !puzsim_make_folder(part.text) && errno != EEXIST)
            return puzsim_cannot("create", part.text, error);
    }
    return PUZSIM_OK;
}

puzsim_status puzsim_spool_open(puzsim_spool *spool, puzsim_source source, puzsim_error *error)
{
    *spool = (puzsim_spool){source, puzsim_open_scratch()};
    return spool->fd >= 0 ? PUZSIM_OK : puzsim_cannot("create", "a temporary file", error);
}

static ptrdiff_t read_and_spool(void *context, char *bytes, size_t size)
{
    const puzsim_spool *spool = context;
    puzsim_sink copy = puzsim_sink_fd(spool->fd);
    ptrdiff_t count = spool->source.read(spool->source.context, bytes, size);
    return count > 0 && !copy.write(copy.context, bytes, (size_t)count) ? -1 : count;
}

puzsim_source puzsim_spool_first(puzsim_spool *spool)
{
    return (puzsim_source){read_and_spool, spool};
}

puzsim_source puzsim_spool_again(const puzsim_spool *spool)
{
    lseek(spool->fd, 0, SEEK_SET);
    return puzsim_source_fd(spool->fd);
}

void puzsim_spool_close(const puzsim_spool *spool)
{
    if (spool->fd >= 0)
        close(spool->fd);
}
