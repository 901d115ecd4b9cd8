/* The `puzsim` command: what it offers. */
#include "cli.h"

#include "os/runner.h"

#include <string.h>

#define ALG_OPTIONS OPTION_SIZE, OPTION_NOTATION, OPTION_WHOLE
#define JUDGING_OPTIONS                                                                            \
    OPTION_LANGUAGE, OPTION_TIME_LIMIT, OPTION_MEMORY_LIMIT, OPTION_INPUT_FILE,                    \
        OPTION_SHRINK_TIME, OPTION_SUITE_SEED, OPTION_TESTS

/* clang-format off */
static const command cube_commands[] = {
    {"apply", "[ALG]", "Print the facelet string after an algorithm",
     0, 1, {ALG_OPTIONS, OPTION_FROM, OPTION_ORDER, OPTION_COLOURS}, run_cube_apply, NULL},
    {"show", "[ALG]", "Draw the cube after an algorithm",
     0, 1, {ALG_OPTIONS, OPTION_FROM, OPTION_ORDER, OPTION_SVG, OPTION_COLOURS, OPTION_VIEW},
     run_cube_show, NULL},
    {"invert", "[ALG]", "Print the algorithm that undoes it",
     0, 1, {ALG_OPTIONS}, run_cube_invert, NULL},
    {"mirror", "[ALG]", "Print its mirror image",
     0, 1, {ALG_OPTIONS, OPTION_PLANE}, run_cube_mirror, NULL},
    {"simplify", "[ALG]", "Merge and cancel its moves",
     0, 1, {ALG_OPTIONS}, run_cube_simplify, NULL},
    {"order", "[ALG]", "Print how many repeats bring a solved cube back",
     0, 1, {ALG_OPTIONS}, run_cube_order, NULL},
    {"count", "[ALG]", "Print its length in half turns and in quarter turns",
     0, 1, {ALG_OPTIONS}, run_cube_count, NULL},
    {"check", "[FACELETS]", "Say whether a 3x3x3 or 2x2x2 can be solved, or why not",
     0, 1, {OPTION_SMALL_SIZE, OPTION_ORDER}, run_cube_check, NULL},
    {"solve", "[FACELETS]", "Print moves that solve a 3x3x3 or 2x2x2",
     0, 1, {OPTION_SCRAMBLE, OPTION_SHORTEST, OPTION_TIME, OPTION_SOLUTIONS, OPTION_MAX,
            OPTION_MOVES, OPTION_METRIC, OPTION_GOAL, OPTION_TO, OPTION_SMALL_SIZE,
            OPTION_NOTATION, OPTION_ORDER, OPTION_JOBS, OPTION_TABLE_MEMORY, OPTION_TABLES},
     run_cube_solve, NULL},
    {"scramble", "", "Print scrambles: random-state for size 3, else random-move",
     0, 0, {OPTION_SIZE, OPTION_SEED, OPTION_COUNT, OPTION_RANDOM_STATE, OPTION_SUBSET},
     run_cube_scramble, NULL},
    {0},
};

static const command gears_commands[] = {
    {"turn", "TRAIN TURNS", "Print the train after some turns",
     2, 2, {0}, run_gears_turn, NULL},
    {"show", "TRAIN [TURNS]", "Draw the train, and what the last turn changed",
     1, 2, {OPTION_SVG}, run_gears_show, NULL},
    {"solve", "TRAIN", "Print the fewest turns that lead --to a pattern",
     1, 1, {OPTION_PATTERN, OPTION_MEMORY}, run_gears_solve, NULL},
    {"scramble", "", "Print a train, and a target that can be reached from it",
     0, 0, {OPTION_GEARS, OPTION_SEED}, run_gears_scramble, NULL},
    {0},
};

static const command pagedigits_commands[] = {
    {"count", "FROM TO", "Print how often each digit occurs on those pages",
     2, 2, {OPTION_BASE}, run_pagedigits_count, NULL},
    {"sum", "FROM TO", "Print the sum of all the digits on those pages",
     2, 2, {0}, run_pagedigits_sum, NULL},
    {"nth", "POSITION", "Print that digit of 123456789101112..., from 1, and its page",
     1, 1, {0}, run_pagedigits_nth, NULL},
    {"pages", "DIGITS", "Print the pages of a book whose numbers took so many digits",
     1, 1, {0}, run_pagedigits_pages, NULL},
    {0},
};

static const command segcounter_commands[] = {
    {"show", "READING", "Draw a reading in seven segments",
     1, 1, {OPTION_FONT, OPTION_SVG}, run_segcounter_show, NULL},
    {"wait", "READING", "Print the seconds until as many segments are lit again",
     1, 1, {OPTION_FONT}, run_segcounter_wait, NULL},
    {"next", "READING", "Print the next reading that lights as many segments",
     1, 1, {OPTION_FONT}, run_segcounter_next, NULL},
    {"previous", "READING", "Print the previous reading that lights as many segments",
     1, 1, {OPTION_FONT}, run_segcounter_previous, NULL},
    {"count", "", "Print how many readings of --width light --segments",
     0, 0, {OPTION_WIDTH, OPTION_SEGMENTS, OPTION_NO_LEADING_ZEROS, OPTION_FONT},
     run_segcounter_count, NULL},
    {"smallest", "", "Print the smallest number, or reading of --width, that lights --segments",
     0, 0, {OPTION_WIDTH, OPTION_SEGMENTS, OPTION_NO_LEADING_ZEROS, OPTION_FONT},
     run_segcounter_smallest, NULL},
    {"largest", "", "Print the largest number, or reading of --width, that lights --segments",
     0, 0, {OPTION_WIDTH, OPTION_SEGMENTS, OPTION_NO_LEADING_ZEROS, OPTION_FONT},
     run_segcounter_largest, NULL},
    {0},
};

static const command commands[] = {
    {"list", "", "List the formats, and the judge problems that they match",
     0, 0, {0}, run_list, NULL},
    {"describe", "FORMAT", "Give the task, its bounds and a worked example",
     1, 1, {OPTION_LOCALE}, run_describe, NULL},
    {"solve", "FORMAT [FILE]", "Print the answer to an input",
     1, 2, {0}, run_solve, NULL},
    {"validate", "FORMAT [FILE]", "Check that an input has the judge's exact layout and bounds",
     1, 2, {0}, run_validate, NULL},
    {"gen", "FORMAT", "Print the valid input for a --seed",
     1, 1, {OPTION_SEED, OPTION_SCALE}, run_gen, NULL},
    {"export", "FORMAT DIR", "Write the whole suite of tests, with answers",
     2, 2, {OPTION_LAYOUT, OPTION_FORCE, OPTION_SUITE_SEED, OPTION_TESTS}, run_export, NULL},
    {"judge", "FORMAT SOURCE, or FORMAT -- COMMAND...",
     "Judge a program, and shrink an input that it fails",
     2, ANY_NUMBER, {OPTION_SAVE, JUDGING_OPTIONS, OPTION_SANDBOX}, run_judge, NULL},
    {"grade", "FORMAT FOLDER", "Judge each source file in a folder, or each student's subfolder",
     2, 2, {OPTION_CSV, OPTION_JSON, OPTION_FEEDBACK, OPTION_GRADERS, JUDGING_OPTIONS,
            OPTION_NO_SANDBOX}, run_grade, NULL},
    {"explain", "FORMAT [FILE]", "Show step by step how the answer comes about",
     1, 2, {OPTION_HTML, OPTION_STEP, OPTION_ALL}, run_explain, NULL},
    {.name = "cube", .summary = "Turn, draw, check, solve and scramble cubes",
     .commands = cube_commands},
    {.name = "gears", .summary = "Turn, draw, solve and scramble trains of gears",
     .commands = gears_commands},
    {.name = "pagedigits", .summary = "Count the digits of page numbers",
     .commands = pagedigits_commands},
    {.name = "segcounter", .summary = "Find readings of a seven-segment counter",
     .commands = segcounter_commands},
    {"chessboard", "[FILE]", "Find and draw the best window of a grid of B and W",
     0, 1, {OPTION_WINDOW, OPTION_SVG}, run_chessboard, NULL},
    {0},
};
/* clang-format on */

int main(int argc, char **argv)
{
    static const command puzsim = {
        .summary =
            "Five puzzles: solve them, judge a solution, and see why. --version prints the version",
        .commands = commands};
    static char buffer[64 * 1024];
    puzsim_writer out = puzsim_writer_over(puzsim_sink_fd(1), buffer, sizeof buffer);
    invocation call = {.name = "puzsim", .out = &out};
    puzsim_supervise_if_asked(argc, argv);
    puzsim_prepare_streams();

    int code = EXIT_OK;
    if (argc == 2 && strcmp(argv[1], "--version") == 0)
        puzsim_write_format(&out, "puzsim %s\n", puzsim_version());
    else
        code = run_command(&puzsim, &call, argc, argv);
    puzsim_end_if_interrupted();
    return code == EXIT_OK ? conclude(&call, PUZSIM_OK, NULL) : code;
}
