#include <puzsim/puzsim.h>
#include <string.h>

int main(void)
{
    /* What a camera saw: the top, right, front, bottom, left and back faces. */
    const char *seen = "wwowwgwwg rrwbrrwrr ggyggwggg yyryyyyyy boooooooo brrbbbbbb";
    puzsim_solver *solver;
    if (puzsim_solver_create(&solver) != PUZSIM_OK)
        return 1;

    puzsim_cube cube;
    puzsim_solution solution;
    puzsim_error error;
    puzsim_status status = puzsim_cube_scan(seen, strlen(seen), &cube, &error);
    if (status == PUZSIM_OK)
        status = puzsim_solver_solve(solver, &cube, NULL, &solution, &error);
    puzsim_solver_destroy(solver);

    char moves[PUZSIM_SOLUTION_TEXT_SIZE];
    if (status == PUZSIM_OK)
        puzsim_solution_print(&solution, moves, sizeof moves);
    puts(status == PUZSIM_OK ? moves : error.message);
    return status != PUZSIM_OK;
}
