/* A train of gears, five to a row. */
#include "draw/pictures.h"

#include "core/word.h"

enum { PER_ROW = 5, MOST_SHOWN = 15, TEXT_PITCH = 14, PITCH = 136, ROW_HEIGHT = 190 };

typedef struct scene {
    puzsim_canvas canvas;
    const puzsim_gear *train;
    size_t count, driven;
    const puzsim_gears_span *moving;
    size_t first, end; /* the gears that are shown */
} scene;

/* 1 for clockwise, -1 for anticlockwise and 0 for still. */
static int way_of(const scene *gears, size_t gear)
{
    const puzsim_gears_span *moving = gears->moving;
    if (!moving || gear - moving->first >= moving->count)
        return 0;
    return (gear - moving->first) % 2 == 0 ? moving->direction : -moving->direction;
}

static const char *motion_of(const scene *gears, size_t gear)
{
    static const char *const words[] = {"anticlockwise", "stays", "clockwise"};
    return gears->moving ? words[way_of(gears, gear) + 1] : "";
}

/* Teeth count clockwise from 0 at the top. */
static bool is_south(const scene *gears, size_t gear, unsigned tooth)
{
    return gears->train[gear] >> (7 - tooth) & 1;
}

static bool drives_next(const scene *gears, size_t gear)
{
    return gear + 1 < gears->count &&
           puzsim_gears_coupled(gears->train[gear], gears->train[gear + 1]);
}

static void write_tooth(const scene *gears, size_t gear, char tooth)
{
    bool south = tooth != ' ' && is_south(gears, gear, (unsigned)(tooth - '0'));
    if (tooth == ' ')
        puzsim_write_text(gears->canvas.out,
                          gears->moving && gear == gears->driven ? " @ " : " . ");
    else
        puzsim_canvas_patch(gears->canvas, south ? PUZSIM_BLUE : PUZSIM_RED, south ? " S " : " N ");
}

static void write_row(const scene *gears, size_t first, size_t end)
{
    static const char teeth[3][4] = {"701", "6 2", "543"};
    puzsim_writer *out = gears->canvas.out;
    for (size_t gear = first; gear < end; gear++)
        puzsim_write_format(out, " gear %-*zu", gear + 1 < end ? TEXT_PITCH - 6 : 0, gear + 1);
    for (size_t line = 0; line < 3; line++) {
        puzsim_write_text(out, "\n");
        for (size_t gear = first; gear < end; gear++) {
            for (size_t i = 0; i < 3; i++)
                write_tooth(gears, gear, teeth[line][i]);
            if (line == 1 && gear + 1 < gears->count)
                puzsim_write_text(out, drives_next(gears, gear) ? "=====" : "  |  ");
            else if (gear + 1 < end)
                puzsim_canvas_spaces(gears->canvas, TEXT_PITCH - 9);
        }
    }
    puzsim_write_text(out, "\n");
    for (size_t gear = first; gears->moving && gear < end; gear++)
        puzsim_write_format(out, gear + 1 < end ? " %-13s" : " %s\n", motion_of(gears, gear));
}

static void draw_gear(const scene *gears, size_t gear, size_t x, size_t y)
{
    static const size_t across[8] = {46, 79, 92, 79, 46, 13, 0, 13}; /* 46 + 46 sin */
    puzsim_canvas canvas = gears->canvas;
    int way = way_of(gears, gear);
    if (gear + 1 < gears->count) {
        puzsim_box link = {x + 50, y - 4, PITCH - 100, 8},
                   wall = {x + PITCH / 2 - 1, y - 12, 2, 24};
        bool coupled = drives_next(gears, gear);
        puzsim_svg_box(canvas, coupled ? link : wall, 0, coupled ? PUZSIM_GREEN : PUZSIM_FAINT);
    }
    puzsim_box body = {x - 46, y - 46, 92, 92};
    bool driven = gears->moving && gear == gears->driven;
    puzsim_svg_box(canvas, body, 46, driven ? 0xFFE08A : way != 0 ? 0xD5F0DD : 0xE4E7EC);
    for (unsigned tooth = 0; tooth < 8; tooth++) {
        size_t centre_x = x - 46 + across[tooth], centre_y = y + 46 - across[(tooth + 2) % 8];
        puzsim_box disc = {centre_x - 13, centre_y - 13, 26, 26};
        bool south = is_south(gears, gear, tooth);
        puzsim_svg_box(canvas, disc, 13, south ? PUZSIM_BLUE : PUZSIM_RED);
        puzsim_svg_label(canvas, centre_x, centre_y, PUZSIM_PAPER, "%c", south ? 'S' : 'N');
    }
    if (way != 0)
        puzsim_write_format(
            canvas.out,
            "<path transform=\"translate(%zu %zu) scale(%d 1)\" d=\"M-12 12A17 17 0 "
            "1 1 13 11m0-9v9h9\" fill=\"none\" stroke=\"#%06X\" stroke-width=\"3\" "
            "stroke-linecap=\"round\" stroke-linejoin=\"round\"/>\n",
            x, y, way, (unsigned)PUZSIM_INK);
    puzsim_svg_label(canvas, x, y - 76, PUZSIM_INK, "gear %zu", gear + 1);
    puzsim_svg_label(canvas, x, y + 76, way != 0 ? PUZSIM_INK : PUZSIM_FAINT, "%s",
                     motion_of(gears, gear));
}

static void draw_train(const scene *gears, const char *note)
{
    size_t shown = gears->end - gears->first, rows = (shown + PER_ROW - 1) / PER_ROW;
    size_t width = puzsim_smaller(shown, PER_ROW) * PITCH + 20;
    puzsim_svg_open(gears->canvas, width, rows * ROW_HEIGHT + (*note ? 24 : 0), "A train of gears");
    for (size_t i = 0; i < shown; i++)
        draw_gear(gears, gears->first + i, i % PER_ROW * PITCH + PITCH / 2 + 10,
                  i / PER_ROW * ROW_HEIGHT + ROW_HEIGHT / 2);
    puzsim_svg_label(gears->canvas, width / 2, rows * ROW_HEIGHT + 10, PUZSIM_FAINT, "%s", note);
    puzsim_svg_close(gears->canvas);
}

void puzsim_canvas_gears(puzsim_canvas canvas, const puzsim_gear *train, size_t count,
                         size_t driven, const puzsim_gears_span *moving)
{
    size_t shown = puzsim_smaller(count, MOST_SHOWN);
    size_t first = puzsim_smaller(driven - puzsim_smaller(driven, shown / 2), count - shown);
    scene gears = {canvas, train, count, driven, moving, first, first + shown};
    char note[100] = "";
    if (shown < count)
        snprintf(note, sizeof note, "Showing gears %zu to %zu of %zu.\n", first + 1, gears.end,
                 count);
    if (canvas.style == PUZSIM_DRAW_SVG) {
        draw_train(&gears, note);
        return;
    }
    for (size_t gear = first; gear < gears.end; gear += PER_ROW)
        write_row(&gears, gear, puzsim_smaller(gear + PER_ROW, gears.end));
    puzsim_write_text(canvas.out, note);
}
