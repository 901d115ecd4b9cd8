/*
 * The moves of a metric: the 18 face turns and, in the axial metric, the 27 pairs of opposite ones.
 * They are numbered with those of phase 2 first. A set of moves, or of turns, has a bit for each.
 */
#ifndef PUZSIM_CUBE_SOLVER_METRIC_H
#define PUZSIM_CUBE_SOLVER_METRIC_H

#include <puzsim/search.h>

#include "core/word.h"
#include "cube/pieces.h"

/*
 * The symmetries keep the U-D axis. 1, 2 and 4 are the mirrors that swap U with D, R with L and F
 * with B; 8 swaps R with F and L with B. The others are several of those in that order.
 */
enum { PUZSIM_SYMMETRIES = 16, PUZSIM_SYMMETRY_Y = 12, PUZSIM_AXES = 3 };

enum { PUZSIM_MOST_MOVES = 45, PUZSIM_NO_MOVE = PUZSIM_MOST_MOVES };
enum { PUZSIM_ALL_TURNS = (1 << PUZSIM_MOVE_COUNT) - 1 };

typedef struct puzsim_metric_moves {
    puzsim_metric metric;
    size_t count, phase_2_count;
    uint32_t turns[PUZSIM_MOST_MOVES];
    uint8_t cost[PUZSIM_MOST_MOVES];
    puzsim_pieces effects[PUZSIM_MOST_MOVES];
    uint64_t phase_2, costly;                  /* the latter count two */
    uint64_t followers[PUZSIM_MOST_MOVES + 1]; /* what may come after each, and at the start */
    uint8_t of_turn[PUZSIM_MOVE_COUNT];
    uint8_t inverse[PUZSIM_MOST_MOVES];
    uint8_t on_axis[PUZSIM_AXES][PUZSIM_MOST_MOVES]; /* as puzsim_pieces_on_axis() sees each */
    uint8_t image[PUZSIM_SYMMETRIES][PUZSIM_MOST_MOVES];
    uint8_t chained[PUZSIM_SYMMETRIES][PUZSIM_SYMMETRIES]; /* one symmetry, then the other */
    uint8_t undone[PUZSIM_SYMMETRIES];                     /* the inverse of each */
} puzsim_metric_moves;

/* Moves by their numbers in a metric. */
typedef struct puzsim_move_path {
    size_t count;
    uint8_t moves[PUZSIM_SEARCH_MAX_LENGTH];
} puzsim_move_path;

/* Takes all zeros. */
void puzsim_metric_prepare(puzsim_metric_moves *moves, puzsim_metric metric);

/* The moves that take only some turns. */
uint64_t puzsim_moves_of_turns(const puzsim_metric_moves *moves, uint32_t turns);

/* Writes a path as face turns of which none merge, and returns how many there are. */
size_t puzsim_turns_of_path(const puzsim_metric_moves *moves, const puzsim_move_path *path,
                            puzsim_move *turns);

/* The same cube held so that another axis is upright, and held after a y rotation. */
puzsim_pieces puzsim_pieces_on_axis(const puzsim_pieces *pieces, size_t axis);
puzsim_pieces puzsim_pieces_sideways(const puzsim_pieces *pieces);

/* Those of `allowed` that may follow a move, and that cost at most `to_go`, which is not 0. */
static inline uint64_t puzsim_next_moves(const puzsim_metric_moves *moves, uint64_t allowed,
                                         size_t previous, size_t to_go)
{
    return allowed & moves->followers[previous] & ~(to_go == 1 ? moves->costly : 0);
}

/* The lowest of a set of moves, which is not empty. The smallest Arm cores have no instruction for
 * it, and there a de Bruijn sequence is four times as fast as the compiler's routine. */
static inline size_t puzsim_first_move(uint64_t set)
{
#if defined(__arm__) && !defined(__ARM_FEATURE_CLZ)
    static const uint8_t places[32] = {0,  1,  28, 2,  29, 14, 24, 3,  30, 22, 20,
                                       15, 25, 17, 4,  8,  31, 27, 13, 23, 21, 19,
                                       16, 7,  26, 12, 18, 6,  11, 5,  10, 9};
    const uint32_t low = (uint32_t)set;
    if (low != 0)
        return places[(low & (0 - low)) * 0x077CB531U >> 27];
#endif
    return puzsim_lowest_bit(set);
}

/* How many members a set has. */
static inline size_t puzsim_count_members(uint64_t set)
{
    set -= set >> 1 & PUZSIM_EACH_BYTE(0x55);
    set = (set & PUZSIM_EACH_BYTE(0x33)) + (set >> 2 & PUZSIM_EACH_BYTE(0x33));
    return (size_t)(((set + (set >> 4)) & PUZSIM_EACH_BYTE(0x0F)) * PUZSIM_EACH_BYTE(1) >> 56);
}

#endif
