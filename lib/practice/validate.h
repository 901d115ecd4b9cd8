/* Checking an input as a judge would have it. */
#ifndef PUZSIM_PRACTICE_VALIDATE_H
#define PUZSIM_PRACTICE_VALIDATE_H

#include "practice/puzzle.h"

/* Succeeds only for text in the judge's exact layout and within its bounds. */
puzsim_status puzsim_validate(const puzsim_problem *problem, puzsim_source text,
                              puzsim_error *error);

#endif
