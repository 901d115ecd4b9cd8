/* The formats `gears`, `gears-long` and `gears-batch`. */
#include "core/numerals.h"
#include "core/word.h"
#include "judge/fields.h"
#include "judge/gear_lines.h"

#include <inttypes.h>

enum {
    MOST_GEARS = 100000000,
    GEARS_PER_BATCH = 8192,
    WORTH_A_QUARTET = 64 /* turns */
};

static bool read_gear(puzsim_session *session, puzsim_gear *gear)
{
    static const puzsim_alphabet teeth = {"01", "a gear", "a tooth", "teeth"};
    puzsim_bytes *line = &session->scratch[1];
    if (!puzsim_read_symbols(&session->reader, &teeth, 8, 8, line))
        return false;
    *gear = puzsim_gear_spelled(line->data);
    return puzsim_session_tell(session, PUZSIM_FIELD_GEAR, *gear, NULL);
}

static bool read_train(puzsim_session *session, size_t count, puzsim_bytes *train)
{
    puzsim_reader *reader = &session->reader;
    for (train->length = 0; train->length < count;) {
        size_t wanted = puzsim_smaller(count - train->length, GEARS_PER_BATCH);
        bool plain = puzsim_reader_more(reader) && !session->listener.hear;
        if (!puzsim_bytes_reserve(train, wanted))
            return puzsim_reader_out_of_memory(reader);
        puzsim_gear *next = (puzsim_gear *)train->data + train->length;
        size_t taken = plain ? puzsim_take_gear_lines(reader, wanted, next) : 0;
        if (taken == 0 && !read_gear(session, next))
            return false;
        train->length += taken > 0 ? taken : 1;
    }
    return true;
}

static bool read_direction(puzsim_session *session, puzsim_direction *direction)
{
    puzsim_reader *reader = &session->reader;
    puzsim_reader_more(reader);
    size_t length = puzsim_reader_word(reader);
    size_t minus = puzsim_minus_length(reader->at, length);
    size_t sign = minus + puzsim_match(reader->at, length, "+");
    *direction = minus > 0 ? PUZSIM_ANTICLOCKWISE : PUZSIM_CLOCKWISE;
    if (length != sign + 1 || reader->at[sign] != '1')
        return puzsim_reader_expected(reader, PUZSIM_ERROR_SYNTAX, "a direction, 1 or -1");
    puzsim_reader_pass(reader, length, sign > 0 ? 2 : 1);
    return puzsim_session_tell(session, PUZSIM_FIELD_CLOCKWISE, minus == 0, NULL);
}

static bool make_turn(puzsim_session *session, puzsim_gear *train, size_t count)
{
    uint64_t gear;
    puzsim_direction direction;
    if (!puzsim_read_choice(session, PUZSIM_FIELD_TURNED_GEAR, "a gear", count, &gear) ||
        !read_direction(session, &direction))
        return false;
    puzsim_gears_turn(train, count, (size_t)gear - 1, direction, NULL);
    return true;
}

static bool make_turns(puzsim_session *session, uint64_t left, puzsim_gear *train, size_t count)
{
    puzsim_quartet_turns turns;
    bool quartet = count == 4 && left >= WORTH_A_QUARTET && !session->listener.hear;
    if (quartet)
        puzsim_quartet_turns_prepare(&turns);
    while (left > 0) {
        uint64_t taken = 0;
        if (quartet && puzsim_reader_more(&session->reader))
            taken = puzsim_take_quartet_lines(&session->reader, left, &turns, train);
        if (taken == 0 && !make_turn(session, train, count))
            return false;
        left -= taken > 0 ? taken : 1;
    }
    return true;
}

static bool read_turn_count(puzsim_session *session, uint64_t *turns)
{
    return puzsim_read_count(session, PUZSIM_FIELD_STEPS, "turns", 0, UINT64_MAX, turns);
}

static bool write_gears_answer(puzsim_session *session, const puzsim_gear *train, size_t count)
{
    uint64_t answer = 0;
    if (puzsim_format_has(session->format, PUZSIM_COUNTS_GEARS))
        answer = puzsim_gears_count_south(train, count);
    else
        puzsim_gears_score(train, count, &answer);
    puzsim_write_numbers(&session->writer, &answer, 1);
    return puzsim_session_end_case(session);
}

static bool solve_train(puzsim_session *session)
{
    puzsim_bytes *train = &session->scratch[0];
    uint64_t count = 4, turns;
    if (puzsim_format_has(session->format, PUZSIM_COUNTS_GEARS) &&
        !puzsim_read_count(session, PUZSIM_FIELD_GEARS, "gears", 1, MOST_GEARS, &count))
        return false;
    return read_train(session, (size_t)count, train) && read_turn_count(session, &turns) &&
           make_turns(session, turns, (puzsim_gear *)train->data, train->length) &&
           write_gears_answer(session, (puzsim_gear *)train->data, train->length);
}

static bool solve_numbered_train(puzsim_session *session, uint64_t number)
{
    puzsim_bytes *train = &session->scratch[0];
    uint64_t turns;
    if (!read_turn_count(session, &turns) || !read_train(session, 4, train) ||
        !make_turns(session, turns, (puzsim_gear *)train->data, 4))
        return false;
    puzsim_write_format(&session->writer, "#%" PRIu64 " ", number);
    return write_gears_answer(session, (puzsim_gear *)train->data, 4);
}

static bool solve_trains(puzsim_session *session)
{
    uint64_t cases;
    bool going = puzsim_read_count(session, PUZSIM_FIELD_CASES, "cases", 0, UINT64_MAX, &cases);
    for (uint64_t done = 0; going && done < cases; done++)
        going = solve_numbered_train(session, done + 1);
    return going;
}

const puzsim_format *puzsim_format_gears(void)
{
    static const puzsim_format format = {
        .name = "gears",
        .same_as = "BOJ 14891",
        .puzzle = PUZSIM_PUZZLE_GEARS,
        .traits = 0,
        .solve = solve_train,
        .cases = {1, 1},
        .steps = {1, 100},
        .size = {4, 4},
        .seconds = 2,
        .megabytes = 512,
    };
    return &format;
}

const puzsim_format *puzsim_format_gears_long(void)
{
    static const puzsim_format format = {
        .name = "gears-long",
        .same_as = "BOJ 15662",
        .puzzle = PUZSIM_PUZZLE_GEARS,
        .traits = PUZSIM_COUNTS_GEARS,
        .solve = solve_train,
        .cases = {1, 1},
        .steps = {1, 1000},
        .size = {1, 1000},
        .seconds = 2,
        .megabytes = 512,
    };
    return &format;
}

const puzsim_format *puzsim_format_gears_batch(void)
{
    static const puzsim_format format = {
        .name = "gears-batch",
        .same_as = "SWEA 4013",
        .puzzle = PUZSIM_PUZZLE_GEARS,
        .traits = PUZSIM_COUNTS_CASES,
        .solve = solve_trains,
        .cases = {1, 50},
        .steps = {1, 20},
        .size = {4, 4},
        .seconds = 1,
        .megabytes = 128,
    };
    return &format;
}
