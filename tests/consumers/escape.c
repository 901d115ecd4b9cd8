/* An escape room whose locks are trains of gears. Written against 1.1.0. */
#include <puzsim/draw.h>
#include <puzsim/gears.h>

#include <string.h>

enum { GEARS = 4, TURNS = 8, WALL = 5000 };

/* Asks for a hint, hands it over as text, and plays it as the player would type it. */
static bool open_lock(puzsim_gear train[GEARS], const puzsim_gear_pattern key[GEARS])
{
    puzsim_gears_move hint[TURNS], typed[TURNS];
    char text[8 * TURNS];
    size_t turns, count;
    if (puzsim_gears_solve(train, GEARS, key, PUZSIM_GEARS_DEFAULT_MEMORY, hint, TURNS, &turns) !=
        PUZSIM_OK)
        return false;
    size_t length = puzsim_gears_print_moves(hint, turns, text, sizeof text);
    if (length >= sizeof text ||
        puzsim_gears_parse_moves(GEARS, text, length, typed, TURNS, &count, NULL) != PUZSIM_OK ||
        count != turns)
        return false;
    for (size_t i = 0; i < count; i++) {
        puzsim_gears_span moved;
        puzsim_buffer picture = {NULL, 0, 0};
        if (puzsim_gears_match(train, GEARS, key) || /* The hint is a shortest one. */
            puzsim_gears_turn(train, GEARS, typed[i].index, typed[i].direction, &moved) !=
                PUZSIM_OK ||
            puzsim_draw_gears(train, GEARS, &moved, PUZSIM_DRAW_TEXT,
                              puzsim_sink_buffer(&picture)) != PUZSIM_OK ||
            picture.length == 0)
            return false;
    }
    return puzsim_gears_match(train, GEARS, key);
}

static bool designed_room(void)
{
    const char *level = "00100001, 01000000\n00000000 10000000";
    const char *goal = "1??????? 1??????? ???????? ????????";
    puzsim_gear train[GEARS];
    puzsim_gear_pattern key[GEARS];
    char saved[PUZSIM_GEARS_TEXT_SIZE(GEARS)];
    size_t gears, wanted;
    return puzsim_gears_parse(level, strlen(level), train, GEARS, &gears, NULL) == PUZSIM_OK &&
           puzsim_gears_parse_pattern(goal, strlen(goal), key, GEARS, &wanted, NULL) == PUZSIM_OK &&
           gears == GEARS && wanted == GEARS && !puzsim_gears_match(train, GEARS, key) &&
           puzsim_gears_print(train, GEARS, saved, sizeof saved) < sizeof saved &&
           strcmp(saved, "00100001 01000000 00000000 10000000") == 0 && open_lock(train, key);
}

static bool random_room(puzsim_random *random)
{
    puzsim_gear train[GEARS], target[GEARS];
    puzsim_gear_pattern key[GEARS];
    puzsim_gears_random(random, GEARS, train);
    memcpy(target, train, sizeof target);
    puzsim_gears_scramble(random, TURNS, target, GEARS);
    for (size_t i = 0; i < GEARS; i++)
        key[i] = (puzsim_gear_pattern){.poles = target[i], .fixed = 0xFF};
    return open_lock(train, key) && memcmp(train, target, sizeof train) == 0;
}

/* The last room is a wall of gears that start all coupled. A plain array checks the handle. */
static bool wall_of_gears(puzsim_random *random)
{
    puzsim_gear wall[WALL], seen[WALL];
    puzsim_gears_train *train = NULL;
    for (size_t i = 0; i < WALL; i++)
        wall[i] = i % 2 ? 0xAA : 0x55;
    bool right = puzsim_gears_train_create(wall, WALL, &train) == PUZSIM_OK;
    for (int turn = 0; right && turn < 50; turn++) {
        size_t index = (size_t)puzsim_random_below(random, WALL);
        puzsim_gears_span moved, expected;
        right = puzsim_gears_train_turn(train, index, PUZSIM_CLOCKWISE, &moved) == PUZSIM_OK &&
                puzsim_gears_turn(wall, WALL, index, PUZSIM_CLOCKWISE, &expected) == PUZSIM_OK &&
                moved.count == WALL && moved.direction == expected.direction &&
                puzsim_gears_train_read(train, 0, WALL, seen) == PUZSIM_OK &&
                memcmp(seen, wall, sizeof wall) == 0;
    }
    puzsim_gears_train_destroy(train);
    return right;
}

int main(void)
{
    puzsim_random random = puzsim_random_seeded(2026);
    bool right = designed_room() && random_room(&random) && wall_of_gears(&random);
    return !right || puts("escape works") < 0;
}
