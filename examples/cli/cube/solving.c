/* `puzsim cube solve`: the options that all its solvers share, and the choice among them. */
#include "batch.h"

#include "judge/os/machine.h"
#include "judge/os/pipeline.h"

#include <string.h>

static const cube_solver *const solvers[] = {&method_solver, &search_solver, &reduction_solver};

static const command_option option_scramble = {"scramble", "ALG",
                                               "solve the cube that this algorithm makes"};
static const command_option option_size_to_solve = {"size", "N",
                                                    "the cube's size (default: that of FACELETS,\n"
                                                    "or else 3)"};
static const command_option option_jobs = {"jobs", "N",
                                           "threads (default 1; every core with --shortest)"};

static const command_option *const common_options[] = {
    &option_scramble, &option_size_to_solve, &option_notation, &option_order, &option_jobs, NULL};

static bool is_listed(const command_option *const *list, const command_option *wanted)
{
    while (*list && *list != wanted)
        list++;
    return *list != NULL;
}

/* Every size has one. If it cannot take the options, this says so and returns NULL. */
static const cube_solver *choose_solver(const invocation *call, size_t size)
{
    const cube_solver *const *solver = solvers;
    const cube_solver *const *last = solvers + sizeof solvers / sizeof solvers[0] - 1;
    while (solver < last && !(*solver)->applies(call, size))
        solver++;

    for (const command_option *const *each = call->chosen->options; *each; each++)
        if (given(call, *each) && !is_listed(common_options, *each) &&
            !is_listed((*solver)->options, *each)) {
            if (*solver == &method_solver)
                misuse(call, "--%s does not go with --method or --cross", (*each)->name);
            else
                misuse(call, "--%s is for sizes %s, and this cube has size %zu", (*each)->name,
                       *solver == &search_solver ? "from 4" : "2 and 3", size);
            return NULL;
        }
    return *solver;
}

static size_t default_jobs(const invocation *call, const cube_solver *solver)
{
    const size_t cores = given(call, solver->on_every_core) ? puzsim_usable_cores() : 1;
    return cores < PUZSIM_MOST_JOBS ? cores : PUZSIM_MOST_JOBS;
}

static int scramble_cube(const invocation *call, const char *text, size_t size, puzsim_ncube **cube)
{
    puzsim_alg *alg = NULL;
    puzsim_error error;
    if (read_alg(call, size, (puzsim_text){text, strlen(text)}, 0, &alg, &error) != PUZSIM_OK)
        return bad_value(call, "--scramble", &error);
    const puzsim_status status = puzsim_ncube_create(size, cube);
    if (status == PUZSIM_OK)
        puzsim_ncube_apply_alg(*cube, alg);
    puzsim_alg_destroy(alg);
    return conclude(call, status, NULL);
}

static int scan_cube(const invocation *call, const char *text, const puzsim_facelet_layout *layout,
                     puzsim_ncube **cube)
{
    puzsim_alg *alg = NULL;
    puzsim_error error;
    const puzsim_status status = puzsim_ncube_scan(text, strlen(text), layout, cube, &error);
    const int code = conclude(call, status, &error);
    if ((status == PUZSIM_ERROR_SYNTAX || status == PUZSIM_ERROR_CUBE_LENGTH) &&
        puzsim_alg_parse(layout->size ? layout->size : 3, text, strlen(text), &alg, NULL) ==
            PUZSIM_OK)
        fputs("If that is an algorithm, put --scramble before it.\n", stderr);
    puzsim_alg_destroy(alg);
    return code;
}

static int run_cube_solve(const invocation *call)
{
    const char *facelets = call->operands[0], *scramble = given(call, &option_scramble);
    uint64_t size = facelets ? 0 : 3, jobs = 0;
    size_t notation;
    puzsim_error error;
    if (!number_option(call, &option_size_to_solve, 2, PUZSIM_NCUBE_MAX_SIZE, &size) ||
        !number_option(call, &option_jobs, 1, PUZSIM_MOST_JOBS, &jobs) ||
        !choice_option(call, &option_notation, &notation))
        return EXIT_MISUSE;
    puzsim_facelet_layout layout = {(size_t)size, given(call, &option_order), NULL};
    if (puzsim_facelet_layout_check(&layout, &error) != PUZSIM_OK)
        return misuse(call, "--order: %s", error.message);
    if (facelets && scramble)
        return misuse(call, "give either FACELETS or --scramble, not both");

    puzsim_ncube *only = NULL;
    int code = facelets   ? scan_cube(call, facelets, &layout, &only)
               : scramble ? scramble_cube(call, scramble, layout.size, &only)
                          : EXIT_OK;
    if (code == EXIT_OK) {
        layout.size = only ? puzsim_ncube_size(only) : layout.size;
        const cube_solver *solver = choose_solver(call, layout.size);
        code = solver ? solve_batch(call, solver,
                                    &(cube_task){layout, only,
                                                 jobs ? (size_t)jobs : default_jobs(call, solver)})
                      : EXIT_MISUSE;
    }
    puzsim_ncube_destroy(only);
    return code;
}

const command cube_solve_command = {
    .name = "solve",
    .operands = "[FACELETS]",
    .summary = "Print moves that solve a cube of size 2 to 100",
    .details = "A cube is a colour letter for each sticker: the faces up, right, front, down,\n"
               "left and back, each row by row as 'puzsim cube show' draws it. That net itself\n"
               "is read too. Without [FACELETS] it answers each cube on standard input, with\n"
               "the line \"error\" for one that fails. Ctrl-C prints what has been found.\n",
    .most_operands = 1,
    .options = {&option_scramble, &option_shortest, &option_time, &option_solutions, &option_max,
                &option_moves, &option_metric, &option_goal, &option_pieces, &option_to,
                &option_size_to_solve, &option_notation, &option_order, &option_jobs,
                &option_table_memory, &option_tables, &option_quick, &option_method, &option_cross},
    .run = run_cube_solve,
};
