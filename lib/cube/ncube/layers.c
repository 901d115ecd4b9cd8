/* Lists of moves on any size. Rotations of a face or of the cube are made once, at the end. */
#include "core/cpu.h"
#include "cube/ncube/strips.h"

#include <string.h>

enum { LARGEST_SMALL = 8 };

static void turn_small(uint8_t *stickers, size_t size, const puzsim_ncube_move *moves, size_t count)
{
    puzsim_turning cube = {stickers, (ptrdiff_t)size, {0}};
    if (count > 0) {
        PUZSIM_WITH_AVX2(puzsim_strips, UINT64_C(20) * count)->turn(&cube, moves, count);
        puzsim_strips_settle(&cube);
    }
}

/* How the cube is held: the stored face that is on each side. */
typedef struct cube_frame {
    uint8_t stored[PUZSIM_FACES];
} cube_frame;

static const cube_frame upright = {{0, 1, 2, 3, 4, 5}};

static cube_frame rotated_frame(cube_frame frame, unsigned face, unsigned quarters)
{
    const uint8_t *around = puzsim_cube_adjacency[face];
    cube_frame rotated = frame;
    for (size_t side = 0; side < 4; side++)
        rotated.stored[around[(side + quarters) % 4 * 3] / 9] = frame.stored[around[side * 3] / 9];
    return rotated;
}

/* Any way to hold the cube is at most two rotations away. Lists them, and returns how many. */
static size_t rotations_to(cube_frame frame, size_t size, puzsim_ncube_move rotations[2])
{
    for (unsigned pair = 0;; pair++) {
        cube_frame reached = upright;
        size_t count = 0;
        for (unsigned rest = pair; rest > 0; rest /= 12)
            if (rest % 4 != 0) {
                reached = rotated_frame(reached, rest % 12 / 4, rest % 4);
                rotations[count++] = puzsim_layers_move(rest % 12 / 4, rest % 4, 0, size - 1);
            }
        if (memcmp(&reached, &frame, sizeof frame) == 0)
            return count;
    }
}

/* A rotation only renames the faces for the moves after it. */
static void turn_large(uint8_t *stickers, size_t size, const puzsim_ncube_move *moves, size_t count)
{
    puzsim_turning cube = {stickers, (ptrdiff_t)size, {0}};
    cube_frame frame = upright;
    puzsim_ncube_move renamed[256];
    for (size_t done = 0; done < count;) {
        size_t kept = 0;
        for (; done < count && kept < sizeof renamed / sizeof *renamed; done++) {
            puzsim_ncube_move move = moves[done];
            if (puzsim_layers_is_rotation(move, size)) {
                frame = rotated_frame(frame, move.face, move.quarters);
            } else {
                move.face = frame.stored[move.face];
                renamed[kept++] = move;
            }
        }
        puzsim_strips.turn(&cube, renamed, kept);
    }
    puzsim_strips.turn(&cube, renamed, rotations_to(frame, size, renamed));
    puzsim_strips_settle(&cube);
}

/* Gives the face turns at the start of the list to the tuned path, and returns how many. */
static size_t turn_faces_of_3x3(uint8_t *stickers, const puzsim_ncube_move *moves, size_t count)
{
    puzsim_move turns[2048];
    size_t taken = 0;
    for (; taken < count && taken < sizeof turns && moves[taken].last == 0; taken++)
        turns[taken] = puzsim_move_of(moves[taken].face, moves[taken].quarters);
    if (taken > 0) {
        puzsim_cube cube;
        memcpy(cube.stickers, stickers, sizeof cube.stickers);
        puzsim_cube_apply(&cube, turns, taken);
        memcpy(stickers, cube.stickers, sizeof cube.stickers);
    }
    return taken;
}

void puzsim_layers_turn(uint8_t *stickers, size_t size, const puzsim_ncube_move *moves,
                        size_t count)
{
    if (size != 3) {
        (size > LARGEST_SMALL ? turn_large : turn_small)(stickers, size, moves, count);
        return;
    }
    for (size_t done = 0; done < count;) {
        done += turn_faces_of_3x3(stickers, moves + done, count - done);
        size_t others = done;
        while (done < count && moves[done].last > 0)
            done++;
        turn_small(stickers, size, moves + others, done - others);
    }
}

puzsim_status puzsim_layers_check_size(size_t size)
{
    if (size < 2)
        return PUZSIM_ERROR_RANGE;
    return size > PUZSIM_NCUBE_MAX_SIZE ? PUZSIM_ERROR_LIMIT : PUZSIM_OK;
}

bool puzsim_layers_has_moves(size_t size, const puzsim_ncube_move *moves, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (moves[i].face >= PUZSIM_FACES || moves[i].quarters < 1 || moves[i].quarters > 3 ||
            moves[i].first > moves[i].last || moves[i].last >= size)
            return false;
    return true;
}
