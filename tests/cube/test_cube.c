#include "cube/reference.h"

#include "cube/ncube/layers.h"
#include "cube/top.h"

TEST(each_move_agrees_with_geometry_on_all_54_stickers)
{
    for (unsigned move = 0; move < PUZSIM_MOVE_COUNT; move++) {
        puzsim_cube cube = numbered_cube(), expected = cube;
        assert_ok(puzsim_cube_turn(&cube, (puzsim_move)move));
        reference_turn(expected.stickers, 3,
                       (puzsim_ncube_move){(uint8_t)(move / 3), (uint8_t)(move % 3 + 1), 0, 0});
        check(memcmp(&cube, &expected, sizeof cube) == 0, "move %u", move);
    }
}

TEST(a_sequence_equals_its_turns_at_every_length)
{
    for (size_t count = 0; count < 8300;
         count += count < 140 || count % 4096 > 4060 || count % 4096 < 40 ? 1 : 29) {
        puzsim_random random = puzsim_random_seeded(count);
        puzsim_move *moves = allocate(count);
        puzsim_cube cube = numbered_cube(), expected = cube;
        for (size_t i = 0; i < count; i++) {
            moves[i] = (puzsim_move)below(&random, PUZSIM_MOVE_COUNT);
            puzsim_cube_turn(&expected, moves[i]);
        }
        assert_ok(puzsim_cube_apply(&cube, moves, count));
        check(memcmp(&cube, &expected, sizeof cube) == 0, "seed and length %zu", count);
        free(moves);
    }
}

TEST(tracing_the_top_face_agrees_with_turning)
{
    puzsim_pair_sources *pairs = allocate(sizeof *pairs);
    puzsim_pair_sources_fill(pairs);
    for (uint64_t seed = 0; seed < 400; seed++) {
        puzsim_random random = puzsim_random_seeded(seed);
        size_t count = seed % 100;
        puzsim_move *moves = allocate(count);
        puzsim_cube cube = numbered_cube(), expected = cube;
        for (size_t i = 0; i < count; i++) {
            moves[i] = (puzsim_move)below(&random, PUZSIM_MOVE_COUNT);
            puzsim_cube_turn(&expected, moves[i]);
        }
        puzsim_apply_to_top(pairs, &cube, moves, count);
        check(memcmp(&cube, &expected, 9) == 0, "seed %" PRIu64, seed);
        free(moves);
    }
    free(pairs);
}

TEST(a_bad_move_anywhere_leaves_the_cube_alone)
{
    puzsim_cube cube = puzsim_cube_solved();
    assert_int_equal(puzsim_cube_turn(&cube, PUZSIM_MOVE_COUNT), PUZSIM_ERROR_RANGE);
    for (size_t place = 0; place < 100; place++)
        for (unsigned byte = PUZSIM_MOVE_COUNT; byte < 256; byte++) {
            puzsim_move moves[100] = {PUZSIM_MOVE_R};
            moves[place] = (puzsim_move)byte;
            assert_int_equal(puzsim_cube_apply(&cube, moves, 100), PUZSIM_ERROR_RANGE);
        }
    assert_true(puzsim_cube_is_solved(&cube));
}

TEST(faces_and_stickers_are_read_row_by_row)
{
    puzsim_cube cube = cube_after("R");
    puzsim_face face[9], colour = PUZSIM_FACE_L;
    assert_ok(puzsim_cube_face(&cube, PUZSIM_FACE_B, face));
    for (size_t i = 0; i < 9; i++) {
        assert_ok(puzsim_cube_sticker(&cube, PUZSIM_FACE_B, i / 3, i % 3, &colour));
        assert_int_equal(colour, i % 3 == 0 ? PUZSIM_FACE_U : PUZSIM_FACE_B);
        assert_int_equal(face[i], colour);
    }
    assert_int_equal(puzsim_cube_face(&cube, (puzsim_face)6, face), PUZSIM_ERROR_RANGE);
    assert_int_equal(puzsim_cube_sticker(&cube, (puzsim_face)6, 0, 0, &colour), PUZSIM_ERROR_RANGE);
    assert_int_equal(puzsim_cube_sticker(&cube, PUZSIM_FACE_U, 3, 0, &colour), PUZSIM_ERROR_RANGE);
    assert_int_equal(puzsim_cube_sticker(&cube, PUZSIM_FACE_U, 0, 3, &colour), PUZSIM_ERROR_RANGE);
}

TEST(solved_means_plain_faces_and_equal_means_every_sticker)
{
    puzsim_cube solved = puzsim_cube_solved(), held = cube_after("x y");
    assert_true(puzsim_cube_is_solved(&held));
    assert_false(puzsim_cube_equal(&held, &solved));
    assert_true(puzsim_cube_equal(&solved, &solved));
    for (size_t i = 0; i < 54; i++) {
        puzsim_cube changed = solved;
        changed.stickers[i] ^= 1;
        assert_false(puzsim_cube_is_solved(&changed));
        assert_false(puzsim_cube_equal(&changed, &solved));
    }
}

TEST(any_size_agrees_with_geometry_move_by_move_and_in_one_go)
{
    for (uint64_t seed = 0; seed < 48; seed++) {
        puzsim_random random = puzsim_random_seeded(seed);
        size_t size = 2 + seed % 8, count = 6 * size * size;
        uint8_t *expected = allocate(count);
        puzsim_ncube_move moves[25];
        puzsim_ncube *stepped, *applied;
        for (size_t i = 0; i < count; i++)
            expected[i] = (uint8_t)below(&random, 6);
        assert_ok(puzsim_ncube_create(size, &stepped));
        assert_ok(puzsim_ncube_create(size, &applied));
        assert_ok(puzsim_ncube_set_stickers(stepped, expected, count));
        assert_ok(puzsim_ncube_set_stickers(applied, expected, count));
        for (size_t i = 0; i < LENGTH_OF(moves); i++) {
            moves[i] = random_move(&random, size);
            reference_turn(expected, (int)size, moves[i]);
            assert_ok(puzsim_ncube_turn(stepped, moves[i]));
            check(memcmp(puzsim_ncube_stickers(stepped), expected, count) == 0,
                  "seed %" PRIu64 ", move %zu", seed, i);
        }
        assert_false(puzsim_ncube_equal(stepped, applied));
        assert_ok(puzsim_ncube_apply(applied, moves, LENGTH_OF(moves)));
        check(puzsim_ncube_equal(stepped, applied), "seed %" PRIu64, seed);
        puzsim_ncube_destroy(stepped);
        puzsim_ncube_destroy(applied);
        free(expected);
    }
}

TEST(rotations_among_the_moves_of_a_large_cube_agree_with_geometry)
{
    for (uint64_t seed = 0; seed < 60; seed++) {
        puzsim_random random = puzsim_random_seeded(seed);
        uint8_t expected[6 * 9 * 9];
        puzsim_ncube_move moves[600];
        size_t count = seed == 0 ? 600 : 8;
        puzsim_ncube *cube;
        assert_ok(puzsim_ncube_create(9, &cube));
        memcpy(expected, puzsim_ncube_stickers(cube), sizeof expected);
        for (size_t i = 0; i < count; i++) {
            moves[i] = random_move(&random, 9);
            if (below(&random, 2))
                moves[i] = (puzsim_ncube_move){moves[i].face, moves[i].quarters, 0, 8};
            reference_turn(expected, 9, moves[i]);
        }
        assert_ok(puzsim_ncube_apply(cube, moves, count));
        check(memcmp(expected, puzsim_ncube_stickers(cube), sizeof expected) == 0, "seed %" PRIu64,
              seed);
        puzsim_ncube_destroy(cube);
    }
}

TEST(sizes_moves_and_stickers_are_checked)
{
    static const puzsim_ncube_move bad[] = {
        {6, 1, 0, 0}, {0, 0, 0, 0}, {0, 4, 0, 0}, {0, 1, 2, 1}, {0, 1, 0, 1000}};
    puzsim_ncube *cube = NULL, *small;
    assert_int_equal(puzsim_ncube_create(1, &cube), PUZSIM_ERROR_RANGE);
    assert_int_equal(puzsim_ncube_create(1001, &cube), PUZSIM_ERROR_LIMIT);
    assert_null(cube);
    assert_ok(puzsim_ncube_create(1000, &cube));
    assert_ok(puzsim_ncube_create(2, &small));
    assert_int_equal(puzsim_ncube_size(cube), 1000);
    assert_false(puzsim_ncube_equal(small, cube));
    for (size_t i = 0; i < LENGTH_OF(bad); i++)
        assert_int_equal(puzsim_ncube_turn(cube, bad[i]), PUZSIM_ERROR_RANGE);
    assert_true(puzsim_ncube_is_solved(cube));
    assert_ok(puzsim_ncube_turn(cube, (puzsim_ncube_move){PUZSIM_FACE_F, 1, 999, 999}));
    assert_false(puzsim_ncube_is_solved(cube));

    uint8_t stickers[24] = {[23] = 6};
    assert_int_equal(puzsim_ncube_set_stickers(small, stickers, 23), PUZSIM_ERROR_CUBE_LENGTH);
    assert_int_equal(puzsim_ncube_set_stickers(small, stickers, 24), PUZSIM_ERROR_RANGE);
    puzsim_ncube_destroy(cube);
    puzsim_ncube_destroy(small);
}

TEST(faces_that_share_a_colour_or_have_none_are_not_solved)
{
    const uint8_t all_white[96] = {0};
    puzsim_ncube *white;
    assert_ok(puzsim_ncube_create(4, &white));
    assert_ok(puzsim_ncube_set_stickers(white, all_white, sizeof all_white));
    assert_false(puzsim_ncube_is_solved(white));
    puzsim_ncube_destroy(white);
    for (size_t face = 0; face < 6; face++)
        for (size_t colour = 0; colour <= 6; colour++) {
            puzsim_cube cube = puzsim_cube_solved();
            memset(cube.stickers + 9 * face, colour < 6 ? (int)colour : PUZSIM_ANY_COLOUR, 9);
            assert_int_equal(puzsim_cube_is_solved(&cube), colour == face);
        }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rotations_among_the_moves_of_a_large_cube_agree_with_geometry),
        cmocka_unit_test(each_move_agrees_with_geometry_on_all_54_stickers),
        cmocka_unit_test(a_sequence_equals_its_turns_at_every_length),
        cmocka_unit_test(tracing_the_top_face_agrees_with_turning),
        cmocka_unit_test(a_bad_move_anywhere_leaves_the_cube_alone),
        cmocka_unit_test(faces_and_stickers_are_read_row_by_row),
        cmocka_unit_test(solved_means_plain_faces_and_equal_means_every_sticker),
        cmocka_unit_test(any_size_agrees_with_geometry_move_by_move_and_in_one_go),
        cmocka_unit_test(sizes_moves_and_stickers_are_checked),
        cmocka_unit_test(faces_that_share_a_colour_or_have_none_are_not_solved),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
