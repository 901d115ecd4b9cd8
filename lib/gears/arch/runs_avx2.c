/* Long runs, 32 gears at a time. The portable code takes what is left at the ends. */
#include "core/arch/avx2.h"
#include "gears/runs.h"

/* For each of 32 gears, sets the bit at 3 o'clock if it is coupled to the one on its right. */
PUZSIM_KERNEL static __m256i couplings(const puzsim_gear *gears)
{
    __m256i right = _mm256_slli_epi16(puzsim_load_vector(gears + 1),
                                      PUZSIM_THREE_O_CLOCK - PUZSIM_NINE_O_CLOCK);
    return _mm256_xor_si256(puzsim_load_vector(gears), right);
}

/* A bit for each gear that is not coupled. */
PUZSIM_KERNEL static uint32_t breaks_in(__m256i coupled)
{
    return ~puzsim_top_bits(_mm256_slli_epi16(coupled, 7 - PUZSIM_THREE_O_CLOCK));
}

PUZSIM_KERNEL static bool all_128_coupled(const puzsim_gear *gears)
{
    __m256i left = _mm256_and_si256(couplings(gears), couplings(gears + 32));
    __m256i right = _mm256_and_si256(couplings(gears + 64), couplings(gears + 96));
    return breaks_in(_mm256_and_si256(left, right)) == 0;
}

/* How far a gear is past a 32-byte boundary. Aligned vectors are much cheaper to load and store. */
static size_t misalignment(const puzsim_gear *gear)
{
    return (uintptr_t)gear % 32;
}

PUZSIM_KERNEL static size_t skip_right(const puzsim_gear *train, size_t count, size_t index)
{
    while (count - index > 32) {
        uint32_t breaks = breaks_in(couplings(train + index));
        if (breaks)
            return index + (size_t)__builtin_ctz(breaks);
        index += 32 - misalignment(train + index);
        while (count - index > 128 && all_128_coupled(train + index))
            index += 128;
    }
    return puzsim_runs.skip_right(train, count, index);
}

PUZSIM_KERNEL static size_t skip_left(const puzsim_gear *train, size_t index)
{
    while (index >= 32) {
        uint32_t breaks = breaks_in(couplings(train + index - 32));
        if (breaks)
            return index - (size_t)__builtin_clz(breaks);
        index -= 1 + misalignment(train + index - 1);
        while (index >= 128 && all_128_coupled(train + index - 128))
            index -= 128;
    }
    return puzsim_runs.skip_left(train, index);
}

/*
 * Multiplying a byte by 0x0101 writes it twice in a row, and a rotation is any eight bits of that.
 * So bits 8 to 15 of a gear times 0x0202 are the gear turned anticlockwise, and of 0x8080
 * clockwise.
 */
PUZSIM_KERNEL static __m256i turned(const puzsim_gear *run, bool first_clockwise)
{
    const __m256i even_factor = _mm256_set1_epi8(first_clockwise ? INT8_MIN : 2);
    const __m256i odd_factor = _mm256_set1_epi8(first_clockwise ? 2 : INT8_MIN);
    __m256i gears = puzsim_load_vector(run);
    __m256i even = _mm256_mulhi_epu16(_mm256_slli_epi16(gears, 8), even_factor);
    __m256i odd = _mm256_mullo_epi16(_mm256_srli_epi16(gears, 8), odd_factor);
    return _mm256_blendv_epi8(even, odd, _mm256_set1_epi16(INT16_MIN));
}

PUZSIM_KERNEL static size_t rotate_most(puzsim_gear *run, size_t count, puzsim_direction direction)
{
    if (count < 32)
        return puzsim_runs.rotate(run, count, direction);
    /* The two ends overlap the aligned middle, so they are read first and written last. */
    bool clockwise = direction == PUZSIM_CLOCKWISE;
    __m256i head = turned(run, clockwise);
    __m256i tail = turned(run + count - 32, clockwise == (count % 2 == 0));
    size_t i = 32 - misalignment(run);
    clockwise = clockwise == (i % 2 == 0);
#pragma GCC unroll 4
    for (; i + 32 < count; i += 32)
        puzsim_store_vector(run + i, turned(run + i, clockwise));
    puzsim_store_vector(run, head);
    puzsim_store_vector(run + count - 32, tail);
    return count;
}

const puzsim_run_kernels puzsim_runs_avx2 = {skip_right, skip_left, rotate_most};
