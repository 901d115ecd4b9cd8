/*
 * Runs one of the cube's kernels for vectors.py, which builds this with and without vector code.
 *
 *     kernels turn|apply|decode|strips MOVES ROUNDS
 *
 * It prints the nanoseconds a move in the best round, and a digest of the results.
 */
#include "core/cpu.h"
#include "cube/moves.h"
#include "cube/ncube/strips.h"

#include <puzsim/random.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { MOST_MOVES = 1000000, BIG_SIZE = 7 };

static puzsim_move moves[MOST_MOVES], decoded[MOST_MOVES + PUZSIM_MOVES_AT_ONCE];
static puzsim_ncube_move wide_moves[MOST_MOVES];
static char text[MOST_MOVES * PUZSIM_MOVE_BYTES];
static uint8_t big_cube[PUZSIM_FACES * BIG_SIZE * BIG_SIZE];
static puzsim_cube cube;

static void turn(size_t count)
{
    for (size_t i = 0; i < count; i++)
        puzsim_cube_turn(&cube, moves[i]);
}

static void apply(size_t count)
{
    puzsim_cube_apply(&cube, moves, count);
}

static void decode(size_t count)
{
    PUZSIM_WITH_SIMD(puzsim_decode_moves, PUZSIM_LONG_JOB)(text, sizeof text, count, decoded);
}

static void strips(size_t count)
{
    puzsim_turning turning = {big_cube, BIG_SIZE, {0}};
    PUZSIM_WITH_AVX2(puzsim_strips, PUZSIM_LONG_JOB)->turn(&turning, wide_moves, count);
}

static void make_input(size_t count)
{
    puzsim_random random = puzsim_random_seeded(1);
    for (size_t i = 0; i < count; i++) {
        unsigned face = (unsigned)puzsim_random_below(&random, PUZSIM_FACES);
        unsigned quarters = 1 + (unsigned)puzsim_random_below(&random, 3);
        uint16_t layers = (uint16_t)puzsim_random_below(&random, BIG_SIZE / 2);
        moves[i] = puzsim_move_of(face, quarters);
        wide_moves[i] = puzsim_layers_move(face, quarters, 0, layers);
        text[3 * i] = PUZSIM_FACE_LETTERS[face];
        text[3 * i + 1] = quarters == 1 ? '+' : '-';
        text[3 * i + 2] = ' ';
    }
    for (size_t i = 0; i < sizeof big_cube; i++)
        big_cube[i] = (uint8_t)i;
    memcpy(cube.stickers, big_cube, sizeof cube.stickers);
}

static unsigned digest(const uint8_t *bytes, size_t count)
{
    unsigned sum = 0;
    for (size_t i = 0; i < count; i++)
        sum = 31 * sum + bytes[i];
    return sum;
}

static double now(void)
{
    struct timespec time;
    timespec_get(&time, TIME_UTC);
    return (double)(time.tv_sec % 100000) * 1e9 + (double)time.tv_nsec;
}

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        void (*run)(size_t count);
    } jobs[] = {{"turn", turn}, {"apply", apply}, {"decode", decode}, {"strips", strips}};
    size_t job = 0, count = argc == 4 ? strtoul(argv[2], NULL, 10) : 0;
    while (count > 0 && job < sizeof jobs / sizeof *jobs && strcmp(jobs[job].name, argv[1]) != 0)
        job++;
    if (count == 0 || count > MOST_MOVES || job == sizeof jobs / sizeof *jobs) {
        fputs("usage: kernels turn|apply|decode|strips MOVES ROUNDS\n", stderr);
        return 2;
    }
    make_input(count);
    double best = 0;
    for (size_t rounds = strtoul(argv[3], NULL, 10); rounds > 0; rounds--) {
        const double start = now();
        jobs[job].run(count);
        const double taken = now() - start;
        best = best == 0 || taken < best ? taken : best;
    }
    printf("%f %u\n", best / (double)count,
           digest(cube.stickers, sizeof cube.stickers) + digest(big_cube, sizeof big_cube) +
               digest(decoded, count));
    return 0;
}
