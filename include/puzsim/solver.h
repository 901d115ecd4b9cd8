/**
 * @file
 * Solves the 3x3x3 in face turns. puzsim_cube_solve() needs nothing but the cube, and fits a
 * microcontroller. A puzsim_solver has larger tables, which are faster, and takes options.
 * search.h has more control still.
 */
#ifndef PUZSIM_SOLVER_H
#define PUZSIM_SOLVER_H

#include <puzsim/cube.h>

PUZSIM_BEGIN_DECLS

/** The most moves that a solution may be allowed. */
#define PUZSIM_SOLUTION_MAX_MOVES 30

/** The size of a buffer that holds any result of puzsim_solution_print(). */
#define PUZSIM_SOLUTION_TEXT_SIZE 90

/** The solver's tables. They never change, so any number of threads may share them. */
typedef struct puzsim_solver puzsim_solver;

/** What to look for. All zeros are the defaults. */
typedef struct puzsim_solver_options {
    const puzsim_cube *target; /**< The pattern to reach, or by default NULL for a solved cube. */
    size_t max_moves;          /**< 0 stands for 21. Every cube can be solved in 20. */
    /**
     * The most positions to expand. 0, the default, is 100 million: some tens of seconds. It then
     * puts no limit on a first solution if `max_moves` is 20 or more.
     */
    uint64_t max_work;
    /** Whether to spend all that work on ever shorter solutions. By default false. */
    bool improve;
} puzsim_solver_options;

/** Face turns. None of a solver's cancel or merge. */
typedef struct puzsim_solution {
    size_t length;                                /**< How many there are. */
    puzsim_move moves[PUZSIM_SOLUTION_MAX_MOVES]; /**< Ready for puzsim_cube_apply(). */
} puzsim_solution;

/** A puzsim_cube_solve() that is under way. It owns nothing, but must not be moved or copied. */
typedef struct puzsim_cube_solving {
    uint64_t memory[512]; /**< For the library alone. */
} puzsim_cube_solving;

/**
 * Finds face turns that solve a cube as it is held: 21 on average, and the fewest for a cube within
 * 7 turns. The same cube gets the same answer on every platform.
 *
 * It needs no set-up and no heap, and any thread may call it. Its constant tables take 720 KB.
 *
 * @return PUZSIM_OK, or the status of puzsim_cube_check() for an impossible cube.
 */
PUZSIM_API puzsim_status puzsim_cube_solve(const puzsim_cube *cube, puzsim_solution *solution,
                                           puzsim_error *error);

/**
 * Starts what puzsim_cube_solve() does, to be run in slices, and with the faces that may turn.
 *
 * @param faces  Five or six capital letters with a NUL, such as "URFDL" where nothing turns B.
 * @return PUZSIM_OK; the status of puzsim_cube_check() for an impossible cube; PUZSIM_ERROR_SYNTAX
 *         for another letter; PUZSIM_ERROR_RANGE for fewer faces.
 */
PUZSIM_API puzsim_status puzsim_cube_solving_start(puzsim_cube_solving *solving,
                                                   const puzsim_cube *cube, const char *faces,
                                                   puzsim_error *error);

/**
 * Goes on with a search that was started, for @p work positions, rounded up to 64. A cube takes
 * some 9,000, or 24,000 with five faces. The slices do not change the answer.
 *
 * @return Whether it has ended, and so filled @p solution.
 */
PUZSIM_API bool puzsim_cube_solving_run(puzsim_cube_solving *solving, uint32_t work,
                                        puzsim_solution *solution);

/**
 * Returns the solver whose tables were made when the library was built. It is ready at once, adds
 * 4 MB to a program that calls this, and is not to be freed.
 */
PUZSIM_API const puzsim_solver *puzsim_solver_builtin(void);

/**
 * Builds the same tables in memory, in about a sixth of a second. Free them with
 * puzsim_solver_destroy().
 *
 * @return PUZSIM_OK or PUZSIM_ERROR_MEMORY.
 */
PUZSIM_API puzsim_status puzsim_solver_create(puzsim_solver **solver);

/** Frees a solver, which may be NULL. */
PUZSIM_API void puzsim_solver_destroy(puzsim_solver *solver);

/** Returns the options that NULL stands for. */
PUZSIM_API puzsim_solver_options puzsim_solver_default_options(void);

/**
 * Finds face turns that solve a cube as it is held, or that give it the target's pattern. Both
 * cubes are read by their own centres.
 *
 * A cube within 10 turns gets a shortest solution. The same request gets the same answer on every
 * platform. Allocates nothing.
 *
 * @param options  NULL for the defaults.
 * @return PUZSIM_OK; the status of puzsim_cube_check() for an impossible cube or target;
 *         PUZSIM_ERROR_NO_ANSWER if no solution is that short; PUZSIM_ERROR_GAVE_UP if the work
 *         ran out first; PUZSIM_ERROR_RANGE if `max_moves` is past PUZSIM_SOLUTION_MAX_MOVES.
 */
PUZSIM_API puzsim_status puzsim_solver_solve(const puzsim_solver *solver, const puzsim_cube *cube,
                                             const puzsim_solver_options *options,
                                             puzsim_solution *solution, puzsim_error *error);

/**
 * Writes a solution as in `R U2 F'`, with `?` for a move that is none of the 18.
 *
 * @return The length of the whole text, which is cut to fit as snprintf cuts it.
 */
PUZSIM_API size_t puzsim_solution_print(const puzsim_solution *solution, char *text, size_t size);

PUZSIM_END_DECLS

#endif
