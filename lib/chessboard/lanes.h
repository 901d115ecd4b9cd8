/*
 * The work done for each row of a board, on many windows at once.
 *
 * A row is packed a bit to a cell. Each window across the board has a count of its set bits, in a
 * lane of a 64-bit word. Lanes are 8, 16, 32 or 64 bits wide, as the window's area needs. With 16,
 * say, the windows that start in one word of the row have 16 words of counts: the first holds
 * windows 0, 16, 32 and 48, the next 1, 17, 33 and 49, and so on. So each lane lies over the cells
 * that it follows, and none waits for the lane beside it.
 */
#ifndef PUZSIM_CHESSBOARD_LANES_H
#define PUZSIM_CHESSBOARD_LANES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A group is the windows that start in eight words of the row. Their counts are interleaved. */
enum { PUZSIM_GROUP_WORDS = 8, PUZSIM_GROUP = 64 * PUZSIM_GROUP_WORDS };

typedef struct puzsim_lanes {
    unsigned bits;
    uint64_t ones; /* 1 in each lane */
    /* A count beats the best so far if count + low or high - count has its lane's top bit clear. */
    uint64_t low, high;
    size_t window_width;
    uint64_t *counts;
    uint64_t *added, *removed; /* the rows that enter and leave the windows */
} puzsim_lanes;

typedef struct puzsim_lane_kernels {
    /* Sets a bit for each black cell. False if a cell is not B or W. */
    bool (*pack)(const char *cells, size_t width, uint64_t *row);
    /*
     * Moves a group down a row, and says whether a count then beats the best. `gain` is what its
     * first window gains, modulo 2^64, and becomes what the next group's does.
     */
    bool (*slide)(const puzsim_lanes *lanes, size_t group, uint64_t *gain);
} puzsim_lane_kernels;

extern const puzsim_lane_kernels puzsim_window_lanes;
extern const puzsim_lane_kernels puzsim_window_lanes_avx2;

#endif
