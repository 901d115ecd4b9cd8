/*
 * Small cubes, with each face as 8x8 bytes in two vectors. A move rotates each of the four faces
 * around it to lie as its successor does, and blends in the layers that turn. It has no branch, and
 * costs the same for any number of layers.
 */
#include "core/arch/avx2.h"
#include "cube/ncube/strips.h"

#include <string.h>

enum { PITCH = 8, AREA = PITCH * PITCH, NOTHING = 0x80 };

typedef struct padded_cube {
    _Alignas(32) uint8_t faces[PUZSIM_FACES][AREA];
    uint8_t depth[4][AREA];      /* of each sticker from each side */
    uint8_t shuffle[4][4][AREA]; /* for each rotation, what to take from each 16 bytes of a face */
    uint8_t neighbour[PUZSIM_FACES][4],
        side[PUZSIM_FACES][4]; /* of each strip, with nothing pending */
} padded_cube;

static void prepare(padded_cube *padded, ptrdiff_t size)
{
    puzsim_strip sides[4];
    puzsim_strips_of_face(size, PITCH, sides);
    memset(padded, NOTHING, sizeof *padded);
    const puzsim_turning unturned = {0};
    for (unsigned i = 0, side; i < 4 * PUZSIM_FACES; i++) {
        padded->neighbour[i / 4][i % 4] =
            (uint8_t)puzsim_strips_neighbour(&unturned, i / 4, i % 4, &side);
        padded->side[i / 4][i % 4] = (uint8_t)side;
    }
    for (size_t side = 0; side < 4; side++)
        for (ptrdiff_t depth = 0; depth < size; depth++)
            for (ptrdiff_t i = 0; i < size; i++) {
                ptrdiff_t from = sides[0].start + depth * sides[0].inward + i * sides[0].along;
                ptrdiff_t to =
                    sides[side].start + depth * sides[side].inward + i * sides[side].along;
                padded->depth[side][to] = (uint8_t)depth;
                padded->shuffle[side][from / 16][to] = (uint8_t)(from % 16);
            }
}

PUZSIM_KERNEL static inline __m256i rotated_half(const padded_cube *padded, size_t face,
                                                 size_t quarters, size_t half)
{
    __m256i rotated = _mm256_setzero_si256();
    for (size_t i = 0; i < 4; i++) {
        __m256i part =
            _mm256_broadcastsi128_si256(_mm_load_si128((const __m128i *)padded->faces[face] + i));
        __m256i shuffle = puzsim_load_vector(padded->shuffle[quarters][i] + half);
        rotated = _mm256_or_si256(rotated, _mm256_shuffle_epi8(part, shuffle));
    }
    return rotated;
}

PUZSIM_KERNEL static inline void turn(padded_cube *padded, const puzsim_turning *cube,
                                      puzsim_ncube_move move)
{
    const uint8_t *faces = padded->neighbour[move.face], *unturned = padded->side[move.face];
    size_t sides[4];
    __m256i arriving[4][2];
    for (size_t to = 0; to < 4; to++) {
        size_t from = (to + 4 - move.quarters) % 4;
        sides[to] = (unturned[to] - cube->pending[faces[to]]) % 4;
        size_t quarters = (sides[to] - unturned[from] + cube->pending[faces[from]]) % 4;
        arriving[to][0] = rotated_half(padded, faces[from], quarters, 0);
        arriving[to][1] = rotated_half(padded, faces[from], quarters, 32);
    }
    const __m256i first = _mm256_set1_epi8((char)move.first),
                  last = _mm256_set1_epi8((char)move.last);
    for (size_t to = 0; to < 4; to++) {
        uint8_t *face = padded->faces[faces[to]];
        for (size_t half = 0; half < 2; half++) {
            __m256i depth = puzsim_load_vector(padded->depth[sides[to]] + 32 * half);
            __m256i stays =
                _mm256_or_si256(_mm256_cmpgt_epi8(first, depth), _mm256_cmpgt_epi8(depth, last));
            __m256i staying = puzsim_load_vector(face + 32 * half);
            puzsim_store_vector(face + 32 * half,
                                _mm256_blendv_epi8(arriving[to][half], staying, stays));
        }
    }
}

PUZSIM_KERNEL static void turn_all(puzsim_turning *cube, const puzsim_ncube_move *moves,
                                   size_t count)
{
    size_t size = (size_t)cube->size;
    if (size > PITCH || count < 24) { /* a few moves would not repay the copying */
        puzsim_strips.turn(cube, moves, count);
        return;
    }
    padded_cube padded;
    prepare(&padded, cube->size);
    for (size_t row = 0; row < PUZSIM_FACES * size; row++)
        memcpy(padded.faces[row / size] + row % size * PITCH, cube->stickers + row * size, size);
    for (size_t i = 0; i < count; i++) {
        turn(&padded, cube, moves[i]);
        puzsim_strips_defer(cube, moves[i]);
    }
    for (size_t row = 0; row < PUZSIM_FACES * size; row++)
        memcpy(cube->stickers + row * size, padded.faces[row / size] + row % size * PITCH, size);
}

const puzsim_strip_kernels puzsim_strips_avx2 = {turn_all};
