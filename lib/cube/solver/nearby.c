#include "cube/solver/nearby.h"

#include "cube/solver/tables.h"

enum { COSETS_PER_STEP = 1024 };

/* By metric: the greatest distance with at most about a million keys. */
static const uint8_t nearby_reach[] = {7, 8, 5};

static void conjugate_twists(const puzsim_solver *solver, puzsim_nearby *nearby)
{
    for (size_t twist = 0; twist < PUZSIM_TWISTS; twist++) {
        uint32_t least = PUZSIM_TWISTS, symmetries = 0;
        for (size_t symmetry = 0; symmetry < PUZSIM_SYMMETRIES; symmetry++) {
            const uint32_t image = puzsim_conjugate(solver, PUZSIM_TWIST, symmetry, twist);
            if (image < least) {
                least = image;
                symmetries = 0;
            }
            symmetries |= (uint32_t)(image == least) << symmetry;
        }
        nearby->twists[twist] =
            least << 20 | (uint32_t)puzsim_lowest_bit(symmetries) << 16 | symmetries;
    }
}

/* Each symmetry that swaps R with F is a y rotation followed by one of the other eight. */
static void conjugate_edges(const puzsim_solver *solver, puzsim_nearby *nearby)
{
    for (size_t plain = 0; plain < PUZSIM_SYMMETRIES / 2; plain++) {
        const size_t turned = solver->moves.chained[PUZSIM_SYMMETRY_Y][plain];
        for (size_t flip = 0; flip < PUZSIM_FLIPS; flip++) {
            nearby->flips[plain * PUZSIM_FLIPS + flip] =
                (uint16_t)puzsim_conjugate(solver, PUZSIM_FLIP, plain, flip);
            nearby->flips[turned * PUZSIM_FLIPS + flip] = (uint16_t)puzsim_conjugate(
                solver, PUZSIM_FLIP, plain, solver->sideways_flips[flip]);
        }
        for (size_t slice = 0; slice < PUZSIM_SLICES; slice++) {
            nearby->slices[plain * PUZSIM_SLICES + slice] =
                (uint32_t)puzsim_conjugate(solver, PUZSIM_SLICE, plain, slice) << 11;
            nearby->slices[turned * PUZSIM_SLICES + slice] =
                (uint32_t)puzsim_conjugate(solver, PUZSIM_SLICE, turned, slice) << 11 |
                puzsim_conjugate(solver, PUZSIM_FLIP, plain, solver->sideways_strays[slice]);
        }
    }
}

static void add_to_set(puzsim_nearby *nearby, puzsim_filter filter, uint32_t key, size_t member)
{
    const uint64_t hash = puzsim_filter_hash(key);
    uint64_t *word = &nearby->words[puzsim_filter_word(filter, key)];
    for (unsigned shift = 46; shift <= 58; shift += 6)
        *word |= UINT64_C(1) << (((hash >> shift) + member) & 63);
}

static void add_coset(puzsim_nearby *nearby, uint32_t key, size_t distance)
{
    for (; distance <= nearby->reach; distance++)
        add_to_set(nearby, puzsim_coset_filter(nearby, distance), key, 0);
}

static void add_move(puzsim_nearby *nearby, uint32_t key, size_t move, size_t distance)
{
    for (; distance < nearby->reach; distance++)
        add_to_set(nearby, puzsim_move_filter(nearby, distance), key, move);
}

/* An empty slot looks like the goal's key, 0, which is the first in the queue. */
static void enqueue_if_new(puzsim_nearby_draft *draft, uint32_t key)
{
    size_t slot = (size_t)(puzsim_filter_hash(key) >> 40) % PUZSIM_NEARBY_SLOTS;
    while (draft->seen[slot] != 0 && draft->seen[slot] != key)
        slot = (slot + 1) % PUZSIM_NEARBY_SLOTS;
    if (draft->seen[slot] != key)
        draft->seen[slot] = draft->queue[draft->reached++] = key;
}

/* A symmetric twist has several keys. A move that costs two is two others, which reach its coset.
 */
static void expand_key(puzsim_nearby_draft *draft, const puzsim_solver *solver,
                       puzsim_nearby *nearby, uint32_t key)
{
    const uint16_t *twists = puzsim_moved(solver, PUZSIM_TWIST, key >> 20);
    const uint16_t *slices = puzsim_moved(solver, PUZSIM_SLICE, key >> 11 & 511);
    const uint16_t *flips = puzsim_moved(solver, PUZSIM_FLIP, key % PUZSIM_FLIPS);
    const puzsim_metric_moves *moves = &solver->moves;
    for (size_t move = 0; move < moves->count; move++) {
        const size_t distance = draft->distance - 1 + moves->cost[move];
        const uint32_t symmetries = nearby->twists[twists[move]] & 0xFFFF;
        for (uint32_t left = symmetries; left != 0; left &= left - 1) {
            const size_t symmetry = puzsim_lowest_bit(left);
            const uint32_t child =
                puzsim_nearby_key_by(nearby, symmetry, twists[move], flips[move], slices[move]);
            add_coset(nearby, child, distance);
            add_move(nearby, child, moves->image[symmetry][moves->inverse[move]], distance);
            if (left == symmetries && distance == draft->distance && distance < nearby->reach)
                enqueue_if_new(draft, child);
        }
    }
}

bool puzsim_nearby_step(puzsim_nearby_draft *draft, const puzsim_solver *solver,
                        puzsim_nearby *nearby)
{
    if (draft->reached == 0) {
        nearby->reach = nearby_reach[solver->moves.metric];
        conjugate_twists(solver, nearby);
        conjugate_edges(solver, nearby);
        add_coset(nearby, draft->queue[draft->reached++], 0);
    }
    for (size_t i = 0; i < COSETS_PER_STEP && draft->expanded < draft->reached; i++) {
        if (draft->expanded == draft->level_end) {
            draft->level_end = draft->reached;
            draft->distance++;
        }
        expand_key(draft, solver, nearby, draft->queue[draft->expanded++]);
    }
    return draft->expanded == draft->reached;
}
