/* What the cube's files know of its shape. */
#ifndef PUZSIM_CUBE_GEOMETRY_H
#define PUZSIM_CUBE_GEOMETRY_H

#include <puzsim/cube.h>

#define PUZSIM_FACE_LETTERS "URFDLB"

enum {
    PUZSIM_FACES = 6,
    PUZSIM_STICKERS = 54,
    PUZSIM_CORNERS = 8,
    PUZSIM_EDGES = 12,
    PUZSIM_PIECES = PUZSIM_CORNERS + PUZSIM_EDGES
};

/* The table that defines every move. See cube.c. */
extern const uint8_t puzsim_cube_adjacency[PUZSIM_FACES][12];

/* Makes a valid move. Each returns PUZSIM_OK, so that puzsim_cube_turn() ends in a jump to it. */
puzsim_status puzsim_turn_face(puzsim_cube *cube, puzsim_move move);
puzsim_status puzsim_turn_face_simd(puzsim_cube *cube, puzsim_move move);

/* The other tables are derived from the adjacency table, in tables.c. */

/* Where each move takes the sticker at each place. */
extern const uint8_t puzsim_cube_destination[PUZSIM_MOVE_COUNT][PUZSIM_STICKERS];

/*
 * The stickers of the corners, clockwise, and then of the edges, in the order of puzsim_pieces.
 * Each starts with its U or D sticker, or failing that its F or B sticker.
 */
extern const uint8_t puzsim_cube_piece_stickers[PUZSIM_PIECES][3];

/* The sticker that follows each one on its piece, going round. */
extern const uint8_t puzsim_cube_next_on_piece[PUZSIM_STICKERS];

/* Tells whether each face of a cube of any size is one colour of its own. */
bool puzsim_faces_are_plain(const uint8_t *stickers, size_t size);

/* Moves four stickers, each on to the next place or, for a half turn, the one after that. */
static inline void puzsim_cycle_stickers(uint8_t *stickers, size_t a, size_t b, size_t c, size_t d,
                                         bool half)
{
    uint8_t from_a = stickers[a], from_b = stickers[b], from_c = stickers[c], from_d = stickers[d];
    stickers[a] = half ? from_c : from_d;
    stickers[b] = half ? from_d : from_a;
    stickers[c] = half ? from_a : from_b;
    stickers[d] = half ? from_b : from_c;
}

static inline puzsim_move puzsim_move_of(unsigned face, unsigned quarters)
{
    return (puzsim_move)(3 * face + quarters - 1);
}

static inline unsigned puzsim_move_face(puzsim_move move)
{
    return move / 3U;
}

static inline unsigned puzsim_move_quarters(puzsim_move move)
{
    return move % 3U + 1;
}

static inline puzsim_move puzsim_move_inverse(puzsim_move move)
{
    return puzsim_move_of(puzsim_move_face(move), 4 - puzsim_move_quarters(move));
}

static inline unsigned puzsim_opposite_face(unsigned face)
{
    return (face + 3) % PUZSIM_FACES;
}

/* An axis goes by its face among U, R and F. */
static inline unsigned puzsim_face_axis(unsigned face)
{
    return face % 3;
}

/* The face with an upper-case letter, or -1. */
static inline int puzsim_face_named(char letter)
{
    for (int face = 0; face < PUZSIM_FACES; face++)
        if (PUZSIM_FACE_LETTERS[face] == letter)
            return face;
    return -1;
}

#endif
