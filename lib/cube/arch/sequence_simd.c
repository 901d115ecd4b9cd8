/*
 * The cube as pieces, laid out as puzsim_cube_move_pairs is: the corners in one row of a vector,
 * and the edges in another. A pair of moves is one shuffle and one addition. Composition is
 * associative, so the four quarters of a stretch of moves are worked out side by side and joined
 * afterwards.
 */
#include "core/arch/simd.h"
#include "core/word.h"
#include "cube/arch/shuffles.h"
#include "cube/sequence.h"

enum {
    CHAINS = 4,
    PAIRS_PER_STEP = 4, /* their twists add up in four bits before they must be reduced */
    PAIRS_PER_ROUND = CHAINS * PAIRS_PER_STEP,
    STRETCH = 2048, /* pairs */
    NO_CHANGE = (PUZSIM_MOVE_U * PUZSIM_MOVE_COUNT + PUZSIM_MOVE_U_PRIME) * PUZSIM_PAIR_BYTES
};

PUZSIM_KERNEL static inline puzsim_simd then(puzsim_simd pieces, puzsim_simd change)
{
    return puzsim_simd_pick_low(pieces, change) + (change & 0x30);
}

/* Brings twists below 12 down to below 3, and flips below 8 to below 2. */
PUZSIM_KERNEL static inline puzsim_simd reduced(puzsim_simd pieces, puzsim_simd whole_turn)
{
    pieces = puzsim_simd_min(pieces, pieces - (whole_turn + whole_turn));
    return puzsim_simd_min(pieces, pieces - whole_turn);
}

/* Lists where each pair is in the table, padded to whole rounds, and returns a chain's share. */
PUZSIM_KERNEL static size_t list_pairs(const puzsim_move *moves, size_t pairs, uint16_t *offsets)
{
    size_t listed = 0;
    for (; listed + PUZSIM_SIMD_BYTES / 2 <= pairs; listed += PUZSIM_SIMD_BYTES / 2) {
        puzsim_simd16 both = (puzsim_simd16)puzsim_simd_load(moves + 2 * listed);
        puzsim_simd16 indices = (both & 0xFF) * (uint16_t)PUZSIM_MOVE_COUNT + (both >> 8);
        puzsim_simd_store(offsets + listed, (puzsim_simd)(indices * (uint16_t)PUZSIM_PAIR_BYTES));
    }
    for (; listed < pairs; listed++) {
        unsigned index = moves[2 * listed] * (unsigned)PUZSIM_MOVE_COUNT + moves[2 * listed + 1];
        offsets[listed] = (uint16_t)(index * PUZSIM_PAIR_BYTES);
    }
    for (; listed % PAIRS_PER_ROUND != 0; listed++)
        offsets[listed] = NO_CHANGE;
    return listed / CHAINS;
}

PUZSIM_KERNEL static inline puzsim_simd step(puzsim_simd pieces, const uint8_t *table,
                                             const uint16_t offsets[PAIRS_PER_STEP])
{
    pieces = then(pieces, puzsim_simd_load(table + offsets[0]));
    pieces = then(pieces, puzsim_simd_load(table + offsets[1]));
    pieces = then(pieces, puzsim_simd_load(table + offsets[2]));
    return then(pieces, puzsim_simd_load(table + offsets[3]));
}

/* Moves the vector that starts at byte `part` of the pieces. */
PUZSIM_KERNEL static void follow(uint8_t pieces[PUZSIM_PAIR_BYTES], size_t part,
                                 const uint16_t *offsets, size_t share)
{
    static const uint8_t whole_turns[PUZSIM_PAIR_BYTES] = {
        0x30, 0x30, 0x30, 0x30, 0x30, 0x30, 0x30, 0x30, 0,    0,    0,    0,    0,    0,
        0,    0,    0x20, 0x20, 0x20, 0x20, 0x20, 0x20, 0x20, 0x20, 0x20, 0x20, 0x20, 0x20};
    const uint8_t *table = (const uint8_t *)puzsim_cube_move_pairs + part;
    const puzsim_simd whole_turn = puzsim_simd_load(whole_turns + part);
    puzsim_simd first = puzsim_simd_load(pieces + part);
    puzsim_simd second = puzsim_simd_load(table + NO_CHANGE), third = second, fourth = second;
    for (const uint16_t *at = offsets; at < offsets + share; at += PAIRS_PER_STEP) {
        first = reduced(step(first, table, at), whole_turn);
        second = reduced(step(second, table, at + share), whole_turn);
        third = reduced(step(third, table, at + 2 * share), whole_turn);
        fourth = reduced(step(fourth, table, at + 3 * share), whole_turn);
    }
    puzsim_simd all = then(then(then(first, second), third), fourth);
    puzsim_simd_store(pieces + part, reduced(all, whole_turn));
}

PUZSIM_KERNEL void puzsim_apply_moves_simd(puzsim_cube *cube, const puzsim_move *moves,
                                           size_t count)
{
    uint8_t pieces[PUZSIM_PAIR_BYTES], landing[PUZSIM_PIECES];
    uint16_t offsets[STRETCH];
    memcpy(pieces, (const uint8_t *)puzsim_cube_move_pairs + NO_CHANGE, sizeof pieces);
    for (size_t done = 0; done < count / 2; done += STRETCH) {
        size_t pairs = puzsim_smaller(count / 2 - done, STRETCH);
        size_t share = list_pairs(moves + 2 * done, pairs, offsets);
        for (size_t part = 0; part < PUZSIM_PAIR_BYTES; part += PUZSIM_SIMD_BYTES)
            follow(pieces, part, offsets, share);
    }
    const uint8_t *corners = pieces, *edges = pieces + PUZSIM_PAIR_EDGES;
    for (size_t i = 0; i < PUZSIM_CORNERS; i++)
        landing[corners[i] & 15] = puzsim_cube_piece_stickers[i][corners[i] >> 4];
    for (size_t i = 0; i < PUZSIM_EDGES; i++)
        landing[PUZSIM_CORNERS + (edges[i] & 15)] =
            puzsim_cube_piece_stickers[PUZSIM_CORNERS + i][edges[i] >> 4];
    puzsim_land_pieces(cube, landing);
    if (count % 2)
        puzsim_turn_face_simd(cube, moves[count - 1]);
}
