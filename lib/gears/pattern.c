/* Matching a train against a pattern. */
#include "gears/search.h"

bool puzsim_gears_match(const puzsim_gear *train, size_t count, const puzsim_gear_pattern *pattern)
{
    for (size_t i = 0; i < count; i++)
        if (!puzsim_gear_matches(train[i], pattern[i]))
            return false;
    return true;
}
