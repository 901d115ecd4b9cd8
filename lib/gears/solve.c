/* A request for the fewest turns. */
#include "gears/search.h"

puzsim_status puzsim_gears_solve(const puzsim_gear *train, size_t count,
                                 const puzsim_gear_pattern *pattern, size_t memory,
                                 puzsim_gears_move *moves, size_t capacity, size_t *length)
{
    for (size_t i = 0; i < count; i++)
        if (puzsim_matching_steps(train[i], pattern[i]) == 0)
            return PUZSIM_ERROR_NO_ANSWER;
    puzsim_gears_search search = {train, count, pattern, memory, moves, capacity, 0};
    puzsim_status status = puzsim_gears_match(train, count, pattern) ? PUZSIM_OK
                           : count <= PUZSIM_DENSE_GEARS ? puzsim_gears_search_dense(&search)
                                                         : puzsim_gears_search_sparse(&search);
    if (status == PUZSIM_OK)
        *length = search.length;
    return status;
}
