/* A reading in seven segments. */
#include "draw/pictures.h"

#include <string.h>

enum { PITCH = 62, MARGIN = 16, PANEL = 116 };

/* Segment a is the top, b to f follow clockwise, and g is the middle. */
static const char *const lit_segments[10] = {"abcdef", "bc",     "abdeg", "abcdg",   "bcfg",
                                             "acdfg",  "acdefg", "abc",   "abcdefg", "abcfg"};

static void write_reading(puzsim_canvas canvas, const char *reading, size_t width)
{
    static const char places[3][4] = {" a ", "fgb", "edc"};
    for (size_t line = 0; line < 3; line++) {
        for (size_t i = 0; i < 4 * width - 1; i++) {
            char segment = places[line][i % 4];
            bool lit = segment && strchr(lit_segments[reading[i / 4] - '0'], segment);
            puzsim_write_text(canvas.out, !lit ? " " : i % 4 == 1 ? "_" : "|");
        }
        puzsim_write_text(canvas.out, "\n");
    }
    for (size_t i = 0; i < width; i++)
        puzsim_write_format(canvas.out, i == 0 ? " %zu" : " + %zu",
                            strlen(lit_segments[reading[i] - '0']));
    puzsim_write_text(canvas.out, "\n");
}

static void draw_reading(puzsim_canvas canvas, const char *reading, size_t width)
{
    static const puzsim_box segments[7] = {{8, 0, 30, 8},  {38, 8, 8, 30}, {38, 46, 8, 30},
                                           {8, 76, 30, 8}, {0, 46, 8, 30}, {0, 8, 8, 30},
                                           {8, 38, 30, 8}};
    puzsim_box panel = {0, 0, width * PITCH + MARGIN, PANEL};
    puzsim_svg_open(canvas, panel.width, PANEL + 40, "A seven-segment display");
    puzsim_svg_box(canvas, panel, 10, PUZSIM_INK);
    for (size_t i = 0; i < width; i++) {
        const char *lit = lit_segments[reading[i] - '0'];
        for (int segment = 0; segment < 7; segment++) {
            puzsim_box box = segments[segment];
            box.x += MARGIN + i * PITCH;
            box.y += MARGIN;
            puzsim_svg_box(canvas, box, 4, strchr(lit, 'a' + segment) ? 0xFF5A4D : 0x2E3442);
        }
        puzsim_svg_label(canvas, MARGIN + i * PITCH + 23, PANEL + 16, PUZSIM_INK, "%zu lit",
                         strlen(lit));
    }
    puzsim_svg_close(canvas);
}

void puzsim_canvas_reading(puzsim_canvas canvas, const char *reading, size_t width)
{
    if (canvas.style == PUZSIM_DRAW_SVG)
        draw_reading(canvas, reading, width);
    else
        write_reading(canvas, reading, width);
}
