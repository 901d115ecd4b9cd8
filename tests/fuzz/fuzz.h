/* What the fuzz targets share. A property that does not hold ends the run. */
#ifndef FUZZ_H
#define FUZZ_H

#include <puzsim/puzsim.h>

#include <stdlib.h>
#include <string.h>

#define require(condition)                                                                         \
    do {                                                                                           \
        if (!(condition)) {                                                                        \
            fprintf(stderr, "%s:%d: %s\n", __FILE__, __LINE__, #condition);                        \
            abort();                                                                               \
        }                                                                                          \
    } while (0)

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* A message is one line with no control byte that was not cut, and its place is within the text. */
static inline void require_clean(const puzsim_error *error, size_t length)
{
    require(error->message[0] && strlen(error->message) + 1 < sizeof error->message);
    require(error->line + error->column <= length + 2 &&
            (error->line == 0) == (error->column == 0));
    for (const char *byte = error->message; *byte; byte++)
        require((unsigned char)*byte >= ' ' && *byte != 0x7F);
}

#endif
