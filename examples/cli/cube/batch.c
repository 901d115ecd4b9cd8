#include "batch.h"

#include "judge/os/pipeline.h"

#include <inttypes.h>
#include <pthread.h>
#include <stdlib.h>
#include <unistd.h>

typedef struct cube_batch {
    const invocation *call;
    const cube_solver *solver;
    const puzsim_ncube *only;
    puzsim_scanner *scanner; /* if there is no `only` */
    uint64_t solved;
    int code;

    pthread_mutex_t lock; /* guards the rest */
    uint64_t taken, delivered;
    size_t idle_count;
    void *idle[PUZSIM_MOST_JOBS]; /* workers */
} cube_batch;

typedef struct cube_job {
    puzsim_ncube *scanned;
    uint64_t line; /* on standard input, or 0 */
    cube_answer answer;
} cube_job;

void answer_with_alg(cube_answer *answer, const puzsim_alg *alg)
{
    puzsim_bytes *lines = &answer->lines;
    const size_t length = puzsim_alg_print(alg, NULL, 0);
    if (!puzsim_bytes_reserve(lines, length + 1)) {
        answer->status = puzsim_fail(&answer->error, PUZSIM_ERROR_MEMORY, "out of memory");
        return;
    }
    lines->length += puzsim_alg_print(alg, lines->data + lines->length, length + 1);
    lines->data[lines->length++] = '\n';
}

static bool take_cube(void *context, void *item)
{
    cube_batch *batch = context;
    cube_job *job = item;
    *job = (cube_job){0};
    if (puzsim_interrupted() || (batch->only && batch->taken > 0))
        return false;
    if (!batch->only) {
        job->answer.status = puzsim_scanner_next(batch->scanner, &job->scanned, &job->answer.error);
        job->line = puzsim_scanner_line(batch->scanner);
        if (job->answer.status == PUZSIM_ERROR_NO_ANSWER)
            return false;
    }
    pthread_mutex_lock(&batch->lock);
    if (batch->taken++ == batch->delivered && batch->solver->heeds_interrupts)
        puzsim_defer_interrupts();
    pthread_mutex_unlock(&batch->lock);
    return true;
}

static void solve_cube(void *context, void *item)
{
    cube_batch *batch = context;
    cube_job *job = item;
    if (job->answer.status != PUZSIM_OK)
        return;
    pthread_mutex_lock(&batch->lock);
    void *worker = batch->idle[--batch->idle_count];
    pthread_mutex_unlock(&batch->lock);

    batch->solver->answer(worker, batch->only ? batch->only : job->scanned, &job->answer);
    job->answer.error.line = job->line;
    job->answer.error.column = job->line > 0;

    pthread_mutex_lock(&batch->lock);
    batch->idle[batch->idle_count++] = worker;
    pthread_mutex_unlock(&batch->lock);
}

static void free_job(void *item)
{
    cube_job *job = item;
    puzsim_ncube_destroy(job->scanned);
    free(job->answer.lines.data);
}

/* A cube of a stream that fails gets a word, as an empty line would say that it is solved. */
static void print_answer(cube_batch *batch, const cube_job *job)
{
    const cube_answer *answer = &job->answer;
    const bool solved = answer->status == PUZSIM_OK;
    if (!solved && (job->line == 0 || puzsim_interrupted()))
        return;
    if (batch->delivered > 0 && given(batch->call, batch->solver->several_lines))
        putchar('\n');
    if (solved)
        fwrite(answer->lines.data, 1, answer->lines.length, stdout);
    else
        puts("error");
    batch->solved += solved;
}

/* Ctrl-C waits for the cubes in hand, up to the first that has no answer, but never for input. */
static void count_delivery(cube_batch *batch, bool solved)
{
    pthread_mutex_lock(&batch->lock);
    const bool is_idle = ++batch->delivered == batch->taken;
    if (is_idle && batch->solver->heeds_interrupts)
        puzsim_resume_interrupts();
    if (is_idle || !solved)
        puzsim_end_if_interrupted();
    pthread_mutex_unlock(&batch->lock);
}

static bool deliver_answer(void *context, void *item)
{
    cube_batch *batch = context;
    const cube_answer *answer = &((const cube_job *)item)->answer;
    const bool solved = answer->status == PUZSIM_OK;
    show_progress(NULL);
    print_answer(batch, item);
    const bool written = fflush(stdout) == 0 && !ferror(stdout);
    if (*answer->error.message && (solved || puzsim_interrupted()))
        bad_value(batch->call, puzsim_interrupted() ? "interrupted" : "warning", &answer->error);
    if (!solved || !written)
        batch->code = conclude(batch->call, answer->status, &answer->error);
    free_job(item);
    count_delivery(batch, solved);
    /* On a terminal, the solutions are progress enough. */
    if (!batch->only && !puzsim_is_terminal(STDOUT_FILENO)) {
        char activity[40];
        snprintf(activity, sizeof activity, "%" PRIu64 " solved", batch->solved);
        show_progress(activity);
    }
    return written;
}

static int run_batch(cube_batch *batch, const puzsim_facelet_layout *layout)
{
    puzsim_error error;
    if (!batch->only) {
        const puzsim_status status =
            puzsim_scanner_create(puzsim_source_fd(STDIN_FILENO), layout, &batch->scanner, &error);
        if (status != PUZSIM_OK)
            return conclude(batch->call, status, &error);
    }
    pthread_mutex_init(&batch->lock, NULL);
    const bool ran =
        puzsim_pipeline_run(&(puzsim_pipeline){batch->idle_count, sizeof(cube_job), take_cube,
                                               solve_cube, deliver_answer, batch, free_job});
    pthread_mutex_destroy(&batch->lock);
    puzsim_scanner_destroy(batch->scanner);
    show_progress(NULL);
    return ran ? batch->code : conclude(batch->call, PUZSIM_ERROR_MEMORY, NULL);
}

int solve_batch(const invocation *call, const cube_solver *solver, const cube_task *task)
{
    cube_batch batch = {.call = call, .solver = solver, .only = task->only};
    void *shared = NULL;
    int code = solver->open(call, task, &shared);
    while (code == EXIT_OK && batch.idle_count < (task->only ? 1 : task->jobs))
        code = solver->make_worker(shared, &batch.idle[batch.idle_count++]);
    if (code == EXIT_OK)
        code = run_batch(&batch, &task->layout);
    while (batch.idle_count > 0)
        if (batch.idle[--batch.idle_count])
            solver->free_worker(batch.idle[batch.idle_count]);
    if (shared)
        solver->close(shared);
    return code;
}
