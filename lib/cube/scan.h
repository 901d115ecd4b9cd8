/* Real cubes, as people type them. */
#ifndef PUZSIM_CUBE_SCAN_H
#define PUZSIM_CUBE_SCAN_H

#include <puzsim/facelets.h>

#include "core/reader.h"

/* Scans the next 54 letters. False at the end or on a fault; no cube at all is a fault. */
bool puzsim_read_cube(puzsim_reader *reader, bool is_first, puzsim_cube *cube);

#endif
