/* A trainer's hint: the next stage of CFOP, and why. */
#include <puzsim/puzsim.h>

#include <stdio.h>

static bool print_hint(const puzsim_cube *cube)
{
    puzsim_stages *stages;
    if (puzsim_cube_solve_by(cube, PUZSIM_METHOD_CFOP, PUZSIM_ANY_COLOUR, &stages, NULL) !=
        PUZSIM_OK)
        return false;
    const puzsim_stage *next = puzsim_stages_at(stages, 0); /* NULL if it is solved */
    if (next) {
        char moves[200];
        puzsim_alg_print(next->moves, moves, sizeof moves);
        printf("%s %s: %s\n%s\n", next->name, next->case_name, moves, next->why);
    }
    puzsim_stages_destroy(stages);
    return true;
}

int main(void)
{
    puzsim_random random = puzsim_random_seeded(1);
    puzsim_solution scramble;
    puzsim_cube cube = puzsim_cube_solved();
    if (puzsim_scramble_case(&random, puzsim_solver_builtin(), "OLL 27", &scramble, NULL) !=
        PUZSIM_OK)
        return 1;
    puzsim_cube_apply(&cube, scramble.moves, scramble.length);
    return !print_hint(&cube);
}
