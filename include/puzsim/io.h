/**
 * @file
 * Sources that text streams from and sinks that it streams to: memory, a FILE, a file descriptor
 * or a callback of your own. They own nothing, so there is nothing to close.
 */
#ifndef PUZSIM_IO_H
#define PUZSIM_IO_H

#include <puzsim/status.h>

#include <stdbool.h>
#include <stdio.h>

PUZSIM_BEGIN_DECLS

/** Where text comes from. */
typedef struct puzsim_source {
    /**
     * Stores up to @p size bytes and returns how many, which may be few. Returns 0 at the end, or
     * -1 on failure; it may set errno to name the cause.
     */
    ptrdiff_t (*read)(void *context, char *bytes, size_t size);
    void *context; /**< Passed to each call. */
} puzsim_source;

/** Where text goes. */
typedef struct puzsim_sink {
    /** Takes all the bytes, or returns false; it may set errno to name the cause. */
    bool (*write)(void *context, const char *bytes, size_t count);
    void *context; /**< Passed to each call. */
} puzsim_sink;

/** Text in memory that is yet to be read. It needs no NUL. */
typedef struct puzsim_text {
    const char *text; /**< The next byte. */
    size_t length;    /**< The bytes that remain. */
} puzsim_text;

/** Memory that collects text. Start it as `{text, sizeof text, 0}`. */
typedef struct puzsim_buffer {
    char *text;    /**< As much as fits, with a NUL. May be NULL if the size is 0. */
    size_t size;   /**< The room at @ref text. */
    size_t length; /**< The length of all that was written. At @ref size or more, it was cut. */
} puzsim_buffer;

/** Reads @p text, advancing it. It must outlive the source. */
PUZSIM_API puzsim_source puzsim_source_text(puzsim_text *text);

/** Reads a stream in whole blocks. To answer a terminal at once, use puzsim_source_fd(). */
PUZSIM_API puzsim_source puzsim_source_file(FILE *file);

/** Reads a file descriptor, taking whatever has arrived. 0 is standard input. */
PUZSIM_API puzsim_source puzsim_source_fd(int fd);

/**
 * Appends to @p buffer, which must outlive the sink. As with snprintf, text that does not fit is
 * cut and is no failure: compare the buffer's length with its size afterwards.
 */
PUZSIM_API puzsim_sink puzsim_sink_buffer(puzsim_buffer *buffer);

/** Writes to a stream and flushes it, so that a full disk is reported. */
PUZSIM_API puzsim_sink puzsim_sink_file(FILE *file);

/** Writes to a file descriptor. 1 is standard output. */
PUZSIM_API puzsim_sink puzsim_sink_fd(int fd);

PUZSIM_END_DECLS

#endif
