/*
 * The first few moves cut the tree into branches that one probe can settle. Nearly all have no
 * solution, so threads probe the next ones in advance. The round then moves on to the first that
 * may have one, and probes that one's branches in turn.
 */
#include "cube/solver/optimal/round.h"

#include "cube/solver/optimal/threads.h"

/* For each thread. More would be lost after a solution, and less on handing it out. */
enum { MOST_WORK_AT_ONCE = 100000 };

/* Solutions come in clusters, so threads look no further ahead than the last one lies behind. */
enum { LEAST_WORK_SHARED = 1000 };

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

/* Each part takes every so-manyth branch. Probes differ widely, so it stops by its work. */
typedef struct probe_job {
    puzsim_round *round;
    uint64_t quota;
    bool met_a_yes[PUZSIM_MAX_THREADS];
    uint64_t work[PUZSIM_MAX_THREADS];
} probe_job;

static void probe_part(void *context, size_t part)
{
    probe_job *job = (probe_job *)context;
    puzsim_round *round = job->round;
    const puzsim_prober *prober = &round->prober;
    puzsim_branch branch = round->next;
    uint64_t work = 0;
    size_t ahead = round->ahead[part];
    bool is_yes = false;
    for (size_t step = ahead; work < job->quota; ahead += step = round->parts) {
        skip_branches(prober, &branch, step);
        is_yes = !branch.past_the_end && prober->probe(prober, &branch.path, branch.to_go, &work);
        if (is_yes || branch.past_the_end)
            break;
    }
    round->ahead[part] = (uint32_t)ahead;
    job->met_a_yes[part] = is_yes;
    job->work[part] = work;
}

/* The parts keep their places, unless the branches are now cut or dealt out differently. */
static void deal_branches(puzsim_round *round, size_t parts)
{
    const size_t longest = probe_length(&round->prober);
    if (parts == round->parts && longest == round->longest)
        return;
    round->parts = parts;
    round->longest = longest;
    for (size_t part = 0; part < parts; part++)
        round->ahead[part] = (uint32_t)part;
}

/* Moves the round on to the part that is furthest behind. True if its branch may have a solution.
 */
static bool probe_ahead(puzsim_round *round, puzsim_task *task, const puzsim_threads *threads,
                        size_t slice)
{
    const size_t parts = round->fruitless < LEAST_WORK_SHARED ? 1 : puzsim_thread_count(threads);
    deal_branches(round, parts);
    probe_job job;
    job.round = round;
    job.quota = parts == 1 ? 1 : puzsim_smaller(round->fruitless, slice) / parts + 1;
    puzsim_run_parts(threads, probe_part, &job, parts);
    size_t last = 0;
    for (size_t part = 0; part < parts; part++) {
        last = round->ahead[part] < round->ahead[last] ? part : last;
        task->work += job.work[part];
        round->fruitless += job.work[part];
    }
    const uint32_t settled = round->ahead[last];
    skip_branches(&round->prober, &round->next, settled);
    for (size_t part = 0; part < parts; part++)
        round->ahead[part] -= settled;
    if (job.met_a_yes[last])
        round->fruitless = round->parts = 0;
    return job.met_a_yes[last];
}

void puzsim_round_start(puzsim_round *round, size_t length)
{
    round->next.path.count = 0;
    round->next.to_go = length;
    round->next.past_the_end = false;
    round->fruitless = round->parts = 0;
}

puzsim_outcome puzsim_round_run(puzsim_round *round, puzsim_task *task,
                                const puzsim_threads *threads, puzsim_move_path *candidate)
{
    const size_t slice = puzsim_smaller(task->pause_at - task->work,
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
