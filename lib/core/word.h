/* Eight bytes at a time in a 64-bit word, with the first byte lowest on every processor. */
#ifndef PUZSIM_CORE_WORD_H
#define PUZSIM_CORE_WORD_H

#include <stdint.h>
#include <string.h>

#define PUZSIM_EACH_BYTE(byte) (UINT64_C(0x0101010101010101) * (byte))

static inline uint64_t puzsim_little_endian(uint64_t word)
{
#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    return __builtin_bswap64(word);
#else
    return word;
#endif
}

static inline uint64_t puzsim_load_word(const void *bytes)
{
    uint64_t word;
    memcpy(&word, bytes, sizeof word);
    return puzsim_little_endian(word);
}

static inline void puzsim_store_word(void *bytes, uint64_t word)
{
    word = puzsim_little_endian(word);
    memcpy(bytes, &word, sizeof word);
}

/* The place of the lowest set bit. There must be one. */
static inline unsigned puzsim_lowest_bit(uint64_t word)
{
#ifdef __GNUC__
    return (unsigned)__builtin_ctzll(word);
#else
    unsigned place = 0;
    while (!(word >> place & 1))
        place++;
    return place;
#endif
}

/* Likewise, the highest. */
static inline unsigned puzsim_highest_bit(uint64_t word)
{
#ifdef __GNUC__
    return 63 - (unsigned)__builtin_clzll(word);
#else
    unsigned place = 63;
    while (!(word >> place & 1))
        place--;
    return place;
#endif
}

static inline unsigned puzsim_count_bits(uint64_t word)
{
    word -= word >> 1 & PUZSIM_EACH_BYTE(0x55);
    word = (word & PUZSIM_EACH_BYTE(0x33)) + (word >> 2 & PUZSIM_EACH_BYTE(0x33));
    return (unsigned)(PUZSIM_EACH_BYTE((word + (word >> 4)) & PUZSIM_EACH_BYTE(0x0F)) >> 56);
}

/* How many decimal digits a word starts with. */
static inline unsigned puzsim_leading_digits(uint64_t word)
{
    uint64_t digits = word ^ PUZSIM_EACH_BYTE('0');
    uint64_t others = ((digits + PUZSIM_EACH_BYTE(0x76)) | digits) & PUZSIM_EACH_BYTE(0x80);
    return others ? puzsim_lowest_bit(others) / 8 : 8;
}

/* Likewise, and gives their value. */
static inline unsigned puzsim_leading_value(uint64_t word, uint64_t *value)
{
    unsigned count = puzsim_leading_digits(word);
    uint64_t digits = (word ^ PUZSIM_EACH_BYTE('0')) << 4 * (8 - count) << 4 * (8 - count);
    digits = (digits * 10 + (digits >> 8)) & UINT64_C(0x00FF00FF00FF00FF);
    digits = (digits * 100 + (digits >> 16)) & UINT64_C(0x0000FFFF0000FFFF);
    *value = (digits * 10000 + (digits >> 32)) & UINT32_MAX;
    return count;
}

static inline size_t puzsim_smaller(uint64_t one, size_t other)
{
    return one < other ? (size_t)one : other;
}

#endif
