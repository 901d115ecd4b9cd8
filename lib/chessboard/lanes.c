#include "chessboard/slide.h"

/* Packs 64 cells, and sets bits in `strays` if any is not B or W, or is in lower case. */
static inline uint64_t pack_word(const char *cells, uint64_t *strays)
{
    uint64_t white = 0;
    for (unsigned i = 0; i < 64; i += 8) {
        uint64_t letters = puzsim_load_word(cells + i);
        uint64_t odd = letters & PUZSIM_EACH_BYTE(1); /* W is odd, and B is even */
        *strays |= letters ^ odd * ('W' ^ 'B') ^ PUZSIM_EACH_BYTE('B');
        white = white >> 8 | odd * UINT64_C(0x0102040810204080) >> 56 << 56;
    }
    return ~white;
}

static bool pack_cells(const char *cells, size_t width, uint64_t *row)
{
    uint64_t strays = 0;
    for (; width >= 64; width -= 64, cells += 64)
        *row++ = pack_word(cells, &strays);
    if (width > 0) {
        char padded[64];
        memset(padded, 'W', sizeof padded);
        memcpy(padded, cells, width);
        *row = pack_word(padded, &strays);
    }
    return (strays & ~PUZSIM_EACH_BYTE('a' ^ 'A')) == 0;
}

const puzsim_lane_kernels puzsim_window_lanes = {pack_cells, puzsim_slide_group};
