#include "draw/canvas.h"

#include <inttypes.h>

/* The nearest of the six levels in a terminal's colour cube: 0, 95, 135, 175, 215 and 255. */
static unsigned terminal_level(uint32_t channel)
{
    return channel < 48 ? 0 : channel < 115 ? 1 : (unsigned)(channel - 35) / 40;
}

void puzsim_canvas_patch(puzsim_canvas canvas, uint32_t rgb, const char *text)
{
    if (canvas.style != PUZSIM_DRAW_ANSI) {
        puzsim_write_text(canvas.out, text);
        return;
    }
    uint32_t red = rgb >> 16 & 255, green = rgb >> 8 & 255, blue = rgb & 255;
    unsigned ground =
        16 + 36 * terminal_level(red) + 6 * terminal_level(green) + terminal_level(blue);
    bool light = 3 * red + 6 * green + blue > 1300;
    puzsim_write_format(canvas.out, "\033[48;5;%u;38;5;%um%s\033[0m", ground, light ? 16U : 231U,
                        text);
}

void puzsim_canvas_spaces(puzsim_canvas canvas, size_t count)
{
    while (count-- > 0)
        puzsim_write(canvas.out, " ", 1);
}

void puzsim_svg_open(puzsim_canvas canvas, size_t width, size_t height, const char *title)
{
    puzsim_write_format(canvas.out,
                        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%zu\" height=\"%zu\" "
                        "viewBox=\"0 0 %zu %zu\" role=\"img\" font-family=\"sans-serif\" "
                        "font-size=\"14\" text-anchor=\"middle\">\n<title>%s</title>\n",
                        width, height, width, height, title);
}

void puzsim_svg_close(puzsim_canvas canvas)
{
    puzsim_write_text(canvas.out, "</svg>\n");
}

void puzsim_svg_box(puzsim_canvas canvas, puzsim_box box, size_t rounding, uint32_t rgb)
{
    puzsim_write_format(canvas.out,
                        "<rect x=\"%zu\" y=\"%zu\" width=\"%zu\" height=\"%zu\" rx=\"%zu\" "
                        "fill=\"#%06" PRIX32 "\"/>\n",
                        box.x, box.y, box.width, box.height, rounding, rgb & 0xFFFFFF);
}

void puzsim_svg_label(puzsim_canvas canvas, size_t x, size_t y, uint32_t rgb, const char *format,
                      ...)
{
    char text[200];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    puzsim_write_format(canvas.out, "<text x=\"%zu\" y=\"%zu\" fill=\"#%06" PRIX32 "\">%s</text>\n",
                        x, y + 5, rgb, text);
}
