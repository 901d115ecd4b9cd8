/* Checks a large table's entries against the cube itself. */
#ifndef DISTANCES_H
#define DISTANCES_H

#include "cube/solver/optimal/round.h"

#include "searching.h"

static inline uint64_t entry_of_cube(const puzsim_search_table *table, const puzsim_pieces *cube)
{
    const puzsim_coset coset = puzsim_coset_of(cube);
    return puzsim_table_entry_of(table, coset.twist, coset.flip, coset.sorted_slice / 24,
                                 coset.sorted_slice % 24, puzsim_layering_of(cube));
}

static inline unsigned distance_of(const puzsim_search_table *table, const puzsim_pieces *cube)
{
    const uint64_t entry = entry_of_cube(table, cube);
    return puzsim_larger_bound(puzsim_table_bound(table, entry, table->entries[entry / 8]),
                               table->base);
}

/* Along random walks from the solved cube, no entry is too far, and each of the middle value has a
 * nearer neighbour. */
static inline void check_distances(const puzsim_search_table *table, size_t walks)
{
    puzsim_random random = puzsim_random_seeded(26);
    size_t seen[3] = {0};
    for (size_t walk = 0; walk < walks; walk++) {
        puzsim_pieces cube = puzsim_pieces_solved();
        for (unsigned length = 1; length <= 20; length++) {
            cube =
                puzsim_pieces_then(&cube, &solver->moves.effects[puzsim_random_below(&random, 18)]);
            const unsigned distance = distance_of(table, &cube);
            unsigned nearest = distance;
            for (size_t move = 0; move < 18 && distance > table->base; move++) {
                const puzsim_pieces next = puzsim_pieces_then(&cube, &solver->moves.effects[move]);
                nearest = (unsigned)puzsim_smaller(distance_of(table, &next), nearest);
            }
            assert_true(distance <= puzsim_larger_bound(length, table->base));
            assert_true(distance == table->base + 1 ? nearest == table->base
                                                    : nearest + 1 >= distance);
            seen[distance - table->base]++;
        }
    }
    assert_true(seen[1] > walks / 4 && seen[2] > walks / 4);
}

#endif
