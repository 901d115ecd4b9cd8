#include "core/items.h"

#include "core/decimal.h"

enum { LONGEST_LINE = 200000000 };

/* Looks at the next word as a number, without consuming it. */
static puzsim_status peek_number(puzsim_reader *reader, uint64_t *value, size_t *length)
{
    puzsim_reader_more(reader);
    *length = puzsim_reader_word(reader);
    puzsim_status status = puzsim_decimal_value(reader->at, *length, value);
    return status == PUZSIM_OK && *length == PUZSIM_LONGEST_WORD ? PUZSIM_ERROR_OVERFLOW : status;
}

bool puzsim_read_count(puzsim_reader *reader, const char *things, uint64_t least, uint64_t limit,
                       uint64_t *count)
{
    size_t length;
    puzsim_status status = peek_number(reader, count, &length);
    if (status == PUZSIM_ERROR_SYNTAX)
        return puzsim_reader_expected(reader, status, "the number of %s", things);
    if (status != PUZSIM_OK || *count > limit)
        return puzsim_reader_expected(reader, PUZSIM_ERROR_LIMIT, "no more %s than the limit of %s",
                                      things, puzsim_spell(limit).text);
    if (*count < least)
        return puzsim_reader_expected(reader, PUZSIM_ERROR_RANGE, "%s or more %s",
                                      puzsim_spell(least).text, things);
    reader->at += length;
    return true;
}

bool puzsim_read_choice(puzsim_reader *reader, const char *what, uint64_t most, uint64_t *choice)
{
    size_t length;
    puzsim_status status = peek_number(reader, choice, &length);
    if (status != PUZSIM_OK || *choice < 1 || *choice > most)
        return puzsim_reader_expected(reader,
                                      status == PUZSIM_ERROR_SYNTAX ? status : PUZSIM_ERROR_RANGE,
                                      "%s from 1 to %s", what, puzsim_spell(most).text);
    reader->at += length;
    return true;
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
                                      "%s has more digits than the limit of %s", what,
                                      puzsim_spell(PUZSIM_MAX_DIGITS).text);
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
                                      "%s has more %s than the limit of %s", alphabet->line,
                                      alphabet->symbols, puzsim_spell(limit).text);
        if (most == 0)
            return puzsim_reader_expected(reader, PUZSIM_ERROR_SYNTAX,
                                          "the line to end after %s %s", puzsim_spell(length).text,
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
        return puzsim_reader_fail(reader, PUZSIM_ERROR_SYNTAX, "expected %s of %s %s, found %s",
                                  alphabet->line, puzsim_spell(length).text, alphabet->symbols,
                                  puzsim_spell(symbols->length).text);
    return reader->status == PUZSIM_OK;
}

static bool take_bytes(puzsim_reader *reader, size_t count, const char *what, puzsim_bytes *text)
{
    if (text->length + count > LONGEST_LINE)
        return puzsim_reader_fail(reader, PUZSIM_ERROR_LIMIT,
                                  "the %s has more bytes than the limit of %s", what,
                                  puzsim_spell(LONGEST_LINE).text);
    if (!puzsim_bytes_append(text, reader->at, count))
        return puzsim_reader_out_of_memory(reader);
    reader->at += count;
    return true;
}

bool puzsim_read_rest(puzsim_reader *reader, puzsim_bytes *text)
{
    while (take_bytes(reader, puzsim_reader_buffered(reader), "text", text) &&
           puzsim_reader_refill(reader))
        continue;
    return reader->status == PUZSIM_OK;
}

bool puzsim_read_line(puzsim_reader *reader, puzsim_bytes *line)
{
    line->length = 0;
    while (reader->at < reader->end || puzsim_reader_refill(reader)) {
        size_t length = 0;
        while (length < puzsim_reader_buffered(reader) && !puzsim_is_line_end(reader->at[length]))
            length++;
        reader->mark_line = reader->line;
        if (!take_bytes(reader, length, "line", line))
            return false;
        if (reader->at < reader->end && puzsim_reader_pass_line_end(reader))
            return true;
    }
    bool only_ctrl_z = line->length == 1 && *line->data == PUZSIM_CTRL_Z;
    return line->length > 0 && !only_ctrl_z && reader->status == PUZSIM_OK;
}
