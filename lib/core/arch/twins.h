/* The macros of cpu.h for a build that has kernels. They lie apart to stay out of bundles. */
#ifndef PUZSIM_CORE_ARCH_TWINS_H
#define PUZSIM_CORE_ARCH_TWINS_H

#ifdef __x86_64__
#include "core/arch/x86.h"
#define PUZSIM_WITH_AVX2(name, nanoseconds) (puzsim_use_avx2(nanoseconds) ? &name##_avx2 : &(name))
#define PUZSIM_WITH_SIMD(name, nanoseconds) (puzsim_use_avx2(nanoseconds) ? &name##_simd : &(name))
#else
#define PUZSIM_WITH_AVX2(name, nanoseconds) ((void)(nanoseconds), &(name))
#define PUZSIM_WITH_SIMD(name, nanoseconds) ((void)(nanoseconds), &name##_simd)
#endif

#endif
