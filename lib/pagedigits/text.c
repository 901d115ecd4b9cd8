#include "pagedigits/text.h"

#include "core/decimal.h"
#include "core/items.h"
#include "core/numerals.h"

#include <stdlib.h>

bool puzsim_read_page(puzsim_reader *reader, puzsim_bytes *room, puzsim_page *page)
{
    if (!puzsim_read_digits(reader, "a page number", room))
        return false;
    page->digits = puzsim_decimal_trim(room->data, room->length);
    page->value = UINT64_MAX;
    puzsim_decimal_value(page->digits.text, page->digits.length, &page->value);
    return true;
}

bool puzsim_check_range(puzsim_reader *reader, puzsim_page first, puzsim_page last)
{
    return puzsim_decimal_compare(first.digits, last.digits) <= 0 ||
           puzsim_reader_fail(reader, PUZSIM_ERROR_RANGE,
                              "expected a last page of at least %s, found %s",
                              puzsim_quote(first.digits.text, first.digits.length).text,
                              puzsim_quote(last.digits.text, last.digits.length).text);
}

static bool write_long_counts(puzsim_writer *out, puzsim_text first, puzsim_text last, bool summed)
{
    size_t size = PUZSIM_PAGEDIGITS_TEXT_SIZE(last.length);
    char *text = (char *)malloc(size);
    if (!text)
        return false;
    for (unsigned digit = 0, count = summed ? 1 : 10; digit < count; digit++) {
        if (summed)
            puzsim_pagedigits_sum_long(first.text, first.length, last.text, last.length, text,
                                       size);
        else
            puzsim_pagedigits_count_long(first.text, first.length, last.text, last.length, digit,
                                         text, size);
        puzsim_write_text(out, text);
        puzsim_write_text(out, digit + 1 < count ? " " : "\n");
    }
    free(text);
    return true;
}

bool puzsim_write_counts(puzsim_writer *out, puzsim_page first, puzsim_page last, bool summed)
{
    puzsim_pagedigits_counts counts;
    puzsim_status status = summed ? puzsim_pagedigits_sum_range(first.value, last.value, counts.of)
                                  : puzsim_pagedigits_count_range(first.value, last.value, &counts);
    if (status != PUZSIM_OK || last.value == UINT64_MAX)
        return write_long_counts(out, first.digits, last.digits, summed);
    puzsim_write_numbers(out, counts.of, summed ? 1 : 10);
    return true;
}

puzsim_status puzsim_pagedigits_parse(const char *text, size_t length, uint64_t *first,
                                      uint64_t *last, puzsim_error *error)
{
    puzsim_reader reader = puzsim_reader_of_text(text, length);
    puzsim_bytes rooms[2] = {{NULL, 0, 0}, {NULL, 0, 0}};
    puzsim_page from = {{"1", 1}, 1}, to = from;
    bool going = puzsim_read_page(&reader, &rooms[0], &to);
    puzsim_reader ahead = reader;
    if (going && puzsim_reader_more(&ahead)) {
        from = to;
        going = puzsim_read_page(&reader, &rooms[1], &to);
    }
    if (going && puzsim_decimal_value(to.digits.text, to.digits.length, &to.value) != PUZSIM_OK)
        going =
            puzsim_reader_fail(&reader, PUZSIM_ERROR_OVERFLOW, "the page does not fit in 64 bits");
    if (going && puzsim_check_range(&reader, from, to) && puzsim_reader_end(&reader)) {
        *first = from.value;
        *last = to.value;
    }
    free(rooms[0].data);
    free(rooms[1].data);
    return puzsim_reader_finish(&reader, error);
}

size_t puzsim_pagedigits_print(uint64_t first, uint64_t last, char *text, size_t size)
{
    return (size_t)snprintf(text, size, "%s %s", puzsim_spell(first).text, puzsim_spell(last).text);
}
