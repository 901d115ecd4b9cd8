/*
 * One iteration of IDA*, with its stack laid out so that it can stop and go on.
 *
 * It expands a batch of siblings at a time. Their children's entries in the pruning tables can then
 * be fetched side by side, where each alone would wait for memory. The walk holds the tree; whoever
 * uses it holds each node's position, in an array with the same indices.
 */
#ifndef PUZSIM_CUBE_SOLVER_WALK_H
#define PUZSIM_CUBE_SOLVER_WALK_H

#include "cube/solver/metric.h"

/*
 * Once the room for batches is used up, nodes go one by one. The rest then holds 50 levels of
 * 10 children, 36 of 15, or 18 of 30 axial ones. No search lives to reach a tree that large.
 */
enum { PUZSIM_BATCH_ROOM = 270, PUZSIM_WALK_ROOM = PUZSIM_BATCH_ROOM + 540 + PUZSIM_MOST_MOVES };

/* The most nodes in a batch. */
enum { PUZSIM_WIDEST_BATCH = 16 };

/* What a part of the search has come to. */
typedef enum puzsim_outcome { PUZSIM_GOING_ON, PUZSIM_CANDIDATE, PUZSIM_EXHAUSTED } puzsim_outcome;

typedef struct puzsim_node {
    uint16_t parent;
    uint8_t move, to_go;
} puzsim_node;

/* Its owner sets the first two members. */
typedef struct puzsim_walk {
    puzsim_node *nodes;
    size_t batch_room; /* how many of them batches may fill */
    size_t depth;      /* how many levels there are */
    struct {
        uint16_t next, end;
    } levels[PUZSIM_SEARCH_MAX_LENGTH + 1];
} puzsim_walk;

/* The nodes from `first` up to `end`. Their children go from `top` on. */
typedef struct puzsim_batch {
    size_t first, end, top;
} puzsim_batch;

static inline puzsim_node puzsim_node_of(size_t parent, size_t move, size_t to_go)
{
    puzsim_node node = {(uint16_t)parent, (uint8_t)move, (uint8_t)to_go};
    return node;
}

/* Makes the nodes from `first` up to `end` the deepest level. */
static inline void puzsim_walk_descend(puzsim_walk *walk, size_t first, size_t end)
{
    if (first < end) {
        walk->levels[walk->depth].next = (uint16_t)first;
        walk->levels[walk->depth++].end = (uint16_t)end;
    }
}

/* The root is node 0. `previous` is the move that led to it. */
static inline void puzsim_walk_start(puzsim_walk *walk, size_t previous, size_t to_go)
{
    walk->depth = 0;
    walk->nodes[0] = puzsim_node_of(0, previous, to_go);
    puzsim_walk_descend(walk, 0, 1);
}

/*
 * Takes the next nodes to expand, each into at most `widest` children, or one leaf alone: a node
 * with nothing to go. False at the end.
 */
static inline bool puzsim_walk_next(puzsim_walk *walk, size_t widest, puzsim_batch *batch)
{
    while (walk->depth > 0 &&
           walk->levels[walk->depth - 1].next == walk->levels[walk->depth - 1].end)
        walk->depth--;
    if (walk->depth == 0)
        return false;
    size_t first = walk->levels[walk->depth - 1].next, top = walk->levels[walk->depth - 1].end;
    size_t end = first + 1;
    for (size_t filled = top + 2 * widest;
         end < top && end - first < PUZSIM_WIDEST_BATCH && filled <= walk->batch_room &&
         walk->nodes[first].to_go != 0 && walk->nodes[end].to_go != 0;
         filled += widest)
        end++;
    walk->levels[walk->depth - 1].next = (uint16_t)end;
    batch->first = first;
    batch->end = end;
    batch->top = top;
    return true;
}

/* Adds the moves that lead to a node of the deepest level. */
static inline void puzsim_walk_trace(const puzsim_walk *walk, size_t node, puzsim_move_path *path)
{
    path->count += walk->depth - 1;
    for (size_t place = path->count; node != 0; node = walk->nodes[node].parent)
        path->moves[--place] = walk->nodes[node].move;
}

#endif
