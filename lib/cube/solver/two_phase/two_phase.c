#include "cube/solver/two_phase/two_phase.h"

#include "core/word.h"

/* By metric: with less than this for phase 1, few pre-moves lead anywhere. */
static const uint8_t shortest_phase_1[] = {7, 8, 6};

/* By metric: past this many moves of phase 2, it is quicker to try another phase 1. */
static const uint8_t quick_phase_2[] = {12, 16, 10};

/* A symmetric cube has fewer views. */
static void add_view(puzsim_two_phase *search, const puzsim_task *task, const puzsim_pieces *cube,
                     size_t axis, bool inverted)
{
    puzsim_view view = {puzsim_pieces_on_axis(cube, axis), 0, {0, 0, 0}, (uint8_t)axis, inverted};
    for (uint64_t left = task->allowed; left != 0; left &= left - 1)
        view.allowed |= UINT64_C(1) << task->solver->moves.on_axis[axis][puzsim_lowest_bit(left)];
    for (const puzsim_view *twin = search->views; twin < search->views + search->view_count; twin++)
        if (twin->allowed == view.allowed && memcmp(&twin->cube, &view.cube, sizeof view.cube) == 0)
            return;
    view.position.twist = (uint16_t)puzsim_coordinate_of(PUZSIM_TWIST, &view.cube);
    view.position.flip = (uint16_t)puzsim_coordinate_of(PUZSIM_FLIP, &view.cube);
    view.position.slice = (uint16_t)puzsim_coordinate_of(PUZSIM_SLICE, &view.cube);
    search->views[search->view_count++] = view;
}

static void take_next_cube(puzsim_two_phase *search, const puzsim_task *task)
{
    const size_t before = search->cubes_taken;
    search->outside += before == search->cube_count;
    search->cubes_taken = before % search->cube_count + 1;
    if (search->cubes_taken == before)
        return;
    const puzsim_pieces *cube = &search->cubes[search->cubes_taken - 1];
    const puzsim_pieces inverse = puzsim_pieces_inverse(cube);
    search->view_count = 0;
    for (size_t axis = 0; axis < PUZSIM_AXES; axis++) {
        add_view(search, task, cube, axis, false);
        add_view(search, task, &inverse, axis, true);
    }
}

/* Takes the next view; after the last, one more pre-move; and after the most, the next cube. */
static void start_next_phase_1(puzsim_two_phase *search, puzsim_task *task)
{
    puzsim_phase_1 *first = &search->phase_1;
    if (++search->view >= search->view_count) {
        search->view = 0;
        first->shortest = shortest_phase_1[task->solver->moves.metric];
        if (++first->pre_moves + first->shortest > search->outside) {
            first->pre_moves = 0;
            take_next_cube(search, task);
        }
    }
    task->work++;
    puzsim_phase_1_start(first, task->solver, &search->views[search->view], search->outside);
}

/*
 * With fewer moves to choose from, phase 2 is longer and its tree is thinner. And a phase 1 that is
 * unusually short has no others to give way to, though small tables make it cheaper to find some.
 */
static size_t longest_phase_2(const puzsim_two_phase *search, const puzsim_task *task)
{
    const puzsim_metric_moves *moves = &task->solver->moves;
    const size_t missing = moves->phase_2_count - puzsim_count_members(search->phase_2.allowed);
    const size_t usual = puzsim_is_small(task->solver) ? 0 : shortest_phase_1[moves->metric];
    return puzsim_smaller(task->limit - search->outside,
                          quick_phase_2[moves->metric] + missing * 10 / moves->phase_2_count +
                              (usual - puzsim_smaller(usual, search->outside)) / 2);
}

static void start_phase_2(puzsim_two_phase *search, const puzsim_task *task)
{
    const puzsim_metric_moves *moves = &task->solver->moves;
    const puzsim_move_path *path = &search->phase_1.path;
    puzsim_pieces cube = search->phase_1.reached, halfway;
    if (search->twinned) {
        const puzsim_pieces *back = &moves->effects[moves->inverse[path->moves[0]]];
        puzsim_pieces_reorder(back, &cube, &halfway);
        puzsim_pieces_reorder(back, &halfway, &cube);
    }
    const puzsim_walk *first = &search->phase_1.phase.walk;
    puzsim_phase_place(&search->phase_2, &search->room, first->levels[first->depth - 1].end);
    search->phase_2.allowed = search->phase_1.phase.allowed & moves->phase_2;
    search->in_phase_2 = true;
    search->tried_limit = task->limit;
    puzsim_phase_2_start(&search->phase_2, task->solver, &cube,
                         path->count > 0 ? path->moves[path->count - 1] : (size_t)PUZSIM_NO_MOVE,
                         longest_phase_2(search, task));
}

/* Takes the pre-moves from the front to the end, and makes all the moves those of the cube itself.
 */
static void complete_candidate(const puzsim_two_phase *search, const puzsim_metric_moves *moves,
                               puzsim_move_path seen, puzsim_move_path *candidate)
{
    const puzsim_view *view = &search->views[search->view];
    if (search->twinned)
        seen.moves[0] = moves->inverse[seen.moves[0]];
    candidate->count = seen.count;
    for (size_t i = 0; i < seen.count; i++) {
        const uint8_t move = seen.moves[(i + search->phase_1.pre_moves) % seen.count];
        const uint8_t *held_back = moves->on_axis[(PUZSIM_AXES - view->axis) % PUZSIM_AXES];
        if (view->inverted)
            candidate->moves[seen.count - 1 - i] = held_back[moves->inverse[move]];
        else
            candidate->moves[i] = held_back[move];
    }
}

static puzsim_outcome run_phase_2(puzsim_two_phase *search, puzsim_task *task,
                                  puzsim_move_path *candidate)
{
    if (task->limit < search->tried_limit) /* the same phase 1 may do better still */
        start_phase_2(search, task);
    puzsim_move_path seen = search->phase_1.path;
    puzsim_outcome outcome = puzsim_phase_2_run(&search->phase_2, task, &seen);
    if (outcome == PUZSIM_CANDIDATE) {
        complete_candidate(search, &task->solver->moves, seen, candidate);
        search->phase_2.walk.depth = 0;
    } else if (outcome == PUZSIM_EXHAUSTED) {
        search->in_phase_2 = false;
        search->twinned = !search->twinned && search->phase_1.pre_moves > 0;
        if (search->twinned)
            start_phase_2(search, task);
    }
    return outcome;
}

void puzsim_two_phase_start(puzsim_two_phase *search, puzsim_phase_room room,
                            const puzsim_pieces *cubes, size_t count)
{
    search->room = room;
    puzsim_phase_place(&search->phase_1.phase, &room, 0);
    search->cubes = cubes;
    search->cube_count = count;
    search->cubes_taken = search->outside = search->view_count = search->view = 0;
    search->phase_1.pre_moves = 0;
    search->twinned = search->in_phase_2 = false;
}

void puzsim_two_phase_keep_view(puzsim_two_phase *search, const puzsim_task *task, size_t view)
{
    take_next_cube(search, task);
    const puzsim_view *kept = search->views, *end = kept + search->view_count;
    while (kept < end && 2U * kept->axis + kept->inverted != view)
        kept++;
    if (kept == end) {
        search->cube_count = 0;
        return;
    }
    search->views[0] = *kept;
    search->view_count = 1;
    puzsim_phase_1_start(&search->phase_1, task->solver, search->views, 0);
}

puzsim_outcome puzsim_two_phase_run(puzsim_two_phase *search, puzsim_task *task,
                                    puzsim_move_path *candidate)
{
    while (search->cube_count > 0 && search->outside <= task->limit) {
        if (task->work >= task->pause_at)
            return PUZSIM_GOING_ON;
        if (search->in_phase_2) {
            if (run_phase_2(search, task, candidate) == PUZSIM_CANDIDATE)
                return PUZSIM_CANDIDATE;
            continue;
        }
        puzsim_outcome outcome = puzsim_phase_1_run(&search->phase_1, task);
        if (outcome == PUZSIM_CANDIDATE)
            start_phase_2(search, task);
        else if (outcome == PUZSIM_EXHAUSTED)
            start_next_phase_1(search, task);
    }
    return PUZSIM_EXHAUSTED;
}
