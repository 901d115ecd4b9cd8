/*
 * The two-phase method over the small tables, with no heap.
 *
 * A first round allows only a few moves, and so finds the shortest solution of a near cube, or soon
 * ends with none. The second round takes the first solution that it finds. But one with an
 * unusually short phase 1 suggests a cube that is fairly near, so it is improved on for a while.
 */
#include "cube/solver/two_phase/two_phase.h"
#include "cube/stickers/message.h"

enum { NEAR = 7, SHORT_PHASE_1 = 9, IMPROVING_UNTIL = 10000, NODES = 140, FEWEST_FACES = 5 };

typedef struct small_search {
    puzsim_pieces cube;
    puzsim_task task;
    puzsim_two_phase two_phase;
    puzsim_node nodes[NODES];
    puzsim_phase_position positions[NODES];
    puzsim_solution best;
    bool found, ended;
} small_search;

_Static_assert(sizeof(small_search) <= sizeof(puzsim_cube_solving), "the caller's memory must do");

static void start_round(small_search *search, size_t limit)
{
    const puzsim_phase_room room = {search->nodes, search->positions, NODES, 0};
    search->task.limit = limit;
    puzsim_two_phase_start(&search->two_phase, room, &search->cube, 1);
}

static puzsim_status start(small_search *search, const puzsim_cube *cube, uint32_t turns,
                           puzsim_error *error)
{
    const puzsim_status status = puzsim_pieces_from_cube(cube, &search->cube, error);
    if (status != PUZSIM_OK)
        return status;
    const uint64_t allowed = puzsim_moves_of_turns(&puzsim_small_tables.moves, turns);
    const puzsim_task task = {
        &puzsim_small_tables, NULL, allowed, puzsim_count_members(allowed), 0, 0, 0};
    search->task = task;
    search->found = search->ended = false;
    start_round(search, NEAR);
    return PUZSIM_OK;
}

static void keep(small_search *search, const puzsim_move_path *path)
{
    search->best.length =
        puzsim_turns_of_path(&puzsim_small_tables.moves, path, search->best.moves);
    search->found = true;
    search->ended = search->best.length == 0;
    search->task.limit = search->best.length - 1;
}

static bool is_good_enough(const small_search *search)
{
    return search->found && search->task.limit >= NEAR &&
           (search->two_phase.outside > SHORT_PHASE_1 || search->task.work >= IMPROVING_UNTIL);
}

/* It decides only at whole multiples of a stride, so that the slices do not change the answer. */
static bool run(small_search *search, uint64_t work)
{
    enum { STRIDE = 64 };
    puzsim_task *task = &search->task;
    for (const uint64_t before = task->work; !search->ended && task->work - before < work;) {
        puzsim_move_path path;
        task->pause_at = task->work + STRIDE;
        const puzsim_outcome outcome = puzsim_two_phase_run(&search->two_phase, task, &path);
        if (outcome == PUZSIM_CANDIDATE)
            keep(search, &path);
        else if (outcome == PUZSIM_EXHAUSTED && !search->found)
            start_round(search, PUZSIM_SOLUTION_MAX_MOVES);
        search->ended |= (outcome == PUZSIM_EXHAUSTED && search->found) || is_good_enough(search);
    }
    return search->ended;
}

puzsim_status puzsim_cube_solve(const puzsim_cube *cube, puzsim_solution *solution,
                                puzsim_error *error)
{
    small_search search;
    const puzsim_status status = start(&search, cube, PUZSIM_ALL_TURNS, error);
    if (status == PUZSIM_OK && run(&search, UINT64_MAX))
        *solution = search.best;
    return status;
}

puzsim_status puzsim_cube_solving_start(puzsim_cube_solving *solving, const puzsim_cube *cube,
                                        const char *faces, puzsim_error *error)
{
    uint32_t turns = 0;
    for (; *faces && puzsim_face_named(*faces) >= 0; faces++)
        turns |= UINT32_C(7) << 3 * puzsim_face_named(*faces);
    if (*faces)
        return puzsim_refuse(error, PUZSIM_ERROR_SYNTAX,
                             "expected faces as capital letters of URFDLB");
    if (puzsim_count_members(turns) < 3 * (size_t)FEWEST_FACES)
        return puzsim_refuse(error, PUZSIM_ERROR_RANGE,
                             "it takes five or six faces to solve every cube");
    return start((small_search *)(void *)solving, cube, turns, error);
}

bool puzsim_cube_solving_run(puzsim_cube_solving *solving, uint32_t work, puzsim_solution *solution)
{
    small_search *inner = (small_search *)(void *)solving;
    const bool ended = run(inner, work);
    if (ended)
        *solution = inner->best;
    return ended;
}
