/* The cores and the memory that this process may use: posix/machine.c and windows/machine.c. */
#ifndef PUZSIM_JUDGE_OS_MACHINE_H
#define PUZSIM_JUDGE_OS_MACHINE_H

#include <stddef.h>
#include <stdint.h>

enum { PUZSIM_HUGE_PAGE = 2 << 20 };

/* How many threads can run at once: at least 1. */
size_t puzsim_usable_cores(void);

/* How many more bytes it can fill, without swapping and within all its limits. */
uint64_t puzsim_free_memory(void);

/* What a table may take of that: all but a margin for the rest of the program and the system. */
static inline uint64_t puzsim_spare_memory(uint64_t free)
{
    const uint64_t margin = free / 16 + (UINT64_C(8) << 20);
    return free > margin ? free - margin : 0;
}

/*
 * Maps a whole file to be read, in huge pages where the system can. The file must not be cut short
 * meanwhile. Returns NULL with errno set if that fails.
 */
const void *puzsim_map_file(int fd, size_t *size);
void puzsim_unmap_file(const void *bytes, size_t size);

/*
 * Brings in one huge page of a mapped file. A disk gives a file in order far sooner than it gives
 * the same pages as random reads come upon them.
 */
void puzsim_page_in(const void *page);

#endif
