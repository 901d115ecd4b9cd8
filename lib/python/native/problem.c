/* The judge formats. A format is any of its names. */
#include "native.h"

static int to_format(PyObject *object, void *result)
{
    const char *name;
    puzsim_error error;
    if (!PyArg_Parse(object, "y", &name))
        return false;
    const puzsim_format *format = *(const puzsim_format **)result = puzsim_problem_lookup(name);
    if (!format)
        raise_error(puzsim_fail(&error, PUZSIM_ERROR_RANGE,
                                "no problem is called %s; the nearest name is %s",
                                puzsim_quote(name, strlen(name)).text,
                                puzsim_format_name(puzsim_problem_nearest(name, 0))),
                    &error);
    return format != NULL;
}

NATIVE(problem_name)
{
    const puzsim_format *format;
    if (!PyArg_ParseTuple(args, "O&", to_format, &format))
        return NULL;
    return PyUnicode_FromString(puzsim_format_name(format));
}

/* Returns a format's name, or "" past the last. */
NATIVE(problem_at)
{
    Py_ssize_t index;
    if (!PyArg_ParseTuple(args, "n", &index))
        return NULL;
    const puzsim_format *format = puzsim_format_at((size_t)index);
    return PyUnicode_FromString(format ? puzsim_format_name(format) : "");
}

NATIVE(problem_solve)
{
    const puzsim_format *format;
    puzsim_text input;
    puzsim_bytes output = {0};
    puzsim_error error;
    puzsim_status status;
    if (!PyArg_ParseTuple(args, "O&O&", to_format, &format, to_text, &input))
        return NULL;
    WITHOUT_GIL(status = puzsim_format_run(format, puzsim_source_text(&input),
                                           puzsim_sink_bytes(&output), &error));
    return text_or_raise(status, &output, &error);
}

NATIVE(problem_validate)
{
    const puzsim_format *format;
    puzsim_text input;
    puzsim_error error;
    puzsim_status status;
    if (!PyArg_ParseTuple(args, "O&O&", to_format, &format, to_text, &input))
        return NULL;
    WITHOUT_GIL(status = puzsim_problem_validate(format, puzsim_source_text(&input), &error));
    return none_or_raise(status, &error);
}

NATIVE(problem_generate)
{
    const puzsim_format *format;
    int scale;
    unsigned long long seed;
    puzsim_bytes input = {0};
    puzsim_error error;
    puzsim_status status;
    if (!PyArg_ParseTuple(args, "O&iK", to_format, &format, &scale, &seed))
        return NULL;
    WITHOUT_GIL(status = puzsim_problem_generate(format, seed, (puzsim_scale)scale,
                                                 puzsim_sink_bytes(&input), &error));
    return text_or_raise(status, &input, &error);
}

NATIVE(problem_describe)
{
    const puzsim_format *format;
    int locale;
    puzsim_bytes statement = {0};
    puzsim_error error;
    if (!PyArg_ParseTuple(args, "O&i", to_format, &format, &locale))
        return NULL;
    return text_or_raise(puzsim_problem_describe(format, (puzsim_locale)locale,
                                                 puzsim_sink_bytes(&statement), &error),
                         &statement, &error);
}

PyMethodDef problem_functions[] = {
    FUNCTION(problem_name),
    FUNCTION(problem_at),
    FUNCTION(problem_solve),
    FUNCTION(problem_validate),
    FUNCTION(problem_generate),
    FUNCTION(problem_describe),
    {0},
};
