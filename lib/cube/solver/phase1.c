/* The choice of pre-moves, and the depth-first step of IDA* for phase 1. */
#include "cube/solver/phase1.h"

#include "core/word.h"

/* With less than this for phase 1, few pre-moves lead anywhere. */
enum { SHORTEST_PHASE_1_AFTER_PRE_MOVES = 7 };

/* Past this many moves of phase 2, it is quicker to try another phase 1. */
enum { QUICK_PHASE_2 = 12 };

typedef struct phase_1_node {
    size_t twist, flip, slice, sideways_twist, sideways_flip;
} phase_1_node;

typedef struct phase_1_walk {
    puzsim_search *search;
    const puzsim_solver *solver;
    size_t pre_move_count, path_length;
    puzsim_move pre_moves[PUZSIM_SOLUTION_MAX_MOVES]; /* last move first */
    puzsim_move path[PUZSIM_SOLUTION_MAX_MOVES];
    /* The cube with the pre-moves before it, after each of the first `replayed` moves of the path.
     */
    puzsim_pieces along[PUZSIM_SOLUTION_MAX_MOVES + 1];
    size_t replayed;
} phase_1_walk;

static bool try_phase_2(phase_1_walk *walk, const puzsim_pieces *cube)
{
    puzsim_search *search = walk->search;
    size_t outside = walk->path_length + walk->pre_move_count;
    size_t cap = search->exhaustive ? SIZE_MAX : (size_t)QUICK_PHASE_2;
    while (outside <= search->max_moves) {
        size_t length = walk->path_length;
        size_t to_go = puzsim_smaller(search->max_moves - outside, cap);
        if (!puzsim_search_phase_2(search, cube, walk->path, &length, to_go))
            break;
        for (size_t i = walk->pre_move_count; i-- > 0;)
            walk->path[length++] = walk->pre_moves[i];
        if (search->found(search, walk->path, length))
            return true;
    }
    return search->work_left == 0;
}

static bool finish_phase_1(phase_1_walk *walk)
{
    const puzsim_pieces *effects = walk->solver->phases[0].effects;
    for (; walk->replayed < walk->path_length; walk->replayed++)
        puzsim_pieces_reorder(&walk->along[walk->replayed], &effects[walk->path[walk->replayed]],
                              &walk->along[walk->replayed + 1]);
    const puzsim_pieces *cube = &walk->along[walk->path_length];
    if (try_phase_2(walk, cube))
        return true;
    if (walk->pre_move_count == 0)
        return false;

    /* A first pre-move of R' differs from one of R by R2, which phase 1 cannot see. */
    puzsim_move *first = &walk->pre_moves[walk->pre_move_count - 1];
    puzsim_pieces twin;
    puzsim_pieces_reorder(&effects[puzsim_move_of(puzsim_move_face(*first), 2)], cube, &twin);
    *first = puzsim_move_inverse(*first);
    bool stopped = try_phase_2(walk, &twin);
    *first = puzsim_move_inverse(*first);
    return stopped;
}

static inline const uint16_t *phase_1_row(const puzsim_solver *solver, puzsim_coordinate_name name,
                                          size_t value)
{
    return solver->coordinates[name].moved + value * PUZSIM_MOVE_COUNT;
}

static inline size_t phase_1_bound(const puzsim_solver *solver, size_t bound, size_t row,
                                   size_t column)
{
    puzsim_coordinate_name rows = bound == PUZSIM_FLIP_SLICE ? PUZSIM_FLIP : PUZSIM_TWIST;
    return puzsim_pruning_depth(&solver->pruning[bound], solver->coordinates[rows].classified[row],
                                column);
}

/* The bounds that are left after the strongest one, of twist with flip. */
static inline size_t other_bounds(const puzsim_solver *solver, const phase_1_node *node)
{
    size_t sideways =
        phase_1_bound(solver, PUZSIM_TWIST_FLIP, node->sideways_twist, node->sideways_flip);
    size_t twist = phase_1_bound(solver, PUZSIM_TWIST_SLICE, node->twist, node->slice);
    size_t flip = phase_1_bound(solver, PUZSIM_FLIP_SLICE, node->flip, node->slice);
    size_t larger = twist > flip ? twist : flip;
    return larger > sideways ? larger : sideways;
}

/* Goes on from a node that no bound puts farther than `to_go`, which is at least 1. */
static bool walk_phase_1(phase_1_walk *walk, const phase_1_node *node, size_t previous,
                         size_t to_go)
{
    const puzsim_solver *solver = walk->solver;
    const uint16_t *twist = phase_1_row(solver, PUZSIM_TWIST, node->twist);
    const uint16_t *flip = phase_1_row(solver, PUZSIM_FLIP, node->flip);
    const uint16_t *slice = phase_1_row(solver, PUZSIM_SLICE, node->slice);
    const uint16_t *sideways_twist = phase_1_row(solver, PUZSIM_TWIST, node->sideways_twist);
    const uint16_t *sideways_flip = phase_1_row(solver, PUZSIM_FLIP, node->sideways_flip);
    const uint8_t *sideways = solver->phases[0].image[PUZSIM_SYMMETRY_Y];
    phase_1_node children[PUZSIM_MOVE_COUNT];
    size_t place = walk->path_length - to_go--;
    if (!puzsim_search_spend(walk->search))
        return true;

    /* Each bound is taken for all moves with no branch on it, so that the loads overlap. */
    uint32_t moves = solver->phases[0].followers[previous], near = 0, nearer = 0;
    if (to_go == 0) /* a move of phase 2 here would only repeat a shorter phase 1 */
        moves &= ~solver->phases[1].members;
    for (; moves != 0; moves &= moves - 1) {
        size_t move = puzsim_lowest_bit(moves);
        near |=
            (uint32_t)(phase_1_bound(solver, PUZSIM_TWIST_FLIP, twist[move], flip[move]) <= to_go)
            << move;
    }
    for (; near != 0; near &= near - 1) {
        size_t move = puzsim_lowest_bit(near);
        phase_1_node child = {twist[move], flip[move], slice[move], sideways_twist[sideways[move]],
                              sideways_flip[sideways[move]]};
        children[move] = child;
        nearer |= (uint32_t)(other_bounds(solver, &child) <= to_go) << move;
    }
    for (; nearer != 0; nearer &= nearer - 1) {
        size_t move = puzsim_lowest_bit(nearer);
        walk->path[place] = (puzsim_move)move;
        walk->replayed = puzsim_smaller(walk->replayed, place);
        if (to_go == 0 ? finish_phase_1(walk) : walk_phase_1(walk, &children[move], move, to_go))
            return true;
    }
    return false;
}

static phase_1_node root_of(const puzsim_two_ways *cube)
{
    phase_1_node root = {puzsim_coordinate_of(PUZSIM_TWIST, &cube->upright),
                         puzsim_coordinate_of(PUZSIM_FLIP, &cube->upright),
                         puzsim_coordinate_of(PUZSIM_SLICE, &cube->upright),
                         puzsim_coordinate_of(PUZSIM_TWIST, &cube->sideways),
                         puzsim_coordinate_of(PUZSIM_FLIP, &cube->sideways)};
    return root;
}

static size_t all_bounds(const puzsim_solver *solver, phase_1_node node)
{
    size_t strongest = phase_1_bound(solver, PUZSIM_TWIST_FLIP, node.twist, node.flip);
    size_t others = other_bounds(solver, &node);
    return strongest > others ? strongest : others;
}

size_t puzsim_phase_1_bound(const puzsim_solver *solver, const puzsim_two_ways *cube)
{
    return all_bounds(solver, root_of(cube));
}

static bool start_phase_1(phase_1_walk *walk, const puzsim_two_ways *cube, size_t length)
{
    phase_1_node root = root_of(cube);
    if (all_bounds(walk->solver, root) > length)
        return false;
    walk->along[0] = cube->upright;
    walk->replayed = 0;
    walk->path_length = length;
    return length == 0 ? finish_phase_1(walk)
                       : walk_phase_1(walk, &root, PUZSIM_MOVE_COUNT, length);
}

/* Tries each further pre-move in front of the present ones. */
static bool add_pre_move(phase_1_walk *walk, const puzsim_two_ways *cube, size_t outside)
{
    const puzsim_phase *phases = walk->solver->phases;
    size_t length = walk->pre_move_count, left = outside - length - 1;
    for (size_t i = 0; i < PUZSIM_MOVE_COUNT; i++) {
        puzsim_move move = (puzsim_move)i;
        bool starts = !(phases[1].members >> move & 1) && puzsim_move_quarters(move) == 1;
        bool extends = left > SHORTEST_PHASE_1_AFTER_PRE_MOVES;
        if ((!starts && !extends) ||
            (length > 0 && !(phases[0].followers[move] >> walk->pre_moves[length - 1] & 1)))
            continue;
        size_t sideways = phases[0].image[PUZSIM_SYMMETRY_Y][move];
        puzsim_two_ways longer = {
            puzsim_pieces_then(&phases[0].effects[move], &cube->upright),
            puzsim_pieces_then(&phases[0].effects[sideways], &cube->sideways)};
        walk->pre_moves[length] = move;
        walk->pre_move_count = length + 1;
        if (!puzsim_search_spend(walk->search) || (starts && start_phase_1(walk, &longer, left)) ||
            (extends && add_pre_move(walk, &longer, outside)))
            return true;
    }
    return false;
}

bool puzsim_search_phase_1(puzsim_search *search, const puzsim_two_ways *cube, size_t outside)
{
    phase_1_walk walk;
    walk.search = search;
    walk.solver = search->solver;
    walk.pre_move_count = 0;
    return start_phase_1(&walk, cube, outside) ||
           (!search->exhaustive && outside > SHORTEST_PHASE_1_AFTER_PRE_MOVES &&
            add_pre_move(&walk, cube, outside));
}
