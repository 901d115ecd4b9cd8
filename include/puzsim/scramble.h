/**
 * @file
 * Scrambles for practice, not for official competitions. Each call advances the generator, so
 * calling again gives the next scramble.
 */
#ifndef PUZSIM_SCRAMBLE_H
#define PUZSIM_SCRAMBLE_H

#include <puzsim/alg.h>
#include <puzsim/ncube_solver.h>
#include <puzsim/random.h>
#include <puzsim/search.h>

PUZSIM_BEGIN_DECLS

/** The states that a scramble may lead to. None is solved, or one move from it. */
typedef enum puzsim_subset {
    PUZSIM_SUBSET_LAST_LAYER, /**< The two lower layers are solved. */
    PUZSIM_SUBSET_PLL,        /**< Those, and the top face is one colour. */
    PUZSIM_SUBSET_EDGES,      /**< The corners are solved. */
    PUZSIM_SUBSET_CORNERS,    /**< The edges are solved. */
    PUZSIM_SUBSET_TWO_GEN,    /**< All that R and U can reach. The scramble has no other turns. */
    /**
     * A 2x2x2 at least 4 moves from solved. The scramble has just 11 turns, of U, R and F, and
     * passes through no state twice.
     */
    PUZSIM_SUBSET_2X2X2
} puzsim_subset;

/** Returns a 3x3x3 that is drawn uniformly from all legal states. */
PUZSIM_API puzsim_cube puzsim_cube_random(puzsim_random *random);

/**
 * Makes a cube that is drawn uniformly from all that turns can reach. Free it with
 * puzsim_ncube_destroy(). The inverse of its solution is a random-state scramble.
 *
 * Time: linear in the stickers.
 *
 * @return As puzsim_ncube_create().
 */
PUZSIM_API puzsim_status puzsim_ncube_random(puzsim_random *random, size_t size,
                                             puzsim_ncube **cube);

/**
 * Makes the usual scramble for a size: random-state up to 4, and random-move above, as in
 * competitions. Free it with puzsim_alg_destroy().
 *
 * Time: at size 4, that of solving a cube.
 *
 * @param solver  Keeps tables that make the next such call quick. At size 4 it forgets its cube.
 *                Above size 4 it may be NULL.
 * @return As puzsim_ncube_create().
 */
PUZSIM_API puzsim_status puzsim_scramble_cube(puzsim_random *random, puzsim_ncube_solver *solver,
                                              size_t size, puzsim_alg **alg);

/**
 * Makes a random-state scramble: at most 21 moves from a solved 3x3x3 to the cube that
 * puzsim_cube_random() would have drawn.
 */
PUZSIM_API puzsim_solution puzsim_scramble_random_state(puzsim_random *random,
                                                        const puzsim_solver *solver);

/**
 * Makes a scramble that leads to a state drawn uniformly from a subset.
 *
 * @param search  Keeps tables that make the next such call quick. Its settings and its solutions
 *                play no part, and stay as they are.
 * @return PUZSIM_OK; PUZSIM_ERROR_RANGE if the subset is none of the six; PUZSIM_ERROR_MEMORY.
 */
PUZSIM_API puzsim_status puzsim_scramble_subset(puzsim_random *random, puzsim_search *search,
                                                puzsim_subset subset, puzsim_solution *scramble);

/**
 * Makes a scramble for one case of the last layer, which is on top. The state is drawn uniformly
 * from all that have the case, so an OLL comes at any angle and with any PLL after it.
 *
 * Time: that of a two-phase solve.
 *
 * @param name  Such as "OLL 27", "27", "PLL Ua", "Ua" or "T-perm", in capitals or not.
 * @return PUZSIM_OK; PUZSIM_ERROR_RANGE if no case has the name; PUZSIM_ERROR_MEMORY.
 */
PUZSIM_API puzsim_status puzsim_scramble_case(puzsim_random *random, const puzsim_solver *solver,
                                              const char *name, puzsim_solution *scramble,
                                              puzsim_error *error);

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
