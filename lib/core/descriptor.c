/* Sources and sinks over file descriptors. */
#include <puzsim/io.h>

#include "core/word.h"

#include <errno.h>
#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

/* Windows counts a transfer's bytes in an int. */
static unsigned transfer_size(size_t wanted)
{
    return (unsigned)puzsim_smaller(wanted, (size_t)1 << 30);
}

static ptrdiff_t read_from_descriptor(void *context, char *bytes, size_t size)
{
    ptrdiff_t count;
    do
        count = read((int)(intptr_t)context, bytes, transfer_size(size));
    while (count < 0 && errno == EINTR);
    return count;
}

static bool write_to_descriptor(void *context, const char *bytes, size_t count)
{
    while (count > 0) {
        ptrdiff_t written = write((int)(intptr_t)context, bytes, transfer_size(count));
        if (written < 0 && errno == EINTR)
            continue;
        if (written <= 0)
            return false;
        bytes += written;
        count -= (size_t)written;
    }
    return true;
}

puzsim_source puzsim_source_fd(int fd)
{
    puzsim_source source = {read_from_descriptor, (void *)(intptr_t)fd};
    return source;
}

puzsim_sink puzsim_sink_fd(int fd)
{
    puzsim_sink sink = {write_to_descriptor, (void *)(intptr_t)fd};
    return sink;
}
