/*
 * One turn, as a shuffle of the whole cube. It is stored as its first 32 stickers and then its last
 * 32, so that with AVX2 each window that the next turn loads comes straight from one store.
 */
#include "core/arch/simd.h"
#include "cube/arch/shuffles.h"

PUZSIM_KERNEL puzsim_status puzsim_turn_face_simd(puzsim_cube *cube, puzsim_move move)
{
    const uint8_t(*shuffles)[64] = puzsim_cube_move_shuffles[move];
    const puzsim_simd first = puzsim_simd_repeat(cube->stickers + puzsim_window_start(0));
    const puzsim_simd second = puzsim_simd_repeat(cube->stickers + puzsim_window_start(1));
    const puzsim_simd third = puzsim_simd_repeat(cube->stickers + puzsim_window_start(2));
    const puzsim_simd fourth = puzsim_simd_repeat(cube->stickers + puzsim_window_start(3));
    for (size_t i = 0; i < 64; i += PUZSIM_SIMD_BYTES) {
        size_t at = i < 32 ? i : i - (64 - PUZSIM_STICKERS);
        puzsim_simd front = puzsim_simd_pick(first, puzsim_simd_load(shuffles[0] + at)) |
                            puzsim_simd_pick(second, puzsim_simd_load(shuffles[1] + at));
        puzsim_simd back = puzsim_simd_pick(third, puzsim_simd_load(shuffles[2] + at)) |
                           puzsim_simd_pick(fourth, puzsim_simd_load(shuffles[3] + at));
        /* Not |, which a compiler would regroup into one chain, a step longer. */
        puzsim_simd_store(cube->stickers + at, front + back);
    }
    return PUZSIM_OK;
}
