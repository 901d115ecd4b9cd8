/*
 * puzsim._native: the library's calls, on bytes, integers and handles. The Python files beside it
 * give them their names and check the numbers. A function that returns NULL or false has raised.
 *
 * One binary serves every Python from 3.9, whichever it was built with. So it uses neither the "#"
 * formats nor Py_RETURN_NONE, which newer headers compile for newer interpreters alone.
 */
#ifndef PUZSIM_PYTHON_NATIVE_H
#define PUZSIM_PYTHON_NATIVE_H

#include <Python.h>

#include <puzsim/puzsim.h>

/* Lets other Python threads run during a statement, which must touch no Python object. */
#define WITHOUT_GIL(statement)                                                                     \
    do {                                                                                           \
        PyThreadState *saved_thread = PyEval_SaveThread();                                         \
        statement;                                                                                 \
        PyEval_RestoreThread(saved_thread);                                                        \
    } while (0)

/* Begins a function of the module, whose arguments are in the tuple `args`. */
#define NATIVE(name) static PyObject *name(PyObject *Py_UNUSED(module), PyObject *args)

/* Its row in a table of functions. */
#define FUNCTION(name)                                                                             \
    {                                                                                              \
#name, name, METH_VARARGS, NULL                                                            \
    }

/* values.c */

/* Raises the exception for a status, and returns NULL. Without an error, it has the status's text.
 */
PyObject *raise_error(puzsim_status status, const puzsim_error *error);

/* These return a call's result, or raise for its status. */
PyObject *none_or_raise(puzsim_status status, const puzsim_error *error);
PyObject *number_or_raise(puzsim_status status, uint64_t number);
/* It frees the bytes. */
PyObject *text_or_raise(puzsim_status status, puzsim_bytes *text, const puzsim_error *error);

/* An "O&" converter from a bytes object to a puzsim_text. */
int to_text(PyObject *object, void *text);

/* Room for a call's output, to be freed with free(). */
void *allocate(size_t count, size_t size);

PyObject *new_bytes(const void *bytes, size_t count);

/* A bytes object to fill in before it is returned, as a copy of `from` unless that is NULL. */
PyObject *new_room(const char *from, size_t count, char **room);

/* A handle is a capsule, which destroys its object when Python drops it. */
typedef struct handle_kind {
    const char *name;
    void (*destroy)(void *object);
} handle_kind;

/* It destroys the object if it fails. */
PyObject *new_handle(const handle_kind *kind, void *object);

/* The work of an "O&" converter from a handle to a pointer. */
int open_handle(const handle_kind *kind, PyObject *handle, void *pointer);

/* alg.c */

int to_alg(PyObject *handle, void *alg);
PyObject *alg_text(const puzsim_alg *alg);
/* It destroys the algorithm. */
PyObject *alg_text_or_raise(puzsim_status status, puzsim_alg *alg, const puzsim_error *error);

/* cube.c */

/* The base of puzsim.Cube. It never changes once it has been returned. */
typedef struct stickers_object {
    PyVarObject head;
    size_t size;
    uint8_t stickers[];
} stickers_object;

bool add_stickers_type(PyObject *module);
int to_stickers(PyObject *object, void *stickers);
puzsim_status copy_to_ncube(const stickers_object *from, puzsim_ncube **cube);

/* threads.c */

int to_threads(PyObject *handle, void *threads);

extern PyMethodDef alg_functions[], chessboard_functions[], cube_functions[], gears_functions[],
    pagedigits_functions[], problem_functions[], search_functions[], segcounter_functions[],
    stages_functions[], threads_functions[];

#endif
