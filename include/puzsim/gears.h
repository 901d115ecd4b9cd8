/**
 * @file
 * A row of magnetic gears, of which each turns its neighbour where unlike poles touch.
 * A train is a plain array, from left to right. Nothing here allocates.
 */
#ifndef PUZSIM_GEARS_H
#define PUZSIM_GEARS_H

#include <puzsim/status.h>

#include <stdbool.h>

PUZSIM_BEGIN_DECLS

/**
 * Eight teeth, clockwise from 12 o'clock in the top bit; 0 is N and 1 is S.
 * So the gear that is written 10100000 is 0xA0.
 */
typedef uint8_t puzsim_gear;

/** The way that a gear turns. */
typedef enum puzsim_direction {
    PUZSIM_ANTICLOCKWISE = -1, /**< The top tooth goes left. */
    PUZSIM_CLOCKWISE = 1       /**< The top tooth goes right. */
} puzsim_direction;

/** The gears that one turn moved. They are neighbours, and turned alternate ways. */
typedef struct puzsim_gears_span {
    size_t first;               /**< The leftmost of them. */
    size_t count;               /**< How many; at least 1. */
    puzsim_direction direction; /**< The way that the leftmost turned. */
} puzsim_gears_span;

/** Tells whether the teeth that touch, at 3 and at 9 o'clock, have unlike poles. */
PUZSIM_API bool puzsim_gears_coupled(puzsim_gear left, puzsim_gear right);

/**
 * Turns one gear a tooth, and with it every gear that unlike poles couple to it.
 * All contacts are read before anything moves.
 *
 * Time: linear in the number of gears that move.
 *
 * @param moved  If not NULL, receives the run of gears that moved.
 * @return PUZSIM_OK, or PUZSIM_ERROR_RANGE if @p index is not below @p count or @p direction is
 *         neither of the two.
 */
PUZSIM_API puzsim_status puzsim_gears_turn(puzsim_gear *train, size_t count, size_t index,
                                           puzsim_direction direction, puzsim_gears_span *moved);

/**
 * Takes back the latest turn from its report. Turning the other way would not do that, since the
 * contacts have changed.
 *
 * @return PUZSIM_OK, or PUZSIM_ERROR_RANGE if the span is empty, leaves the train or has no
 * direction.
 */
PUZSIM_API puzsim_status puzsim_gears_undo(puzsim_gear *train, size_t count,
                                           const puzsim_gears_span *moved);

/**
 * Adds up 1, 2, 4, 8 and so on, from the left, for the gears with S on top.
 *
 * @return PUZSIM_OK, or PUZSIM_ERROR_OVERFLOW if a gear past the 64th has S on top.
 */
PUZSIM_API puzsim_status puzsim_gears_score(const puzsim_gear *train, size_t count,
                                            uint64_t *score);

/** Returns how many gears have S on top. */
PUZSIM_API size_t puzsim_gears_count_south(const puzsim_gear *train, size_t count);

PUZSIM_END_DECLS

#endif
