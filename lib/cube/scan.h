/* Cubes as people have them: in any letters, in any order of faces, or laid out as a net. */
#ifndef PUZSIM_CUBE_SCAN_H
#define PUZSIM_CUBE_SCAN_H

#include <puzsim/facelets.h>

#include "core/reader.h"

/* An order is the six letters URFDLB, as the faces come in a text that is not a net. */
puzsim_status puzsim_scan_in_order(puzsim_text text, const char *order, puzsim_cube *cube,
                                   puzsim_error *error);

/* Scans the next 54 letters. False at the end or on a fault; no cube at all is a fault. */
bool puzsim_read_cube(puzsim_reader *reader, const char *order, bool is_first, puzsim_cube *cube);

/*
 * Reads any size: URFDLB as they stand, a net through the `colours` of those faces, and other
 * letters on a 3x3x3 by its centres.
 */
puzsim_status puzsim_scan_any_size(puzsim_text text, const char *order, const char colours[6],
                                   puzsim_ncube **cube, puzsim_error *error);

#endif
