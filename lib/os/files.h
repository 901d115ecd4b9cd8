/* Paths and files, alike on every system. */
#ifndef PUZSIM_OS_FILES_H
#define PUZSIM_OS_FILES_H

#include "core/error.h"
#include "os/system.h"

#include <string.h>

typedef struct puzsim_path {
    char text[PUZSIM_PATH_SIZE];
} puzsim_path;

/* A path that would be too long comes out empty, and so leads nowhere. */
puzsim_path puzsim_path_of(const char *format, ...) PUZSIM_PRINTF(1);

/* The last part of a path, and that part from its last dot on, or "". */
const char *puzsim_file_name(const char *path);
const char *puzsim_extension(const char *path);

/* Fails with "cannot ACTION PATH: " and the cause in errno. */
puzsim_status puzsim_cannot(const char *action, const char *path, puzsim_error *error);

bool puzsim_exists(const char *path);
bool puzsim_is_regular(const char *path);
bool puzsim_same_file(const char *one, const char *other);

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
