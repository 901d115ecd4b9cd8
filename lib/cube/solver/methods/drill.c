/* Scrambles for one case of the last layer. */
#include <puzsim/scramble.h>

#include "core/characters.h"
#include "core/error.h"
#include "cube/scramble/scramble.h"
#include "cube/solver/methods/steps.h"

/* Passes over a word, in capitals or not, and the spaces and hyphens around it. */
static bool take_word(const char **text, const char *word)
{
    const char *at = *text + strspn(*text, " -");
    for (; *word; word++, at++)
        if (puzsim_upper(*at) != puzsim_upper(*word))
            return false;
    *text = at + strspn(at, " -");
    return true;
}

static const puzsim_last_layer_case *find_case(const puzsim_last_layer_case *cases,
                                               const char *prefix, const char *suffix,
                                               const char *name)
{
    take_word(&name, prefix);
    for (; cases->name; cases++) {
        const char *rest = name;
        if (take_word(&rest, cases->name) && (!*rest || (take_word(&rest, suffix) && !*rest)))
            return cases;
    }
    return NULL;
}

static void turn_top_at_random(puzsim_random *random, puzsim_cube *cube)
{
    for (uint64_t quarters = puzsim_random_below(random, 4); quarters > 0; quarters--)
        puzsim_cube_turn(cube, PUZSIM_MOVE_U);
}

puzsim_status puzsim_scramble_case(puzsim_random *random, const puzsim_solver *solver,
                                   const char *name, puzsim_solution *scramble, puzsim_error *error)
{
    const puzsim_last_layer_case *oll = find_case(puzsim_oll_cases, "OLL", "", name);
    const puzsim_last_layer_case *found =
        oll ? oll : find_case(puzsim_pll_cases, "PLL", "perm", name);
    if (!found)
        return puzsim_fail(error, PUZSIM_ERROR_RANGE,
                           "%s is no case: there are OLL 1 to 57, and PLL Aa, Ab, E, F, Ga to Gd, "
                           "H, Ja, Jb, Na, Nb, Ra, Rb, T, Ua, Ub, V, Y and Z",
                           puzsim_quote(name, strlen(name)).text);
    puzsim_alg *undoing;
    if (puzsim_alg_parse(3, found->moves, strlen(found->moves), &undoing, NULL) != PUZSIM_OK)
        return puzsim_out_of_memory(error);
    puzsim_alg_invert(undoing);

    /* Back from what the algorithm leaves: any PLL after an OLL, or a turn of the top. */
    const puzsim_cube solved = puzsim_cube_solved();
    puzsim_cube cube = solved;
    if (oll) {
        const puzsim_pieces permuted = puzsim_scatter(random, 4, 4, false);
        puzsim_pieces_to_cube(&permuted, &cube);
    }
    turn_top_at_random(random, &cube);
    puzsim_cube_apply_alg(&cube, undoing);
    turn_top_at_random(random, &cube);
    puzsim_alg_destroy(undoing);

    const puzsim_solver_options options = {&cube, 0, 0, false};
    return puzsim_solver_solve(solver, &solved, &options, scramble, error);
}
