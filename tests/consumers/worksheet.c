/* A teacher checks a worksheet's answers, directly and through a format. Written against 1.0.0. */
#include <puzsim/format.h>
#include <puzsim/pagedigits.h>
#include <puzsim/segcounter.h>

#include <string.h>

static ptrdiff_t spell_out(void *context, char *bytes, size_t size)
{
    const char **next = (const char **)context;
    if (size == 0 || **next == '\0')
        return 0;
    bytes[0] = *(*next)++;
    return 1;
}

static bool format_answers(const char *name, const char *input, const char *expected)
{
    char text[PUZSIM_ERROR_TEXT_SIZE];
    puzsim_buffer answer = {text, sizeof text, 0};
    puzsim_source source = {spell_out, (void *)&input};
    puzsim_error error;
    if (puzsim_format_run(puzsim_format_find(name), source, puzsim_sink_buffer(&answer), &error) !=
        PUZSIM_OK)
        return error.line == 1 && puzsim_error_print(&error, text, sizeof text) > 0 && !expected;
    return expected && strcmp(text, expected) == 0;
}

int main(void)
{
    puzsim_pagedigits_counts counts;
    puzsim_segcounter_font matchsticks;
    uint64_t pages, sum, bits[2];
    char number[PUZSIM_SEGCOUNTER_TEXT_SIZE(2)];
    bool right = puzsim_pagedigits_pages(189, &pages) == PUZSIM_OK && pages == 99 &&
                 puzsim_pagedigits_count(pages, &counts) == PUZSIM_OK && counts.of[7] == 20 &&
                 puzsim_pagedigits_sum_range(1, 100, &sum) == PUZSIM_OK && sum == 901 &&
                 puzsim_pagedigits_count_base(0, 7, 2, bits) == PUZSIM_OK && bits[1] == 12 &&
                 puzsim_pagedigits_nth(9, NULL) == 1 &&
                 puzsim_segcounter_font_parse("A006942", 7, &matchsticks, NULL) == PUZSIM_OK &&
                 puzsim_segcounter_smallest(&matchsticks, 2, 8, PUZSIM_SEGCOUNTER_NO_LEADING_ZEROS,
                                            number, sizeof number) == PUZSIM_OK &&
                 strcmp(number, "10") == 0 && format_answers("pagedigits-sum", "1 100", "901\n") &&
                 format_answers("segcounter", "twelve", NULL);
    return !right || puts("worksheet works") < 0;
}
