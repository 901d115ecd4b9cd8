#include "cube/solver/optimal/inverse.h"

#include <string.h>

/* What one word of the corners' sum, or of the edges', is for a cube. */
static uint64_t word_of_sum(const puzsim_pieces *cube, bool of_corners, size_t word)
{
    static const uint16_t weights[PUZSIM_EDGES] = {0, 0, 0, 0, 0, 0, 0, 0, 1, 12, 144, 1728};
    uint64_t sum = 0;
    for (size_t axis = 0; axis < PUZSIM_AXES; axis++) {
        const puzsim_pieces held = puzsim_pieces_on_axis(cube, axis);
        uint64_t value = 0;
        if (word == 0)
            value = puzsim_coordinate_of(of_corners ? PUZSIM_TWIST : PUZSIM_FLIP, &held);
        else if (of_corners)
            for (size_t place = 0; place < PUZSIM_CORNERS; place++)
                value += (uint64_t)(held.corners[place] / 4) << place;
        else
            for (size_t place = 0; place < PUZSIM_EDGES; place++)
                value += place * weights[held.edges[place]];
        sum += value << 16 * axis;
    }
    return sum;
}

/* Each term is a difference from the solved cube, whose own value the first of its kind carries. */
static void derive_term(puzsim_inverter *inverter, size_t piece, size_t position)
{
    const bool is_corner = piece < PUZSIM_CORNERS;
    const size_t sides = puzsim_sides(piece), place = is_corner ? piece : piece - PUZSIM_CORNERS;
    const size_t turn = (sides - position % sides) % sides;
    const puzsim_pieces solved = puzsim_pieces_solved();
    puzsim_pieces cube = solved; /* but for what the inverse has in this piece's place */
    (is_corner ? cube.corners : cube.edges)[place] = (uint8_t)(position / sides);
    (is_corner ? cube.twists : cube.flips)[place] = (uint8_t)turn;
    for (size_t word = 0; word < 2; word++)
        inverter->terms[piece][position][word] =
            word_of_sum(&cube, is_corner, word) -
            (place > 0 ? word_of_sum(&solved, is_corner, word) : 0);
    inverter->inverse[piece][position] = (uint8_t)(sides * place + turn);
}

void puzsim_inverter_prepare(puzsim_inverter *inverter)
{
    puzsim_pieces cube = puzsim_pieces_solved();
    for (size_t piece = 0; piece < PUZSIM_PIECES; piece++)
        for (size_t position = 0; position < PUZSIM_POSITIONS; position++)
            derive_term(inverter, piece, position);
    for (size_t key = 0; key < PUZSIM_SLICE_KEYS; key++) {
        memset(cube.edges, 0, sizeof cube.edges);
        for (size_t edge = 8, places = key; edge < PUZSIM_EDGES; edge++, places /= PUZSIM_EDGES)
            cube.edges[places % PUZSIM_EDGES] = (uint8_t)edge;
        inverter->sorted_slice[key] = (uint16_t)puzsim_coordinate_of(PUZSIM_SORTED_SLICE, &cube);
    }
    for (size_t places = 0; places < sizeof inverter->layering; places++) {
        for (size_t place = 0; place < PUZSIM_CORNERS; place++)
            cube.corners[place] = (uint8_t)(4 * (places >> place & 1));
        if (puzsim_count_members(places) == 4)
            inverter->layering[places] = (uint8_t)puzsim_layering_of(&cube);
    }
}
