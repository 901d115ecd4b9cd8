/* The search over a hash table. States are stored in the order found, so the table is the queue. */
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
    size_t filed;        /* the states that are in the buckets, which are emptied as they grow */
    size_t parent, turn; /* what to try next */
    size_t depth_end;    /* the first state that is a turn further than `parent` */
    puzsim_gear_pattern *pattern; /* these three follow in the same block */
    const puzsim_gear *start;
    puzsim_gear *ahead; /* a train that is one turn on from the newest state */
    size_t last_turn;   /* the one that leads from there to the goal */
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

static void file_next_state(sparse_search *sparse, uint32_t *bucket)
{
    sparse->states[sparse->filed].chain = *bucket;
    *bucket = (uint32_t)++sparse->filed;
}

static puzsim_status grow(sparse_search *sparse)
{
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
    sparse->filed = 0;
    return PUZSIM_OK;
}

/* Keeps the state that is being tried, unless it is known. */
static bool keep_if_new(sparse_search *sparse)
{
    uint32_t *bucket = bucket_of(sparse, sparse->count);
    for (uint32_t known = *bucket; known != 0 && known <= sparse->count;
         known = sparse->states[known - 1].chain)
        if (memcmp(train_at(sparse, known - 1), train_at(sparse, sparse->count), sparse->gears) ==
            0)
            return false;
    sparse->states[sparse->count].parent = (uint32_t)sparse->parent;
    sparse->states[sparse->count++].turn = (uint32_t)sparse->turn;
    file_next_state(sparse, bucket);
    return true;
}

static puzsim_gears_move move_of_turn(size_t turn)
{
    puzsim_gears_move move = {turn / 2, turn % 2 ? PUZSIM_ANTICLOCKWISE : PUZSIM_CLOCKWISE};
    return move;
}

/*
 * Whether the newest state, which is no goal, is one turn from one. That turn must move the first
 * gear that does not match, so two tries spare the search its last and by far its largest level.
 */
static bool is_one_turn_away(sparse_search *sparse)
{
    const puzsim_gear *train = train_at(sparse, sparse->count - 1);
    size_t wrong = 0;
    while (puzsim_gears_match(train + wrong, 1, sparse->pattern + wrong))
        wrong++;
    size_t best = SIZE_MAX;
    for (size_t turn = 2 * wrong; turn < 2 * wrong + 2; turn++) {
        puzsim_gears_span run = {0, 1, PUZSIM_CLOCKWISE};
        memcpy(sparse->ahead, train, sparse->gears);
        puzsim_gears_turn(sparse->ahead, sparse->gears, wrong, move_of_turn(turn).direction, &run);
        /* A turn is named by the first gear of its run, and neighbours turn opposite ways. */
        if (puzsim_gears_match(sparse->ahead, sparse->gears, sparse->pattern))
            best = puzsim_smaller(best, 2 * run.first + (turn + wrong - run.first) % 2);
    }
    sparse->last_turn = best;
    return best != SIZE_MAX;
}

/* Tries the next turn from the parent. True if one more then leads to a goal. */
static bool try_turn(sparse_search *sparse)
{
    puzsim_gear *train = train_at(sparse, sparse->count);
    const puzsim_gears_move move = move_of_turn(sparse->turn);
    puzsim_gears_span run = {0, 1, move.direction};
    memcpy(train, train_at(sparse, sparse->parent), sparse->gears);
    puzsim_gears_turn(train, sparse->gears, move.index, move.direction, &run);
    if (keep_if_new(sparse) && is_one_turn_away(sparse))
        return true;
    sparse->turn = sparse->turn % 2 == 0 ? sparse->turn + 1 : 2 * (run.first + run.count);
    if (sparse->turn == 2 * sparse->gears) {
        sparse->turn = 0;
        sparse->parent++;
    }
    return false;
}

static puzsim_status run_sparse(puzsim_gears_search *search, uint64_t work)
{
    sparse_search *sparse = (sparse_search *)search->states;
    for (; work > 0; work--) {
        if (sparse->count > 0 && sparse->parent == sparse->count)
            return PUZSIM_ERROR_NO_ANSWER;
        if (sparse->count > 0 && sparse->parent == sparse->depth_end) {
            if (search->length++ == search->most_turns)
                return PUZSIM_ERROR_SPACE;
            sparse->depth_end = sparse->count;
        }
        const puzsim_status status = sparse->count == sparse->room ? grow(sparse) : PUZSIM_OK;
        if (status != PUZSIM_OK)
            return status;
        bool found = false;
        if (sparse->count == 0) {
            memcpy(sparse->trains, sparse->start, sparse->gears);
            found = keep_if_new(sparse) && is_one_turn_away(sparse);
        } else if (sparse->filed < sparse->count) {
            file_next_state(sparse, bucket_of(sparse, sparse->filed));
        } else {
            found = try_turn(sparse);
        }
        if (found)
            return search->length++ == search->most_turns ? PUZSIM_ERROR_SPACE : PUZSIM_OK;
    }
    return PUZSIM_ERROR_GAVE_UP;
}

static void trace_sparse(const puzsim_gears_search *search, puzsim_gears_move *moves)
{
    const sparse_search *sparse = (const sparse_search *)search->states;
    size_t state = sparse->count - 1;
    moves[search->length - 1] = move_of_turn(sparse->last_turn);
    for (size_t depth = search->length - 1; depth > 0; state = sparse->states[state].parent)
        moves[--depth] = move_of_turn(sparse->states[state].turn);
}

static bool start_sparse(puzsim_gears_search *search, const puzsim_gear *train, size_t count,
                         const puzsim_gear_pattern *pattern)
{
    const size_t each = count + sizeof(reached_state) + sizeof(uint32_t);
    sparse_search *sparse =
        (sparse_search *)calloc(1, sizeof *sparse + count * sizeof *pattern + 2 * count);
    if (!sparse)
        return false;
    sparse->gears = count;
    sparse->most = count > INT32_MAX ? 0 : puzsim_smaller(search->memory / each, INT32_MAX);
    sparse->pattern = (puzsim_gear_pattern *)memcpy(sparse + 1, pattern, count * sizeof *pattern);
    sparse->ahead = (puzsim_gear *)(sparse->pattern + count);
    sparse->start = (const puzsim_gear *)memcpy(sparse->ahead + count, train, count);
    search->states = sparse;
    return true;
}

static void free_sparse(void *states)
{
    sparse_search *sparse = (sparse_search *)states;
    free(sparse->states);
    free(sparse->trains);
    free(sparse->buckets);
    free(sparse);
}

const puzsim_gears_method puzsim_gears_sparse = {start_sparse, run_sparse, trace_sparse,
                                                 free_sparse};
