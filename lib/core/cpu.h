/* Choosing vector kernels at run time. The build defines PUZSIM_AVX2 where it compiles them. */
#ifndef PUZSIM_CORE_CPU_H
#define PUZSIM_CORE_CPU_H

#include <stdbool.h>

#ifdef PUZSIM_AVX2
static inline bool puzsim_has_avx2(void)
{
    return __builtin_cpu_supports("avx2");
}
#endif

#endif
