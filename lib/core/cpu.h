/*
 * Choosing a module's kernels at run time. PUZSIM_FASTEST(table) points to that table of portable
 * functions, or to its twin under arch/ if the build has one and the processor can run it.
 */
#ifndef PUZSIM_CORE_CPU_H
#define PUZSIM_CORE_CPU_H

#ifdef PUZSIM_AVX2
#include "core/arch/x86.h"
#else
#define PUZSIM_FASTEST(table) (&(table))
#endif

#endif
