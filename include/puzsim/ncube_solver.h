/**
 * @file
 * Solves a cube of any size from 2 to 100, with no files.
 *
 * From size 4 the centres are solved and the edges paired, which leaves a 3x3x3. The solution is
 * short but not shortest. It has only outer blocks, and no moves that cancel or merge. It is the
 * same on every platform, however the work is sliced.
 */
#ifndef PUZSIM_NCUBE_SOLVER_H
#define PUZSIM_NCUBE_SOLVER_H

#include <puzsim/stages.h>

PUZSIM_BEGIN_DECLS

/** The largest size that can be solved. */
#define PUZSIM_NCUBE_SOLVER_MAX_SIZE 100

/**
 * Solves one cube at a time, for one thread at a time. It builds the tables that a size needs on
 * meeting it, and keeps them for the next cube. Those of size 4 and those of the larger sizes
 * replace each other.
 */
typedef struct puzsim_ncube_solver puzsim_ncube_solver;

/**
 * Solves a cube, which may be held any way up. Free the result with puzsim_stages_destroy().
 *
 * Its stages are "centres", "edges" and "3x3x3", less any that need no moves. A 2x2x2 has the one
 * stage "2x2x2". Up to size 7, a cube within three turns of solved gets a shortest solution, which
 * from size 4 is the one stage "last turns".
 *
 * Time: a few seconds up to size 17, and then in proportion to the stickers. This call builds its
 * tables anew, so for many cubes keep a puzsim_ncube_solver. Memory: under 64 MB.
 *
 * @return PUZSIM_OK; PUZSIM_ERROR_LIMIT past PUZSIM_NCUBE_SOLVER_MAX_SIZE; the status of
 *         puzsim_ncube_check() for an impossible cube; PUZSIM_ERROR_MEMORY.
 */
PUZSIM_API puzsim_status puzsim_ncube_solve(const puzsim_ncube *cube, puzsim_stages **solution,
                                            puzsim_error *error);

/**
 * Makes a solver, with no tables as yet. @p tables, those for the 3x3x3, must outlive it.
 * Free it with puzsim_ncube_solver_destroy().
 *
 * @return PUZSIM_OK or PUZSIM_ERROR_MEMORY.
 */
PUZSIM_API puzsim_status puzsim_ncube_solver_create(const puzsim_solver *tables,
                                                    puzsim_ncube_solver **solver);

/** Frees a solver, which may be NULL. */
PUZSIM_API void puzsim_ncube_solver_destroy(puzsim_ncube_solver *solver);

/** From the next start, asks for solutions sooner, and up to about a sixth longer. */
PUZSIM_API void puzsim_ncube_solver_set_quick(puzsim_ncube_solver *solver, bool quick);

/**
 * Starts on a copy of a cube, and forgets the last, finished or not.
 *
 * @return As puzsim_ncube_solve(). After a failure, there is nothing to run.
 */
PUZSIM_API puzsim_status puzsim_ncube_solver_start(puzsim_ncube_solver *solver,
                                                   const puzsim_ncube *cube, puzsim_error *error);

/**
 * Does about so much more work, of which 10,000 takes a few milliseconds. A slice may run over by
 * some tens of milliseconds, or by about a hundred while tables are begun. UINT64_MAX runs to the
 * end. To cancel, stop calling it.
 *
 * @return How many percent are done. It is 100 just when there is no more to do.
 */
PUZSIM_API unsigned puzsim_ncube_solver_run(puzsim_ncube_solver *solver, uint64_t work);

/**
 * Gives the solution, as puzsim_ncube_solve() describes it. Free it with puzsim_stages_destroy().
 *
 * @return PUZSIM_OK; PUZSIM_ERROR_NO_ANSWER unless a cube has been started and run to the end;
 *         PUZSIM_ERROR_MEMORY, also if memory ran out on the way.
 */
PUZSIM_API puzsim_status puzsim_ncube_solver_solution(const puzsim_ncube_solver *solver,
                                                      puzsim_stages **solution,
                                                      puzsim_error *error);

PUZSIM_END_DECLS

#endif
