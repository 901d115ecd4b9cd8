#include "judge/os/machine.h"

#include <errno.h>
#include <io.h>
#include <windows.h>

#include <psapi.h>

enum { PAGE = 4096 };

static uint64_t least(uint64_t one, uint64_t other)
{
    return one < other ? one : other;
}

/* A mask covers one group of at most 64 cores. Unless it leaves some out, all groups count. */
size_t puzsim_usable_cores(void)
{
    DWORD_PTR allowed = 0, present = 0;
    GetProcessAffinityMask(GetCurrentProcess(), &allowed, &present);
    const size_t cores = allowed != present ? (size_t)__builtin_popcountll(allowed)
                                            : GetActiveProcessorCount(ALL_PROCESSOR_GROUPS);
    return cores > 1 ? cores : 1;
}

/* A container's limit is that of its job. What the job's other processes use is not known. */
static uint64_t left_in_job(void)
{
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION job = {0};
    PROCESS_MEMORY_COUNTERS own = {0};
    QueryInformationJobObject(NULL, JobObjectExtendedLimitInformation, &job, sizeof job, NULL);
    GetProcessMemoryInfo(GetCurrentProcess(), &own, sizeof own);
    const DWORD limits = job.BasicLimitInformation.LimitFlags;
    const uint64_t limit =
        least(limits & JOB_OBJECT_LIMIT_JOB_MEMORY ? job.JobMemoryLimit : UINT64_MAX,
              limits & JOB_OBJECT_LIMIT_PROCESS_MEMORY ? job.ProcessMemoryLimit : UINT64_MAX);
    return limit - least(limit, own.PagefileUsage);
}

uint64_t puzsim_free_memory(void)
{
    MEMORYSTATUSEX memory = {.dwLength = sizeof memory};
    GlobalMemoryStatusEx(&memory);
    return least(least(memory.ullAvailPhys, memory.ullAvailPageFile),
                 least(memory.ullAvailVirtual, left_in_job()));
}

/* Windows has no large pages for files. */
const void *puzsim_map_file(int fd, size_t *size)
{
    const int64_t length = _filelengthi64(fd);
    *size = (size_t)length;
    if (length <= 0)
        return length == 0 ? "" : NULL;
    HANDLE mapping =
        CreateFileMappingA((HANDLE)_get_osfhandle(fd), NULL, PAGE_READONLY, 0, 0, NULL);
    const void *bytes = mapping ? MapViewOfFile(mapping, FILE_MAP_READ, 0, 0, 0) : NULL;
    if (mapping)
        CloseHandle(mapping);
    errno = ENOMEM;
    return bytes;
}

void puzsim_unmap_file(const void *bytes, size_t size)
{
    if (size > 0)
        UnmapViewOfFile(bytes);
}

void puzsim_page_in(const void *page)
{
    for (size_t at = 0; at < PUZSIM_HUGE_PAGE; at += PAGE)
        (void)((const volatile char *)page)[at];
}
