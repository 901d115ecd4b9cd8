/* A reading is its digits, and a font is its name or its ten digits. */
#include "native.h"

typedef puzsim_status reading_call(const puzsim_segcounter_font *font, const char *reading,
                                   size_t width, char *text, size_t size);

static int to_font(PyObject *object, void *font)
{
    puzsim_text name;
    puzsim_error error;
    if (!to_text(object, &name))
        return false;
    const puzsim_status status = puzsim_segcounter_font_parse(name.text, name.length, font, &error);
    if (status != PUZSIM_OK)
        raise_error(status, &error);
    return status == PUZSIM_OK;
}

/* It frees the digits. */
static PyObject *digits_or_raise(puzsim_status status, char *digits, const puzsim_error *error)
{
    PyObject *made = status == PUZSIM_OK ? PyBytes_FromString(digits) : raise_error(status, error);
    free(digits);
    return made;
}

static PyObject *call_on_reading(reading_call *call, PyObject *args)
{
    puzsim_text reading;
    puzsim_segcounter_font font;
    puzsim_status status;
    if (!PyArg_ParseTuple(args, "O&O&", to_text, &reading, to_font, &font))
        return NULL;
    const size_t size = PUZSIM_SEGCOUNTER_TEXT_SIZE(reading.length);
    char *digits = allocate(size, 1);
    if (!digits)
        return NULL;
    WITHOUT_GIL(status = call(&font, reading.text, reading.length, digits, size));
    return digits_or_raise(status, digits, NULL);
}

NATIVE(counter_next)
{
    return call_on_reading(puzsim_segcounter_next, args);
}

NATIVE(counter_previous)
{
    return call_on_reading(puzsim_segcounter_previous, args);
}

NATIVE(counter_wait)
{
    return call_on_reading(puzsim_segcounter_wait_long, args);
}

NATIVE(counter_tick)
{
    puzsim_text reading;
    if (!PyArg_ParseTuple(args, "O&", to_text, &reading))
        return NULL;
    char *digits = allocate(reading.length + 1, 1);
    if (!digits)
        return NULL;
    memcpy(digits, reading.text, reading.length);
    return digits_or_raise(puzsim_segcounter_tick(digits, reading.length), digits, NULL);
}

NATIVE(counter_parse)
{
    puzsim_text text;
    size_t width;
    puzsim_error error;
    if (!PyArg_ParseTuple(args, "O&", to_text, &text))
        return NULL;
    char *digits = allocate(text.length + 1, 1);
    if (!digits)
        return NULL;
    return digits_or_raise(
        puzsim_segcounter_parse(text.text, text.length, digits, text.length + 1, &width, &error),
        digits, &error);
}

/* Returns its ten digits, which are the same for each of its names. */
NATIVE(counter_font)
{
    puzsim_segcounter_font font;
    char digits[sizeof font.segments];
    if (!PyArg_ParseTuple(args, "O&", to_font, &font))
        return NULL;
    for (size_t i = 0; i < sizeof digits; i++)
        digits[i] = (char)('0' + font.segments[i]);
    return new_bytes(digits, sizeof digits);
}

NATIVE(counter_random)
{
    Py_ssize_t width;
    unsigned long long seed;
    if (!PyArg_ParseTuple(args, "nK", &width, &seed))
        return NULL;
    puzsim_random random = puzsim_random_seeded(seed);
    char *digits = allocate((size_t)width + 1, 1);
    puzsim_status status;
    if (!digits)
        return NULL;
    WITHOUT_GIL(status =
                    puzsim_segcounter_random(&random, (size_t)width, digits, (size_t)width + 1));
    return digits_or_raise(status, digits, NULL);
}

NATIVE(counter_total)
{
    puzsim_text reading;
    puzsim_segcounter_font font;
    uint64_t total = 0;
    if (!PyArg_ParseTuple(args, "O&O&", to_text, &reading, to_font, &font))
        return NULL;
    const puzsim_status status =
        puzsim_segcounter_total(&font, reading.text, reading.length, &total);
    return number_or_raise(status, total);
}

NATIVE(counter_extreme)
{
    static const puzsim_error none = {0, 0, "no reading of that width lights so many segments"};
    puzsim_segcounter_font font;
    Py_ssize_t width;
    unsigned long long segments;
    int has_zeros, is_largest;
    puzsim_status status;
    if (!PyArg_ParseTuple(args, "O&nKpp", to_font, &font, &width, &segments, &has_zeros,
                          &is_largest))
        return NULL;
    const puzsim_segcounter_zeros zeros =
        has_zeros ? PUZSIM_SEGCOUNTER_LEADING_ZEROS : PUZSIM_SEGCOUNTER_NO_LEADING_ZEROS;
    char *digits = allocate((size_t)width + 1, 1);
    if (!digits)
        return NULL;
    WITHOUT_GIL(status = (is_largest ? puzsim_segcounter_largest : puzsim_segcounter_smallest)(
                    &font, (size_t)width, segments, zeros, digits, (size_t)width + 1));
    return digits_or_raise(status, digits, &none);
}

NATIVE(counter_draw)
{
    static const puzsim_error shapeless = {0, 0, "this font has a digit of no usual shape"};
    puzsim_text reading;
    puzsim_segcounter_font font;
    int style;
    puzsim_bytes picture = {0};
    puzsim_status status;
    if (!PyArg_ParseTuple(args, "O&O&i", to_text, &reading, to_font, &font, &style))
        return NULL;
    WITHOUT_GIL(status =
                    puzsim_draw_segcounter(&font, reading.text, reading.length, NULL,
                                           (puzsim_draw_style)style, puzsim_sink_bytes(&picture)));
    return text_or_raise(status, &picture, &shapeless);
}

PyMethodDef segcounter_functions[] = {
    FUNCTION(counter_next),
    FUNCTION(counter_previous),
    FUNCTION(counter_wait),
    FUNCTION(counter_tick),
    FUNCTION(counter_parse),
    FUNCTION(counter_font),
    FUNCTION(counter_random),
    FUNCTION(counter_total),
    FUNCTION(counter_extreme),
    FUNCTION(counter_draw),
    {0},
};
