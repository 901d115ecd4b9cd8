#include "gears/lines.h"

size_t puzsim_take_gear_lines(puzsim_reader *reader, size_t wanted, puzsim_gear *gears)
{
    const char *at = reader->at;
    size_t length = puzsim_reader_buffered(reader) > 8 && at[8] == '\r' ? 10 : 9;
    size_t most = puzsim_smaller(wanted, puzsim_reader_buffered(reader) / length), taken = 0;
    for (; taken < most; taken++, at += length) {
        if ((puzsim_load_word(at) | PUZSIM_EACH_BYTE(1)) != PUZSIM_EACH_BYTE('1') ||
            at[length - 1] != '\n' || (length == 10 && at[8] != '\r'))
            break;
        gears[taken] = puzsim_gear_spelled(at);
    }
    puzsim_reader_pass_lines(reader, at, taken);
    return taken;
}

bool puzsim_take_turn_line(puzsim_reader *reader, size_t count, size_t *index,
                           puzsim_direction *direction)
{
    uint64_t gear;
    if (puzsim_reader_buffered(reader) < sizeof "12345678 -1\r\n")
        return false;
    const char *at = reader->at + puzsim_leading_value(puzsim_load_word(reader->at), &gear);
    bool spaced = *at++ == ' ', minus = *at == '-', one = at[minus] == '1';
    at += minus + 1;
    at += *at == '\r';
    if (!spaced || !one || *at != '\n' || gear < 1 || gear > count)
        return false;
    *index = (size_t)gear - 1;
    *direction = minus ? PUZSIM_ANTICLOCKWISE : PUZSIM_CLOCKWISE;
    puzsim_reader_pass_lines(reader, at + 1, 1);
    return true;
}
