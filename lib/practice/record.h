/* Building a problem from the fields that its format reads. */
#ifndef PUZSIM_PRACTICE_RECORD_H
#define PUZSIM_PRACTICE_RECORD_H

#include "practice/problem.h"

/* Is asked about each field once it is recorded. To refuse it, it fails the reader. */
typedef bool (*puzsim_field_check)(puzsim_reader *reader, const puzsim_problem *problem,
                                   puzsim_field field, uint64_t value);

/* As puzsim_problem_read(), with a check that may be NULL. */
puzsim_status puzsim_problem_record(puzsim_problem *problem, puzsim_source input,
                                    puzsim_field_check check, puzsim_bytes *text,
                                    puzsim_error *error);

#endif
