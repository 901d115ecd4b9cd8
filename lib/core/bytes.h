/* A run of bytes that grows as data arrives. All zeros is an empty one; free() its data. */
#ifndef PUZSIM_CORE_BYTES_H
#define PUZSIM_CORE_BYTES_H

#include <puzsim/io.h>

typedef struct puzsim_bytes {
    char *data;
    size_t length;
    size_t capacity;
} puzsim_bytes;

/* Makes room for `extra` bytes after the length. False, with nothing changed, if out of memory. */
bool puzsim_bytes_reserve(puzsim_bytes *bytes, size_t extra);
bool puzsim_bytes_append(puzsim_bytes *bytes, const void *data, size_t count);
void puzsim_bytes_remove(puzsim_bytes *bytes, size_t start, size_t count);

/* A sink that appends, and fails only when it is out of memory. */
puzsim_sink puzsim_sink_bytes(puzsim_bytes *bytes);

#endif
