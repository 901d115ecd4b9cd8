/* `puzsim cube check` and `solve`. */
#include "batch.h"

#include "cube/ncube/layers.h"
#include "cube/solver/engine.h"
#include "os/files.h"

#include <math.h>

enum { DEFAULT_MEGABYTES = 350, WORK_OF_POLISHING = 200000 };

bool order_option(const invocation *call, char order[7])
{
    const char *text = call->options[OPTION_ORDER] ? call->options[OPTION_ORDER] : "URFDLB";
    size_t count = 0, strays = 0;
    memset(order, 0, 7);
    for (const char *letter = text; *letter; letter++) {
        char face = puzsim_upper(*letter);
        if (strchr("URFDLB", face) && !strchr(order, face))
            order[count++] = face;
        else
            strays += face != ' ' && face != ',';
    }
    if (count == 6 && strays == 0)
        return true;
    misuse(call, "expected --order with each of U R F D L B once, found %s",
           puzsim_quote(text, strlen(text)).text);
    return false;
}

static bool layout_options(const invocation *call, puzsim_cube_layout *layout)
{
    uint64_t size = 3;
    const bool valid =
        number_option(call, OPTION_SMALL_SIZE, 2, 3, &size) && order_option(call, layout->order);
    layout->size = (size_t)size;
    return valid;
}

static puzsim_text text_of(const char *text)
{
    return (puzsim_text){text, strlen(text)};
}

static puzsim_status scrambled(const invocation *call, const char *text, size_t size,
                               puzsim_cube *cube, puzsim_error *error)
{
    puzsim_alg *alg = NULL;
    puzsim_ncube *turned = NULL;
    puzsim_status status = read_alg(call, size, text_of(text), 0, &alg, error);
    if (status == PUZSIM_OK && puzsim_ncube_create(size, &turned) != PUZSIM_OK)
        status = puzsim_out_of_memory(error);
    if (status == PUZSIM_OK) {
        puzsim_ncube_apply_alg(turned, alg);
        memcpy(cube->stickers, puzsim_ncube_stickers(turned), puzsim_sticker_count(size));
    }
    puzsim_ncube_destroy(turned);
    puzsim_alg_destroy(alg);
    return status;
}

/* Reads FACELETS, and says what else they might be if that fails. */
static int scan_operand(const invocation *call, puzsim_cube_layout layout, bool takes_scrambles,
                        puzsim_cube *cube)
{
    const puzsim_text text = text_of(call->operands[0]);
    puzsim_error error;
    puzsim_status status = puzsim_scan_laid_out(text, &layout, cube, &error);
    const int code = conclude(call, status, &error);
    if (status != PUZSIM_ERROR_SYNTAX && status != PUZSIM_ERROR_CUBE_LENGTH)
        return code;
    layout.size = 5 - layout.size;
    if (puzsim_scan_laid_out(text, &layout, cube, NULL) == PUZSIM_OK)
        fprintf(stderr, "For a cube of that size, give --size %zu.\n", layout.size);
    else if (takes_scrambles && scrambled(call, text.text, 3, cube, NULL) == PUZSIM_OK)
        fputs("If that is an algorithm, put --scramble before it.\n", stderr);
    return code;
}

int run_cube_check(const invocation *call)
{
    puzsim_cube_layout layout;
    puzsim_cube cube;
    puzsim_error error;
    if (!layout_options(call, &layout))
        return EXIT_MISUSE;
    if (call->operands[0]) {
        const int code = scan_operand(call, layout, false, &cube);
        puzsim_write_text(call->out, code == EXIT_OK ? "solvable\n" : "");
        return code;
    }
    puzsim_reader *reader = read_from(puzsim_source_fd(0), call->out);
    for (bool first = true; puzsim_read_cube(reader, &layout, first, &cube); first = false)
        puzsim_write_text(call->out, "solvable\n");
    return conclude(call, puzsim_reader_finish(reader, &error), &error);
}

static int add_search(cube_batch *batch, const puzsim_solver *solver)
{
    const invocation *call = batch->call;
    const char *moves = call->options[OPTION_MOVES], *to = call->options[OPTION_TO];
    puzsim_search *search;
    puzsim_cube target;
    puzsim_error error;
    if (puzsim_search_create(solver, &search) != PUZSIM_OK)
        return conclude(call, PUZSIM_ERROR_MEMORY, NULL);
    batch->idle[batch->idle_count++] = search;
    puzsim_search_set_metric(search, (puzsim_metric)batch->metric);
    puzsim_search_set_max_length(search, batch->plan.max_length);
    puzsim_search_set_max_count(search, batch->plan.count);
    puzsim_search_set_proving(search, batch->plan.shortest);
    if (call->options[OPTION_GOAL])
        puzsim_search_set_goal(search, (puzsim_goal)(PUZSIM_GOAL_CROSS + batch->goal));
    if (moves && puzsim_search_set_moves(search, moves, strlen(moves), &error) != PUZSIM_OK)
        return misuse(call, "--moves: %s", error.message);
    if (to && (puzsim_scan_pattern(text_of(to), &batch->layout, &target, &error) != PUZSIM_OK ||
               puzsim_search_set_target(search, target.stickers, batch->layout.size, &error) !=
                   PUZSIM_OK))
        return bad_value(call, "--to", &error);
    return EXIT_OK;
}

/* Without --shortest or --time, a search stops once it has its solutions. Under other rules than
 * the usual ones the first are far from short, so it polishes them for a moment. */
static void plan_work(const invocation *call, size_t metric, search_plan *plan)
{
    const char *const *given = call->options;
    const bool is_usual = !given[OPTION_MOVES] && !given[OPTION_METRIC] && !given[OPTION_GOAL] &&
                          !(given[OPTION_TO] && strchr(given[OPTION_TO], PUZSIM_ANY_COLOUR));
    const bool is_open_ended = plan->shortest || given[OPTION_TIME];
    const bool cannot_fail = !given[OPTION_MOVES] &&
                             plan->max_length >= PUZSIM_ENOUGH_FOR_ANY_CUBE &&
                             metric != PUZSIM_METRIC_QTM;
    plan->least_work = is_open_ended ? UINT64_MAX : is_usual ? 0 : WORK_OF_POLISHING;
    plan->work_for_a_first = given[OPTION_MAX] ? 0 : PUZSIM_DEFAULT_WORK;
    plan->most_work = is_open_ended || cannot_fail ? UINT64_MAX : PUZSIM_DEFAULT_WORK;
}

static bool solving_options(const invocation *call, cube_batch *batch)
{
    const char *const *given = call->options;
    uint64_t most = given[OPTION_MOVES] || given[OPTION_METRIC]
                        ? PUZSIM_SEARCH_MAX_LENGTH
                        : puzsim_solver_default_options().max_moves;
    uint64_t megabytes = DEFAULT_MEGABYTES, jobs = 1, count = 1;
    double seconds = INFINITY;
    size_t notation;
    if (!choice_option(call, OPTION_NOTATION, &notation) || !layout_options(call, &batch->layout) ||
        !choice_option(call, OPTION_METRIC, &batch->metric) ||
        !choice_option(call, OPTION_GOAL, &batch->goal) ||
        !number_option(call, OPTION_MAX, 0, PUZSIM_SEARCH_MAX_LENGTH, &most) ||
        !number_option(call, OPTION_SOLUTIONS, 1, PUZSIM_SEARCH_MAX_COUNT, &count) ||
        !number_option(call, OPTION_JOBS, 1, PUZSIM_MOST_JOBS, &jobs) ||
        !number_option(call, OPTION_TABLE_MEMORY, 0, SIZE_MAX >> 20, &megabytes) ||
        !seconds_option(call, OPTION_TIME, &seconds))
        return false;
    const bool table_helps = batch->layout.size == 3 && batch->metric != PUZSIM_METRIC_AXIAL;
    batch->memory = table_helps ? (size_t)megabytes << 20 : 0;
    batch->jobs = batch->cubes ? (size_t)jobs : 1;
    batch->plan = (search_plan){batch->layout.size,
                                (size_t)count,
                                (size_t)most,
                                given[OPTION_SHORTEST] != NULL,
                                seconds,
                                .shows_progress = batch->jobs == 1};
    plan_work(call, batch->metric, &batch->plan);
    return true;
}

/* Checks the options against each other, and reads the cube if the command line has it. */
static int prepare_batch(const invocation *call, cube_batch *batch)
{
    const char *facelets = call->operands[0], *scramble = call->options[OPTION_SCRAMBLE];
    const char *folder = call->options[OPTION_TABLES];
    batch->cubes = facelets || scramble ? NULL : read_from(puzsim_source_fd(0), NULL);
    if (!solving_options(call, batch))
        return EXIT_MISUSE;
    if (facelets && scramble)
        return misuse(call, "give either FACELETS or --scramble, not both");
    if (call->options[OPTION_GOAL] && call->options[OPTION_TO])
        return misuse(call, "give either --goal or --to, not both");
    if (call->options[OPTION_GOAL] && batch->layout.size == 2)
        return misuse(call, "--goal is for size 3; at size 2, give --to with ? for any colour");
    if (folder && (!*folder || (puzsim_exists(folder) && !puzsim_is_folder(folder))))
        return misuse(call, "expected a folder after --tables, found %s",
                      puzsim_quote(folder, strlen(folder)).text);
    if (scramble &&
        scrambled(call, scramble, batch->layout.size, &batch->only, &batch->error) != PUZSIM_OK)
        return bad_value(call, "--scramble", &batch->error);
    return facelets ? scan_operand(call, batch->layout, true, &batch->only) : EXIT_OK;
}

int run_cube_solve(const invocation *call)
{
    cube_batch batch = {.call = call};
    puzsim_solver *solver = NULL;
    int code = prepare_batch(call, &batch);
    if (code == EXIT_OK)
        code = conclude(call, puzsim_solver_create(&solver), NULL);
    while (code == EXIT_OK && batch.idle_count < batch.jobs)
        code = add_search(&batch, solver);
    if (code == EXIT_OK)
        code = solve_all(&batch, solver);
    while (batch.idle_count > 0)
        puzsim_search_destroy(batch.idle[--batch.idle_count]);
    puzsim_solver_destroy(solver);
    return code;
}
