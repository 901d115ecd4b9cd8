/**
 * @file
 * Scrambles for practice, not for official competitions. Each call advances the generator, so
 * calling again gives the next scramble.
 */
#ifndef PUZSIM_SCRAMBLE_H
#define PUZSIM_SCRAMBLE_H

#include <puzsim/alg.h>
#include <puzsim/random.h>
#include <puzsim/solver.h>

PUZSIM_BEGIN_DECLS

/** Returns a 3x3x3 that is drawn uniformly from all legal states. */
PUZSIM_API puzsim_cube puzsim_cube_random(puzsim_random *random);

/**
 * Makes a random-state scramble: at most 21 moves from a solved 3x3x3 to the cube that
 * puzsim_cube_random() would have drawn.
 */
PUZSIM_API puzsim_solution puzsim_scramble_random_state(puzsim_random *random,
                                                        const puzsim_solver *solver);

/**
 * Makes a random-move scramble for any size: outer blocks, never two in a row on one axis. It has
 * 25 moves up to size 3, and 20 * (size - 2) above. Free it with puzsim_alg_destroy().
 *
 * @return As puzsim_ncube_create().
 */
PUZSIM_API puzsim_status puzsim_scramble_random_moves(puzsim_random *random, size_t size,
                                                      puzsim_alg **alg);

PUZSIM_END_DECLS

#endif
