#include "check.h"

#include "gears/quartet.h"

/* The reference: each gear is a list of teeth, and a turn spreads from gear to gear. */
typedef struct listed_gear {
    char teeth[8];
    int way;
} listed_gear;

static void spread(listed_gear *gears, size_t count, size_t index, int way)
{
    gears[index].way = way;
    if (index > 0 && gears[index - 1].way == 0 &&
        gears[index - 1].teeth[2] != gears[index].teeth[6])
        spread(gears, count, index - 1, -way);
    if (index + 1 < count && gears[index + 1].way == 0 &&
        gears[index].teeth[2] != gears[index + 1].teeth[6])
        spread(gears, count, index + 1, -way);
}

static puzsim_gears_span reference_turn(puzsim_gear *train, size_t count, size_t index, int way)
{
    listed_gear *gears = allocate(count * sizeof *gears);
    puzsim_gears_span moved = {0};
    for (size_t i = 0; i < 8 * count; i++)
        gears[i / 8].teeth[i % 8] = train[i / 8] & 128 >> i % 8 ? 'S' : 'N';
    spread(gears, count, index, way);
    for (size_t i = count; i-- > 0;) {
        unsigned teeth = 0;
        for (int tooth = 0; tooth < 8; tooth++)
            teeth = 2 * teeth + (gears[i].teeth[(tooth + 8 - gears[i].way) % 8] == 'S');
        train[i] = (puzsim_gear)teeth;
        if (gears[i].way != 0)
            moved = (puzsim_gears_span){i, moved.count + 1, (puzsim_direction)gears[i].way};
    }
    free(gears);
    return moved;
}

TEST(turns_agree_with_lists_and_can_be_undone)
{
    for (uint64_t seed = 0; seed < 4000; seed++) {
        puzsim_random random = puzsim_random_seeded(seed);
        size_t count = 1 + seed % 400, gaps = 1 + below(&random, 2 * count),
               index = below(&random, count);
        puzsim_gear *train = allocate(count), before[400], expected[400];
        for (size_t i = 0; i < count; i++) {
            train[i] = (puzsim_gear)below(&random, 256);
            if (i > 0 && below(&random, gaps) > 0 && !puzsim_gears_coupled(train[i - 1], train[i]))
                train[i] ^= 2;
        }
        memcpy(before, train, count);
        memcpy(expected, train, count);
        puzsim_direction way = below(&random, 2) ? PUZSIM_CLOCKWISE : PUZSIM_ANTICLOCKWISE;
        puzsim_gears_span moved, wanted = reference_turn(expected, count, index, way);
        assert_ok(puzsim_gears_turn(train, count, index, way, &moved));
        check(memcmp(train, expected, count) == 0 && moved.first == wanted.first &&
                  moved.count == wanted.count && moved.direction == wanted.direction,
              "seed %" PRIu64, seed);
        assert_ok(puzsim_gears_undo(train, count, &moved));
        check(memcmp(train, before, count) == 0, "seed %" PRIu64, seed);
        free(train);
    }
}

/* Writes a random turn as a line, and applies it if there is a train. Returns the line's length. */
static size_t add_turn_line(puzsim_random *random, const char *ending, puzsim_gear *train,
                            char *line)
{
    size_t gear = below(random, 4);
    puzsim_direction direction = below(random, 2) ? PUZSIM_ANTICLOCKWISE : PUZSIM_CLOCKWISE;
    if (train)
        assert_ok(puzsim_gears_turn(train, 4, gear, direction, NULL));
    return (size_t)sprintf(line, "%zu %s%s", gear + 1, direction == PUZSIM_CLOCKWISE ? "1" : "-1",
                           ending);
}

/*
 * Some trains let the two halves of a list meet and some never do. A fault may fall in either half,
 * and the list may go on past the turns that are wanted.
 */
static bool quartet_agrees(const puzsim_quartet_turns *turns, uint64_t seed)
{
    static const puzsim_gear regular[] = {0x00, 0xFF, 0x55, 0x33, 0x0F, 0x01};
    puzsim_random random = puzsim_random_seeded(seed);
    size_t count = 1 + below(&random, seed % 10 < 3 ? 6000 : 200), length = 0, good_length = 0;
    size_t wanted = below(&random, 2) ? count : 1 + below(&random, count);
    size_t fault = below(&random, 2 * count), good = fault < wanted ? fault : wanted;
    puzsim_gear train[4], expected[4];
    for (size_t i = 0; i < 4; i++)
        train[i] = expected[i] = seed % 3 == 0 ? regular[below(&random, LENGTH_OF(regular))]
                                               : (puzsim_gear)below(&random, 256);
    char *text = repeated(' ', 6 * count + 8);
    for (size_t i = 0; i < count; i++) {
        size_t added = add_turn_line(&random, seed % 4 == 1 ? "\r\n" : "\n",
                                     i < good ? expected : NULL, text + length);
        if (i == fault)
            text[length + below(&random, added)] = "05)/\t\x8A"[below(&random, 6)];
        length += added;
        good_length += i < good ? added : 0;
    }
    puzsim_reader reader = puzsim_reader_of_text(text, 6 * count + 8);
    uint64_t taken = 0;
    for (uint64_t more = 1; more > 0 && taken < wanted; taken += more)
        more = puzsim_take_quartet_lines(&reader, wanted - taken, turns, train);
    bool agrees = taken == good && reader.line == good + 1 && reader.at == text + good_length &&
                  memcmp(train, expected, 4) == 0;
    free(text);
    return agrees;
}

TEST(a_quartet_takes_the_usual_lines_as_the_plain_rule_does)
{
    puzsim_quartet_turns turns;
    puzsim_quartet_turns_prepare(&turns);
    for (uint64_t seed = 0; seed < 600; seed++)
        check(quartet_agrees(&turns, seed), "seed %" PRIu64, seed);
}

TEST(turning_back_is_not_an_undo)
{
    puzsim_gear train[] = {0x20, 0x80};
    assert_ok(puzsim_gears_turn(train, 2, 0, PUZSIM_CLOCKWISE, NULL));
    assert_ok(puzsim_gears_turn(train, 2, 0, PUZSIM_ANTICLOCKWISE, NULL));
    assert_int_equal(train[0], 0x20);
    assert_int_equal(train[1], 0x01);
}

TEST(bad_turns_and_reports_change_nothing)
{
    static const puzsim_gears_span bad[] = {{2, 1, PUZSIM_CLOCKWISE},
                                            {0, 0, PUZSIM_CLOCKWISE},
                                            {1, 2, PUZSIM_CLOCKWISE},
                                            {1, SIZE_MAX, PUZSIM_CLOCKWISE},
                                            {0, 1, 0}};
    puzsim_gear train[] = {1, 2};
    assert_int_equal(puzsim_gears_turn(train, 2, 2, PUZSIM_CLOCKWISE, NULL), PUZSIM_ERROR_RANGE);
    assert_int_equal(puzsim_gears_turn(train, 2, 0, 0, NULL), PUZSIM_ERROR_RANGE);
    for (size_t i = 0; i < LENGTH_OF(bad); i++)
        assert_int_equal(puzsim_gears_undo(train, 2, &bad[i]), PUZSIM_ERROR_RANGE);
    assert_memory_equal(train, "\1\2", 2);
}

TEST(the_score_doubles_and_never_overflows_silently)
{
    puzsim_gear train[65] = {0x80, 0x7F, 0xFF, [63] = 0x80};
    uint64_t score;
    assert_ok(puzsim_gears_score(train, 65, &score));
    assert_int_equal(score, 5 + (UINT64_C(1) << 63));
    train[64] = 0x80;
    assert_int_equal(puzsim_gears_score(train, 65, &score), PUZSIM_ERROR_OVERFLOW);
    assert_int_equal(puzsim_gears_count_south(train, 65), 4);
    assert_ok(puzsim_gears_score(NULL, 0, &score));
    assert_int_equal(score, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(turns_agree_with_lists_and_can_be_undone),
        cmocka_unit_test(a_quartet_takes_the_usual_lines_as_the_plain_rule_does),
        cmocka_unit_test(turning_back_is_not_an_undo),
        cmocka_unit_test(bad_turns_and_reports_change_nothing),
        cmocka_unit_test(the_score_doubles_and_never_overflows_silently),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
