/* The formats `gears`, `gears-long` and `gears-batch`. */
#include "core/word.h"
#include "gears/lines.h"
#include "gears/quartet.h"
#include "gears/train.h"
#include "problem/session.h"

enum {
    MOST_GEARS = 100000000,
    GEARS_PER_BATCH = 8192,
    FEWEST_QUARTET_TURNS = 64 /* with fewer, its tables cost more than they save */
};

static bool read_gear(puzsim_session *session, puzsim_gear *gear)
{
    static const puzsim_alphabet teeth = {"01", "a gear", "a tooth", "teeth"};
    puzsim_bytes *line = &session->scratch[1];
    if (!puzsim_read_symbols(&session->reader, &teeth, 8, 8, line))
        return false;
    *gear = puzsim_gear_spelled(line->data);
    return puzsim_session_tell(session, PUZSIM_FIELD_CELLS, 1, (const char *)gear);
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

/* A listener gets a turn as 2 * index, plus 1 if it is anticlockwise. */
static bool read_turn(puzsim_session *session, size_t count, size_t *index,
                      puzsim_direction *direction)
{
    puzsim_reader *reader = &session->reader;
    uint64_t gear;
    if (!puzsim_read_choice(reader, "a gear", count, &gear))
        return false;
    puzsim_reader_more(reader);
    size_t length = puzsim_reader_word(reader);
    size_t minus = puzsim_minus_length(reader->at, length);
    size_t sign = minus + puzsim_match(reader->at, length, "+");
    *index = (size_t)gear - 1;
    *direction = minus > 0 ? PUZSIM_ANTICLOCKWISE : PUZSIM_CLOCKWISE;
    if (length != sign + 1 || reader->at[sign] != '1')
        return puzsim_reader_expected(reader, PUZSIM_ERROR_SYNTAX, "a direction, 1 or -1");
    puzsim_reader_pass(reader, length, sign > 0 ? 2 : 1);
    return puzsim_session_tell(session, PUZSIM_FIELD_MOVE, 2 * (gear - 1) + (minus > 0), NULL);
}

static bool turn_four_gears(puzsim_session *session, uint64_t left, uint64_t *score)
{
    puzsim_gear *train = (puzsim_gear *)session->scratch[0].data;
    puzsim_quartet_turns turns;
    bool quartet = left >= FEWEST_QUARTET_TURNS && !session->listener.hear;
    if (quartet)
        puzsim_quartet_turns_prepare(&turns);
    while (left > 0) {
        uint64_t taken = 0;
        if (quartet && puzsim_reader_more(&session->reader))
            taken = puzsim_take_quartet_lines(&session->reader, left, &turns, train);
        if (taken == 0) {
            size_t index;
            puzsim_direction direction;
            if (!read_turn(session, 4, &index, &direction))
                return false;
            puzsim_gears_turn(train, 4, index, direction, NULL);
            taken = 1;
        }
        left -= taken;
    }
    return puzsim_gears_score(train, 4, score) == PUZSIM_OK;
}

static bool solve_four_gears(puzsim_session *session)
{
    uint64_t turns, score;
    return read_train(session, 4, &session->scratch[0]) &&
           puzsim_session_count(session, PUZSIM_FIELD_MOVES, "turns", &turns) &&
           turn_four_gears(session, turns, &score) && puzsim_session_answer(session, score);
}

static bool solve_batch(puzsim_session *session)
{
    uint64_t cases, turns, score;
    bool going = puzsim_session_count(session, PUZSIM_FIELD_CASES, "cases", &cases);
    for (uint64_t done = 0; going && done < cases; done++) {
        if (!puzsim_session_count(session, PUZSIM_FIELD_MOVES, "turns", &turns) ||
            !read_train(session, 4, &session->scratch[0]) ||
            !turn_four_gears(session, turns, &score))
            return false;
        puzsim_write_format(&session->writer, "#%s ", puzsim_spell(done + 1).text);
        going = puzsim_session_answer(session, score);
    }
    return going;
}

static bool solve_long_train(puzsim_session *session)
{
    puzsim_bytes *train = &session->scratch[0];
    uint64_t count = 0, turns = 0;
    bool going = puzsim_read_count(&session->reader, "gears", 1, MOST_GEARS, &count) &&
                 puzsim_session_tell(session, PUZSIM_FIELD_SIZE, count, NULL) &&
                 read_train(session, (size_t)count, train) &&
                 puzsim_session_count(session, PUZSIM_FIELD_MOVES, "turns", &turns);
    puzsim_gears_train *handle = going ? puzsim_gears_train_adopt(train) : NULL;
    if (!handle)
        return puzsim_reader_out_of_memory(&session->reader);
    size_t index, south = 0;
    puzsim_direction direction;
    for (; going && turns > 0; turns--) {
        bool plain = !session->listener.hear && puzsim_reader_more(&session->reader);
        going =
            (plain && puzsim_take_turn_line(&session->reader, (size_t)count, &index, &direction)) ||
            read_turn(session, (size_t)count, &index, &direction);
        if (going)
            puzsim_gears_train_turn(handle, index, direction, NULL);
    }
    for (size_t done = 0; done < count; done += GEARS_PER_BATCH) {
        puzsim_gear gears[GEARS_PER_BATCH];
        size_t part = puzsim_smaller(count - done, GEARS_PER_BATCH);
        puzsim_gears_train_read(handle, done, part, gears);
        south += puzsim_gears_count_south(gears, part);
    }
    puzsim_gears_train_destroy(handle);
    return going && puzsim_session_answer(session, south);
}

const puzsim_format *puzsim_format_gears(void)
{
    static const puzsim_format format = {"gears", solve_four_gears};
    return &format;
}

const puzsim_format *puzsim_format_gears_long(void)
{
    static const puzsim_format format = {"gears-long", solve_long_train};
    return &format;
}

const puzsim_format *puzsim_format_gears_batch(void)
{
    static const puzsim_format format = {"gears-batch", solve_batch};
    return &format;
}
