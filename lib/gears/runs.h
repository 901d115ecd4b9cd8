/* The teeth that matter, and the kernels that take most of a long run off the plain rule. */
#ifndef PUZSIM_GEARS_RUNS_H
#define PUZSIM_GEARS_RUNS_H

#include <puzsim/gears.h>

/* The bits that hold these teeth. */
enum { PUZSIM_TWELVE_O_CLOCK = 7, PUZSIM_THREE_O_CLOCK = 5, PUZSIM_NINE_O_CLOCK = 1 };

static inline bool puzsim_is_direction(puzsim_direction direction)
{
    return direction == PUZSIM_CLOCKWISE || direction == PUZSIM_ANTICLOCKWISE;
}

static inline bool puzsim_span_fits(const puzsim_gears_span *span, size_t count)
{
    return span->first < count && span->count > 0 && span->count <= count - span->first &&
           puzsim_is_direction(span->direction);
}

typedef struct puzsim_run_kernels {
    /* Each returns a gear that is coupled to `index`, near the last or the first of them. */
    size_t (*skip_right)(const puzsim_gear *train, size_t count, size_t index);
    size_t (*skip_left)(const puzsim_gear *train, size_t index);
    /* Turns gears alternate ways from the first on, and returns how many: all, or an even number.
     */
    size_t (*rotate)(puzsim_gear *run, size_t count, puzsim_direction direction);
} puzsim_run_kernels;

extern const puzsim_run_kernels puzsim_runs;
extern const puzsim_run_kernels puzsim_runs_avx2;

/* Makes a turn that is known to be valid. With no kernels it is the plain rule. */
puzsim_gears_span puzsim_gears_turn_with(const puzsim_run_kernels *kernels, puzsim_gear *train,
                                         size_t count, size_t index, puzsim_direction direction);

#endif
