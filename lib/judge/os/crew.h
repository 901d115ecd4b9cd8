/*
 * Some cores, shared between callers who each have work of their own and helpers who take parts of
 * it. A thread works only while it holds a core, so a core that a caller leaves goes to a helper.
 */
#ifndef PUZSIM_JUDGE_OS_CREW_H
#define PUZSIM_JUDGE_OS_CREW_H

#include <stddef.h>

typedef struct puzsim_crew puzsim_crew;

/* For 1 to PUZSIM_MOST_JOBS cores. Helpers start when they are needed. NULL if out of memory. */
puzsim_crew *puzsim_crew_create(size_t cores);
/* Once all callers have left. The crew may be NULL. */
void puzsim_crew_destroy(puzsim_crew *crew);

/* A caller takes a core, ahead of any helper, and gives it back. */
void puzsim_crew_enter(puzsim_crew *crew);
void puzsim_crew_leave(puzsim_crew *crew);

/* The rest are for a caller who holds a core. */

/*
 * Calls work(job, part) for each part, on this thread and on the cores that are idle, and returns
 * when all are done. The context is the crew, as this is the `run` of a puzsim_threads.
 */
void puzsim_crew_run(void *context, void (*work)(void *job, size_t part), void *job, size_t parts);

/* A lock for the callers. One who waits leaves its core idle, and goes before one who held it long.
 */
void puzsim_crew_lock(puzsim_crew *crew);
void puzsim_crew_unlock(puzsim_crew *crew);

#endif
