/* How values, handles and failures pass between the library and Python. */
#include "native.h"

static const char *exception_name(puzsim_status status)
{
    if (status == PUZSIM_ERROR_NO_ANSWER)
        return "NoAnswerError";
    if (status == PUZSIM_ERROR_GAVE_UP)
        return "GaveUpError";
    return status >= PUZSIM_ERROR_CUBE_LENGTH ? "CubeError" : "Error";
}

PyObject *raise_error(puzsim_status status, const puzsim_error *error)
{
    puzsim_error plain;
    if (status == PUZSIM_ERROR_MEMORY || status == PUZSIM_ERROR_WRITE) /* every sink is memory */
        return PyErr_NoMemory();
    if (!error) {
        puzsim_fail(&plain, status, "%s", puzsim_status_text(status));
        error = &plain;
    }
    PyObject *errors = PyImport_ImportModule("puzsim.errors");
    if (!errors)
        return NULL;
    PyObject *exception = PyObject_CallMethod(
        errors, exception_name(status), "NKK",
        PyUnicode_DecodeUTF8(error->message, (Py_ssize_t)strlen(error->message), "replace"),
        (unsigned long long)error->line, (unsigned long long)error->column);
    if (exception)
        PyErr_SetObject((PyObject *)Py_TYPE(exception), exception);
    Py_XDECREF(exception);
    Py_DECREF(errors);
    return NULL;
}

PyObject *none_or_raise(puzsim_status status, const puzsim_error *error)
{
    return status == PUZSIM_OK ? Py_BuildValue("") : raise_error(status, error);
}

PyObject *number_or_raise(puzsim_status status, uint64_t number)
{
    return status == PUZSIM_OK ? PyLong_FromUnsignedLongLong(number) : raise_error(status, NULL);
}

PyObject *text_or_raise(puzsim_status status, puzsim_bytes *text, const puzsim_error *error)
{
    PyObject *result = status == PUZSIM_OK
                           ? PyUnicode_FromStringAndSize(text->data, (Py_ssize_t)text->length)
                           : raise_error(status, error);
    free(text->data);
    return result;
}

int to_text(PyObject *object, void *text)
{
    char *bytes;
    Py_ssize_t length;
    if (PyBytes_AsStringAndSize(object, &bytes, &length) < 0)
        return false;
    *(puzsim_text *)text = (puzsim_text){bytes, (size_t)length};
    return true;
}

void *allocate(size_t count, size_t size)
{
    void *room = calloc(count ? count : 1, size);
    if (!room)
        PyErr_NoMemory();
    return room;
}

PyObject *new_bytes(const void *bytes, size_t count)
{
    return PyBytes_FromStringAndSize(bytes, (Py_ssize_t)count);
}

PyObject *new_room(const char *from, size_t count, char **room)
{
    PyObject *bytes = new_bytes(NULL, count);
    if (bytes) {
        *room = PyBytes_AsString(bytes);
        if (from)
            WITHOUT_GIL(memcpy(*room, from, count));
    }
    return bytes;
}

static void destroy_handle(PyObject *handle)
{
    const handle_kind *kind = PyCapsule_GetContext(handle);
    kind->destroy(PyCapsule_GetPointer(handle, kind->name));
}

PyObject *new_handle(const handle_kind *kind, void *object)
{
    PyObject *handle = PyCapsule_New(object, kind->name, destroy_handle);
    if (handle)
        PyCapsule_SetContext(handle, (void *)kind);
    else
        kind->destroy(object);
    return handle;
}

int open_handle(const handle_kind *kind, PyObject *handle, void *pointer)
{
    void *object = PyCapsule_GetPointer(handle, kind->name);
    memcpy(pointer, &object, sizeof object);
    return object != NULL;
}
