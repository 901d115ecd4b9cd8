/* Solves a 5x5x5, and tells its stages apart. */
#include <puzsim/puzsim.h>

int main(void)
{
    puzsim_random random = puzsim_random_seeded(1);
    puzsim_ncube *cube = NULL;
    puzsim_stages *solution = NULL;
    const bool solved = puzsim_ncube_random(&random, 5, &cube) == PUZSIM_OK &&
                        puzsim_ncube_solve(cube, &solution, NULL) == PUZSIM_OK;
    for (size_t i = 0; solved && i < puzsim_stages_count(solution); i++) {
        const puzsim_stage *stage = puzsim_stages_at(solution, i);
        char moves[400];
        puzsim_alg_print(stage->moves, moves, sizeof moves);
        printf("%s // %s\n", moves, stage->name);
    }
    puzsim_stages_destroy(solution);
    puzsim_ncube_destroy(cube);
    return !solved;
}
