#include "cube/solver/coordinates.h"

/* The last piece's turn follows from the others'. */
static unsigned turns_value(const uint8_t *turns, size_t count, unsigned sides)
{
    unsigned value = 0;
    for (size_t i = 0; i + 1 < count; i++)
        value = value * sides + turns[i];
    return value;
}

/*
 * The rank of a permutation in dictionary order, doubled, plus its parity. The pieces are numbered
 * from 0 or from 8. `smaller` has four bits for each: how many smaller ones are yet to come.
 */
static inline unsigned rank_and_parity(const uint8_t *pieces, size_t count)
{
    unsigned rank = 0, inversions = 0;
    uint32_t smaller = 0x76543210;
    for (size_t i = 0; i + 1 < count; i++) {
        const unsigned shift = 4 * (pieces[i] % 8U), digit = smaller >> shift & 15;
        rank = rank * (unsigned)(count - i) + digit;
        inversions += digit;
        smaller -= UINT32_C(0x11111110) << shift;
    }
    return 2 * rank + inversions % 2;
}

static inline unsigned order_value(const uint8_t *pieces, size_t count)
{
    return rank_and_parity(pieces, count) / 2;
}

/* The rank of the set of places that hold the last four pieces. */
static unsigned last_four_value(const uint8_t *pieces, size_t count)
{
    static const uint16_t choose[12][5] = {
        {0, 0, 0, 0},    {1, 0, 0, 0},     {2, 1, 0, 0},       {3, 3, 1, 0},
        {4, 6, 4, 1},    {5, 10, 10, 5},   {6, 15, 20, 15},    {7, 21, 35, 35},
        {8, 28, 56, 70}, {9, 36, 84, 126}, {10, 45, 120, 210}, {11, 55, 165, 330}};
    unsigned value = 0, found = 0;
    for (size_t back = 0; back < count; back++) {
        unsigned member = pieces[count - 1 - back] >= count - 4;
        value += member * choose[back][found];
        found += member;
    }
    return value;
}

static unsigned twist_value(const puzsim_pieces *pieces)
{
    return turns_value(pieces->twists, PUZSIM_CORNERS, 3);
}

static unsigned flip_value(const puzsim_pieces *pieces)
{
    return turns_value(pieces->flips, PUZSIM_EDGES, 2);
}

static unsigned slice_value(const puzsim_pieces *pieces)
{
    return last_four_value(pieces->edges, PUZSIM_EDGES);
}

static unsigned sorted_slice_value(const puzsim_pieces *pieces)
{
    uint8_t in_slice[5] = {0};
    size_t count = 0;
    for (size_t place = 0; place < PUZSIM_EDGES; place++) {
        in_slice[count] = pieces->edges[place];
        count += pieces->edges[place] >= PUZSIM_FIRST_SLICE_EDGE;
    }
    return PUZSIM_SLICE_ORDERS * slice_value(pieces) + order_value(in_slice, 4);
}

static unsigned corner_order_value(const puzsim_pieces *pieces)
{
    return order_value(pieces->corners, PUZSIM_CORNERS);
}

static unsigned edge_order_value(const puzsim_pieces *pieces)
{
    return order_value(pieces->edges, PUZSIM_FIRST_SLICE_EDGE);
}

static unsigned slice_order_value(const puzsim_pieces *pieces)
{
    return order_value(pieces->edges + PUZSIM_FIRST_SLICE_EDGE, 4);
}

static unsigned split_value(const uint8_t eight[8])
{
    return 2 * last_four_value(eight, 8) + rank_and_parity(eight, 8) % 2;
}

static unsigned corner_split_value(const puzsim_pieces *pieces)
{
    return split_value(pieces->corners);
}

static unsigned edge_split_value(const puzsim_pieces *pieces)
{
    return split_value(pieces->edges);
}

const puzsim_coordinate_definition puzsim_coordinate_definitions[PUZSIM_COORDINATES] = {
    {PUZSIM_TWISTS, twist_value, false},
    {PUZSIM_FLIPS, flip_value, false},
    {PUZSIM_SLICES, slice_value, false},
    {PUZSIM_SORTED_SLICES, sorted_slice_value, false},
    {PUZSIM_ORDERS, corner_order_value, true},
    {PUZSIM_ORDERS, edge_order_value, true},
    {PUZSIM_SLICE_ORDERS, slice_order_value, true},
    {PUZSIM_SPLITS, corner_split_value, true},
    {PUZSIM_SPLITS, edge_split_value, true}};
