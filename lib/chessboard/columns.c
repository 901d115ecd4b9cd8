#include "chessboard/columns.h"

#include "core/word.h"

/* Packs eight cells, and sets bits in `strays` if any is not B or W. */
static inline uint32_t pack_eight(const char *cells, uint64_t *strays)
{
    uint64_t letters = puzsim_load_word(cells) | PUZSIM_EACH_BYTE('a' - 'A');
    uint64_t black = ~letters & PUZSIM_EACH_BYTE(1); /* 'b' is even, and 'w' is odd */
    *strays |= (letters + black * ('w' - 'b')) ^ PUZSIM_EACH_BYTE('w');
    return (uint32_t)(black * UINT64_C(0x0102040810204080) >> 56);
}

static inline uint32_t pack_block(const char *cells, uint64_t *strays)
{
    uint32_t bits = pack_eight(cells, strays);
    bits |= pack_eight(cells + 8, strays) << 8;
    bits |= pack_eight(cells + 16, strays) << 16;
    return bits | pack_eight(cells + 24, strays) << 24;
}

static bool pack_cells(const char *cells, size_t width, uint32_t pattern, uint32_t *row)
{
    uint64_t strays = 0;
    for (; width >= PUZSIM_BLOCK; width -= PUZSIM_BLOCK, cells += PUZSIM_BLOCK)
        *row++ = pack_block(cells, &strays) ^ pattern;
    if (width > 0) {
        char padded[PUZSIM_BLOCK];
        memset(padded, 'W', sizeof padded);
        memcpy(padded, cells, width);
        *row = pack_block(padded, &strays) ^ pattern;
    }
    return strays == 0;
}

static void exchange_rows(const puzsim_columns *columns, const uint32_t *added,
                          const uint32_t *removed)
{
    for (size_t block = 0; block < columns->blocks; block += PUZSIM_LANES) {
        uint32_t plus[PUZSIM_LANES], minus[PUZSIM_LANES];
        memcpy(plus, added + block, sizeof plus);
        memcpy(minus, removed + block, sizeof minus);
        for (size_t i = 0; i < PUZSIM_BLOCK; i++) {
            int32_t *sums = columns->entering[i] + block;
            for (size_t lane = 0; lane < PUZSIM_LANES; lane++)
                sums[lane] += (int32_t)(plus[lane] >> i & 1) - (int32_t)(minus[lane] >> i & 1);
        }
    }
}

static void measure_prefixes(const puzsim_columns *columns, puzsim_prefix_sums *prefixes)
{
    for (size_t block = 0; block < columns->blocks; block += PUZSIM_LANES) {
        puzsim_prefix_sums prefix = {{0}, {0}, {0}};
        for (size_t i = 0; i < PUZSIM_BLOCK; i++) {
            const int32_t *entering = columns->entering[i] + block;
            const int32_t *leaving = columns->leaving[i] + block;
            for (size_t lane = 0; lane < PUZSIM_LANES; lane++) {
                int32_t net = prefix.net[lane] + entering[lane] - leaving[lane];
                prefix.net[lane] = net;
                prefix.lowest[lane] = net < prefix.lowest[lane] ? net : prefix.lowest[lane];
                prefix.highest[lane] = net > prefix.highest[lane] ? net : prefix.highest[lane];
            }
        }
        *prefixes++ = prefix;
    }
}

const puzsim_column_kernels puzsim_column_sums = {pack_cells, exchange_rows, measure_prefixes};
