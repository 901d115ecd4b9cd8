#include "core/decimal.h"

#include "core/characters.h"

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
