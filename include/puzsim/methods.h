/**
 * @file
 * Solves a 3x3x3 as a person does, by the beginner's method or by CFOP.
 */
#ifndef PUZSIM_METHODS_H
#define PUZSIM_METHODS_H

#include <puzsim/stages.h>

PUZSIM_BEGIN_DECLS

/** A way that people solve the cube. */
typedef enum puzsim_method {
    PUZSIM_METHOD_BEGINNER, /**< Layer by layer, a piece at a time, with eight algorithms. */
    PUZSIM_METHOD_CFOP      /**< A shortest cross, four pairs, OLL and PLL. */
} puzsim_method;

/**
 * Solves a cube, held any way up, from whatever step it has reached. What is finished is kept, so
 * the first stage serves as a hint. The moves include rotations, and the cube ends with the cross
 * at the bottom. Free the result with puzsim_stages_destroy().
 *
 * Time: that of a few two-phase solves. It needs no solver, and keeps no tables.
 *
 * @param cross  The colour of the cross, a puzsim_face. With PUZSIM_ANY_COLOUR it is the finished
 *               cross that is furthest on, or if there is none the colour of the bottom centre.
 * @return PUZSIM_OK; PUZSIM_ERROR_RANGE for a bad method or colour; the status of
 *         puzsim_cube_check() for an impossible cube; PUZSIM_ERROR_MEMORY.
 */
PUZSIM_API puzsim_status puzsim_cube_solve_by(const puzsim_cube *cube, puzsim_method method,
                                              int cross, puzsim_stages **solution,
                                              puzsim_error *error);

PUZSIM_END_DECLS

#endif
