/* Showing how the answer to a problem comes about. */
#ifndef PUZSIM_PRACTICE_EXPLAIN_H
#define PUZSIM_PRACTICE_EXPLAIN_H

#include "practice/problem.h"
#include "practice/story.h"

typedef struct puzsim_explaining {
    const puzsim_format *format;
    puzsim_source input;
    const char *input_name;
    puzsim_step_range wanted;
    puzsim_canvas canvas; /* with the SVG style it gets a whole page */
} puzsim_explaining;

puzsim_status puzsim_explain(const puzsim_explaining *explaining, puzsim_error *error);

#endif
