/*
 * The first few moves cut the tree into branches that one probe can settle. Nearly all have no
 * solution, so threads probe the next ones in advance. The round then moves on to the first that
 * may have one, and probes that one's branches in turn.
 */
#include "cube/solver/optimal/round.h"

#include "cube/solver/optimal/threads.h"

/* For each thread. More would be lost after a solution, and less on handing it out. */
enum { MOST_WORK_AT_ONCE = 100000 };

/* A probe of this length takes a fraction of a millisecond. */
static size_t probe_length(const puzsim_prober *prober)
{
    if (prober->solver->moves.metric == PUZSIM_METRIC_AXIAL)
        return PUZSIM_LONGEST_AXIAL_PROBE;
    return prober->table ? prober->table->base + 4 : 10;
}

static uint64_t moves_from(const puzsim_prober *prober, const puzsim_branch *branch)
{
    const puzsim_move_path *path = &branch->path;
    const size_t previous = path->count > 0 ? path->moves[path->count - 1] : (size_t)PUZSIM_NO_MOVE;
    return branch->to_go == 0
               ? 0
               : puzsim_next_moves(&prober->solver->moves, prober->piece_moves.allowed, previous,
                                   branch->to_go);
}

/* Goes on by the first of some moves. If there are none, it takes the next branch further up. */
static void take_branch(const puzsim_prober *prober, puzsim_branch *branch, uint64_t moves)
{
    const uint8_t *cost = prober->solver->moves.cost;
    puzsim_move_path *path = &branch->path;
    while (moves == 0 && path->count > 0) {
        const size_t done = path->moves[--path->count];
        branch->to_go += cost[done];
        moves = moves_from(prober, branch) & ~UINT64_C(1) << done;
    }
    branch->past_the_end = moves == 0;
    if (moves != 0) {
        path->moves[path->count] = (uint8_t)puzsim_lowest_bit(moves);
        branch->to_go -= cost[path->moves[path->count++]];
    }
}

/* Goes down to a branch that is short enough to probe, and then past so many of those. */
static void skip_branches(const puzsim_prober *prober, puzsim_branch *branch, size_t count)
{
    const size_t longest = probe_length(prober);
    while (!branch->past_the_end && (branch->to_go > longest || count > 0)) {
        const bool is_too_long = branch->to_go > longest;
        count -= !is_too_long;
        take_branch(prober, branch, is_too_long ? moves_from(prober, branch) : 0);
    }
}

/* The next `count` branches of a round. Each part takes every so-manyth. */
typedef struct probe_job {
    const puzsim_round *round;
    size_t count, parts;
    uint32_t first_yes[PUZSIM_MAX_THREADS]; /* `count` or more for none */
    uint64_t work[PUZSIM_MAX_THREADS];
} probe_job;

static void probe_part(void *context, size_t part)
{
    probe_job *job = (probe_job *)context;
    const puzsim_prober *prober = &job->round->prober;
    puzsim_branch branch = job->round->next;
    uint64_t work = 0;
    size_t index = part;
    for (size_t step = part; index < job->count; index += step = job->parts) {
        skip_branches(prober, &branch, step);
        if (!branch.past_the_end && prober->probe(prober, &branch.path, branch.to_go, &work))
            break;
    }
    job->first_yes[part] = (uint32_t)index;
    job->work[part] = work;
}

/* Moves the round on, past branches that have no solution. True if the next one may have. */
static bool probe_ahead(puzsim_round *round, puzsim_task *task, const puzsim_threads *threads,
                        uint64_t slice)
{
    const size_t count = puzsim_thread_count(threads);
    const bool is_shared = count > 1 && round->at_once > 1;
    probe_job job;
    job.round = round;
    job.parts = is_shared ? count : 1;
    job.count = is_shared ? count * round->at_once : 1;
    puzsim_run_parts(threads, probe_part, &job, job.parts);
    size_t first_yes = job.count;
    uint64_t spent = 0;
    for (size_t part = 0; part < job.parts; part++) {
        first_yes = puzsim_smaller(job.first_yes[part], first_yes);
        spent += job.work[part];
    }
    task->work += spent;
    skip_branches(&round->prober, &round->next, first_yes);
    round->at_once = first_yes < job.count ? 1 : puzsim_items_at_once(round->at_once, spent, slice);
    return first_yes < job.count;
}

void puzsim_round_start(puzsim_round *round, size_t length)
{
    round->next.path.count = 0;
    round->next.to_go = length;
    round->next.past_the_end = false;
    round->at_once = 1;
}

puzsim_outcome puzsim_round_run(puzsim_round *round, puzsim_task *task,
                                const puzsim_threads *threads, puzsim_move_path *candidate)
{
    const uint64_t slice = puzsim_smaller(task->pause_at - task->work,
                                          MOST_WORK_AT_ONCE * puzsim_thread_count(threads));
    puzsim_branch *next = &round->next;
    while (!next->past_the_end) {
        if (task->work >= task->pause_at)
            return PUZSIM_GOING_ON;
        if (!probe_ahead(round, task, threads, slice))
            continue;
        const bool is_solution = next->to_go == 0;
        *candidate = next->path;
        take_branch(&round->prober, next, moves_from(&round->prober, next));
        if (is_solution)
            return PUZSIM_CANDIDATE;
    }
    return PUZSIM_EXHAUSTED;
}
