/* The parts that make the two-phase search quick. A fault in one would only lose solutions. */
#include "cube/solver/two_phase/two_phase.h"

#include "cube/solver/search/searching.h"

static puzsim_pieces after_random_moves(const puzsim_metric_moves *moves, size_t choice,
                                        size_t count, puzsim_random *random)
{
    puzsim_pieces pieces = puzsim_pieces_solved();
    while (count-- > 0)
        pieces = puzsim_pieces_then(&pieces, &moves->effects[puzsim_random_below(random, choice)]);
    return pieces;
}

static puzsim_phase_1_position position_of(const puzsim_pieces *pieces)
{
    return (puzsim_phase_1_position){(uint16_t)puzsim_coordinate_of(PUZSIM_TWIST, pieces),
                                     (uint16_t)puzsim_coordinate_of(PUZSIM_FLIP, pieces),
                                     (uint16_t)puzsim_coordinate_of(PUZSIM_SLICE, pieces)};
}

static uint64_t set_of(const puzsim_nearby *nearby, puzsim_filter filter,
                       puzsim_phase_1_position at)
{
    return puzsim_filter_set(nearby, filter,
                             puzsim_nearby_key(nearby, at.twist, at.flip, at.slice));
}

/* Walks away from the goal, and looks back at each step. */
static void check_filters_along_a_walk(const puzsim_solver *tables, puzsim_random *random)
{
    const puzsim_nearby *nearby = tables->nearby;
    const puzsim_metric_moves *moves = &tables->moves;
    puzsim_pieces pieces = puzsim_pieces_solved();
    for (size_t length = 0; length < nearby->reach;) {
        const size_t move = (size_t)puzsim_random_below(random, moves->count);
        length += moves->cost[move];
        pieces = puzsim_pieces_then(&pieces, &moves->effects[move]);
        const puzsim_phase_1_position at = position_of(&pieces);
        const size_t back =
            moves->image[puzsim_nearby_symmetry(nearby, at.twist)][moves->inverse[move]];
        for (size_t distance = length; distance <= nearby->reach; distance++)
            assert_true(set_of(nearby, puzsim_coset_filter(nearby, distance), at) & 1);
        for (size_t distance = length; distance < nearby->reach; distance++)
            assert_true(set_of(nearby, puzsim_move_filter(nearby, distance), at) >> back & 1);
    }
}

TEST(the_filters_miss_no_near_coset_and_let_few_far_ones_through)
{
    puzsim_random random = puzsim_random_seeded(1);
    for (int metric = PUZSIM_METRIC_HTM; metric <= PUZSIM_METRIC_AXIAL; metric++) {
        puzsim_solver *tables;
        assert_ok(puzsim_solver_begin((puzsim_metric)metric, &tables));
        while (!puzsim_solver_build_step(tables))
            continue;
        const puzsim_nearby *nearby = tables->nearby;
        size_t let_through = 0;
        for (size_t i = 0; i < 3000; i++) {
            check_filters_along_a_walk(tables, &random);
            const puzsim_pieces far =
                after_random_moves(&tables->moves, tables->moves.count, 60, &random);
            let_through +=
                set_of(nearby, puzsim_coset_filter(nearby, nearby->reach), position_of(&far)) & 1;
        }
        assert_in_range(let_through, 0, 3000 / 8);
        puzsim_solver_destroy(tables);
    }
}

TEST(a_cube_acts_on_coordinates_as_it_does_on_pieces)
{
    const puzsim_solver *tables = &puzsim_small_tables;
    puzsim_random random = puzsim_random_seeded(2);
    for (size_t i = 0; i < 5000; i++) {
        const puzsim_pieces before = after_random_moves(&tables->moves, 18, i % 30, &random);
        const puzsim_pieces cube = after_random_moves(&tables->moves, 18, 30, &random);
        const puzsim_pieces after = puzsim_pieces_then(&before, &cube);
        puzsim_coset_action action;
        puzsim_coset_action_prepare(&action, &cube);
        const puzsim_phase_1_position wanted = position_of(&after);
        const puzsim_phase_1_position got =
            puzsim_coset_action_apply(&action, tables, position_of(&before));
        assert_memory_equal(&got, &wanted, sizeof got);
    }
}

static puzsim_node nodes[PUZSIM_PHASE_ROOM];
static puzsim_phase_position positions[PUZSIM_PHASE_ROOM];
static const puzsim_phase_room room = {nodes, positions, PUZSIM_PHASE_ROOM,
                                       PUZSIM_PHASE_BATCH_ROOM};

static puzsim_task task_for(const puzsim_solver *tables, size_t limit)
{
    return (puzsim_task){.solver = tables,
                         .allowed = PUZSIM_ALL_TURNS,
                         .widest = PUZSIM_MOVE_COUNT,
                         .limit = limit,
                         .pause_at = UINT64_MAX};
}

TEST(no_bound_cuts_off_a_way_through_phase_2)
{
    puzsim_random random = puzsim_random_seeded(3);
    for (size_t i = 0; i < 4000; i++) {
        const puzsim_solver *tables = i % 2 ? puzsim_solver_builtin() : &puzsim_small_tables;
        const size_t length = i / 2 % 12;
        const puzsim_pieces cube =
            after_random_moves(&tables->moves, tables->moves.phase_2_count, length, &random);
        puzsim_task task = task_for(tables, length);
        puzsim_phase phase = {.allowed = tables->moves.phase_2};
        puzsim_move_path path = {0};
        puzsim_phase_place(&phase, &room, 0);
        puzsim_phase_2_start(&phase, tables, &cube, PUZSIM_NO_MOVE, length);
        assert_int_equal(puzsim_phase_2_run(&phase, &task, &path), PUZSIM_CANDIDATE);
    }
}

/* How many of the views, each searched alone, give a solution. */
static size_t views_that_solve(puzsim_cube stickers, size_t limit)
{
    puzsim_pieces cube;
    size_t count = 0;
    assert_ok(puzsim_pieces_from_cube(&stickers, &cube, NULL));
    for (size_t view = 0; view < 6; view++) {
        puzsim_task task = task_for(puzsim_solver_builtin(), limit);
        puzsim_two_phase alone;
        puzsim_move_path path;
        puzsim_two_phase_start(&alone, room, &cube, 1);
        puzsim_two_phase_keep_view(&alone, &task, view);
        if (puzsim_two_phase_run(&alone, &task, &path) != PUZSIM_CANDIDATE)
            continue;
        puzsim_pieces left = cube;
        for (size_t i = 0; i < path.count; i++)
            left = puzsim_pieces_then(&left, &task.solver->moves.effects[path.moves[i]]);
        const puzsim_pieces solved = puzsim_pieces_solved();
        assert_memory_equal(&left, &solved, sizeof left);
        count++;
    }
    return count;
}

TEST(each_view_alone_solves_a_cube_unless_it_is_a_twin)
{
    puzsim_random random = puzsim_random_seeded(4);
    assert_int_equal(views_that_solve(puzsim_cube_random(&random), 22), 6);
    assert_int_equal(views_that_solve(cube_after("R2"), 1), 3);
    assert_int_equal(views_that_solve(cube_after("R2 L2 U2 D2 F2 B2"), 6), 1);
    assert_int_equal(views_that_solve(puzsim_cube_solved(), 0), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_filters_miss_no_near_coset_and_let_few_far_ones_through),
        cmocka_unit_test(a_cube_acts_on_coordinates_as_it_does_on_pieces),
        cmocka_unit_test(no_bound_cuts_off_a_way_through_phase_2),
        cmocka_unit_test(each_view_alone_solves_a_cube_unless_it_is_a_twin),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
