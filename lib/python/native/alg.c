/* Algorithms. The algorithm in a handle never changes, so threads may share it. */
#include "native.h"

static void destroy_alg(void *alg)
{
    puzsim_alg_destroy(alg);
}

static const handle_kind alg_kind = {"puzsim_alg", destroy_alg};

int to_alg(PyObject *handle, void *alg)
{
    return open_handle(&alg_kind, handle, alg);
}

static PyObject *alg_or_raise(puzsim_status status, puzsim_alg *alg, const puzsim_error *error)
{
    if (status == PUZSIM_OK)
        return new_handle(&alg_kind, alg);
    puzsim_alg_destroy(alg);
    return raise_error(status, error);
}

static puzsim_status print(const puzsim_alg *alg, puzsim_bytes *text)
{
    text->length = puzsim_alg_print(alg, NULL, 0);
    text->data = malloc(text->length + 1);
    if (!text->data)
        return PUZSIM_ERROR_MEMORY;
    puzsim_alg_print(alg, text->data, text->length + 1);
    return PUZSIM_OK;
}

PyObject *alg_text(const puzsim_alg *alg)
{
    puzsim_bytes text = {0};
    return text_or_raise(print(alg, &text), &text, NULL);
}

PyObject *alg_text_or_raise(puzsim_status status, puzsim_alg *alg, const puzsim_error *error)
{
    PyObject *text = status == PUZSIM_OK ? alg_text(alg) : raise_error(status, error);
    puzsim_alg_destroy(alg);
    return text;
}

static puzsim_status create(size_t size, const puzsim_ncube_move *moves, size_t count,
                            puzsim_alg **alg)
{
    puzsim_status status;
    WITHOUT_GIL(status = puzsim_alg_create(size, moves, count, alg));
    return status;
}

static puzsim_status copy(const puzsim_alg *alg, puzsim_alg **result)
{
    return create(puzsim_alg_size(alg), puzsim_alg_moves(alg), puzsim_alg_length(alg), result);
}

NATIVE(alg_parse)
{
    puzsim_text text;
    Py_ssize_t size;
    int notation;
    puzsim_alg *alg = NULL;
    puzsim_error error;
    puzsim_status status;
    if (!PyArg_ParseTuple(args, "O&ni", to_text, &text, &size, &notation))
        return NULL;
    WITHOUT_GIL(status = puzsim_alg_parse_as((size_t)size, (puzsim_notation)notation, text.text,
                                             text.length, &alg, NULL, &error));
    return alg_or_raise(status, alg, &error);
}

NATIVE(alg_print)
{
    const puzsim_alg *alg;
    puzsim_bytes text = {0};
    puzsim_status status;
    if (!PyArg_ParseTuple(args, "O&", to_alg, &alg))
        return NULL;
    WITHOUT_GIL(status = print(alg, &text));
    return text_or_raise(status, &text, NULL);
}

NATIVE(alg_shape)
{
    const puzsim_alg *alg;
    if (!PyArg_ParseTuple(args, "O&", to_alg, &alg))
        return NULL;
    return Py_BuildValue("nn", (Py_ssize_t)puzsim_alg_size(alg),
                         (Py_ssize_t)puzsim_alg_length(alg));
}

NATIVE(alg_measure)
{
    const puzsim_alg *alg;
    if (!PyArg_ParseTuple(args, "O&", to_alg, &alg))
        return NULL;
    const puzsim_alg_metrics turns = puzsim_alg_measure(alg);
    return Py_BuildValue("nn", (Py_ssize_t)turns.half_turns, (Py_ssize_t)turns.quarter_turns);
}

static void pick(const puzsim_ncube_move *moves, Py_ssize_t start, Py_ssize_t step,
                 Py_ssize_t count, puzsim_ncube_move *picked)
{
    for (Py_ssize_t i = 0; i < count; i++)
        picked[i] = moves[start + i * step];
}

NATIVE(alg_slice)
{
    const puzsim_alg *alg;
    PyObject *slice;
    Py_ssize_t start, stop, step, count;
    puzsim_alg *part = NULL;
    if (!PyArg_ParseTuple(args, "O&O!", to_alg, &alg, &PySlice_Type, &slice) ||
        PySlice_GetIndicesEx(slice, (Py_ssize_t)puzsim_alg_length(alg), &start, &stop, &step,
                             &count) < 0)
        return NULL;
    puzsim_ncube_move *moves = allocate((size_t)count, sizeof *moves);
    if (!moves)
        return NULL;
    WITHOUT_GIL(pick(puzsim_alg_moves(alg), start, step, count, moves));
    const puzsim_status status = create(puzsim_alg_size(alg), moves, (size_t)count, &part);
    free(moves);
    return alg_or_raise(status, part, NULL);
}

NATIVE(alg_join)
{
    const puzsim_alg *first, *second;
    puzsim_alg *both = NULL;
    puzsim_error error;
    if (!PyArg_ParseTuple(args, "O&O&", to_alg, &first, to_alg, &second))
        return NULL;
    puzsim_status status = copy(first, &both);
    if (status == PUZSIM_OK)
        WITHOUT_GIL(status = puzsim_alg_append(both, second, &error));
    return alg_or_raise(status, both, &error);
}

NATIVE(alg_invert)
{
    const puzsim_alg *alg;
    puzsim_alg *inverse = NULL;
    if (!PyArg_ParseTuple(args, "O&", to_alg, &alg))
        return NULL;
    const puzsim_status status = copy(alg, &inverse);
    if (status == PUZSIM_OK)
        WITHOUT_GIL(puzsim_alg_invert(inverse));
    return alg_or_raise(status, inverse, NULL);
}

NATIVE(alg_mirror)
{
    const puzsim_alg *alg;
    int mirror;
    puzsim_alg *image = NULL;
    if (!PyArg_ParseTuple(args, "O&i", to_alg, &alg, &mirror))
        return NULL;
    puzsim_status status = copy(alg, &image);
    if (status == PUZSIM_OK)
        WITHOUT_GIL(status = puzsim_alg_mirror(image, (puzsim_mirror)mirror));
    return alg_or_raise(status, image, NULL);
}

NATIVE(alg_simplify)
{
    const puzsim_alg *alg;
    puzsim_alg *simple = NULL;
    if (!PyArg_ParseTuple(args, "O&", to_alg, &alg))
        return NULL;
    puzsim_status status = copy(alg, &simple);
    if (status == PUZSIM_OK)
        WITHOUT_GIL(status = puzsim_alg_simplify(simple));
    return alg_or_raise(status, simple, NULL);
}

NATIVE(alg_order)
{
    const puzsim_alg *alg;
    uint64_t order = 0;
    puzsim_status status;
    if (!PyArg_ParseTuple(args, "O&", to_alg, &alg))
        return NULL;
    WITHOUT_GIL(status = puzsim_alg_order(alg, &order));
    return number_or_raise(status, order);
}

PyMethodDef alg_functions[] = {
    FUNCTION(alg_parse),
    FUNCTION(alg_print),
    FUNCTION(alg_shape),
    FUNCTION(alg_measure),
    FUNCTION(alg_slice),
    FUNCTION(alg_join),
    FUNCTION(alg_invert),
    FUNCTION(alg_mirror),
    FUNCTION(alg_simplify),
    FUNCTION(alg_order),
    {0},
};
