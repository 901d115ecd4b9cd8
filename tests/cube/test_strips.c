/* The AVX2 kernel for small cubes against its portable twin, on memory of the exact size. */
#include "cube/reference.h"

#include "core/cpu.h"
#include "cube/ncube/strips.h"

TEST(turning_the_strips_of_small_cubes)
{
    if (!puzsim_has_avx2())
        skip();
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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(turning_the_strips_of_small_cubes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
