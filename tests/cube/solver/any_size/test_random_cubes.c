/* Random cubes of any size, and the scrambles that lead to them. */
#include "check.h"

TEST(random_cubes_are_possible_and_show_each_colour_evenly_at_each_sticker)
{
    enum { CUBES = 3000, STICKERS = 150 };
    static unsigned seen[STICKERS][6];
    puzsim_random random = puzsim_random_seeded(7);
    puzsim_ncube *cube = NULL;
    assert_int_equal(puzsim_ncube_random(&random, 1, &cube), PUZSIM_ERROR_RANGE);
    for (size_t trial = 0; trial < CUBES; trial++) {
        assert_ok(puzsim_ncube_random(&random, 5, &cube));
        assert_ok(puzsim_ncube_check(cube, NULL));
        for (size_t i = 0; i < STICKERS; i++)
            seen[i][puzsim_ncube_stickers(cube)[i]]++;
        puzsim_ncube_destroy(cube);
    }
    for (size_t i = 0; i < STICKERS; i++)
        for (size_t colour = 0; colour < 6 && i % 25 != 12; colour++)
            assert_in_range(seen[i][colour], CUBES / 6 - 90, CUBES / 6 + 90);
}

static bool is_an_image_of(const puzsim_ncube *cube, const puzsim_ncube *other)
{
    const uint8_t *ours = puzsim_ncube_stickers(cube), *theirs = puzsim_ncube_stickers(other);
    uint8_t renamed[6] = {0};
    const size_t count = 6 * puzsim_ncube_size(cube) * puzsim_ncube_size(cube);
    for (size_t i = 0; i < count; i++)
        renamed[ours[i]] = theirs[i];
    for (size_t i = 0; i < count; i++)
        if (renamed[ours[i]] != theirs[i])
            return false;
    return true;
}

/* A 4x4x4 has no fixed centres, so its scramble may lead to the drawn state in other colours. */
TEST(the_usual_scramble_leads_to_a_random_state_up_to_size_4)
{
    puzsim_ncube_solver *solver = NULL;
    assert_ok(puzsim_ncube_solver_create(puzsim_solver_builtin(), &solver));
    puzsim_random random = puzsim_random_seeded(8), copy = random;
    puzsim_alg *algs[4] = {NULL};
    puzsim_cube small = puzsim_cube_solved();
    const puzsim_cube small_drawn = puzsim_cube_random(&copy);
    assert_ok(puzsim_scramble_cube(&random, solver, 3, &algs[0]));
    assert_ok(puzsim_cube_apply_alg(&small, algs[0]));
    assert_true(puzsim_cube_equal(&small, &small_drawn));

    puzsim_ncube *big = NULL, *big_drawn = NULL;
    assert_ok(puzsim_ncube_create(4, &big));
    assert_ok(puzsim_ncube_random(&copy, 4, &big_drawn));
    assert_ok(puzsim_scramble_cube(&random, solver, 4, &algs[1]));
    assert_ok(puzsim_ncube_apply_alg(big, algs[1]));
    assert_true(is_an_image_of(big, big_drawn));

    assert_ok(puzsim_scramble_cube(&random, solver, 2, &algs[2]));
    assert_true(puzsim_alg_size(algs[2]) == 2 && puzsim_alg_length(algs[2]) == 11);
    assert_int_equal(puzsim_scramble_cube(&random, NULL, 1, &algs[3]), PUZSIM_ERROR_RANGE);
    assert_ok(puzsim_scramble_cube(&random, NULL, 5, &algs[3]));
    assert_int_equal(puzsim_alg_length(algs[3]), 60);
    for (size_t i = 0; i < 4; i++)
        puzsim_alg_destroy(algs[i]);
    puzsim_ncube_destroy(big);
    puzsim_ncube_destroy(big_drawn);
    puzsim_ncube_solver_destroy(solver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_cubes_are_possible_and_show_each_colour_evenly_at_each_sticker),
        cmocka_unit_test(the_usual_scramble_leads_to_a_random_state_up_to_size_4),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
