/* What all pictures share. Each has one function for text and one for SVG. */
#ifndef PUZSIM_DRAW_CANVAS_H
#define PUZSIM_DRAW_CANVAS_H

#include <puzsim/draw.h>

#include "core/writer.h"

enum {
    PUZSIM_INK = 0x1F2430,
    PUZSIM_FAINT = 0x8A919E,
    PUZSIM_PAPER = 0xFFFFFF,
    PUZSIM_RED = 0xD62F2F,
    PUZSIM_BLUE = 0x1E63D0,
    PUZSIM_GREEN = 0x1B9E4B
};

typedef struct puzsim_canvas {
    puzsim_writer *out;
    puzsim_draw_style style;
} puzsim_canvas;

/* Writes text, on a coloured ground if the style has colour. */
void puzsim_canvas_patch(puzsim_canvas canvas, uint32_t rgb, const char *text);
void puzsim_canvas_spaces(puzsim_canvas canvas, size_t count);

/* The title says what the picture shows, to those who cannot see it. */
void puzsim_svg_open(puzsim_canvas canvas, size_t width, size_t height, const char *title);
void puzsim_svg_close(puzsim_canvas canvas);

typedef struct puzsim_box {
    size_t x, y, width, height;
} puzsim_box;

void puzsim_svg_box(puzsim_canvas canvas, puzsim_box box, size_t rounding, uint32_t rgb);

/* Centres text of our own, which needs no escaping, on a point. */
void puzsim_svg_label(puzsim_canvas canvas, size_t x, size_t y, uint32_t rgb, const char *format,
                      ...) PUZSIM_PRINTF(5);

void puzsim_canvas_net(puzsim_canvas canvas, const uint8_t *stickers, size_t size,
                       const puzsim_palette *palette);

#endif
