/*
 * Times a large table and proofs by the clock, as threads call for.
 *
 *     proofs MB THREADS < LINES
 *
 * It prints the seconds that those threads took to build the table. Each line is a number of
 * threads and a cube, for which it prints the shortest length, the seconds and the moves.
 */
#include <puzsim/puzsim.h>

#include "judge/os/crew.h"
#include "judge/os/system.h"

#include <stdlib.h>
#include <string.h>

static void require(bool holds, const char *what)
{
    if (!holds) {
        fprintf(stderr, "proofs: %s\n", what);
        exit(1);
    }
}

static void time_proof(puzsim_search *search, const char *facelets)
{
    puzsim_cube cube;
    puzsim_alg *alg = NULL;
    char moves[PUZSIM_SEARCH_TEXT_SIZE];
    const double start = puzsim_now();
    require(puzsim_cube_scan(facelets, strlen(facelets), &cube, NULL) == PUZSIM_OK &&
                puzsim_search_solve(search, cube.stickers, 3, PUZSIM_EFFORT_PROVE, &alg, NULL) ==
                    PUZSIM_OK,
            facelets);
    const double seconds = puzsim_now() - start;
    puzsim_cube_apply_alg(&cube, alg);
    require(puzsim_cube_is_solved(&cube), facelets);
    puzsim_alg_print(alg, moves, sizeof moves);
    printf("%zu %f %s\n", puzsim_search_report(search).bound, seconds, moves);
    puzsim_alg_destroy(alg);
}

int main(int argc, char **argv)
{
    require(argc == 3, "expected MB and THREADS");
    const puzsim_solver *solver = puzsim_solver_builtin();
    const size_t cores = strtoul(argv[2], NULL, 10);
    puzsim_threads threads = {cores, puzsim_crew_run, puzsim_crew_create(cores)};
    puzsim_search_table *table = NULL;
    puzsim_search *search = NULL;
    const double start = puzsim_now();
    require(threads.context && puzsim_search_create(solver, &search) == PUZSIM_OK &&
                puzsim_search_table_create(solver, strtoul(argv[1], NULL, 10) << 20, &table) ==
                    PUZSIM_OK,
            "out of memory");
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
    puzsim_crew_enter(threads.context);
    puzsim_search_table_build_on(table, &threads, UINT64_MAX);
    printf("%f\n", puzsim_now() - start);
    puzsim_search_set_table(search, table);
    for (char line[200], *facelets; fgets(line, sizeof line, stdin);) {
        threads.count = strtoul(line, &facelets, 10);
        puzsim_search_set_threads(search, &threads);
        time_proof(search, facelets);
    }
    puzsim_crew_leave(threads.context);
    puzsim_crew_destroy(threads.context);
    puzsim_search_destroy(search);
    puzsim_search_table_destroy(table);
    return 0;
}
