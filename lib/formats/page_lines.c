#include "formats/page_lines.h"

#include "core/word.h"

/* Reads the up to eight digits that start a word, and returns how many there are. */
static inline unsigned leading_value(uint64_t word, uint64_t *value)
{
    uint64_t digits = word ^ PUZSIM_EACH_BYTE('0');
    uint64_t others = ((digits + PUZSIM_EACH_BYTE(0x76)) | digits) & PUZSIM_EACH_BYTE(0x80);
    unsigned count = others ? puzsim_lowest_bit(others) / 8 : 8;
    digits = digits << 4 * (8 - count) << 4 * (8 - count);
    digits = (digits * 10 + (digits >> 8)) & UINT64_C(0x00FF00FF00FF00FF);
    digits = (digits * 100 + (digits >> 16)) & UINT64_C(0x0000FFFF0000FFFF);
    *value = (digits * 10000 + (digits >> 32)) & UINT32_MAX;
    return count;
}

/* Reads up to sixteen digits, and returns the place after them. */
static inline const char *skim_page(const char *at, uint64_t *page)
{
    static const uint32_t powers[9] = {1,      10,      100,      1000,     10000,
                                       100000, 1000000, 10000000, 100000000};
    unsigned count = leading_value(puzsim_load_word(at), page);
    if (count < 8)
        return at + count;
    uint64_t rest;
    count = leading_value(puzsim_load_word(at + 8), &rest);
    *page = *page * powers[count] + rest;
    return at + 8 + count;
}

bool puzsim_take_page_line(puzsim_reader *reader, uint64_t *smaller, uint64_t *larger)
{
    uint64_t one, other;
    if (puzsim_reader_buffered(reader) < 16 + 1 + 16 + 2)
        return false;
    const char *at = skim_page(reader->at, &one);
    if (*at != ' ' || one == 0)
        return false;
    at = skim_page(at + 1, &other);
    at += *at == '\r';
    if (*at != '\n' || other == 0)
        return false;
    *smaller = one < other ? one : other;
    *larger = one + other - *smaller;
    puzsim_reader_pass_lines(reader, at + 1, 1);
    return true;
}
