#include "check.h"

#include "segcounter/totals.h"

static const puzsim_segcounter_font judge = {{6, 2, 5, 5, 4, 5, 6, 3, 7, 5}};

/* The reference ticks: it knows the total of every reading, and steps through them. */
typedef struct counter {
    const puzsim_segcounter_font *font;
    size_t width, cycle;
    uint8_t totals[100000];
    char name[40];
} counter;

static const counter *counter_for(const puzsim_segcounter_font *font, size_t width)
{
    static counter made;
    const uint8_t *segments = (font ? font : &judge)->segments;
    made = (counter){.font = font, .width = width, .cycle = 1};
    for (size_t i = 0; i < width; i++)
        made.cycle *= 10;
    for (size_t value = 0; value < made.cycle; value++)
        for (size_t i = 0, rest = value; i < width; i++, rest /= 10)
            made.totals[value] += segments[rest % 10];
    for (size_t digit = 0; digit < 10; digit++)
        snprintf(made.name + 3 * digit, 5, "%2u ", segments[digit]);
    return &made;
}

static bool shows(const counter *ticker, const char *text, size_t value)
{
    return strlen(text) == ticker->width && strtoul(text, NULL, 10) == value;
}

static void assert_every_reading(const counter *ticker)
{
    for (size_t value = 0; value < ticker->cycle; value++) {
        size_t wait = 1, width = ticker->width;
        while (ticker->totals[(value + wait) % ticker->cycle] != ticker->totals[value])
            wait++;
        char reading[24], text[8], seconds_text[8];
        uint64_t seconds, total;
        snprintf(reading, sizeof reading, "%0*zu", (int)width, value);
        assert_ok(puzsim_segcounter_total(ticker->font, reading, width, &total));
        assert_ok(puzsim_segcounter_wait(ticker->font, reading, width, &seconds));
        assert_ok(
            puzsim_segcounter_wait_long(ticker->font, reading, width, seconds_text, width + 2));
        assert_ok(puzsim_segcounter_next(ticker->font, reading, width, text, width + 1));
        check(total == ticker->totals[value] && seconds == wait &&
                  strtoul(seconds_text, NULL, 10) == wait && seconds_text[0] != '0' &&
                  shows(ticker, text, (value + wait) % ticker->cycle),
              "font %s, reading %s", ticker->name, reading);
        assert_ok(puzsim_segcounter_previous(ticker->font, text, width, text, width + 1));
        check(shows(ticker, text, value), "font %s, reading %s", ticker->name, reading);
    }
}

static void assert_extremes(const counter *ticker, puzsim_segcounter_zeros zeros)
{
    size_t start =
        zeros == PUZSIM_SEGCOUNTER_NO_LEADING_ZEROS && ticker->width > 1 ? ticker->cycle / 10 : 0;
    for (uint64_t total = 0; total <= 16 * ticker->width + 1; total++) {
        size_t least = SIZE_MAX, most = 0;
        for (size_t value = start; value < ticker->cycle; value++)
            if (ticker->totals[value] == total) {
                least = value < least ? value : least;
                most = value;
            }
        char smallest[8] = "", largest[8] = "";
        puzsim_status expected = least == SIZE_MAX ? PUZSIM_ERROR_NO_ANSWER : PUZSIM_OK;
        check(puzsim_segcounter_smallest(ticker->font, ticker->width, total, zeros, smallest, 8) ==
                      expected &&
                  puzsim_segcounter_largest(ticker->font, ticker->width, total, zeros, largest,
                                            8) == expected &&
                  (least == SIZE_MAX ||
                   (shows(ticker, smallest, least) && shows(ticker, largest, most))),
              "font %s, width %zu, total %" PRIu64, ticker->name, ticker->width, total);
    }
}

static void assert_font(const puzsim_segcounter_font *font, size_t widest)
{
    for (size_t width = 1; width <= widest; width++) {
        const counter *ticker = counter_for(font, width);
        assert_every_reading(ticker);
        assert_extremes(ticker, PUZSIM_SEGCOUNTER_LEADING_ZEROS);
        assert_extremes(ticker, PUZSIM_SEGCOUNTER_NO_LEADING_ZEROS);
    }
}

TEST(every_reading_of_up_to_five_digits_agrees_with_ticking)
{
    assert_font(NULL, 5);
}

TEST(the_named_fonts_are_the_published_ones_and_agree_with_ticking)
{
    static const char *const fonts[][2] = {{"judge", "6255456375"},     {"A277116", "6255456375"},
                                           {"a063720", "6255455375"},   {"A074458", "6255456475"},
                                           {"A006942", "6255456376"},   {"A010371", "6255456476"},
                                           {"0123456789", "0123456789"}};
    puzsim_segcounter_font font;
    for (size_t i = 0; i < LENGTH_OF(fonts); i++) {
        assert_ok(puzsim_segcounter_font_parse(TEXT(fonts[i][0]), &font, NULL));
        for (size_t digit = 0; digit < 10; digit++)
            assert_int_equal(font.segments[digit], fonts[i][1][digit] - '0');
        assert_font(&font, 4);
    }
    static const char *const others[] = {"", "A27711", "A2771160", "625545637", "625545637x"};
    for (size_t i = 0; i < LENGTH_OF(others); i++)
        assert_int_equal(puzsim_segcounter_font_parse(TEXT(others[i]), &font, NULL),
                         PUZSIM_ERROR_SYNTAX);
}

/* A font that has few different counts leaves the most gaps among the totals. */
static puzsim_segcounter_font random_font(uint64_t seed)
{
    puzsim_random random = puzsim_random_seeded(seed);
    puzsim_segcounter_font font;
    size_t kinds = 1 + seed % 6;
    for (size_t digit = 0; digit < 10; digit++)
        font.segments[digit] =
            digit < kinds ? (uint8_t)below(&random, 17) : font.segments[below(&random, kinds)];
    return font;
}

TEST(random_fonts_agree_with_ticking)
{
    for (uint64_t seed = 0; seed < 120; seed++) {
        puzsim_segcounter_font font = random_font(seed);
        assert_font(&font, 3);
    }
}

TEST(reachable_totals_agree_with_adding_a_digit_at_a_time)
{
    enum { WIDEST = 60, MOST = 16 * WIDEST };
    for (uint64_t seed = 0; seed < 200; seed++) {
        puzsim_segcounter_font font = random_font(seed);
        puzsim_totals totals;
        bool reached[MOST + 17] = {true};
        assert_ok(puzsim_totals_prepare(&font, WIDEST, &totals));
        for (size_t width = 0; width <= WIDEST; width++) {
            bool next[MOST + 17] = {false};
            for (size_t total = 0; total <= MOST; total++) {
                check(puzsim_totals_reach(&totals, width, (int64_t)total) == reached[total],
                      "seed %" PRIu64 ", width %zu, total %zu", seed, width, total);
                for (size_t digit = 0; digit < 10 && reached[total]; digit++)
                    next[total + font.segments[digit]] = true;
            }
            memcpy(reached, next, sizeof next);
        }
    }
}

TEST(bad_arguments_are_refused_and_the_limit_is_exact)
{
    const size_t most = PUZSIM_MAX_DIGITS;
    const puzsim_segcounter_font bright = {{17}};
    char *eights = repeated('8', most + 1), *text = repeated('-', most + 2);
    uint64_t number = 7;
    assert_int_equal(puzsim_segcounter_total(&bright, "1", 1, &number), PUZSIM_ERROR_RANGE);
    assert_int_equal(puzsim_segcounter_wait(NULL, "", 0, &number), PUZSIM_ERROR_RANGE);
    assert_int_equal(puzsim_segcounter_wait(NULL, "1x", 2, &number), PUZSIM_ERROR_SYNTAX);
    assert_int_equal(puzsim_segcounter_wait(NULL, eights, 20, &number), PUZSIM_ERROR_OVERFLOW);
    assert_int_equal(number, 7);
    assert_ok(puzsim_segcounter_wait(NULL, eights, 19, &number));
    assert_int_equal(number, UINT64_C(10000000000000000000));
    assert_int_equal(puzsim_segcounter_next(NULL, "12", 2, text, 2), PUZSIM_ERROR_SPACE);
    assert_int_equal(puzsim_segcounter_wait_long(NULL, "12", 2, text, 3), PUZSIM_ERROR_SPACE);
    assert_int_equal(puzsim_segcounter_wait_long(NULL, "12", 2, text, 0), PUZSIM_ERROR_SPACE);
    assert_int_equal(
        puzsim_segcounter_largest(NULL, 2, 8, PUZSIM_SEGCOUNTER_LEADING_ZEROS, text, 2),
        PUZSIM_ERROR_SPACE);
    assert_int_equal(
        puzsim_segcounter_largest(NULL, 2, UINT64_MAX, PUZSIM_SEGCOUNTER_LEADING_ZEROS, text, 3),
        PUZSIM_ERROR_NO_ANSWER);
    assert_int_equal(
        puzsim_segcounter_smallest(NULL, most + 1, 8, PUZSIM_SEGCOUNTER_LEADING_ZEROS, text, 9),
        PUZSIM_ERROR_LIMIT);
    assert_int_equal(puzsim_segcounter_wait_long(NULL, eights, most + 1, text, SIZE_MAX),
                     PUZSIM_ERROR_LIMIT);
    assert_int_equal(strspn(text, "-"), most + 2);
    assert_ok(puzsim_segcounter_wait_long(NULL, eights, most, text, most + 2));
    assert_true(text[0] == '1' && strspn(text + 1, "0") == most && text[most + 1] == '\0');
    free(eights);
    free(text);
}

static puzsim_segcounter_font random_small_font(puzsim_random *random)
{
    puzsim_segcounter_font font;
    size_t least = below(random, 4), step = below(random, 4), kinds = 1 + below(random, 5);
    for (size_t digit = 0; digit < 10; digit++)
        font.segments[digit] = (uint8_t)(least + step * below(random, kinds));
    return font;
}

TEST(counts_and_widths_agree_with_trying_every_reading)
{
    for (uint64_t seed = 0; seed < 300; seed++) {
        puzsim_random random = puzsim_random_seeded(seed);
        puzsim_segcounter_font font = random_small_font(&random);
        uint64_t tally[5][2][4 * 16 + 2] = {{{0}}}, total, count;
        for (size_t width = 1; width <= 4; width++) {
            char reading[] = "0000";
            do {
                assert_ok(puzsim_segcounter_total(&font, reading, width, &total));
                tally[width][0][total]++;
                tally[width][1][total] += width == 1 || reading[0] != '0';
                assert_ok(puzsim_segcounter_tick(reading, width));
            } while (strcmp(reading, "0000") != 0);
        }
        for (total = 0; total < LENGTH_OF(tally[0][0]); total++) {
            size_t fewest = 5, most = 0;
            puzsim_segcounter_widths(&font, total, &fewest, &most);
            for (size_t i = 2; i < 10; i++) {
                size_t width = i / 2;
                assert_ok(puzsim_segcounter_count(&font, width, total,
                                                  (puzsim_segcounter_zeros)(i % 2), &count));
                bool exists = tally[width][1][total] > 0;
                check(count == tally[width][i % 2][total] &&
                          (exists ? width >= fewest && width <= most
                                  : width != fewest && width != most),
                      "seed %" PRIu64 ", width %zu, total %" PRIu64, seed, width, total);
            }
        }
    }
}

TEST(wide_counts_agree_with_adding_a_digit_at_a_time_or_overflow)
{
    enum { WIDTH = 170, TOTALS = 7 * WIDTH + 1 };
    static const uint8_t lit[10] = {6, 2, 5, 5, 4, 5, 6, 3, 7, 5};
    static uint64_t ways[TOTALS] = {1};
    const puzsim_segcounter_zeros zeros = PUZSIM_SEGCOUNTER_LEADING_ZEROS;
    uint64_t count;
    for (size_t width = 1; width <= WIDTH; width++)
        for (size_t total = TOTALS; total-- > 0;) {
            ways[total] = 0;
            for (size_t digit = 0; digit < 10; digit++) {
                uint64_t more = total >= lit[digit] ? ways[total - lit[digit]] : 0;
                ways[total] = more > UINT64_MAX - ways[total] ? UINT64_MAX : ways[total] + more;
            }
            if (width > 24 && (width < WIDTH ||
                               (total > 2 * WIDTH + 20 && total < TOTALS - 20 && total % 50 != 0)))
                continue;
            count = UINT64_MAX;
            puzsim_status status = puzsim_segcounter_count(NULL, width, total, zeros, &count);
            check(count == ways[total] &&
                      (status == PUZSIM_ERROR_OVERFLOW) == (count == UINT64_MAX),
                  "width %zu, total %zu", width, total);
        }
    assert_ok(
        puzsim_segcounter_count(NULL, PUZSIM_MAX_DIGITS, 2 * PUZSIM_MAX_DIGITS + 2, zeros, &count));
    assert_int_equal(count, UINT64_C(10000000) * 10000001 / 2); /* one 4, or two 7s */
    assert_int_equal(puzsim_segcounter_count(NULL, 0, 0, zeros, &count), PUZSIM_ERROR_RANGE);
}

TEST(a_reading_is_drawn_and_parsed)
{
    puzsim_random random = puzsim_random_seeded(1);
    char drawn[201], read[201] = "old";
    puzsim_error error;
    size_t width = 0;
    assert_int_equal(puzsim_segcounter_random(&random, 200, drawn, 200), PUZSIM_ERROR_SPACE);
    assert_int_equal(puzsim_segcounter_random(&random, 0, drawn, 200), PUZSIM_ERROR_RANGE);
    assert_ok(puzsim_segcounter_random(&random, 200, drawn, sizeof drawn));
    assert_true(strchr(drawn, '0') && strchr(drawn, '9'));
    assert_int_equal(puzsim_segcounter_parse(TEXT(drawn), read, 200, &width, NULL),
                     PUZSIM_ERROR_SPACE);
    assert_int_equal(puzsim_segcounter_parse(TEXT("12 3"), read, 200, &width, &error),
                     PUZSIM_ERROR_SYNTAX);
    assert_error(&error, "line 1, column 4: expected the end of the input, found \"3\"");
    assert_int_equal(puzsim_segcounter_tick(read, 3), PUZSIM_ERROR_SYNTAX);
    assert_string_equal(read, "old");
    assert_ok(puzsim_segcounter_parse(TEXT("\t007\r\n"), read, 4, &width, NULL));
    assert_true(width == 3 && strcmp(read, "007") == 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_reading_of_up_to_five_digits_agrees_with_ticking),
        cmocka_unit_test(the_named_fonts_are_the_published_ones_and_agree_with_ticking),
        cmocka_unit_test(random_fonts_agree_with_ticking),
        cmocka_unit_test(reachable_totals_agree_with_adding_a_digit_at_a_time),
        cmocka_unit_test(bad_arguments_are_refused_and_the_limit_is_exact),
        cmocka_unit_test(counts_and_widths_agree_with_trying_every_reading),
        cmocka_unit_test(wide_counts_agree_with_adding_a_digit_at_a_time_or_overflow),
        cmocka_unit_test(a_reading_is_drawn_and_parsed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
