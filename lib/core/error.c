#include "core/error.h"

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

puzsim_status puzsim_out_of_memory(puzsim_error *error)
{
    return puzsim_fail(error, PUZSIM_ERROR_MEMORY, "out of memory");
}

puzsim_numeral puzsim_spell(uint64_t number)
{
    puzsim_numeral numeral = {{0}};
    size_t length = 1;
    for (uint64_t rest = number; rest >= 10; rest /= 10)
        length++;
    for (; length > 0; number /= 10)
        numeral.text[--length] = (char)('0' + number % 10);
    return numeral;
}

size_t puzsim_error_print(const puzsim_error *error, char *text, size_t size)
{
    if (error->line == 0)
        return (size_t)snprintf(text, size, "%s", error->message);
    return (size_t)snprintf(text, size, "line %s, column %s: %s", puzsim_spell(error->line).text,
                            puzsim_spell(error->column).text, error->message);
}
