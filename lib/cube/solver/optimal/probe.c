/*
 * The last move of a solution is on some axis, and changes nothing that is measured on that axis.
 * So an axis with no move to spare rules out its own moves as the last. The last move of the
 * inverse is the first of the cube, so the inverse's axes rule out first moves.
 *
 * A node is cut off once either end has no move left. Otherwise it goes on from the end that has
 * fewer, by changing to its inverse if need be.
 *
 * Children are made in batches, and each bound sifts a whole batch with no branch on it. Their
 * entries are then fetched side by side, where each alone would wait for memory.
 */
#include "cube/solver/optimal/probe.h"

enum { PROBE_NODES = 560, MOST_CHILDREN = 256, MOST_PARENTS = 48 };

typedef struct probe_node {
    uint64_t first, last; /* the moves that a solution may start with, and its inverse */
    puzsim_fine_coset cosets[PUZSIM_AXES];
    uint8_t positions[PUZSIM_PIECES];
    uint8_t to_go;
    uint8_t tight; /* a bit for each axis on which the table leaves no move to spare */
} probe_node;

/* What each move makes of a parent on one axis. */
typedef struct axis_neighbours {
    puzsim_neighbours cosets;
    const uint8_t *layerings;
    size_t axis;
} axis_neighbours;

typedef struct probe_parent {
    axis_neighbours axes[PUZSIM_AXES]; /* the likeliest to cut a child off comes first */
    uint8_t positions[PUZSIM_PIECES];
} probe_parent;

typedef struct probe_child {
    uint64_t last;
    uint8_t parent, move, to_go, tight;
} probe_child;

/* The children of a batch that no bound has cut off yet. */
typedef struct probe_sieve {
    const puzsim_prober *prober;
    const uint64_t *unseen; /* for each axis, the moves that keep a solved cube's table entry */
    size_t count, least_to_go;
    probe_child children[MOST_CHILDREN];
    probe_parent parents[MOST_PARENTS];
} probe_sieve;

static inline axis_neighbours neighbours_on_axis(const puzsim_prober *prober,
                                                 puzsim_fine_coset fine, size_t axis)
{
    static const uint8_t no_layerings[PUZSIM_MOST_MOVES] = {0};
    const axis_neighbours all = {
        puzsim_neighbours_of(prober->solver, fine.coset),
        prober->table ? prober->table->moved_layering[fine.layering] : no_layerings, axis};
    return all;
}

static inline puzsim_fine_coset child_coset(const puzsim_prober *prober, const axis_neighbours *all,
                                            size_t move)
{
    const size_t seen = prober->solver->moves.on_axis[all->axis][move];
    const puzsim_fine_coset fine = {puzsim_neighbour(all->cosets, seen), all->layerings[seen]};
    return fine;
}

/* The moves at the far end that a bound leaves: none, those that its axis would see, or all. */
static inline uint64_t moves_left(unsigned bound, size_t to_go, uint64_t unseen)
{
    const uint64_t within = 0 - (uint64_t)(bound <= to_go);
    return within & ~(unseen & (0 - (uint64_t)((bound == to_go) & (bound != 0))));
}

static void sift_on_table(probe_sieve *sieve, size_t step)
{
    const puzsim_prober *prober = sieve->prober;
    const puzsim_search_table *table = prober->table;
    const size_t count = sieve->count;
    uint64_t fetched[MOST_CHILDREN];
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        const probe_child *child = &sieve->children[i];
        fetched[i] = puzsim_table_fetch_fine(
            table, child_coset(prober, &sieve->parents[child->parent].axes[step], child->move));
    }
    for (size_t i = 0; i < count; i++) {
        probe_child child = sieve->children[i];
        const size_t axis = sieve->parents[child.parent].axes[step].axis;
        const unsigned bound = puzsim_table_least_bound(table, fetched[i]);
        child.last &= moves_left(bound, child.to_go, sieve->unseen[axis]);
        child.tight |= (uint8_t)((bound == child.to_go) << axis);
        sieve->children[kept] = child;
        kept += child.last != 0;
    }
    sieve->count = kept;
}

static void sift_on_twist_and_flip(probe_sieve *sieve, size_t step)
{
    const puzsim_prober *prober = sieve->prober;
    size_t kept = 0;
    for (size_t i = 0, count = sieve->count; i < count; i++) {
        probe_child child = sieve->children[i];
        const axis_neighbours *all = &sieve->parents[child.parent].axes[step];
        const puzsim_coset coset = child_coset(prober, all, child.move).coset;
        child.last &= moves_left(puzsim_twist_flip_bound(prober->solver, coset.twist, coset.flip),
                                 child.to_go, prober->phase_2[all->axis]);
        sieve->children[kept] = child;
        kept += child.last != 0;
    }
    sieve->count = kept;
}

static void sift_on_the_rest(probe_sieve *sieve, size_t step)
{
    const puzsim_prober *prober = sieve->prober;
    const puzsim_solver *solver = prober->solver;
    size_t kept = 0;
    for (size_t i = 0, count = sieve->count; i < count; i++) {
        probe_child child = sieve->children[i];
        const axis_neighbours *all = &sieve->parents[child.parent].axes[step];
        const puzsim_coset coset = child_coset(prober, all, child.move).coset;
        const unsigned bound =
            puzsim_larger_bound(puzsim_sideways_bound(solver, coset.twist, coset.flip,
                                                      coset.sorted_slice / PUZSIM_SLICE_ORDERS),
                                puzsim_slice_bound(solver, coset));
        child.last &= moves_left(bound, child.to_go, prober->phase_2[all->axis]) &
                      moves_left(solver->slice_distance[coset.sorted_slice], child.to_go,
                                 prober->own[all->axis]);
        sieve->children[kept] = child;
        kept += child.last != 0;
    }
    sieve->count = kept;
}

/*
 * A tight axis is likely to cut a child off. But if two are, the third is likelier still, as it
 * must then be done a move early.
 */
static void add_parent(probe_sieve *sieve, size_t index, const probe_node *node)
{
    static const uint8_t first_axis[1 << PUZSIM_AXES] = {0, 0, 1, 2, 2, 1, 0, 0};
    const puzsim_prober *prober = sieve->prober;
    const uint8_t *cost = prober->solver->moves.cost;
    probe_parent *parent = &sieve->parents[index];
    for (size_t step = 0, axis = first_axis[node->tight]; step < PUZSIM_AXES; step++) {
        parent->axes[step] = neighbours_on_axis(prober, node->cosets[axis], axis);
        axis = axis == PUZSIM_AXES - 1 ? 0 : axis + 1;
    }
    memcpy(parent->positions, node->positions, PUZSIM_PIECES);
    size_t count = sieve->count;
    for (uint64_t next = node->first; next != 0; next &= next - 1) {
        const uint8_t move = (uint8_t)puzsim_lowest_bit(next);
        const probe_child child = {node->last, (uint8_t)index, move,
                                   (uint8_t)(node->to_go - cost[move]), 0};
        sieve->children[count++] = child;
    }
    sieve->count = count;
    sieve->least_to_go = puzsim_smaller(node->to_go - 1U, sieve->least_to_go);
}

/*
 * Takes parents off the stack, and returns how many are left. The stack must keep the room to go on
 * from any node with one parent at a time.
 */
static size_t fill_sieve(probe_sieve *sieve, const probe_node *stack, size_t height)
{
    const size_t widest = sieve->prober->solver->moves.count;
    size_t parents = 0, most_to_go = 0;
    sieve->count = 0;
    sieve->least_to_go = PUZSIM_LONGEST_PROBE;
    for (; height > 0 && parents < MOST_PARENTS && sieve->count + widest <= MOST_CHILDREN;
         height--) {
        most_to_go = puzsim_larger_bound((unsigned)most_to_go, stack[height - 1].to_go);
        if (parents > 0 && height + sieve->count + most_to_go * widest > PROBE_NODES)
            break;
        add_parent(sieve, parents++, &stack[height - 1]);
    }
    return height;
}

static void sift_children(probe_sieve *sieve)
{
    const puzsim_search_table *table = sieve->prober->table;
    const bool has_costly_moves = sieve->prober->solver->moves.costly != 0;
    for (size_t step = 0; step < PUZSIM_AXES && table && sieve->least_to_go <= table->base + 2;
         step++)
        sift_on_table(sieve, step);
    if (table && sieve->least_to_go > table->base && !has_costly_moves)
        return;
    for (size_t step = 0; step < PUZSIM_AXES; step++)
        sift_on_twist_and_flip(sieve, step);
    for (size_t step = 0; step < PUZSIM_AXES; step++)
        sift_on_the_rest(sieve, step);
}

static bool are_all_home(const uint8_t positions[PUZSIM_PIECES])
{
    static const uint8_t homes[PUZSIM_PIECES] = {0, 3, 6, 9,  12, 15, 18, 21, 0,  2,
                                                 4, 6, 8, 10, 12, 14, 16, 18, 20, 22};
    return memcmp(positions, homes, PUZSIM_PIECES) == 0;
}

/* A node that has nothing to go is not made. True if one of those is solved. */
static bool make_nodes(probe_sieve *sieve, probe_node *nodes)
{
    const puzsim_prober *prober = sieve->prober;
    const puzsim_metric_moves *moves = &prober->solver->moves;
    size_t made = 0;
    for (size_t i = 0; i < sieve->count; i++) {
        const probe_child child = sieve->children[i];
        const probe_parent *parent = &sieve->parents[child.parent];
        probe_node *node = &nodes[made];
        puzsim_move_pieces(&prober->piece_moves, child.move, parent->positions, node->positions);
        if (child.to_go == 0 && are_all_home(node->positions))
            return true;
        node->first =
            puzsim_next_moves(moves, prober->piece_moves.allowed, child.move, child.to_go);
        node->last = child.last & ~(child.to_go == 1 ? moves->costly : 0);
        node->to_go = child.to_go;
        node->tight = child.tight;
        for (size_t step = 0; step < PUZSIM_AXES; step++)
            node->cosets[parent->axes[step].axis] =
                child_coset(prober, &parent->axes[step], child.move);
        made += child.to_go != 0;
    }
    sieve->count = made;
    return false;
}

/* Returns how many of the nodes are kept. */
static size_t sift_on_inverses(const probe_sieve *sieve, probe_node *nodes, size_t first,
                               size_t end, size_t kept)
{
    const puzsim_search_table *table = sieve->prober->table;
    puzsim_fine_coset cosets[MOST_PARENTS][PUZSIM_AXES];
    uint64_t fetched[MOST_PARENTS][PUZSIM_AXES];
    for (size_t i = 0; i < end - first; i++) {
        puzsim_inverse_cosets(&table->inverter, nodes[first + i].positions, cosets[i]);
        for (size_t axis = 0; axis < PUZSIM_AXES; axis++)
            fetched[i][axis] = puzsim_table_fetch_fine(table, cosets[i][axis]);
    }
    for (size_t i = 0; i < end - first; i++) {
        probe_node node = nodes[first + i];
        unsigned tight = 0;
        for (size_t axis = 0; axis < PUZSIM_AXES; axis++) {
            const unsigned bound = puzsim_table_least_bound(table, fetched[i][axis]);
            node.first &= moves_left(bound, node.to_go, sieve->unseen[axis]);
            tight |= (unsigned)(bound == node.to_go) << axis;
        }
        nodes[kept] = node;
        if (node.first != 0 && puzsim_count_members(node.last) < puzsim_count_members(node.first)) {
            nodes[kept].first = node.last;
            nodes[kept].last = node.first;
            nodes[kept].tight = (uint8_t)tight;
            memcpy(nodes[kept].cosets, cosets[i], sizeof node.cosets);
            puzsim_invert_positions(&table->inverter, node.positions, nodes[kept].positions);
        }
        kept += node.first != 0;
    }
    return kept;
}

static probe_node node_after(const puzsim_prober *prober, const puzsim_move_path *path,
                             size_t to_go)
{
    const puzsim_metric_moves *moves = &prober->solver->moves;
    const uint64_t allowed = prober->piece_moves.allowed;
    const size_t previous = path->count > 0 ? path->moves[path->count - 1] : (size_t)PUZSIM_NO_MOVE;
    probe_node node;
    memcpy(node.positions, prober->positions, sizeof node.positions);
    memcpy(node.cosets, prober->cosets, sizeof node.cosets);
    for (size_t i = 0; i < path->count; i++) {
        puzsim_move_pieces(&prober->piece_moves, path->moves[i], node.positions, node.positions);
        for (size_t axis = 0; axis < PUZSIM_AXES; axis++) {
            const axis_neighbours all = neighbours_on_axis(prober, node.cosets[axis], axis);
            node.cosets[axis] = child_coset(prober, &all, path->moves[i]);
        }
    }
    node.first = puzsim_next_moves(moves, allowed, previous, to_go);
    node.last = puzsim_next_moves(moves, allowed, PUZSIM_NO_MOVE, to_go);
    node.to_go = (uint8_t)to_go;
    node.tight = 0;
    return node;
}

bool puzsim_probe(const puzsim_prober *prober, const puzsim_move_path *path, size_t to_go,
                  uint64_t *work)
{
    const puzsim_search_table *table = prober->table;
    probe_node stack[PROBE_NODES];
    probe_sieve sieve;
    sieve.prober = prober;
    sieve.unseen = table && table->size == 0 ? prober->phase_2 : prober->own;
    stack[0] = node_after(prober, path, to_go);
    if (to_go == 0)
        return are_all_home(stack[0].positions);
    for (size_t height = 1; height > 0;) {
        const size_t left = fill_sieve(&sieve, stack, height);
        *work += height - left;
        sift_children(&sieve);
        if (make_nodes(&sieve, stack + left))
            return true;
        height = left + sieve.count;
        if (!table || sieve.least_to_go > table->base + 2)
            continue;
        const size_t end = height;
        height = left;
        for (size_t first = left; first < end; first += MOST_PARENTS)
            height = sift_on_inverses(&sieve, stack, first,
                                      puzsim_smaller(first + MOST_PARENTS, end), height);
    }
    return false;
}

void puzsim_prober_start(puzsim_prober *prober, const puzsim_solver *solver, uint64_t allowed,
                         const puzsim_pieces *cube)
{
    enum { U_AND_D_TURNS = 07007 };
    const puzsim_metric_moves *moves = &solver->moves;
    const uint64_t upright = puzsim_moves_of_turns(moves, U_AND_D_TURNS);
    prober->solver = solver;
    prober->table = NULL;
    puzsim_piece_moves_derive(&prober->piece_moves, moves, allowed);
    puzsim_positions_of(cube, prober->positions);
    for (size_t axis = 0; axis < PUZSIM_AXES; axis++) {
        const puzsim_pieces held = puzsim_pieces_on_axis(cube, axis);
        prober->cosets[axis].coset = puzsim_coset_of(&held);
        prober->cosets[axis].layering = puzsim_layering_of(&held);
        prober->phase_2[axis] = prober->own[axis] = 0;
        for (size_t move = 0; move < moves->count; move++) {
            prober->phase_2[axis] |= (moves->phase_2 >> moves->on_axis[axis][move] & 1) << move;
            prober->own[axis] |= (upright >> moves->on_axis[axis][move] & 1) << move;
        }
    }
}
