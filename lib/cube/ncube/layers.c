/* Lists of moves on any size. Each face's own rotation is lazy: made once, at the end. */
#include "core/cpu.h"
#include "cube/ncube/strips.h"

#include <string.h>

static void turn_any_size(uint8_t *stickers, size_t size, const puzsim_ncube_move *moves,
                          size_t count)
{
    puzsim_turning cube = {stickers, (ptrdiff_t)size, {0}};
    if (count > 0) {
        PUZSIM_FASTEST(puzsim_strips)->turn(&cube, moves, count);
        puzsim_strips_settle(&cube);
    }
}

/* Gives the face turns at the start of the list to the tuned path, and returns how many. */
static size_t turn_faces_of_3x3(uint8_t *stickers, const puzsim_ncube_move *moves, size_t count)
{
    puzsim_move face_turns[1024];
    size_t taken = 0;
    for (; taken < count && taken < sizeof face_turns && moves[taken].last == 0; taken++)
        face_turns[taken] = puzsim_move_of(moves[taken].face, moves[taken].quarters);
    if (taken > 0) {
        puzsim_cube cube;
        memcpy(cube.stickers, stickers, sizeof cube.stickers);
        puzsim_cube_apply(&cube, face_turns, taken);
        memcpy(stickers, cube.stickers, sizeof cube.stickers);
    }
    return taken;
}

void puzsim_layers_turn(uint8_t *stickers, size_t size, const puzsim_ncube_move *moves,
                        size_t count)
{
    if (size != 3) {
        turn_any_size(stickers, size, moves, count);
        return;
    }
    for (size_t done = 0; done < count;) {
        done += turn_faces_of_3x3(stickers, moves + done, count - done);
        size_t others = done;
        while (done < count && moves[done].last > 0)
            done++;
        turn_any_size(stickers, size, moves + others, done - others);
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
