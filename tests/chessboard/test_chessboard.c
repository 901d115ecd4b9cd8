#include "check.h"

#include "chessboard/board.h"
#include "chessboard/lanes.h"
#include "core/cpu.h"

/* The reference counts every cell of every window, in the order that breaks ties. */
static puzsim_chessboard_window count_every_window(const char *cells, puzsim_chessboard_size board,
                                                   puzsim_chessboard_size size)
{
    puzsim_chessboard_window best = {.repaints = UINT64_MAX};
    for (size_t top = 0; top + size.height <= board.height; top++)
        for (size_t left = 0; left + size.width <= board.width; left++)
            for (size_t black = 0; black < 2; black++) {
                uint64_t wrong = 0;
                for (size_t y = 0; y < size.height; y++)
                    for (size_t x = 0; x < size.width; x++)
                        wrong += (cells[(top + y) * board.width + left + x] | 0x20) !=
                                 "wb"[(y + x + black) % 2];
                if (wrong < best.repaints)
                    best = (puzsim_chessboard_window){wrong, {top, left}, size, "WB"[black]};
            }
    return best;
}

static bool same_window(puzsim_chessboard_window one, puzsim_chessboard_window other)
{
    return one.repaints == other.repaints && one.place.row == other.place.row &&
           one.place.column == other.place.column && one.corner == other.corner &&
           one.size.height == other.size.height && one.size.width == other.size.width;
}

static char *random_board(puzsim_random *random, puzsim_chessboard_size board)
{
    char *cells = allocate(board.height * board.width);
    size_t noise = 2 + below(random, 2) * below(random, 30), patterned = below(random, 2);
    for (size_t i = 0; i < board.height * board.width; i++) {
        size_t black =
            patterned * (i / board.width + i % board.width) + (below(random, noise) == 0);
        cells[i] = "WBwb"[black % 2 + 2 * below(random, 2)];
    }
    return cells;
}

TEST(the_best_window_agrees_with_counting_and_its_repaints_mend_it)
{
    for (uint64_t seed = 0; seed < 1500; seed++) {
        puzsim_random random = puzsim_random_seeded(seed);
        puzsim_chessboard_size board = {1 + below(&random, 9), 1 + (seed < 560 ? seed : seed % 40)},
                               size;
        size.height = 1 + below(&random, board.height);
        size.width = 1 + below(&random, board.width);
        char *cells = random_board(&random, board);
        puzsim_chessboard_window best, mended;
        assert_ok(puzsim_chessboard_find(cells, board, size, &best));
        check(same_window(best, count_every_window(cells, board, size)), "seed %" PRIu64, seed);
        assert_ok(puzsim_chessboard_search_all(cells, board, size, &best));
        check(same_window(best, puzsim_chessboard_try_each(cells, board, size)), "seed %" PRIu64,
              seed);

        puzsim_chessboard_place *places = allocate((size_t)best.repaints * sizeof *places);
        assert_ok(
            puzsim_chessboard_list_repaints(cells, board, &best, places, (size_t)best.repaints));
        for (size_t i = 0; i < best.repaints; i++)
            cells[places[i].row * board.width + places[i].column] ^= 'B' ^ 'W';
        assert_ok(puzsim_chessboard_find(cells, board, size, &mended));
        check(mended.repaints == 0, "seed %" PRIu64, seed);
        free(places);
        free(cells);
    }
}

TEST(the_largest_area_of_each_lane_and_the_next_agree_with_the_plain_rule)
{
    static const puzsim_chessboard_size sizes[] = {{127, 1},   {1, 127},   {2, 64},   {128, 1},
                                                   {151, 217}, {128, 256}, {31, 1057}};
    for (uint64_t seed = 0; seed < 6 * LENGTH_OF(sizes); seed++) {
        puzsim_random random = puzsim_random_seeded(seed);
        puzsim_chessboard_size size = sizes[seed / 6];
        size_t spare = size.height * size.width < 1000 ? 1100 : 8;
        puzsim_chessboard_size board = {size.height + 2, size.width + below(&random, spare)};
        char *cells = random_board(&random, board);
        /* The counts are at their least and their most where the board is perfect. */
        for (size_t i = board.width; seed % 6 < 2 && i < board.height * board.width; i++)
            cells[i] = "WB"[(i / board.width + i % board.width + seed) % 2];
        puzsim_chessboard_window best;
        assert_ok(puzsim_chessboard_search_all(cells, board, size, &best));
        check(same_window(best, puzsim_chessboard_try_each(cells, board, size)), "seed %" PRIu64,
              seed);
        free(cells);
    }
}

static const puzsim_lane_kernels *portable_or_fastest(uint64_t which)
{
    return which % 2 ? &puzsim_window_lanes
                     : PUZSIM_WITH_AVX2(puzsim_window_lanes, PUZSIM_LONG_JOB);
}

static uint64_t bit_of(const uint64_t *row, size_t column)
{
    return row[column / 64] >> column % 64 & 1;
}

TEST(packing_finds_the_black_cells_and_any_other_byte)
{
    for (uint64_t seed = 0; seed < 280; seed++) {
        puzsim_random random = puzsim_random_seeded(seed);
        size_t width = 1 + (size_t)seed / 2;
        char *cells = random_board(&random, (puzsim_chessboard_size){1, width});
        for (unsigned byte = 0; byte < 256; byte++) {
            uint64_t row[3];
            size_t place = below(&random, width);
            char kept = cells[place];
            cells[place] = (char)byte;
            bool valid = byte != 0 && strchr("BWbw", (int)byte);
            bool right = portable_or_fastest(seed)->pack(cells, width, row) == valid;
            for (size_t i = 0; valid && i < width; i++)
                right &= bit_of(row, i) == ((cells[i] | 0x20) == 'b');
            check(right, "seed %" PRIu64 ", byte %u", seed, byte);
            cells[place] = kept;
        }
        free(cells);
    }
}

/* A window that needs 64-bit lanes has 2^31 cells, so this gives small windows each kind of lane.
 */
TEST(lanes_of_every_width_count_and_find_the_windows_that_beat_the_best)
{
    enum { WORDS = PUZSIM_GROUP_WORDS, BEFORE = 60 };
    for (uint64_t seed = 0; seed < 400; seed++) {
        puzsim_random random = puzsim_random_seeded(seed);
        uint64_t rows[2][WORDS + 1], counts[64 * WORDS], expected[PUZSIM_GROUP + 1] = {0};
        unsigned bits = 8u << seed / 2 % 4;
        uint64_t lane = UINT64_MAX >> (64 - bits), ones = UINT64_MAX / lane, top = lane / 2 + 1;
        size_t width = 1 + below(&random, BEFORE);
        for (size_t i = 0; i < 2 * (size_t)(WORDS + 1); i++)
            rows[i % 2][i / 2] =
                seed % 25 == 0 ? 0 - (uint64_t)((i + i / 2) % 2) : puzsim_random_below(&random, 0);
        for (size_t i = 0; i < LENGTH_OF(counts); i++)
            counts[i] = BEFORE * ones;
        for (size_t x = 0; x <= PUZSIM_GROUP; x++)
            for (size_t i = x; i < x + width; i++)
                expected[x] += bit_of(rows[0], i) - bit_of(rows[1], i);

        uint64_t least = BEFORE - below(&random, 16), most = BEFORE + below(&random, 16);
        uint64_t gain = expected[0];
        puzsim_lanes lanes = {
            bits, ones, (top - least) * ones, (top + most) * ones, width, counts, rows[0], rows[1]};
        bool beaten = portable_or_fastest(seed)->slide(&lanes, 0, &gain), outside = false;
        for (size_t x = 0; x < PUZSIM_GROUP; x++) {
            uint64_t count = counts[x % bits * WORDS + x / 64] >> (x % 64 - x % bits) & lane;
            check(count == BEFORE + expected[x], "seed %" PRIu64 ", window %zu", seed, x);
            outside |= count < least || count > most;
        }
        check(beaten == outside && gain == expected[PUZSIM_GROUP], "seed %" PRIu64, seed);
    }
}

TEST(rows_may_come_one_at_a_time_with_bad_ones_between)
{
    puzsim_random random = puzsim_random_seeded(1);
    puzsim_chessboard_size board = {30, 70}, size = {4, 9};
    char *cells = random_board(&random, board), bad[70];
    puzsim_chessboard_search *search;
    puzsim_chessboard_window best;
    assert_ok(puzsim_chessboard_search_create(70, size, &search));
    for (board.height = 1; board.height <= 30; board.height++) {
        memset(bad, 'B', sizeof bad);
        bad[below(&random, 70)] = 'X';
        assert_int_equal(puzsim_chessboard_search_add_row(search, bad, 70), PUZSIM_ERROR_SYNTAX);
        assert_int_equal(puzsim_chessboard_search_add_row(search, cells, 69), PUZSIM_ERROR_RANGE);
        assert_ok(puzsim_chessboard_search_add_row(search, cells + 70 * (board.height - 1), 70));
        assert_int_equal(puzsim_chessboard_search_best(search, &best),
                         board.height < 4 ? PUZSIM_ERROR_NO_ANSWER : PUZSIM_OK);
        assert_true(board.height < 4 || same_window(best, count_every_window(cells, board, size)));
    }
    puzsim_chessboard_search_destroy(search);
    free(cells);
}

TEST(sides_hold_just_inside_and_just_past_the_limit)
{
    const size_t most = PUZSIM_CHESSBOARD_MAX_SIDE;
    const puzsim_chessboard_size tall = {most, 1}, wide = {1, most}, one = {1, 1};
    char *cells = repeated('B', most + 1);
    puzsim_chessboard_window best;
    puzsim_chessboard_search *search;
    assert_ok(puzsim_chessboard_find(cells, wide, wide, &best));
    assert_int_equal(best.repaints, most / 2);
    assert_int_equal(
        puzsim_chessboard_find(cells, (puzsim_chessboard_size){most + 1, 1}, one, &best),
        PUZSIM_ERROR_LIMIT);
    assert_int_equal(
        puzsim_chessboard_find(cells, (puzsim_chessboard_size){1, most + 1}, one, &best),
        PUZSIM_ERROR_LIMIT);
    assert_int_equal(
        puzsim_chessboard_search_create(1, (puzsim_chessboard_size){most + 1, 1}, &search),
        PUZSIM_ERROR_LIMIT);
    assert_ok(puzsim_chessboard_search_create(1, tall, &search));
    for (size_t row = 0; row < most; row++)
        assert_ok(puzsim_chessboard_search_add_row(search, row % 2 ? "W" : "B", 1));
    assert_int_equal(puzsim_chessboard_search_add_row(search, cells, 1), PUZSIM_ERROR_LIMIT);
    assert_ok(puzsim_chessboard_search_best(search, &best));
    assert_true(same_window(best, (puzsim_chessboard_window){0, {0, 0}, tall, 'B'}));
    puzsim_chessboard_search_destroy(search);
    free(cells);
}

TEST(windows_that_do_not_fit_or_describe_the_board_are_refused)
{
    static const puzsim_chessboard_size board = {2, 2},
                                        misfits[] = {{0, 1}, {1, 0}, {3, 1}, {1, 3}};
    static const puzsim_chessboard_window strangers[] = {{1, {1, 0}, {2, 2}, 'W'},
                                                         {1, {0, 3}, {2, 2}, 'W'},
                                                         {1, {0, 0}, {2, 2}, 'x'},
                                                         {0, {0, 0}, {2, 2}, 'W'}};
    puzsim_chessboard_window best;
    puzsim_chessboard_place places[4] = {{7, 7}};
    for (size_t i = 0; i < 4; i++) {
        assert_int_equal(puzsim_chessboard_find("BBBW", board, misfits[i], &best),
                         PUZSIM_ERROR_RANGE);
        assert_int_equal(puzsim_chessboard_list_repaints("BBBW", board, &strangers[i], places, 4),
                         PUZSIM_ERROR_RANGE);
    }
    assert_int_equal(puzsim_chessboard_find("BB.W", board, board, &best), PUZSIM_ERROR_SYNTAX);
    assert_ok(puzsim_chessboard_find("BBBW", board, board, &best));
    assert_int_equal(puzsim_chessboard_list_repaints("BBBW", board, &best, places, 0),
                     PUZSIM_ERROR_SPACE);
    assert_int_equal(puzsim_chessboard_list_repaints("BBB.", board, &best, places, 4),
                     PUZSIM_ERROR_SYNTAX);
    assert_int_equal(places[0].row, 7);
}

TEST(a_board_is_printed_parsed_and_repainted)
{
    for (uint64_t seed = 0; seed < 2000; seed++) {
        puzsim_random random = puzsim_random_seeded(seed);
        puzsim_chessboard_size board = {1 + seed % 5, 1 + seed / 5 % 5}, read, size = board;
        char cells[25], again[25], text[40];
        puzsim_chessboard_window best, mended;
        size.height -= below(&random, board.height);
        size.width -= below(&random, board.width);
        puzsim_chessboard_random(&random, board, cells);
        size_t length = puzsim_chessboard_print(cells, board, text, sizeof text), changed = 0;
        assert_ok(puzsim_chessboard_parse(text, length, again, length, &read, NULL));
        assert_true(read.height == board.height && read.width == board.width);
        assert_ok(puzsim_chessboard_find(again, board, size, &best));
        assert_ok(puzsim_chessboard_repaint(again, board, &best));
        for (size_t i = 0; i < board.height * board.width; i++)
            changed += cells[i] != again[i];
        mended = count_every_window(again, board, size);
        check(changed == best.repaints && mended.repaints == 0, "seed %" PRIu64, seed);
        assert_int_equal(puzsim_chessboard_repaint(again, board, &best),
                         changed > 0 ? PUZSIM_ERROR_RANGE : PUZSIM_OK);
    }
    char cells[] = "....";
    puzsim_chessboard_size board = {0, 0};
    puzsim_error error;
    assert_int_equal(puzsim_chessboard_parse(TEXT("BW\r\nB?"), cells, 4, &board, &error),
                     PUZSIM_ERROR_SYNTAX);
    assert_error(&error, "line 2, column 2: expected a cell, B or W, found \"?\"");
    assert_int_equal(puzsim_chessboard_parse(TEXT("BW\nBW"), cells, 3, &board, NULL),
                     PUZSIM_ERROR_SPACE);
    assert_string_equal(cells, "....");
    assert_ok(puzsim_chessboard_parse(TEXT("2 2 1\n b w\n\nww\n"), cells, 4, &board, NULL));
    assert_string_equal(cells, "BWWW");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_best_window_agrees_with_counting_and_its_repaints_mend_it),
        cmocka_unit_test(the_largest_area_of_each_lane_and_the_next_agree_with_the_plain_rule),
        cmocka_unit_test(packing_finds_the_black_cells_and_any_other_byte),
        cmocka_unit_test(lanes_of_every_width_count_and_find_the_windows_that_beat_the_best),
        cmocka_unit_test(rows_may_come_one_at_a_time_with_bad_ones_between),
        cmocka_unit_test(sides_hold_just_inside_and_just_past_the_limit),
        cmocka_unit_test(windows_that_do_not_fit_or_describe_the_board_are_refused),
        cmocka_unit_test(a_board_is_printed_parsed_and_repainted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
