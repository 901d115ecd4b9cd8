#include "core/error.h"

#include <inttypes.h>
#include <string.h>

puzsim_status puzsim_fail_with_list(puzsim_error *error, puzsim_status status, const char *format,
                                    va_list arguments)
{
    if (error) {
        error->line = error->column = 0;
        vsnprintf(error->message, sizeof error->message, format, arguments);
    }
    return status;
}

puzsim_status puzsim_fail(puzsim_error *error, puzsim_status status, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    puzsim_fail_with_list(error, status, format, arguments);
    va_end(arguments);
    return status;
}

puzsim_status puzsim_fail_plainly(puzsim_error *error, puzsim_status status, int error_number)
{
    if (error_number == 0)
        return puzsim_fail(error, status, "%s", puzsim_status_text(status));
    return puzsim_fail(error, status, "%s: %s", puzsim_status_text(status), strerror(error_number));
}

puzsim_quotation puzsim_quote(const char *text, size_t length)
{
    puzsim_quotation quotation;
    char *out = quotation.text;
    *out++ = '"';
    for (size_t i = 0; i < length && i < PUZSIM_QUOTED_BYTES; i++) {
        unsigned char byte = (unsigned char)text[i];
        if (byte == '"' || byte == '\\')
            *out++ = '\\';
        if (byte >= ' ' && byte <= '~')
            *out++ = text[i];
        else
            out += snprintf(out, sizeof "\\xFF", "\\x%02X", byte);
    }
    snprintf(out, sizeof "...\"", "%s\"", length > PUZSIM_QUOTED_BYTES ? "..." : "");
    return quotation;
}

size_t puzsim_error_print(const puzsim_error *error, char *text, size_t size)
{
    if (error->line == 0)
        return (size_t)snprintf(text, size, "%s", error->message);
    return (size_t)snprintf(text, size, "line %" PRIu64 ", column %" PRIu64 ": %s", error->line,
                            error->column, error->message);
}
