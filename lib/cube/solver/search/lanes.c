#include "cube/solver/search/lanes.h"

#include "cube/solver/optimal/threads.h"

/* The first steps are short, as the limit falls fast. The longest takes about a millisecond. */
enum { FIRST_LANE_STEP = 128, LONGEST_LANE_STEP = 4096 };

void puzsim_lane_start(puzsim_lane *lane, const puzsim_pieces *cubes, size_t count)
{
    const puzsim_phase_room room = {lane->nodes, lane->positions, 2 * (size_t)PUZSIM_WALK_ROOM,
                                    PUZSIM_BATCH_ROOM};
    puzsim_two_phase_start(&lane->search, room, cubes, count);
}

typedef struct lane_job {
    puzsim_lanes *lanes;
    puzsim_task task;
    puzsim_outcome outcomes[PUZSIM_LANES];
    uint64_t work[PUZSIM_LANES];
    size_t parts;
} lane_job;

static void step_some_lanes(void *context, size_t part)
{
    lane_job *job = (lane_job *)context;
    for (size_t lane = part; lane < PUZSIM_LANES; lane += job->parts) {
        puzsim_task task = job->task;
        job->outcomes[lane] = puzsim_two_phase_run(&job->lanes->lanes[lane].search, &task,
                                                   &job->lanes->candidates[lane]);
        job->work[lane] = task.work;
    }
}

puzsim_outcome puzsim_lanes_run(puzsim_lanes *lanes, const puzsim_pieces *cube, puzsim_task *task,
                                const puzsim_threads *threads, puzsim_move_path *candidate)
{
    if (lanes->waiting > 0) {
        *candidate = lanes->candidates[--lanes->waiting];
        return PUZSIM_CANDIDATE;
    }
    lane_job job;
    job.lanes = lanes;
    job.task = *task;
    job.task.table = NULL;
    job.task.work = 0;
    job.task.pause_at = puzsim_smaller(FIRST_LANE_STEP + lanes->work / 64, LONGEST_LANE_STEP);
    job.parts = puzsim_smaller(puzsim_thread_count(threads), PUZSIM_LANES);
    for (size_t lane = 0; lane < PUZSIM_LANES && lanes->work == 0; lane++) {
        puzsim_lane_start(&lanes->lanes[lane], cube, 1);
        puzsim_two_phase_keep_view(&lanes->lanes[lane].search, &job.task, lane);
    }
    puzsim_run_parts(threads, step_some_lanes, &job, job.parts);
    puzsim_outcome outcome = PUZSIM_EXHAUSTED;
    for (size_t lane = 0; lane < PUZSIM_LANES; lane++) {
        lanes->work += job.work[lane];
        task->work += job.work[lane];
        if (job.outcomes[lane] == PUZSIM_CANDIDATE)
            lanes->candidates[lanes->waiting++] = lanes->candidates[lane];
        outcome = job.outcomes[lane] == PUZSIM_EXHAUSTED ? outcome : PUZSIM_GOING_ON;
    }
    return outcome;
}
