/* Each AVX2 kernel against the portable code, on memory of the exact size, at every length. */
#include "../cube/reference.h"

#include "chessboard/columns.h"
#include "core/cpu.h"
#include "core/decimal.h"
#include "cube/ncube/strips.h"

static void need_avx2(void)
{
    if (!puzsim_has_avx2())
        skip();
}

TEST(turning_the_strips_of_small_cubes)
{
    need_avx2();
    for (uint64_t seed = 0; seed < UINT64_C(7) * 60; seed++) {
        puzsim_random random = puzsim_random_seeded(seed);
        size_t size = 2 + seed % 7, count = 24 + (size_t)seed / 7,
               stickers = puzsim_sticker_count(size);
        puzsim_turning vector = {allocate(stickers), (ptrdiff_t)size, {0}};
        puzsim_turning portable = {allocate(stickers), (ptrdiff_t)size, {0}};
        puzsim_ncube_move moves[84];
        for (size_t i = 0; i < stickers; i++)
            vector.stickers[i] = portable.stickers[i] = (uint8_t)below(&random, 256);
        for (size_t i = 0; i < count; i++)
            moves[i] = random_move(&random, size);
        puzsim_strips_avx2.turn(&vector, moves, count);
        puzsim_strips.turn(&portable, moves, count);
        check(memcmp(vector.stickers, portable.stickers, stickers) == 0 &&
                  memcmp(vector.pending, portable.pending, sizeof vector.pending) == 0,
              "seed %" PRIu64, seed);
        free(vector.stickers);
        free(portable.stickers);
    }
}

TEST(packing_a_row)
{
    need_avx2();
    for (size_t width = 1; width <= 100; width++) {
        puzsim_random random = puzsim_random_seeded(width);
        char *cells = allocate(width);
        for (size_t i = 0; i < width; i++)
            cells[i] = "BWbw"[below(&random, 4)];
        for (unsigned byte = 0; byte < 256; byte++) {
            uint32_t vector[4] = {0}, portable[4] = {0};
            size_t place = below(&random, width);
            char kept = cells[place];
            cells[place] = (char)byte;
            bool valid = byte != 0 && strchr("BWbw", (int)byte);
            check(puzsim_column_sums_avx2.pack(cells, width, 0x55555555, vector) == valid &&
                      puzsim_column_sums.pack(cells, width, 0x55555555, portable) == valid &&
                      (!valid || memcmp(vector, portable, sizeof vector) == 0),
                  "width %zu, byte %u", width, byte);
            cells[place] = kept;
        }
        free(cells);
    }
}

TEST(exchanging_rows_and_measuring_prefix_sums)
{
    need_avx2();
    enum { BLOCKS = 3 * PUZSIM_LANES };
    static int32_t sums[2][PUZSIM_BLOCK][BLOCKS + 1];
    const puzsim_column_kernels kernels[2] = {puzsim_column_sums_avx2, puzsim_column_sums};
    for (uint64_t seed = 0; seed < 96; seed++) {
        puzsim_random random = puzsim_random_seeded(seed);
        puzsim_prefix_sums prefixes[2][3] = {0};
        uint32_t rows[2][BLOCKS];
        for (size_t i = 0; i < (size_t)2 * BLOCKS; i++)
            rows[i % 2][i / 2] = (uint32_t)puzsim_random_below(&random, 0);
        for (size_t way = 0; way < 2; way++) {
            puzsim_columns columns = {.blocks = (1 + (size_t)seed % 3) * PUZSIM_LANES};
            for (size_t i = 0; i < PUZSIM_BLOCK; i++) {
                columns.entering[i] = sums[way][i] + 1;
                columns.leaving[i] = sums[way][(i + seed) % PUZSIM_BLOCK];
            }
            kernels[way].exchange(&columns, rows[0], rows[1]);
            kernels[way].measure(&columns, prefixes[way]);
        }
        check(memcmp(sums[0], sums[1], sizeof *sums) == 0 &&
                  memcmp(prefixes[0], prefixes[1], sizeof *prefixes) == 0,
              "seed %" PRIu64, seed);
    }
}

TEST(printing_numbers)
{
    need_avx2();
    for (uint64_t seed = 0; seed < UINT64_C(37) * 64; seed++) {
        puzsim_random random = puzsim_random_seeded(seed);
        size_t count = seed % 37;
        uint64_t *numbers = allocate(count * sizeof *numbers);
        char *vector = allocate(count * PUZSIM_NUMERAL_ROOM),
             *portable = allocate(count * PUZSIM_NUMERAL_ROOM);
        for (size_t i = 0; i < count; i++)
            numbers[i] = puzsim_random_below(&random, 0) >> seed / 37;
        ptrdiff_t length = puzsim_numerals.print(portable, numbers, count) - portable;
        check(puzsim_numerals_avx2.print(vector, numbers, count) - vector == length &&
                  memcmp(vector, portable, (size_t)length) == 0,
              "seed %" PRIu64, seed);
        free(numbers);
        free(vector);
        free(portable);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(turning_the_strips_of_small_cubes),
        cmocka_unit_test(packing_a_row),
        cmocka_unit_test(exchanging_rows_and_measuring_prefix_sums),
        cmocka_unit_test(printing_numbers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
