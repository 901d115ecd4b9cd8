/* What the AVX2 kernels share. */
#ifndef PUZSIM_CORE_ARCH_AVX2_H
#define PUZSIM_CORE_ARCH_AVX2_H

#include <immintrin.h>
#include <stdint.h>

#define PUZSIM_KERNEL __attribute__((target("avx2")))

PUZSIM_KERNEL static inline __m256i puzsim_load_vector(const void *bytes)
{
    return _mm256_loadu_si256((const __m256i *)bytes);
}

PUZSIM_KERNEL static inline void puzsim_store_vector(void *bytes, __m256i vector)
{
    _mm256_storeu_si256((__m256i *)bytes, vector);
}

/* The top bit of each byte, the first byte's lowest. */
PUZSIM_KERNEL static inline uint32_t puzsim_top_bits(__m256i vector)
{
    return (uint32_t)_mm256_movemask_epi8(vector);
}

#endif
