/* The module's functions, and the library's limits. */
#include "native.h"

#define CONSTANT(name)                                                                             \
    {                                                                                              \
#name, PUZSIM_##name                                                                       \
    }

static const struct {
    const char *name;
    long value;
} constants[] = {
    CONSTANT(CHESSBOARD_MAX_SIDE), CONSTANT(COLOURS_MAX_STICKERS), CONSTANT(EFFORT_FIRST),
    CONSTANT(EFFORT_IMPROVE),      CONSTANT(EFFORT_PROVE),         CONSTANT(EFFORT_QUICK),
    CONSTANT(MAX_DIGITS),          CONSTANT(MAX_THREADS),          CONSTANT(NCUBE_MAX_SIZE),
    CONSTANT(PAGEDIGITS_MAX_BASE), CONSTANT(SEARCH_MAX_LENGTH),    CONSTANT(ANY_COLOUR),
};

static PyMethodDef *const functions[] = {
    alg_functions,        chessboard_functions, cube_functions,   gears_functions,
    pagedigits_functions, problem_functions,    search_functions, segcounter_functions,
    stages_functions,     threads_functions,
};

static bool fill(PyObject *module)
{
    for (size_t i = 0; i < sizeof functions / sizeof(PyMethodDef *); i++)
        if (PyModule_AddFunctions(module, functions[i]) < 0)
            return false;
    for (size_t i = 0; i < sizeof constants / sizeof *constants; i++)
        if (PyModule_AddIntConstant(module, constants[i].name, constants[i].value) < 0)
            return false;
    return PyModule_AddStringConstant(module, "VERSION", puzsim_version()) == 0 &&
           add_stickers_type(module);
}

PyMODINIT_FUNC PyInit__native(void)
{
    static PyModuleDef definition = {PyModuleDef_HEAD_INIT, .m_name = "puzsim._native",
                                     .m_size = -1};
    PyObject *module = PyModule_Create(&definition);
    if (module && !fill(module))
        Py_CLEAR(module);
    return module;
}
