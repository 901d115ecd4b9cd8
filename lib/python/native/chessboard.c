/* A board is the tuple (cells, height, width), and a window is a puzsim.Window. */
#include "native.h"

typedef struct board {
    puzsim_text cells;
    puzsim_chessboard_size size;
} board;

static int to_board(PyObject *tuple, void *result)
{
    board *made = result;
    Py_ssize_t height, width;
    if (!PyArg_ParseTuple(tuple, "O&nn", to_text, &made->cells, &height, &width))
        return false;
    made->size = (puzsim_chessboard_size){(size_t)height, (size_t)width};
    return true;
}

static int to_window(PyObject *tuple, void *window)
{
    Py_ssize_t repaints, row, column, height, width;
    int corner;
    if (!PyArg_Parse(tuple, "(nnnnnC)", &repaints, &row, &column, &height, &width, &corner))
        return false;
    *(puzsim_chessboard_window *)window =
        (puzsim_chessboard_window){(uint64_t)repaints,
                                   {(size_t)row, (size_t)column},
                                   {(size_t)height, (size_t)width},
                                   (char)corner};
    return true;
}

/* It takes over the reference to the cells. */
static PyObject *board_or_raise(puzsim_status status, PyObject *cells, puzsim_chessboard_size size,
                                const puzsim_error *error)
{
    if (status == PUZSIM_OK)
        return Py_BuildValue("Nnn", cells, (Py_ssize_t)size.height, (Py_ssize_t)size.width);
    Py_XDECREF(cells);
    return raise_error(status, error);
}

static const puzsim_error foreign_window = {0, 0, "this window was not found on this board"};

NATIVE(chessboard_parse)
{
    puzsim_text text;
    puzsim_chessboard_size size = {0};
    puzsim_error error;
    puzsim_status status;
    if (!PyArg_ParseTuple(args, "O&", to_text, &text))
        return NULL;
    char *cells = allocate(text.length, 1);
    if (!cells)
        return NULL;
    WITHOUT_GIL(status = puzsim_chessboard_parse(text.text, text.length, cells, text.length, &size,
                                                 &error));
    char *room;
    PyObject *kept = status == PUZSIM_OK ? new_room(cells, size.height * size.width, &room) : NULL;
    free(cells);
    return board_or_raise(status, kept, size, &error);
}

NATIVE(chessboard_print)
{
    board from;
    if (!PyArg_ParseTuple(args, "O&", to_board, &from))
        return NULL;
    const size_t size = from.cells.length + from.size.height;
    puzsim_bytes text = {allocate(size, 1), 0, 0};
    if (!text.data)
        return NULL;
    WITHOUT_GIL(text.length = puzsim_chessboard_print(from.cells.text, from.size, text.data, size));
    return text_or_raise(PUZSIM_OK, &text, NULL);
}

NATIVE(chessboard_random)
{
    Py_ssize_t height, width;
    unsigned long long seed;
    if (!PyArg_ParseTuple(args, "nnK", &height, &width, &seed))
        return NULL;
    const puzsim_chessboard_size size = {(size_t)height, (size_t)width};
    puzsim_random random = puzsim_random_seeded(seed);
    char *room = NULL;
    PyObject *cells = height <= PY_SSIZE_T_MAX / width
                          ? new_room(NULL, size.height * size.width, &room)
                          : PyErr_NoMemory();
    if (!cells)
        return NULL;
    WITHOUT_GIL(puzsim_chessboard_random(&random, size, room));
    return board_or_raise(PUZSIM_OK, cells, size, NULL);
}

NATIVE(chessboard_find)
{
    board from;
    Py_ssize_t height, width;
    puzsim_chessboard_window best;
    puzsim_error error;
    puzsim_status status;
    if (!PyArg_ParseTuple(args, "O&nn", to_board, &from, &height, &width))
        return NULL;
    const puzsim_chessboard_size window = {(size_t)height, (size_t)width};
    WITHOUT_GIL(status = puzsim_chessboard_find(from.cells.text, from.size, window, &best));
    if (status != PUZSIM_OK) {
        puzsim_chessboard_check(from.cells.text, from.size, window, &error);
        return raise_error(status, &error);
    }
    return Py_BuildValue("KnnnnC", (unsigned long long)best.repaints, (Py_ssize_t)best.place.row,
                         (Py_ssize_t)best.place.column, height, width, best.corner);
}

NATIVE(chessboard_repaint)
{
    board from;
    puzsim_chessboard_window window;
    puzsim_status status;
    if (!PyArg_ParseTuple(args, "O&O&", to_board, &from, to_window, &window))
        return NULL;
    char *room;
    PyObject *cells = new_room(from.cells.text, from.cells.length, &room);
    if (!cells)
        return NULL;
    WITHOUT_GIL(status = puzsim_chessboard_repaint(room, from.size, &window));
    return board_or_raise(status, cells, from.size, &foreign_window);
}

NATIVE(chessboard_draw)
{
    board from;
    PyObject *marked;
    puzsim_chessboard_window window;
    int style;
    puzsim_bytes picture = {0};
    puzsim_status status;
    if (!PyArg_ParseTuple(args, "O&Oi", to_board, &from, &marked, &style))
        return NULL;
    const bool has_window = marked != Py_None;
    if (has_window && !to_window(marked, &window))
        return NULL;
    WITHOUT_GIL(status = puzsim_draw_chessboard(
                    from.cells.text, from.size, has_window ? &window : NULL, NULL,
                    (puzsim_draw_style)style, puzsim_sink_bytes(&picture)));
    return text_or_raise(status, &picture, &foreign_window);
}

PyMethodDef chessboard_functions[] = {
    FUNCTION(chessboard_parse),
    FUNCTION(chessboard_print),
    FUNCTION(chessboard_random),
    FUNCTION(chessboard_find),
    FUNCTION(chessboard_repaint),
    FUNCTION(chessboard_draw),
    {0},
};
