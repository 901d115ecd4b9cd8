/* Buffered text on its way to a sink. A failure sticks, so it is enough to check the last flush. */
#ifndef PUZSIM_CORE_WRITER_H
#define PUZSIM_CORE_WRITER_H

#include <puzsim/io.h>

#include "core/error.h"

/* The least size of a writer's buffer, and the most that one puzsim_write_format() may print. */
enum { PUZSIM_WRITER_ROOM = 1024 };

typedef struct puzsim_writer {
    puzsim_sink sink;
    char *start, *at, *end;
    bool failed;
    int error_number; /* errno after the failure, or 0 */
} puzsim_writer;

puzsim_writer puzsim_writer_over(puzsim_sink sink, char *buffer, size_t size);

/* Passes on all that is buffered. Returns PUZSIM_ERROR_WRITE if the sink has ever failed. */
puzsim_status puzsim_writer_flush(puzsim_writer *writer, puzsim_error *error);

void puzsim_write(puzsim_writer *writer, const char *bytes, size_t count);
void puzsim_write_text(puzsim_writer *writer, const char *text);
void puzsim_write_line(puzsim_writer *writer, const char *text);
void puzsim_write_format(puzsim_writer *writer, const char *format, ...) PUZSIM_PRINTF(2);

/* Returns `at`, with room there for `count` bytes, which is at most PUZSIM_WRITER_ROOM. */
static inline char *puzsim_writer_room(puzsim_writer *writer, size_t count)
{
    if ((size_t)(writer->end - writer->at) < count)
        puzsim_writer_flush(writer, NULL);
    return writer->at;
}

#endif
