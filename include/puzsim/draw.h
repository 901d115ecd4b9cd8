/**
 * @file
 * Pictures of a cube's net, for a terminal or as SVG. Nothing here allocates.
 */
#ifndef PUZSIM_DRAW_H
#define PUZSIM_DRAW_H

#include <puzsim/io.h>

PUZSIM_BEGIN_DECLS

/** The kind of picture. */
typedef enum puzsim_draw_style {
    PUZSIM_DRAW_TEXT, /**< A letter for each sticker, in 8 * size + 2 columns. */
    PUZSIM_DRAW_ANSI, /**< The same on coloured ground, in 12 * size + 3 columns. */
    PUZSIM_DRAW_SVG   /**< One `svg` element, to save as a file or to put in a page. */
} puzsim_draw_style;

/** How each face's stickers look, in the order U R F D L B. */
typedef struct puzsim_palette {
    uint32_t rgb[6]; /**< As 0xRRGGBB. */
    char letters[6]; /**< What text shows, with no NUL. */
} puzsim_palette;

/**
 * Reads a palette: "standard" (white on top, green in front), "judge" (white on top, red in front),
 * or a letter for each of U R F D L B from white, yellow, red, orange, green, blue, purple and K
 * for black. So "standard" is "WRGYOB".
 *
 * @return PUZSIM_OK or PUZSIM_ERROR_SYNTAX.
 */
PUZSIM_API puzsim_status puzsim_palette_parse(const char *text, size_t length,
                                              puzsim_palette *palette, puzsim_error *error);

/**
 * Draws the net of a cube.
 *
 * @param stickers  Those of a puzsim_cube, or puzsim_ncube_stickers().
 * @param size      The number of stickers along an edge.
 * @param palette   NULL for the standard one.
 * @return PUZSIM_OK; PUZSIM_ERROR_RANGE for a size below 2, a sticker that is no puzsim_face or an
 *         unknown style; PUZSIM_ERROR_LIMIT; PUZSIM_ERROR_WRITE.
 */
PUZSIM_API puzsim_status puzsim_draw_net(const uint8_t *stickers, size_t size,
                                         const puzsim_palette *palette, puzsim_draw_style style,
                                         puzsim_sink output);

PUZSIM_END_DECLS

#endif
