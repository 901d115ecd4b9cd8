/* The tests of a format: an example, designed cases, then seeded ones from tiny to the largest. */
#ifndef PUZSIM_PRACTICE_SUITE_H
#define PUZSIM_PRACTICE_SUITE_H

#include "practice/problem.h"

typedef enum puzsim_scale { PUZSIM_TINY, PUZSIM_SMALL, PUZSIM_MAX, PUZSIM_SCALES } puzsim_scale;

const char *puzsim_scale_name(puzsim_scale scale);

/* Writes a valid input, the same on every platform, in place of what `text` held. */
bool puzsim_generate(const puzsim_format *format, uint64_t seed, puzsim_scale scale,
                     puzsim_bytes *text);

typedef struct puzsim_test_name {
    char text[64]; /* such as "003-wraps", so that names sort in the suite's order */
} puzsim_test_name;

/* Starts as zeros, and may be filled again and again. */
typedef struct puzsim_test {
    puzsim_test_name name;
    puzsim_bytes input, answer;
} puzsim_test;

size_t puzsim_suite_size(const puzsim_format *format);
puzsim_test_name puzsim_suite_name(const puzsim_format *format, size_t index);
puzsim_status puzsim_suite_test(const puzsim_format *format, size_t index, puzsim_test *test,
                                puzsim_error *error);
void puzsim_test_free(puzsim_test *test);

/* Writes each test into a folder as NAME.in, and NAME with the answer's extension. */
puzsim_status puzsim_suite_export(const puzsim_format *format, const char *folder,
                                  const char *extension, bool overwrite, puzsim_error *error);

puzsim_status puzsim_save(const char *path, const puzsim_bytes *text, bool overwrite,
                          puzsim_error *error);

typedef struct puzsim_designed {
    const char *format, *name, *input;
} puzsim_designed;

/* A format's designed cases in turn from 0, which is its example, and then NULL. */
const puzsim_designed *puzsim_designed_case(const puzsim_format *format, size_t index);

#endif
