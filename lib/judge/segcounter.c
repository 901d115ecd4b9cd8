/* The format `segcounter`. */
#include <puzsim/segcounter.h>

#include "judge/fields.h"

static bool solve_reading(puzsim_session *session)
{
    puzsim_bytes *reading = &session->scratch[0], *answer = &session->scratch[1];
    if (!puzsim_read_digits(&session->reader, "a reading", reading) ||
        !puzsim_session_tell(session, PUZSIM_FIELD_READING, reading->length, reading->data))
        return false;
    size_t size = PUZSIM_SEGCOUNTER_TEXT_SIZE(reading->length);
    if (!puzsim_bytes_reserve(answer, size))
        return puzsim_reader_out_of_memory(&session->reader);
    puzsim_segcounter_wait_long(NULL, reading->data, reading->length, answer->data, size);
    puzsim_write_line(&session->writer, answer->data);
    return puzsim_session_end_case(session);
}

const puzsim_format *puzsim_format_segcounter(void)
{
    static const puzsim_format format = {
        .name = "segcounter",
        .same_as = "BOJ 1020; the task of TopCoder DigitalCounter",
        .puzzle = PUZSIM_PUZZLE_SEGCOUNTER,
        .traits = 0,
        .solve = solve_reading,
        .cases = {1, 1},
        .steps = {0, 0},
        .size = {1, 15},
        .seconds = 2,
        .megabytes = 128,
    };
    return &format;
}
