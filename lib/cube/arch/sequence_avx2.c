/*
 * The cube as pieces in one register, laid out as puzsim_cube_move_pairs is. A pair of moves is
 * one shuffle and one addition. Composition is associative, so the four quarters of a stretch of
 * moves are worked out side by side and joined afterwards.
 */
#include "core/arch/avx2.h"
#include "core/word.h"
#include "cube/sequence.h"

enum {
    CHAINS = 4,
    PAIRS_PER_STEP = 4, /* their twists add up in four bits before they must be reduced */
    STRETCH = 4096,     /* moves */
    PAIR_BYTES = 32,
    NO_CHANGE = (PUZSIM_MOVE_U * PUZSIM_MOVE_COUNT + PUZSIM_MOVE_U_PRIME) * PAIR_BYTES
};

PUZSIM_KERNEL static __m256i pair_at(size_t offset)
{
    return puzsim_load_vector((const uint8_t *)puzsim_cube_move_pairs + offset);
}

PUZSIM_KERNEL static __m256i then(__m256i pieces, __m256i change)
{
    __m256i twists = _mm256_and_si256(change, _mm256_set1_epi8(0x30));
    return _mm256_add_epi8(_mm256_shuffle_epi8(pieces, change), twists);
}

/* Brings twists below 12 down to below 3, and flips below 8 to below 2. */
PUZSIM_KERNEL static __m256i reduced(__m256i pieces)
{
    const __m256i whole_turn = _mm256_setr_m128i(_mm_set1_epi8(0x30), _mm_set1_epi8(0x20));
    const __m256i two_turns = _mm256_add_epi8(whole_turn, whole_turn);
    pieces = _mm256_min_epu8(pieces, _mm256_sub_epi8(pieces, two_turns));
    return _mm256_min_epu8(pieces, _mm256_sub_epi8(pieces, whole_turn));
}

/* Lists where each pair is in the table, padded to whole steps, and returns a chain's share. */
PUZSIM_KERNEL static size_t list_pairs(const puzsim_move *moves, size_t count, uint16_t *offsets)
{
    const __m256i weights = _mm256_set1_epi16(1 << 8 | PUZSIM_MOVE_COUNT);
    size_t pairs = 0;
    for (; 2 * pairs + 32 <= count; pairs += 16) {
        __m256i indices = _mm256_maddubs_epi16(puzsim_load_vector(moves + 2 * pairs), weights);
        puzsim_store_vector(offsets + pairs,
                            _mm256_mullo_epi16(indices, _mm256_set1_epi16(PAIR_BYTES)));
    }
    if (2 * pairs == count)
        return pairs / CHAINS;
    puzsim_store_vector(offsets + pairs, _mm256_set1_epi16(NO_CHANGE));
    for (size_t i = pairs; 2 * i < count; i++)
        offsets[i] = (uint16_t)((moves[2 * i] * PUZSIM_MOVE_COUNT + moves[2 * i + 1]) * PAIR_BYTES);
    return (pairs + 16) / CHAINS;
}

PUZSIM_KERNEL static __m256i step(__m256i pieces, const uint16_t offsets[PAIRS_PER_STEP])
{
    pieces = then(then(pieces, pair_at(offsets[0])), pair_at(offsets[1]));
    return reduced(then(then(pieces, pair_at(offsets[2])), pair_at(offsets[3])));
}

PUZSIM_KERNEL static __m256i follow_stretch(__m256i first, const puzsim_move *moves, size_t count)
{
    uint16_t offsets[STRETCH / 2];
    size_t share = list_pairs(moves, count, offsets);
    __m256i second = pair_at(NO_CHANGE), third = second, fourth = second;
    for (const uint16_t *at = offsets; at < offsets + share; at += PAIRS_PER_STEP) {
        first = step(first, at);
        second = step(second, at + share);
        third = step(third, at + 2 * share);
        fourth = step(fourth, at + 3 * share);
    }
    return reduced(then(then(then(first, second), third), fourth));
}

PUZSIM_KERNEL static void follow_pieces(const puzsim_move *moves, size_t count,
                                        uint8_t landing[PUZSIM_PIECES])
{
    __m256i pieces = pair_at(NO_CHANGE);
    for (size_t done = 0; done < count; done += STRETCH)
        pieces = follow_stretch(pieces, moves + done, puzsim_smaller(count - done, STRETCH));

    uint8_t places[32];
    puzsim_store_vector(places, pieces);
    for (size_t i = 0; i < PUZSIM_CORNERS; i++)
        landing[places[i] & 15] = puzsim_cube_piece_stickers[i][places[i] >> 4];
    for (size_t i = 0; i < PUZSIM_EDGES; i++)
        landing[PUZSIM_CORNERS + (places[16 + i] & 15)] =
            puzsim_cube_piece_stickers[PUZSIM_CORNERS + i][places[16 + i] >> 4];
}

const puzsim_sequence_kernels puzsim_sequences_avx2 = {follow_pieces};
