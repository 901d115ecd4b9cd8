/* Threads for a proof. They run no Python code, and end when their handle is dropped. */
#include "native.h"

#include "judge/os/machine.h"

#include <pythread.h>

/* Each lock is a signal: one thread releases it, and the other waits to acquire it. */
typedef struct worker {
    PyThread_type_lock has_work, has_finished;
    void (*work)(void *job, size_t part); /* NULL tells it to end */
    void *job;
    size_t part;
} worker;

/* Part 0 is the calling thread's, so workers[0] is unused. */
typedef struct crew {
    puzsim_threads threads;
    worker workers[PUZSIM_MAX_THREADS];
} crew;

static void serve(void *context)
{
    const worker *self = context;
    for (bool goes_on = true; goes_on;) {
        PyThread_acquire_lock(self->has_work, WAIT_LOCK);
        goes_on = self->work != NULL;
        if (goes_on)
            self->work(self->job, self->part);
        PyThread_release_lock(self->has_finished);
    }
}

static void run_parts(void *context, void (*work)(void *job, size_t part), void *job, size_t parts)
{
    worker *workers = context;
    for (size_t i = 1; i < parts; i++) {
        workers[i].work = work;
        workers[i].job = job;
        PyThread_release_lock(workers[i].has_work);
    }
    if (work && parts > 0)
        work(job, 0);
    for (size_t i = 1; i < parts; i++)
        PyThread_acquire_lock(workers[i].has_finished, WAIT_LOCK);
}

static PyThread_type_lock new_signal(void)
{
    PyThread_type_lock lock = PyThread_allocate_lock();
    if (lock)
        PyThread_acquire_lock(lock, WAIT_LOCK);
    return lock;
}

static bool start_worker(worker *self, size_t part)
{
    *self = (worker){new_signal(), new_signal(), .part = part};
    return self->has_work && self->has_finished &&
           PyThread_start_new_thread(serve, self) != (unsigned long)-1;
}

static void destroy_crew(void *object)
{
    crew *all = object;
    run_parts(all->workers, NULL, NULL, all->threads.count);
    for (size_t i = 1; i < PUZSIM_MAX_THREADS; i++) {
        if (all->workers[i].has_work)
            PyThread_free_lock(all->workers[i].has_work);
        if (all->workers[i].has_finished)
            PyThread_free_lock(all->workers[i].has_finished);
    }
    free(all);
}

static const handle_kind threads_kind = {"puzsim_threads", destroy_crew};

int to_threads(PyObject *handle, void *threads)
{
    return open_handle(&threads_kind, handle, threads);
}

/* If the system will not start so many, fewer do the work. */
NATIVE(threads_create)
{
    int wanted;
    size_t count = 1;
    if (!PyArg_ParseTuple(args, "i", &wanted))
        return NULL;
    crew *all = allocate(1, sizeof *all);
    if (!all)
        return NULL;
    while ((int)count < wanted && count < PUZSIM_MAX_THREADS &&
           start_worker(&all->workers[count], count))
        count++;
    all->threads = (puzsim_threads){count, run_parts, all->workers};
    return new_handle(&threads_kind, all);
}

NATIVE(usable_cores)
{
    return PyArg_ParseTuple(args, "") ? PyLong_FromSize_t(puzsim_usable_cores()) : NULL;
}

PyMethodDef threads_functions[] = {FUNCTION(usable_cores), FUNCTION(threads_create), {0}};
