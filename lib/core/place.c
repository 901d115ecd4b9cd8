#include "core/place.h"

#include "core/characters.h"

void puzsim_locate(puzsim_error *error, puzsim_text whole, const char *at)
{
    if (!error)
        return;
    if (puzsim_starts_as_utf16(whole.text, whole.length)) {
        puzsim_fail(error, PUZSIM_ERROR_SYNTAX, PUZSIM_NOT_UTF8);
        at = whole.text;
    }
    error->line = error->column = 1;
    for (const char *byte = whole.text; byte < at; byte++) {
        bool continues_character = ((unsigned char)*byte & 0xC0) == 0x80;
        if (puzsim_is_line_end(*byte)) {
            error->line += *byte == '\r' || byte == whole.text || byte[-1] != '\r';
            error->column = 1;
        } else if (!puzsim_match(byte, (size_t)(at - byte), PUZSIM_BYTE_ORDER_MARK)) {
            error->column += !continues_character;
        }
    }
}

puzsim_quotation puzsim_quote_word(puzsim_text whole, const char *at)
{
    size_t rest = whole.length - (size_t)(at - whole.text), length = 0;
    while (length < rest && length < sizeof(puzsim_quotation) &&
           !puzsim_space_length(at + length, rest - length))
        length++;
    return puzsim_quote(at, length);
}
