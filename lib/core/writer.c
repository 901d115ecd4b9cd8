#include "core/writer.h"

#include "core/word.h"

#include <errno.h>

puzsim_writer puzsim_writer_over(puzsim_sink sink, char *buffer, size_t size)
{
    puzsim_writer writer = {sink, buffer, buffer, buffer + size, false, 0};
    return writer;
}

puzsim_status puzsim_writer_flush(puzsim_writer *writer, puzsim_error *error)
{
    size_t count = (size_t)(writer->at - writer->start);
    writer->at = writer->start;
    if (count > 0 && !writer->failed) {
        errno = 0;
        writer->failed = !writer->sink.write(writer->sink.context, writer->start, count);
        writer->error_number = errno;
    }
    if (writer->failed)
        return puzsim_fail(error, PUZSIM_ERROR_WRITE, "cannot write the output%s%s",
                           writer->error_number ? ": " : "",
                           writer->error_number ? strerror(writer->error_number) : "");
    return PUZSIM_OK;
}

void puzsim_write(puzsim_writer *writer, const char *bytes, size_t count)
{
    while (count > 0) {
        char *out = puzsim_writer_room(writer, 1);
        size_t fitting = puzsim_smaller(count, (size_t)(writer->end - out));
        memcpy(out, bytes, fitting);
        writer->at += fitting;
        bytes += fitting;
        count -= fitting;
    }
}

void puzsim_write_text(puzsim_writer *writer, const char *text)
{
    puzsim_write(writer, text, strlen(text));
}

void puzsim_write_line(puzsim_writer *writer, const char *text)
{
    puzsim_write_text(writer, text);
    puzsim_write(writer, "\n", 1);
}

void puzsim_write_format(puzsim_writer *writer, const char *format, ...)
{
    char text[PUZSIM_WRITER_ROOM];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    puzsim_write_text(writer, text);
}
