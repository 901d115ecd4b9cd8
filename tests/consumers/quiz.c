/* A quiz maker: sets three kinds of question, and checks its answer key. Written against 1.1.0. */
#include <puzsim/puzsim.h>

#include <string.h>

enum { ROWS = 5, COLUMNS = 7, WIDTH = 3 };

/* How many cells must be repainted? The key shows them, and afterwards none are left. */
static bool ask_chessboard(puzsim_random *random, puzsim_sink sheet)
{
    const puzsim_chessboard_size board = {ROWS, COLUMNS}, window = {3, 4};
    char cells[ROWS * COLUMNS], key[ROWS * COLUMNS], text[ROWS * (COLUMNS + 1)];
    puzsim_chessboard_size read;
    puzsim_chessboard_window best, after;
    puzsim_chessboard_random(random, board, cells);
    size_t length = puzsim_chessboard_print(cells, board, text, sizeof text);
    if (length >= sizeof text ||
        puzsim_chessboard_parse(text, length, key, sizeof key, &read, NULL) != PUZSIM_OK ||
        read.height != ROWS || read.width != COLUMNS ||
        puzsim_chessboard_find(cells, board, window, &best) != PUZSIM_OK ||
        puzsim_chessboard_repaint(key, board, &best) != PUZSIM_OK)
        return false;
    return puzsim_chessboard_find(key, board, window, &after) == PUZSIM_OK && after.repaints == 0 &&
           puzsim_draw_chessboard(key, board, &best, cells, PUZSIM_DRAW_SVG, sheet) == PUZSIM_OK;
}

/* Which counts change when a chapter gains a page? */
static bool ask_pages(puzsim_random *random, puzsim_sink sheet)
{
    uint64_t first, last, from, to;
    puzsim_pagedigits_counts before, counts;
    char text[16];
    if (puzsim_pagedigits_random(random, 500, &first, &last) != PUZSIM_OK || first < 1 ||
        first > last || last > 500)
        return false;
    size_t length = puzsim_pagedigits_print(first, last, text, sizeof text);
    return length < sizeof text &&
           puzsim_pagedigits_parse(text, length, &from, &to, NULL) == PUZSIM_OK && from == first &&
           to == last && puzsim_pagedigits_count_range(from, to, &before) == PUZSIM_OK &&
           puzsim_pagedigits_count_range(from, to + 1, &counts) == PUZSIM_OK &&
           counts.of[(to + 1) % 10] > before.of[(to + 1) % 10] &&
           puzsim_draw_pagedigits(&counts, &before, PUZSIM_DRAW_SVG, sheet) == PUZSIM_OK;
}

/* How many readings light as many segments as this one? A full lap of the counter checks it. */
static bool ask_counter(puzsim_random *random, puzsim_sink sheet)
{
    char start[PUZSIM_SEGCOUNTER_TEXT_SIZE(WIDTH)], reading[sizeof start];
    uint64_t segments, answer, lit, alike = 0;
    size_t width;
    if (puzsim_segcounter_random(random, WIDTH, start, sizeof start) != PUZSIM_OK ||
        puzsim_segcounter_parse(start, WIDTH, reading, sizeof reading, &width, NULL) != PUZSIM_OK ||
        puzsim_segcounter_total(NULL, reading, width, &segments) != PUZSIM_OK ||
        puzsim_segcounter_count(NULL, width, segments, PUZSIM_SEGCOUNTER_LEADING_ZEROS, &answer) !=
            PUZSIM_OK)
        return false;
    for (int second = 0; second < 1000; second++) {
        if (puzsim_segcounter_tick(reading, width) != PUZSIM_OK ||
            puzsim_segcounter_total(NULL, reading, width, &lit) != PUZSIM_OK)
            return false;
        if (lit == segments)
            alike++;
    }
    return alike == answer && strcmp(reading, start) == 0 &&
           puzsim_draw_segcounter(NULL, reading, width, NULL, PUZSIM_DRAW_SVG, sheet) == PUZSIM_OK;
}

/* What is the smallest number that 15 matchsticks make, and how long is the largest? */
static bool ask_matchsticks(void)
{
    puzsim_segcounter_font font;
    size_t fewest, most;
    char number[PUZSIM_SEGCOUNTER_TEXT_SIZE(WIDTH)];
    return puzsim_segcounter_font_parse("A006942", 7, &font, NULL) == PUZSIM_OK &&
           puzsim_segcounter_widths(&font, 15, &fewest, &most) == PUZSIM_OK && most == 7 &&
           puzsim_segcounter_smallest(&font, fewest, 15, PUZSIM_SEGCOUNTER_NO_LEADING_ZEROS, number,
                                      sizeof number) == PUZSIM_OK &&
           strcmp(number, "108") == 0;
}

int main(void)
{
    puzsim_random random = puzsim_random_seeded(2026);
    puzsim_buffer page = {NULL, 0, 0};
    puzsim_sink sheet = puzsim_sink_buffer(&page);
    bool right = ask_matchsticks();
    for (int pupil = 0; right && pupil < 10; pupil++)
        right = ask_chessboard(&random, sheet) && ask_pages(&random, sheet) &&
                ask_counter(&random, sheet);
    return !right || page.length == 0 || puts("quiz works") < 0;
}
