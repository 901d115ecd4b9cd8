/* Arguments and texts at and past the edge of what each puzzle takes. */
#include "check.h"

#define assert_range(call) assert_int_equal(call, PUZSIM_ERROR_RANGE)

TEST(a_board_or_a_window_that_cannot_be)
{
    const puzsim_chessboard_size two = {2, 2};
    const size_t past = PUZSIM_CHESSBOARD_MAX_SIDE + 1;
    puzsim_chessboard_search *search;
    puzsim_chessboard_window window = {0, {0, 3}, {1, 1}, 'W'};
    char cells[] = "BWxB";
    assert_range(puzsim_chessboard_search_create(2, (puzsim_chessboard_size){0, 1}, &search));
    assert_range(puzsim_chessboard_search_create(2, (puzsim_chessboard_size){1, 0}, &search));
    assert_range(puzsim_chessboard_search_create(2, (puzsim_chessboard_size){1, 3}, &search));
    assert_int_equal(puzsim_chessboard_search_create(past, two, &search), PUZSIM_ERROR_LIMIT);
    assert_range(puzsim_chessboard_repaint(cells, two, &window));
    assert_int_equal(puzsim_chessboard_find("BWxBWB", (puzsim_chessboard_size){3, 2}, two, &window),
                     PUZSIM_ERROR_SYNTAX);

    puzsim_chessboard_size board;
    assert_range(puzsim_chessboard_parse(TEXT("1 0\nB"), cells, 4, &board, NULL));
    assert_range(puzsim_chessboard_parse(TEXT("1 1 0\nB"), cells, 4, &board, NULL));
    char *tall = repeated('\n', 2 * past);
    for (size_t row = 0; row < past; row++)
        tall[2 * row] = 'B';
    assert_int_equal(puzsim_chessboard_parse(tall, 2 * past, cells, 4, &board, NULL),
                     PUZSIM_ERROR_LIMIT);
    free(tall);
}

TEST(gears_that_are_cut_short_or_not_there)
{
    puzsim_gear train[2] = {1, 2};
    puzsim_gears_move moves[2];
    puzsim_gears_train *handle;
    puzsim_random random = puzsim_random_seeded(1), before = random;
    puzsim_error error;
    size_t count;
    assert_int_equal(puzsim_gears_parse(TEXT("1010,10101010"), train, 2, &count, &error),
                     PUZSIM_ERROR_SYNTAX);
    assert_non_null(strstr(error.message, "found 4"));
    assert_int_equal(puzsim_gears_parse(TEXT("1 0 1 0 1 0 1 01"), train, 2, &count, &error),
                     PUZSIM_ERROR_SYNTAX);
    assert_non_null(strstr(error.message, "found 9"));
    assert_int_equal(puzsim_gears_parse_moves(2, TEXT("+"), moves, 2, &count, NULL),
                     PUZSIM_ERROR_SYNTAX);
    puzsim_gears_scramble(&random, 5, train, 0);
    assert_memory_equal(&random, &before, sizeof random);
    assert_ok(puzsim_gears_train_create(train, 2, &handle));
    assert_range(puzsim_gears_train_read(handle, 3, 0, train));
    puzsim_gears_train_destroy(handle);
}

TEST(counters_with_no_digits_or_no_light)
{
    const puzsim_segcounter_font dark = {{0}}, blinding = {{17}},
                                 dark_one = {{1, 0, 1, 1, 1, 1, 1, 1, 1, 1}};
    puzsim_random random = puzsim_random_seeded(1);
    size_t fewest, most;
    char text[4] = "1";
    assert_range(puzsim_segcounter_tick(text, 0));
    assert_int_equal(puzsim_segcounter_random(&random, PUZSIM_MAX_DIGITS + 1, text, 4),
                     PUZSIM_ERROR_LIMIT);
    assert_range(puzsim_segcounter_widths(&blinding, 3, &fewest, &most));
    assert_int_equal(puzsim_segcounter_widths(&dark, 3, &fewest, &most), PUZSIM_ERROR_NO_ANSWER);
    assert_ok(puzsim_segcounter_widths(&dark_one, 3, &fewest, &most));
    assert_true(fewest == 3 && most == SIZE_MAX);
}

TEST(page_zero_alone_has_one_zero_in_any_base)
{
    uint64_t counts[3] = {0};
    assert_ok(puzsim_pagedigits_count_base(0, 0, 3, counts));
    assert_true(counts[0] == 1 && counts[1] == 0 && counts[2] == 0);
}

TEST(a_message_shows_only_what_can_be_printed)
{
    puzsim_cube cube = puzsim_cube_solved();
    puzsim_error error;
    for (size_t i = 0; i < 2; i++) {
        cube.stickers[0] = i == 0 ? '\n' : 200;
        assert_int_equal(puzsim_cube_check(&cube, &error), PUZSIM_ERROR_CUBE_COLOURS);
        assert_non_null(strstr(error.message, "U1 is ?"));
    }
    assert_int_equal(puzsim_cube_parse(TEXT("\nU{\xF4\x90\x80\x80"), &cube, &error),
                     PUZSIM_ERROR_SYNTAX);
    assert_true(error.line == 2 && error.column == 2 && strstr(error.message, "{\\xF4"));
    char *word = repeated('!', 999);
    assert_int_equal(puzsim_cube_parse(word, 999, &cube, &error), PUZSIM_ERROR_SYNTAX);
    assert_non_null(strstr(error.message, "!..."));
    free(word);
}

static puzsim_status run_format(const char *name, const char *input, puzsim_error *error)
{
    puzsim_text text = {TEXT(input)};
    puzsim_buffer output = {0};
    return puzsim_format_run(puzsim_format_find(name), puzsim_source_text(&text),
                             puzsim_sink_buffer(&output), error);
}

TEST(the_fast_paths_leave_an_odd_line_to_the_general_reader)
{
#define TRAIN "10000000\n10000000\n10000000\n10000000\n"
#define TURNS "1 1\n1 1\n1 1\n1 1\n1 1\n1 1\n1 1\n1 1\n"
    puzsim_error error;
    assert_range(run_format("gears-long", "4\n" TRAIN "10\n1 1\n0 1\n" TURNS, &error));
    assert_int_equal(error.line, 8);
    assert_range(run_format("gears-long", "4\n" TRAIN "10\n1 1\n5 1\n" TURNS, &error));
    assert_int_not_equal(
        run_format("gears-long", "5\n10000000\n100000001\n" TRAIN "8\n" TURNS, &error), PUZSIM_OK);
    assert_int_equal(error.line, 3);
    assert_int_equal(run_format("gears", "\xFE\xFF" TRAIN, &error), PUZSIM_ERROR_SYNTAX);
    assert_non_null(strstr(error.message, "UTF-16"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_board_or_a_window_that_cannot_be),
        cmocka_unit_test(gears_that_are_cut_short_or_not_there),
        cmocka_unit_test(counters_with_no_digits_or_no_light),
        cmocka_unit_test(page_zero_alone_has_one_zero_in_any_base),
        cmocka_unit_test(a_message_shows_only_what_can_be_printed),
        cmocka_unit_test(the_fast_paths_leave_an_odd_line_to_the_general_reader),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
