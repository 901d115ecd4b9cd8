/* Pages of any length are their decimal digits. */
#include "native.h"

NATIVE(pages_parse)
{
    puzsim_text text, first, last;
    puzsim_error error;
    if (!PyArg_ParseTuple(args, "O&", to_text, &text))
        return NULL;
    const puzsim_status status =
        puzsim_pagedigits_parse_long(text.text, text.length, &first, &last, &error);
    return status == PUZSIM_OK ? Py_BuildValue("NN", new_bytes(first.text, first.length),
                                               new_bytes(last.text, last.length))
                               : raise_error(status, &error);
}

NATIVE(pages_random)
{
    unsigned long long most, seed;
    uint64_t first, last;
    if (!PyArg_ParseTuple(args, "KK", &most, &seed))
        return NULL;
    puzsim_random random = puzsim_random_seeded(seed);
    const puzsim_status status = puzsim_pagedigits_random(&random, most, &first, &last);
    return status == PUZSIM_OK
               ? Py_BuildValue("KK", (unsigned long long)first, (unsigned long long)last)
               : raise_error(status, NULL);
}

/* How often a digit occurs or, without one, the sum of all the digits. */
NATIVE(pages_total)
{
    puzsim_text first, last;
    int digit = -1;
    puzsim_status status;
    if (!PyArg_ParseTuple(args, "O&O&|i", to_text, &first, to_text, &last, &digit))
        return NULL;
    const size_t size = PUZSIM_PAGEDIGITS_TEXT_SIZE(last.length);
    puzsim_bytes total = {allocate(size, 1), 0, 0};
    if (!total.data)
        return NULL;
    WITHOUT_GIL(status = digit < 0 ? puzsim_pagedigits_sum_long(first.text, first.length, last.text,
                                                                last.length, total.data, size)
                                   : puzsim_pagedigits_count_long(
                                         first.text, first.length, last.text, last.length,
                                         (unsigned)digit, total.data, size));
    total.length = strlen(total.data);
    return text_or_raise(status, &total, NULL);
}

NATIVE(pages_count_base)
{
    unsigned long long first, last;
    unsigned base;
    uint64_t counts[PUZSIM_PAGEDIGITS_MAX_BASE];
    if (!PyArg_ParseTuple(args, "KKI", &first, &last, &base))
        return NULL;
    const puzsim_status status = puzsim_pagedigits_count_base(first, last, base, counts);
    PyObject *list = status == PUZSIM_OK ? PyList_New(base) : raise_error(status, NULL);
    for (unsigned digit = 0; list && digit < base; digit++) {
        PyObject *count = PyLong_FromUnsignedLongLong(counts[digit]);
        if (!count || PyList_SetItem(list, digit, count) < 0)
            Py_CLEAR(list);
    }
    return list;
}

NATIVE(pages_nth)
{
    unsigned long long index;
    if (!PyArg_ParseTuple(args, "K", &index))
        return NULL;
    return PyLong_FromUnsignedLong(puzsim_pagedigits_nth(index, NULL));
}

NATIVE(pages_from_digits)
{
    static const puzsim_error inside = {0, 0, "so many digits end inside a page's number"};
    unsigned long long digits;
    uint64_t pages;
    if (!PyArg_ParseTuple(args, "K", &digits))
        return NULL;
    const puzsim_status status = puzsim_pagedigits_pages(digits, &pages);
    return status == PUZSIM_OK ? PyLong_FromUnsignedLongLong(pages) : raise_error(status, &inside);
}

NATIVE(pages_draw)
{
    unsigned long long first, last;
    int style;
    puzsim_pagedigits_counts counts;
    puzsim_bytes picture = {0};
    if (!PyArg_ParseTuple(args, "KKi", &first, &last, &style))
        return NULL;
    puzsim_status status = puzsim_pagedigits_count_range(first, last, &counts);
    if (status == PUZSIM_OK)
        status = puzsim_draw_pagedigits(&counts, NULL, (puzsim_draw_style)style,
                                        puzsim_sink_bytes(&picture));
    return text_or_raise(status, &picture, NULL);
}

PyMethodDef pagedigits_functions[] = {
    FUNCTION(pages_parse), FUNCTION(pages_random),
    FUNCTION(pages_total), FUNCTION(pages_count_base),
    FUNCTION(pages_nth),   FUNCTION(pages_from_digits),
    FUNCTION(pages_draw),  {0},
};
