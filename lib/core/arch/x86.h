/*
 * Whether the processor and the system allow AVX2. CPUID is too slow to ask each time, the library
 * keeps no global to remember it in, and the compiler's own cache needs its run-time library. So
 * this asks the system, which knows. Where it cannot be asked, only -mavx2 turns the kernels on.
 */
#ifndef PUZSIM_CORE_ARCH_X86_H
#define PUZSIM_CORE_ARCH_X86_H

#include <stdbool.h>
#include <stdlib.h>

#define PUZSIM_FASTEST(table) (puzsim_has_avx2() ? &table##_avx2 : &(table))

#if defined(__AVX2__)
#define PUZSIM_SYSTEM_HAS_AVX2 true
#elif defined(_WIN32)
__declspec(dllimport) int __stdcall IsProcessorFeaturePresent(unsigned long feature);
#define PUZSIM_SYSTEM_HAS_AVX2 IsProcessorFeaturePresent(40) /* PF_AVX2_INSTRUCTIONS_AVAILABLE */
#elif defined(__GLIBC__) && __GLIBC__ * 100 + __GLIBC_MINOR__ >= 234
#include <sys/platform/x86.h>
#define PUZSIM_SYSTEM_HAS_AVX2 CPU_FEATURE_ACTIVE(AVX2)
#else
#define PUZSIM_SYSTEM_HAS_AVX2 false
#endif

static inline bool puzsim_has_avx2(void)
{
    return PUZSIM_SYSTEM_HAS_AVX2;
}

#endif
