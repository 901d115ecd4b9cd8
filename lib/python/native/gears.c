/* A train is a bytes object with a byte for each gear. */
#include "native.h"

static const puzsim_gear *gears_of(puzsim_text train)
{
    return (const puzsim_gear *)train.text;
}

static void destroy_search(void *search)
{
    puzsim_gears_search_destroy(search);
}

static const handle_kind search_kind = {"puzsim_gears_search", destroy_search};

static int to_search(PyObject *handle, void *search)
{
    return open_handle(&search_kind, handle, search);
}

/* Reads a pattern with just so many gears, to be freed with free(). */
static puzsim_gear_pattern *parse_pattern(puzsim_text text, size_t gears)
{
    size_t count;
    puzsim_error error;
    puzsim_gear_pattern *pattern = allocate(text.length / 8, sizeof *pattern);
    if (!pattern)
        return NULL;
    puzsim_status status;
    WITHOUT_GIL(status = puzsim_gears_parse_pattern(text.text, text.length, pattern,
                                                    text.length / 8, &count, &error));
    if (status == PUZSIM_OK && count != gears)
        status = puzsim_fail(&error, PUZSIM_ERROR_RANGE,
                             "expected as many gears as the train's %lu, found %lu",
                             (unsigned long)gears, (unsigned long)count);
    if (status == PUZSIM_OK)
        return pattern;
    free(pattern);
    raise_error(status, &error);
    return NULL;
}

NATIVE(gears_parse)
{
    puzsim_text text;
    size_t count;
    puzsim_error error;
    puzsim_status status;
    if (!PyArg_ParseTuple(args, "O&", to_text, &text))
        return NULL;
    puzsim_gear *gears = allocate(text.length / 8, sizeof *gears);
    if (!gears)
        return NULL;
    WITHOUT_GIL(status = puzsim_gears_parse(text.text, text.length, gears, text.length / 8, &count,
                                            &error));
    PyObject *train = status == PUZSIM_OK ? new_bytes(gears, count) : raise_error(status, &error);
    free(gears);
    return train;
}

NATIVE(gears_print)
{
    puzsim_text train;
    if (!PyArg_ParseTuple(args, "O&", to_text, &train))
        return NULL;
    puzsim_bytes text = {allocate(train.length + 1, PUZSIM_GEARS_TEXT_SIZE(1)), 0, 0};
    if (!text.data)
        return NULL;
    WITHOUT_GIL(text.length = puzsim_gears_print(gears_of(train), train.length, text.data,
                                                 PUZSIM_GEARS_TEXT_SIZE(train.length)));
    return text_or_raise(PUZSIM_OK, &text, NULL);
}

NATIVE(gears_random)
{
    Py_ssize_t count;
    unsigned long long seed;
    char *gears;
    if (!PyArg_ParseTuple(args, "nK", &count, &seed))
        return NULL;
    puzsim_random random = puzsim_random_seeded(seed);
    PyObject *train = new_room(NULL, (size_t)count, &gears);
    if (train)
        WITHOUT_GIL(puzsim_gears_random(&random, (size_t)count, (puzsim_gear *)gears));
    return train;
}

NATIVE(gears_scramble)
{
    puzsim_text before;
    Py_ssize_t turns;
    unsigned long long seed;
    char *gears;
    if (!PyArg_ParseTuple(args, "O&nK", to_text, &before, &turns, &seed))
        return NULL;
    puzsim_random random = puzsim_random_seeded(seed);
    PyObject *train = new_room(before.text, before.length, &gears);
    if (train)
        WITHOUT_GIL(
            puzsim_gears_scramble(&random, (size_t)turns, (puzsim_gear *)gears, before.length));
    return train;
}

static puzsim_status turn(puzsim_gear *gears, size_t count, puzsim_text text, puzsim_error *error)
{
    size_t length = 0;
    puzsim_gears_move *moves = calloc(text.length / 2 + 1, sizeof *moves);
    const puzsim_status status =
        moves ? puzsim_gears_parse_moves(count, text.text, text.length, moves, text.length / 2,
                                         &length, error)
              : PUZSIM_ERROR_MEMORY;
    for (size_t i = 0; i < length; i++)
        puzsim_gears_turn(gears, count, moves[i].index, moves[i].direction, NULL);
    free(moves);
    return status;
}

NATIVE(gears_turn)
{
    puzsim_text before, moves;
    char *gears;
    puzsim_error error;
    puzsim_status status;
    if (!PyArg_ParseTuple(args, "O&O&", to_text, &before, to_text, &moves))
        return NULL;
    PyObject *train = new_room(before.text, before.length, &gears);
    if (!train)
        return NULL;
    WITHOUT_GIL(status = turn((puzsim_gear *)gears, before.length, moves, &error));
    if (status == PUZSIM_OK)
        return train;
    Py_DECREF(train);
    return raise_error(status, &error);
}

NATIVE(gears_score)
{
    puzsim_text train;
    uint64_t score = 0;
    if (!PyArg_ParseTuple(args, "O&", to_text, &train))
        return NULL;
    const puzsim_status status = puzsim_gears_score(gears_of(train), train.length, &score);
    return number_or_raise(status, score);
}

NATIVE(gears_count_south)
{
    puzsim_text train;
    if (!PyArg_ParseTuple(args, "O&", to_text, &train))
        return NULL;
    return PyLong_FromSize_t(puzsim_gears_count_south(gears_of(train), train.length));
}

NATIVE(gears_match)
{
    puzsim_text train, text;
    if (!PyArg_ParseTuple(args, "O&O&", to_text, &train, to_text, &text))
        return NULL;
    puzsim_gear_pattern *pattern = parse_pattern(text, train.length);
    if (!pattern)
        return NULL;
    const bool matches = puzsim_gears_match(gears_of(train), train.length, pattern);
    free(pattern);
    return PyBool_FromLong(matches);
}

NATIVE(gears_search_start)
{
    puzsim_text train, text;
    puzsim_gears_search *search = NULL;
    puzsim_error error;
    if (!PyArg_ParseTuple(args, "O&O&", to_text, &train, to_text, &text))
        return NULL;
    puzsim_gear_pattern *pattern = parse_pattern(text, train.length);
    if (!pattern)
        return NULL;
    puzsim_status status = puzsim_gears_search_create(PUZSIM_GEARS_DEFAULT_MEMORY, &search);
    if (status == PUZSIM_OK)
        WITHOUT_GIL(status = puzsim_gears_search_start(search, gears_of(train), train.length,
                                                       pattern, &error));
    free(pattern);
    if (status == PUZSIM_OK)
        return new_handle(&search_kind, search);
    puzsim_gears_search_destroy(search);
    return raise_error(status, &error);
}

static PyObject *solution_text(const puzsim_gears_search *search)
{
    size_t length = puzsim_gears_search_length(search);
    puzsim_gears_move *moves = allocate(length, sizeof *moves);
    if (!moves)
        return NULL;
    puzsim_gears_search_solution(search, moves, length, &length);
    const size_t size = puzsim_gears_print_moves(moves, length, NULL, 0) + 1;
    puzsim_bytes text = {malloc(size), 0, 0};
    if (text.data)
        text.length = puzsim_gears_print_moves(moves, length, text.data, size);
    free(moves);
    return text_or_raise(text.data ? PUZSIM_OK : PUZSIM_ERROR_MEMORY, &text, NULL);
}

/* Returns the solution, or None while there is more to do. */
NATIVE(gears_search_run)
{
    puzsim_gears_search *search;
    unsigned long long work;
    puzsim_error error;
    puzsim_status status;
    if (!PyArg_ParseTuple(args, "O&K", to_search, &search, &work))
        return NULL;
    WITHOUT_GIL(status = puzsim_gears_search_run(search, work, &error));
    if (status == PUZSIM_ERROR_GAVE_UP)
        return Py_BuildValue("");
    return status == PUZSIM_OK ? solution_text(search) : raise_error(status, &error);
}

NATIVE(gears_draw)
{
    puzsim_text train;
    int style;
    puzsim_bytes picture = {0};
    puzsim_status status;
    if (!PyArg_ParseTuple(args, "O&i", to_text, &train, &style))
        return NULL;
    WITHOUT_GIL(status = puzsim_draw_gears(gears_of(train), train.length, NULL,
                                           (puzsim_draw_style)style, puzsim_sink_bytes(&picture)));
    return text_or_raise(status, &picture, NULL);
}

PyMethodDef gears_functions[] = {
    FUNCTION(gears_parse),       FUNCTION(gears_print), FUNCTION(gears_random),
    FUNCTION(gears_scramble),    FUNCTION(gears_turn),  FUNCTION(gears_score),
    FUNCTION(gears_count_south), FUNCTION(gears_match), FUNCTION(gears_search_start),
    FUNCTION(gears_search_run),  FUNCTION(gears_draw),  {0},
};
