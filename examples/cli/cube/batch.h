/* The cubes of one `cube solve`, solved side by side by one of its solvers and answered in order.
 */
#ifndef CLI_BATCH_H
#define CLI_BATCH_H

#include "cli/cli.h"

/* Starts as zeros. */
typedef struct cube_answer {
    puzsim_status status;
    puzsim_error error; /* with PUZSIM_OK a warning, or an empty message */
    puzsim_bytes lines; /* to print, each with its newline */
} cube_answer;

/* What there is to solve. */
typedef struct cube_task {
    puzsim_facelet_layout layout;
    const puzsim_ncube *only; /* NULL for each cube on standard input */
    size_t jobs;              /* the most threads at work */
} cube_task;

/* One way to solve cubes. Each is defined in a file of its own, and listed in solving.c. */
typedef struct cube_solver {
    /* Whether these options and this size are its job. The last solver, which lacks this, has the
     * rest. */
    bool (*applies)(const invocation *call, size_t size);
    /* Those of `cube solve` that it reads, beside the common ones. Any other is refused. */
    const command_option *options[MOST_OPTIONS + 1];
    /* If this one is given, an answer has several lines, and a blank line parts the answers. */
    const command_option *several_lines;
    /* If this one is given, --jobs is by default every core, and else 1. */
    const command_option *on_every_core;
    /* It returns what it has once puzsim_interrupted(). Else Ctrl-C ends the program at once. */
    bool heeds_interrupts;

    /* These two say what is wrong, and return an exit code. What they set is freed even then. */
    int (*open)(const invocation *call, const cube_task *task, void **shared);
    int (*make_worker)(void *shared, void **worker); /* for one thread at a time */
    /* The cube is a possible one, of the layout's size. */
    void (*answer)(void *worker, const puzsim_ncube *cube, cube_answer *answer);
    void (*free_worker)(void *worker);
    void (*close)(void *shared);
} cube_solver;

/* Adds an algorithm to an answer as one line. If memory runs out, the answer fails. */
void answer_with_alg(cube_answer *answer, const puzsim_alg *alg);

/* Prints the answers, and returns an exit code. */
int solve_batch(const invocation *call, const cube_solver *solver, const cube_task *task);

/* searching.c */
extern const cube_solver search_solver;
extern const command_option option_shortest, option_time, option_solutions, option_max,
    option_moves, option_metric, option_goal, option_pieces, option_to;

/* tables.c */
extern const command_option option_table_memory, option_tables;

/* methods.c */
extern const cube_solver method_solver;
extern const command_option option_method, option_cross;

/* reducing.c */
extern const cube_solver reduction_solver;
extern const command_option option_quick;

#endif
