/*
 * Seeded inputs. Uniform ones miss most mistakes, so the seed also picks one of six shapes.
 * No expression draws twice, since compilers differ in the order of evaluation.
 */
#include "core/random.h"
#include "core/word.h"
#include "cube/geometry.h"
#include "judge/chessboard.h"
#include "practice/suite.h"

enum { SHAPES = 6 };

typedef struct maker {
    puzsim_problem problem;
    puzsim_random random;
    puzsim_scale scale;
    unsigned shape;
} maker;

static uint64_t between(maker *make, uint64_t least, uint64_t most)
{
    return least + puzsim_random_below(&make->random, most - least + 1);
}

static size_t below(maker *make, size_t bound)
{
    return (size_t)puzsim_random_below(&make->random, bound);
}

static bool one_in(maker *make, size_t odds)
{
    return below(make, odds) == 0;
}

/* A count within a bound: its top at the largest scale, or else up to so far above its bottom. */
static size_t amount(maker *make, puzsim_bound bound, size_t tiny, size_t small)
{
    if (make->scale == PUZSIM_MAX)
        return (size_t)bound.most;
    size_t reach =
        puzsim_smaller(bound.most - bound.least, make->scale == PUZSIM_TINY ? tiny : small);
    return (size_t)bound.least + below(make, reach + 1);
}

static bool make_cube(maker *make)
{
    enum { ONE_DIRECTION = 2, TWO_FACES, REPEATING };
    size_t count = amount(make, make->problem.format->steps, 5, 300);
    size_t first_face = below(make, PUZSIM_FACES), period = 1 + below(make, 5);
    puzsim_case *one = puzsim_problem_add(&make->problem, 0, count);
    for (size_t i = 0; one && i < count; i++) {
        size_t face =
            (first_face + below(make, make->shape == TWO_FACES ? 2 : PUZSIM_FACES)) % PUZSIM_FACES;
        unsigned quarters = make->shape == ONE_DIRECTION || one_in(make, 2) ? 3 : 1;
        puzsim_steps(one)[i] = make->shape == REPEATING && i >= period
                                   ? puzsim_steps(one)[i - period]
                                   : puzsim_move_of((unsigned)face, quarters);
    }
    return one != NULL;
}

static puzsim_gear make_gear(maker *make, const puzsim_gear *train, size_t index, size_t count)
{
    enum { COUPLED_AT_FIRST = 1, COUPLED_BUT_FOR_A_GAP, ALWAYS_COUPLED, LONG_RUNS, MOSTLY_SOUTH };
    puzsim_gear gear = (puzsim_gear)below(make, 256), lasting = index % 2 ? 0x55 : 0xAA;
    if (make->shape == ALWAYS_COUPLED || (make->shape == LONG_RUNS && !one_in(make, count / 4 + 2)))
        return lasting;
    if (make->shape == MOSTLY_SOUTH)
        return one_in(make, 4) ? gear : 0xFF;
    bool coupled = make->shape == COUPLED_AT_FIRST ||
                   (make->shape == COUPLED_BUT_FOR_A_GAP && !one_in(make, count));
    if (coupled && index > 0 && !puzsim_gears_coupled(train[index - 1], gear))
        gear = (puzsim_gear)~gear;
    return gear;
}

static bool make_gears(maker *make)
{
    size_t count = amount(make, make->problem.format->size, 6, 300);
    size_t turns = amount(make, make->problem.format->steps, 1, 40);
    puzsim_case *one = puzsim_problem_add(&make->problem, count, turns);
    for (size_t i = 0; one && i < count; i++)
        puzsim_train(one)[i] = make_gear(make, puzsim_train(one), i, count);
    for (size_t i = 0; one && i < turns; i++) {
        size_t gear = one_in(make, 4) ? below(make, 2) * (count - 1) : below(make, count);
        puzsim_steps(one)[i] = (puzsim_step)(2 * gear + below(make, 2));
    }
    return one != NULL;
}

/* Paints a window as a chessboard, then spoils its corner or some other cell. */
static void plant_window(maker *make, puzsim_case *one, size_t top, size_t left)
{
    char *corner = one->cells.data + top * one->width + left;
    size_t phase = below(make, 2);
    for (size_t y = 0; y < one->window; y++)
        for (size_t x = 0; x < one->window; x++)
            corner[y * one->width + x] = "WB"[(y + x + phase) % 2];
    size_t reach = one_in(make, 2) ? 1 : one->window;
    size_t row = below(make, reach), column = below(make, reach);
    corner[row * one->width + column] ^= 'W' ^ 'B';
}

static bool make_board(maker *make)
{
    enum { BEST_LAST = 1, BEST_ANYWHERE, ONE_COLOUR, NEARLY_PERFECT, BEST_FIRST };
    const puzsim_format *format = make->problem.format;
    size_t height = amount(make, format->size, 4, 40), width = amount(make, format->size, 4, 40);
    size_t side = puzsim_smaller(height, width);
    puzsim_case *one = puzsim_problem_add(&make->problem, height * width, 0);
    if (!one)
        return false;
    one->width = width;
    one->window = !puzsim_format_has(format, PUZSIM_NAMES_WINDOW) ? PUZSIM_USUAL_WINDOW
                  : make->shape == BEST_LAST                      ? side / 2 + 1 /* the most work */
                  : make->shape == ONE_COLOUR                     ? side /* the largest answer */
                                                                  : 1 + below(make, side);
    for (size_t y = 0; y < height; y++)
        for (size_t x = 0; x < width; x++) {
            size_t black = make->shape == ONE_COLOUR ? 1
                           : make->shape == NEARLY_PERFECT
                               ? y + x + one_in(make, 10)
                               : (size_t)puzsim_random_word(&make->random);
            one->cells.data[y * width + x] = "WB"[black % 2];
        }
    size_t top = below(make, height - one->window + 1), left = below(make, width - one->window + 1);
    if (make->shape == BEST_LAST)
        plant_window(make, one, height - one->window, width - one->window);
    else if (make->shape == BEST_ANYWHERE)
        plant_window(make, one, top, left);
    else if (make->shape == BEST_FIRST)
        plant_window(make, one, 0, 0);
    return true;
}

/* A number of as many digits as `most`, made mostly of zeros and nines. */
static uint64_t round_looking(maker *make, uint64_t most)
{
    uint64_t number = 0;
    for (; most > 0; most /= 10)
        number = 10 * number + (one_in(make, 3) ? below(make, 10) : 9 * below(make, 2));
    return number;
}

static uint64_t make_page(maker *make)
{
    enum { NEAR_THE_TOP = 1, ZEROS_AND_NINES, NEAR_A_POWER_OF_TEN, NEAR_AN_OVERFLOW, ANY_LENGTH };
    static const uint64_t reach[] = {[PUZSIM_TINY] = 130, [PUZSIM_SMALL] = 100000};
    static const unsigned bits[][2] = {{7, 8}, {15, 16}, {31, 32}};
    puzsim_bound bound = make->problem.format->size;
    uint64_t most = make->scale == PUZSIM_MAX ? bound.most : reach[make->scale] + 200;
    uint64_t power = 1, page = between(make, bound.least, most), nearby = below(make, 5);
    while (power <= most / 10 && !one_in(make, 8))
        power *= 10;
    if (make->shape == NEAR_THE_TOP)
        page = most - nearby;
    else if (make->shape == ZEROS_AND_NINES)
        page = round_looking(make, most - 1);
    else if (make->shape == NEAR_A_POWER_OF_TEN)
        page = power + 1 - puzsim_smaller(power, (size_t)nearby);
    else if (make->shape == NEAR_AN_OVERFLOW)
        page = (UINT64_C(1) << bits[make->scale][below(make, 2)]) + nearby - 2;
    else if (make->shape == ANY_LENGTH)
        page %= 10 * power;
    return page >= bound.least && page <= most ? page : between(make, bound.least, most);
}

static bool make_pages(maker *make)
{
    const puzsim_format *format = make->problem.format;
    puzsim_case *one = puzsim_problem_add(&make->problem, 0, 0);
    if (!one)
        return false;
    uint64_t page = make_page(make);
    uint64_t other = one_in(make, 2) ? make_page(make) : between(make, format->size.least, page);
    bool ascending = !puzsim_format_has(format, PUZSIM_ENDS_WITH_ZEROS) || one_in(make, 2);
    one->first = (page < other) == ascending ? page : other;
    one->last = page + other - one->first;
    return true;
}

static bool make_reading(maker *make)
{
    /* Runs of the darkest, the brightest or the last digits make for long waits and for wraps. */
    static const char *const endings[SHAPES] = {"0123456789", "1", "8", "9", "17", "0869"};
    size_t width = amount(make, make->problem.format->size, 2, 6), free_digits = below(make, width);
    puzsim_case *one = puzsim_problem_add(&make->problem, width, 0);
    for (size_t i = 0; one && i < width; i++) {
        const char *digits = endings[i < (free_digits + 1) / 2 ? 0 : make->shape];
        one->cells.data[i] = digits[below(make, strlen(digits))];
    }
    return one != NULL;
}

const char *puzsim_scale_name(puzsim_scale scale)
{
    static const char *const names[PUZSIM_SCALES] = {"tiny", "small", "max"};
    return names[scale];
}

bool puzsim_generate(const puzsim_format *format, uint64_t seed, puzsim_scale scale,
                     puzsim_bytes *text)
{
    static bool (*const make_case[])(maker *) = {
        [PUZSIM_PUZZLE_CUBE] = make_cube,          [PUZSIM_PUZZLE_GEARS] = make_gears,
        [PUZSIM_PUZZLE_CHESSBOARD] = make_board,   [PUZSIM_PUZZLE_PAGEDIGITS] = make_pages,
        [PUZSIM_PUZZLE_SEGCOUNTER] = make_reading,
    };
    maker make = {{.format = format}, puzsim_random_seeded(seed), scale, (unsigned)(seed % SHAPES)};
    bool made = true;
    for (size_t cases = amount(&make, format->cases, 2, 11); made && cases > 0; cases--)
        made = make_case[format->puzzle](&make);
    made = made && puzsim_problem_print(&make.problem, text);
    puzsim_problem_free(&make.problem);
    return made;
}
