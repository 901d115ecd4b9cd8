/* The formats in words. */
#ifndef PUZSIM_PRACTICE_DESCRIBE_H
#define PUZSIM_PRACTICE_DESCRIBE_H

#include "judge/session.h"

/* What a format's bounds are bounds on, or NULL where it has none. */
typedef struct puzsim_terms {
    const char *steps, *size;
} puzsim_terms;

puzsim_terms puzsim_terms_of(const puzsim_format *format);

/* Writes the task, its input and output, its bounds and a worked example. */
puzsim_status puzsim_describe(const puzsim_format *format, puzsim_writer *out, puzsim_error *error);

#endif
