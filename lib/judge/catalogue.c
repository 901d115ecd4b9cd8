/* The table of all formats. It has a file to itself, so that only its users link every puzzle. */
#include "judge/session.h"

const puzsim_format *puzsim_format_at(size_t index)
{
    static const puzsim_format *(*const all[])(void) = {
        puzsim_format_cube,
        puzsim_format_gears,
        puzsim_format_gears_long,
        puzsim_format_gears_batch,
        puzsim_format_chessboard,
        puzsim_format_chessboard_k,
        puzsim_format_pagedigits,
        puzsim_format_pagedigits_range,
        puzsim_format_pagedigits_batch,
        puzsim_format_pagedigits_sum,
        puzsim_format_segcounter,
    };
    return index < sizeof all / sizeof *all ? all[index]() : NULL;
}

const puzsim_format *puzsim_format_find(const char *name)
{
    const puzsim_format *format = puzsim_format_at(0);
    for (size_t next = 1; format && strcmp(format->name, name) != 0; next++)
        format = puzsim_format_at(next);
    return format;
}
