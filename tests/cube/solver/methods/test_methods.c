/* The beginner's method and CFOP, judged by the colours on the cube after each stage. */
#include "check.h"

#include "cube/pieces.h"

#ifdef IN_FULL
enum { RANDOM_CUBES = 10000, LAST_LAYER_STRIDE = 1 };
#else
enum { RANDOM_CUBES = 200, LAST_LAYER_STRIDE = 37 };
#endif

static const puzsim_method methods[] = {PUZSIM_METHOD_BEGINNER, PUZSIM_METHOD_CFOP};

static const char *const pll_names[] = {"Aa", "Ab", "E",  "F",  "Ga", "Gb", "Gc",
                                        "Gd", "H",  "Ja", "Jb", "Na", "Nb", "Ra",
                                        "Rb", "T",  "Ua", "Ub", "V",  "Y",  "Z"};

/* Each piece is the bit that its set of colours numbers, so rotating the cube changes nothing. */
typedef uint64_t piece_set;

typedef struct survey {
    piece_set cross, bottom_corners, middle_edges, top_edges, top_corners;
    piece_set solved, facing_up, paired;
} survey;

static unsigned centre(const puzsim_cube *cube, size_t face)
{
    return cube->stickers[9 * face + 4];
}

static unsigned colours_at(const puzsim_cube *cube, size_t sticker)
{
    const size_t second = puzsim_cube_next_on_piece[sticker];
    return 1U << cube->stickers[sticker] | 1U << cube->stickers[second] |
           1U << cube->stickers[puzsim_cube_next_on_piece[second]];
}

static survey survey_of(const puzsim_cube *cube)
{
    const unsigned top = 1U << centre(cube, PUZSIM_FACE_U);
    const unsigned bottom = 1U << centre(cube, PUZSIM_FACE_D);
    survey seen = {0};
    for (size_t place = 0; place < PUZSIM_PIECES; place++) {
        const uint8_t *stickers = puzsim_cube_piece_stickers[place];
        const bool is_corner = place < PUZSIM_CORNERS;
        const unsigned colours = colours_at(cube, stickers[0]);
        const piece_set piece = (piece_set)1 << colours;
        if (colours & top)
            *(is_corner ? &seen.top_corners : &seen.top_edges) |= piece;
        else if (colours & bottom)
            *(is_corner ? &seen.bottom_corners : &seen.cross) |= piece;
        else
            seen.middle_edges |= piece;
        if (cube->stickers[stickers[0]] == centre(cube, stickers[0] / 9) &&
            cube->stickers[stickers[1]] == centre(cube, stickers[1] / 9))
            seen.solved |= piece;
        if (stickers[0] < 9 && 1U << cube->stickers[stickers[0]] == top)
            seen.facing_up |= piece;
    }
    for (unsigned edge = 0; edge < 64; edge++) {
        const piece_set pair = (piece_set)1 << edge | (piece_set)1 << (edge | bottom);
        if (seen.middle_edges >> edge & 1 && (seen.solved & pair) == pair)
            seen.paired |= pair;
    }
    return seen;
}

/* What must be solved, and what must face up, both before a stage and after it. */
static void owed_by(puzsim_stage_kind kind, const survey *seen, piece_set *solved, piece_set *up)
{
    const piece_set layer = seen->cross | seen->bottom_corners;
    *solved = layer | seen->middle_edges;
    *up = 0;
    if (kind == PUZSIM_STAGE_CROSS_EDGE || kind == PUZSIM_STAGE_CROSS)
        *solved = seen->solved & seen->cross;
    else if (kind == PUZSIM_STAGE_BOTTOM_CORNER)
        *solved = seen->cross | (seen->solved & seen->bottom_corners);
    else if (kind == PUZSIM_STAGE_MIDDLE_EDGE)
        *solved = layer | (seen->solved & seen->middle_edges);
    else if (kind == PUZSIM_STAGE_PAIR)
        *solved = seen->cross | seen->paired;
    else if (kind == PUZSIM_STAGE_TOP_FACE)
        *up = seen->top_edges;
    else if (kind != PUZSIM_STAGE_TOP_CROSS && kind != PUZSIM_STAGE_OLL)
        *up = seen->top_edges | seen->top_corners;
    if (kind == PUZSIM_STAGE_TOP_EDGES)
        *solved |= seen->top_corners;
}

/* Makes a stage's moves. Whether it kept what came before, and finished the pieces that it shows.
 */
static bool does_its_job(const puzsim_stage *stage, puzsim_cube *cube)
{
    static const size_t sticker_counts[] = {0, 1, 2, 3, 2, 8, 12, 12, 8, 8, 5, 20, 20};
    const puzsim_stage_kind kind = stage->kind;
    const puzsim_cube start = *cube;
    assert_int_equal(stage->sticker_count, sticker_counts[kind]);
    assert_int_equal(stage->why[strlen(stage->why) - 1], '.');
    assert_ok(puzsim_cube_apply_alg(cube, stage->moves));
    if (kind == PUZSIM_STAGE_INSPECTION)
        return puzsim_alg_measure(stage->moves).half_turns == 0 &&
               start.stickers[stage->stickers[0]] == centre(cube, PUZSIM_FACE_D);

    piece_set shown = 0, solved, up;
    for (size_t i = 0; i < stage->sticker_count; i++)
        shown |= (piece_set)1 << colours_at(&start, stage->stickers[i]);
    const survey before = survey_of(&start), after = survey_of(cube);
    const bool orients =
        kind == PUZSIM_STAGE_TOP_CROSS || kind == PUZSIM_STAGE_TOP_FACE || kind == PUZSIM_STAGE_OLL;
    owed_by(kind, &before, &solved, &up);
    return centre(&start, PUZSIM_FACE_D) == centre(cube, PUZSIM_FACE_D) &&
           !(solved & ~(before.solved & after.solved)) &&
           !(up & ~(before.facing_up & after.facing_up)) &&
           (shown & ~(orients ? before.facing_up : before.solved)) &&
           !(shown & ~(orients ? after.facing_up : after.solved));
}

static puzsim_stages *solve_and_check(puzsim_cube cube, puzsim_method method, int cross)
{
    char text[PUZSIM_CUBE_TEXT_SIZE];
    puzsim_stages *stages = NULL;
    puzsim_cube_print(&cube, text, sizeof text);
    assert_ok(puzsim_cube_solve_by(&cube, method, cross, &stages, NULL));
    for (size_t i = 0; i < puzsim_stages_count(stages); i++)
        check(does_its_job(puzsim_stages_at(stages, i), &cube), "method %d, stage %zu of %s",
              method, i, text);
    check(puzsim_cube_is_solved(&cube), "method %d does not solve %s", method, text);
    if (cross != PUZSIM_ANY_COLOUR && puzsim_stages_count(stages) > 0)
        assert_int_equal(centre(&cube, PUZSIM_FACE_D), cross);
    return stages;
}

static puzsim_cube after_moves(puzsim_cube cube, const char *moves)
{
    puzsim_alg *alg = NULL;
    assert_ok(puzsim_alg_parse(3, TEXT(moves), &alg, NULL));
    assert_ok(puzsim_cube_apply_alg(&cube, alg));
    puzsim_alg_destroy(alg);
    return cube;
}

static const char *const ways_up[] = {"", "x y", "x2", "x'", "z y2", "z' y'"};

TEST(random_cubes_are_solved_on_any_colour_in_a_mean_of_140_and_60_turns)
{
    static const size_t most_turns[] = {140, 60};
    for (size_t m = 0; m < LENGTH_OF(methods); m++) {
        puzsim_random random = puzsim_random_seeded(1);
        size_t turns = 0;
        for (size_t i = 0; i < RANDOM_CUBES; i++) {
            const puzsim_cube cube = after_moves(puzsim_cube_random(&random), ways_up[i % 6]);
            puzsim_stages *stages =
                solve_and_check(cube, methods[m], i % 7 < 6 ? (int)(i % 7) : PUZSIM_ANY_COLOUR);
            turns += puzsim_alg_measure(puzsim_stages_alg(stages)).half_turns;
            puzsim_stages_destroy(stages);
        }
        print_message("# method %zu: a mean of %.2f turns\n", m, (double)turns / RANDOM_CUBES);
        assert_true(turns <= most_turns[m] * RANDOM_CUBES);
    }
}

/* Takes one of 24 orders, and one of the ways to turn four pieces, from the digits of a number. */
static void arrange(size_t *number, uint8_t *pieces, uint8_t *turns, size_t ways)
{
    size_t total = 0;
    for (size_t i = 0; i < 3; i++) {
        const size_t other = i + *number % (4 - i);
        const uint8_t piece = pieces[other];
        pieces[other] = pieces[i];
        pieces[i] = piece;
        *number /= 4 - i;
        total += turns[i] = (uint8_t)(*number % ways);
        *number /= ways;
    }
    turns[3] = (uint8_t)((ways - total % ways) % ways);
}

TEST(a_last_layer_takes_only_the_steps_of_the_last_layer)
{
    static const puzsim_stage_kind first_kinds[] = {PUZSIM_STAGE_TOP_CROSS, PUZSIM_STAGE_OLL};
    size_t layers = 0;
    for (size_t i = 0; i < (size_t)24 * 27 * 24 * 8; i += LAST_LAYER_STRIDE) {
        puzsim_pieces pieces = puzsim_pieces_solved();
        puzsim_cube cube;
        size_t number = i;
        arrange(&number, pieces.corners, pieces.twists, 3);
        arrange(&number, pieces.edges, pieces.flips, 2);
        assert_ok(puzsim_pieces_to_cube(&pieces, &cube));
        if (puzsim_cube_check(&cube, NULL) == PUZSIM_ERROR_CUBE_PARITY)
            continue;
        layers++;
        for (size_t m = 0; m < LENGTH_OF(methods); m++) {
            puzsim_stages *stages = solve_and_check(cube, methods[m], PUZSIM_FACE_D);
            if (i > 0)
                assert_true(puzsim_stages_at(stages, 0)->kind >= first_kinds[m]);
            puzsim_stages_destroy(stages);
        }
    }
    assert_true(LAST_LAYER_STRIDE == 1 ? layers == 62208 : layers > 1000);
}

static void assert_same_moves(const puzsim_alg *one, const puzsim_alg *other)
{
    char texts[2][400];
    puzsim_alg_print(one, texts[0], sizeof *texts);
    puzsim_alg_print(other, texts[1], sizeof *texts);
    assert_string_equal(texts[0], texts[1]);
}

TEST(asking_again_after_a_stage_gives_the_rest_of_the_solution)
{
    puzsim_random random = puzsim_random_seeded(2);
    for (size_t i = 0; i < 12; i++) {
        puzsim_cube cube = puzsim_cube_random(&random);
        puzsim_stages *whole = solve_and_check(cube, methods[i % 2], PUZSIM_FACE_R);
        for (size_t done = 1; done < puzsim_stages_count(whole); done++) {
            puzsim_cube_apply_alg(&cube, puzsim_stages_at(whole, done - 1)->moves);
            puzsim_stages *rest = solve_and_check(cube, methods[i % 2], PUZSIM_FACE_R);
            assert_int_equal(puzsim_stages_count(rest), puzsim_stages_count(whole) - done);
            assert_same_moves(puzsim_stages_at(rest, 0)->moves,
                              puzsim_stages_at(whole, done)->moves);
            puzsim_stages_destroy(rest);
        }
        puzsim_stages_destroy(whole);
    }
}

TEST(a_finished_cross_is_found_on_any_face)
{
    const puzsim_cube pairs_left = after_moves(puzsim_cube_solved(), "R U R' F U2 F' L U L' U");
    for (size_t i = 0; i < 2 * LENGTH_OF(ways_up); i++) {
        puzsim_cube cube = after_moves(pairs_left, ways_up[i / 2]);
        puzsim_stages *stages = solve_and_check(cube, methods[i % 2], PUZSIM_ANY_COLOUR);
        assert_int_equal(puzsim_stages_at(stages, i / 2 > 0)->kind,
                         i % 2 ? PUZSIM_STAGE_PAIR : PUZSIM_STAGE_BOTTOM_CORNER);
        puzsim_cube_apply_alg(&cube, puzsim_stages_alg(stages));
        assert_int_equal(centre(&cube, PUZSIM_FACE_D), PUZSIM_FACE_D);
        puzsim_stages_destroy(stages);
    }
}

TEST(a_solved_cube_has_no_stages)
{
    puzsim_stages *stages =
        solve_and_check(puzsim_cube_solved(), PUZSIM_METHOD_CFOP, PUZSIM_FACE_U);
    assert_int_equal(puzsim_stages_count(stages), 0);
    puzsim_stages_destroy(stages);
}

static void assert_first_case(puzsim_cube cube, const char *name, const char *case_name)
{
    puzsim_stages *stages = solve_and_check(cube, PUZSIM_METHOD_CFOP, PUZSIM_ANY_COLOUR);
    assert_string_equal(puzsim_stages_at(stages, 0)->name, name);
    assert_string_equal(puzsim_stages_at(stages, 0)->case_name, case_name);
    puzsim_stages_destroy(stages);
}

TEST(cases_are_named_as_the_lists_name_other_algorithms_for_them)
{
    static const char *const known[][3] = {
        {"OLL", "11", "M R U R' U R U2 R' U M'"},
        {"OLL", "12", "M U2 R' U' R U' R' U2 R U M'"},
        {"OLL", "27", "R' U2 R U R' U R"},
        {"OLL", "28", "M' U M U2 M' U M"},
        {"OLL", "43", "R' U' F' U F R"},
        {"OLL", "44", "F U R U' R' F'"},
        {"PLL", "Aa", "R' F R' B2 R F' R' B2 R2"},
        {"PLL", "Gb", "F' U' F R2 u R' U R U' R u' R2"},
        {"PLL", "Gc", "R2 u' R U' R U R' u R2 f R' f'"},
        {"PLL", "Na", "F' R U R' U' R' F R2 F U' R' U' R U F' R'"},
        {"PLL", "Ua", "M2 U M U2 M' U M2"},
        {"PLL", "Ub", "M2 U' M U2 M' U' M2"},
        {"PLL", "skip", "U"},
    };
    for (size_t i = 0; i < LENGTH_OF(known); i++) {
        char undoing[80];
        snprintf(undoing, sizeof undoing, "(%s)'", known[i][2]);
        assert_first_case(after_moves(puzsim_cube_solved(), undoing), known[i][0], known[i][1]);
    }
}

static puzsim_cube drilled(puzsim_random *random, const char *name)
{
    puzsim_solution scramble;
    puzsim_cube cube = puzsim_cube_solved();
    assert_ok(puzsim_scramble_case(random, puzsim_solver_builtin(), name, &scramble, NULL));
    puzsim_cube_apply(&cube, scramble.moves, scramble.length);
    return cube;
}

TEST(a_scramble_leads_to_its_case)
{
    puzsim_random random = puzsim_random_seeded(3);
    for (int number = 1; number <= 57; number++) {
        char name[12];
        snprintf(name, sizeof name, "%d", number);
        assert_first_case(drilled(&random, name), "OLL", name);
    }
    for (size_t i = 0; i < LENGTH_OF(pll_names); i++)
        assert_first_case(drilled(&random, pll_names[i]), "PLL", pll_names[i]);
}

TEST(a_case_comes_at_every_angle)
{
    puzsim_random random = puzsim_random_seeded(4);
    puzsim_cube seen[17];
    size_t count = 0;
    for (size_t i = 0; i < 100 && count < LENGTH_OF(seen); i++) {
        size_t same = 0;
        seen[count] = drilled(&random, "T");
        while (!puzsim_cube_equal(&seen[same], &seen[count]))
            same++;
        count += same == count;
    }
    assert_int_equal(count, 16);
}

TEST(a_case_is_named_as_people_write_it)
{
    static const char *const unknown[] = {"",      "0", "58",      "OLL", "OLL T",
                                          "PLL 1", "U", "T perms", "2 7"};
    puzsim_random random = puzsim_random_seeded(5);
    assert_first_case(drilled(&random, "OLL 27"), "OLL", "27");
    assert_first_case(drilled(&random, "oll-2"), "OLL", "2");
    assert_first_case(drilled(&random, " pll UB "), "PLL", "Ub");
    assert_first_case(drilled(&random, "T-Perm"), "PLL", "T");
    for (size_t i = 0; i < LENGTH_OF(unknown); i++) {
        puzsim_solution scramble;
        assert_int_equal(
            puzsim_scramble_case(&random, puzsim_solver_builtin(), unknown[i], &scramble, NULL),
            PUZSIM_ERROR_RANGE);
    }
}

TEST(bad_arguments_are_refused)
{
    puzsim_cube cube = puzsim_cube_solved();
    puzsim_stages *stages = NULL;
    puzsim_error error;
    assert_int_equal(puzsim_cube_solve_by(&cube, (puzsim_method)2, 0, &stages, &error),
                     PUZSIM_ERROR_RANGE);
    assert_error(&error, "there is no such method");
    assert_int_equal(puzsim_cube_solve_by(&cube, PUZSIM_METHOD_CFOP, -1, &stages, &error),
                     PUZSIM_ERROR_RANGE);
    assert_error(&error, "the cross's colour is none of the six");
    cube.stickers[7] = PUZSIM_FACE_F;
    cube.stickers[19] = PUZSIM_FACE_U;
    assert_int_equal(puzsim_cube_solve_by(&cube, PUZSIM_METHOD_CFOP, 0, &stages, &error),
                     PUZSIM_ERROR_CUBE_FLIP);
    assert_null(stages);
}

TEST(the_stage_of_any_size_is_of_no_method)
{
    puzsim_random random = puzsim_random_seeded(1);
    puzsim_ncube *cube;
    puzsim_stages *stages;
    assert_ok(puzsim_ncube_random(&random, 2, &cube));
    assert_ok(puzsim_ncube_solve(cube, &stages, NULL));
    assert_int_equal(puzsim_stages_at(stages, 0)->kind, PUZSIM_STAGE_OTHER);
    puzsim_stages_destroy(stages);
    puzsim_ncube_destroy(cube);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_cubes_are_solved_on_any_colour_in_a_mean_of_140_and_60_turns),
        cmocka_unit_test(a_last_layer_takes_only_the_steps_of_the_last_layer),
        cmocka_unit_test(asking_again_after_a_stage_gives_the_rest_of_the_solution),
        cmocka_unit_test(a_finished_cross_is_found_on_any_face),
        cmocka_unit_test(a_solved_cube_has_no_stages),
        cmocka_unit_test(cases_are_named_as_the_lists_name_other_algorithms_for_them),
        cmocka_unit_test(a_scramble_leads_to_its_case),
        cmocka_unit_test(a_case_comes_at_every_angle),
        cmocka_unit_test(a_case_is_named_as_people_write_it),
        cmocka_unit_test(bad_arguments_are_refused),
        cmocka_unit_test(the_stage_of_any_size_is_of_no_method),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
