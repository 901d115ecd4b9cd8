#include "chessboard/slide.h"
#include "core/arch/avx2.h"

/* Packs 32 cells, and clears the bytes of `valid` where one is not B or W. */
PUZSIM_KERNEL static uint64_t pack_half_word(const char *cells, __m256i *valid)
{
    __m256i letters = _mm256_or_si256(puzsim_load_vector(cells), _mm256_set1_epi8('a' - 'A'));
    __m256i black = _mm256_cmpeq_epi8(letters, _mm256_set1_epi8('b'));
    __m256i white = _mm256_cmpeq_epi8(letters, _mm256_set1_epi8('w'));
    *valid = _mm256_and_si256(*valid, _mm256_or_si256(black, white));
    return puzsim_top_bits(black);
}

PUZSIM_KERNEL static bool pack(const char *cells, size_t width, uint64_t *row)
{
    __m256i valid = _mm256_set1_epi8(-1);
    for (; width >= 64; width -= 64, cells += 64) {
        uint64_t low = pack_half_word(cells, &valid);
        *row++ = low | pack_half_word(cells + 32, &valid) << 32;
    }
    return puzsim_top_bits(valid) == UINT32_MAX && puzsim_window_lanes.pack(cells, width, row);
}

PUZSIM_KERNEL __attribute__((flatten)) static bool slide(const puzsim_lanes *lanes, size_t group,
                                                         uint64_t *gain)
{
    return puzsim_slide_group(lanes, group, gain);
}

const puzsim_lane_kernels puzsim_window_lanes_avx2 = {pack, slide};
