/* The shapes of the digits, from which every named font's counts follow. */
#ifndef PUZSIM_SEGCOUNTER_FONT_H
#define PUZSIM_SEGCOUNTER_FONT_H

#include <puzsim/segcounter.h>

/* The judge's font, whose 9 has no tail. */
puzsim_segcounter_font puzsim_segcounter_judge_font(void);

/*
 * The segments of a digit that lights `count` of them, or NULL if no usual shape does.
 * Segment a is the top, b to f follow clockwise, and g is the middle.
 */
const char *puzsim_segcounter_glyph(unsigned digit, size_t count);

#endif
