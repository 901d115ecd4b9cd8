/*
 * Whether the processor and the system allow AVX2. The library keeps no global to remember that in,
 * and the compiler's own cache needs its run-time library. Windows and recent glibc know the
 * answer. Elsewhere it takes two CPUID instructions, each about a microsecond in a virtual machine.
 */
#ifndef PUZSIM_CORE_ARCH_X86_H
#define PUZSIM_CORE_ARCH_X86_H

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

/* PUZSIM_WORTH_ASKING is the shortest job, in nanoseconds, that repays puzsim_has_avx2(). */
#if defined(__AVX2__)
#define PUZSIM_WORTH_ASKING 0

static inline bool puzsim_has_avx2(void)
{
    return true;
}
#elif defined(_WIN32)
#define PUZSIM_WORTH_ASKING 0
__declspec(dllimport) int __stdcall IsProcessorFeaturePresent(unsigned long feature);

static inline bool puzsim_has_avx2(void)
{
    return IsProcessorFeaturePresent(40); /* PF_AVX2_INSTRUCTIONS_AVAILABLE */
}
#elif defined(__GLIBC__) && __GLIBC__ * 100 + __GLIBC_MINOR__ >= 234
#include <sys/platform/x86.h>
#define PUZSIM_WORTH_ASKING 0

static inline bool puzsim_has_avx2(void)
{
    return CPU_FEATURE_ACTIVE(AVX2);
}
#else
#include <cpuid.h>
#define PUZSIM_WORTH_ASKING 5000

static inline bool puzsim_has_avx2(void)
{
    const unsigned avx = bit_OSXSAVE | bit_AVX, xmm_and_ymm = 6;
    unsigned eax, ebx, ecx, edx;
    __cpuid(1, eax, ebx, ecx, edx);
    if ((ecx & avx) != avx)
        return false;
    /* Which registers the system saves. Volatile, since it would fault ahead of that test. */
    __asm__ volatile("xgetbv" : "=a"(eax), "=d"(edx) : "c"(0));
    if ((eax & xmm_and_ymm) != xmm_and_ymm)
        return false;
    __cpuid_count(7, 0, eax, ebx, ecx, edx); /* XSAVE needs leaf 13, so this one exists */
    return ebx & bit_AVX2;
}
#endif

static inline bool puzsim_use_avx2(uint64_t nanoseconds)
{
    const uint64_t shortest = PUZSIM_WORTH_ASKING;
    return nanoseconds >= shortest && puzsim_has_avx2();
}

#endif
