/*
 * Choosing vector code. Each macro takes a portable function, or a table of them, and points to it
 * or to its twin under arch/, if the build has the twin and the processor can run it.
 *
 *     PUZSIM_WITH_AVX2(name, nanoseconds)    name_avx2, which is for x86-64 alone
 *     PUZSIM_WITH_SIMD(name, nanoseconds)    name_simd, which is also for NEON and WebAssembly
 *
 * `nanoseconds` is roughly how long the portable code needs for the job. On some systems the choice
 * takes microseconds, so a short job goes without, and a long one should choose only once.
 */
#ifndef PUZSIM_CORE_CPU_H
#define PUZSIM_CORE_CPU_H

#include <stdint.h>

#define PUZSIM_LONG_JOB UINT64_MAX

#if defined(PUZSIM_AVX2) || defined(PUZSIM_SIMD128)
#include "core/arch/twins.h"
#else
#define PUZSIM_WITH_AVX2(name, nanoseconds) ((void)(nanoseconds), &(name))
#define PUZSIM_WITH_SIMD(name, nanoseconds) ((void)(nanoseconds), &(name))
#endif

#endif
