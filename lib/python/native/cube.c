/* Cubes of any size. Their type is written in C so that a turn runs no Python code. */
#include "native.h"

/* A turn of one layer moves four strips of stickers, and this many take a few milliseconds. */
enum { STRIP_STICKERS_PER_SLICE = 1 << 19, LONGEST_QUICK_ALG = 1000 };

static PyTypeObject *stickers_type;
static PyObject *face_turns; /* from "R'" to PUZSIM_MOVE_R_PRIME */

static size_t sticker_count(size_t size)
{
    return 6 * size * size;
}

static stickers_object *new_stickers(PyTypeObject *type, size_t size, const uint8_t *stickers)
{
    stickers_object *made =
        (stickers_object *)PyType_GenericAlloc(type, (Py_ssize_t)sticker_count(size));
    if (made) {
        made->size = size;
        memcpy(made->stickers, stickers, sticker_count(size));
    }
    return made;
}

int to_stickers(PyObject *object, void *stickers)
{
    return PyArg_Parse(object, "O!", stickers_type, stickers);
}

static int to_stickers_type(PyObject *object, void *type)
{
    if (!PyType_Check(object) || !PyType_IsSubtype((PyTypeObject *)object, stickers_type))
        return PyErr_BadArgument();
    *(PyTypeObject **)type = (PyTypeObject *)object;
    return true;
}

puzsim_status copy_to_ncube(const stickers_object *from, puzsim_ncube **cube)
{
    const puzsim_status status = puzsim_ncube_create(from->size, cube);
    return status == PUZSIM_OK
               ? puzsim_ncube_set_stickers(*cube, from->stickers, sticker_count(from->size))
               : status;
}

/* It destroys the cube. */
static PyObject *stickers_or_raise(puzsim_status status, PyTypeObject *type, puzsim_ncube *cube,
                                   const puzsim_error *error)
{
    PyObject *made = status == PUZSIM_OK ? (PyObject *)new_stickers(type, puzsim_ncube_size(cube),
                                                                    puzsim_ncube_stickers(cube))
                                         : raise_error(status, error);
    puzsim_ncube_destroy(cube);
    return made;
}

/* False if a signal's handler has raised. */
static bool apply_in_slices(puzsim_ncube *cube, const puzsim_alg *alg)
{
    const puzsim_ncube_move *moves = puzsim_alg_moves(alg);
    const size_t length = puzsim_alg_length(alg);
    for (size_t start = 0, end = 0; start < length; start = end) {
        for (size_t work = 0; end < length && work < STRIP_STICKERS_PER_SLICE; end++)
            work += (moves[end].last - moves[end].first + 1U) * puzsim_ncube_size(cube);
        WITHOUT_GIL(puzsim_ncube_apply(cube, moves + start, end - start));
        if (PyErr_CheckSignals() < 0)
            return false;
    }
    return true;
}

NATIVE(cube_apply)
{
    const stickers_object *before;
    const puzsim_alg *alg;
    if (!PyArg_ParseTuple(args, "O&O&", to_stickers, &before, to_alg, &alg))
        return NULL;
    PyTypeObject *type = Py_TYPE((PyObject *)before);
    if (before->size == 3 && puzsim_alg_length(alg) <= LONGEST_QUICK_ALG) {
        puzsim_cube small;
        memcpy(small.stickers, before->stickers, sizeof small.stickers);
        if (puzsim_cube_apply_alg(&small, alg) == PUZSIM_OK)
            return (PyObject *)new_stickers(type, 3, small.stickers);
    }

    puzsim_alg *fitted = NULL;
    puzsim_ncube *cube = NULL;
    puzsim_error error;
    puzsim_status status = copy_to_ncube(before, &cube);
    if (status == PUZSIM_OK && puzsim_alg_size(alg) != before->size) {
        status = puzsim_alg_create(before->size, NULL, 0, &fitted);
        if (status == PUZSIM_OK)
            WITHOUT_GIL(status = puzsim_alg_append(fitted, alg, &error));
        alg = fitted;
    }
    const bool is_interrupted = status == PUZSIM_OK && !apply_in_slices(cube, alg);
    puzsim_alg_destroy(fitted);
    if (!is_interrupted)
        return stickers_or_raise(status, type, cube, &error);
    puzsim_ncube_destroy(cube);
    return NULL;
}

/* Anything but one face turn of a 3x3x3 is left to puzsim.Cube. */
static PyObject *turned(PyObject *self, PyObject *moves)
{
    const stickers_object *before = (stickers_object *)self;
    PyObject *turn =
        before->size == 3 && PyUnicode_CheckExact(moves) ? PyDict_GetItem(face_turns, moves) : NULL;
    if (!turn)
        return PyObject_CallMethod(self, "_after", "(O)", moves);
    stickers_object *after = new_stickers(Py_TYPE(self), 3, before->stickers);
    if (after)
        puzsim_cube_turn((puzsim_cube *)after->stickers, (puzsim_move)PyLong_AsLong(turn));
    return (PyObject *)after;
}

static PyObject *get_size(PyObject *self, void *Py_UNUSED(closure))
{
    return PyLong_FromSize_t(((stickers_object *)self)->size);
}

static PyObject *get_stickers(PyObject *self, void *Py_UNUSED(closure))
{
    const stickers_object *cube = (stickers_object *)self;
    return new_bytes(cube->stickers, sticker_count(cube->size));
}

/* Only this file's functions make stickers, so there are none that are not filled in. */
static PyObject *refuse_new(PyTypeObject *Py_UNUSED(type), PyObject *Py_UNUSED(args),
                            PyObject *Py_UNUSED(keywords))
{
    return PyErr_Format(PyExc_TypeError, "make a puzsim.Cube instead");
}

static bool list_face_turns(void)
{
    face_turns = PyDict_New();
    bool is_listed = face_turns != NULL;
    for (int move = 0; is_listed && move < PUZSIM_MOVE_COUNT; move++) {
        const puzsim_solution turn = {1, {(puzsim_move)move}};
        char name[PUZSIM_SOLUTION_TEXT_SIZE];
        puzsim_solution_print(&turn, name, sizeof name);
        PyObject *number = PyLong_FromLong(move);
        is_listed = number && PyDict_SetItemString(face_turns, name, number) == 0;
        Py_XDECREF(number);
    }
    return is_listed;
}

bool add_stickers_type(PyObject *module)
{
    static PyMethodDef methods[] = {
        {"turned", turned, METH_O,
         "turned($self, moves, /)\n--\n\nThe cube after some moves, which are text or an Alg."},
        {0},
    };
    static PyGetSetDef properties[] = {
        {.name = "size", .get = get_size, .doc = "The number of stickers along an edge."},
        {.name = "stickers",
         .get = get_stickers,
         .doc = "A byte for each sticker: 0 to 5 for the colours of U, R, F, D, L and B."},
        {0},
    };
    static PyType_Slot slots[] = {
        {Py_tp_new, (void *)refuse_new}, {Py_tp_methods, methods}, {Py_tp_getset, properties}, {0}};
    static PyType_Spec spec = {"puzsim._native.Stickers", sizeof(stickers_object), 1,
                               Py_TPFLAGS_DEFAULT | Py_TPFLAGS_BASETYPE, slots};
    stickers_type = (PyTypeObject *)PyType_FromSpec(&spec);
    return stickers_type && list_face_turns() &&
           PyObject_SetAttrString(module, "Stickers", (PyObject *)stickers_type) == 0;
}

NATIVE(cube_solved)
{
    PyTypeObject *type;
    Py_ssize_t size;
    puzsim_ncube *cube = NULL;
    if (!PyArg_ParseTuple(args, "O&n", to_stickers_type, &type, &size))
        return NULL;
    const puzsim_status status = puzsim_ncube_create((size_t)size, &cube);
    return stickers_or_raise(status, type, cube, NULL);
}

NATIVE(cube_random)
{
    PyTypeObject *type;
    Py_ssize_t size;
    unsigned long long seed;
    puzsim_ncube *cube = NULL;
    puzsim_status status;
    if (!PyArg_ParseTuple(args, "O&nK", to_stickers_type, &type, &size, &seed))
        return NULL;
    puzsim_random random = puzsim_random_seeded(seed);
    WITHOUT_GIL(status = puzsim_ncube_random(&random, (size_t)size, &cube));
    return stickers_or_raise(status, type, cube, NULL);
}

/* A real cube is scanned, which checks it and names a fault in the caller's own letters. */
NATIVE(cube_parse)
{
    PyTypeObject *type;
    puzsim_text text;
    Py_ssize_t size;
    int is_real;
    puzsim_facelet_layout layout = {0};
    puzsim_ncube *cube = NULL;
    puzsim_error error;
    puzsim_status status;
    if (!PyArg_ParseTuple(args, "O&O&nzp", to_stickers_type, &type, to_text, &text, &size,
                          &layout.order, &is_real))
        return NULL;
    layout.size = (size_t)size;
    WITHOUT_GIL(status = (is_real ? puzsim_ncube_scan : puzsim_ncube_parse_as)(
                    text.text, text.length, &layout, &cube, &error));
    return stickers_or_raise(status, type, cube, &error);
}

NATIVE(cube_print)
{
    const stickers_object *from;
    puzsim_ncube *cube = NULL;
    if (!PyArg_ParseTuple(args, "O&", to_stickers, &from))
        return NULL;
    puzsim_bytes text = {malloc(sticker_count(from->size) + 1), 0, 0};
    const puzsim_status status = text.data ? copy_to_ncube(from, &cube) : PUZSIM_ERROR_MEMORY;
    if (status == PUZSIM_OK)
        text.length = puzsim_ncube_print(cube, text.data, sticker_count(from->size) + 1);
    puzsim_ncube_destroy(cube);
    return text_or_raise(status, &text, NULL);
}

NATIVE(cube_is_solved)
{
    const stickers_object *from;
    puzsim_ncube *cube = NULL;
    if (!PyArg_ParseTuple(args, "O&", to_stickers, &from))
        return NULL;
    const puzsim_status status = copy_to_ncube(from, &cube);
    PyObject *result = status == PUZSIM_OK ? PyBool_FromLong(puzsim_ncube_is_solved(cube))
                                           : raise_error(status, NULL);
    puzsim_ncube_destroy(cube);
    return result;
}

NATIVE(cube_check)
{
    const stickers_object *from;
    puzsim_ncube *cube = NULL;
    puzsim_error error;
    if (!PyArg_ParseTuple(args, "O&", to_stickers, &from))
        return NULL;
    puzsim_status status = copy_to_ncube(from, &cube);
    if (status == PUZSIM_OK)
        WITHOUT_GIL(status = puzsim_ncube_check(cube, &error));
    puzsim_ncube_destroy(cube);
    return none_or_raise(status, &error);
}

NATIVE(cube_draw)
{
    const stickers_object *cube;
    puzsim_text colours;
    int style;
    puzsim_palette palette;
    puzsim_bytes picture = {0};
    puzsim_error error;
    if (!PyArg_ParseTuple(args, "O&O&i", to_stickers, &cube, to_text, &colours, &style))
        return NULL;
    puzsim_status status = puzsim_palette_parse(colours.text, colours.length, &palette, &error);
    if (status != PUZSIM_OK)
        return raise_error(status, &error);
    WITHOUT_GIL(status = puzsim_draw_net(cube->stickers, cube->size, &palette,
                                         (puzsim_draw_style)style, puzsim_sink_bytes(&picture)));
    return text_or_raise(status, &picture, NULL);
}

/* A refused scan has a report too, so it is returned, with None for the cube. */
NATIVE(colours_read)
{
    PyTypeObject *type;
    puzsim_text text;
    const char *order;
    uint8_t rgb[3 * PUZSIM_COLOURS_MAX_STICKERS], stickers[PUZSIM_COLOURS_MAX_STICKERS];
    size_t size;
    puzsim_colours_report report;
    puzsim_error error;
    if (!PyArg_ParseTuple(args, "O&O&z", to_stickers_type, &type, to_text, &text, &order))
        return NULL;
    puzsim_status status = puzsim_colours_parse(text.text, text.length, rgb, &size, &error);
    if (status != PUZSIM_OK)
        return raise_error(status, &error);
    WITHOUT_GIL(status = puzsim_colours_read(rgb, size, order, stickers, &report, &error));
    if (status != PUZSIM_OK && status < PUZSIM_ERROR_CUBE_LENGTH)
        return raise_error(status, &error);
    const bool is_good = status == PUZSIM_OK;
    return Py_BuildValue(
        "NNis", is_good ? (PyObject *)new_stickers(type, size, stickers) : Py_BuildValue(""),
        new_bytes(report.certainty, sticker_count(size)), (int)report.fault,
        is_good ? "" : error.message);
}

PyMethodDef cube_functions[] = {
    FUNCTION(cube_apply),   FUNCTION(cube_solved),
    FUNCTION(cube_random),  FUNCTION(cube_parse),
    FUNCTION(cube_print),   FUNCTION(cube_is_solved),
    FUNCTION(cube_check),   FUNCTION(cube_draw),
    FUNCTION(colours_read), {0},
};
