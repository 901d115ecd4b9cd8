/* Fonts by name, or as ten digits. */
#include <puzsim/segcounter.h>

#include "core/characters.h"
#include "core/decimal.h"
#include "core/error.h"

typedef struct named_font {
    char name[8];
    char segments[11];
} named_font;

/* They differ in whether 6 has a top bar, 7 a hook and 9 a tail. */
static const named_font named_fonts[] = {
    {"JUDGE", "6255456375"},   {"A277116", "6255456375"}, {"A063720", "6255455375"},
    {"A074458", "6255456475"}, {"A006942", "6255456376"}, {"A010371", "6255456476"},
};

puzsim_status puzsim_segcounter_font_parse(const char *text, size_t length,
                                           puzsim_segcounter_font *font, puzsim_error *error)
{
    const char *segments = length == 10 && puzsim_decimal_span(text, length) == 10 ? text : NULL;
    for (size_t i = 0; i < sizeof named_fonts / sizeof *named_fonts; i++)
        if (puzsim_spells(text, length, named_fonts[i].name))
            segments = named_fonts[i].segments;
    if (!segments) {
        puzsim_quotation found = puzsim_quote(text, length);
        return puzsim_fail(error, PUZSIM_ERROR_SYNTAX,
                           "expected a font (judge, A277116, A063720, A074458, A006942, A010371 "
                           "or ten digits), found %s",
                           found.text);
    }
    for (size_t digit = 0; digit < 10; digit++)
        font->segments[digit] = (uint8_t)(segments[digit] - '0');
    return PUZSIM_OK;
}
