#include "cube/solver/two_phase/action.h"

/* What a corner that had this twist before the cube adds to the twist after it. */
static unsigned twist_added(const puzsim_pieces *inverse, size_t corner, unsigned twist)
{
    static const uint16_t weights[PUZSIM_CORNERS] = {729, 243, 81, 27, 9, 3, 1, 0};
    static const uint8_t modulo_3[6] = {0, 1, 2, 0, 1, 2};
    return (unsigned)weights[inverse->corners[corner]] *
           modulo_3[3 + twist - inverse->twists[corner]];
}

/* Each of these two fills in a table for the pieces from `first` up to `end`, a digit at a time. */

static void tabulate_twists(const puzsim_pieces *inverse, size_t first, size_t end, uint16_t *table)
{
    table[0] = 0;
    for (size_t size = 1; end-- > first; size *= 3)
        for (unsigned twist = 3; twist-- > 0;) {
            const unsigned added = 4096 * twist + twist_added(inverse, end, twist);
            for (size_t i = 0; i < size; i++)
                table[twist * size + i] = (uint16_t)(table[i] + added);
        }
}

/* A flip of one edge also flips the last, which has no digit. */
static void tabulate_flips(const puzsim_pieces *inverse, size_t first, size_t end, uint16_t *table)
{
    table[0] = 0;
    for (size_t size = 1; end-- > first; size *= 2) {
        const unsigned added =
            1024U >> inverse->edges[end] ^ 1024U >> inverse->edges[PUZSIM_EDGES - 1];
        for (size_t i = 0; i < size; i++)
            table[size + i] = (uint16_t)(table[i] ^ added);
    }
}

void puzsim_coset_action_prepare(puzsim_coset_action *action, const puzsim_pieces *cube)
{
    const puzsim_pieces inverse = puzsim_pieces_inverse(cube);
    tabulate_twists(&inverse, 0, 3, action->high_twists);
    tabulate_twists(&inverse, 3, 7, action->low_twists);
    for (unsigned sum = 0; sum < 15; sum++)
        action->last_twist[sum] = (uint16_t)twist_added(&inverse, 7, 2 * sum % 3);
    tabulate_flips(&inverse, 0, 5, action->high_flips);
    tabulate_flips(&inverse, 5, 11, action->low_flips);
    action->own_flip = (uint16_t)puzsim_coordinate_of(PUZSIM_FLIP, cube);
}
