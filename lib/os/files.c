#include "os/files.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

puzsim_path puzsim_path_of(const char *format, ...)
{
    puzsim_path path;
    va_list arguments;
    va_start(arguments, format);
    if (vsnprintf(path.text, sizeof path.text, format, arguments) >= PUZSIM_PATH_SIZE)
        path.text[0] = '\0';
    va_end(arguments);
    return path;
}

const char *puzsim_file_name(const char *path)
{
    const char *name = path + strlen(path);
    while (name > path && !strchr(puzsim_separators, name[-1]))
        name--;
    return name;
}

const char *puzsim_extension(const char *path)
{
    const char *dot = strrchr(puzsim_file_name(path), '.');
    return dot ? dot : "";
}

puzsim_status puzsim_cannot(const char *action, const char *path, puzsim_error *error)
{
    return puzsim_fail(error, PUZSIM_ERROR_WRITE, "cannot %s %.150s: %s", action, path,
                       strerror(errno));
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
        if (!strchr(puzsim_separators, path[end]))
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
