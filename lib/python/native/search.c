/* Searches of the 2x2x2 and the 3x3x3, and the store of tables that they share. */
#include "native.h"

#include "judge/os/machine.h"

#include <pythread.h>

typedef struct shared_store {
    puzsim_table_store *tables;
    PyThread_type_lock lock;
} shared_store;

static void lock_store(void *lock)
{
    PyThread_acquire_lock(lock, WAIT_LOCK);
}

static void unlock_store(void *lock)
{
    PyThread_release_lock(lock);
}

static void destroy_store(void *object)
{
    shared_store *store = object;
    puzsim_table_store_destroy(store->tables);
    if (store->lock)
        PyThread_free_lock(store->lock);
    free(store);
}

static void destroy_search(void *search)
{
    puzsim_search_destroy(search);
}

static const handle_kind store_kind = {"puzsim_table_store", destroy_store};
static const handle_kind search_kind = {"puzsim_search", destroy_search};

static int to_store(PyObject *handle, void *store)
{
    return open_handle(&store_kind, handle, store);
}

static int to_search(PyObject *handle, void *search)
{
    return open_handle(&search_kind, handle, search);
}

static bool has_room(void *Py_UNUSED(lock), size_t bytes)
{
    return bytes <= puzsim_spare_memory(puzsim_free_memory());
}

NATIVE(free_memory)
{
    return PyArg_ParseTuple(args, "") ? PyLong_FromUnsignedLongLong(puzsim_free_memory()) : NULL;
}

NATIVE(store_create)
{
    Py_ssize_t memory;
    if (!PyArg_ParseTuple(args, "n", &memory))
        return NULL;
    shared_store *store = allocate(1, sizeof *store);
    if (!store)
        return NULL;
    store->lock = PyThread_allocate_lock();
    const puzsim_table_hooks hooks = {
        .lock = lock_store, .unlock = unlock_store, .has_room = has_room, .context = store->lock};
    if (store->lock && puzsim_table_store_create(puzsim_solver_builtin(), (size_t)memory, &hooks,
                                                 &store->tables) == PUZSIM_OK)
        return new_handle(&store_kind, store);
    destroy_store(store);
    return PyErr_NoMemory();
}

NATIVE(search_create)
{
    puzsim_search *search;
    if (!PyArg_ParseTuple(args, ""))
        return NULL;
    return puzsim_search_create(puzsim_solver_builtin(), &search) == PUZSIM_OK
               ? new_handle(&search_kind, search)
               : PyErr_NoMemory();
}

/* A greatest length of -1 leaves it unset. */
NATIVE(search_set_rules)
{
    puzsim_search *search;
    puzsim_text faces;
    int metric, max_length;
    puzsim_error error;
    if (!PyArg_ParseTuple(args, "O&O&ii", to_search, &search, to_text, &faces, &metric,
                          &max_length))
        return NULL;
    puzsim_search_set_metric(search, (puzsim_metric)metric);
    if (max_length >= 0)
        puzsim_search_set_max_length(search, (size_t)max_length);
    return none_or_raise(puzsim_search_set_moves(search, faces.text, faces.length, &error), &error);
}

/* Each byte is a goal. */
NATIVE(search_set_goals)
{
    puzsim_search *search;
    puzsim_text bytes;
    puzsim_goal goals[PUZSIM_GOAL_OLL + 1];
    size_t count = 0;
    if (!PyArg_ParseTuple(args, "O&O&", to_search, &search, to_text, &bytes))
        return NULL;
    for (int goal = PUZSIM_GOAL_SOLVED; goal <= PUZSIM_GOAL_OLL; goal++)
        if (memchr(bytes.text, goal, bytes.length))
            goals[count++] = (puzsim_goal)goal;
    return none_or_raise(puzsim_search_set_goals(search, goals, count), NULL);
}

NATIVE(search_set_target)
{
    puzsim_search *search;
    const stickers_object *target;
    puzsim_error error;
    if (!PyArg_ParseTuple(args, "O&O&", to_search, &search, to_stickers, &target))
        return NULL;
    return none_or_raise(puzsim_search_set_target(search, target->stickers, target->size, &error),
                         &error);
}

/* The caller keeps the store for as long as the search. */
NATIVE(search_start)
{
    puzsim_search *search;
    const shared_store *store;
    const stickers_object *cube;
    puzsim_error error;
    puzsim_status status;
    if (!PyArg_ParseTuple(args, "O&O&O&", to_search, &search, to_store, &store, to_stickers, &cube))
        return NULL;
    puzsim_search_set_store(search, store->tables);
    WITHOUT_GIL(status = puzsim_search_start(search, cube->stickers, cube->size, &error));
    return none_or_raise(status, &error);
}

/* Returns whether it has ended, and whether it is past the tables that come first. */
NATIVE(search_advance)
{
    puzsim_search *search;
    const puzsim_threads *threads;
    int effort;
    unsigned long long work;
    puzsim_search_event event;
    if (!PyArg_ParseTuple(args, "O&O&iK", to_search, &search, to_threads, &threads, &effort, &work))
        return NULL;
    puzsim_search_set_threads(search, threads);
    WITHOUT_GIL(event = puzsim_search_advance(search, (puzsim_effort)effort, work));
    return Py_BuildValue("NN", PyBool_FromLong(event == PUZSIM_SEARCH_ENDED),
                         PyBool_FromLong(puzsim_search_report(search).work > 0));
}

/* Returns the best solution, and how it falls short of what was asked, if it does. */
NATIVE(search_conclude)
{
    const puzsim_search *search;
    puzsim_alg *best = NULL;
    puzsim_error warning, error;
    if (!PyArg_ParseTuple(args, "O&", to_search, &search))
        return NULL;
    puzsim_status status = puzsim_search_conclude(search, &warning, &error);
    if (status == PUZSIM_OK)
        status = puzsim_search_best_alg(search, 0, &best);
    PyObject *moves = alg_text_or_raise(status, best, &error);
    return moves ? Py_BuildValue("Ns", moves, warning.message) : NULL;
}

NATIVE(scramble_subset)
{
    puzsim_search *search;
    int subset;
    unsigned long long seed;
    puzsim_solution scramble;
    puzsim_alg *alg = NULL;
    puzsim_status status;
    if (!PyArg_ParseTuple(args, "O&iK", to_search, &search, &subset, &seed))
        return NULL;
    puzsim_random random = puzsim_random_seeded(seed);
    WITHOUT_GIL(status = puzsim_scramble_subset(&random, search, (puzsim_subset)subset, &scramble));
    if (status == PUZSIM_OK)
        status = puzsim_alg_from_solution(&scramble, &alg);
    return alg_text_or_raise(status, alg, NULL);
}

PyMethodDef search_functions[] = {
    FUNCTION(store_create),
    FUNCTION(search_create),
    FUNCTION(search_set_rules),
    FUNCTION(search_set_goals),
    FUNCTION(search_set_target),
    FUNCTION(search_start),
    FUNCTION(search_advance),
    FUNCTION(search_conclude),
    FUNCTION(scramble_subset),
    FUNCTION(free_memory),
    {0},
};
