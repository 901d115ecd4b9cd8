/*
 * What Linux allows this process, as /proc and the control groups of either version tell it.
 * `root` goes before each path, and is "" but in tests. Where no file tells of a limit, as on other
 * systems, the answer is UINT64_MAX.
 */
#ifndef PUZSIM_JUDGE_OS_POSIX_ALLOWANCE_H
#define PUZSIM_JUDGE_OS_POSIX_ALLOWANCE_H

#include <stdint.h>

/* The least quota of processor time of its group and those above, in cores, rounded up. */
uint64_t puzsim_cores_allowed(const char *root);

/* The least that is left: of the machine's memory, its groups' limits, and its own. */
uint64_t puzsim_memory_allowed(const char *root);

#endif
