/*
 * The lowest byte of a quartet has the six teeth that touch: those at 3 o'clock on gears 0 to 2,
 * and then those at 9 o'clock on gears 1 to 3. Each higher byte has the teeth that would take their
 * places after one more turn, with the even gears going clockwise and the odd ones anticlockwise.
 */
#include "gears/quartet.h"

#include "core/word.h"
#include "gears/runs.h"

enum { FEWEST_BYTES_TO_HALVE = 256 };

/* The gear, and the tooth of it, that a bit of a quartet holds. */
static unsigned gear_at(unsigned bit)
{
    return bit % 8 < 3 ? bit % 8 : bit % 8 - 2;
}

static unsigned tooth_at(unsigned bit)
{
    unsigned touching = bit % 8 < 3 ? PUZSIM_THREE_O_CLOCK : PUZSIM_NINE_O_CLOCK;
    return (gear_at(bit) % 2 == 0 ? touching + bit / 8 : touching - bit / 8) % 8;
}

static uint64_t pack_quartet(const puzsim_gear train[4])
{
    uint64_t quartet = 0;
    for (unsigned byte = 0; byte < 8; byte++)
        for (unsigned bit = 8 * byte; bit < 8 * byte + 6; bit++)
            quartet |= (uint64_t)(train[gear_at(bit)] >> tooth_at(bit) & 1) << bit;
    return quartet;
}

static void unpack_quartet(uint64_t quartet, puzsim_gear train[4])
{
    memset(train, 0, 4);
    for (unsigned byte = 0; byte < 8; byte++)
        for (unsigned bit = 8 * byte; bit < 8 * byte + 6; bit++)
            train[gear_at(bit)] |= (puzsim_gear)((quartet >> bit & 1) << tooth_at(bit));
}

static void prepare_turn(puzsim_quartet_turn *turn, size_t index, puzsim_direction direction)
{
    turn->rotation = (index % 2 == 0) == (direction == PUZSIM_CLOCKWISE) ? 8 : 56;
    for (unsigned contacts = 0; contacts < 8; contacts++) {
        puzsim_gear train[4];
        puzsim_gears_span moved = {0, 0, direction};
        unpack_quartet(contacts, train);
        puzsim_gears_turn(train, 4, index, direction, &moved);
        unsigned gears = ((1u << moved.count) - 1) << moved.first;
        uint64_t moving = PUZSIM_EACH_BYTE((gears & 7) | gears >> 1 << 3);
        for (unsigned right = 0; right < 8; right++)
            turn->moving[right << 3 | (right ^ contacts)] = moving;
    }
}

/* The gear's digit, plus the 1 or the minus sign. */
static inline size_t hash_of_line(const char *line)
{
    return ((size_t)puzsim_load_word(line) + (unsigned char)line[2]) % 8;
}

void puzsim_quartet_turns_prepare(puzsim_quartet_turns *turns)
{
    static const char gear_1[2][2][8] = {{"1 1\n", "1 -1\n"}, {"1 1\r\n", "1 -1\r\n"}};
    for (size_t i = 0; i < 8; i++) {
        size_t gear = i % 4, minus = i / 4, hash = (hash_of_line(gear_1[0][minus]) + gear) % 8;
        prepare_turn(&turns->turn[i], gear, minus ? PUZSIM_ANTICLOCKWISE : PUZSIM_CLOCKWISE);
        for (size_t crlf = 0; crlf < 2; crlf++) {
            puzsim_turn_lines *usual = &turns->lines[crlf];
            usual->shorter = 4 + crlf;
            usual->one = '1';
            usual->text[hash] = puzsim_load_word(gear_1[crlf][minus]) + gear;
            usual->mask[hash] = (UINT64_C(1) << 8 * (usual->shorter + minus)) - 1;
            usual->turn[hash] = &turns->turn[i];
        }
    }
}

static inline bool spells_turn(const char *line, const puzsim_turn_lines *usual)
{
    size_t hash = hash_of_line(line);
    return (puzsim_load_word(line) & usual->mask[hash]) == usual->text[hash];
}

/* A quartet on its way through the lines. */
typedef struct quartet_walk {
    const char *at;
    uint64_t quartet, lines;
} quartet_walk;

/* Applies the next line, which spells a turn. */
static inline void walk_on(quartet_walk *walk, const puzsim_turn_lines *usual)
{
    const puzsim_quartet_turn *turn = usual->turn[hash_of_line(walk->at)];
    uint64_t quartet = walk->quartet;
    uint64_t all_turned = quartet >> turn->rotation | quartet << ((0 - turn->rotation) % 64);
    walk->quartet ^= (quartet ^ all_turned) & turn->moving[quartet % 64];
    walk->at += usual->shorter + ((unsigned char)walk->at[2] < usual->one);
    walk->lines++;
}

static quartet_walk walk_until(quartet_walk walk, const char *end, const puzsim_turn_lines *usual)
{
    while (walk.at < end && spells_turn(walk.at, usual))
        walk_on(&walk, usual);
    return walk;
}

/*
 * Each turn must wait for the one before, which leaves a processor half idle. So a second walk
 * starts at the middle line, from a guess at the gears. Two states of a train that take the same
 * turns often become one within a thousand or so, and from there on the second walk is right.
 * If they never do, the first walk goes the whole way.
 */
static quartet_walk walk_in_halves(quartet_walk first, const char *middle, const char *end,
                                   const puzsim_turn_lines *usual)
{
    quartet_walk guess = {middle, first.quartet, 0}, second = guess;
    while (first.at < middle && second.at < end && spells_turn(first.at, usual) &&
           spells_turn(second.at, usual)) {
        walk_on(&first, usual);
        walk_on(&second, usual);
    }
    first = walk_until(first, middle, usual);
    if (first.at < middle)
        return first;
    second.lines += first.lines;
    while (first.quartet != guess.quartet && first.at < second.at) {
        guess.at = first.at;
        walk_on(&first, usual);
        walk_on(&guess, usual);
    }
    return first.quartet == guess.quartet ? second : first;
}

uint64_t puzsim_take_quartet_lines(puzsim_reader *reader, uint64_t wanted,
                                   const puzsim_quartet_turns *turns, puzsim_gear train[4])
{
    const char *at = reader->at;
    if (puzsim_reader_buffered(reader) < 8)
        return 0;
    const puzsim_turn_lines usual = turns->lines[at[3] == '\r' || at[4] == '\r'];
    if (!spells_turn(at, &usual))
        return 0;

    /* No more than the wanted lines can start in these bytes, and each has a word to read. */
    size_t length = puzsim_reader_buffered(reader) - 7;
    length = puzsim_smaller(puzsim_smaller(wanted, length) * usual.shorter, length);
    const char *middle = (const char *)memchr(at + length / 2, '\n', 6);
    quartet_walk walk = {at, pack_quartet(train), 0};
    if (middle && length >= FEWEST_BYTES_TO_HALVE)
        walk = walk_in_halves(walk, middle + 1, at + length, &usual);
    walk = walk_until(walk, at + length, &usual);
    unpack_quartet(walk.quartet, train);
    puzsim_reader_pass_lines(reader, walk.at, walk.lines);
    return walk.lines;
}
