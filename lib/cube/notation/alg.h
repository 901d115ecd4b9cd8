/* The inside of an algorithm. */
#ifndef PUZSIM_CUBE_NOTATION_ALG_H
#define PUZSIM_CUBE_NOTATION_ALG_H

#include <puzsim/alg.h>

#include "cube/ncube/layers.h"

struct puzsim_alg {
    size_t size;
    size_t length;
    puzsim_ncube_move *moves; /* in the same allocation */
};

/* An empty algorithm with room for some moves, or NULL. */
puzsim_alg *puzsim_alg_allocate(size_t size, size_t capacity);

void puzsim_layers_invert(puzsim_ncube_move *moves, size_t count);

#endif
