/* Proves a solution shortest on several cores, if it is compiled with -fopenmp. */
#include <puzsim/puzsim.h>

static void run_parts(void *context, void (*work)(void *job, size_t part), void *job, size_t parts)
{
    (void)context;
#ifdef _OPENMP
#pragma omp parallel for
#endif
    for (size_t part = 0; part < parts; part++)
        work(job, part);
}

static puzsim_status prove(puzsim_search *search, const puzsim_cube *cube, puzsim_alg **alg)
{
    const puzsim_threads threads = {4, run_parts, NULL};
    puzsim_search_set_threads(search, &threads);
    return puzsim_search_solve(search, cube->stickers, 3, PUZSIM_EFFORT_PROVE, alg, NULL);
}

int main(void)
{
    puzsim_search *search = NULL;
    puzsim_alg *alg = NULL;
    puzsim_cube cube = puzsim_cube_solved();
    for (size_t turn = 0; turn < 13; turn++)
        puzsim_cube_turn(&cube, (puzsim_move)(turn * 7 % PUZSIM_MOVE_COUNT));
    const bool proved = puzsim_search_create(puzsim_solver_builtin(), &search) == PUZSIM_OK &&
                        prove(search, &cube, &alg) == PUZSIM_OK;
    if (proved) {
        char moves[PUZSIM_SEARCH_TEXT_SIZE];
        puzsim_alg_print(alg, moves, sizeof moves);
        puts(moves);
    }
    puzsim_alg_destroy(alg);
    puzsim_search_destroy(search);
    return !proved;
}
