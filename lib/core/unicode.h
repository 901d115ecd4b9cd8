/* Characters beyond ASCII. */
#ifndef PUZSIM_CORE_UNICODE_H
#define PUZSIM_CORE_UNICODE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Returns the length of the UTF-8 character that starts a text, or 0 if it is none. */
static inline size_t puzsim_decode(const unsigned char *text, size_t length, unsigned long *code)
{
    static const unsigned long least[] = {0, 0, 0x80, 0x800, 0x10000};
    size_t size = *text < 0x80 ? 1 : *text < 0xC0 ? 0 : *text < 0xE0 ? 2 : *text < 0xF0 ? 3 : 4;
    *code = size == 1 ? *text : *text & 0xFFU >> size;
    for (size_t i = 1; i < size; i++) {
        if (i == length || (text[i] & 0xC0) != 0x80)
            return 0;
        *code = *code << 6 | (text[i] & 0x3FU);
    }
    return *code >= least[size] && *code <= 0x10FFFF ? size : 0;
}

/* Controls, spaces, fillers, joiners, marks of direction and private characters. */
static inline bool puzsim_is_invisible(unsigned long code)
{
    static const uint16_t ranges[][2] = {
        {0, 0x1F},        {0x7F, 0xA0},     {0xAD, 0xAD},     {0x34F, 0x34F},   {0x61C, 0x61C},
        {0x115F, 0x1160}, {0x1680, 0x1680}, {0x180B, 0x180F}, {0x2000, 0x200F}, {0x2028, 0x202F},
        {0x205F, 0x206F}, {0x3000, 0x3000}, {0x3164, 0x3164}, {0xD800, 0xF8FF}, {0xFE00, 0xFE0F},
        {0xFEFF, 0xFEFF}, {0xFFA0, 0xFFA0}, {0xFFF0, 0xFFFB}};
    for (size_t i = 0; i < sizeof ranges / sizeof *ranges; i++)
        if (code >= ranges[i][0] && code <= ranges[i][1])
            return true;
    return code >= 0xE0000;
}

#endif
