/* Classes of characters, free of the locale. Text is UTF-8. */
#ifndef PUZSIM_CORE_CHARACTERS_H
#define PUZSIM_CORE_CHARACTERS_H

#include <stdbool.h>
#include <stddef.h>
#include <string.h>

#define PUZSIM_BYTE_ORDER_MARK "\xEF\xBB\xBF"
#define PUZSIM_NO_BREAK_SPACE "\xC2\xA0"
#define PUZSIM_IDEOGRAPHIC_SPACE "\xE3\x80\x80"
#define PUZSIM_ZERO_WIDTH_SPACE "\xE2\x80\x8B"
#define PUZSIM_CTRL_Z '\x1A'
#define PUZSIM_TYPOGRAPHIC_MINUS "\xE2\x88\x92"
#define PUZSIM_NOT_UTF8 "the input looks like UTF-16; save the file as UTF-8"

static inline bool puzsim_is_digit(char byte)
{
    return byte >= '0' && byte <= '9';
}

static inline bool puzsim_is_line_end(char byte)
{
    return byte == '\n' || byte == '\r';
}

static inline char puzsim_upper(char byte)
{
    return (char)(byte >= 'a' && byte <= 'z' ? byte - 'a' + 'A' : byte);
}

static inline bool puzsim_is_letter(char byte)
{
    return puzsim_upper(byte) >= 'A' && puzsim_upper(byte) <= 'Z';
}

/* Whether the text is an upper-case name, in either case. */
static inline bool puzsim_spells(const char *text, size_t length, const char *name)
{
    size_t same = 0;
    while (same < length && name[same] && puzsim_upper(text[same]) == name[same])
        same++;
    return same == length && !name[same];
}

/* The length of `prefix` if the text starts with it, or else 0. */
static inline size_t puzsim_match(const char *text, size_t length, const char *prefix)
{
    size_t needed = strlen(prefix);
    return length >= needed && memcmp(text, prefix, needed) == 0 ? needed : 0;
}

/*
 * The bytes in the space, tab, line end or the like that starts a text of 1 byte or more, or 0.
 * DOS ended a file with Ctrl-Z, and some tools still do.
 */
static inline size_t puzsim_space_length(const char *text, size_t length)
{
    if ((unsigned char)text[0] < 0x80)
        return text[0] == ' ' || text[0] == '\t' || puzsim_is_line_end(text[0]) ||
               (text[0] == PUZSIM_CTRL_Z && length == 1);
    return puzsim_match(text, length, PUZSIM_NO_BREAK_SPACE) +
           puzsim_match(text, length, PUZSIM_IDEOGRAPHIC_SPACE) +
           puzsim_match(text, length, PUZSIM_ZERO_WIDTH_SPACE) +
           puzsim_match(text, length, PUZSIM_BYTE_ORDER_MARK);
}

/* The bytes in the minus sign that starts a text, or 0. */
static inline size_t puzsim_minus_length(const char *text, size_t length)
{
    return puzsim_match(text, length, "-") + puzsim_match(text, length, PUZSIM_TYPOGRAPHIC_MINUS);
}

/* Whether the first two bytes of a file are a UTF-16 byte-order mark, or UTF-16 for ASCII. */
static inline bool puzsim_starts_as_utf16(const char *text, size_t length)
{
    return puzsim_match(text, length, "\xFF\xFE") || puzsim_match(text, length, "\xFE\xFF") ||
           (length >= 2 && (text[0] == '\0') != (text[1] == '\0'));
}

#endif
