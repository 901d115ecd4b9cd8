/* The input is two texts with a space between: two pages, and also a font and a reading. */
#include "fuzz.h"

enum { LONGEST = 400, ROOM = PUZSIM_PAGEDIGITS_TEXT_SIZE(LONGEST), PRIME = 1000000007 };

static uint64_t residue(const char *digits, size_t length)
{
    uint64_t value = 0;
    for (size_t i = 0; i < length; i++)
        value = (value * 10 + (uint64_t)(digits[i] - '0')) % PRIME;
    return value;
}

static void check_pages(puzsim_text first, puzsim_text last)
{
    char text[ROOM];
    if (puzsim_pagedigits_sum_long(first.text, first.length, last.text, last.length, text, ROOM) !=
        PUZSIM_OK)
        return;
    uint64_t sum = residue(text, strlen(text)), weighted = 0;
    puzsim_pagedigits_counts counts;
    bool is_short = first.length <= 9 && last.length <= 9;
    require(!is_short ||
            puzsim_pagedigits_count_range(residue(first.text, first.length),
                                          residue(last.text, last.length), &counts) == PUZSIM_OK);
    for (unsigned digit = 0; digit < 10; digit++) {
        require(puzsim_pagedigits_count_long(first.text, first.length, last.text, last.length,
                                             digit, text, ROOM) == PUZSIM_OK);
        require(!is_short || strtoull(text, NULL, 10) == counts.of[digit]);
        weighted += digit * residue(text, strlen(text));
    }
    require(weighted % PRIME == sum);
}

static void check_reading(const puzsim_segcounter_font *font, puzsim_text reading)
{
    char next[ROOM], back[ROOM], wait[ROOM], extreme[ROOM];
    size_t width = reading.length;
    uint64_t total, next_total, seconds, cycle = 1;
    if (puzsim_segcounter_total(font, reading.text, width, &total) != PUZSIM_OK)
        return;
    require(puzsim_segcounter_next(font, reading.text, width, next, ROOM) == PUZSIM_OK);
    require(puzsim_segcounter_total(font, next, width, &next_total) == PUZSIM_OK &&
            next_total == total);
    require(puzsim_segcounter_previous(font, next, width, back, ROOM) == PUZSIM_OK &&
            memcmp(back, reading.text, width) == 0);
    require(puzsim_segcounter_wait_long(font, reading.text, width, wait, ROOM) == PUZSIM_OK);
    require(puzsim_segcounter_wait(font, reading.text, width, &seconds) == PUZSIM_OK
                ? seconds == strtoull(wait, NULL, 10)
                : strlen(wait) >= 20);
    require(puzsim_segcounter_largest(font, width, total, PUZSIM_SEGCOUNTER_LEADING_ZEROS, extreme,
                                      ROOM) == PUZSIM_OK);
    bool wraps = strcmp(extreme, back) == 0;
    for (size_t i = 0; i < width; i++)
        cycle = cycle * 10 % PRIME;
    require((residue(back, width) + residue(wait, strlen(wait))) % PRIME ==
            (residue(next, width) + wraps * cycle) % PRIME);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const uint8_t *space = size > 0 ? memchr(data, ' ', size) : NULL;
    if (!space || size > LONGEST)
        return 0;
    puzsim_text left = {(const char *)data, (size_t)(space - data)},
                right = {(const char *)space + 1, size - left.length - 1};
    puzsim_segcounter_font font;
    puzsim_error error;
    bool has_font =
        puzsim_segcounter_font_parse(left.text, left.length, &font, &error) == PUZSIM_OK;
    if (!has_font)
        require_clean(&error, size);
    check_pages(left, right);
    check_reading(has_font ? &font : NULL, right);
    return 0;
}
