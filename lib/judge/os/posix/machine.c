#include "judge/os/machine.h"

#include "judge/os/posix/allowance.h"

#include <errno.h>
#include <sched.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__
#include <mach/mach.h>
#endif

#if defined __linux__ && !defined MADV_COLLAPSE
#define MADV_COLLAPSE 25 /* since Linux 6.1, and so newer than some C libraries */
#endif

enum { SMALLEST_PAGE = 4096 };

size_t puzsim_usable_cores(void)
{
    long cores = sysconf(_SC_NPROCESSORS_ONLN);
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        cores = CPU_COUNT(&allowed);
#endif
    const uint64_t present = cores > 1 ? (uint64_t)cores : 1, quota = puzsim_cores_allowed("");
    return (size_t)(present < quota ? present : quota);
}

/* Linux says more closely in /proc. The others are taken to have half of their memory free. */
static uint64_t free_on_machine(void)
{
    const uint64_t page = (uint64_t)sysconf(_SC_PAGESIZE);
    const uint64_t all = (uint64_t)sysconf(_SC_PHYS_PAGES) * page;
#ifdef __APPLE__
    vm_statistics64_data_t pages;
    mach_msg_type_number_t count = HOST_VM_INFO64_COUNT;
    if (host_statistics64(mach_host_self(), HOST_VM_INFO64, (host_info64_t)&pages, &count) ==
        KERN_SUCCESS)
        return ((uint64_t)pages.free_count + pages.inactive_count) * page;
#endif
#ifdef __linux__
    return all;
#else
    return all / 2;
#endif
}

uint64_t puzsim_free_memory(void)
{
    const uint64_t there = free_on_machine(), allowed = puzsim_memory_allowed("");
    return there < allowed ? there : allowed;
}

const void *puzsim_map_file(int fd, size_t *size)
{
    struct stat file;
    if (fstat(fd, &file) != 0)
        return NULL;
    *size = (size_t)file.st_size;
    errno = ENOMEM;
    if (*size == 0 || (off_t)*size != file.st_size)
        return *size == 0 ? "" : NULL;
    void *bytes = mmap(NULL, *size, PROT_READ, MAP_SHARED, fd, 0);
    if (bytes == MAP_FAILED)
        return NULL;
#ifdef __linux__
    madvise(bytes, *size, MADV_HUGEPAGE); /* for what has yet to come from the disk */
#endif
    return bytes;
}

void puzsim_unmap_file(const void *bytes, size_t size)
{
    if (size > 0)
        munmap((void *)bytes, size);
}

void puzsim_page_in(const void *page)
{
    for (size_t at = 0; at < PUZSIM_HUGE_PAGE; at += SMALLEST_PAGE)
        (void)((const volatile char *)page)[at];
#ifdef __linux__
    madvise((void *)page, PUZSIM_HUGE_PAGE, MADV_COLLAPSE); /* for what was cached in small pages */
#endif
}
