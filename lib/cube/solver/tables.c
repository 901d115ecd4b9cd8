/* The coordinates of the two phases, and the building of their move and pruning tables. */
#include "cube/solver/tables.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_SLICE_EDGE = 8 };

/* The last piece's turn follows from the others'. */
static unsigned turns_value(const uint8_t *turns, size_t count, unsigned sides)
{
    unsigned value = 0;
    for (size_t i = 0; i + 1 < count; i++)
        value = value * sides + turns[i];
    return value;
}

/* The rank of a permutation in dictionary order. */
static inline unsigned order_value(const uint8_t *pieces, size_t count)
{
    unsigned value = 0;
    for (size_t i = 0; i < count; i++) {
        value *= (unsigned)(count - i);
        for (size_t later = i + 1; later < count; later++)
            value += pieces[later] < pieces[i];
    }
    return value;
}

/* The rank of the set of places that hold the last four pieces. */
static unsigned last_four_value(const uint8_t *pieces, size_t count)
{
    static const uint16_t choose[12][5] = {
        {0, 0, 0, 0},    {1, 0, 0, 0},     {2, 1, 0, 0},       {3, 3, 1, 0},
        {4, 6, 4, 1},    {5, 10, 10, 5},   {6, 15, 20, 15},    {7, 21, 35, 35},
        {8, 28, 56, 70}, {9, 36, 84, 126}, {10, 45, 120, 210}, {11, 55, 165, 330}};
    unsigned value = 0, found = 0;
    for (size_t back = 0; back < count; back++) {
        unsigned member = pieces[count - 1 - back] >= count - 4;
        value += member * choose[back][found];
        found += member;
    }
    return value;
}

static unsigned twist_value(const puzsim_pieces *pieces)
{
    return turns_value(pieces->twists, PUZSIM_CORNERS, 3);
}

static unsigned flip_value(const puzsim_pieces *pieces)
{
    return turns_value(pieces->flips, PUZSIM_EDGES, 2);
}

static unsigned slice_value(const puzsim_pieces *pieces)
{
    return last_four_value(pieces->edges, PUZSIM_EDGES);
}

static unsigned sorted_slice_value(const puzsim_pieces *pieces)
{
    uint8_t in_slice[5] = {0};
    size_t count = 0;
    for (size_t place = 0; place < PUZSIM_EDGES; place++) {
        in_slice[count] = pieces->edges[place];
        count += pieces->edges[place] >= FIRST_SLICE_EDGE;
    }
    return PUZSIM_SLICE_ORDERS * slice_value(pieces) + order_value(in_slice, 4);
}

static unsigned corner_order_value(const puzsim_pieces *pieces)
{
    return order_value(pieces->corners, PUZSIM_CORNERS);
}

static unsigned edge_order_value(const puzsim_pieces *pieces)
{
    return order_value(pieces->edges, FIRST_SLICE_EDGE);
}

static unsigned slice_order_value(const puzsim_pieces *pieces)
{
    return order_value(pieces->edges + FIRST_SLICE_EDGE, 4);
}

static unsigned split_value(const uint8_t eight[8])
{
    return 2 * last_four_value(eight, 8) + puzsim_is_odd_permutation(eight, 8);
}

static unsigned corner_split_value(const puzsim_pieces *pieces)
{
    return split_value(pieces->corners);
}

static unsigned edge_split_value(const puzsim_pieces *pieces)
{
    return split_value(pieces->edges);
}

static const puzsim_coordinate_definition definitions[PUZSIM_COORDINATES] = {
    {PUZSIM_TWISTS, twist_value, false},
    {PUZSIM_FLIPS, flip_value, false},
    {PUZSIM_SLICES, slice_value, false},
    {PUZSIM_SORTED_SLICES, sorted_slice_value, false},
    {40320, corner_order_value, true},
    {40320, edge_order_value, true},
    {PUZSIM_SLICE_ORDERS, slice_order_value, true},
    {PUZSIM_SPLITS, corner_split_value, true},
    {PUZSIM_SPLITS, edge_split_value, true}};

unsigned puzsim_coordinate_of(puzsim_coordinate_name name, const puzsim_pieces *pieces)
{
    return definitions[name].value(pieces);
}

static bool build_coordinate(puzsim_solver *solver, puzsim_coordinate_name name)
{
    return puzsim_coordinate_build(&solver->coordinates[name], &solver->moves, definitions[name]);
}

static bool build_pruning(puzsim_solver *solver, size_t bound, puzsim_coordinate_name rows,
                          puzsim_coordinate_name columns)
{
    return puzsim_pruning_build(&solver->pruning[bound], &solver->coordinates[rows],
                                &solver->coordinates[columns]);
}

/* The two large coordinates are each reduced before the next is built, to keep the peak low. */
static bool build_phase_2(puzsim_solver *solver)
{
    return build_coordinate(solver, PUZSIM_SLICE_ORDER) &&
           build_coordinate(solver, PUZSIM_CORNER_SPLIT) &&
           build_coordinate(solver, PUZSIM_EDGE_SPLIT) &&
           build_coordinate(solver, PUZSIM_CORNER_ORDER) &&
           build_pruning(solver, PUZSIM_CORNERS_SPLIT, PUZSIM_CORNER_ORDER, PUZSIM_EDGE_SPLIT) &&
           build_pruning(solver, PUZSIM_CORNERS_SLICE, PUZSIM_CORNER_ORDER, PUZSIM_SLICE_ORDER) &&
           puzsim_coordinate_reduce(&solver->coordinates[PUZSIM_CORNER_ORDER]) &&
           build_coordinate(solver, PUZSIM_EDGE_ORDER) &&
           build_pruning(solver, PUZSIM_EDGES_SLICE, PUZSIM_EDGE_ORDER, PUZSIM_SLICE_ORDER) &&
           build_pruning(solver, PUZSIM_EDGES_SPLIT, PUZSIM_EDGE_ORDER, PUZSIM_CORNER_SPLIT) &&
           puzsim_coordinate_reduce(&solver->coordinates[PUZSIM_EDGE_ORDER]);
}

static bool build_phase_1(puzsim_solver *solver)
{
    return build_coordinate(solver, PUZSIM_TWIST) && build_coordinate(solver, PUZSIM_FLIP) &&
           build_coordinate(solver, PUZSIM_SLICE) &&
           build_coordinate(solver, PUZSIM_SORTED_SLICE) &&
           build_pruning(solver, PUZSIM_TWIST_FLIP, PUZSIM_TWIST, PUZSIM_FLIP) &&
           build_pruning(solver, PUZSIM_TWIST_SLICE, PUZSIM_TWIST, PUZSIM_SLICE) &&
           build_pruning(solver, PUZSIM_FLIP_SLICE, PUZSIM_FLIP, PUZSIM_SLICE);
}

static void measure_slices(puzsim_solver *solver)
{
    uint8_t *distances = solver->slice_distance;
    memset(distances, UINT8_MAX, PUZSIM_SORTED_SLICES);
    distances[0] = 0;
    for (unsigned distance = 0; memchr(distances, UINT8_MAX, PUZSIM_SORTED_SLICES); distance++)
        for (size_t value = 0; value < PUZSIM_SORTED_SLICES; value++)
            for (size_t move = 0; distances[value] == distance && move < solver->moves.count;
                 move++)
                puzsim_reach(&distances[puzsim_moved(solver, PUZSIM_SORTED_SLICE, value)[move]],
                             (uint8_t)(distance + solver->moves.cost[move]));
}

/* Takes each choice of edges as those that are flipped, and as the places of the slice's edges. */
static void derive_sideways_flips(puzsim_solver *solver)
{
    for (unsigned chosen = 0; chosen < 1U << PUZSIM_EDGES; chosen++) {
        puzsim_pieces flipped = puzsim_pieces_solved(), strayed = flipped;
        uint8_t next[2] = {0, FIRST_SLICE_EDGE};
        for (size_t place = 0; place < PUZSIM_EDGES; place++) {
            flipped.flips[place] = chosen >> place & 1;
            strayed.edges[place] = next[chosen >> place & 1]++;
        }
        if (next[0] % 2 == 0) {
            puzsim_pieces sideways = puzsim_pieces_sideways(&flipped);
            solver->sideways_flips[flip_value(&flipped)] = (uint16_t)flip_value(&sideways);
        }
        if (next[0] == FIRST_SLICE_EDGE) {
            puzsim_pieces sideways = puzsim_pieces_sideways(&strayed);
            solver->sideways_strays[slice_value(&strayed)] = (uint16_t)flip_value(&sideways);
        }
    }
}

puzsim_status puzsim_solver_create_in(puzsim_metric metric, puzsim_solver **solver)
{
    puzsim_solver *fresh = (puzsim_solver *)calloc(1, sizeof *fresh);
    if (!fresh)
        return PUZSIM_ERROR_MEMORY;
    puzsim_metric_prepare(&fresh->moves, metric);
    if (!build_phase_2(fresh) || !build_phase_1(fresh)) {
        puzsim_solver_destroy(fresh);
        return PUZSIM_ERROR_MEMORY;
    }
    measure_slices(fresh);
    derive_sideways_flips(fresh);
    *solver = fresh;
    return PUZSIM_OK;
}

puzsim_status puzsim_solver_create(puzsim_solver **solver)
{
    return puzsim_solver_create_in(PUZSIM_METRIC_HTM, solver);
}

void puzsim_solver_destroy(puzsim_solver *solver)
{
    if (!solver)
        return;
    for (size_t i = 0; i < PUZSIM_COORDINATES; i++)
        puzsim_coordinate_free(&solver->coordinates[i]);
    for (size_t i = 0; i < PUZSIM_PRUNING_TABLES; i++)
        free(solver->pruning[i].entries);
    free(solver);
}
