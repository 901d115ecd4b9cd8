#include "cube/solver/search/views.h"

#include "cube/solver/optimal/threads.h"

/* The first steps are short, as the limit falls fast. The longest takes about a millisecond. */
enum { FIRST_VIEW_STEP = 128, LONGEST_VIEW_STEP = 4096 };

void puzsim_view_search_start(puzsim_view_search *view, const puzsim_pieces *cubes, size_t count)
{
    const puzsim_phase_room room = {view->nodes, view->positions, PUZSIM_PHASE_ROOM,
                                    PUZSIM_PHASE_BATCH_ROOM};
    puzsim_two_phase_start(&view->search, room, cubes, count);
}

typedef struct view_job {
    puzsim_views *views;
    puzsim_task task;
    puzsim_outcome outcomes[PUZSIM_VIEWS];
    uint64_t work[PUZSIM_VIEWS];
    size_t parts;
} view_job;

static void step_some_views(void *context, size_t part)
{
    view_job *job = (view_job *)context;
    for (size_t view = part; view < PUZSIM_VIEWS; view += job->parts) {
        puzsim_task task = job->task;
        job->outcomes[view] = puzsim_two_phase_run(&job->views->each[view].search, &task,
                                                   &job->views->candidates[view]);
        job->work[view] = task.work;
    }
}

puzsim_outcome puzsim_views_run(puzsim_views *views, const puzsim_pieces *cube, puzsim_task *task,
                                const puzsim_threads *threads, puzsim_move_path *candidate)
{
    if (views->waiting > 0) {
        *candidate = views->candidates[--views->waiting];
        return PUZSIM_CANDIDATE;
    }
    view_job job;
    job.views = views;
    job.task = *task;
    job.task.table = NULL;
    job.task.work = 0;
    job.task.pause_at = puzsim_smaller(FIRST_VIEW_STEP + views->work / 64, LONGEST_VIEW_STEP);
    job.parts = puzsim_smaller(puzsim_thread_count(threads), PUZSIM_VIEWS);
    for (size_t view = 0; view < PUZSIM_VIEWS && views->work == 0; view++) {
        puzsim_view_search_start(&views->each[view], cube, 1);
        puzsim_two_phase_keep_view(&views->each[view].search, &job.task, view);
    }
    puzsim_run_parts(threads, step_some_views, &job, job.parts);
    puzsim_outcome outcome = PUZSIM_EXHAUSTED;
    for (size_t view = 0; view < PUZSIM_VIEWS; view++) {
        views->work += job.work[view];
        task->work += job.work[view];
        if (job.outcomes[view] == PUZSIM_CANDIDATE)
            views->candidates[views->waiting++] = views->candidates[view];
        outcome = job.outcomes[view] == PUZSIM_EXHAUSTED ? outcome : PUZSIM_GOING_ON;
    }
    return outcome;
}
