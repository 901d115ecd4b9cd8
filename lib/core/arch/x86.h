/* Whether the processor and the system allow AVX2. */
#ifndef PUZSIM_CORE_ARCH_X86_H
#define PUZSIM_CORE_ARCH_X86_H

#include <stdbool.h>

#define PUZSIM_FASTEST(table) (puzsim_has_avx2() ? &table##_avx2 : &(table))

static inline bool puzsim_has_avx2(void)
{
    return __builtin_cpu_supports("avx2");
}

#endif
