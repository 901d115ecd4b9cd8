/* A cube trainer: a cross, a last layer, and a robot with five arms. Written against 1.1.0. */
#include <puzsim/draw.h>
#include <puzsim/scramble.h>

#include <string.h>

/* Searches in slices until the proof, and then plays the best solution on the cube. */
static bool play_best(puzsim_search *search, puzsim_cube *cube, puzsim_search_result *best)
{
    char moves[PUZSIM_SEARCH_TEXT_SIZE];
    puzsim_search_set_proving(search, true);
    if (puzsim_search_start(search, cube->stickers, 3, NULL) != PUZSIM_OK)
        return false;
    while (puzsim_search_run(search, 10000) != PUZSIM_SEARCH_ENDED)
        continue;
    return puzsim_search_best(search, 0, best) == PUZSIM_OK &&
           puzsim_search_report(search).bound == best->metric_length &&
           puzsim_search_result_print(best, moves, sizeof moves) < sizeof moves &&
           puzsim_cube_apply(cube, best->moves, best->length) == PUZSIM_OK;
}

static bool drill_the_cross(puzsim_search *search, puzsim_random *random)
{
    puzsim_cube cube = puzsim_cube_random(random), before = cube;
    puzsim_search_result best;
    puzsim_buffer picture = {NULL, 0, 0};
    bool right = puzsim_search_set_goal(search, PUZSIM_GOAL_CROSS) == PUZSIM_OK &&
                 puzsim_search_set_max_count(search, 2) == PUZSIM_OK &&
                 play_best(search, &cube, &best) && best.metric_length <= 8;
    for (size_t edge = 1; edge < 9; edge += 2)
        right = right && cube.stickers[(size_t)9 * PUZSIM_FACE_D + edge] == PUZSIM_FACE_D;
    return right &&
           puzsim_draw_net_changes(cube.stickers, 3, NULL, before.stickers, PUZSIM_DRAW_ANSI,
                                   puzsim_sink_buffer(&picture)) == PUZSIM_OK &&
           picture.length > 0;
}

static bool deal_a_last_layer(puzsim_search *search, puzsim_random *random)
{
    puzsim_cube cube = puzsim_cube_solved(), solved = cube;
    puzsim_solution scramble;
    puzsim_alg *alg = NULL;
    puzsim_buffer picture = {NULL, 0, 0};
    bool right =
        puzsim_scramble_subset(random, search, PUZSIM_SUBSET_PLL, &scramble) == PUZSIM_OK &&
        puzsim_alg_from_solution(&scramble, &alg) == PUZSIM_OK &&
        puzsim_cube_apply_alg(&cube, alg) == PUZSIM_OK &&
        memcmp(cube.stickers, solved.stickers, 9) == 0 &&
        puzsim_draw_top(cube.stickers, 3, NULL, PUZSIM_DRAW_SVG, puzsim_sink_buffer(&picture)) ==
            PUZSIM_OK;
    puzsim_alg_destroy(alg);
    return right && picture.length > 0;
}

/* The robot cannot turn B, and finds a shorter way to a pattern that was typed in. */
static bool drive_the_robot(puzsim_search *search)
{
    const char *text = "R L R' U2 F";
    puzsim_cube cube = puzsim_cube_solved(), target = cube;
    puzsim_alg *alg = NULL;
    puzsim_error warning;
    puzsim_solution typed;
    puzsim_search_result best;
    bool right = puzsim_alg_parse_as(3, PUZSIM_NOTATION_OLD, text, strlen(text), &alg, &warning,
                                     NULL) == PUZSIM_OK &&
                 warning.message[0] == '\0' && puzsim_alg_to_solution(alg, &typed) == PUZSIM_OK &&
                 puzsim_cube_apply(&target, typed.moves, typed.length) == PUZSIM_OK;
    puzsim_alg_destroy(alg);
    return right && puzsim_search_set_moves(search, "URFDL", 5, NULL) == PUZSIM_OK &&
           puzsim_search_set_metric(search, PUZSIM_METRIC_QTM) == PUZSIM_OK &&
           puzsim_search_set_max_length(search, 6) == PUZSIM_OK &&
           puzsim_search_set_target(search, target.stickers, 3, NULL) == PUZSIM_OK &&
           play_best(search, &cube, &best) && best.metric_length == 4 &&
           puzsim_cube_equal(&cube, &target);
}

/* On a first run the cache is empty, so the table is built a slice at a time while it is lent. */
static bool begin_a_table(const puzsim_solver *solver, puzsim_search_table **table)
{
    const size_t memory = (size_t)64 << 20;
    puzsim_text cache = {"", 0};
    puzsim_buffer saved = {NULL, 0, 0};
    if (puzsim_search_table_create(solver, memory, table) != PUZSIM_OK ||
        puzsim_search_table_load(*table, puzsim_source_text(&cache), NULL) != PUZSIM_ERROR_SYNTAX)
        return false;
    bool complete = puzsim_search_table_build(*table, 1000) == 100;
    return puzsim_search_table_save(*table, puzsim_sink_buffer(&saved), NULL) ==
           (complete ? PUZSIM_OK : PUZSIM_ERROR_RANGE);
}

int main(void)
{
    puzsim_random random = puzsim_random_seeded(2026);
    puzsim_solver *solver = NULL;
    puzsim_search *coach = NULL, *robot = NULL;
    puzsim_search_table *table = NULL;
    bool right = puzsim_solver_create(&solver) == PUZSIM_OK &&
                 puzsim_search_create(solver, &coach) == PUZSIM_OK &&
                 puzsim_search_create(solver, &robot) == PUZSIM_OK && begin_a_table(solver, &table);
    if (right)
        puzsim_search_set_table(robot, table);
    right = right && drill_the_cross(coach, &random) && deal_a_last_layer(coach, &random) &&
            drive_the_robot(robot);
    puzsim_search_destroy(robot);
    puzsim_search_destroy(coach);
    puzsim_search_table_destroy(table);
    puzsim_solver_destroy(solver);
    return !right || puts("trainer works") < 0;
}
