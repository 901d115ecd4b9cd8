/*
 * Phase 2: a depth-first search, cut off wherever a pruning table says that the goal is too far.
 * The orders of the corners and of the edges stay in their classified form throughout.
 */
#include "cube/solver/phase2.h"

#include "core/word.h"

typedef struct phase_2_node {
    size_t corners, edges, slice, corner_split, edge_split;
} phase_2_node;

static inline const uint16_t *phase_2_row(const puzsim_solver *solver, puzsim_coordinate_name name,
                                          size_t value)
{
    return solver->coordinates[name].moved + value * PUZSIM_PHASE_2_MOVES;
}

/* Makes the mirrored move on the first of the class, and chains the two symmetries. */
static inline size_t class_moved(const puzsim_solver *solver, puzsim_coordinate_name name,
                                 size_t classified, size_t move)
{
    const puzsim_phase *phase = &solver->phases[1];
    size_t symmetry = classified % PUZSIM_MOST_SYMMETRIES;
    size_t next = phase_2_row(solver, name,
                              classified / PUZSIM_MOST_SYMMETRIES)[phase->image[symmetry][move]];
    return next - next % PUZSIM_MOST_SYMMETRIES +
           phase->chained[symmetry][next % PUZSIM_MOST_SYMMETRIES];
}

static bool is_goal(const phase_2_node *node)
{
    return (node->corners | node->edges) < PUZSIM_MOST_SYMMETRIES && node->slice == 0;
}

/* Returns the end of a path from `next` on that solves the node, or NULL. */
static puzsim_move *finish_from(puzsim_search *search, const phase_2_node *node, size_t previous,
                                puzsim_move *next, size_t to_go)
{
    const puzsim_solver *solver = search->solver;
    const puzsim_pruning_table *pruning = solver->pruning;
    if (is_goal(node))
        return next;
    if (!puzsim_search_spend(search))
        return NULL;
    const uint16_t *slice = phase_2_row(solver, PUZSIM_SLICE_ORDER, node->slice);
    const uint16_t *corner_split = phase_2_row(solver, PUZSIM_CORNER_SPLIT, node->corner_split);
    const uint16_t *edge_split = phase_2_row(solver, PUZSIM_EDGE_SPLIT, node->edge_split);

    /* The first bound is taken for all moves with no branch on it, so that the loads overlap. */
    size_t edges[PUZSIM_PHASE_2_MOVES];
    uint32_t moves = 0;
    for (size_t move = PUZSIM_PHASE_2_MOVES; move-- > 0;) {
        edges[move] = class_moved(solver, PUZSIM_EDGE_ORDER, node->edges, move);
        moves = 2 * moves + (puzsim_pruning_depth(&pruning[PUZSIM_EDGES_SPLIT], edges[move],
                                                  corner_split[move]) < to_go);
    }
    for (moves &= solver->phases[1].followers[previous]; moves != 0; moves &= moves - 1) {
        size_t move = puzsim_lowest_bit(moves);
        phase_2_node child = {class_moved(solver, PUZSIM_CORNER_ORDER, node->corners, move),
                              edges[move], slice[move], corner_split[move], edge_split[move]};
        if (puzsim_pruning_depth(&pruning[PUZSIM_CORNERS_SPLIT], child.corners, child.edge_split) >=
                to_go ||
            puzsim_pruning_depth(&pruning[PUZSIM_CORNERS_SLICE], child.corners, child.slice) >=
                to_go ||
            puzsim_pruning_depth(&pruning[PUZSIM_EDGES_SLICE], child.edges, child.slice) >= to_go)
            continue;
        *next = solver->phases[1].moves[move];
        puzsim_move *end = finish_from(search, &child, *next, next + 1, to_go - 1);
        if (end)
            return end;
    }
    return NULL;
}

static size_t class_of(const puzsim_solver *solver, puzsim_coordinate_name name,
                       const puzsim_pieces *cube)
{
    return solver->coordinates[name].classified[puzsim_coordinate_of(name, cube)];
}

bool puzsim_search_phase_2(puzsim_search *search, const puzsim_pieces *cube, puzsim_move *path,
                           size_t *length, size_t to_go)
{
    const puzsim_solver *solver = search->solver;
    phase_2_node root = {class_of(solver, PUZSIM_CORNER_ORDER, cube), 0,
                         puzsim_coordinate_of(PUZSIM_SLICE_ORDER, cube), 0, 0};
    if (puzsim_pruning_depth(&solver->pruning[PUZSIM_CORNERS_SLICE], root.corners, root.slice) >
        to_go)
        return false;
    root.edges = class_of(solver, PUZSIM_EDGE_ORDER, cube);
    root.corner_split = puzsim_coordinate_of(PUZSIM_CORNER_SPLIT, cube);
    root.edge_split = puzsim_coordinate_of(PUZSIM_EDGE_SPLIT, cube);
    size_t previous = *length > 0 ? path[*length - 1] : (size_t)PUZSIM_MOVE_COUNT;
    puzsim_move *end = finish_from(search, &root, previous, path + *length, to_go);
    if (end)
        *length = (size_t)(end - path);
    return end != NULL;
}
