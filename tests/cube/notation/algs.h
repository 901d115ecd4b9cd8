/* What the tests of notation and of algorithms share. */
#ifndef ALGS_H
#define ALGS_H

#include "cube/reference.h"

static inline puzsim_ncube *performed(const puzsim_alg *alg)
{
    puzsim_ncube *cube;
    assert_ok(puzsim_ncube_create(puzsim_alg_size(alg), &cube));
    assert_ok(puzsim_ncube_apply_alg(cube, alg));
    return cube;
}

typedef struct rewriting {
    size_t size;
    const char *text, *printed;
} rewriting;

static inline void assert_rewritings(const rewriting *rows, size_t count,
                                     void (*change)(puzsim_alg *))
{
    for (const rewriting *row = rows; row < rows + count; row++) {
        char text[200], padded[200];
        /* The fast path takes only moves that have room after them. */
        snprintf(padded, sizeof padded, "%s        ", row->text);
        for (int pad = 0; pad < 2; pad++) {
            puzsim_alg *alg = parsed(row->size, pad ? padded : row->text);
            if (change)
                change(alg);
            assert_int_equal(puzsim_alg_print(alg, text, sizeof text), strlen(row->printed));
            check(strcmp(text, row->printed) == 0, "%s gave %s", row->text, text);
            puzsim_alg_destroy(alg);
        }
    }
}

#endif
