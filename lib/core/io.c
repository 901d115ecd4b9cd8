/* Sources and sinks over memory and over stdio. */
#include <puzsim/io.h>

#include "core/word.h"

#include <errno.h>

static ptrdiff_t read_from_text(void *context, char *bytes, size_t size)
{
    puzsim_text *rest = (puzsim_text *)context;
    size_t count = puzsim_smaller(rest->length, size);
    if (count > 0) {
        memcpy(bytes, rest->text, count);
        rest->text += count;
        rest->length -= count;
    }
    return (ptrdiff_t)count;
}

static ptrdiff_t read_from_file(void *context, char *bytes, size_t size)
{
    FILE *file = (FILE *)context;
    for (;;) {
        size_t count = fread(bytes, 1, size, file);
        if (!ferror(file))
            return (ptrdiff_t)count;
        if (errno == EINTR)
            clearerr(file);
        if (count > 0)
            return (ptrdiff_t)count;
        if (ferror(file))
            return -1;
    }
}

static bool write_to_buffer(void *context, const char *bytes, size_t count)
{
    puzsim_buffer *buffer = (puzsim_buffer *)context;
    if (count > SIZE_MAX - buffer->length)
        return false;
    if (buffer->length < buffer->size) {
        size_t fitting = puzsim_smaller(count, buffer->size - buffer->length - 1);
        memcpy(buffer->text + buffer->length, bytes, fitting);
        buffer->text[buffer->length + fitting] = '\0';
    }
    buffer->length += count;
    return true;
}

static bool write_to_file(void *context, const char *bytes, size_t count)
{
    FILE *file = (FILE *)context;
    return fwrite(bytes, 1, count, file) == count && fflush(file) == 0;
}

puzsim_source puzsim_source_text(puzsim_text *text)
{
    puzsim_source source = {read_from_text, text};
    return source;
}

puzsim_source puzsim_source_file(FILE *file)
{
    puzsim_source source = {read_from_file, file};
    return source;
}

puzsim_sink puzsim_sink_buffer(puzsim_buffer *buffer)
{
    puzsim_sink sink = {write_to_buffer, buffer};
    write_to_buffer(buffer, "", 0);
    return sink;
}

puzsim_sink puzsim_sink_file(FILE *file)
{
    puzsim_sink sink = {write_to_file, file};
    return sink;
}
