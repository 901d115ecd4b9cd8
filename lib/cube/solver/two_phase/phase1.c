/*
 * One tree holds the pre-moves, then the cube, then the moves of phase 1. The search is bound by
 * memory, so each test sifts a whole batch with no branch on its results, and the loads overlap.
 */
#include "cube/solver/two_phase/phases.h"

#include "core/word.h"
#include "cube/solver/coset.h"

enum { FETCHED_TOGETHER = 64, NO_PARENT = UINT16_MAX };

/* By metric: the fewest moves that leave the goal and come back, as R L' U2 R' L. */
static const uint8_t shortest_return[] = {5, 5, 3};

static inline bool ends_phase_1(puzsim_phase_1_position at)
{
    return (at.twist | at.flip | at.slice) == 0;
}

/* How many moves lead to the nodes of the present batch. */
static inline size_t moves_made(const puzsim_phase_1 *search)
{
    return search->phase.walk.depth - 1;
}

/* The moves that the rules allow at a node of the present batch. */
static inline uint64_t open_moves(const puzsim_phase_1 *search, const puzsim_metric_moves *moves,
                                  size_t index)
{
    const puzsim_node node = search->phase.walk.nodes[index];
    const size_t made = moves_made(search);
    const size_t previous = made == search->pre_moves ? (size_t)PUZSIM_NO_MOVE : node.move;
    const uint64_t next = puzsim_next_moves(moves, search->phase.allowed, previous, node.to_go);
    if (made < search->pre_moves) {
        const bool has_spare = node.to_go > search->shortest + search->pre_moves - made;
        return next & (made == 0 ? search->first_pre_moves : UINT64_MAX) &
               ~(has_spare ? 0 : moves->costly);
    }
    if (ends_phase_1(search->phase.positions[index].first) &&
        node.to_go < shortest_return[moves->metric])
        return 0;
    /* To end on a move of phase 2 would only repeat a shorter phase 1. */
    return next & ~(node.to_go == 1 ? moves->phase_2 : node.to_go == 2 ? moves->costly : 0);
}

/* What each move makes of one position. */
typedef struct child_rows {
    const uint16_t *twists, *flips, *slices;
} child_rows;

static inline child_rows child_rows_of(const puzsim_solver *solver, puzsim_phase_1_position at)
{
    const child_rows rows = {puzsim_moved(solver, PUZSIM_TWIST, at.twist),
                             puzsim_moved(solver, PUZSIM_FLIP, at.flip),
                             puzsim_moved(solver, PUZSIM_SLICE, at.slice)};
    return rows;
}

static inline puzsim_phase_1_position child_at(child_rows rows, size_t move)
{
    const puzsim_phase_1_position at = {rows.twists[move], rows.flips[move], rows.slices[move]};
    return at;
}

/* Each of these three puts children after the batch's level, and returns where they end. */

static size_t list_all_children(const puzsim_phase_1 *search, const puzsim_solver *solver,
                                puzsim_batch batch)
{
    const puzsim_metric_moves *moves = &solver->moves;
    puzsim_node *nodes = search->phase.walk.nodes;
    puzsim_phase_position *positions = search->phase.positions;
    size_t end = batch.top;
    for (size_t parent = batch.first; parent < batch.end; parent++) {
        const child_rows rows = child_rows_of(solver, positions[parent].first);
        const size_t to_go = nodes[parent].to_go;
        for (uint64_t next = open_moves(search, moves, parent); next != 0; next &= next - 1) {
            const size_t move = puzsim_first_move(next);
            nodes[end] = puzsim_node_of(parent, move, to_go - moves->cost[move]);
            positions[end++].first = child_at(rows, move);
        }
    }
    return end;
}

/* For the small tables, which count face turns: those that the twist with the slice allows. */
static size_t list_likely_children(const puzsim_phase_1 *search, const puzsim_solver *solver,
                                   puzsim_batch batch)
{
    puzsim_node *nodes = search->phase.walk.nodes;
    puzsim_phase_position *positions = search->phase.positions;
    size_t end = batch.top;
    for (size_t parent = batch.first; parent < batch.end; parent++) {
        const child_rows rows = child_rows_of(solver, positions[parent].first);
        const size_t to_go = nodes[parent].to_go - 1U;
        for (uint32_t next = (uint32_t)open_moves(search, &solver->moves, parent); next != 0;
             next &= next - 1) {
            const size_t move = puzsim_first_move(next);
            const puzsim_phase_1_position at = positions[end].first = child_at(rows, move);
            nodes[end] = puzsim_node_of(parent, move, to_go);
            end += puzsim_twist_slice_bound(solver, at.twist, at.slice) <= to_go;
        }
    }
    return end;
}

/* Near the goal, one lookup in a filter names a parent's moves. */
static size_t list_named_children(const puzsim_phase_1 *search, const puzsim_solver *solver,
                                  puzsim_batch batch)
{
    const puzsim_metric_moves *moves = &solver->moves;
    const puzsim_nearby *nearby = solver->nearby;
    puzsim_node *nodes = search->phase.walk.nodes;
    puzsim_phase_position *positions = search->phase.positions;
    uint64_t named[PUZSIM_WIDEST_BATCH];
    for (size_t parent = batch.first; parent < batch.end; parent++) {
        const puzsim_phase_1_position at = positions[parent].first;
        named[parent - batch.first] =
            puzsim_filter_set(nearby, puzsim_move_filter(nearby, nodes[parent].to_go),
                              puzsim_nearby_key(nearby, at.twist, at.flip, at.slice)) &
            moves->followers[PUZSIM_NO_MOVE];
    }
    size_t end = batch.top;
    for (size_t parent = batch.first; parent < batch.end; parent++) {
        const puzsim_phase_1_position at = positions[parent].first;
        const child_rows rows = child_rows_of(solver, at);
        const uint8_t *back = moves->image[moves->undone[puzsim_nearby_symmetry(nearby, at.twist)]];
        const uint64_t open = open_moves(search, moves, parent);
        const size_t to_go = nodes[parent].to_go;
        for (uint64_t next = named[parent - batch.first]; next != 0; next &= next - 1) {
            const size_t move = back[puzsim_first_move(next)];
            nodes[end] = puzsim_node_of(parent, move, to_go - moves->cost[move]);
            positions[end].first = child_at(rows, move);
            end += open >> move & 1;
        }
    }
    return end;
}

/* Each sift keeps some of the nodes from `top` up to `listed`, and returns where they now end. */

static size_t sift_by_filter(const puzsim_phase *phase, const puzsim_nearby *nearby, size_t top,
                             size_t listed)
{
    puzsim_node *nodes = phase->walk.nodes;
    puzsim_phase_position *positions = phase->positions;
    const size_t reach = nearby->reach;
    size_t end = top;
    for (size_t first = top; first < listed; first += FETCHED_TOGETHER) {
        const size_t count = puzsim_smaller(listed - first, FETCHED_TOGETHER);
        uint32_t keys[FETCHED_TOGETHER], words[FETCHED_TOGETHER];
        for (size_t i = 0; i < count; i++) {
            const puzsim_phase_1_position at = positions[first + i].first;
            const size_t distance = puzsim_smaller(nodes[first + i].to_go, reach);
            keys[i] = puzsim_nearby_key(nearby, at.twist, at.flip, at.slice);
            words[i] = puzsim_filter_fetch(nearby, puzsim_coset_filter(nearby, distance), keys[i]);
        }
        for (size_t i = 0; i < count; i++) {
            const puzsim_node node = nodes[end] = nodes[first + i];
            positions[end] = positions[first + i];
            const size_t is_near = puzsim_word_set(nearby->words[words[i]], keys[i]) & 1;
            end += is_near | (node.to_go > reach);
        }
    }
    return end;
}

static size_t sift_by_table(const puzsim_phase *phase, const puzsim_search_table *table, size_t top,
                            size_t listed)
{
    puzsim_node *nodes = phase->walk.nodes;
    puzsim_phase_position *positions = phase->positions;
    size_t end = top;
    for (size_t first = top; first < listed; first += FETCHED_TOGETHER) {
        const size_t count = puzsim_smaller(listed - first, FETCHED_TOGETHER);
        uint32_t fetched[FETCHED_TOGETHER];
        for (size_t i = 0; i < count; i++) {
            const puzsim_phase_1_position at = positions[first + i].first;
            const puzsim_coset coset = {at.twist, at.flip,
                                        (uint16_t)(at.slice * PUZSIM_SLICE_ORDERS)};
            fetched[i] = puzsim_table_fetch(table, coset);
        }
        for (size_t i = 0; i < count; i++) {
            const puzsim_node node = nodes[end] = nodes[first + i];
            positions[end] = positions[first + i];
            end += puzsim_table_least_bound(table, fetched[i]) <= node.to_go;
        }
    }
    return end;
}

static inline unsigned flip_bound(const puzsim_solver *solver, puzsim_phase_1_position at)
{
    if (puzsim_is_small(solver))
        return puzsim_flip_slice_bound(solver, at.flip, at.slice);
    return puzsim_larger_bound(puzsim_twist_flip_bound(solver, at.twist, at.flip),
                               puzsim_sideways_bound(solver, at.twist, at.flip, at.slice));
}

static size_t sift_by_flip(const puzsim_phase *phase, const puzsim_solver *solver, size_t top,
                           size_t listed)
{
    puzsim_node *nodes = phase->walk.nodes;
    puzsim_phase_position *positions = phase->positions;
    size_t end = top;
    for (size_t child = top; child < listed; child++) {
        const puzsim_node node = nodes[end] = nodes[child];
        const puzsim_phase_1_position at = positions[end].first = positions[child].first;
        end += flip_bound(solver, at) <= node.to_go;
    }
    return end;
}

/* The last pre-move is followed by the cube. */
static size_t list_children_after_cube(const puzsim_phase_1 *search, const puzsim_solver *solver,
                                       puzsim_batch batch)
{
    puzsim_node *nodes = search->phase.walk.nodes;
    puzsim_phase_position *positions = search->phase.positions;
    const size_t listed = list_all_children(search, solver, batch);
    size_t end = batch.top;
    for (size_t child = batch.top; child < listed; child++) {
        const puzsim_node node = nodes[end] = nodes[child];
        const puzsim_phase_1_position at = positions[end].first =
            puzsim_coset_action_apply(&search->action, solver, positions[child].first);
        end += !puzsim_is_small(solver) ||
               puzsim_twist_slice_bound(solver, at.twist, at.slice) <= node.to_go;
    }
    return end;
}

/* Only in quarter turns do the nodes of a batch differ in this. */
static size_t most_to_go(const puzsim_walk *walk, puzsim_batch batch)
{
    unsigned most = 0;
    for (size_t parent = batch.first; parent < batch.end; parent++)
        most = puzsim_larger_bound(most, walk->nodes[parent].to_go);
    return most;
}

/* Chooses the tests that pay at the batch's distance, and returns where its children end. */
static size_t expand_phase_1(const puzsim_phase_1 *search, const puzsim_task *task,
                             puzsim_batch batch)
{
    const puzsim_solver *solver = task->solver;
    const puzsim_phase *phase = &search->phase;
    if (moves_made(search) + 1 < search->pre_moves)
        return list_all_children(search, solver, batch);
    const bool meets_cube = moves_made(search) < search->pre_moves;
    if (puzsim_is_small(solver))
        return sift_by_flip(phase, solver, batch.top,
                            meets_cube ? list_children_after_cube(search, solver, batch)
                                       : list_likely_children(search, solver, batch));

    const size_t reach = solver->nearby->reach, left = most_to_go(&phase->walk, batch) - 1;
    if (!meets_cube && left + 1 < reach)
        return list_named_children(search, solver, batch);
    size_t end = meets_cube ? list_children_after_cube(search, solver, batch)
                            : list_all_children(search, solver, batch);
    const bool is_mixed = solver->moves.costly != 0;
    if (left <= reach || is_mixed)
        end = sift_by_filter(phase, solver->nearby, batch.top, end);
    if (task->table && left + 1 >= PUZSIM_TABLE_BASE && (left <= PUZSIM_TABLE_BASE + 1 || is_mixed))
        return sift_by_table(phase, task->table, batch.top, end);
    if (left == reach || left == reach + 1)
        return sift_by_flip(phase, solver, batch.top, end);
    return end;
}

/* The order of the pieces after the pre-moves, the cube, and all the other moves but the last. */
static void replay_to_parent(puzsim_phase_1 *search, const puzsim_metric_moves *moves)
{
    const uint8_t *path = search->path.moves;
    puzsim_pieces *const in_turn[2] = {&search->reached, &search->before_last};
    const puzsim_pieces *cube = search->cube;
    size_t left = search->path.count - 1;
    search->before_last = *cube;
    for (size_t i = search->pre_moves; i-- > 0; cube = in_turn[left-- % 2])
        puzsim_pieces_reorder(&moves->effects[path[i]], cube, in_turn[left % 2]);
    for (size_t i = search->pre_moves; left > 0; i++, cube = in_turn[left-- % 2])
        puzsim_pieces_reorder(cube, &moves->effects[path[i]], in_turn[left % 2]);
}

/* Leaves come in pairs, such as R and R', which share their parent. */
static void follow_to_leaf(puzsim_phase_1 *search, const puzsim_metric_moves *moves, size_t leaf)
{
    const puzsim_node node = search->phase.walk.nodes[leaf];
    search->path.count = 0;
    puzsim_walk_trace(&search->phase.walk, leaf, &search->path);
    if (search->path.count == 0) {
        search->reached = *search->cube;
        return;
    }
    if (node.parent != search->replayed)
        replay_to_parent(search, moves);
    search->replayed = node.parent;
    puzsim_pieces_reorder(&search->before_last, &moves->effects[node.move], &search->reached);
}

/* Not those of phase 2. A move and its inverse differ by what phase 1 cannot see, so one does for
 * both. */
static uint64_t first_pre_moves(const puzsim_metric_moves *moves)
{
    uint64_t first = 0;
    for (size_t move = moves->phase_2_count; move < moves->count; move++)
        first |= (uint64_t)(move < moves->inverse[move]) << move;
    return first;
}

void puzsim_phase_1_start(puzsim_phase_1 *search, const puzsim_solver *solver,
                          const puzsim_view *view, size_t length)
{
    puzsim_phase *phase = &search->phase;
    const puzsim_phase_1_position solved = {0, 0, 0};
    search->cube = &view->cube;
    phase->allowed = view->allowed;
    phase->positions[0].first = search->pre_moves > 0 ? solved : view->position;
    puzsim_walk_start(&phase->walk, PUZSIM_NO_MOVE, length);
    if (search->pre_moves > 0) {
        search->first_pre_moves = first_pre_moves(&solver->moves);
        puzsim_coset_action_prepare(&search->action, &view->cube);
    } else if (flip_bound(solver, view->position) > length) {
        phase->walk.depth = 0;
    }
}

puzsim_outcome puzsim_phase_1_run(puzsim_phase_1 *search, puzsim_task *task)
{
    puzsim_phase *phase = &search->phase;
    for (puzsim_batch batch; task->work < task->pause_at; task->work += batch.end - batch.first) {
        if (!puzsim_walk_next(&phase->walk, task->widest, &batch))
            return PUZSIM_EXHAUSTED;
        if (phase->walk.nodes[batch.first].to_go == 0) {
            if (!ends_phase_1(phase->positions[batch.first].first)) /* a filter may have erred */
                continue;
            follow_to_leaf(search, &task->solver->moves, batch.first);
            return PUZSIM_CANDIDATE;
        }
        if (puzsim_batch_fits(phase, batch, task->widest))
            puzsim_walk_descend(&phase->walk, batch.top, expand_phase_1(search, task, batch));
        search->replayed = NO_PARENT;
    }
    return PUZSIM_GOING_ON;
}
