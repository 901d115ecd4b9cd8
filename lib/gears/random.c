/* Random trains, and random turns. */
#include <puzsim/gears.h>

void puzsim_gears_random(puzsim_random *random, size_t count, puzsim_gear *train)
{
    for (size_t i = 0; i < count; i++)
        train[i] = (puzsim_gear)puzsim_random_below(random, 256);
}

void puzsim_gears_scramble(puzsim_random *random, size_t turns, puzsim_gear *train, size_t count)
{
    for (; turns > 0 && count > 0; turns--) {
        uint64_t turn = puzsim_random_below(random, 2 * (uint64_t)count);
        puzsim_gears_turn(train, count, (size_t)(turn / 2),
                          turn % 2 ? PUZSIM_ANTICLOCKWISE : PUZSIM_CLOCKWISE, NULL);
    }
}
