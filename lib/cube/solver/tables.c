/* Building the solver's tables in memory, a step at a time. */
#include "cube/solver/tables.h"

#include <stdlib.h>
#include <string.h>

const puzsim_pruning_pair puzsim_pruning_pairs[PUZSIM_PRUNING_TABLES] = {
    {PUZSIM_TWIST, PUZSIM_FLIP, 324},
    {PUZSIM_TWIST, PUZSIM_SLICE, 324},
    {PUZSIM_FLIP, PUZSIM_SLICE, 336},
    {PUZSIM_CORNER_ORDER, PUZSIM_SLICE_ORDER, PUZSIM_ORDER_CLASSES},
    {PUZSIM_EDGE_ORDER, PUZSIM_SLICE_ORDER, PUZSIM_ORDER_CLASSES},
    {PUZSIM_EDGE_ORDER, PUZSIM_CORNER_SPLIT, PUZSIM_ORDER_CLASSES},
    {PUZSIM_CORNER_ORDER, PUZSIM_EDGE_SPLIT, PUZSIM_ORDER_CLASSES}};

typedef enum job_kind {
    MOVE_TABLE,
    PRUNING_TABLE,
    REDUCTION,
    LESSER_TABLES,
    FILTERS,
    NO_JOB
} job_kind;

/* The two large coordinates take turns in one scratch table, so each is reduced before the next. */
static const struct {
    job_kind kind;
    uint8_t table;
} jobs[] = {{MOVE_TABLE, PUZSIM_SLICE_ORDER},
            {MOVE_TABLE, PUZSIM_CORNER_SPLIT},
            {MOVE_TABLE, PUZSIM_EDGE_SPLIT},
            {MOVE_TABLE, PUZSIM_CORNER_ORDER},
            {PRUNING_TABLE, PUZSIM_CORNERS_SPLIT},
            {PRUNING_TABLE, PUZSIM_CORNERS_SLICE},
            {REDUCTION, PUZSIM_CORNER_ORDER},
            {MOVE_TABLE, PUZSIM_EDGE_ORDER},
            {PRUNING_TABLE, PUZSIM_EDGES_SLICE},
            {PRUNING_TABLE, PUZSIM_EDGES_SPLIT},
            {REDUCTION, PUZSIM_EDGE_ORDER},
            {MOVE_TABLE, PUZSIM_TWIST},
            {MOVE_TABLE, PUZSIM_FLIP},
            {MOVE_TABLE, PUZSIM_SLICE},
            {MOVE_TABLE, PUZSIM_SORTED_SLICE},
            {PRUNING_TABLE, PUZSIM_TWIST_FLIP},
            {PRUNING_TABLE, PUZSIM_TWIST_SLICE},
            {PRUNING_TABLE, PUZSIM_FLIP_SLICE},
            {LESSER_TABLES, 0},
            {FILTERS, 0},
            {NO_JOB, 0}};

/* A solver, and the memory that its tables lie in. */
typedef struct built_solver {
    puzsim_solver solver;
    /* Each holds a coordinate's classes, then its moves, then its conjugates unless it is reduced.
     */
    uint16_t *move_tables[PUZSIM_COORDINATES];
    uint8_t *entries[PUZSIM_PRUNING_TABLES];
    uint8_t slice_distance[PUZSIM_SORTED_SLICES];
    uint16_t sideways_flips[PUZSIM_FLIPS], sideways_strays[PUZSIM_SLICES];
    uint16_t flip_of_slice[PUZSIM_SLICES], slice_of_flip[PUZSIM_FLIPS];
    uint16_t inverse_orders[2][PUZSIM_ORDER_CLASSES];
    uint8_t inverse_splits[2][PUZSIM_ORDER_CLASSES];
    puzsim_nearby nearby;

    /* Only while it is being built. */
    size_t job;
    uint16_t *unreduced;
    void *scratch; /* for routes, for distances, or for the draft of the filters */
    puzsim_move_table_draft move_table;
    puzsim_pruning_draft pruning;
} built_solver;

static bool is_reduced(size_t coordinate)
{
    return puzsim_coordinate_definitions[coordinate].size == PUZSIM_ORDERS;
}

static size_t moves_of(const puzsim_metric_moves *moves, size_t coordinate)
{
    return puzsim_coordinate_definitions[coordinate].of_phase_2 ? moves->phase_2_count
                                                                : moves->count;
}

static void measure_slices(built_solver *built)
{
    const puzsim_solver *solver = &built->solver;
    uint8_t *distances = built->slice_distance;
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
static void relate_flips_and_slices(built_solver *built)
{
    for (unsigned chosen = 0; chosen < 1U << PUZSIM_EDGES; chosen++) {
        puzsim_pieces flipped = puzsim_pieces_solved(), strayed = flipped;
        uint8_t next[2] = {0, PUZSIM_FIRST_SLICE_EDGE};
        for (size_t place = 0; place < PUZSIM_EDGES; place++) {
            flipped.flips[place] = chosen >> place & 1;
            strayed.edges[place] = next[chosen >> place & 1]++;
        }
        if (next[0] % 2 == 0) {
            puzsim_pieces sideways = puzsim_pieces_sideways(&flipped);
            built->sideways_flips[puzsim_coordinate_of(PUZSIM_FLIP, &flipped)] =
                (uint16_t)puzsim_coordinate_of(PUZSIM_FLIP, &sideways);
        }
        if (next[0] == PUZSIM_FIRST_SLICE_EDGE) {
            puzsim_pieces sideways = puzsim_pieces_sideways(&strayed);
            const unsigned slice = puzsim_coordinate_of(PUZSIM_SLICE, &strayed);
            const unsigned flip = puzsim_coordinate_of(PUZSIM_FLIP, &flipped);
            built->sideways_strays[slice] = (uint16_t)puzsim_coordinate_of(PUZSIM_FLIP, &sideways);
            built->flip_of_slice[slice] = (uint16_t)flip;
            built->slice_of_flip[flip] = (uint16_t)slice;
        }
    }
}

/* The routes to the order's values must still be there. */
static void invert_classes(built_solver *built, puzsim_coordinate_name name)
{
    const bool of_edges = name == PUZSIM_EDGE_ORDER;
    const puzsim_move_table *table = &built->solver.coordinates[name];
    for (size_t i = 0; i < PUZSIM_ORDERS; i++) {
        const puzsim_value_route *route = &built->move_table.routes[i];
        if (!puzsim_leads_its_class(table, route->value))
            continue;
        const puzsim_pieces inverse = puzsim_pieces_inverse(&route->example);
        const size_t row = table->classified[route->value] / PUZSIM_SYMMETRIES;
        built->inverse_orders[of_edges][row] =
            table->classified[puzsim_coordinate_of(name, &inverse)];
        built->inverse_splits[of_edges][row] = (uint8_t)puzsim_coordinate_of(
            of_edges ? PUZSIM_EDGE_SPLIT : PUZSIM_CORNER_SPLIT, &inverse);
    }
    built->solver.inverses[of_edges].orders = built->inverse_orders[of_edges];
    built->solver.inverses[of_edges].splits = built->inverse_splits[of_edges];
}

static void start_job(built_solver *built)
{
    const puzsim_solver *solver = &built->solver;
    const size_t table = jobs[built->job].table;
    if (jobs[built->job].kind == MOVE_TABLE) {
        const size_t size = puzsim_coordinate_definitions[table].size;
        uint16_t *classified = built->move_tables[table];
        uint16_t *moved = is_reduced(table) ? built->unreduced : classified + size;
        const puzsim_move_table_draft draft = {&solver->moves,
                                               (puzsim_coordinate_name)table,
                                               moved,
                                               moved + size * moves_of(&solver->moves, table),
                                               classified,
                                               (puzsim_value_route *)built->scratch,
                                               0,
                                               0,
                                               0};
        built->move_table = draft;
    } else if (jobs[built->job].kind == PRUNING_TABLE) {
        const puzsim_pruning_draft draft = {
            &solver->moves,
            &solver->coordinates[puzsim_pruning_pairs[table].rows],
            &solver->coordinates[puzsim_pruning_pairs[table].columns],
            (uint8_t *)built->scratch,
            built->entries[table],
            0,
            0,
            false};
        built->pruning = draft;
    } else if (jobs[built->job].kind == FILTERS) {
        memset(built->scratch, 0, sizeof(puzsim_nearby_draft));
    }
}

bool puzsim_solver_build_step(puzsim_solver *solver)
{
    built_solver *built = (built_solver *)solver;
    const size_t table = jobs[built->job].table;
    switch (jobs[built->job].kind) {
    case MOVE_TABLE:
        if (!puzsim_move_table_step(&built->move_table, &solver->coordinates[table]))
            return false;
        if (is_reduced(table))
            invert_classes(built, (puzsim_coordinate_name)table);
        break;
    case PRUNING_TABLE:
        if (!puzsim_pruning_step(&built->pruning, &solver->pruning[table]))
            return false;
        break;
    case REDUCTION:
        puzsim_move_table_reduce(&solver->coordinates[table],
                                 built->move_tables[table] + PUZSIM_ORDERS);
        if (table == PUZSIM_EDGE_ORDER) {
            free(built->unreduced);
            built->unreduced = NULL;
        }
        break;
    case LESSER_TABLES:
        measure_slices(built);
        relate_flips_and_slices(built);
        break;
    case FILTERS:
        if (!puzsim_nearby_step((puzsim_nearby_draft *)built->scratch, solver, &built->nearby))
            return false;
        break;
    case NO_JOB:
        free(built->scratch);
        built->scratch = NULL;
        return true;
    }
    built->job++;
    start_job(built);
    return false;
}

_Static_assert(sizeof(puzsim_nearby_draft) <= PUZSIM_ORDERS * sizeof(puzsim_value_route),
               "the scratch memory must do");

static bool allocate_tables(built_solver *built)
{
    const puzsim_metric_moves *moves = &built->solver.moves;
    built->scratch = malloc(PUZSIM_ORDERS * sizeof(puzsim_value_route));
    built->unreduced = (uint16_t *)malloc(
        PUZSIM_ORDERS * (moves->phase_2_count + PUZSIM_SYMMETRIES) * sizeof(uint16_t));
    bool allocated = built->scratch && built->unreduced;
    for (size_t i = 0; i < PUZSIM_COORDINATES; i++) {
        const size_t size = puzsim_coordinate_definitions[i].size;
        const size_t rest = is_reduced(i) ? PUZSIM_ORDER_CLASSES * moves_of(moves, i)
                                          : size * (moves_of(moves, i) + PUZSIM_SYMMETRIES);
        built->move_tables[i] = (uint16_t *)calloc(size + rest, sizeof(uint16_t));
        allocated = allocated && built->move_tables[i];
    }
    for (size_t i = 0; i < PUZSIM_PRUNING_TABLES; i++) {
        const puzsim_pruning_pair *pair = &puzsim_pruning_pairs[i];
        built->entries[i] = (uint8_t *)calloc(pair->row_count / 2,
                                              puzsim_coordinate_definitions[pair->columns].size);
        allocated = allocated && built->entries[i];
    }
    return allocated;
}

puzsim_status puzsim_solver_begin(puzsim_metric metric, puzsim_solver **solver)
{
    built_solver *built = (built_solver *)calloc(1, sizeof *built);
    if (!built)
        return PUZSIM_ERROR_MEMORY;
    puzsim_metric_prepare(&built->solver.moves, metric);
    built->solver.slice_distance = built->slice_distance;
    built->solver.sideways_flips = built->sideways_flips;
    built->solver.sideways_strays = built->sideways_strays;
    built->solver.flip_of_slice = built->flip_of_slice;
    built->solver.slice_of_flip = built->slice_of_flip;
    built->solver.nearby = &built->nearby;
    if (!allocate_tables(built)) {
        puzsim_solver_destroy(&built->solver);
        return PUZSIM_ERROR_MEMORY;
    }
    start_job(built);
    *solver = &built->solver;
    return PUZSIM_OK;
}

puzsim_status puzsim_solver_create(puzsim_solver **solver)
{
    const puzsim_status status = puzsim_solver_begin(PUZSIM_METRIC_HTM, solver);
    while (status == PUZSIM_OK && !puzsim_solver_build_step(*solver))
        continue;
    return status;
}

void puzsim_solver_destroy(puzsim_solver *solver)
{
    built_solver *built = (built_solver *)solver;
    if (!built)
        return;
    for (size_t i = 0; i < PUZSIM_COORDINATES; i++)
        free(built->move_tables[i]);
    for (size_t i = 0; i < PUZSIM_PRUNING_TABLES; i++)
        free(built->entries[i]);
    free(built->unreduced);
    free(built->scratch);
    free(built);
}
