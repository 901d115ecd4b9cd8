#include "cube/solver/metric.h"

#include "core/word.h"

#include <string.h>

static puzsim_pieces conjugated(const puzsim_pieces *pieces, const puzsim_pieces *rotation)
{
    puzsim_pieces back = puzsim_pieces_inverse(rotation);
    back = puzsim_pieces_then(&back, pieces);
    return puzsim_pieces_then(&back, rotation);
}

puzsim_pieces puzsim_pieces_on_axis(const puzsim_pieces *pieces, size_t axis)
{
    static const puzsim_pieces about_urf = {{0, 4, 5, 1, 3, 7, 6, 2},
                                            {1, 2, 1, 2, 2, 1, 2, 1},
                                            {1, 8, 5, 9, 3, 11, 7, 10, 0, 4, 6, 2},
                                            {1, 0, 1, 0, 1, 0, 1, 0, 1, 1, 1, 1}};
    puzsim_pieces held = *pieces;
    for (size_t i = 0; i < axis; i++)
        held = conjugated(&held, &about_urf);
    return held;
}

puzsim_pieces puzsim_pieces_sideways(const puzsim_pieces *pieces)
{
    static const puzsim_pieces about_u = {{3, 0, 1, 2, 7, 4, 5, 6},
                                          {0},
                                          {3, 0, 1, 2, 7, 4, 5, 6, 11, 8, 9, 10},
                                          {0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1}};
    return conjugated(pieces, &about_u);
}

static uint32_t mirrored_turns(uint32_t turns, size_t symmetry)
{
    static const char mirrors[4][PUZSIM_FACES + 1] = {"DRFULB", "ULFDRB", "URBDLF", "UFRDBL"};
    uint32_t images = 0;
    for (; turns != 0; turns &= turns - 1) {
        puzsim_move turn = (puzsim_move)puzsim_lowest_bit(turns);
        for (size_t i = 0; i < 4; i++)
            if (symmetry >> i & 1)
                turn =
                    puzsim_move_of((unsigned)puzsim_face_named(mirrors[i][puzsim_move_face(turn)]),
                                   4 - puzsim_move_quarters(turn));
        images |= UINT32_C(1) << turn;
    }
    return images;
}

static bool keeps_phase_1(puzsim_move turn)
{
    return puzsim_face_axis(puzsim_move_face(turn)) == PUZSIM_FACE_U ||
           puzsim_move_quarters(turn) == 2;
}

/* Follows the first sticker of each piece. */
static puzsim_pieces effect_of(puzsim_move turn)
{
    puzsim_pieces effect = puzsim_pieces_solved();
    for (size_t piece = 0; piece < PUZSIM_PIECES; piece++) {
        const uint8_t sticker = puzsim_cube_destination[turn][puzsim_cube_piece_stickers[piece][0]];
        size_t found = piece < PUZSIM_CORNERS ? 0 : 3 * PUZSIM_CORNERS;
        while (puzsim_cube_piece_stickers[found / 3][found % 3] != sticker)
            found++;
        const size_t place = found / 3;
        const uint8_t side = (uint8_t)(found % 3);
        if (piece < PUZSIM_CORNERS) {
            effect.corners[place] = (uint8_t)piece;
            effect.twists[place] = side;
        } else {
            effect.edges[place - PUZSIM_CORNERS] = (uint8_t)(piece - PUZSIM_CORNERS);
            effect.flips[place - PUZSIM_CORNERS] = side;
        }
    }
    return effect;
}

/* The two turns are the same one, or opposite. */
static void add_metric_move(puzsim_metric_moves *moves, puzsim_move turn, puzsim_move other)
{
    size_t move = moves->count++;
    const puzsim_pieces first = effect_of(turn), second = effect_of(other);
    moves->effects[move] = other == turn ? first : puzsim_pieces_then(&first, &second);
    if (other == turn)
        moves->of_turn[turn] = (uint8_t)move;
    bool costly = moves->metric == PUZSIM_METRIC_QTM && puzsim_move_quarters(turn) == 2;
    moves->turns[move] = UINT32_C(1) << turn | UINT32_C(1) << other;
    moves->cost[move] = costly ? 2 : 1;
    moves->costly |= (uint64_t)costly << move;
}

static void add_moves_of_phase(puzsim_metric_moves *moves, bool second)
{
    for (unsigned turn = 0; turn < PUZSIM_MOVE_COUNT; turn++)
        for (unsigned other = turn; other < PUZSIM_MOVE_COUNT; other++) {
            bool paired = moves->metric == PUZSIM_METRIC_AXIAL && other / 3 == turn / 3 + 3;
            if ((other == turn || paired) &&
                second == (keeps_phase_1((puzsim_move)turn) && keeps_phase_1((puzsim_move)other)))
                add_metric_move(moves, (puzsim_move)turn, (puzsim_move)other);
        }
}

/* No face turns twice running. Opposite faces, which commute, turn in one order or together. */
static bool may_follow(const puzsim_metric_moves *moves, size_t previous, size_t move)
{
    unsigned before = puzsim_lowest_bit(moves->turns[previous]) / 3;
    unsigned face = puzsim_lowest_bit(moves->turns[move]) / 3;
    return puzsim_face_axis(face) != puzsim_face_axis(before) ||
           (moves->metric != PUZSIM_METRIC_AXIAL && face > before);
}

static uint8_t move_with_effect(const puzsim_metric_moves *moves, puzsim_pieces effect)
{
    uint8_t move = 0;
    while (memcmp(&moves->effects[move], &effect, sizeof effect) != 0)
        move++;
    return move;
}

static uint8_t move_with_turns(const puzsim_metric_moves *moves, uint32_t turns)
{
    uint8_t move = 0;
    while (moves->turns[move] != turns)
        move++;
    return move;
}

static uint8_t chain_of(const puzsim_metric_moves *moves, size_t first, size_t second)
{
    uint8_t images[PUZSIM_MOST_MOVES], chained = 0;
    for (size_t move = 0; move < moves->count; move++)
        images[move] = moves->image[second][moves->image[first][move]];
    while (memcmp(moves->image[chained], images, moves->count) != 0)
        chained++;
    return chained;
}

void puzsim_metric_prepare(puzsim_metric_moves *moves, puzsim_metric metric)
{
    moves->metric = metric;
    add_moves_of_phase(moves, true);
    moves->phase_2_count = moves->count;
    moves->phase_2 = (UINT64_C(1) << moves->count) - 1;
    add_moves_of_phase(moves, false);
    moves->followers[PUZSIM_NO_MOVE] = (UINT64_C(1) << moves->count) - 1;
    for (size_t move = 0; move < moves->count; move++) {
        const puzsim_pieces *effect = &moves->effects[move];
        for (size_t previous = 0; previous < moves->count; previous++)
            moves->followers[previous] |= (uint64_t)may_follow(moves, previous, move) << move;
        moves->inverse[move] = move_with_effect(moves, puzsim_pieces_inverse(effect));
        for (size_t axis = 0; axis < PUZSIM_AXES; axis++)
            moves->on_axis[axis][move] =
                move_with_effect(moves, puzsim_pieces_on_axis(effect, axis));
        for (size_t symmetry = 0; symmetry < PUZSIM_SYMMETRIES; symmetry++)
            moves->image[symmetry][move] =
                move_with_turns(moves, mirrored_turns(moves->turns[move], symmetry));
    }
    for (size_t one = 0; one < PUZSIM_SYMMETRIES; one++)
        for (size_t other = 0; other < PUZSIM_SYMMETRIES; other++) {
            moves->chained[one][other] = chain_of(moves, one, other);
            if (moves->chained[one][other] == 0)
                moves->undone[one] = (uint8_t)other;
        }
}

uint64_t puzsim_moves_of_turns(const puzsim_metric_moves *moves, uint32_t turns)
{
    uint64_t chosen = 0;
    for (size_t move = 0; move < moves->count; move++)
        chosen |= (uint64_t)((moves->turns[move] & ~turns) == 0) << move;
    return chosen;
}

/* Turns of opposite faces commute, so R L R becomes R2 L. Of two opposite faces, U, R or F is
 * written first. */
static size_t append_turn(puzsim_move *turns, size_t count, puzsim_move turn)
{
    const unsigned face = puzsim_move_face(turn);
    unsigned quarters = puzsim_move_quarters(turn);
    size_t place = count;
    if (place > 0 && puzsim_move_face(turns[place - 1]) == puzsim_opposite_face(face))
        place--;
    if (place > 0 && puzsim_move_face(turns[place - 1]) == face) {
        quarters = (quarters + puzsim_move_quarters(turns[place - 1])) % 4;
        turns[place - 1] = turns[--count];
    }
    if (quarters == 0)
        return count;
    place = count;
    if (place > 0 && puzsim_move_face(turns[place - 1]) == face + 3) {
        turns[place] = turns[place - 1];
        place--;
    }
    turns[place] = puzsim_move_of(face, quarters);
    return count + 1;
}

size_t puzsim_turns_of_path(const puzsim_metric_moves *moves, const puzsim_move_path *path,
                            puzsim_move *turns)
{
    size_t count = 0;
    for (size_t i = 0; i < path->count; i++)
        for (uint32_t left = moves->turns[path->moves[i]]; left != 0; left &= left - 1)
            count = append_turn(turns, count, (puzsim_move)puzsim_lowest_bit(left));
    return count;
}
