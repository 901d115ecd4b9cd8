/* The search over reached states. They stand in the order of their finding, which is the queue. */
#include "gears/search.h"

#include "core/word.h"

#include <stdlib.h>

typedef struct reached_state {
    uint32_t parent;
    uint32_t turn;  /* from the parent: twice the gear, plus 1 if anticlockwise */
    uint32_t chain; /* 1 + the next state in its bucket, or 0 */
} reached_state;

typedef struct sparse_search {
    size_t gears, count, room, most;
    reached_state *states;
    puzsim_gear *trains; /* of each state, and then of the one that is being tried */
    uint32_t *buckets;   /* as many as there is room for states */
} sparse_search;

static puzsim_gear *train_at(const sparse_search *sparse, size_t state)
{
    return sparse->trains + state * sparse->gears;
}

/* By FNV-1a. */
static uint32_t *bucket_of(const sparse_search *sparse, size_t state)
{
    const puzsim_gear *train = train_at(sparse, state);
    uint64_t hash = UINT64_C(0xCBF29CE484222325);
    for (size_t i = 0; i < sparse->gears; i++)
        hash = (hash ^ train[i]) * UINT64_C(0x100000001B3);
    return &sparse->buckets[(size_t)((hash ^ hash >> 32) % sparse->room)];
}

static void file_state(sparse_search *sparse, uint32_t *bucket, size_t state)
{
    sparse->states[state].chain = *bucket;
    *bucket = (uint32_t)state + 1;
}

static puzsim_status make_room(sparse_search *sparse)
{
    if (sparse->count < sparse->room)
        return PUZSIM_OK;
    if (sparse->room == sparse->most)
        return PUZSIM_ERROR_LIMIT;
    size_t room = puzsim_smaller(2 * (uint64_t)sparse->room + 16, sparse->most);
    free(sparse->buckets);
    sparse->buckets = (uint32_t *)calloc(room, sizeof(uint32_t));
    reached_state *states = (reached_state *)realloc(sparse->states, room * sizeof *states);
    sparse->states = states ? states : sparse->states;
    puzsim_gear *trains = (puzsim_gear *)realloc(sparse->trains, room * sparse->gears);
    sparse->trains = trains ? trains : sparse->trains;
    if (!sparse->buckets || !states || !trains)
        return PUZSIM_ERROR_MEMORY;
    sparse->room = room;
    for (size_t state = 0; state < sparse->count; state++)
        file_state(sparse, bucket_of(sparse, state), state);
    return PUZSIM_OK;
}

/* Keeps the state that is being tried, unless it is known. */
static bool keep_if_new(sparse_search *sparse, size_t parent, size_t turn)
{
    uint32_t *bucket = bucket_of(sparse, sparse->count);
    for (uint32_t known = *bucket; known != 0 && known <= sparse->count;
         known = sparse->states[known - 1].chain)
        if (memcmp(train_at(sparse, known - 1), train_at(sparse, sparse->count), sparse->gears) ==
            0)
            return false;
    sparse->states[sparse->count] =
        (reached_state){.parent = (uint32_t)parent, .turn = (uint32_t)turn};
    file_state(sparse, bucket, sparse->count++);
    return true;
}

static puzsim_gears_move move_of_turn(size_t turn)
{
    puzsim_gears_move move = {turn / 2, turn % 2 ? PUZSIM_ANTICLOCKWISE : PUZSIM_CLOCKWISE};
    return move;
}

/* Adds a state's successors. Returns PUZSIM_OK if the last of them is a goal. */
static puzsim_status add_successors(sparse_search *sparse, size_t parent,
                                    const puzsim_gear_pattern *pattern)
{
    for (size_t turn = 0; turn < 2 * sparse->gears;) {
        puzsim_status status = make_room(sparse);
        if (status != PUZSIM_OK)
            return status;
        puzsim_gear *train = train_at(sparse, sparse->count);
        puzsim_gears_move move = move_of_turn(turn);
        puzsim_gears_span run = {0, 1, move.direction};
        memcpy(train, train_at(sparse, parent), sparse->gears);
        puzsim_gears_turn(train, sparse->gears, move.index, move.direction, &run);
        if (keep_if_new(sparse, parent, turn) && puzsim_gears_match(train, sparse->gears, pattern))
            return PUZSIM_OK;
        turn = turn % 2 == 0 ? turn + 1 : 2 * (run.first + run.count);
    }
    return PUZSIM_ERROR_NO_ANSWER;
}

static puzsim_status search_in_order(sparse_search *sparse, puzsim_gears_search *search)
{
    puzsim_status status = make_room(sparse);
    if (status != PUZSIM_OK)
        return status;
    memcpy(sparse->trains, search->train, sparse->gears);
    keep_if_new(sparse, 0, 0);
    status = PUZSIM_ERROR_NO_ANSWER;
    search->length = 0;
    for (size_t parent = 0, depth_end = 0;
         status == PUZSIM_ERROR_NO_ANSWER && parent < sparse->count; parent++) {
        if (parent == depth_end && search->length++ == search->capacity)
            return PUZSIM_ERROR_SPACE;
        depth_end = parent == depth_end ? sparse->count : depth_end;
        status = add_successors(sparse, parent, search->pattern);
    }
    for (size_t state = sparse->count - 1, depth = search->length; status == PUZSIM_OK && depth > 0;
         state = sparse->states[state].parent)
        search->moves[--depth] = move_of_turn(sparse->states[state].turn);
    return status;
}

puzsim_status puzsim_gears_search_sparse(puzsim_gears_search *search)
{
    size_t each = search->count + sizeof(reached_state) + sizeof(uint32_t);
    sparse_search sparse = {
        search->count, 0, 0, puzsim_smaller(search->memory / each, INT32_MAX), NULL, NULL, NULL};
    puzsim_status status =
        search->count > INT32_MAX ? PUZSIM_ERROR_LIMIT : search_in_order(&sparse, search);
    free(sparse.states);
    free(sparse.trains);
    free(sparse.buckets);
    return status;
}
