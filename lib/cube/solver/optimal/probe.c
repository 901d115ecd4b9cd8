/*
 * The last move of a solution is on some axis, and changes nothing that is measured on that axis.
 * So an axis with no move to spare rules out its own moves as the last. The last move of the
 * inverse is the first of the cube, so the inverse's axes rule out first moves.
 *
 * A node is cut off once either end has no move left. Otherwise it goes on from the end that has
 * fewer, by changing to its inverse if need be.
 *
 * Children are made in batches, and each bound sifts a whole batch with no branch on it. Their
 * entries are then read side by side, where each alone would wait for memory.
 */
#include "cube/solver/optimal/probe.h"

enum { PROBE_NODES = 560, FEW_PROBE_NODES = 180 };
enum { MOST_CHILDREN = 256, MOST_PARENTS = 40, MADE_TOGETHER = 48 };

/* With more moves to go, the solver's own tables cut next to nothing that a large one leaves. */
enum { SMALL_TABLES_REACH = 8 };

typedef struct probe_node {
    uint64_t first, last; /* the moves that a solution may start with, and its inverse */
    puzsim_fine_coset cosets[PUZSIM_AXES];
    uint8_t positions[PUZSIM_PIECES];
    uint8_t to_go;
} probe_node;

/* What each move makes of a parent on one axis. The last three are the large table's. */
typedef struct axis_neighbours {
    size_t axis;
    const uint8_t *seen; /* each move as that axis sees it */
    puzsim_neighbours cosets;
    const uint16_t *slices;
    const uint8_t *orders, *layerings;
} axis_neighbours;

/* A child is one word: its `last` moves, then these. */
enum { TO_GO_BIT = PUZSIM_MOST_MOVES, MOVE_BIT = TO_GO_BIT + 4, PARENT_BIT = MOVE_BIT + 6 };
#define LAST_MOVES ((UINT64_C(1) << TO_GO_BIT) - 1)

static inline size_t to_go_of(uint64_t child)
{
    return child >> TO_GO_BIT & 15;
}

static inline size_t move_of(uint64_t child)
{
    return child >> MOVE_BIT & 63;
}

static inline size_t parent_of(uint64_t child)
{
    return (size_t)(child >> PARENT_BIT);
}

/* The children of a batch that no bound has cut off yet. */
typedef struct probe_sieve {
    const puzsim_prober *prober;
    const uint64_t *unseen; /* for each axis, the moves that keep a solved cube's table entry */
    size_t count, least_to_go;
    uint64_t children[MOST_CHILDREN];
    /* By step: the axis that is likeliest to cut a child off comes first. */
    axis_neighbours axes[PUZSIM_AXES][MOST_PARENTS];
    uint8_t positions[MOST_PARENTS][PUZSIM_PIECES];
} probe_sieve;

static inline axis_neighbours neighbours_on_axis(const puzsim_prober *prober,
                                                 puzsim_fine_coset fine, size_t axis)
{
    static const uint8_t no_layerings[PUZSIM_MOST_MOVES] = {0};
    const puzsim_search_table *table = prober->table;
    axis_neighbours all = {axis,
                           prober->solver->moves.on_axis[axis],
                           puzsim_neighbours_of(prober->solver, fine.coset),
                           NULL,
                           NULL,
                           no_layerings};
    if (table) {
        all.slices = table->moved_slice[fine.coset.sorted_slice / PUZSIM_SLICE_ORDERS];
        all.orders = table->shuffled[fine.coset.sorted_slice % PUZSIM_SLICE_ORDERS];
        all.layerings = table->moved_layering[fine.layering];
    }
    return all;
}

static inline puzsim_fine_coset coset_after(const axis_neighbours *all, size_t move)
{
    const size_t seen = all->seen[move];
    const puzsim_fine_coset fine = {puzsim_neighbour(all->cosets, seen), all->layerings[seen]};
    return fine;
}

/* What a bound leaves of the moves at the far end: all, those that its axis would see, or none. */
static inline uint64_t moves_left(unsigned bound, size_t to_go, uint64_t unseen)
{
    const uint64_t is_tight = 0 - (uint64_t)(bound >= to_go + (to_go == 0));
    return ~(unseen & is_tight) & (0 - (uint64_t)(bound <= to_go));
}

static void sift_on_table(probe_sieve *sieve, size_t step)
{
    const puzsim_search_table *table = sieve->prober->table;
    const axis_neighbours *axes = sieve->axes[step];
    const size_t count = sieve->count;
    uint64_t entries[MOST_CHILDREN];
    uint8_t bytes[MOST_CHILDREN];
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        const axis_neighbours *all = &axes[parent_of(sieve->children[i])];
        const size_t move = all->seen[move_of(sieve->children[i])], slice = all->slices[move];
        entries[i] = puzsim_table_entry_of(
            table, all->cosets.twists[move], all->cosets.flips[move], slice / PUZSIM_SHUFFLES,
            all->orders[slice % PUZSIM_SHUFFLES], all->layerings[move]);
    }
    puzsim_table_read(table, entries, count, bytes);
    for (size_t i = 0; i < count; i++) {
        uint64_t child = sieve->children[i];
        child &= moves_left(puzsim_table_bound(table, entries[i], bytes[i]), to_go_of(child),
                            sieve->unseen[axes[parent_of(child)].axis]);
        sieve->children[kept] = child;
        kept += (child & LAST_MOVES) != 0;
    }
    sieve->count = kept;
}

static void sift_on_twist_and_flip(probe_sieve *sieve, size_t step)
{
    const puzsim_prober *prober = sieve->prober;
    size_t kept = 0;
    for (size_t i = 0, count = sieve->count; i < count; i++) {
        uint64_t child = sieve->children[i];
        const axis_neighbours *all = &sieve->axes[step][parent_of(child)];
        const puzsim_coset coset = coset_after(all, move_of(child)).coset;
        child &= moves_left(puzsim_twist_flip_bound(prober->solver, coset.twist, coset.flip),
                            to_go_of(child), prober->phase_2[all->axis]);
        sieve->children[kept] = child;
        kept += (child & LAST_MOVES) != 0;
    }
    sieve->count = kept;
}

static void sift_on_the_rest(probe_sieve *sieve, size_t step)
{
    const puzsim_prober *prober = sieve->prober;
    const puzsim_solver *solver = prober->solver;
    size_t kept = 0;
    for (size_t i = 0, count = sieve->count; i < count; i++) {
        uint64_t child = sieve->children[i];
        const axis_neighbours *all = &sieve->axes[step][parent_of(child)];
        const puzsim_coset coset = coset_after(all, move_of(child)).coset;
        const unsigned bound =
            puzsim_larger_bound(puzsim_sideways_bound(solver, coset.twist, coset.flip,
                                                      coset.sorted_slice / PUZSIM_SLICE_ORDERS),
                                puzsim_slice_bound(solver, coset));
        child &= moves_left(bound, to_go_of(child), prober->phase_2[all->axis]) &
                 moves_left(solver->slice_distance[coset.sorted_slice], to_go_of(child),
                            prober->own[all->axis]);
        sieve->children[kept] = child;
        kept += (child & LAST_MOVES) != 0;
    }
    sieve->count = kept;
}

/*
 * An axis that the last move cannot be on is far from done, and so likely to cut a child off. But
 * if two are, the third is likelier still, as it must be done a move early.
 */
static void add_parent(probe_sieve *sieve, size_t index, const probe_node *node)
{
    static const uint8_t first_axis[1 << PUZSIM_AXES] = {0, 0, 1, 2, 2, 1, 0, 0};
    const puzsim_prober *prober = sieve->prober;
    const uint8_t *cost = prober->solver->moves.cost;
    size_t closed = 0, count = sieve->count;
    for (size_t axis = 0; axis < PUZSIM_AXES; axis++)
        closed |= (size_t)((node->last & prober->own[axis]) == 0) << axis;
    for (size_t step = 0, axis = first_axis[closed]; step < PUZSIM_AXES; step++) {
        sieve->axes[step][index] = neighbours_on_axis(prober, node->cosets[axis], axis);
        axis = axis == PUZSIM_AXES - 1 ? 0 : axis + 1;
    }
    memcpy(sieve->positions[index], node->positions, PUZSIM_PIECES);
    const uint64_t common =
        node->last | (uint64_t)node->to_go << TO_GO_BIT | (uint64_t)index << PARENT_BIT;
    for (uint64_t next = node->first; next != 0; next &= next - 1) {
        const uint64_t move = puzsim_lowest_bit(next);
        sieve->children[count++] =
            common + (move << MOVE_BIT) - ((uint64_t)cost[move] << TO_GO_BIT);
    }
    sieve->count = count;
    sieve->least_to_go = puzsim_smaller(node->to_go - 1U, sieve->least_to_go);
}

/*
 * Takes parents off the stack, and returns how many are left. The stack must keep the room to go on
 * from any node with one parent at a time.
 */
static size_t fill_sieve(probe_sieve *sieve, const probe_node *stack, size_t room, size_t height)
{
    const size_t widest = sieve->prober->solver->moves.count;
    size_t parents = 0, most_to_go = 0;
    sieve->count = 0;
    sieve->least_to_go = PUZSIM_LONGEST_PROBE;
    for (; height > 0 && parents < MOST_PARENTS && sieve->count + widest <= MOST_CHILDREN;
         height--) {
        most_to_go = puzsim_larger_bound((unsigned)most_to_go, stack[height - 1].to_go);
        if (parents > 0 && height + sieve->count + most_to_go * widest > room)
            break;
        add_parent(sieve, parents++, &stack[height - 1]);
    }
    return height;
}

static bool table_may_cut(const probe_sieve *sieve)
{
    const puzsim_search_table *table = sieve->prober->table;
    return table && sieve->least_to_go <= table->base + 2;
}

static void sift_children(probe_sieve *sieve)
{
    const puzsim_search_table *table = sieve->prober->table;
    for (size_t step = 0; step < PUZSIM_AXES && table_may_cut(sieve); step++)
        sift_on_table(sieve, step);
    if (table && sieve->least_to_go > SMALL_TABLES_REACH &&
        sieve->prober->solver->moves.costly == 0)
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

/* All but its cosets. */
static inline void begin_node(const probe_sieve *sieve, uint64_t child, probe_node *node)
{
    const puzsim_piece_moves *piece_moves = &sieve->prober->piece_moves;
    const size_t to_go = to_go_of(child);
    puzsim_move_pieces(piece_moves, move_of(child), sieve->positions[parent_of(child)],
                       node->positions);
    node->first =
        puzsim_next_moves(piece_moves->moves, piece_moves->allowed, move_of(child), to_go);
    node->last = child & LAST_MOVES & ~(to_go == 1 ? piece_moves->moves->costly : 0);
    node->to_go = (uint8_t)to_go;
}

/* Gives each node its inverse's cosets, and takes away the first moves that those rule out. */
static void sift_on_inverses(const probe_sieve *sieve, probe_node *nodes, size_t count)
{
    const puzsim_search_table *table = sieve->prober->table;
    uint64_t entries[PUZSIM_AXES * MADE_TOGETHER];
    uint8_t bytes[PUZSIM_AXES * MADE_TOGETHER];
    for (size_t i = 0, at = 0; i < count; i++) {
        puzsim_inverse_cosets(&table->inverter, nodes[i].positions, nodes[i].cosets);
        for (size_t axis = 0; axis < PUZSIM_AXES; axis++) {
            const puzsim_fine_coset fine = nodes[i].cosets[axis];
            entries[at++] =
                puzsim_table_entry_of(table, fine.coset.twist, fine.coset.flip,
                                      fine.coset.sorted_slice / PUZSIM_SLICE_ORDERS,
                                      fine.coset.sorted_slice % PUZSIM_SLICE_ORDERS, fine.layering);
        }
    }
    puzsim_table_read(table, entries, PUZSIM_AXES * count, bytes);
    for (size_t i = 0, at = 0; i < count; i++)
        for (size_t axis = 0; axis < PUZSIM_AXES; axis++, at++)
            nodes[i].first &= moves_left(puzsim_table_bound(table, entries[at], bytes[at]),
                                         nodes[i].to_go, sieve->unseen[axis]);
}

static inline void finish_node(const probe_sieve *sieve, uint64_t child, const probe_node *begun,
                               probe_node *node)
{
    *node = *begun;
    if (table_may_cut(sieve) &&
        puzsim_count_members(begun->last) < puzsim_count_members(begun->first)) {
        node->first = begun->last;
        node->last = begun->first;
        puzsim_invert_positions(&sieve->prober->table->inverter, begun->positions, node->positions);
        return;
    }
    for (size_t step = 0; step < PUZSIM_AXES; step++) {
        const axis_neighbours *all = &sieve->axes[step][parent_of(child)];
        node->cosets[all->axis] = coset_after(all, move_of(child));
    }
}

/* Puts the children that can go on on the stack. True if one has nothing to go, and is solved. */
static bool push_children(const probe_sieve *sieve, probe_node *stack, size_t *height)
{
    for (size_t first = 0; first < sieve->count; first += MADE_TOGETHER) {
        const uint64_t *children = sieve->children + first;
        const size_t count = puzsim_smaller(sieve->count - first, MADE_TOGETHER);
        probe_node nodes[MADE_TOGETHER];
        for (size_t i = 0; i < count; i++) {
            begin_node(sieve, children[i], &nodes[i]);
            if (nodes[i].to_go == 0 && are_all_home(nodes[i].positions))
                return true;
        }
        if (table_may_cut(sieve))
            sift_on_inverses(sieve, nodes, count);
        for (size_t i = 0; i < count; i++)
            if (nodes[i].first != 0 && nodes[i].to_go != 0)
                finish_node(sieve, children[i], &nodes[i], &stack[(*height)++]);
    }
    return false;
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
            node.cosets[axis] = coset_after(&all, path->moves[i]);
        }
    }
    node.first = puzsim_next_moves(moves, allowed, previous, to_go);
    node.last = puzsim_next_moves(moves, allowed, PUZSIM_NO_MOVE, to_go);
    node.to_go = (uint8_t)to_go;
    return node;
}

static bool probe_on_stack(const puzsim_prober *prober, const puzsim_move_path *path, size_t to_go,
                           probe_node *stack, size_t room, uint64_t *work)
{
    const puzsim_search_table *table = prober->table;
    probe_sieve sieve;
    sieve.prober = prober;
    sieve.unseen = table && table->size == 0 ? prober->phase_2 : prober->own;
    stack[0] = node_after(prober, path, to_go);
    if (to_go == 0)
        return are_all_home(stack[0].positions);
    for (size_t height = 1; height > 0;) {
        const size_t left = fill_sieve(&sieve, stack, room, height);
        *work += height - left;
        sift_children(&sieve);
        height = left;
        if (push_children(&sieve, stack, &height))
            return true;
    }
    return false;
}

static bool probe_on_large_stack(const puzsim_prober *prober, const puzsim_move_path *path,
                                 size_t to_go, uint64_t *work)
{
    probe_node stack[PROBE_NODES];
    return probe_on_stack(prober, path, to_go, stack, PROBE_NODES, work);
}

bool puzsim_probe_on_small_stack(const puzsim_prober *prober, const puzsim_move_path *path,
                                 size_t to_go, uint64_t *work)
{
    probe_node stack[FEW_PROBE_NODES];
    return probe_on_stack(prober, path, to_go, stack, FEW_PROBE_NODES, work);
}

void puzsim_prober_start(puzsim_prober *prober, const puzsim_solver *solver, uint64_t allowed,
                         const puzsim_pieces *cube)
{
    enum { U_AND_D_TURNS = 07007 };
    const puzsim_metric_moves *moves = &solver->moves;
    const uint64_t upright = puzsim_moves_of_turns(moves, U_AND_D_TURNS);
    prober->probe = probe_on_large_stack;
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
