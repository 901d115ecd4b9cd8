#include "check.h"

enum { SAMPLES = 48000 };

/* Pearson's test, with a bar five standard deviations above the mean for so many cells. */
static void assert_uniform(const unsigned *counts, size_t cells, const char *what, size_t place)
{
    double expected = (double)SAMPLES / (double)cells, statistic = 0, freedom = (double)cells - 1;
    for (size_t i = 0; i < cells; i++)
        statistic += (counts[i] - expected) * (counts[i] - expected) / expected;
    double excess = statistic - freedom;
    check(excess < 0 || excess * excess < 25 * 2 * freedom, "%s %zu: chi squared is %g", what,
          place, statistic);
}

TEST(pieces_twists_and_parity_are_uniform)
{
    static unsigned corners[8][24], edges[12][24], parities[2], all_twists[2187], all_flips[2048];
    puzsim_random random = puzsim_random_seeded(1);
    for (size_t sample = 0; sample < SAMPLES; sample++) {
        puzsim_cube cube = puzsim_cube_random(&random);
        puzsim_pieces pieces;
        size_t swaps = 0, twists = 0, flips = 0;
        assert_ok(puzsim_pieces_from_cube(&cube, &pieces, NULL));
        for (size_t i = 0; i < 8; i++) {
            corners[i][3 * pieces.corners[i] + pieces.twists[i]]++;
            twists = 3 * twists + pieces.twists[i];
            for (size_t j = 0; j < i; j++)
                swaps += pieces.corners[j] > pieces.corners[i];
        }
        for (size_t i = 0; i < 12; i++) {
            edges[i][2 * pieces.edges[i] + pieces.flips[i]]++;
            flips = 2 * flips + pieces.flips[i];
        }
        parities[swaps % 2]++;
        all_twists[twists / 3]++;
        all_flips[flips / 2]++;
    }
    for (size_t i = 0; i < 8; i++)
        assert_uniform(corners[i], 24, "corner", i);
    for (size_t i = 0; i < 12; i++)
        assert_uniform(edges[i], 24, "edge", i);
    assert_uniform(parities, 2, "parity", 0);
    assert_uniform(all_twists, 2187, "twists", 0);
    assert_uniform(all_flips, 2048, "flips", 0);
}

TEST(random_moves_never_share_an_axis_and_reach_every_cut)
{
    puzsim_random random = puzsim_random_seeded(2);
    puzsim_alg *alg = NULL;
    assert_int_equal(puzsim_scramble_random_moves(&random, 1, &alg), PUZSIM_ERROR_RANGE);
    for (size_t size = 2; size < 10; size++) {
        unsigned cuts = 0;
        assert_ok(puzsim_scramble_random_moves(&random, size, &alg));
        assert_int_equal(puzsim_alg_length(alg), size < 4 ? 25 : 20 * size - 40);
        const puzsim_ncube_move *moves = puzsim_alg_moves(alg);
        for (size_t i = 0; i < puzsim_alg_length(alg); i++) {
            assert_true(i == 0 || moves[i].face % 3 != moves[i - 1].face % 3);
            assert_true(moves[i].first == 0 && 2U * moves[i].last + 2 <= size);
            cuts |= 1U << (moves[i].face < 3 ? moves[i].last : size - 2 - moves[i].last);
        }
        assert_int_equal(cuts, (1U << (size - 1)) - 1);
        puzsim_alg_destroy(alg);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pieces_twists_and_parity_are_uniform),
        cmocka_unit_test(random_moves_never_share_an_axis_and_reach_every_cut),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
