/* The net of a cube, and its colours. */
#include "draw/canvas.h"

#include "core/characters.h"
#include "cube/layers.h"

#define STANDARD_COLOURS "WRGYOB"

static bool palette_of(const char letters[PUZSIM_FACES], puzsim_palette *palette)
{
    static const char known[] = "WYROGBPK";
    static const uint32_t rgb[] = {PUZSIM_PAPER, 0xFFD500,    PUZSIM_RED, 0xFF8A00,
                                   PUZSIM_GREEN, PUZSIM_BLUE, 0x8E44C9,   0x000000};
    puzsim_palette fresh;
    for (size_t face = 0; face < PUZSIM_FACES; face++) {
        const char *colour =
            (const char *)memchr(known, puzsim_upper(letters[face]), sizeof known - 1);
        if (!colour)
            return false;
        fresh.letters[face] = *colour;
        fresh.rgb[face] = rgb[colour - known];
    }
    *palette = fresh;
    return true;
}

puzsim_status puzsim_palette_parse(const char *text, size_t length, puzsim_palette *palette,
                                   puzsim_error *error)
{
    const char *letters = puzsim_spells(text, length, "STANDARD") ? STANDARD_COLOURS
                          : puzsim_spells(text, length, "JUDGE")  ? PUZSIM_JUDGE_COLOURS
                          : length == PUZSIM_FACES                ? text
                                                                  : NULL;
    if (letters && palette_of(letters, palette))
        return PUZSIM_OK;
    puzsim_quotation found = puzsim_quote(text, length);
    return puzsim_fail(error, PUZSIM_ERROR_SYNTAX,
                       "expected colours (standard, judge, or six letters from WYROGBPK), found %s",
                       found.text);
}

/* The faces of each band of the net. A band of one face starts in the second column. */
static const char net_bands[3][5] = {"U", "LFRB", "D"};

static const uint8_t *face_row(const uint8_t *stickers, size_t size, char face, size_t row)
{
    return stickers + ((size_t)puzsim_face_named(face) * size + row) * size;
}

static void write_face_row(puzsim_canvas canvas, const uint8_t *row, size_t size,
                           const puzsim_palette *palette)
{
    bool plain = canvas.style == PUZSIM_DRAW_TEXT;
    for (size_t i = 0; i < size; i++) {
        char cell[] = {' ', palette->letters[row[i]], plain ? '\0' : ' ', '\0'};
        puzsim_canvas_patch(canvas, palette->rgb[row[i]], cell + (plain && i == 0));
    }
}

static void write_net(puzsim_canvas canvas, const uint8_t *stickers, size_t size,
                      const puzsim_palette *palette)
{
    bool plain = canvas.style == PUZSIM_DRAW_TEXT;
    size_t indent = (plain ? 2 : 3) * size + 1;
    const char *gap = plain ? "  " : " ";
    for (size_t band = 0; band < 3; band++)
        for (size_t row = 0; row < size; row++) {
            puzsim_canvas_spaces(canvas, band == 1 ? 0 : indent);
            for (const char *face = net_bands[band]; *face; face++) {
                write_face_row(canvas, face_row(stickers, size, *face, row), size, palette);
                puzsim_write_text(canvas.out, face[1] ? gap : "\n");
            }
        }
}

static void draw_svg_net(puzsim_canvas canvas, const uint8_t *stickers, size_t size,
                         const puzsim_palette *palette)
{
    const size_t pitch = 34, border = 3, gap = 6, side = size * pitch + border;
    puzsim_svg_open(canvas, 4 * (side + gap) - gap, 3 * (side + gap) - gap, "The net of a cube");
    for (size_t band = 0; band < 3; band++)
        for (size_t i = 0; net_bands[band][i]; i++) {
            puzsim_box face = {(band == 1 ? i : 1) * (side + gap), band * (side + gap), side, side};
            const uint8_t *colours = face_row(stickers, size, net_bands[band][i], 0);
            puzsim_svg_box(canvas, face, 6, PUZSIM_INK);
            for (size_t j = 0; j < size * size && !canvas.out->failed; j++) {
                puzsim_box sticker = {face.x + border + j % size * pitch,
                                      face.y + border + j / size * pitch, pitch - border,
                                      pitch - border};
                puzsim_svg_box(canvas, sticker, 4, palette->rgb[colours[j]]);
            }
        }
    puzsim_svg_close(canvas);
}

void puzsim_canvas_net(puzsim_canvas canvas, const uint8_t *stickers, size_t size,
                       const puzsim_palette *palette)
{
    puzsim_palette standard;
    palette_of(STANDARD_COLOURS, &standard);
    if (canvas.style == PUZSIM_DRAW_SVG)
        draw_svg_net(canvas, stickers, size, palette ? palette : &standard);
    else
        write_net(canvas, stickers, size, palette ? palette : &standard);
}

puzsim_status puzsim_draw_net(const uint8_t *stickers, size_t size, const puzsim_palette *palette,
                              puzsim_draw_style style, puzsim_sink output)
{
    puzsim_status status = puzsim_layers_check_size(size);
    if (status != PUZSIM_OK)
        return status;
    if ((size_t)style > PUZSIM_DRAW_SVG ||
        !puzsim_stickers_are_faces(stickers, puzsim_sticker_count(size)))
        return PUZSIM_ERROR_RANGE;
    char buffer[8 * PUZSIM_WRITER_ROOM];
    puzsim_writer writer = puzsim_writer_over(output, buffer, sizeof buffer);
    puzsim_canvas canvas = {&writer, style};
    puzsim_canvas_net(canvas, stickers, size, palette);
    return puzsim_writer_flush(&writer, NULL);
}
