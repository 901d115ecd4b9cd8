/* The single-file programs that `puzsim` carries, for problem packages. embed.py defines them. */
#ifndef BUNDLES_H
#define BUNDLES_H

#include <stddef.h>

typedef struct bundle {
    const char *name; /* a format's, or "validator" */
    const unsigned char *text;
    size_t length;
} bundle;

extern const bundle bundles[]; /* up to one with no name */

#endif
