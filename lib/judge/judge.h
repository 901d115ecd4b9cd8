/* Judging a program on a suite, and finding a small input on which it fails. */
#ifndef PUZSIM_JUDGE_JUDGE_H
#define PUZSIM_JUDGE_JUDGE_H

#include "judge/program.h"

typedef struct puzsim_outcome {
    const puzsim_test *test;
    bool was_run, passed;
    double seconds;
} puzsim_outcome;

/* Starts as zeros. */
typedef struct puzsim_judgement {
    puzsim_run run;   /* has the verdict; after a failure, the smallest run that failed that way */
    puzsim_test test; /* the test of that run */
    size_t unshrunk_length;
    bool minimal; /* no step makes it smaller; otherwise the time for shrinking ran out */
    size_t passed, tried;
    double slowest, megabytes; /* the most of any test */
    double spent;              /* CPU seconds, in the compiler and on all tests */
    bool on_other_lines;       /* a test passed with its words on other lines than the answer's */
    puzsim_outcome *outcomes;  /* one for each test; after a time limit, from the smallest up */
} puzsim_judgement;

/* Prepares a program, and judges it. */
puzsim_status puzsim_judge(puzsim_program *program, puzsim_judgement *judgement,
                           puzsim_error *error);
void puzsim_judgement_free(puzsim_judgement *judgement);

const char *puzsim_verdict_name(puzsim_verdict verdict);

#endif
