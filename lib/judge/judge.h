/* Judging a program on a format's suite, and shrinking the first input that it fails. */
#ifndef PUZSIM_JUDGE_JUDGE_H
#define PUZSIM_JUDGE_JUDGE_H

#include "os/process.h"
#include "practice/suite.h"

typedef struct puzsim_judging {
    const puzsim_suite *suite;
    char *const *command;
    double time_limit, shrink_time; /* in seconds */
    /* If not NULL, it is told what is being done before each run. */
    void (*progress)(const char *activity);
} puzsim_judging;

/* Starts as zeros. After a failure the test and the run are the smallest that failed that way. */
typedef struct puzsim_judgement {
    size_t passed;
    double slowest;
    puzsim_test test;
    puzsim_run run;
    size_t unshrunk_length;
    bool minimal; /* no step makes it smaller; otherwise the time for shrinking ran out */
} puzsim_judgement;

puzsim_status puzsim_judge(const puzsim_judging *judging, puzsim_judgement *judgement,
                           puzsim_error *error);
void puzsim_judgement_free(puzsim_judgement *judgement);

typedef struct puzsim_difference {
    size_t token;                 /* from 1, or 0 if there is no difference */
    puzsim_text expected, actual; /* empty at the end of the output */
} puzsim_difference;

puzsim_difference puzsim_first_difference(const puzsim_bytes *expected, const puzsim_bytes *actual);

#endif
