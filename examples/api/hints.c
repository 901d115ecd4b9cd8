/*
 * A hint button. The first move of each fresh solution may lead round in circles, so keep a plan,
 * and search again only when the player has left it.
 */
#include <puzsim/puzsim.h>

typedef struct hinter {
    puzsim_search *search;
    puzsim_search_result plan;
    size_t next;          /* the plan's next move */
    puzsim_cube expected; /* the cube that it is for */
} hinter;

/* False if the cube is solved, or cannot be. */
static bool hint(hinter *hints, const puzsim_cube *cube, puzsim_move *move)
{
    puzsim_cube followed = hints->expected;
    if (hints->next < hints->plan.length) {
        puzsim_cube_turn(&followed, hints->plan.moves[hints->next]);
        if (puzsim_cube_equal(cube, &followed)) {
            hints->next++;
            hints->expected = followed;
        }
    }
    if (!puzsim_cube_equal(cube, &hints->expected)) {
        if (puzsim_search_start(hints->search, cube->stickers, 3, NULL) != PUZSIM_OK)
            return false;
        puzsim_search_run(hints->search, UINT64_MAX); /* until the first solution */
        puzsim_search_best(hints->search, 0, &hints->plan);
        hints->next = 0;
        hints->expected = *cube;
    }
    *move = hints->plan.moves[hints->next];
    return hints->next < hints->plan.length;
}

int main(void)
{
    puzsim_solver *solver = NULL;
    hinter hints = {.expected = puzsim_cube_solved()};
    if (puzsim_solver_create(&solver) != PUZSIM_OK ||
        puzsim_search_create(solver, &hints.search) != PUZSIM_OK) {
        puzsim_solver_destroy(solver);
        return 1;
    }
    puzsim_search_set_max_length(hints.search, 21);

    puzsim_random random = puzsim_random_seeded(1);
    int solved = 0;
    for (int game = 0; game < 200; game++) {
        puzsim_cube cube = puzsim_cube_random(&random);
        puzsim_move move;
        for (int turn = 0; turn < 30 && hint(&hints, &cube, &move); turn++)
            puzsim_cube_turn(&cube, turn == 5 ? PUZSIM_MOVE_R : move); /* one slip */
        solved += puzsim_cube_is_solved(&cube);
    }
    printf("%d of 200 players reached the solved cube\n", solved);
    puzsim_search_destroy(hints.search);
    puzsim_solver_destroy(solver);
}
