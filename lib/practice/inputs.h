/* What the `puzsim` command reads beside the judge formats. */
#ifndef PUZSIM_PRACTICE_INPUTS_H
#define PUZSIM_PRACTICE_INPUTS_H

#include <puzsim/cube.h>

#include "practice/problem.h"

/* Rows of cells, with or without "N M" or "N M K" before them. It reads, but gives no answer. */
const puzsim_format *puzsim_format_grid(void);

/* Reads the next line without its ending. False at the end of the input, or if the reader fails. */
bool puzsim_read_line(puzsim_reader *reader, puzsim_bytes *line);

/* Scans the next 54 letters as a cube. False likewise; no cube at all is a fault. */
bool puzsim_read_cube(puzsim_reader *reader, bool is_first, puzsim_cube *cube);

#endif
