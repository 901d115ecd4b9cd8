/* The search handle: its settings, its slices and its refusals. */
#include "searching.h"

static void assert_refused(puzsim_status status, const puzsim_error *error, puzsim_status expected,
                           const char *message)
{
    assert_int_equal(status, expected);
    assert_error(error, message);
}

TEST(how_the_work_is_sliced_changes_nothing)
{
    puzsim_random random = puzsim_random_seeded(2);
    const puzsim_cube cube = puzsim_cube_random(&random);
    puzsim_search_result found[2][3];
    renew_search("URFDLB", PUZSIM_METRIC_HTM);
    for (size_t run = 0; run < 2; run++) {
        assert_ok(puzsim_search_start(search, cube.stickers, 3, NULL));
        for (size_t i = 0; i < 3; i++) {
            uint64_t before = puzsim_search_report(search).work;
            while (puzsim_search_run(search, run == 0 ? 7 : UINT64_MAX) == PUZSIM_SEARCH_PAUSED) {
                assert_in_range(puzsim_search_report(search).work - before, 7, 500); /* one probe */
                before = puzsim_search_report(search).work;
            }
            found[run][i] = result_at(0);
            assert_true(i == 0 || found[run][i].metric_length < found[run][i - 1].metric_length);
        }
    }
    for (size_t i = 0; i < 3; i++)
        assert_memory_equal(found[0][i].moves, found[1][i].moves, found[0][i].length);
}

TEST(several_solutions_differ_and_come_shortest_first)
{
    puzsim_random random = puzsim_random_seeded(2);
    renew_search("URFDLB", PUZSIM_METRIC_HTM);
    assert_ok(puzsim_search_set_max_count(search, 20));
    for (size_t round = 0; round < 3; round++) {
        const puzsim_cube cube = round == 0 ? cube_after("R U") : puzsim_cube_random(&random);
        assert_ok(puzsim_search_start(search, cube.stickers, 3, NULL));
        while (puzsim_search_report(search).found < 20)
            assert_int_equal(puzsim_search_run(search, UINT64_MAX), PUZSIM_SEARCH_FOUND);
        for (size_t i = 0; i < 20; i++) {
            const puzsim_search_result result = result_at(i);
            const puzsim_cube after = replayed(cube, result);
            assert_true(puzsim_cube_is_solved(&after));
            for (size_t j = 0; j < i; j++)
                assert_true(result_at(j).metric_length <= result.metric_length &&
                            memcmp(result_at(j).moves, result.moves, sizeof result.moves) != 0);
        }
    }
    const puzsim_cube solved = puzsim_cube_solved();
    assert_int_equal(shortest_solution(&solved).metric_length, 0);
    assert_int_equal(puzsim_search_report(search).found, 1);
}

TEST(any_five_faces_solve_any_cube_in_any_metric)
{
    static const char *const fives[] = {"RFDLB", "UFDLB", "URDLB", "URFLB", "URFDB", "URFDL"};
    puzsim_random random = puzsim_random_seeded(3);
    for (size_t face = 0; face < 6; face++) {
        renew_search(fives[face], (puzsim_metric)(face % 3));
        for (size_t round = 0; round < 4; round++) {
            const puzsim_cube cube = puzsim_cube_random(&random);
            const puzsim_search_result result = first_solution(cube.stickers, 3);
            const puzsim_cube after = replayed(cube, result);
            assert_true(puzsim_cube_is_solved(&after));
            for (size_t i = 0; i < result.length; i++)
                assert_int_not_equal(result.moves[i] / 3, face);
        }
    }
}

TEST(a_cube_out_of_reach_is_told_so_before_any_work)
{
    /* The first is a three-cycle of corners, which leaves each piece where R and U could put it. */
    static const char *const rows[][2] = {{"RU", "R' F R' B2 R F' R' B2 R2"},
                                          {"U2 D2 R2 L2 F2 B2", "R' F R' B2 R F' R' B2 R2"},
                                          {"RUF", "D"},
                                          {"U", "R"}};
    puzsim_error error;
    for (size_t i = 0; i < LENGTH_OF(rows); i++) {
        renew_search(rows[i][0], PUZSIM_METRIC_HTM);
        assert_refused(puzsim_search_start(search, cube_after(rows[i][1]).stickers, 3, &error),
                       &error, PUZSIM_ERROR_NO_ANSWER,
                       "these moves cannot solve this cube, however many are made");
        assert_int_equal(puzsim_search_run(search, 1), PUZSIM_SEARCH_ENDED);
        assert_int_equal(puzsim_search_report(search).found, 0);
    }
    assert_ok(puzsim_search_set_goal(search, PUZSIM_GOAL_CROSS));
    assert_refused(puzsim_search_start(search, cube_after("R").stickers, 3, &error), &error,
                   PUZSIM_ERROR_NO_ANSWER,
                   "these moves cannot take this cube to the goal, however many are made");
}

TEST(goals_and_patterns_are_met)
{
    static const char top[] = "UUUUUUUUU????R????????F????????D????????L????????B????";
    static const char *const patterns[] = {F2L, OLL, CROSS, top};
    puzsim_random random = puzsim_random_seeded(4);
    renew_search("URFDLB", PUZSIM_METRIC_HTM);
    for (size_t i = 0; i < LENGTH_OF(patterns); i++) {
        assert_ok(i < 2 ? puzsim_search_set_goal(search, i == 0 ? PUZSIM_GOAL_F2L : PUZSIM_GOAL_OLL)
                        : puzsim_search_set_target(search, (const uint8_t *)patterns[i], 3, NULL));
        for (size_t round = 0; round < 3; round++) {
            const puzsim_cube cube = puzsim_cube_random(&random);
            assert_true(
                matches(replayed(cube, first_solution(cube.stickers, 3)).stickers, patterns[i]));
        }
    }
    assert_ok(puzsim_search_set_goal(search, PUZSIM_GOAL_OLL));
    const puzsim_cube sune = cube_after("R U R' U R U2 R' U");
    assert_int_equal(shortest_solution(&sune).metric_length, 7);

    puzsim_cube target = cube_after("R U F"), almost = target;
    almost.stickers[0] = almost.stickers[1] = PUZSIM_ANY_COLOUR; /* which the rest give away */
    assert_ok(puzsim_search_set_target(search, almost.stickers, 3, NULL));
    assert_int_equal(first_solution(puzsim_cube_solved().stickers, 3).metric_length, 3);
    assert_ok(puzsim_search_set_target(search, pocket_of(target).stickers, 2, NULL));
    assert_int_equal(first_solution(pocket_of(cube_after("R")).stickers, 2).metric_length, 2);
    assert_ok(
        puzsim_search_set_target(search, (const uint8_t *)"????????????DDDD????????", 2, NULL));
    assert_true(
        matches(pocket_of(replayed(target, first_solution(pocket_of(target).stickers, 2))).stickers,
                "????????????DDDD????????"));
}

TEST(a_2x2x2_may_be_held_any_way_and_have_any_colours)
{
    puzsim_cube pocket = pocket_of(cube_after("x y L D' B2"));
    for (size_t i = 0; i < 24; i++)
        pocket.stickers[i] = (uint8_t) "wrgyob"[pocket.stickers[i]];
    renew_search("URFDLB", PUZSIM_METRIC_QTM);
    assert_int_equal(first_solution(pocket.stickers, 2).metric_length, 4);
}

TEST(impossible_cubes_and_patterns_are_refused_with_the_cause)
{
    static const struct {
        const char *stickers;
        puzsim_status status;
        const char *message;
    } rows[] = {
        {"UUUURRRRFFFFDDDDLLLLBBBU", PUZSIM_ERROR_CUBE_COLOURS,
         "each colour belongs on 4 stickers, but U is on 5, B is on 3"},
        {"UUUFURRRFRFFDDDDLLLLBBBB", PUZSIM_ERROR_CUBE_TWIST, "the corner at U4 R1 F2 is twisted"},
        {"UUUURRRRFFFFDDDLLLDLBBBB", PUZSIM_ERROR_CUBE_PIECE,
         "the corner at D3 B4 L3 reads DBD, which no real one does"},
        {"????U????????U????????F????????D????????L????????B????", PUZSIM_ERROR_CUBE_CENTRES,
         "the centres U5 and R5 are alike"},
        {"X???U????????R????????F????????D????????L????????B????", PUZSIM_ERROR_CUBE_COLOURS,
         "a colour on the face U is that of no centre; without centres, use the letters URFDLB"},
        {"?U??U????????R????????F????????D????????L?????D??B????", PUZSIM_ERROR_CUBE_PIECE,
         "no edge has the colours that are asked for at UB"},
        {"U???U????????R????????F????????D????D???L????????B????", PUZSIM_ERROR_CUBE_PIECE,
         "no corner has the colours that are asked for at ULB"},
        {"U???D???????????????????????????????????????????????F?", PUZSIM_ERROR_CUBE_COLOURS,
         "a colour on the face U is that of no centre; without centres, use the letters URFDLB"},
        {"?U?UUU?U?????R????????F?????U??D????????L????????B????", PUZSIM_ERROR_CUBE_PIECE,
         "no cube that can be solved has all these stickers"}};
    puzsim_error error;
    renew_search("URFDLB", PUZSIM_METRIC_HTM);
    for (size_t i = 0; i < LENGTH_OF(rows); i++)
        assert_refused(puzsim_search_set_target(search, (const uint8_t *)rows[i].stickers,
                                                strlen(rows[i].stickers) == 24 ? 2 : 3, &error),
                       &error, rows[i].status, rows[i].message);
    assert_int_equal(first_solution(cube_after("R").stickers, 3).metric_length,
                     1); /* the goal has stayed */
}

TEST(bad_settings_are_refused)
{
    const puzsim_cube cube = cube_after("R"), pocket = pocket_of(cube);
    puzsim_error error;
    puzsim_search_result result;
    renew_search("LU", PUZSIM_METRIC_HTM);
    assert_int_equal(puzsim_search_run(search, 1), PUZSIM_SEARCH_ENDED);
    assert_int_equal(puzsim_search_best(search, 0, &result), PUZSIM_ERROR_NO_ANSWER);
    assert_refused(puzsim_search_start(search, pocket.stickers, 2, &error), &error,
                   PUZSIM_ERROR_RANGE,
                   "a 2x2x2 is solved with U, R and F, which do all that D, L and B can");
    assert_refused(puzsim_search_start(search, cube.stickers, 4, &error), &error,
                   PUZSIM_ERROR_RANGE, "expected a cube of size 2 or 3");
    assert_ok(puzsim_search_set_goal(search, PUZSIM_GOAL_EO));
    assert_refused(puzsim_search_start(search, pocket.stickers, 2, &error), &error,
                   PUZSIM_ERROR_RANGE, "the goal is for a cube of size 3");
    assert_refused(puzsim_search_set_moves(search, TEXT("R,M"), &error), &error,
                   PUZSIM_ERROR_SYNTAX,
                   "line 1, column 3: expected a face such as U for all its turns, or U2 for its "
                   "half turn, found \"M\"");
    assert_int_equal(puzsim_search_set_target(search, cube.stickers, 4, NULL), PUZSIM_ERROR_RANGE);
    assert_int_equal(puzsim_search_set_moves(search, "R", 2, NULL), PUZSIM_ERROR_SYNTAX);
    assert_int_equal(puzsim_search_set_moves(search, TEXT(" , "), NULL), PUZSIM_ERROR_SYNTAX);
    assert_int_equal(puzsim_search_set_metric(search, (puzsim_metric)3), PUZSIM_ERROR_RANGE);
    assert_int_equal(puzsim_search_set_goal(search, (puzsim_goal)6), PUZSIM_ERROR_RANGE);
    assert_int_equal(puzsim_search_set_max_length(search, 51), PUZSIM_ERROR_RANGE);
    assert_int_equal(puzsim_search_set_max_count(search, 0), PUZSIM_ERROR_RANGE);
    assert_int_equal(puzsim_search_set_max_count(search, 10001), PUZSIM_ERROR_RANGE);
}

TEST(one_search_goes_from_metric_to_metric_and_from_group_to_group)
{
    const puzsim_cube cube = cube_after("U2 D2 R");
    renew_search("U2 D2 R", PUZSIM_METRIC_HTM);
    for (size_t metric = 0; metric < 3; metric++) {
        assert_ok(puzsim_search_set_metric(search, (puzsim_metric)metric));
        assert_int_equal(first_solution(cube.stickers, 3).metric_length, "\3\5\2"[metric]);
    }
    renew_search("URFDLB", PUZSIM_METRIC_QTM);
    assert_ok(puzsim_search_set_goal(search, PUZSIM_GOAL_EO));
    assert_ok(puzsim_search_set_max_count(search, 300));
    const puzsim_cube flipped = cube_after("F R B");
    shortest_solution(&flipped);
    for (size_t i = 1; i < 300;
         i++) /* of two that are as long, the one with fewer turns is first */
        assert_true(100 * result_at(i - 1).metric_length + result_at(i - 1).length <=
                    100 * result_at(i).metric_length + result_at(i).length);
}

TEST(a_result_prints_as_a_solution_does)
{
    const puzsim_search_result result = {3, 3, {18, PUZSIM_MOVE_R, 18}};
    char text[PUZSIM_SEARCH_TEXT_SIZE];
    assert_int_equal(puzsim_search_result_print(&result, text, sizeof text), 5);
    assert_string_equal(text, "? R ?");
}

TEST(a_lower_case_face_is_a_wide_turn_and_is_refused)
{
    puzsim_error error;
    renew_search("RU", PUZSIM_METRIC_HTM);
    assert_refused(puzsim_search_set_moves(search, TEXT("R U r"), &error), &error,
                   PUZSIM_ERROR_SYNTAX,
                   "line 1, column 5: r is a wide turn, and a search turns only faces; write R for "
                   "the face");
    assert_int_equal(puzsim_search_set_moves(search, TEXT("Rw"), NULL), PUZSIM_ERROR_SYNTAX);
}

TEST(a_cube_can_be_asked_whether_it_meets_a_goal)
{
    /* A digit for each of solved, cross, xcross, eo, f2l and oll. */
    static const char *const rows[][2] = {{"", "111111"},
                                          {"x y", "111111"},
                                          {"U", "011111"},
                                          {"R", "000100"},
                                          {"F", "000000"},
                                          {"R U R' U R U2 R'", "011110"},
                                          {"R U R'", "011100"},
                                          {"F' U F", "011000"},
                                          {"F R U R' U' F'", "011010"},
                                          {"R U R' L U L' R' U R L' U L", "010100"}};
    for (size_t i = 0; i < LENGTH_OF(rows); i++)
        for (size_t goal = 0; goal < 6; goal++) {
            const puzsim_cube cube = cube_after(rows[i][0]);
            check(puzsim_cube_meets_goal(&cube, (puzsim_goal)goal) == (rows[i][1][goal] == '1'),
                  "%s, goal %zu", rows[i][0], goal);
        }
    puzsim_cube cube = puzsim_cube_solved();
    assert_false(puzsim_cube_meets_goal(&cube, (puzsim_goal)6));
    cube.stickers[0] = PUZSIM_FACE_R;
    assert_false(puzsim_cube_meets_goal(&cube, PUZSIM_GOAL_CROSS));
}

TEST(combined_goals_are_all_met)
{
    static const puzsim_goal pairs[][2] = {{PUZSIM_GOAL_EO, PUZSIM_GOAL_CROSS},
                                           {PUZSIM_GOAL_XCROSS, PUZSIM_GOAL_EO},
                                           {PUZSIM_GOAL_F2L, PUZSIM_GOAL_EO},
                                           {PUZSIM_GOAL_XCROSS, PUZSIM_GOAL_F2L},
                                           {PUZSIM_GOAL_CROSS, PUZSIM_GOAL_SOLVED}};
    puzsim_random random = puzsim_random_seeded(6);
    renew_search("URFDLB", PUZSIM_METRIC_HTM);
    assert_int_equal(puzsim_search_set_goals(search, NULL, 0), PUZSIM_ERROR_RANGE);
    for (size_t i = 0; i < 3 * LENGTH_OF(pairs); i++) {
        const puzsim_cube cube = puzsim_cube_random(&random);
        assert_ok(puzsim_search_set_goals(search, pairs[i / 3], 2));
        const puzsim_search_result first = first_solution(cube.stickers, 3);
        const puzsim_cube after = replayed(cube, first);
        check(puzsim_cube_meets_goal(&after, pairs[i / 3][0]) &&
                  puzsim_cube_meets_goal(&after, pairs[i / 3][1]),
              "round %zu", i);
        assert_true(i / 3 >= 2 || puzsim_search_report(search).bound == first.length);
    }
}

/* How many slices go by before the search of a cube can begin. */
static size_t slices_of_building(void)
{
    size_t slices = 0;
    assert_ok(puzsim_search_start(search, cube_after("R F D").stickers, 3, NULL));
    while (puzsim_search_run(search, 2000) == PUZSIM_SEARCH_PAUSED &&
           puzsim_search_report(search).work == 0)
        slices++;
    return slices;
}

TEST(tables_are_built_in_slices_and_kept_from_goal_to_goal)
{
    renew_search("URFDLB", PUZSIM_METRIC_HTM);
    for (size_t round = 0; round < 10; round++) {
        const size_t step = round % 5;
        assert_ok(puzsim_search_set_metric(search, (puzsim_metric)(step < 3 ? 0 : step - 2)));
        assert_ok(step == 2
                      ? puzsim_search_set_target(search, (const uint8_t *)CROSS, 3, NULL)
                      : puzsim_search_set_goal(search, (puzsim_goal)(step < 2 ? step + 1 : 0)));
        const size_t slices = slices_of_building();
        check(round < 5 ? slices > 20 : slices == 0, "round %zu: %zu slices", round, slices);
    }
}

TEST(the_tables_of_the_last_eight_goals_are_kept)
{
    char pattern[] = "????U????????R????????F????????D????????L????????B????";
    renew_search("URFDLB", PUZSIM_METRIC_HTM);
    static const struct {
        size_t goal;
        bool is_kept;
    } uses[] = {{0, false}, {1, false}, {2, false}, {3, false}, {4, false}, {5, false}, {6, false},
                {7, false}, {0, true},  {8, false}, {0, true},  {2, true},  {1, false}};
    for (size_t i = 0; i < LENGTH_OF(uses); i++) {
        const size_t sticker = 9 + uses[i].goal + (uses[i].goal >= 4) + (uses[i].goal == 8);
        pattern[sticker] = 'R';
        assert_ok(puzsim_search_set_target(search, (const uint8_t *)pattern, 3, NULL));
        pattern[sticker] = '?';
        assert_ok(puzsim_search_start(search, puzsim_cube_solved().stickers, 3, NULL));
        assert_int_equal(puzsim_search_run(search, 10) == PUZSIM_SEARCH_PAUSED &&
                             puzsim_search_report(search).work == 0,
                         !uses[i].is_kept);
        puzsim_search_run(search, UINT64_MAX);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(how_the_work_is_sliced_changes_nothing),
        cmocka_unit_test(several_solutions_differ_and_come_shortest_first),
        cmocka_unit_test(any_five_faces_solve_any_cube_in_any_metric),
        cmocka_unit_test(a_cube_out_of_reach_is_told_so_before_any_work),
        cmocka_unit_test(goals_and_patterns_are_met),
        cmocka_unit_test(a_2x2x2_may_be_held_any_way_and_have_any_colours),
        cmocka_unit_test(impossible_cubes_and_patterns_are_refused_with_the_cause),
        cmocka_unit_test(bad_settings_are_refused),
        cmocka_unit_test(one_search_goes_from_metric_to_metric_and_from_group_to_group),
        cmocka_unit_test(a_result_prints_as_a_solution_does),
        cmocka_unit_test(a_lower_case_face_is_a_wide_turn_and_is_refused),
        cmocka_unit_test(a_cube_can_be_asked_whether_it_meets_a_goal),
        cmocka_unit_test(combined_goals_are_all_met),
        cmocka_unit_test(tables_are_built_in_slices_and_kept_from_goal_to_goal),
        cmocka_unit_test(the_tables_of_the_last_eight_goals_are_kept),
    };
    return cmocka_run_group_tests(tests, build_solver, free_solver);
}
