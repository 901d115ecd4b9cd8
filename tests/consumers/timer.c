/* A practice timer: scramble, show, and check the solve. Written against 1.0.0. */
#include <puzsim/draw.h>
#include <puzsim/facelets.h>
#include <puzsim/pieces.h>
#include <puzsim/scramble.h>

#include <stdio.h>
#include <string.h>

static int fail(const char *what)
{
    fprintf(stderr, "timer: %s\n", what);
    return 1;
}

static int practise(const puzsim_solver *solver)
{
    puzsim_random random = puzsim_random_seeded(2026);
    puzsim_solution scramble = puzsim_scramble_random_state(&random, solver), solution;
    puzsim_cube cube = puzsim_cube_solved(), scanned;
    char moves[PUZSIM_SOLUTION_TEXT_SIZE], facelets[PUZSIM_CUBE_TEXT_SIZE], svg[16];
    puzsim_error error;
    puzsim_cube_apply(&cube, scramble.moves, scramble.length);
    size_t length = puzsim_cube_print(&cube, facelets, sizeof facelets);
    if (puzsim_cube_scan(facelets, length, &scanned, &error) != PUZSIM_OK ||
        puzsim_cube_check(&scanned, &error) != PUZSIM_OK)
        return fail(error.message);

    puzsim_palette palette;
    puzsim_buffer picture = {svg, sizeof svg, 0};
    if (puzsim_palette_parse("yrbwog", 6, &palette, NULL) != PUZSIM_OK ||
        puzsim_draw_net(cube.stickers, 3, &palette, PUZSIM_DRAW_SVG,
                        puzsim_sink_buffer(&picture)) != PUZSIM_OK ||
        strncmp(svg, "<svg", 4) != 0)
        return fail("no picture");

    puzsim_solver_options options = puzsim_solver_default_options();
    options.improve = true;
    options.max_work = 50000;
    if (puzsim_solver_solve(solver, &scanned, &options, &solution, &error) != PUZSIM_OK)
        return fail(error.message);
    puzsim_alg *alg;
    length = puzsim_solution_print(&solution, moves, sizeof moves);
    if (puzsim_alg_parse(3, moves, length, &alg, &error) != PUZSIM_OK)
        return fail(error.message);
    puzsim_cube_apply_alg(&cube, alg);
    size_t turns = puzsim_alg_measure(alg).half_turns;
    puzsim_alg_destroy(alg);
    return puzsim_cube_is_solved(&cube) && turns == solution.length ? 0 : fail("not solved");
}

static int undo_a_big_scramble(void)
{
    puzsim_random random = puzsim_random_seeded(7);
    puzsim_ncube *cube = NULL;
    puzsim_alg *alg = NULL;
    bool undone = puzsim_ncube_create(5, &cube) == PUZSIM_OK &&
                  puzsim_scramble_random_moves(&random, 5, &alg) == PUZSIM_OK;
    if (undone) {
        for (size_t i = 0; i < puzsim_alg_length(alg); i++)
            puzsim_ncube_turn(cube, puzsim_alg_moves(alg)[i]);
        puzsim_alg_invert(alg);
        undone = puzsim_ncube_apply_alg(cube, alg) == PUZSIM_OK && puzsim_ncube_is_solved(cube);
    }
    puzsim_alg_destroy(alg);
    puzsim_ncube_destroy(cube);
    return undone ? 0 : fail("not undone");
}

int main(void)
{
    puzsim_solver *solver;
    puzsim_status status = puzsim_solver_create(&solver);
    if (status != PUZSIM_OK)
        return fail(puzsim_status_text(status));
    int failed = practise(solver) || undo_a_big_scramble();
    puzsim_solver_destroy(solver);
    return failed || puts("timer works") < 0;
}
