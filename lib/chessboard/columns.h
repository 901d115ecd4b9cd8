/*
 * The work done for each row of a board.
 *
 * A row is packed a bit to a cell in blocks of 32. Each column has a running sum of those bits, and
 * a window's sum is that of the window to its left, plus the column that enters, less the column
 * that leaves. The sums are stored by their place in the block first and by block second, so that
 * eight neighbouring blocks advance side by side and no step depends on the lane next to it.
 */
#ifndef PUZSIM_CHESSBOARD_COLUMNS_H
#define PUZSIM_CHESSBOARD_COLUMNS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { PUZSIM_BLOCK = 32, PUZSIM_LANES = 8 };

typedef struct puzsim_columns {
    size_t blocks; /* in a row, rounded up to whole lanes */
    /* entering[i][b] is the sum of column 32 * b + i, and leaving[i][b] that of the column a
     * window's width to its left, which is 0 off the board. Both point into one array. */
    int32_t *entering[PUZSIM_BLOCK];
    const int32_t *leaving[PUZSIM_BLOCK];
} puzsim_columns;

/* The prefix sums of entering less leaving within each of eight blocks: least, most and last. */
typedef struct puzsim_prefix_sums {
    int32_t lowest[PUZSIM_LANES], highest[PUZSIM_LANES], net[PUZSIM_LANES];
} puzsim_prefix_sums;

typedef struct puzsim_column_kernels {
    /* Sets a bit for each black cell, flipped by `pattern`. False if a cell is not B or W. */
    bool (*pack)(const char *cells, size_t width, uint32_t pattern, uint32_t *row);
    /* Adds one packed row to the sums and takes another off. */
    void (*exchange)(const puzsim_columns *columns, const uint32_t *added, const uint32_t *removed);
    /* Fills one puzsim_prefix_sums for each eight blocks. */
    void (*measure)(const puzsim_columns *columns, puzsim_prefix_sums *prefixes);
} puzsim_column_kernels;

extern const puzsim_column_kernels puzsim_column_sums;
extern const puzsim_column_kernels puzsim_column_sums_avx2;

#endif
