#include <puzsim/puzsim.h>

int main(void)
{
    static puzsim_cube_solving solving;
    puzsim_cube cube = puzsim_cube_solved();
    puzsim_cube_turn(&cube, PUZSIM_MOVE_U2); /* which this robot has no motor for */

    puzsim_solution solution;
    if (puzsim_cube_solving_start(&solving, &cube, "RFDLB", NULL) != PUZSIM_OK)
        return 1;
    while (!puzsim_cube_solving_run(&solving, 500, &solution))
        continue; /* feed the watchdog, blink, look at the stop button */

    char moves[PUZSIM_SOLUTION_TEXT_SIZE];
    puzsim_solution_print(&solution, moves, sizeof moves);
    puts(moves);
}
