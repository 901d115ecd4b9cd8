/*
 * When a large table is built, opened, saved and lent.
 *
 * A table is made once searches have worked about as long as making it takes. At worst that doubles
 * their time, and no easy cube waits for one. Proofs of a whole cube add their work up, since no
 * table changes their answers. Any other search goes by its own work alone and gets only the small
 * table, so that its answer does not depend on other cubes or threads.
 */
#include "cube/solver/search/store.h"

#include <stdlib.h>

enum { SMALL, LARGE, NO_TABLE = PUZSIM_TABLE_SIZES };

enum {
    EASY_PROOF_WORK = 25 * PUZSIM_STORE_STEP,    /* until then, a proof waits for no table */
    HARD_SEARCH_WORK = 1000 * PUZSIM_STORE_STEP, /* from then on, any search gets the small one */
    OPENING_IS_QUICKER_BY = 100
};

typedef struct store_shelf {
    puzsim_search_table *table; /* may be NULL, or not complete */
    puzsim_text file;           /* that it was opened from */
    bool is_cached;
} store_shelf;

struct puzsim_table_store {
    const puzsim_solver *solver;
    puzsim_table_hooks hooks;
    bool eager;
    size_t memory;

    /* The lock guards the rest. */
    size_t sizes; /* that fit, and that memory has not run out for */
    store_shelf shelves[PUZSIM_TABLE_SIZES];
    uint64_t work; /* of all proofs */
    size_t borrowers;
    bool recalled; /* no table is lent, as a larger one needs the room */
};

puzsim_status puzsim_table_store_create(const puzsim_solver *solver, size_t memory,
                                        const puzsim_table_hooks *hooks, puzsim_table_store **store)
{
    puzsim_table_store *fresh = (puzsim_table_store *)calloc(1, sizeof *fresh);
    if (!fresh)
        return PUZSIM_ERROR_MEMORY;
    fresh->solver = solver;
    if (hooks)
        fresh->hooks = *hooks;
    fresh->memory = memory;
    fresh->sizes = puzsim_table_sizes_within(memory);
    for (size_t size = 0; size < fresh->sizes && fresh->hooks.has; size++)
        fresh->shelves[size].is_cached =
            fresh->hooks.has(fresh->hooks.context, puzsim_table_shapes[size].file_name);
    *store = fresh;
    return PUZSIM_OK;
}

static void empty_shelf(puzsim_table_store *store, size_t size)
{
    store_shelf *shelf = &store->shelves[size];
    puzsim_search_table_destroy(shelf->table);
    if (shelf->file.text)
        store->hooks.unmap(store->hooks.context, shelf->file.text, shelf->file.length);
    shelf->table = NULL;
    shelf->file.text = NULL;
}

void puzsim_table_store_destroy(puzsim_table_store *store)
{
    for (size_t size = 0; store && size < PUZSIM_TABLE_SIZES; size++)
        empty_shelf(store, size);
    free(store);
}

void puzsim_table_store_set_eager(puzsim_table_store *store, bool eager)
{
    store->eager = eager;
}

static void lock_store(const puzsim_table_store *store)
{
    if (store->hooks.lock)
        store->hooks.lock(store->hooks.context);
}

static void unlock_store(const puzsim_table_store *store)
{
    if (store->hooks.unlock)
        store->hooks.unlock(store->hooks.context);
}

/* The tables bound the distance of a whole cube, in face turns or quarter turns. */
static bool gets_a_table(const puzsim_table_store *store, const puzsim_engine *engine, bool proving)
{
    const puzsim_query *query = &engine->query;
    return query->cube_count > 0 && query->solver->moves.metric != PUZSIM_METRIC_AXIAL &&
           (puzsim_is_whole_proof(query, proving) || (store->eager && !proving) ||
            engine->task.work >= HARD_SEARCH_WORK);
}

/* Of the sizes past the large one, only the last is worth building. */
static bool is_due_for_proofs(const puzsim_table_store *store, size_t size)
{
    const uint64_t building = puzsim_table_shapes[size].millions_to_build * UINT64_C(1000000);
    if (store->shelves[size].is_cached)
        return store->work >= building / OPENING_IS_QUICKER_BY;
    return (size <= LARGE || size + 1 == store->sizes) && store->work >= building;
}

static bool has_room_beside_small(const puzsim_table_store *store, size_t size)
{
    return puzsim_table_memory(size) + puzsim_table_memory(SMALL) <= store->memory;
}

static size_t largest_on_shelves(const puzsim_table_store *store)
{
    size_t largest = NO_TABLE;
    for (size_t size = 0; size < PUZSIM_TABLE_SIZES; size++)
        largest = store->shelves[size].table ? size : largest;
    return largest;
}

/* The size that a search is to have, whether or not that has been made. */
static size_t size_for(const puzsim_table_store *store, const puzsim_engine *engine, bool proving)
{
    const size_t present = largest_on_shelves(store);
    if (!puzsim_is_whole_proof(&engine->query, proving)) {
        const bool fits =
            present == NO_TABLE || present == SMALL || has_room_beside_small(store, present);
        return store->sizes > SMALL && fits ? SMALL : NO_TABLE;
    }
    if (engine->task.work < EASY_PROOF_WORK)
        return present != NO_TABLE && store->shelves[present].table->complete ? present : NO_TABLE;
    size_t size = store->sizes;
    while (size > 0 && size - 1 != present && !is_due_for_proofs(store, size - 1))
        size--;
    return size > 0 ? size - 1 : NO_TABLE;
}

/* A file that will not do is left for the built table to replace. */
static void refuse_file(puzsim_table_store *store, size_t size, const puzsim_error *error)
{
    empty_shelf(store, size);
    store->shelves[size].is_cached = false;
    if (store->hooks.warn)
        store->hooks.warn(store->hooks.context, puzsim_table_shapes[size].file_name, error);
}

static void open_file(puzsim_table_store *store, size_t size)
{
    store_shelf *shelf = &store->shelves[size];
    puzsim_error error;
    shelf->file.text = (const char *)store->hooks.map(
        store->hooks.context, puzsim_table_shapes[size].file_name, &shelf->file.length);
    shelf->is_cached = shelf->file.text != NULL;
    if (shelf->is_cached && puzsim_table_open_unchecked(store->solver, size, shelf->file,
                                                        &shelf->table, &error) != PUZSIM_OK)
        refuse_file(store, size, &error);
}

static unsigned megabytes_of(size_t size)
{
    return (unsigned)((puzsim_table_memory(size) + (1 << 20) - 1) >> 20);
}

/* A system may promise more than it has, so malloc() alone does not tell. */
static bool memory_is_free(const puzsim_table_store *store, size_t size)
{
    return !store->hooks.has_room ||
           store->hooks.has_room(store->hooks.context, (size_t)puzsim_table_memory(size));
}

/* The old table goes first, to stay within the memory. */
static void begin_table(puzsim_table_store *store, size_t size, puzsim_store_news *news)
{
    for (size_t other = has_room_beside_small(store, size) ? LARGE : SMALL; other < size; other++)
        empty_shelf(store, other);
    if (store->shelves[size].is_cached) {
        open_file(store, size);
    } else if (!memory_is_free(store, size) ||
               !(store->shelves[size].table = puzsim_table_create(store->solver, size))) {
        store->sizes = size;
        news->no_memory_for = megabytes_of(size);
    }
}

static void go_on_with_table(puzsim_table_store *store, size_t size, const puzsim_threads *threads,
                             uint64_t work, puzsim_store_news *news)
{
    store_shelf *shelf = &store->shelves[size];
    puzsim_error error;
    news->making = megabytes_of(size);
    news->is_opening = shelf->file.text != NULL;
    if (news->is_opening) {
        if (puzsim_table_check(shelf->table, work, &news->percent, &error) != PUZSIM_OK)
            refuse_file(store, size, &error);
        return;
    }
    news->percent = puzsim_search_table_build_on(shelf->table, threads, work);
    if (shelf->table->complete && store->hooks.save)
        store->hooks.save(store->hooks.context, puzsim_table_shapes[size].file_name, shelf->table);
}

bool puzsim_store_lend(puzsim_table_store *store, const puzsim_engine *engine, bool proving,
                       uint64_t work, const puzsim_search_table **table, puzsim_store_news *news)
{
    *table = NULL;
    news->making = 0;
    if (!gets_a_table(store, engine, proving))
        return true;
    lock_store(store);
    const size_t size = size_for(store, engine, proving);
    const puzsim_search_table *present = size == NO_TABLE ? NULL : store->shelves[size].table;
    bool may_search = size == NO_TABLE;
    if (present && present->complete) {
        may_search = !store->recalled;
        *table = may_search ? present : NULL;
        store->borrowers += may_search;
    } else if (present) {
        go_on_with_table(store, size, engine->threads, work, news);
    } else if (size != NO_TABLE && size != SMALL && store->borrowers > 0) {
        store->recalled = true;
    } else if (size != NO_TABLE) {
        begin_table(store, size, news);
    }
    unlock_store(store);
    return may_search;
}

void puzsim_store_give_back(puzsim_table_store *store, const puzsim_search_table *table,
                            uint64_t work)
{
    lock_store(store);
    store->borrowers -= table != NULL;
    store->recalled &= store->borrowers > 0;
    store->work += work;
    unlock_store(store);
}
