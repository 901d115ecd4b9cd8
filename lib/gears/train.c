/*
 * Turns in logarithmic time: a segment tree with lazy rotation, eight children to a word.
 * Odd gears are kept upside down, so that a whole run steps the same way.
 */
#include "gears/train.h"

#include "core/word.h"
#include "gears/runs.h"

#include <stdlib.h>

/* A leaf is seven gears and a copy of the next, so that each contact is within a leaf. */
enum { LEAF = 7, LANES = 8, MOST_LEVELS = 21 };

/* A byte for each child. */
typedef struct tree_node {
    uint64_t steps;   /* that all its gears have yet to make, modulo 8 */
    uint64_t coupled; /* bit 1 + r: all its gears are coupled if the nodes above add r steps */
} tree_node;

struct puzsim_gears_train {
    size_t count, leaf_count, height;
    uint64_t *leaves;
    tree_node *levels[MOST_LEVELS]; /* from the parents of the leaves up */
};

/* Turns each byte so many steps clockwise. */
static inline uint64_t stepped(uint64_t bytes, unsigned steps)
{
    uint64_t low = PUZSIM_EACH_BYTE(0xFFU >> steps % 8);
    return (bytes >> steps % 8 & low) | (bytes << (8 - steps % 8) & ~low);
}

/* Turns a leaf's odd gears upside down, which leaves the teeth that touch in their places. */
static inline uint64_t flipped(uint64_t gears, size_t leaf)
{
    uint64_t odd = UINT64_C(0x0100010001000100) >> leaf % 2 * 8;
    uint64_t close = (gears ^ gears >> 2) & odd * 0x11, apart = (gears ^ gears >> 4) & odd * 0x08;
    return gears ^ close * 5 ^ apart * 17;
}

static inline uint64_t contacts_of(uint64_t gears)
{
    return (stepped(gears, 4) ^ gears >> 8) | UINT64_C(0xFF) << 56;
}

static inline unsigned lane_of(uint64_t bytes, size_t item)
{
    return (unsigned)(bytes >> item % LANES * 8) & 0xFF;
}

static inline uint64_t lanes_before(size_t lane)
{
    return ~(UINT64_MAX << 4 * lane << 4 * lane);
}

/* Where the coupled lanes that start at an edge between two lanes end, to one side. */
static inline size_t edge_reached(uint64_t coupled, unsigned steps, size_t edge, bool rightwards)
{
    uint64_t breaks = ~coupled >> (steps + PUZSIM_NINE_O_CLOCK) % 8 & PUZSIM_EACH_BYTE(1);
    if (rightwards)
        return (puzsim_lowest_bit((breaks & ~lanes_before(edge)) << 1 | UINT64_C(1) << 63) + 1) / 8;
    return (puzsim_highest_bit((breaks & lanes_before(edge)) << 7 | 1) + 1) / 8;
}

static inline uint64_t step_lanes(uint64_t bytes, uint64_t lanes, unsigned step)
{
    return bytes ^ ((bytes ^ stepped(bytes, step)) & lanes);
}

static unsigned steps_of_leaf(const puzsim_gears_train *train, size_t item)
{
    unsigned steps = 0;
    for (size_t level = 0; level < train->height; level++, item /= LANES)
        steps += lane_of(train->levels[level][item / LANES].steps, item);
    return steps;
}

/* Tells so many levels of nodes above a leaf what is below them, and any more that it changes. */
static void refresh(puzsim_gears_train *train, size_t item, size_t levels)
{
    /* The two end leaves never count as coupled, so that every run stops in a real one. */
    uint64_t below =
        item > 0 && item + 1 < train->leaf_count ? contacts_of(train->leaves[item]) : 0;
    for (size_t level = 0; level < train->height; level++, item /= LANES) {
        tree_node *node = &train->levels[level][item / LANES];
        below &= below >> 32;
        below &= below >> 16;
        uint64_t all = (below & below >> 8 & 0xFF) * 0x101 >> lane_of(node->steps, item);
        uint64_t change = (all ^ lane_of(node->coupled, item)) & 0xFF;
        if (change == 0 && level >= levels)
            return;
        below = node->coupled ^= change << item % LANES * 8;
    }
}

typedef struct turning {
    unsigned step, steps_above;
    size_t levels; /* that have changed */
} turning;

/* Carries a run on from a leaf to one side, and returns the gear where it ends. */
static inline size_t carry(puzsim_gears_train *train, size_t item, bool rightwards, turning *turn)
{
    const size_t far_edge = rightwards ? LANES : 0;
    unsigned steps = turn->steps_above;
    size_t level = 0, top = 0, edge = item % LANES + rightwards;
    steps -= lane_of(train->levels[0][item / LANES].steps, item);
    for (item /= LANES;;) {
        tree_node *node = &train->levels[level][item];
        size_t end = edge_reached(node->coupled, steps, edge, rightwards);
        uint64_t lanes = lanes_before(edge) ^ lanes_before(end);
        node->coupled = step_lanes(node->coupled, lanes, turn->step);
        node->steps = (node->steps + (lanes & PUZSIM_EACH_BYTE(turn->step))) & PUZSIM_EACH_BYTE(7);
        if (end == far_edge) {
            top = ++level;
            steps -= lane_of(train->levels[level][item / LANES].steps, item);
            edge = item % LANES + rightwards;
            item /= LANES;
            continue;
        }
        item = item * LANES + end - !rightwards;
        steps += lane_of(node->steps, item);
        edge = LANES - far_edge;
        if (level-- == 0)
            break;
    }
    uint64_t *gears = &train->leaves[item];
    size_t end = puzsim_smaller(edge_reached(contacts_of(*gears), steps, edge, rightwards), LEAF);
    *gears = step_lanes(*gears, lanes_before(edge) ^ lanes_before(end + rightwards), turn->step);
    refresh(train, item, top + 1);
    turn->levels = top + 2 > turn->levels ? top + 2 : turn->levels;
    return item * LEAF + end;
}

puzsim_status puzsim_gears_train_turn(puzsim_gears_train *train, size_t index,
                                      puzsim_direction direction, puzsim_gears_span *moved)
{
    if (index >= train->count || !puzsim_is_direction(direction))
        return PUZSIM_ERROR_RANGE;
    size_t leaf = puzsim_smaller(index / LEAF, train->leaf_count - 1), start = leaf * LEAF;
    bool even_clockwise = (index % 2 == 0) == (direction == PUZSIM_CLOCKWISE);
    turning turn = {even_clockwise ? 1U : 7U, steps_of_leaf(train, leaf), 0};
    uint64_t *gears = &train->leaves[leaf], contacts = contacts_of(*gears);
    size_t first = edge_reached(contacts, turn.steps_above, index - start, false);
    size_t last =
        puzsim_smaller(edge_reached(contacts, turn.steps_above, index - start, true), LEAF);
    *gears = step_lanes(*gears, lanes_before(first) ^ lanes_before(last + 1), turn.step);
    first = first == 0 && leaf > 0 ? carry(train, leaf, false, &turn) : start + first;
    last = last == LEAF && leaf + 1 < train->leaf_count ? carry(train, leaf, true, &turn)
                                                        : start + last;
    refresh(train, leaf, turn.levels);
    if (moved) {
        moved->first = first;
        moved->count = puzsim_smaller(last + 1, train->count) - first;
        moved->direction =
            even_clockwise == (first % 2 == 0) ? PUZSIM_CLOCKWISE : PUZSIM_ANTICLOCKWISE;
    }
    return PUZSIM_OK;
}

puzsim_status puzsim_gears_train_read(const puzsim_gears_train *train, size_t first, size_t count,
                                      puzsim_gear *gears)
{
    if (first > train->count || count > train->count - first)
        return PUZSIM_ERROR_RANGE;
    for (size_t done = 0; done < count;) {
        size_t leaf = puzsim_smaller((first + done) / LEAF, train->leaf_count - 1);
        uint64_t now = flipped(stepped(train->leaves[leaf], steps_of_leaf(train, leaf)), leaf);
        for (size_t lane = first + done - leaf * LEAF; lane < LANES && done < count; lane++)
            gears[done++] = (puzsim_gear)lane_of(now, lane);
    }
    return PUZSIM_OK;
}

puzsim_gears_train *puzsim_gears_train_adopt(puzsim_bytes *gears)
{
    const size_t count = gears->length, leaf_count = count > 1 ? (count - 2) / LEAF + 1 : 1;
    char *bytes = (char *)realloc(gears->data, leaf_count * LANES);
    if (!bytes)
        return NULL;
    gears->data = bytes;
    size_t nodes = leaf_count / (LANES - 1) + MOST_LEVELS;
    puzsim_gears_train *train =
        (puzsim_gears_train *)calloc(1, sizeof *train + nodes * sizeof(tree_node));
    if (!train)
        return NULL;
    memset(gears, 0, sizeof *gears);
    train->count = count;
    train->leaf_count = leaf_count;
    train->leaves = (uint64_t *)(void *)bytes;
    tree_node *level = (tree_node *)(void *)(train + 1);
    for (size_t width = leaf_count; width > 1; level += width = (width + LANES - 1) / LANES)
        train->levels[train->height++] = level;
    memset(bytes + count, 0, leaf_count * LANES - count);
    for (size_t leaf = leaf_count; leaf-- > 0;) {
        train->leaves[leaf] = flipped(puzsim_load_word(bytes + leaf * LEAF), leaf);
        refresh(train, leaf, 0);
    }
    return train;
}

puzsim_status puzsim_gears_train_create(const puzsim_gear *gears, size_t count,
                                        puzsim_gears_train **train)
{
    puzsim_bytes copy = {NULL, 0, 0};
    if (count == 0)
        return PUZSIM_ERROR_RANGE;
    puzsim_gears_train *fresh =
        puzsim_bytes_append(&copy, gears, count) ? puzsim_gears_train_adopt(&copy) : NULL;
    free(copy.data);
    if (fresh)
        *train = fresh;
    return fresh ? PUZSIM_OK : PUZSIM_ERROR_MEMORY;
}

void puzsim_gears_train_destroy(puzsim_gears_train *train)
{
    if (train)
        free(train->leaves);
    free(train);
}
