/* An input of any format, held as data so that it can be made, shrunk and explained. */
#ifndef PUZSIM_PRACTICE_PROBLEM_H
#define PUZSIM_PRACTICE_PROBLEM_H

#include <puzsim/chessboard.h>
#include <puzsim/gears.h>

#include "judge/session.h"

/* A puzsim_move, or for gears 2 * index + 1 if it turns anticlockwise. */
typedef uint32_t puzsim_step;

typedef struct puzsim_case {
    puzsim_bytes cells; /* gears, a board's letters or a reading's digits */
    puzsim_bytes steps;
    size_t width, window; /* of a board */
    uint64_t first, last; /* pages, in the order of the input */
} puzsim_case;

/* Starts as {format}. */
typedef struct puzsim_problem {
    const puzsim_format *format;
    puzsim_bytes cases;
} puzsim_problem;

/* Adds a case of zeros with so many cells and steps, and returns it, or NULL. */
puzsim_case *puzsim_problem_add(puzsim_problem *problem, size_t cells, size_t steps);
void puzsim_problem_remove(puzsim_problem *problem, size_t start, size_t count);
/* Fills an empty problem. Free it even if this fails. */
bool puzsim_problem_copy(puzsim_problem *copy, const puzsim_problem *problem);
void puzsim_problem_free(puzsim_problem *problem);

/* Prints it in the judge's exact layout, in place of what `text` held. False if out of memory. */
bool puzsim_problem_print(const puzsim_problem *problem, puzsim_bytes *text);

/* Fills an empty problem through its format's reader. `text`, unless NULL, gets the input. */
puzsim_status puzsim_problem_read(puzsim_problem *problem, puzsim_source input, puzsim_bytes *text,
                                  puzsim_error *error);

/* Succeeds only for input in the judge's exact layout and within its bounds. */
puzsim_status puzsim_validate(const puzsim_format *format, puzsim_source input,
                              puzsim_error *error);

/* Solves a text, with the answer in place of what `answer` held. */
puzsim_status puzsim_answer(const puzsim_format *format, const puzsim_bytes *input,
                            puzsim_bytes *answer, puzsim_error *error);

/* A sink that fails only when it is out of memory. */
puzsim_sink puzsim_sink_bytes(puzsim_bytes *bytes);

static inline size_t puzsim_case_count(const puzsim_problem *problem)
{
    return problem->cases.length / sizeof(puzsim_case);
}

static inline puzsim_case *puzsim_case_at(const puzsim_problem *problem, size_t index)
{
    return (puzsim_case *)(void *)problem->cases.data + index;
}

static inline size_t puzsim_step_count(const puzsim_case *one)
{
    return one->steps.length / sizeof(puzsim_step);
}

static inline puzsim_step *puzsim_steps(const puzsim_case *one)
{
    return (puzsim_step *)(void *)one->steps.data;
}

static inline puzsim_gear *puzsim_train(const puzsim_case *one)
{
    return (puzsim_gear *)one->cells.data;
}

static inline puzsim_chessboard_size puzsim_board_size(const puzsim_case *one)
{
    return (puzsim_chessboard_size){one->cells.length / one->width, one->width};
}

static inline puzsim_direction puzsim_step_direction(puzsim_step step)
{
    return step % 2 == 0 ? PUZSIM_CLOCKWISE : PUZSIM_ANTICLOCKWISE;
}

/* Makes one of a case's turns on its own train. */
static inline puzsim_gears_span puzsim_case_turn(puzsim_case *one, size_t turn)
{
    puzsim_step step = puzsim_steps(one)[turn];
    puzsim_gears_span moved = {0};
    puzsim_gears_turn(puzsim_train(one), one->cells.length, step / 2, puzsim_step_direction(step),
                      &moved);
    return moved;
}

#endif
