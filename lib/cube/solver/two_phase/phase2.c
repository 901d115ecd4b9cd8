#include "cube/solver/two_phase/phases.h"

#include "core/word.h"
#include "cube/solver/coset.h"

/* The rows of the tables that move one classified value. */
typedef struct class_moves {
    const uint16_t *moved;
    const uint8_t *image, *chained;
} class_moves;

static inline class_moves class_moves_of(const puzsim_solver *solver, puzsim_coordinate_name name,
                                         size_t classified)
{
    const size_t symmetry = classified % PUZSIM_SYMMETRIES;
    const class_moves rows = {puzsim_moved(solver, name, classified / PUZSIM_SYMMETRIES),
                              solver->moves.image[symmetry], solver->moves.chained[symmetry]};
    return rows;
}

/* Makes the conjugate move on the first of the class, and chains the two symmetries. */
static inline uint16_t class_moved(class_moves rows, size_t move)
{
    const size_t next = rows.moved[rows.image[move]];
    return (uint16_t)(next - next % PUZSIM_SYMMETRIES + rows.chained[next % PUZSIM_SYMMETRIES]);
}

static inline unsigned split_bound(const puzsim_solver *solver, size_t table, size_t order,
                                   size_t split)
{
    return puzsim_pruning_depth(&solver->pruning[table],
                                solver->coordinates[PUZSIM_CORNER_SPLIT].size, order, split);
}

static inline unsigned slice_order_bound(const puzsim_solver *solver, size_t table, size_t order,
                                         size_t slice)
{
    return puzsim_pruning_depth(&solver->pruning[table], PUZSIM_SLICE_ORDERS, order, slice);
}

/* All but the first bound, of the edges with the corners' split. It is 0 just at the goal. */
static inline unsigned later_bounds(const puzsim_solver *solver, puzsim_phase_2_position at)
{
    const unsigned bound =
        puzsim_larger_bound(slice_order_bound(solver, PUZSIM_CORNERS_SLICE, at.corners, at.slice),
                            slice_order_bound(solver, PUZSIM_EDGES_SLICE, at.edges, at.slice));
    if (puzsim_is_small(solver))
        return bound;
    return puzsim_larger_bound(
        bound, split_bound(solver, PUZSIM_CORNERS_SPLIT, at.corners, at.edge_split));
}

/* The bound of one order with the other's split, for the inverse, which is as far from solved. */
static inline unsigned inverse_bound(const puzsim_solver *solver, bool by_edges, size_t order,
                                     size_t other)
{
    const size_t inverse = solver->inverses[by_edges].orders[order / PUZSIM_SYMMETRIES];
    const size_t symmetry =
        solver->moves.chained[order % PUZSIM_SYMMETRIES][inverse % PUZSIM_SYMMETRIES];
    return split_bound(
        solver, by_edges ? PUZSIM_EDGES_SPLIT : PUZSIM_CORNERS_SPLIT,
        inverse - inverse % PUZSIM_SYMMETRIES +
            solver->moves.chained[solver->moves.undone[other % PUZSIM_SYMMETRIES]][symmetry],
        solver->inverses[!by_edges].splits[other / PUZSIM_SYMMETRIES]);
}

static inline unsigned inverse_bounds(const puzsim_solver *solver, size_t corners, size_t edges)
{
    const unsigned bound = inverse_bound(solver, true, edges, corners);
    if (puzsim_is_small(solver))
        return bound;
    return puzsim_larger_bound(bound, inverse_bound(solver, false, corners, edges));
}

/* Leaves each child's edges in its position. */
static size_t list_near_children(const puzsim_phase *phase, const puzsim_solver *solver,
                                 puzsim_batch batch)
{
    const puzsim_pruning_table table = solver->pruning[PUZSIM_EDGES_SPLIT];
    const size_t width = solver->coordinates[PUZSIM_CORNER_SPLIT].size;
    puzsim_node *nodes = phase->walk.nodes;
    puzsim_phase_position *positions = phase->positions;
    size_t end = batch.top;
    for (size_t parent = batch.first; parent < batch.end; parent++) {
        const puzsim_node node = nodes[parent];
        const puzsim_phase_2_position at = positions[parent].second;
        const class_moves edges = class_moves_of(solver, PUZSIM_EDGE_ORDER, at.edges);
        const uint16_t *splits = puzsim_moved(solver, PUZSIM_CORNER_SPLIT, at.corner_split);
        /* Phase 2 has fewer than 32 moves in any metric. */
        for (uint32_t next =
                 (uint32_t)puzsim_next_moves(&solver->moves, phase->allowed, node.move, node.to_go);
             next != 0; next &= next - 1) {
            size_t move = puzsim_first_move(next),
                   to_go = (size_t)node.to_go - solver->moves.cost[move];
            const uint16_t moved = positions[end].second.edges = class_moved(edges, move);
            nodes[end] = puzsim_node_of(parent, move, to_go);
            end += puzsim_pruning_depth(&table, width, moved, splits[move]) <= to_go;
        }
    }
    return end;
}

/* Adds each child's corners. */
static size_t sift_by_inverses(const puzsim_phase *phase, const puzsim_solver *solver, size_t top,
                               size_t listed)
{
    puzsim_node *nodes = phase->walk.nodes;
    puzsim_phase_position *positions = phase->positions;
    size_t end = top;
    for (size_t child = top; child < listed; child++) {
        const puzsim_node node = nodes[end] = nodes[child];
        const uint16_t edges = positions[child].second.edges;
        const uint16_t corners = class_moved(
            class_moves_of(solver, PUZSIM_CORNER_ORDER, positions[node.parent].second.corners),
            node.move);
        positions[end].second.corners = corners;
        positions[end].second.edges = edges;
        end += inverse_bounds(solver, corners, edges) <= node.to_go;
    }
    return end;
}

/* Adds the rest of each child's position. A child that is solved has nothing left to go. */
static size_t sift_by_later_bounds(const puzsim_phase *phase, const puzsim_solver *solver,
                                   size_t top, size_t listed)
{
    puzsim_node *nodes = phase->walk.nodes;
    puzsim_phase_position *positions = phase->positions;
    size_t end = top;
    for (size_t child = top; child < listed; child++) {
        puzsim_node node = nodes[child];
        const puzsim_phase_2_position *from = &positions[node.parent].second;
        const puzsim_phase_2_position at = {
            positions[child].second.corners, positions[child].second.edges,
            (uint8_t)puzsim_moved(solver, PUZSIM_SLICE_ORDER, from->slice)[node.move],
            (uint8_t)puzsim_moved(solver, PUZSIM_CORNER_SPLIT, from->corner_split)[node.move],
            (uint8_t)(puzsim_is_small(solver)
                          ? 0
                          : puzsim_moved(solver, PUZSIM_EDGE_SPLIT, from->edge_split)[node.move])};
        const unsigned bound = later_bounds(solver, at);
        node.to_go = bound == 0 ? 0 : node.to_go;
        nodes[end] = node;
        positions[end].second = at;
        end += bound <= node.to_go;
    }
    return end;
}

static void expand_phase_2(puzsim_phase *phase, const puzsim_solver *solver, puzsim_batch batch)
{
    size_t end = list_near_children(phase, solver, batch);
    end = sift_by_inverses(phase, solver, batch.top, end);
    end = sift_by_later_bounds(phase, solver, batch.top, end);
    puzsim_walk_descend(&phase->walk, batch.top, end);
}

void puzsim_phase_2_start(puzsim_phase *phase, const puzsim_solver *solver,
                          const puzsim_pieces *cube, size_t previous, size_t to_go)
{
    puzsim_phase_2_position root = {
        solver->coordinates[PUZSIM_CORNER_ORDER]
            .classified[puzsim_coordinate_of(PUZSIM_CORNER_ORDER, cube)],
        puzsim_classify_edges(solver, puzsim_coordinate_of(PUZSIM_EDGE_ORDER, cube)),
        (uint8_t)puzsim_coordinate_of(PUZSIM_SLICE_ORDER, cube), 0, 0};
    phase->walk.depth = 0;
    if (puzsim_larger_bound(
            slice_order_bound(solver, PUZSIM_CORNERS_SLICE, root.corners, root.slice),
            inverse_bounds(solver, root.corners, root.edges)) > to_go)
        return;
    root.corner_split =
        (uint8_t)(puzsim_coordinate_of(PUZSIM_CORNER_SPLIT, cube) >> puzsim_is_small(solver));
    root.edge_split = (uint8_t)puzsim_coordinate_of(PUZSIM_EDGE_SPLIT, cube);
    const unsigned bound = later_bounds(solver, root);
    phase->positions[0].second = root;
    if (puzsim_larger_bound(
            bound, split_bound(solver, PUZSIM_EDGES_SPLIT, root.edges, root.corner_split)) <= to_go)
        puzsim_walk_start(&phase->walk, previous, bound == 0 ? 0 : to_go);
}

puzsim_outcome puzsim_phase_2_run(puzsim_phase *phase, puzsim_task *task, puzsim_move_path *path)
{
    for (puzsim_batch batch; task->work < task->pause_at; task->work += batch.end - batch.first) {
        if (!puzsim_walk_next(&phase->walk, task->solver->moves.phase_2_count, &batch))
            return PUZSIM_EXHAUSTED;
        if (phase->walk.nodes[batch.first].to_go == 0) {
            puzsim_walk_trace(&phase->walk, batch.first, path);
            return PUZSIM_CANDIDATE;
        }
        if (puzsim_batch_fits(phase, batch, task->solver->moves.phase_2_count))
            expand_phase_2(phase, task->solver, batch);
    }
    return PUZSIM_GOING_ON;
}
