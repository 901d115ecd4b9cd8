#include "core/bytes.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

bool puzsim_bytes_reserve(puzsim_bytes *bytes, size_t extra)
{
    if (bytes->data && extra <= bytes->capacity - bytes->length)
        return true;
    if (extra > SIZE_MAX / 2 - bytes->length)
        return false;
    size_t capacity = bytes->length + bytes->length / 2 + extra + 64;
    char *data = (char *)realloc(bytes->data, capacity);
    if (!data)
        return false;
    bytes->data = data;
    bytes->capacity = capacity;
    return true;
}

bool puzsim_bytes_append(puzsim_bytes *bytes, const void *data, size_t count)
{
    if (!puzsim_bytes_reserve(bytes, count))
        return false;
    if (count > 0)
        memcpy(bytes->data + bytes->length, data, count);
    bytes->length += count;
    return true;
}

void puzsim_bytes_remove(puzsim_bytes *bytes, size_t start, size_t count)
{
    bytes->length -= count;
    if (start < bytes->length)
        memmove(bytes->data + start, bytes->data + start + count, bytes->length - start);
}

static bool append_bytes(void *context, const char *bytes, size_t count)
{
    return puzsim_bytes_append((puzsim_bytes *)context, bytes, count);
}

puzsim_sink puzsim_sink_bytes(puzsim_bytes *bytes)
{
    puzsim_sink sink = {append_bytes, bytes};
    return sink;
}
