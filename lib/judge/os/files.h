/* Paths and files, alike on every system. */
#ifndef PUZSIM_JUDGE_OS_FILES_H
#define PUZSIM_JUDGE_OS_FILES_H

#include "judge/os/document.h"
#include "judge/os/system.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

typedef struct puzsim_path {
    char text[PUZSIM_PATH_SIZE];
} puzsim_path;

/* A path that would be too long comes out empty, and so leads nowhere. */
PUZSIM_PRINTF(1)
static inline puzsim_path puzsim_path_of(const char *format, ...)
{
    puzsim_path path;
    va_list arguments;
    va_start(arguments, format);
    if (vsnprintf(path.text, sizeof path.text, format, arguments) >= PUZSIM_PATH_SIZE)
        path.text[0] = '\0';
    va_end(arguments);
    return path;
}

/* The last part of a path. */
static inline const char *puzsim_file_name(const char *path)
{
    const char *name = path + strlen(path);
    while (name > path && !strchr(PUZSIM_SEPARATORS, name[-1]))
        name--;
    return name;
}

/* That part from its last dot on, or "". */
const char *puzsim_extension(const char *path);

/* A path as a message may show it: escaped, on one line, and only its end if it is long. */
puzsim_path puzsim_shown(const char *path);

/* Fails with "cannot ACTION PATH: " and the cause in errno. */
puzsim_status puzsim_cannot(const char *action, const char *path, puzsim_error *error);

bool puzsim_exists(const char *path);
bool puzsim_is_regular(const char *path);
bool puzsim_is_folder(const char *path);
bool puzsim_same_file(const char *one, const char *other);

/* When a file was last changed, in seconds since 1970; or 0. */
int64_t puzsim_time_saved(const char *path);

/* The real path of what exists, and else the path as it is. */
puzsim_path puzsim_resolve(const char *path);
/* All before the last part of a path. */
puzsim_path puzsim_parent(const char *path);
/* Whether one real path is another, or lies below it. */
static inline bool puzsim_is_within(const char *path, const char *folder)
{
    size_t length = strlen(folder);
    return strncmp(path, folder, length) == 0 &&
           (!*puzsim_file_name(folder) || strchr(PUZSIM_SEPARATORS, path[length]));
}

/* Reads a file, or its first `most` bytes, into empty bytes. A zero follows them. */
puzsim_status puzsim_read_file(const char *path, size_t most, puzsim_bytes *text,
                               puzsim_error *error);

/* Opens a new file to write, in place of any there, and makes its folders. Else returns -1. */
int puzsim_create_anew(const char *path);

/* Makes a folder and those above it, where they are missing. */
puzsim_status puzsim_make_folders(const char *path, puzsim_error *error);

/* A source that keeps what it reads in a scratch file, so that even a pipe can be read twice. */
typedef struct puzsim_spool {
    puzsim_source source;
    int fd;
} puzsim_spool;

puzsim_status puzsim_spool_open(puzsim_spool *spool, puzsim_source source, puzsim_error *error);
puzsim_source puzsim_spool_first(puzsim_spool *spool);
puzsim_source puzsim_spool_again(const puzsim_spool *spool);
void puzsim_spool_close(const puzsim_spool *spool);

#endif
