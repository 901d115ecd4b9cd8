#ifndef _DEFAULT_SOURCE
#define _DEFAULT_SOURCE /* NOLINT: the C library's name for madvise() and its like */
#endif
#include "core/pages.h"

#include <stdint.h>
#include <stdlib.h>
#ifdef __linux__
#include <sys/mman.h>
#endif

void *puzsim_allocate_huge(size_t size)
{
    char *bytes = (char *)malloc(size);
#ifdef MADV_HUGEPAGE
    const size_t huge_page = (size_t)2 << 20, skipped = (0 - (uintptr_t)bytes) % huge_page;
    if (bytes && size > skipped) /* a refusal costs only speed */
        madvise(bytes + skipped, (size - skipped) / huge_page * huge_page, MADV_HUGEPAGE);
#endif
    return bytes;
}
