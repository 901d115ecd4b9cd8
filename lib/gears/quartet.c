#include "gears/quartet.h"

static uint32_t teeth_of_gear(size_t gear)
{
    return UINT32_C(0x11111111) << gear;
}

puzsim_quartet_turn puzsim_quartet_prepare(size_t index, puzsim_direction direction)
{
    puzsim_quartet_turn turn = {0, {0}};
    uint32_t same_way = teeth_of_gear(index % 2) | teeth_of_gear(index % 2 + 2);
    turn.clockwise = direction == PUZSIM_CLOCKWISE ? same_way : ~same_way;
    for (uint32_t contacts = 0; contacts < 8; contacts++) {
        puzsim_gear train[4];
        puzsim_quartet_unpack(contacts << 4 * PUZSIM_THREE_O_CLOCK, train);
        puzsim_gears_span moved = puzsim_gears_turn_with(NULL, train, 4, index, direction);
        for (size_t i = 0; i < moved.count; i++)
            turn.moving[contacts] |= teeth_of_gear(moved.first + i);
    }
    return turn;
}

uint32_t puzsim_quartet_pack(const puzsim_gear train[4])
{
    uint32_t quartet = 0;
    for (unsigned bit = 0; bit < 32; bit++)
        quartet |= ((uint32_t)train[bit % 4] >> bit / 4 & 1) << bit;
    return quartet;
}

void puzsim_quartet_unpack(uint32_t quartet, puzsim_gear train[4])
{
    for (unsigned gear = 0; gear < 4; gear++) {
        uint32_t teeth = 0;
        for (unsigned bit = 0; bit < 8; bit++)
            teeth |= (quartet >> (4 * bit + gear) & 1) << bit;
        train[gear] = (puzsim_gear)teeth;
    }
}
