#include "core/decimal.h"

#include "core/characters.h"
#include "core/word.h"

size_t puzsim_decimal_span(const char *text, size_t length)
{
    size_t span = 0;
    while (span < length && puzsim_is_digit(text[span]))
        span++;
    return span;
}

puzsim_status puzsim_decimal_check(const char *text, size_t length)
{
    if (length > PUZSIM_MAX_DIGITS)
        return PUZSIM_ERROR_LIMIT;
    if (length == 0 || puzsim_decimal_span(text, length) < length)
        return PUZSIM_ERROR_SYNTAX;
    return PUZSIM_OK;
}

puzsim_text puzsim_decimal_trim(const char *digits, size_t length)
{
    puzsim_text number = {digits, length};
    while (number.length > 1 && *number.text == '0') {
        number.text++;
        number.length--;
    }
    return number;
}

int puzsim_decimal_compare(puzsim_text one, puzsim_text other)
{
    if (one.length != other.length)
        return one.length < other.length ? -1 : 1;
    return memcmp(one.text, other.text, one.length);
}

void puzsim_decimal_finish(char *digits, size_t length)
{
    puzsim_text number = puzsim_decimal_trim(digits, length);
    memmove(digits, number.text, number.length);
    digits[number.length] = '\0';
}

puzsim_status puzsim_decimal_value(const char *text, size_t length, uint64_t *value)
{
    if (length == 0 || puzsim_decimal_span(text, length) < length)
        return PUZSIM_ERROR_SYNTAX;
    uint64_t total = 0;
    for (size_t i = 0; i < length; i++) {
        unsigned digit = (unsigned)(text[i] - '0');
        if (total > (UINT64_MAX - digit) / 10)
            return PUZSIM_ERROR_OVERFLOW;
        total = total * 10 + digit;
    }
    *value = total;
    return PUZSIM_OK;
}

#define TEN_TO_THE_8 UINT64_C(100000000)

/* Splits a number below 10^8 into halves, quarters and then digits, one to a byte. */
static inline uint64_t eight_digits(uint64_t number)
{
    uint64_t fours = number / 10000 | number % 10000 << 32;
    uint64_t hundreds = fours * 10486 >> 20 & UINT64_C(0x0000007F0000007F);
    uint64_t twos = hundreds | (fours - 100 * hundreds) << 16;
    uint64_t tens = twos * 103 >> 10 & UINT64_C(0x000F000F000F000F);
    return tens | (twos - 10 * tens) << 8;
}

static inline char *put_leading_digits(char *out, uint64_t number)
{
    uint64_t digits = eight_digits(number);
    unsigned zeros = puzsim_lowest_bit(digits | UINT64_C(1) << 56) / 8;
    puzsim_store_word(out, digits >> 8 * zeros | PUZSIM_EACH_BYTE('0'));
    return out + 8 - zeros;
}

static inline char *put_eight_digits(char *out, uint64_t number)
{
    puzsim_store_word(out, eight_digits(number) | PUZSIM_EACH_BYTE('0'));
    return out + 8;
}

char *puzsim_print_numbers(char *out, const uint64_t *numbers, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        uint64_t high = numbers[i] / TEN_TO_THE_8;
        uint64_t low = numbers[i] % TEN_TO_THE_8;
        if (high >= TEN_TO_THE_8) {
            out = put_leading_digits(out, high / TEN_TO_THE_8);
            out = put_eight_digits(out, high % TEN_TO_THE_8);
        } else if (high > 0) {
            out = put_leading_digits(out, high);
        }
        out = high > 0 ? put_eight_digits(out, low) : put_leading_digits(out, low);
        *out++ = ' ';
    }
    return out;
}
