/* What the commands of `puzsim` share. */
#ifndef CLI_H
#define CLI_H

#include <puzsim/puzsim.h>

#include "os/system.h"
#include "practice/puzzle.h"

enum { EXIT_OK, EXIT_FAULT, EXIT_MISUSE };

/* Options go by these numbers. One name may stand for several, in different commands. */
typedef enum option_id {
    OPTION_SEED = 1,
    OPTION_SCALE,
    OPTION_LAYOUT,
    OPTION_FORCE,
    OPTION_SAVE,
    OPTION_TIME_LIMIT,
    OPTION_SHRINK_TIME,
    OPTION_HTML,
    OPTION_STEP,
    OPTION_ALL,
    OPTION_SIZE,
    OPTION_FROM,
    OPTION_SVG,
    OPTION_COLOURS,
    OPTION_PLANE,
    OPTION_MAX,
    OPTION_TO,
    OPTION_SCRAMBLE,
    OPTION_JOBS,
    OPTION_COUNT,
    OPTION_BASE,
    OPTION_FONT,
    OPTION_WIDTH,
    OPTION_SEGMENTS,
    OPTION_NO_LEADING_ZEROS,
    OPTION_WINDOW,
    OPTION_HELP,
    /* Those from here on came after 1.0.0, and give way to the others over a shared prefix. */
    OPTION_NOTATION,
    OPTION_WHOLE,
    OPTION_ORDER,
    OPTION_PATTERN,
    OPTION_MEMORY,
    OPTION_GEARS,
    OPTION_LANGUAGE,
    OPTION_MEMORY_LIMIT,
    OPTION_INPUT_FILE,
    OPTION_SANDBOX,
    OPTION_NO_SANDBOX,
    OPTION_SUITE_SEED,
    OPTION_TESTS,
    OPTION_CSV,
    OPTION_JSON,
    OPTION_FEEDBACK,
    OPTION_GRADERS,
    OPTION_LOCALE,
    OPTION_VIEW,
    OPTION_SHORTEST,
    OPTION_TIME,
    OPTION_SOLUTIONS,
    OPTION_MOVES,
    OPTION_METRIC,
    OPTION_GOAL,
    OPTION_SMALL_SIZE,
    OPTION_TABLE_MEMORY,
    OPTION_TABLES,
    OPTION_RANDOM_STATE,
    OPTION_SUBSET,
    OPTIONS
} option_id;

/* One use of a command. */
typedef struct invocation {
    char name[40];                /* such as "puzsim cube show" */
    const char *options[OPTIONS]; /* NULL if absent, and "" for a flag */
    char **operands;              /* ends with NULL */
    puzsim_writer *out;           /* standard output */
} invocation;

enum { MOST_OPTIONS = 15, ANY_NUMBER = 1 << 30 };

/* A command has either `run` or `commands`, a list that ends with one that has no name. */
typedef struct command {
    const char *name, *operands, *summary;
    int least_operands, most_operands;
    option_id options[MOST_OPTIONS + 1];
    int (*run)(const invocation *call);
    const struct command *commands;
} command;

/* options.c */
int run_command(const command *chosen, invocation *call, int argc, char **argv);
int misuse(const invocation *call, const char *format, ...) PUZSIM_PRINTF(2);
/* These say what is wrong and return false. An absent option leaves the value as it is. */
bool required_option(const invocation *call, option_id id);
bool number_option(const invocation *call, option_id id, uint64_t least, uint64_t most,
                   uint64_t *number);
bool seconds_option(const invocation *call, option_id id, double *seconds);
/* One of the words that the option's usage separates with "|". */
bool choice_option(const invocation *call, option_id id, size_t *choice);
/* Two numbers from 1 with a separator between them, or one number that stands for both. */
bool pair_option(const invocation *call, option_id id, char separator, uint64_t pair[2]);

/* terminal.c */
/* Turns a status into an exit code, saying what went wrong. `error` may be NULL. */
int conclude(const invocation *call, puzsim_status status, const puzsim_error *error);
/* Says that the question itself is at fault. */
int fault(const invocation *call, const char *format, ...) PUZSIM_PRINTF(2);
/* Opens a file, or takes standard input for NULL or "-". It stays open until the program ends. */
bool open_input(const invocation *call, const char *path, puzsim_source *input);
/* Starts the command's one reader. It flushes `answers`, unless NULL, before each wait. */
puzsim_reader *read_from(puzsim_source input, puzsim_writer *answers);
/* Says what is wrong with the value of an option, such as "--to", or gives a "warning". */
int bad_value(const invocation *call, const char *option, const puzsim_error *error);
/* Standard output, in the style that suits it, or that --svg asks for. */
puzsim_canvas terminal_canvas(const invocation *call);
puzsim_sink output_sink(const invocation *call);
/* Keeps one line up to date on standard error, if that is a terminal. NULL clears it. */
void show_progress(const char *activity);

/* practice.c, exporting.c, judging.c and grading.c */
const puzsim_problem *problem_operand(const invocation *call);
int run_list(const invocation *call);
int run_describe(const invocation *call);
int run_solve(const invocation *call);
int run_validate(const invocation *call);
int run_gen(const invocation *call);
int run_export(const invocation *call);
int run_explain(const invocation *call);
int run_judge(const invocation *call);
int run_grade(const invocation *call);

/* algs.c, solving.c and scrambling.c */
int run_cube_apply(const invocation *call);
int run_cube_show(const invocation *call);
int run_cube_invert(const invocation *call);
int run_cube_mirror(const invocation *call);
int run_cube_simplify(const invocation *call);
int run_cube_order(const invocation *call);
int run_cube_count(const invocation *call);
int run_cube_check(const invocation *call);
int run_cube_solve(const invocation *call);
int run_cube_scramble(const invocation *call);
/* Reads an algorithm in the --notation, and shows its warning as being on `line`, unless 0. */
puzsim_status read_alg(const invocation *call, size_t size, puzsim_text text, uint64_t line,
                       puzsim_alg **alg, puzsim_error *error);
bool order_option(const invocation *call, char order[7]);
puzsim_status print_alg(const invocation *call, const puzsim_alg *alg);

/* One file for each of the other puzzles */
int run_gears_turn(const invocation *call);
int run_gears_show(const invocation *call);
int run_gears_solve(const invocation *call);
int run_gears_scramble(const invocation *call);
int run_pagedigits_sum(const invocation *call);
int run_segcounter_show(const invocation *call);
int run_segcounter_count(const invocation *call);
int run_pagedigits_count(const invocation *call);
int run_pagedigits_nth(const invocation *call);
int run_pagedigits_pages(const invocation *call);
int run_segcounter_wait(const invocation *call);
int run_segcounter_next(const invocation *call);
int run_segcounter_previous(const invocation *call);
int run_segcounter_smallest(const invocation *call);
int run_segcounter_largest(const invocation *call);
int run_chessboard(const invocation *call);

#endif
