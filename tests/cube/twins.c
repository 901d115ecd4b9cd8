/*
 * Each kernel that is written for every vector unit against its portable twin, on memory of the
 * exact size, at every length. It needs no CMocka, so that it also runs on other processors.
 */
#include "core/cpu.h"
#include "cube/moves.h"
#include "cube/sequence.h"

#include <puzsim/random.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SKIPPED = 77 };

static void check(bool holds, const char *fact, size_t seed)
{
    if (!holds) {
        printf("it is false that %s, at %lu\n", fact, (unsigned long)seed);
        exit(1);
    }
}

static void *allocate(size_t size)
{
    void *memory = calloc(size > 0 ? size : 1, 1);
    if (!memory)
        abort();
    return memory;
}

/* Each sticker differs, and some have the top bit set. */
static puzsim_cube numbered_cube(void)
{
    puzsim_cube cube;
    for (size_t i = 0; i < PUZSIM_STICKERS; i++)
        cube.stickers[i] = (uint8_t)(4 * i + 1);
    return cube;
}

static void check_turns(void)
{
    for (unsigned move = 0; move < PUZSIM_MOVE_COUNT; move++) {
        puzsim_cube vector = numbered_cube(), portable = vector;
        puzsim_turn_face_simd(&vector, (puzsim_move)move);
        puzsim_turn_face(&portable, (puzsim_move)move);
        check(puzsim_cube_equal(&vector, &portable), "the turns agree", move);
    }
}

static void check_sequence(const puzsim_move *moves, size_t count)
{
    puzsim_cube turned = numbered_cube(), vector = turned, portable = turned;
    for (size_t i = 0; i < count; i++)
        puzsim_turn_face(&turned, moves[i]);
    puzsim_apply_moves_simd(&vector, moves, count);
    puzsim_apply_moves(&portable, moves, count);
    check(puzsim_cube_equal(&vector, &turned) && puzsim_cube_equal(&portable, &turned),
          "a sequence equals its turns", count);
}

static void check_sequences(void)
{
    for (size_t count = 0; count < 8300;
         count += count < 200 || count % 4096 > 4050 || count % 4096 < 50 ? 1 : 71) {
        puzsim_random random = puzsim_random_seeded(count);
        puzsim_move *moves = allocate(count);
        for (size_t i = 0; i < count; i++)
            moves[i] = (puzsim_move)puzsim_random_below(&random, PUZSIM_MOVE_COUNT);
        check_sequence(moves, count);
        free(moves);
    }
}

/* The bytes that are right at a place in a text of moves. */
static const char *fitting(size_t place)
{
    return place % 3 == 0 ? "URFDLBurfdlb" : place % 3 == 1 ? "+-" : " ";
}

static void check_decoding(const char *text, size_t length, size_t wanted, size_t expected)
{
    puzsim_move_decoder *const twins[] = {puzsim_decode_moves_simd, puzsim_decode_moves};
    for (size_t twin = 0; twin < 2; twin++) {
        puzsim_move *moves = allocate(wanted + PUZSIM_MOVES_AT_ONCE);
        check(twins[twin](text, length, wanted, moves) == expected,
              "decoding stops at the first fault", length);
        for (size_t i = 0; i < expected; i++) {
            size_t face = (size_t)(strchr(fitting(0), text[3 * i]) - fitting(0)) % PUZSIM_FACES;
            check(moves[i] == puzsim_move_of((unsigned)face, text[3 * i + 1] == '+' ? 1 : 3),
                  "each move is the one written", length);
        }
        free(moves);
    }
}

static void check_every_byte_at_every_place(char *text, size_t length)
{
    for (size_t place = 0; place < length; place++) {
        const char kept = text[place];
        for (unsigned byte = 0; byte < 256; byte++) {
            text[place] = (char)byte;
            bool fits = byte != 0 && strchr(fitting(place), text[place]);
            check_decoding(text, length, length / 3, (fits ? length : place) / 3);
        }
        text[place] = kept;
    }
}

static void check_texts(void)
{
    for (size_t length = 0; length <= 200; length++) {
        puzsim_random random = puzsim_random_seeded(length);
        char *text = allocate(length);
        for (size_t i = 0; i < length; i++)
            text[i] = fitting(i)[puzsim_random_below(&random, strlen(fitting(i)))];
        for (size_t wanted = 0; wanted < 70; wanted++)
            check_decoding(text, length, wanted, wanted < length / 3 ? wanted : length / 3);
        if (length == 192)
            check_every_byte_at_every_place(text, length);
        free(text);
    }
}

int main(void)
{
    if (PUZSIM_WITH_SIMD(puzsim_apply_moves, PUZSIM_LONG_JOB) == puzsim_apply_moves)
        return SKIPPED;
    check_turns();
    check_sequences();
    check_texts();
    puts("the twins agree");
    return 0;
}
