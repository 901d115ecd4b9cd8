#include <puzsim/cube.h>
#include <stdio.h>

int main(void)
{
    const puzsim_move moves[] = {PUZSIM_MOVE_R, PUZSIM_MOVE_U};
    puzsim_cube cube = puzsim_cube_solved();
    int repeats = 0;
    do {
        puzsim_cube_apply(&cube, moves, 2);
        repeats++;
    } while (!puzsim_cube_is_solved(&cube));
    printf("R U comes back after %d repeats\n", repeats);
}
