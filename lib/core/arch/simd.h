/*
 * A vector of bytes, for kernels that are written once for AVX2, NEON and WebAssembly. It is made
 * of rows of 16 bytes: two with AVX2, and otherwise one. C's operators work on each byte, and this
 * file adds what they cannot say. All three processors are little-endian.
 */
#ifndef PUZSIM_CORE_ARCH_SIMD_H
#define PUZSIM_CORE_ARCH_SIMD_H

#include <stddef.h>
#include <stdint.h>
#include <string.h>

#if defined(__x86_64__)
#include "core/arch/avx2.h"
#define PUZSIM_SIMD_BYTES 32
#elif defined(__aarch64__)
#include <arm_neon.h>
#define PUZSIM_KERNEL
#define PUZSIM_SIMD_BYTES 16
#else
#include <wasm_simd128.h>
#define PUZSIM_KERNEL
#define PUZSIM_SIMD_BYTES 16
#endif

typedef uint8_t puzsim_simd __attribute__((vector_size(PUZSIM_SIMD_BYTES)));
typedef uint16_t puzsim_simd16 __attribute__((vector_size(PUZSIM_SIMD_BYTES)));

PUZSIM_KERNEL static inline puzsim_simd puzsim_simd_load(const void *bytes)
{
    puzsim_simd vector;
    memcpy(&vector, bytes, sizeof vector);
    return vector;
}

PUZSIM_KERNEL static inline void puzsim_simd_store(void *bytes, puzsim_simd vector)
{
    typedef puzsim_simd unaligned __attribute__((aligned(1), may_alias));
    *(unaligned *)bytes = vector;
}

/* Loads rows that lie `stride` bytes apart. */
PUZSIM_KERNEL static inline puzsim_simd puzsim_simd_load_rows(const void *bytes, size_t stride)
{
#if defined(__x86_64__)
    return (puzsim_simd)_mm256_loadu2_m128i((const void *)((const char *)bytes + stride), bytes);
#else
    (void)stride;
    return puzsim_simd_load(bytes);
#endif
}

/* Loads the same 16 bytes into each row. */
PUZSIM_KERNEL static inline puzsim_simd puzsim_simd_repeat(const void *row)
{
#if defined(__x86_64__)
    return (puzsim_simd)_mm256_broadcastsi128_si256(_mm_loadu_si128(row));
#else
    return puzsim_simd_load(row);
#endif
}

/* Each index below 16 picks a byte from its own row of the table, and one from 128 up gives 0. */
PUZSIM_KERNEL static inline puzsim_simd puzsim_simd_pick(puzsim_simd table, puzsim_simd indices)
{
#if defined(__x86_64__)
    return (puzsim_simd)_mm256_shuffle_epi8((__m256i)table, (__m256i)indices);
#elif defined(__aarch64__)
    return (puzsim_simd)vqtbl1q_u8((uint8x16_t)table, (uint8x16_t)indices);
#else
    return (puzsim_simd)wasm_i8x16_swizzle((v128_t)table, (v128_t)indices);
#endif
}

/* Likewise, by the low four bits of indices that are below 128. */
PUZSIM_KERNEL static inline puzsim_simd puzsim_simd_pick_low(puzsim_simd table, puzsim_simd indices)
{
#if defined(__x86_64__)
    return puzsim_simd_pick(table, indices);
#else
    return puzsim_simd_pick(table, indices & 15);
#endif
}

PUZSIM_KERNEL static inline puzsim_simd puzsim_simd_min(puzsim_simd one, puzsim_simd other)
{
#if defined(__x86_64__)
    return (puzsim_simd)_mm256_min_epu8((__m256i)one, (__m256i)other);
#elif defined(__aarch64__)
    return (puzsim_simd)vminq_u8((uint8x16_t)one, (uint8x16_t)other);
#else
    return (puzsim_simd)wasm_u8x16_min((v128_t)one, (v128_t)other);
#endif
}

/* How many bytes at the start are 0. */
PUZSIM_KERNEL static inline size_t puzsim_simd_leading_zeros(puzsim_simd vector)
{
#if defined(__x86_64__)
    uint32_t others = ~puzsim_top_bits((__m256i)(vector == 0));
    return others ? (size_t)__builtin_ctz(others) : PUZSIM_SIMD_BYTES;
#elif defined(__aarch64__)
    /* Narrowing leaves four bits for each byte. */
    uint64_t others = (uint64_t)vshrn_n_u16((uint16x8_t)(vector != 0), 4);
    return others ? (size_t)__builtin_ctzll(others) / 4 : PUZSIM_SIMD_BYTES;
#else
    unsigned others = (unsigned)wasm_i8x16_bitmask((v128_t)(vector != 0));
    return others ? (size_t)__builtin_ctz(others) : PUZSIM_SIMD_BYTES;
#endif
}

#endif
