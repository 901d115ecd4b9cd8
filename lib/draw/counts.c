/* Numbers for each digit, as a table or as bars. */
#include "draw/pictures.h"

#include <inttypes.h>

enum { LINE = 30, BAR = 280, LEFT = 60, GUTTER = 20 };

static void write_counts(puzsim_canvas canvas, const char *const headings[2],
                         const uint64_t left[10], const uint64_t right[10])
{
    puzsim_write_format(canvas.out, "digit %20s %20s\n", headings[0], headings[1]);
    for (unsigned digit = 0; digit < 10; digit++)
        puzsim_write_format(canvas.out, "%5u %20" PRIu64 " %20" PRIu64 "\n", digit, left[digit],
                            right[digit]);
}

static void draw_bars(puzsim_canvas canvas, size_t x, const char *heading,
                      const uint64_t numbers[10], uint32_t rgb)
{
    uint64_t largest = 1;
    for (size_t digit = 0; digit < 10; digit++)
        largest = numbers[digit] > largest ? numbers[digit] : largest;
    puzsim_svg_label(canvas, x + BAR / 2, LINE / 2, PUZSIM_FAINT, "%s", heading);
    for (size_t digit = 0; digit < 10; digit++) {
        puzsim_box bar = {x, (digit + 1) * LINE + 3, BAR, LINE - 6};
        puzsim_svg_box(canvas, bar, 4, 0xF0F2F5);
        bar.width = (size_t)((double)numbers[digit] / (double)largest * BAR);
        puzsim_svg_box(canvas, bar, 4, rgb);
        puzsim_svg_label(canvas, x + BAR / 2, bar.y + bar.height / 2, PUZSIM_INK, "%" PRIu64,
                         numbers[digit]);
    }
}

void puzsim_canvas_counts(puzsim_canvas canvas, const char *const headings[2],
                          const uint64_t left[10], const uint64_t right[10])
{
    if (canvas.style != PUZSIM_DRAW_SVG) {
        write_counts(canvas, headings, left, right);
        return;
    }
    puzsim_svg_open(canvas, LEFT + 2 * (BAR + GUTTER), (size_t)11 * LINE, "Counts for each digit");
    puzsim_svg_label(canvas, LEFT / 2, LINE / 2, PUZSIM_FAINT, "digit");
    for (size_t digit = 0; digit < 10; digit++)
        puzsim_svg_label(canvas, LEFT / 2, (digit + 1) * LINE + LINE / 2, PUZSIM_INK, "%zu", digit);
    draw_bars(canvas, LEFT, headings[0], left, 0xFFE08A);
    draw_bars(canvas, LEFT + BAR + GUTTER, headings[1], right, 0xB5D1FA);
    puzsim_svg_close(canvas);
}
