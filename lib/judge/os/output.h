/*
 * The one way that files are written. Each is written beside its place and synced, and all of a set
 * are renamed once all are complete, so a failure leaves the old ones whole. A device or a pipe is
 * simply written to.
 */
#ifndef PUZSIM_JUDGE_OS_OUTPUT_H
#define PUZSIM_JUDGE_OS_OUTPUT_H

#include "judge/os/words.h"

/* Starts as zeros, but for `inputs`. */
typedef struct puzsim_outputs {
    const char *const *inputs; /* the paths that this run reads, up to a NULL; may itself be NULL */
    puzsim_bytes staged;
    puzsim_words outdated;
} puzsim_outputs;

/* Refuses, as PUZSIM_ERROR_RANGE, a path that leads to one of the inputs or to standard input. */
puzsim_status puzsim_outputs_check(const puzsim_outputs *outputs, const char *path,
                                   puzsim_error *error);

/* Checks a path and starts its file. The sink is good until the next call. */
puzsim_status puzsim_outputs_open(puzsim_outputs *outputs, const char *path, puzsim_sink *sink,
                                  puzsim_error *error);

/* The same for a file whose text is at hand. */
puzsim_status puzsim_outputs_write(puzsim_outputs *outputs, const char *path,
                                   const puzsim_bytes *text, puzsim_error *error);

/* Once the files are in place, removes one that they have outdated, unless it is an input. */
void puzsim_outputs_remove(puzsim_outputs *outputs, const char *path);

/* Puts all the files in their places if `status` is PUZSIM_OK, and else drops them. A failed write
 * is reported with its file's name. */
puzsim_status puzsim_outputs_finish(puzsim_outputs *outputs, puzsim_status status,
                                    puzsim_error *error);

/* Removes what runs that were killed outright had begun to write in a folder. */
void puzsim_remove_abandoned_drafts(const char *folder);

#endif
