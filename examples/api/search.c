/* A robot with no arm on the back face, which wants its shortest solution proved. */
#include <puzsim/puzsim.h>

static void search_in_slices(puzsim_search *search, const puzsim_cube *cube)
{
    puzsim_search_set_moves(search, "URFDL", 5, NULL);
    puzsim_search_set_proving(search, true);
    puzsim_search_start(search, cube->stickers, 3, NULL);

    puzsim_search_event event;
    puzsim_search_result best;
    char moves[PUZSIM_SEARCH_TEXT_SIZE];
    while ((event = puzsim_search_run(search, 10000)) != PUZSIM_SEARCH_ENDED) {
        /* Look at a clock or a cancel button here. */
        if (event == PUZSIM_SEARCH_FOUND && puzsim_search_best(search, 0, &best) == PUZSIM_OK) {
            puzsim_search_result_print(&best, moves, sizeof moves);
            printf("%d moves: %s\n", (int)best.metric_length, moves);
        }
    }
    printf("none has fewer than %d\n", (int)puzsim_search_report(search).bound);
}

int main(void)
{
    puzsim_solver *solver = NULL;
    puzsim_search *search = NULL;
    puzsim_cube cube = puzsim_cube_solved();
    puzsim_cube_turn(&cube, PUZSIM_MOVE_B);
    const bool ready = puzsim_solver_create(&solver) == PUZSIM_OK &&
                       puzsim_search_create(solver, &search) == PUZSIM_OK;
    if (ready)
        search_in_slices(search, &cube);
    puzsim_search_destroy(search);
    puzsim_solver_destroy(solver);
    return !ready;
}
