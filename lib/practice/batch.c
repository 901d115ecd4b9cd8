#include "practice/batch.h"

#include "practice/inputs.h"

#include <pthread.h>
#include <stdlib.h>

/* How far the other threads may run ahead of one slow cube. */
enum { SLOTS = 1024 };

typedef struct outcome {
    bool ready;
    puzsim_status status;
    puzsim_solution solution;
    puzsim_error error;
} outcome;

typedef struct workshop {
    const puzsim_batch *batch;
    pthread_mutex_t reading; /* guards the reader and `taken` */
    uint64_t taken;
    pthread_mutex_t delivering; /* guards the rest */
    pthread_cond_t room;
    uint64_t delivered;
    bool stopped;
    outcome failure, slots[SLOTS];
} workshop;

static bool wait_for_room(workshop *shop)
{
    pthread_mutex_lock(&shop->delivering);
    while (!shop->stopped && shop->taken - shop->delivered == SLOTS)
        pthread_cond_wait(&shop->room, &shop->delivering);
    bool going = !shop->stopped;
    pthread_mutex_unlock(&shop->delivering);
    return going;
}

static void hand_in(workshop *shop, uint64_t index, const outcome *result)
{
    pthread_mutex_lock(&shop->delivering);
    shop->slots[index % SLOTS] = *result;
    while (!shop->stopped && shop->slots[shop->delivered % SLOTS].ready) {
        outcome *next = &shop->slots[shop->delivered++ % SLOTS];
        next->ready = false;
        if (next->status != PUZSIM_OK)
            shop->failure = *next;
        shop->stopped =
            next->status != PUZSIM_OK ||
            !shop->batch->deliver(shop->batch->context, &next->solution, shop->delivered);
    }
    pthread_cond_broadcast(&shop->room);
    pthread_mutex_unlock(&shop->delivering);
}

static void *work(void *context)
{
    workshop *shop = context;
    const puzsim_batch *batch = shop->batch;
    for (;;) {
        puzsim_cube cube;
        pthread_mutex_lock(&shop->reading);
        uint64_t index = shop->taken;
        bool has_cube = wait_for_room(shop) && puzsim_read_cube(batch->cubes, index == 0, &cube);
        uint64_t line = batch->cubes->mark_line, column = batch->cubes->mark_column;
        shop->taken += has_cube;
        pthread_mutex_unlock(&shop->reading);
        if (!has_cube)
            return NULL;

        outcome result = {.ready = true};
        result.status = puzsim_solver_solve(batch->solver, &cube, batch->options, &result.solution,
                                            &result.error);
        result.error.line = line;
        result.error.column = column;
        hand_in(shop, index, &result);
    }
}

puzsim_status puzsim_batch_solve(const puzsim_batch *batch, puzsim_error *error)
{
    workshop *shop = calloc(1, sizeof *shop);
    if (!shop)
        return puzsim_fail_plainly(error, PUZSIM_ERROR_MEMORY, 0);
    shop->batch = batch;
    pthread_mutex_init(&shop->reading, NULL);
    pthread_mutex_init(&shop->delivering, NULL);
    pthread_cond_init(&shop->room, NULL);

    /* This thread works too, so the answers come even if no other can be started. */
    pthread_t helpers[PUZSIM_MOST_JOBS];
    size_t started = 0;
    while (started + 1 < batch->jobs && pthread_create(&helpers[started], NULL, work, shop) == 0)
        started++;
    work(shop);
    while (started > 0)
        pthread_join(helpers[--started], NULL);

    puzsim_status status = shop->failure.status;
    if (status == PUZSIM_OK)
        status = puzsim_reader_finish(batch->cubes, error);
    else if (error)
        *error = shop->failure.error;
    pthread_cond_destroy(&shop->room);
    pthread_mutex_destroy(&shop->delivering);
    pthread_mutex_destroy(&shop->reading);
    free(shop);
    return status;
}
