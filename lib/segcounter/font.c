#include "segcounter/font.h"

#include "core/characters.h"
#include "core/decimal.h"
#include "core/error.h"

/* The judge's shape of each digit, and for 6, 7 and 9 the other usual one. */
static const char glyphs[10][2][8] = {
    {"abcdef"},          {"bc"},          {"abdeg"},   {"abcdg"},          {"bcfg"}, {"acdfg"},
    {"acdefg", "cdefg"}, {"abc", "abcf"}, {"abcdefg"}, {"abcfg", "abcdfg"}};

/* Each font's name, and the digits that have their other shape in it. */
static const char named_fonts[][2][8] = {{"JUDGE", ""},    {"A277116", ""},  {"A063720", "6"},
                                         {"A074458", "7"}, {"A006942", "9"}, {"A010371", "79"}};

static puzsim_segcounter_font font_with(const char *other_shapes)
{
    puzsim_segcounter_font font;
    for (int digit = 0; digit < 10; digit++)
        font.segments[digit] =
            (uint8_t)strlen(glyphs[digit][strchr(other_shapes, '0' + digit) != NULL]);
    return font;
}

puzsim_segcounter_font puzsim_segcounter_judge_font(void)
{
    return font_with("");
}

const char *puzsim_segcounter_glyph(unsigned digit, size_t count)
{
    for (size_t shape = 0; shape < 2; shape++)
        if (count > 0 && strlen(glyphs[digit][shape]) == count)
            return glyphs[digit][shape];
    return NULL;
}

puzsim_status puzsim_segcounter_font_parse(const char *text, size_t length,
                                           puzsim_segcounter_font *font, puzsim_error *error)
{
    for (size_t i = 0; i < sizeof named_fonts / sizeof *named_fonts; i++)
        if (puzsim_spells(text, length, named_fonts[i][0])) {
            *font = font_with(named_fonts[i][1]);
            return PUZSIM_OK;
        }
    if (length != 10 || puzsim_decimal_span(text, length) != 10) {
        puzsim_quotation found = puzsim_quote(text, length);
        return puzsim_fail(error, PUZSIM_ERROR_SYNTAX,
                           "expected a font (judge, A277116, A063720, A074458, A006942, A010371 "
                           "or ten digits), found %s",
                           found.text);
    }
    for (size_t digit = 0; digit < 10; digit++)
        font->segments[digit] = (uint8_t)(text[digit] - '0');
    return PUZSIM_OK;
}
