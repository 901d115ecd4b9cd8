#include "cube/solver/four/four.h"

#include "core/word.h"
#include "cube/solver/four/pairing.h"
#include "cube/solver/reduction/reduction.h"
#include "cube/solver/two_phase/two_phase.h"

#include <stdlib.h>

enum { FINISH_STEP = 1000, LONGEST_FINISH = 24 };

typedef enum activity { BUILDING, SORTING, PAIRING, FINISHING, SOLVED } activity;

struct puzsim_four {
    const puzsim_solver *tables;
    puzsim_four_turns turns;
    puzsim_four_centres centres;
    puzsim_four_pairs pairs;

    uint8_t stickers[PUZSIM_FOUR_STICKERS];
    puzsim_four_effort effort;
    activity doing;
    uint64_t sorting_work;
    puzsim_four_sorting sorting;
    union { /* no search begins until the tables are built */
        puzsim_four_marks centre_queue[PUZSIM_FOUR_PHASE_1_STATES];
        puzsim_four_partners pair_queue[PUZSIM_FOUR_NEAR_CLASSES];
        puzsim_four_pairing pairing;
    } shared;

    /* The different 3x3x3s that the reductions leave. */
    puzsim_pieces cubes[PUZSIM_FOUR_MOST_REDUCTIONS];
    const puzsim_four_reduction *reduction_of[PUZSIM_FOUR_MOST_REDUCTIONS];
    puzsim_task task;
    puzsim_two_phase two_phase;
    puzsim_node nodes[PUZSIM_PHASE_ROOM];
    puzsim_phase_position positions[PUZSIM_PHASE_ROOM];
    puzsim_four_solution solution;
};

puzsim_four *puzsim_four_create(const puzsim_solver *tables)
{
    puzsim_four *four = (puzsim_four *)calloc(1, sizeof *four);
    if (four) {
        four->tables = tables;
        four->centres.queue = four->shared.centre_queue;
        four->pairs.queue = four->shared.pair_queue;
        puzsim_four_prepare_turns(&four->turns);
    }
    return four;
}

void puzsim_four_destroy(puzsim_four *four)
{
    free(four);
}

puzsim_four_effort puzsim_four_usual_effort(bool quick)
{
    const puzsim_four_effort hasty = {5000, 25000, 1500, 10000};
    const puzsim_four_effort thorough = {60000, 200000, 5000, 150000};
    return quick ? hasty : thorough;
}

void puzsim_four_start(puzsim_four *four, const uint8_t *stickers, puzsim_four_effort effort)
{
    memcpy(four->stickers, stickers, sizeof four->stickers);
    four->effort = effort;
    four->doing = BUILDING;
}

static void begin_solution(puzsim_four_solution *solution, const puzsim_four_reduction *reduction)
{
    solution->length = reduction->path.length;
    solution->centre_moves = reduction->seed->path.length;
    solution->edge_moves = solution->length - solution->centre_moves;
    for (size_t i = 0; i < solution->length; i++)
        solution->moves[i] = puzsim_four_move(reduction->path.turns[i], reduction->seed->rolls);
}

static puzsim_pieces cube_left_by(puzsim_four *four, const puzsim_four_reduction *reduction)
{
    uint8_t stickers[PUZSIM_FOUR_STICKERS];
    memcpy(stickers, four->stickers, sizeof stickers);
    begin_solution(&four->solution, reduction);
    puzsim_layers_turn(stickers, 4, four->solution.moves, four->solution.length);
    const puzsim_ncube reduced = {4, stickers};
    const puzsim_cube outline = puzsim_reduction_outline(&reduced, 1);
    puzsim_pieces pieces = puzsim_pieces_solved();
    puzsim_pieces_from_cube(&outline, &pieces, NULL);
    return pieces;
}

static void start_finishing(puzsim_four *four)
{
    size_t count = 0;
    for (size_t i = 0; i < four->shared.pairing.reduction_count; i++) {
        four->reduction_of[count] = &four->shared.pairing.reductions[i];
        four->cubes[count] = cube_left_by(four, four->reduction_of[count]);
        size_t twin = 0;
        while (memcmp(&four->cubes[twin], &four->cubes[count], sizeof *four->cubes) != 0)
            twin++;
        count += twin == count;
    }
    const uint64_t allowed = puzsim_moves_of_turns(&four->tables->moves, PUZSIM_ALL_TURNS);
    const puzsim_task task = {four->tables, NULL, allowed, PUZSIM_MOVE_COUNT, LONGEST_FINISH, 0, 0};
    four->task = task;
    const puzsim_phase_room room = {four->nodes, four->positions, PUZSIM_PHASE_ROOM,
                                    PUZSIM_PHASE_BATCH_ROOM};
    puzsim_two_phase_start(&four->two_phase, room, four->cubes, count);
}

static void keep_finish(puzsim_four *four, const puzsim_move_path *finish)
{
    puzsim_four_solution *solution = &four->solution;
    begin_solution(solution, four->reduction_of[four->two_phase.cubes_taken - 1]);
    for (size_t i = 0; i < finish->count; i++) {
        const puzsim_move turn =
            (puzsim_move)puzsim_lowest_bit(four->tables->moves.turns[finish->moves[i]]);
        solution->moves[solution->length++] =
            puzsim_layers_move(puzsim_move_face(turn), puzsim_move_quarters(turn), 0, 0);
    }
}

/* Each of these does a little of one activity, and returns the one that comes next. */

static activity build(puzsim_four *four, uint64_t *work)
{
    if (puzsim_four_build_centres(&four->centres, &four->turns, work) ||
        puzsim_four_build_pairs(&four->pairs, &four->turns, work))
        return BUILDING;
    puzsim_four_start_sorting(&four->sorting, &four->turns, &four->centres, four->stickers,
                              four->effort.openings);
    four->sorting_work = 0;
    return SORTING;
}

static activity sort(puzsim_four *four, uint64_t *work)
{
    const uint64_t before = *work;
    puzsim_four_sort(&four->sorting, work);
    four->sorting_work += *work - before;
    if (four->sorting.seed_count == 0 || four->sorting_work < four->effort.sorting_work)
        return SORTING;
    puzsim_four_start_pairing(&four->shared.pairing, &four->sorting, &four->pairs,
                              four->effort.beam_width);
    return PAIRING;
}

static activity pair(puzsim_four *four, uint64_t *work)
{
    const puzsim_outcome outcome = puzsim_four_pair(&four->shared.pairing, work);
    if (outcome == PUZSIM_GOING_ON)
        return PAIRING;
    if (outcome == PUZSIM_EXHAUSTED) { /* try again, wider and from the next seeds */
        four->effort.beam_width = puzsim_smaller(2 * four->effort.beam_width, PUZSIM_FOUR_WIDEST);
        four->sorting.seed_count = 0;
        four->sorting_work = 0;
        return SORTING;
    }
    start_finishing(four);
    return FINISHING;
}

static activity finish(puzsim_four *four, uint64_t *work)
{
    puzsim_task *task = &four->task;
    const uint64_t before = task->work;
    puzsim_move_path path;
    task->pause_at = before + FINISH_STEP;
    const puzsim_outcome outcome = puzsim_two_phase_run(&four->two_phase, task, &path);
    *work += task->work - before;
    if (outcome == PUZSIM_CANDIDATE) {
        keep_finish(four, &path);
        if (path.count == 0)
            return SOLVED;
        task->limit = path.count - 1;
    }
    const bool has_enough =
        task->limit < LONGEST_FINISH && task->work >= four->effort.finishing_work;
    return has_enough || outcome == PUZSIM_EXHAUSTED ? SOLVED : FINISHING;
}

unsigned puzsim_four_advance(puzsim_four *four, uint64_t *work)
{
    static const uint8_t percent[] = {0, 50, 50, 80, 100}; /* pairing may go back to sorting */
    if (four->doing == BUILDING)
        four->doing = build(four, work);
    else if (four->doing == SORTING)
        four->doing = sort(four, work);
    else if (four->doing == PAIRING)
        four->doing = pair(four, work);
    else if (four->doing == FINISHING)
        four->doing = finish(four, work);
    return percent[four->doing];
}

const puzsim_four_solution *puzsim_four_result(const puzsim_four *four)
{
    return &four->solution;
}
