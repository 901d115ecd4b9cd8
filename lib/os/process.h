/* Running a program on one input, so that nothing it does can hang the caller. */
#ifndef PUZSIM_OS_PROCESS_H
#define PUZSIM_OS_PROCESS_H

#include <puzsim/status.h>

#include "core/bytes.h"

enum { PUZSIM_OUTPUT_LIMIT_MB = 16 };

typedef enum puzsim_verdict {
    PUZSIM_ACCEPTED,
    PUZSIM_WRONG_ANSWER,
    PUZSIM_TIME_LIMIT,
    PUZSIM_RUNTIME_ERROR,
    PUZSIM_OUTPUT_LIMIT
} puzsim_verdict;

/* Starts as zeros, and may be filled again and again; free() the output's data. */
typedef struct puzsim_run {
    puzsim_verdict verdict; /* PUZSIM_ACCEPTED here means only that it ended well */
    int exit_code, signal;  /* the signal is 0 if it exited */
    double seconds;
    puzsim_bytes output;
    char errors[1024]; /* the end of its standard error */
    size_t errors_length;
} puzsim_run;

/*
 * Starts a command, with no shell, in a process group of its own. The group is killed when the
 * command ends, when it passes a limit, and when a signal ends the caller.
 * Returns PUZSIM_ERROR_RANGE if the command cannot be started.
 */
puzsim_status puzsim_process_run(char *const command[], const puzsim_bytes *input, double seconds,
                                 puzsim_run *run, puzsim_error *error);

#endif
