/* `puzsim cube check`, `solve` and `scramble`. */
#include "cli.h"

#include "cube/scan.h"
#include "os/pipeline.h"

#include <inttypes.h>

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

static puzsim_status scan(const char *facelets, const char *order, puzsim_cube *cube,
                          puzsim_error *error)
{
    return puzsim_scan_in_order((puzsim_text){facelets, strlen(facelets)}, order, cube, error);
}

int run_cube_check(const invocation *call)
{
    puzsim_cube cube;
    puzsim_error error;
    char order[7];
    if (!order_option(call, order))
        return EXIT_MISUSE;
    if (call->operands[0]) {
        puzsim_status status = scan(call->operands[0], order, &cube, &error);
        puzsim_write_text(call->out, status == PUZSIM_OK ? "solvable\n" : "");
        return conclude(call, status, &error);
    }
    puzsim_reader *reader = read_from(puzsim_source_fd(0), call->out);
    for (bool first = true; puzsim_read_cube(reader, order, first, &cube); first = false)
        puzsim_write_text(call->out, "solvable\n");
    return conclude(call, puzsim_reader_finish(reader, &error), &error);
}

static void print_solution(puzsim_writer *out, const puzsim_solution *solution)
{
    char text[PUZSIM_SOLUTION_TEXT_SIZE];
    puzsim_solution_print(solution, text, sizeof text);
    puzsim_write_line(out, text);
}

typedef struct cube_batch {
    const puzsim_solver *solver;
    const puzsim_solver_options *options;
    puzsim_reader *cubes;
    const char *order;
    puzsim_writer *out;
    uint64_t taken, solved;
    puzsim_status status;
    puzsim_error *error;
} cube_batch;

typedef struct cube_job {
    puzsim_cube cube;
    uint64_t line, column;
    puzsim_status status;
    puzsim_solution solution;
    puzsim_error error;
} cube_job;

static bool take_cube(void *context, void *item)
{
    cube_batch *batch = context;
    cube_job *job = item;
    bool taken = puzsim_read_cube(batch->cubes, batch->order, batch->taken++ == 0, &job->cube);
    job->line = batch->cubes->mark_line;
    job->column = batch->cubes->mark_column;
    return taken;
}

static void solve_cube(void *context, void *item)
{
    const cube_batch *batch = context;
    cube_job *job = item;
    job->status =
        puzsim_solver_solve(batch->solver, &job->cube, batch->options, &job->solution, &job->error);
    job->error.line = job->line;
    job->error.column = job->column;
}

static bool deliver_solution(void *context, void *item)
{
    cube_batch *batch = context;
    const cube_job *job = item;
    if (job->status != PUZSIM_OK) {
        batch->status = job->status;
        *batch->error = job->error;
        return false;
    }
    print_solution(batch->out, &job->solution);
    if (!puzsim_is_terminal(1)) { /* on a terminal the solutions are progress enough */
        char activity[40];
        snprintf(activity, sizeof activity, "%" PRIu64 " solved", ++batch->solved);
        show_progress(activity);
    }
    return puzsim_writer_flush(batch->out, NULL) == PUZSIM_OK;
}

static puzsim_status solve_all(cube_batch batch, size_t jobs)
{
    if (!puzsim_pipeline_run(&(puzsim_pipeline){jobs, sizeof(cube_job), take_cube, solve_cube,
                                                deliver_solution, &batch}))
        return puzsim_out_of_memory(batch.error);
    return batch.status == PUZSIM_OK ? puzsim_reader_finish(batch.cubes, batch.error)
                                     : batch.status;
}

/* Solves `cube`, or with NULL each cube on standard input. */
static int solve(const invocation *call, const puzsim_cube *cube,
                 const puzsim_solver_options *options, const char *order, size_t jobs)
{
    puzsim_solver *solver;
    puzsim_solution solution;
    puzsim_error error;
    puzsim_status status = puzsim_solver_create(&solver);
    if (status != PUZSIM_OK)
        return conclude(call, status, NULL);
    if (!cube)
        status = solve_all((cube_batch){solver, options, read_from(puzsim_source_fd(0), NULL),
                                        order, call->out, .error = &error},
                           jobs);
    else if ((status = puzsim_solver_solve(solver, cube, options, &solution, &error)) == PUZSIM_OK)
        print_solution(call->out, &solution);
    puzsim_solver_destroy(solver);
    return conclude(call, status, &error);
}

static puzsim_status scrambled(const invocation *call, const char *text, puzsim_cube *cube,
                               puzsim_error *error)
{
    puzsim_alg *alg;
    puzsim_status status = read_alg(call, 3, (puzsim_text){text, strlen(text)}, 0, &alg, error);
    if (status == PUZSIM_OK) {
        puzsim_cube_apply_alg(cube, alg);
        puzsim_alg_destroy(alg);
    }
    return status;
}

int run_cube_solve(const invocation *call)
{
    const char *facelets = call->operands[0], *scramble = call->options[OPTION_SCRAMBLE];
    const char *to = call->options[OPTION_TO];
    puzsim_solver_options options = puzsim_solver_default_options();
    puzsim_cube cube = puzsim_cube_solved(), target;
    puzsim_error error;
    puzsim_status status;
    uint64_t most = options.max_moves, jobs = 1;
    size_t notation;
    char order[7];
    if (!choice_option(call, OPTION_NOTATION, &notation) || !order_option(call, order) ||
        !number_option(call, OPTION_MAX, 0, PUZSIM_SOLUTION_MAX_MOVES, &most) ||
        !number_option(call, OPTION_JOBS, 1, PUZSIM_MOST_JOBS, &jobs))
        return EXIT_MISUSE;
    if (facelets && scramble)
        return misuse(call, "give either FACELETS or --scramble, not both");
    if (to && scan(to, order, &target, &error) != PUZSIM_OK)
        return bad_value(call, "--to", &error);
    if (scramble && scrambled(call, scramble, &cube, &error) != PUZSIM_OK)
        return bad_value(call, "--scramble", &error);
    if (facelets && (status = scan(facelets, order, &cube, &error)) != PUZSIM_OK) {
        bool unreadable = status == PUZSIM_ERROR_SYNTAX || status == PUZSIM_ERROR_CUBE_LENGTH;
        int code = conclude(call, status, &error);
        if (unreadable && scrambled(call, facelets, &cube, NULL) == PUZSIM_OK)
            fputs("If that is an algorithm, put --scramble before it.\n", stderr);
        return code;
    }
    options.max_moves = (size_t)most;
    options.target = to ? &target : NULL;
    return solve(call, facelets || scramble ? &cube : NULL, &options, order, (size_t)jobs);
}

static puzsim_status print_scramble(const invocation *call, puzsim_random *random, size_t size,
                                    const puzsim_solver *solver)
{
    if (solver) {
        puzsim_solution scramble = puzsim_scramble_random_state(random, solver);
        print_solution(call->out, &scramble);
        return PUZSIM_OK;
    }
    puzsim_alg *alg = NULL;
    puzsim_status status = puzsim_scramble_random_moves(random, size, &alg);
    if (status == PUZSIM_OK)
        status = print_alg(call, alg);
    puzsim_alg_destroy(alg);
    return status;
}

int run_cube_scramble(const invocation *call)
{
    uint64_t seed = puzsim_fresh_seed();
    uint64_t size = 3, count = 1;
    if (!number_option(call, OPTION_SIZE, 2, PUZSIM_NCUBE_MAX_SIZE, &size) ||
        !number_option(call, OPTION_SEED, 0, UINT64_MAX, &seed) ||
        !number_option(call, OPTION_COUNT, 0, UINT64_MAX, &count))
        return EXIT_MISUSE;
    puzsim_random random = puzsim_random_seeded(seed);
    puzsim_solver *solver = NULL;
    puzsim_status status = size == 3 ? puzsim_solver_create(&solver) : PUZSIM_OK;
    for (; count > 0 && status == PUZSIM_OK && !call->out->failed; count--)
        status = print_scramble(call, &random, (size_t)size, solver);
    puzsim_solver_destroy(solver);
    return conclude(call, status, NULL);
}
