#include <puzsim/puzsim.h>

int main(void)
{
    puzsim_cube cube = puzsim_cube_solved();
    puzsim_solution moves;
    puzsim_alg *alg;
    if (puzsim_alg_parse(3, "R U", 3, &alg, NULL) != PUZSIM_OK)
        return 1;
    puzsim_status status = puzsim_alg_to_solution(alg, &moves);
    puzsim_alg_destroy(alg);
    for (size_t i = 0; status == PUZSIM_OK && i < moves.length; i++) {
        puzsim_cube before = cube;
        puzsim_cube_turn(&cube, moves.moves[i]);
        status = puzsim_draw_net_changes(cube.stickers, 3, NULL, before.stickers, PUZSIM_DRAW_TEXT,
                                         puzsim_sink_file(stdout));
    }
    return status != PUZSIM_OK;
}
