#include "judge/fields.h"

#include "core/decimal.h"

#include <inttypes.h>

/* Looks at the next word as a number, without consuming it. */
static puzsim_status peek_number(puzsim_reader *reader, uint64_t *value, size_t *length)
{
    puzsim_reader_more(reader);
    *length = puzsim_reader_word(reader);
    puzsim_status status = puzsim_decimal_value(reader->at, *length, value);
    return status == PUZSIM_OK && *length == PUZSIM_LONGEST_WORD ? PUZSIM_ERROR_OVERFLOW : status;
}

bool puzsim_read_count(puzsim_session *session, puzsim_field field, const char *things,
                       uint64_t least, uint64_t limit, uint64_t *count)
{
    puzsim_reader *reader = &session->reader;
    size_t length;
    puzsim_status status = peek_number(reader, count, &length);
    if (status == PUZSIM_ERROR_SYNTAX)
        return puzsim_reader_expected(reader, status, "the number of %s", things);
    if (status != PUZSIM_OK || *count > limit)
        return puzsim_reader_expected(reader, PUZSIM_ERROR_LIMIT,
                                      "no more %s than the limit of %" PRIu64, things, limit);
    if (*count < least)
        return puzsim_reader_expected(reader, PUZSIM_ERROR_RANGE, "%" PRIu64 " or more %s", least,
                                      things);
    reader->at += length;
    return puzsim_session_tell(session, field, *count, NULL);
}

bool puzsim_read_choice(puzsim_session *session, puzsim_field field, const char *what,
                        uint64_t most, uint64_t *choice)
{
    puzsim_reader *reader = &session->reader;
    size_t length;
    puzsim_status status = peek_number(reader, choice, &length);
    if (status != PUZSIM_OK || *choice < 1 || *choice > most)
        return puzsim_reader_expected(reader,
                                      status == PUZSIM_ERROR_SYNTAX ? status : PUZSIM_ERROR_RANGE,
                                      "%s from 1 to %" PRIu64, what, most);
    reader->at += length;
    return puzsim_session_tell(session, field, *choice, NULL);
}

bool puzsim_read_digits(puzsim_reader *reader, const char *what, puzsim_bytes *digits)
{
    puzsim_reader_more(reader);
    size_t length = puzsim_reader_word(reader);
    if (length == 0 || puzsim_decimal_span(reader->at, length) < length)
        return puzsim_reader_expected(reader, PUZSIM_ERROR_SYNTAX, "%s", what);

    for (digits->length = 0; length > 0; length = puzsim_reader_word(reader)) {
        size_t span = puzsim_decimal_span(reader->at, puzsim_reader_buffered(reader));
        if (span == 0) {
            reader->mark_column += digits->length;
            return puzsim_reader_expected(reader, PUZSIM_ERROR_SYNTAX, "only digits in %s", what);
        }
        if (span > PUZSIM_MAX_DIGITS - digits->length)
            return puzsim_reader_fail(reader, PUZSIM_ERROR_LIMIT,
                                      "%s has more digits than the limit of %d", what,
                                      PUZSIM_MAX_DIGITS);
        if (!puzsim_bytes_append(digits, reader->at, span))
            return puzsim_reader_out_of_memory(reader);
        reader->at += span;
    }
    return reader->status == PUZSIM_OK;
}

/* Consumes up to `most` symbols that follow each other in the buffer, and returns how many. */
static size_t take_symbols(puzsim_reader *reader, const char letters[2], size_t most, char *out)
{
    const char *at = reader->at;
    char one = letters[0], other = letters[1];
    size_t taken = 0;
    for (; taken < most; taken++) {
        char letter = puzsim_upper(at[taken]);
        if ((letter == one) + (letter == other) == 0)
            break;
        out[taken] = letter;
    }
    reader->at += taken;
    return taken;
}

bool puzsim_read_symbols(puzsim_reader *reader, const puzsim_alphabet *alphabet, size_t length,
                         size_t limit, puzsim_bytes *symbols)
{
    if (!puzsim_reader_more(reader))
        return puzsim_reader_expected(reader, PUZSIM_ERROR_SYNTAX, "%s", alphabet->line);
    uint64_t start_column = reader->mark_column;
    for (symbols->length = 0; puzsim_reader_more_on_line(reader);) {
        size_t most = (length > 0 ? length : limit) - symbols->length;
        if (most == 0 && length == 0)
            return puzsim_reader_fail(reader, PUZSIM_ERROR_LIMIT,
                                      "%s has more %s than the limit of %zu", alphabet->line,
                                      alphabet->symbols, limit);
        if (most == 0)
            return puzsim_reader_expected(reader, PUZSIM_ERROR_SYNTAX,
                                          "the line to end after %zu %s", length,
                                          alphabet->symbols);
        if (most > puzsim_reader_buffered(reader))
            most = puzsim_reader_buffered(reader);
        if (!puzsim_bytes_reserve(symbols, most))
            return puzsim_reader_out_of_memory(reader);
        size_t taken =
            take_symbols(reader, alphabet->letters, most, symbols->data + symbols->length);
        if (taken == 0)
            return puzsim_reader_expected(reader, PUZSIM_ERROR_SYNTAX, "%s, %c or %c",
                                          alphabet->symbol, alphabet->letters[0],
                                          alphabet->letters[1]);
        symbols->length += taken;
    }
    reader->mark_column = start_column;
    if (symbols->length < length)
        return puzsim_reader_fail(reader, PUZSIM_ERROR_SYNTAX, "expected %s of %zu %s, found %zu",
                                  alphabet->line, length, alphabet->symbols, symbols->length);
    return reader->status == PUZSIM_OK;
}
