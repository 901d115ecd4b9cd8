/* What the chessboard's formats share with the reader of bare grids. */
#ifndef PUZSIM_JUDGE_CHESSBOARD_H
#define PUZSIM_JUDGE_CHESSBOARD_H

#include <puzsim/chessboard.h>

#include "core/reader.h"

/* The side of the window where the input names none. */
enum { PUZSIM_USUAL_WINDOW = 8 };

/* Reads a line of `width` cells, or of any number if the width is 0. */
bool puzsim_read_board_row(puzsim_reader *reader, size_t width, puzsim_bytes *cells);

#endif
