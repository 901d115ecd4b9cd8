/*
 * generator FULL SMALL: builds the solver's tables, and writes both sizes to files of C source.
 *
 * It runs on the machine that builds the library. It writes numbers and no bytes, so the result is
 * right for any target.
 */
#include "cube/solver/tables.h"

#define COUNT(array) (sizeof(array) / sizeof *(array))
#define WRITE_LIST(array) write_list(array, sizeof *(array), COUNT(array))
#define WRITE_GRID(array) write_grid(&(array)[0][0], COUNT(array), COUNT((array)[0]))

static uint64_t item_at(const void *items, size_t size, size_t index)
{
    return size == 1   ? ((const uint8_t *)items)[index]
           : size == 2 ? ((const uint16_t *)items)[index]
           : size == 4 ? ((const uint32_t *)items)[index]
                       : ((const uint64_t *)items)[index];
}

static void write_list(const void *items, size_t size, size_t count)
{
    putchar('{');
    for (size_t i = 0; i < count; i++)
        printf(i % 32 == 31 ? "%lluU,\n" : "%lluU,", (unsigned long long)item_at(items, size, i));
    putchar('}');
}

static void write_grid(const uint8_t *items, size_t rows, size_t columns)
{
    putchar('{');
    for (size_t row = 0; row < rows; row++) {
        write_list(items + row * columns, 1, columns);
        puts(",");
    }
    putchar('}');
}

/* Defines a constant array such as moved_0, or for NULL a macro of that name. */
static void write_array(const char *name, size_t number, const void *items, size_t size,
                        size_t count)
{
    if (!items) {
        printf("#define %s_%d NULL\n", name, (int)number);
        return;
    }
    printf("static const uint%d_t %s_%d[] = ", 8 * (int)size, name, (int)number);
    write_list(items, size, count);
    puts(";");
}

static void write_moves(const puzsim_metric_moves *moves)
{
    printf(".moves = {.count = %d, .phase_2_count = %d, .phase_2 = %d,\n.effects = {",
           (int)moves->count, (int)moves->phase_2_count, (int)moves->phase_2);
    for (size_t move = 0; move < moves->count; move++) {
        fputs("{.corners = ", stdout), WRITE_LIST(moves->effects[move].corners);
        fputs(", .twists = ", stdout), WRITE_LIST(moves->effects[move].twists);
        fputs(", .edges = ", stdout), WRITE_LIST(moves->effects[move].edges);
        fputs(", .flips = ", stdout), WRITE_LIST(moves->effects[move].flips);
        puts("},");
    }
    fputs("},\n.turns = ", stdout), WRITE_LIST(moves->turns);
    fputs(",\n.cost = ", stdout), WRITE_LIST(moves->cost);
    fputs(",\n.followers = ", stdout), WRITE_LIST(moves->followers);
    fputs(",\n.of_turn = ", stdout), WRITE_LIST(moves->of_turn);
    fputs(",\n.inverse = ", stdout), WRITE_LIST(moves->inverse);
    fputs(",\n.on_axis = ", stdout), WRITE_GRID(moves->on_axis);
    fputs(",\n.image = ", stdout), WRITE_GRID(moves->image);
    fputs(",\n.chained = ", stdout), WRITE_GRID(moves->chained);
    fputs(",\n.undone = ", stdout), WRITE_LIST(moves->undone);
    puts("},");
}

/* Halves the corners' split, and takes the lesser bound of each two values that become one. */
static void drop_parity(puzsim_solver *solver)
{
    enum { HALF = PUZSIM_SPLITS / 2 };
    static uint16_t moved[HALF * PUZSIM_MOVE_COUNT], conjugates[PUZSIM_SYMMETRIES * HALF];
    static uint8_t entries[PUZSIM_ORDER_CLASSES * HALF / 2], inverse_splits[PUZSIM_ORDER_CLASSES];
    puzsim_move_table *split = &solver->coordinates[PUZSIM_CORNER_SPLIT];
    const uint8_t *pairs = solver->pruning[PUZSIM_EDGES_SPLIT].entries;
    for (size_t value = 0; value < HALF; value++)
        for (size_t move = 0; move < split->move_count; move++)
            moved[value * split->move_count + move] =
                puzsim_moved(solver, PUZSIM_CORNER_SPLIT, 2 * value)[move] / 2;
    for (size_t i = 0; i < COUNT(conjugates); i++)
        conjugates[i] = split->conjugates[2 * i] / 2;
    for (size_t i = 0; i < 2 * COUNT(entries); i++)
        entries[i / 2] |= (uint8_t)(puzsim_smaller(pairs[i] % 16U, pairs[i] / 16U) << i % 2 * 4);
    for (size_t i = 0; i < COUNT(inverse_splits); i++)
        inverse_splits[i] = solver->inverses[0].splits[i] / 2;
    solver->inverses[0].splits = inverse_splits;
    split->size = HALF;
    split->moved = moved;
    split->conjugates = conjugates;
    solver->pruning[PUZSIM_EDGES_SPLIT].entries = entries;
}

/* Leaves what puzsim_small_tables has. Of each coordinate, a pruning table needs the classes or the
 * conjugates. */
static void make_small(puzsim_solver *solver)
{
    puzsim_move_table *tables = solver->coordinates;
    drop_parity(solver);
    solver->pruning[PUZSIM_TWIST_FLIP].entries = solver->pruning[PUZSIM_CORNERS_SPLIT].entries =
        NULL;
    solver->slice_distance = solver->inverses[1].splits = NULL;
    solver->inverses[0].orders = NULL;
    solver->nearby = NULL;
    solver->sideways_flips = solver->sideways_strays = NULL;
    tables[PUZSIM_SORTED_SLICE] = tables[PUZSIM_EDGE_SPLIT] = (puzsim_move_table){0};
    tables[PUZSIM_TWIST].conjugates = tables[PUZSIM_FLIP].conjugates = NULL;
    tables[PUZSIM_SLICE].classified = tables[PUZSIM_SLICE_ORDER].classified =
        tables[PUZSIM_CORNER_SPLIT].classified = NULL;
}

static void write_arrays(const puzsim_solver *solver)
{
    for (size_t i = 0; i < PUZSIM_COORDINATES; i++) {
        const puzsim_move_table *table = &solver->coordinates[i];
        const size_t rows = table->size == PUZSIM_ORDERS ? table->class_count : table->size;
        write_array("moved", i, table->moved, 2, rows * table->move_count);
        write_array("conjugates", i, table->conjugates, 2, PUZSIM_SYMMETRIES * table->size);
        write_array("classified", i, i == PUZSIM_EDGE_ORDER ? NULL : table->classified, 2,
                    table->size);
    }
    for (size_t i = 0; i < PUZSIM_PRUNING_TABLES; i++) {
        const puzsim_pruning_pair *pair = &puzsim_pruning_pairs[i];
        write_array("entries", i, solver->pruning[i].entries, 1,
                    pair->row_count * solver->coordinates[pair->columns].size / 2);
    }
    write_array("slices", 0, solver->slice_distance, 1, PUZSIM_SORTED_SLICES);
    write_array("sideways", 0, solver->sideways_flips, 2, PUZSIM_FLIPS);
    write_array("sideways", 1, solver->sideways_strays, 2, PUZSIM_SLICES);
    write_array("flip_of_slice", 0, solver->flip_of_slice, 2, PUZSIM_SLICES);
    write_array("slice_of_flip", 0, solver->slice_of_flip, 2, PUZSIM_FLIPS);
    for (size_t i = 0; i < COUNT(solver->inverses); i++) {
        write_array("inverse_orders", i, solver->inverses[i].orders, 2, PUZSIM_ORDER_CLASSES);
        write_array("inverse_splits", i, solver->inverses[i].splits, 1, PUZSIM_ORDER_CLASSES);
    }
}

static void write_nearby(const puzsim_nearby *nearby)
{
    printf("static const puzsim_nearby nearby = {.reach = %d", (int)nearby->reach);
    fputs(",\n.twists = ", stdout), WRITE_LIST(nearby->twists);
    fputs(",\n.slices = ", stdout), WRITE_LIST(nearby->slices);
    fputs(",\n.flips = ", stdout), WRITE_LIST(nearby->flips);
    fputs(",\n.words = ", stdout), WRITE_LIST(nearby->words);
    puts("};");
}

static bool write_solver(const puzsim_solver *solver, const char *path)
{
    const bool full = !puzsim_is_small(solver);
    if (!freopen(path, "w", stdout))
        return false;
    puts("/* Written by lib/cube/solver/constant/generator.c. */\n"
         "#include \"cube/solver/tables.h\"");
    write_arrays(solver);
    if (full)
        write_nearby(solver->nearby);
    printf("%s puzsim_solver %s = {\n", full ? "static const" : "const",
           full ? "full" : "puzsim_small_tables");
    write_moves(&solver->moves);
    puts(".coordinates = {");
    for (int i = 0; i < PUZSIM_COORDINATES; i++) {
        const puzsim_move_table *table = &solver->coordinates[i];
        printf("{%d, %d, %d, moved_%d, conjugates_%d, classified_%d, %d},\n", (int)table->size,
               (int)table->move_count, (int)table->symmetry_count, i, i, i,
               (int)table->class_count);
    }
    puts("},\n.pruning = {");
    for (int i = 0; i < PUZSIM_PRUNING_TABLES; i++)
        printf("{conjugates_%d, entries_%d},\n", (int)puzsim_pruning_pairs[i].columns, i);
    puts("},\n.slice_distance = slices_0, .sideways_flips = sideways_0,\n"
         ".sideways_strays = sideways_1, .flip_of_slice = flip_of_slice_0,\n"
         ".slice_of_flip = slice_of_flip_0,\n"
         ".inverses = {{inverse_orders_0, inverse_splits_0}, {inverse_orders_1, "
         "inverse_splits_1}},");
    puts(full ? ".nearby = &nearby};\n"
                "const puzsim_solver *puzsim_solver_builtin(void) { return &full; }"
              : "};");
    return fflush(stdout) == 0 && !ferror(stdout);
}

int main(int argc, char **argv)
{
    puzsim_solver *solver;
    if (argc != 3 || puzsim_solver_create(&solver) != PUZSIM_OK)
        return 1;
    const bool has_full = write_solver(solver, argv[1]);
    make_small(solver);
    const bool has_both = has_full && write_solver(solver, argv[2]);
    puzsim_solver_destroy(solver);
    return !has_both;
}
