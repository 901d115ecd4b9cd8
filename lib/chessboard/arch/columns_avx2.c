#include "chessboard/columns.h"
#include "core/arch/avx2.h"

PUZSIM_KERNEL static bool pack(const char *cells, size_t width, uint32_t pattern, uint32_t *row)
{
    __m256i valid = _mm256_set1_epi8(-1);
    for (; width >= PUZSIM_BLOCK; width -= PUZSIM_BLOCK, cells += PUZSIM_BLOCK) {
        __m256i letters = _mm256_or_si256(puzsim_load_vector(cells), _mm256_set1_epi8('a' - 'A'));
        __m256i black = _mm256_cmpeq_epi8(letters, _mm256_set1_epi8('b'));
        __m256i white = _mm256_cmpeq_epi8(letters, _mm256_set1_epi8('w'));
        valid = _mm256_and_si256(valid, _mm256_or_si256(black, white));
        *row++ = puzsim_top_bits(black) ^ pattern;
    }
    return puzsim_top_bits(valid) == UINT32_MAX &&
           puzsim_column_sums.pack(cells, width, pattern, row);
}

/* Adds the signed two-bit number at the top of each lane, and returns the lanes without it. */
PUZSIM_KERNEL static __m256i add_top_change(int32_t *sums, __m256i changes)
{
    puzsim_store_vector(sums,
                        _mm256_add_epi32(puzsim_load_vector(sums), _mm256_srai_epi32(changes, 30)));
    return _mm256_slli_epi32(changes, 2);
}

PUZSIM_KERNEL static void exchange(const puzsim_columns *columns, const uint32_t *added,
                                   const uint32_t *removed)
{
    const __m256i even_bits = _mm256_set1_epi32(0x55555555);
    for (size_t block = 0; block < columns->blocks; block += PUZSIM_LANES) {
        __m256i old = puzsim_load_vector(removed + block);
        __m256i changed = _mm256_xor_si256(old, puzsim_load_vector(added + block));
        __m256i fell = _mm256_and_si256(changed, old);
        /* Each column's change in two bits: 01 for a rise, 11 for a fall. */
        __m256i even = _mm256_or_si256(_mm256_and_si256(even_bits, changed),
                                       _mm256_slli_epi32(_mm256_and_si256(even_bits, fell), 1));
        __m256i odd = _mm256_or_si256(_mm256_and_si256(even_bits, _mm256_srli_epi32(changed, 1)),
                                      _mm256_andnot_si256(even_bits, fell));
        for (size_t i = PUZSIM_BLOCK; i > 0; i -= 2) {
            odd = add_top_change(columns->entering[i - 1] + block, odd);
            even = add_top_change(columns->entering[i - 2] + block, even);
        }
    }
}

PUZSIM_KERNEL static void measure(const puzsim_columns *columns, puzsim_prefix_sums *prefixes)
{
    for (size_t block = 0; block < columns->blocks; block += PUZSIM_LANES, prefixes++) {
        __m256i net = _mm256_setzero_si256(), lowest = net, highest = net;
        for (size_t i = 0; i < PUZSIM_BLOCK; i++) {
            __m256i change = _mm256_sub_epi32(puzsim_load_vector(columns->entering[i] + block),
                                              puzsim_load_vector(columns->leaving[i] + block));
            net = _mm256_add_epi32(net, change);
            lowest = _mm256_min_epi32(lowest, net);
            highest = _mm256_max_epi32(highest, net);
        }
        puzsim_store_vector(prefixes->lowest, lowest);
        puzsim_store_vector(prefixes->highest, highest);
        puzsim_store_vector(prefixes->net, net);
    }
}

const puzsim_column_kernels puzsim_column_sums_avx2 = {pack, exchange, measure};
