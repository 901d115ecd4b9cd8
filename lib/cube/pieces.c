#include "cube/pieces.h"

puzsim_pieces puzsim_pieces_solved(void)
{
    puzsim_pieces solved = {
        {0, 1, 2, 3, 4, 5, 6, 7}, {0}, {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11}, {0}};
    return solved;
}

puzsim_pieces puzsim_pieces_then(const puzsim_pieces *first, const puzsim_pieces *second)
{
    static const uint8_t modulo_3[5] = {0, 1, 2, 0, 1};
    puzsim_pieces result;
    for (size_t place = 0; place < PUZSIM_CORNERS; place++) {
        size_t from = second->corners[place];
        result.corners[place] = first->corners[from];
        result.twists[place] = modulo_3[first->twists[from] + second->twists[place]];
    }
    for (size_t place = 0; place < PUZSIM_EDGES; place++) {
        size_t from = second->edges[place];
        result.edges[place] = first->edges[from];
        result.flips[place] = first->flips[from] ^ second->flips[place];
    }
    return result;
}

puzsim_pieces puzsim_pieces_inverse(const puzsim_pieces *pieces)
{
    puzsim_pieces inverse = puzsim_pieces_solved();
    for (size_t place = 0; place < PUZSIM_CORNERS; place++) {
        inverse.corners[pieces->corners[place]] = (uint8_t)place;
        inverse.twists[pieces->corners[place]] = (uint8_t)((3 - pieces->twists[place]) % 3);
    }
    for (size_t place = 0; place < PUZSIM_EDGES; place++) {
        inverse.edges[pieces->edges[place]] = (uint8_t)place;
        inverse.flips[pieces->edges[place]] = pieces->flips[place];
    }
    return inverse;
}

bool puzsim_is_odd_permutation(const uint8_t *items, size_t count)
{
    unsigned inversions = 0;
    for (size_t later = 1; later < count; later++)
        for (size_t earlier = 0; earlier < later; earlier++)
            inversions += items[earlier] > items[later];
    return inversions % 2 != 0;
}

unsigned puzsim_total_turn(const uint8_t *turns, size_t count)
{
    unsigned total = 0;
    for (size_t i = 0; i < count; i++)
        total += turns[i];
    return total;
}

static bool each_once(const uint8_t *pieces, const uint8_t *turns, size_t count, unsigned sides)
{
    unsigned seen = 0;
    for (size_t i = 0; i < count; i++)
        if (pieces[i] < count && turns[i] < sides)
            seen |= 1U << pieces[i];
    return seen == (1U << count) - 1;
}

static bool well_formed(const puzsim_pieces *pieces)
{
    return each_once(pieces->corners, pieces->twists, PUZSIM_CORNERS, 3) &&
           each_once(pieces->edges, pieces->flips, PUZSIM_EDGES, 2);
}

static void paint_piece(puzsim_cube *cube, size_t place, size_t piece, size_t turn, size_t sides)
{
    for (size_t i = 0; i < sides; i++)
        cube->stickers[puzsim_cube_piece_stickers[place][(i + turn) % sides]] =
            puzsim_cube_piece_stickers[piece][i] / 9;
}

puzsim_status puzsim_pieces_to_cube(const puzsim_pieces *pieces, puzsim_cube *cube)
{
    if (!well_formed(pieces))
        return PUZSIM_ERROR_RANGE;
    *cube = puzsim_cube_solved();
    for (size_t i = 0; i < PUZSIM_CORNERS; i++)
        paint_piece(cube, i, pieces->corners[i], pieces->twists[i], 3);
    for (size_t i = 0; i < PUZSIM_EDGES; i++)
        paint_piece(cube, PUZSIM_CORNERS + i, (size_t)PUZSIM_CORNERS + pieces->edges[i],
                    pieces->flips[i], 2);
    return PUZSIM_OK;
}

puzsim_status puzsim_pieces_compose(const puzsim_pieces *first, const puzsim_pieces *second,
                                    puzsim_pieces *result)
{
    if (!well_formed(first) || !well_formed(second))
        return PUZSIM_ERROR_RANGE;
    *result = puzsim_pieces_then(first, second);
    return PUZSIM_OK;
}

puzsim_status puzsim_pieces_invert(const puzsim_pieces *pieces, puzsim_pieces *result)
{
    if (!well_formed(pieces))
        return PUZSIM_ERROR_RANGE;
    *result = puzsim_pieces_inverse(pieces);
    return PUZSIM_OK;
}
