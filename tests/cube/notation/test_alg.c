/* Algorithms as values: making, joining, inverting, mirroring, simplifying and measuring. */
#include "algs.h"

static void simplify(puzsim_alg *alg)
{
    assert_ok(puzsim_alg_simplify(alg));
}

TEST(simplifying_merges_across_parallel_moves)
{
    static const rewriting rows[] = {
        {3, "R L R'", "L"},         {3, "R U U' R'", ""},
        {3, "R U R R' U' R", "R2"}, {3, "R L R' R U U' R", "R2 L"},
        {3, "R U R'", "R U R'"},    {3, "M 2R x R x'", "R"},
        {3, "U R L R' L' U", "U2"}, {4, "Rw 3-4Lw Rw2", "Rw2"},
    };
    assert_rewritings(rows, LENGTH_OF(rows), simplify);
}

static void mirror_each_way(puzsim_alg *alg)
{
    assert_ok(puzsim_alg_mirror(alg, (puzsim_mirror)(puzsim_alg_size(alg) / 2 - 1)));
    assert_int_equal(puzsim_alg_mirror(alg, (puzsim_mirror)3), PUZSIM_ERROR_RANGE);
}

TEST(mirrors_swap_two_sides)
{
    static const rewriting rows[] = {{3, "R U F' Lw2 M x y", "L' U' F Rw2 M x y'"},
                                     {5, "R U F' S z", "R' U' B S z"},
                                     {7, "R U F' E y", "R' D' F E y"}};
    assert_rewritings(rows, LENGTH_OF(rows), mirror_each_way);
}

TEST(a_pattern_can_be_copied_and_turned)
{
    puzsim_ncube *cube;
    uint8_t stickers[24] = {PUZSIM_ANY_COLOUR};
    assert_ok(puzsim_ncube_create(2, &cube));
    assert_ok(puzsim_ncube_set_stickers(cube, stickers, 24));
    assert_ok(puzsim_ncube_turn(cube, (puzsim_ncube_move){PUZSIM_FACE_U, 1, 0, 0}));
    assert_int_equal(puzsim_ncube_stickers(cube)[1], PUZSIM_ANY_COLOUR);
    puzsim_ncube_destroy(cube);
}

TEST(an_algorithm_keeps_to_its_size)
{
    puzsim_ncube_move wide = {PUZSIM_FACE_R, 1, 0, 3};
    puzsim_cube cube = puzsim_cube_solved();
    puzsim_alg *alg = NULL;
    assert_int_equal(puzsim_alg_create(3, &wide, 1, &alg), PUZSIM_ERROR_RANGE);
    assert_int_equal(puzsim_alg_create(1, NULL, 0, &alg), PUZSIM_ERROR_RANGE);
    assert_int_equal(puzsim_alg_create(5, &wide, PUZSIM_ALG_MAX_MOVES + 1, &alg),
                     PUZSIM_ERROR_LIMIT);
    assert_ok(puzsim_alg_create(5, &wide, 1, &alg));
    assert_int_equal(puzsim_cube_apply_alg(&cube, alg), PUZSIM_ERROR_RANGE);
    char cut[3];
    assert_int_equal(puzsim_alg_print(alg, cut, sizeof cut), 3);
    assert_string_equal(cut, "4R");
    puzsim_alg_destroy(alg);
}

TEST(orders_and_metrics_are_the_known_ones)
{
    static const struct {
        size_t size;
        const char *text;
        uint64_t order;
        size_t half_turns, quarter_turns;
    } rows[] = {{3, "", 1, 0, 0},
                {3, "R U", 105, 2, 2},
                {3, "R U R' U'", 6, 4, 4},
                {3, "R U2 D' B D'", 1260, 5, 6},
                {3, "R y", 1260, 1, 1},
                {3, "M2 3R", 4, 3, 5},
                {3, "(R U)1050 R", 4, 2101, 2101},
                {120, "R U", 105, 2, 2}};
    for (size_t i = 0; i < LENGTH_OF(rows); i++) {
        puzsim_alg *alg = parsed(rows[i].size, rows[i].text);
        uint64_t order;
        assert_ok(puzsim_alg_order(alg, &order));
        check(order == rows[i].order, "%s gave %" PRIu64, rows[i].text, order);
        assert_int_equal(puzsim_alg_measure(alg).half_turns, rows[i].half_turns);
        assert_int_equal(puzsim_alg_measure(alg).quarter_turns, rows[i].quarter_turns);
        puzsim_alg_destroy(alg);
    }
}

/* Runs a property on seeded algorithms of sizes 2 to 9. Half keep to two axes, so that much
 * cancels. */
static void for_seeded_algs(size_t longest, bool (*holds)(puzsim_alg *alg, puzsim_ncube *result))
{
    for (uint64_t seed = 0; seed < 400; seed++) {
        puzsim_random random = puzsim_random_seeded(seed);
        puzsim_ncube_move moves[60];
        size_t size = 2 + seed % 8, count = below(&random, longest + 1);
        for (size_t i = 0; i < count; i++) {
            moves[i] = random_move(&random, size);
            moves[i].face = seed / 8 % 2 && moves[i].face % 3 == 2 ? PUZSIM_FACE_U : moves[i].face;
        }
        puzsim_alg *alg;
        char text[1000];
        assert_ok(puzsim_alg_create(size, moves, count, &alg));
        puzsim_alg_print(alg, text, sizeof text);
        puzsim_ncube *result = performed(alg);
        check(holds(alg, result), "seed %" PRIu64 ", size %zu: %s", seed, size, text);
        puzsim_ncube_destroy(result);
        puzsim_alg_destroy(alg);
    }
}

static bool gives(const puzsim_alg *alg, const puzsim_ncube *expected)
{
    puzsim_ncube *cube = performed(alg);
    bool same = puzsim_ncube_equal(cube, expected);
    puzsim_ncube_destroy(cube);
    return same;
}

static bool is_at_start(const puzsim_ncube *cube)
{
    size_t area = puzsim_ncube_size(cube) * puzsim_ncube_size(cube), i = 0;
    while (i < 6 * area && puzsim_ncube_stickers(cube)[i] == i / area)
        i++;
    return i == 6 * area;
}

static bool inverse_cancels(puzsim_alg *alg, puzsim_ncube *result)
{
    char forth[1000], back[1000], both[2002];
    puzsim_alg_print(alg, forth, sizeof forth);
    puzsim_alg_invert(alg);
    puzsim_alg_print(alg, back, sizeof back);
    snprintf(both, sizeof both, "%s %s", forth, back);
    puzsim_alg *joined = parsed(puzsim_alg_size(alg), both);
    simplify(joined);
    size_t left = puzsim_alg_length(joined);
    puzsim_alg_destroy(joined);
    puzsim_ncube_apply_alg(result, alg);
    return left == 0 && is_at_start(result);
}

static bool simplifying_keeps_the_result(puzsim_alg *alg, puzsim_ncube *result)
{
    simplify(alg);
    size_t length = puzsim_alg_length(alg);
    simplify(alg);
    return gives(alg, result) && puzsim_alg_length(alg) == length;
}

static bool printing_round_trips(puzsim_alg *alg, puzsim_ncube *result)
{
    char first[1000], second[1000];
    puzsim_alg_print(alg, first, sizeof first);
    puzsim_alg *again;
    assert_ok(puzsim_alg_parse_as(puzsim_alg_size(alg), PUZSIM_NOTATION_UNNAMED, TEXT(first),
                                  &again, NULL, NULL));
    puzsim_alg_print(again, second, sizeof second);
    bool same = gives(again, result) && strcmp(first, second) == 0;
    puzsim_alg_destroy(again);
    return same;
}

static bool order_is_the_first_return(puzsim_alg *alg, puzsim_ncube *result)
{
    uint64_t order, repeats = 1;
    assert_ok(puzsim_alg_order(alg, &order));
    for (; !is_at_start(result); repeats++)
        puzsim_ncube_apply_alg(result, alg);
    return repeats == order;
}

TEST(an_algorithm_and_its_inverse_cancel)
{
    for_seeded_algs(60, inverse_cancels);
}

TEST(simplifying_keeps_the_result_and_is_final)
{
    for_seeded_algs(60, simplifying_keeps_the_result);
}

TEST(print_then_parse_changes_nothing)
{
    for_seeded_algs(60, printing_round_trips);
}

TEST(order_repeats_come_back_and_fewer_do_not)
{
    for_seeded_algs(4, order_is_the_first_return);
}

TEST(face_turns_pass_between_algorithms_and_solutions)
{
    puzsim_alg *alg = parsed(3, "R U2 3R"), *back;
    puzsim_solution solution;
    char text[PUZSIM_SOLUTION_TEXT_SIZE];
    assert_ok(puzsim_alg_to_solution(alg, &solution));
    assert_ok(puzsim_alg_from_solution(&solution, &back));
    puzsim_alg_print(back, text, sizeof text);
    assert_string_equal(text, "R U2 L'");
    puzsim_alg_destroy(alg);
    puzsim_alg_destroy(back);
    static const char *const refused[] = {"R M", "(R U)16", "Rw"};
    for (size_t i = 0; i < 3; i++) {
        alg = parsed(i == 2 ? 4 : 3, refused[i]);
        assert_int_equal(puzsim_alg_to_solution(alg, &solution),
                         i == 1 ? PUZSIM_ERROR_LIMIT : PUZSIM_ERROR_RANGE);
        puzsim_alg_destroy(alg);
    }
    solution.moves[2] = PUZSIM_MOVE_COUNT;
    assert_int_equal(puzsim_alg_from_solution(&solution, &back), PUZSIM_ERROR_RANGE);
    solution.length = PUZSIM_SOLUTION_MAX_MOVES + 1;
    assert_int_equal(puzsim_alg_from_solution(&solution, &back), PUZSIM_ERROR_RANGE);
}

static void assert_prints(const puzsim_alg *alg, const char *expected)
{
    char text[200];
    puzsim_alg_print(alg, text, sizeof text);
    assert_string_equal(text, expected);
}

TEST(face_turns_fit_every_size)
{
    puzsim_alg *typed = parsed(3, "R U2 F' D L B"), *turns, *built;
    puzsim_solution solution;
    assert_ok(puzsim_alg_to_solution(typed, &solution));
    assert_ok(puzsim_alg_from_solution(&solution, &turns));
    for (size_t size = 2; size <= 6; size++) {
        puzsim_ncube *cube;
        assert_ok(puzsim_ncube_create(size, &cube));
        assert_ok(puzsim_ncube_apply_alg(cube, turns));
        assert_ok(puzsim_alg_from_face_turns(size, solution.moves, 6, &built, NULL));
        assert_int_equal(puzsim_alg_size(built), size);
        assert_prints(built, "R U2 F' D L B");
        assert_true(gives(built, cube));
        puzsim_solution back;
        assert_ok(puzsim_alg_to_solution(built, &back));
        assert_memory_equal(back.moves, solution.moves, 6);
        puzsim_alg_destroy(built);
        puzsim_ncube_destroy(cube);
    }
    puzsim_error error;
    solution.moves[4] = PUZSIM_MOVE_COUNT;
    assert_int_equal(puzsim_alg_from_face_turns(2, solution.moves, 6, &built, &error),
                     PUZSIM_ERROR_RANGE);
    assert_error(&error, "turns[4] is 18, which is no face turn");
    puzsim_alg_destroy(typed);
    puzsim_alg_destroy(turns);
}

TEST(appending_adds_moves_that_fit_and_else_changes_nothing)
{
    puzsim_alg *alg = parsed(4, "Rw"), *faces = parsed(3, "U F2"), *slice = parsed(3, "M");
    const puzsim_ncube_move moves[] = {{PUZSIM_FACE_D, 3, 1, 1}, {PUZSIM_FACE_R, 1, 0, 4}};
    puzsim_error error;
    assert_ok(puzsim_alg_append(alg, faces, NULL));
    assert_ok(puzsim_alg_append_moves(alg, moves, 1, NULL));
    assert_ok(puzsim_alg_append_moves(alg, NULL, 0, NULL));
    assert_ok(puzsim_alg_append(alg, alg, NULL));
    assert_int_equal(puzsim_alg_append(alg, slice, &error), PUZSIM_ERROR_RANGE);
    assert_error(&error, "an algorithm that turns inner layers of size 3 does not fit size 4");
    assert_int_equal(puzsim_alg_append_moves(alg, moves, 2, &error), PUZSIM_ERROR_RANGE);
    assert_error(&error, "moves[1] is no move of a cube of size 4");
    assert_int_equal(puzsim_alg_append_moves(alg, moves, PUZSIM_ALG_MAX_MOVES - 7, &error),
                     PUZSIM_ERROR_LIMIT);
    assert_error(&error, "the algorithm would have more moves than the limit of 10000000");
    assert_prints(alg, "Rw U F2 2D' Rw U F2 2D'");
    puzsim_alg_destroy(alg);
    puzsim_alg_destroy(faces);
    puzsim_alg_destroy(slice);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(simplifying_merges_across_parallel_moves),
        cmocka_unit_test(mirrors_swap_two_sides),
        cmocka_unit_test(a_pattern_can_be_copied_and_turned),
        cmocka_unit_test(an_algorithm_keeps_to_its_size),
        cmocka_unit_test(orders_and_metrics_are_the_known_ones),
        cmocka_unit_test(an_algorithm_and_its_inverse_cancel),
        cmocka_unit_test(simplifying_keeps_the_result_and_is_final),
        cmocka_unit_test(print_then_parse_changes_nothing),
        cmocka_unit_test(order_repeats_come_back_and_fewer_do_not),
        cmocka_unit_test(face_turns_pass_between_algorithms_and_solutions),
        cmocka_unit_test(face_turns_fit_every_size),
        cmocka_unit_test(appending_adds_moves_that_fit_and_else_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
