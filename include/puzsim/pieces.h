/**
 * @file
 * The 3x3x3 as corners and edges, and whether face turns can solve it. Nothing here allocates.
 */
#ifndef PUZSIM_PIECES_H
#define PUZSIM_PIECES_H

#include <puzsim/cube.h>

PUZSIM_BEGIN_DECLS

/**
 * Which piece is in each place, and how it is turned, in Kociemba's conventions.
 *
 * Corners are numbered URF UFL ULB UBR DFR DLF DBL DRB, and edges UR UF UL UB DR DF DL DB FR FL BL
 * BR. A piece's twist or flip says where its first sticker is among the faces of its place, in the
 * order of that name. A value is well formed if it has each piece once, and twists and flips in
 * range. It may still be one that no moves can solve.
 */
typedef struct puzsim_pieces {
    uint8_t corners[8]; /**< The corner in each place. */
    uint8_t twists[8];  /**< 0, 1 or 2 thirds of a turn clockwise. */
    uint8_t edges[12];  /**< The edge in each place. */
    uint8_t flips[12];  /**< 0 or 1. */
} puzsim_pieces;

/**
 * Checks that face turns can solve a cube. The centres say which colour belongs to which face.
 *
 * @return PUZSIM_OK, or the first that applies of PUZSIM_ERROR_CUBE_CENTRES to
 *         PUZSIM_ERROR_CUBE_PARITY. The message names the stickers wherever they can be told.
 */
PUZSIM_API puzsim_status puzsim_cube_check(const puzsim_cube *cube, puzsim_error *error);

/** Returns every piece in its own place. */
PUZSIM_API puzsim_pieces puzsim_pieces_solved(void);

/**
 * Reads a cube's pieces, relative to its centres.
 *
 * @return As puzsim_cube_check().
 */
PUZSIM_API puzsim_status puzsim_pieces_from_cube(const puzsim_cube *cube, puzsim_pieces *pieces,
                                                 puzsim_error *error);

/**
 * Paints pieces on a cube, with each centre on its own face.
 *
 * @return PUZSIM_OK, or PUZSIM_ERROR_RANGE if they are not well formed.
 */
PUZSIM_API puzsim_status puzsim_pieces_to_cube(const puzsim_pieces *pieces, puzsim_cube *cube);

/**
 * Does to @p first what @p second does to a solved cube. The result may be either of them.
 *
 * @return PUZSIM_OK, or PUZSIM_ERROR_RANGE if either is not well formed.
 */
PUZSIM_API puzsim_status puzsim_pieces_compose(const puzsim_pieces *first,
                                               const puzsim_pieces *second, puzsim_pieces *result);

/**
 * Finds the pieces that compose with these to a solved cube. The result may be @p pieces itself.
 *
 * @return PUZSIM_OK, or PUZSIM_ERROR_RANGE if they are not well formed.
 */
PUZSIM_API puzsim_status puzsim_pieces_invert(const puzsim_pieces *pieces, puzsim_pieces *result);

PUZSIM_END_DECLS

#endif
