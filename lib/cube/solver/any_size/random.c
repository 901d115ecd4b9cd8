/* A random state for a cube of any size. */
#include <puzsim/scramble.h>

#include "cube/ncube/layers.h"
#include "cube/scramble/scramble.h"
#include "cube/stickers/orbits.h"

static void place_pieces(puzsim_ncube *cube, const puzsim_orbit *orbit, const uint8_t *pieces,
                         const uint8_t *turns)
{
    for (unsigned place = 0; place < orbit->places; place++)
        for (unsigned side = 0; side < orbit->sides; side++)
            cube->stickers[puzsim_orbit_sticker(orbit, place,
                                                (side + turns[place]) % orbit->sides)] =
                (uint8_t)puzsim_orbit_face(orbit, pieces[place], side);
}

/* Wings and centres can be in any order, whatever the other pieces do. */
static void shuffle_orbit(puzsim_random *random, puzsim_ncube *cube, const puzsim_orbit *orbit)
{
    uint8_t pieces[PUZSIM_MOST_PLACES] = {0}, turns[PUZSIM_MOST_PLACES] = {0};
    for (uint8_t piece = 1; piece < orbit->places; piece++) {
        const size_t place = (size_t)puzsim_random_below(random, piece + 1U);
        pieces[piece] = pieces[place];
        pieces[place] = piece;
    }
    place_pieces(cube, orbit, pieces, turns);
}

puzsim_status puzsim_ncube_random(puzsim_random *random, size_t size, puzsim_ncube **cube)
{
    const puzsim_status status = puzsim_ncube_create(size, cube);
    if (status != PUZSIM_OK)
        return status;
    const puzsim_pieces pieces = puzsim_scatter(random, PUZSIM_CORNERS, PUZSIM_EDGES, true);
    puzsim_orbit orbit = puzsim_corner_orbit(size);
    place_pieces(*cube, &orbit, pieces.corners, pieces.twists);
    while (puzsim_orbit_next(&orbit))
        if (orbit.kind == PUZSIM_ORBIT_MIDDLE_EDGES)
            place_pieces(*cube, &orbit, pieces.edges, pieces.flips);
        else if (orbit.kind != PUZSIM_ORBIT_FIXED_CENTRES)
            shuffle_orbit(random, *cube, &orbit);
    return PUZSIM_OK;
}
