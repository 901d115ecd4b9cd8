#include "core/reader.h"

#include <errno.h>

puzsim_reader puzsim_reader_of_text(const char *text, size_t length)
{
    puzsim_reader reader;
    memset(&reader, 0, sizeof reader);
    reader.at = reader.start = length > 0 ? text : "";
    reader.end = reader.at + length;
    reader.line = reader.mark_line = reader.mark_column = 1;
    reader.after_return = UINT64_MAX;
    reader.ended = true;
    reader.opening_length = length < 2 ? length : 2;
    memcpy(reader.opening, reader.at, reader.opening_length);
    return reader;
}

puzsim_reader puzsim_reader_of_source(puzsim_source source, char buffer[PUZSIM_READER_SIZE],
                                      puzsim_writer *answers)
{
    puzsim_reader reader = puzsim_reader_of_text(NULL, 0);
    reader.at = reader.end = reader.start = reader.buffer = buffer;
    reader.ended = false;
    reader.source = source;
    reader.answers = answers;
    return reader;
}

puzsim_status puzsim_reader_finish(const puzsim_reader *reader, puzsim_error *error)
{
    if (reader->status != PUZSIM_OK && error)
        *error = reader->error;
    return reader->status;
}

bool puzsim_reader_refill(puzsim_reader *reader)
{
    size_t kept = puzsim_reader_buffered(reader);
    if (reader->status == PUZSIM_OK && reader->answers)
        reader->status = puzsim_writer_flush(reader->answers, &reader->error);
    if (reader->status != PUZSIM_OK || reader->ended || kept == PUZSIM_READER_SIZE)
        return false;

    reader->discarded = puzsim_reader_offset(reader);
    memmove(reader->buffer, reader->at, kept);
    reader->at = reader->buffer;
    reader->end = reader->buffer + kept;
    errno = 0;
    ptrdiff_t count = reader->source.read(reader->source.context, reader->buffer + kept,
                                          PUZSIM_READER_SIZE - kept);
    if (count < 0)
        return puzsim_reader_fail(reader, PUZSIM_ERROR_READ, "cannot read the input%s%s",
                                  errno ? ": " : "", errno ? strerror(errno) : "");
    reader->end += count;
    reader->ended = count == 0;
    for (const char *fresh = reader->at + kept; fresh < reader->end && reader->opening_length < 2;)
        reader->opening[reader->opening_length++] = *fresh++;
    return count > 0;
}

static bool arrives(puzsim_reader *reader, size_t count)
{
    while (puzsim_reader_buffered(reader) < count)
        if (!puzsim_reader_refill(reader))
            return false;
    return true;
}

/* The bytes in the space that is `ahead` bytes on, where at least one has arrived, or 0. */
static inline size_t space_ahead(puzsim_reader *reader, size_t ahead)
{
    unsigned char first = (unsigned char)reader->at[ahead];
    if (first >= 0xC0 || first == PUZSIM_CTRL_Z)
        arrives(reader, ahead + (first >= 0xE0 ? 3 : 2));
    return puzsim_space_length(reader->at + ahead, puzsim_reader_buffered(reader) - ahead);
}

static void mark_place(puzsim_reader *reader)
{
    reader->mark_line = reader->line;
    reader->mark_column = puzsim_reader_offset(reader) - reader->line_origin + 1;
}

bool puzsim_reader_more_on_line(puzsim_reader *reader)
{
    bool item = false;
    while (!item && arrives(reader, 1) && !puzsim_is_line_end(*reader->at)) {
        size_t space = space_ahead(reader, 0);
        item = space == 0;
        if (!item)
            puzsim_reader_pass(reader, space, *reader->at != PUZSIM_BYTE_ORDER_MARK[0]);
    }
    mark_place(reader);
    return item && reader->status == PUZSIM_OK;
}

bool puzsim_reader_pass_line_end(puzsim_reader *reader)
{
    bool is_return = *reader->at == '\r';
    bool ends_line = is_return || puzsim_reader_offset(reader) != reader->after_return;
    reader->line += ends_line;
    reader->at++;
    reader->line_origin = puzsim_reader_offset(reader);
    if (is_return)
        reader->after_return = reader->line_origin;
    return ends_line;
}

bool puzsim_reader_more(puzsim_reader *reader)
{
    while (!puzsim_reader_more_on_line(reader)) {
        if (reader->at == reader->end || reader->status != PUZSIM_OK)
            return false;
        puzsim_reader_pass_line_end(reader);
    }
    return true;
}

size_t puzsim_reader_word(puzsim_reader *reader)
{
    size_t length = 0;
    while (length < PUZSIM_LONGEST_WORD && arrives(reader, length + 1) &&
           !space_ahead(reader, length))
        length++;
    return reader->status == PUZSIM_OK ? length : 0;
}

bool puzsim_reader_fail(puzsim_reader *reader, puzsim_status status, const char *format, ...)
{
    if (reader->status != PUZSIM_OK)
        return false;
    va_list arguments;
    va_start(arguments, format);
    reader->status = puzsim_fail_with_list(&reader->error, status, format, arguments);
    va_end(arguments);
    reader->error.line = reader->mark_line;
    reader->error.column = reader->mark_column;
    if (puzsim_starts_as_utf16(reader->opening, reader->opening_length)) {
        reader->status = puzsim_fail(&reader->error, PUZSIM_ERROR_SYNTAX, PUZSIM_NOT_UTF8);
        reader->error.line = reader->error.column = 1;
    }
    return false;
}

bool puzsim_reader_expected(puzsim_reader *reader, puzsim_status status, const char *what, ...)
{
    char expected[120];
    va_list arguments;
    va_start(arguments, what);
    vsnprintf(expected, sizeof expected, what, arguments);
    va_end(arguments);

    size_t length = puzsim_reader_word(reader);
    puzsim_quotation word = puzsim_quote(reader->at, length);
    return puzsim_reader_fail(reader, status, "expected %s, found %s", expected,
                              length > 0 ? word.text : "the end of the input");
}

bool puzsim_reader_out_of_memory(puzsim_reader *reader)
{
    return puzsim_reader_fail(reader, PUZSIM_ERROR_MEMORY, "out of memory");
}

bool puzsim_reader_end(puzsim_reader *reader)
{
    if (puzsim_reader_more(reader))
        puzsim_reader_expected(reader, PUZSIM_ERROR_SYNTAX, "the end of the input");
    return reader->status == PUZSIM_OK;
}
