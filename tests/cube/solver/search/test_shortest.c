/* Shortest lengths, against breadth-first search and against published counts. */
#include "searching.h"

#include "core/word.h"

enum { ROOM = 1 << 19, SLOTS = 2 * ROOM };

/* Cubes in order of distance from the first. */
static struct {
    size_t count;
    puzsim_cube cubes[ROOM];
    uint8_t distances[ROOM];
    uint32_t slots[SLOTS];
} ball;

static uint32_t *slot_of(const puzsim_cube *cube)
{
    uint32_t hash = 0;
    for (size_t i = 0; i < 54; i++)
        hash = (hash + cube->stickers[i]) * 2654435761U;
    for (hash >>= 12;
         ball.slots[hash] && !puzsim_cube_equal(&ball.cubes[ball.slots[hash] - 1], cube);)
        hash = (hash + 1) % SLOTS;
    return &ball.slots[hash];
}

typedef struct steps {
    size_t count;
    puzsim_move turns[45][2];
    size_t lengths[45];
} steps;

/* What counts as one move. `allowed` has a digit for each face: 3 turns, 1 for the half, or 0. */
static steps steps_of(const char *allowed, puzsim_metric metric)
{
    steps all = {0};
    for (puzsim_move one = 0; one < 18; one++)
        for (puzsim_move other = one; other < 18; other++) {
            const bool both =
                (allowed[one / 3] == '3' || (allowed[one / 3] == '1' && one % 3 == 1)) &&
                (allowed[other / 3] == '3' || (allowed[other / 3] == '1' && other % 3 == 1));
            const bool alone = other == one && (metric != PUZSIM_METRIC_QTM || one % 3 != 1);
            if (both && (alone || (metric == PUZSIM_METRIC_AXIAL && other / 3 == one / 3 + 3))) {
                all.turns[all.count][0] = one;
                all.turns[all.count][1] = other;
                all.lengths[all.count++] = alone ? 1 : 2;
            }
        }
    return all;
}

static puzsim_cube stepped(puzsim_cube cube, const steps *all, size_t step)
{
    for (size_t i = 0; i < all->lengths[step]; i++)
        puzsim_cube_turn(&cube, all->turns[step][i]);
    return cube;
}

static void fill_ball(puzsim_cube centre, const steps *all, size_t radius)
{
    memset(ball.slots, 0, sizeof ball.slots);
    ball.cubes[0] = centre;
    *slot_of(&centre) = 1;
    ball.count = 1;
    for (size_t i = 0; i < ball.count && ball.distances[i] < radius; i++)
        for (size_t step = 0; step < all->count; step++) {
            const puzsim_cube next = stepped(ball.cubes[i], all, step);
            uint32_t *slot = slot_of(&next);
            if (*slot == 0) {
                assert_true(ball.count < ROOM);
                ball.cubes[ball.count] = next;
                ball.distances[ball.count] = (uint8_t)(ball.distances[i] + 1);
                *slot = (uint32_t)++ball.count;
            }
        }
}

/* One cube and then the moves that made another. */
static puzsim_cube product(puzsim_cube cube, const puzsim_cube *other)
{
    puzsim_pieces first, second, both;
    assert_ok(puzsim_pieces_from_cube(&cube, &first, NULL));
    assert_ok(puzsim_pieces_from_cube(other, &second, NULL));
    both = first;
    for (size_t i = 0; i < 8; i++) {
        both.corners[i] = first.corners[second.corners[i]];
        both.twists[i] = (uint8_t)((first.twists[second.corners[i]] + second.twists[i]) % 3);
    }
    for (size_t i = 0; i < 12; i++) {
        both.edges[i] = first.edges[second.edges[i]];
        both.flips[i] = first.flips[second.edges[i]] ^ second.flips[i];
    }
    assert_ok(puzsim_pieces_to_cube(&both, &cube));
    return cube;
}

/* Meets in the middle, so it reaches twice as far as the ball. */
static size_t distance_of(const puzsim_cube *cube)
{
    for (size_t i = 0; i < ball.count; i++) {
        const puzsim_cube nearer = product(*cube, &ball.cubes[i]);
        if (*slot_of(&nearer))
            return (size_t)ball.distances[i] + ball.distances[*slot_of(&nearer) - 1];
    }
    return SIZE_MAX;
}

TEST(every_metric_and_set_of_moves_agrees_with_breadth_first_search)
{
    static const struct {
        const char *moves, *allowed;
        puzsim_metric metric;
        size_t radius;
    } rules[] = {{"URFDLB", "333333", PUZSIM_METRIC_HTM, 4},
                 {"URFDLB", "333333", PUZSIM_METRIC_QTM, 4},
                 {"URFDLB", "333333", PUZSIM_METRIC_AXIAL, 3},
                 {"URFDL", "333330", PUZSIM_METRIC_AXIAL, 3},
                 {"RU", "330000", PUZSIM_METRIC_HTM, 8},
                 {"RU", "330000", PUZSIM_METRIC_QTM, 9},
                 {"U,R,F2", "331000", PUZSIM_METRIC_HTM, 6},
                 {"<R, U, F>", "333000", PUZSIM_METRIC_HTM, 5},
                 {"U2 R2 F2 D2 L2 B2", "111111", PUZSIM_METRIC_HTM, 6}};
    puzsim_random random = puzsim_random_seeded(1);
    for (size_t rule = 0; rule < LENGTH_OF(rules); rule++) {
        const steps all = steps_of(rules[rule].allowed, rules[rule].metric);
        fill_ball(puzsim_cube_solved(), &all, rules[rule].radius);
        renew_search(rules[rule].moves, rules[rule].metric);
        for (size_t round = 0; round < 12; round++) {
            const puzsim_cube cube = product(ball.cubes[below(&random, ball.count)],
                                             &ball.cubes[below(&random, ball.count)]);
            const puzsim_search_result result = shortest_solution(&cube);
            const puzsim_cube after = replayed(cube, result);
            check(result.metric_length == distance_of(&cube) && puzsim_cube_is_solved(&after),
                  "rule %zu, round %zu", rule, round);
            for (size_t i = 0; i < result.length; i++)
                assert_true(rules[rule].allowed[result.moves[i] / 3] >
                            (result.moves[i] % 3 == 1 ? '0' : '1'));
        }
    }
}

TEST(a_goal_out_of_reach_is_told_so_at_the_start_just_when_no_moves_reach_it)
{
    static const char *const groups[][2] = {{"U2 R2 F2", "111000"}, {"U R2", "310000"}};
    puzsim_random random = puzsim_random_seeded(3);
    size_t reachable = 0, rounds = 60;
    for (size_t round = 0; round < rounds; round++) {
        const steps all = steps_of(groups[round % 2][1], PUZSIM_METRIC_HTM);
        puzsim_cube cube = puzsim_cube_solved();
        char pattern[55] = "";
        for (size_t i = 0; i < 4; i++)
            puzsim_cube_turn(&cube, (puzsim_move)(below(&random, 3) * 3 + (i > 0)));
        for (size_t i = 0; i < 54; i++)
            pattern[i] = "URFDLB?"[i % 9 == 4 || below(&random, 8) == 0 ? i / 9 : 6];
        fill_ball(cube, &all, 99);
        size_t match = 0;
        while (match < ball.count && !matches(ball.cubes[match].stickers, pattern))
            match++;
        renew_search(groups[round % 2][0], PUZSIM_METRIC_HTM);
        assert_ok(puzsim_search_set_target(search, (const uint8_t *)pattern, 3, NULL));
        check(puzsim_search_start(search, cube.stickers, 3, NULL) ==
                  (match < ball.count ? PUZSIM_OK : PUZSIM_ERROR_NO_ANSWER),
              "round %zu", round);
        reachable += match < ball.count;
    }
    assert_in_range(reachable, 10, rounds - 10);
}

/* Keeps only what a goal looks at: the edges of D, or which side of each edge is its main one. */
static puzsim_cube masked(puzsim_cube cube, puzsim_goal goal)
{
    static const uint8_t edges[12][2] = {{5, 10},  {7, 19},  {3, 37},  {1, 46},
                                         {32, 16}, {28, 25}, {30, 43}, {34, 52},
                                         {23, 12}, {21, 41}, {50, 39}, {48, 14}};
    puzsim_cube mask = {{0}};
    for (size_t i = 0; i < 24; i++) {
        const uint8_t own = cube.stickers[edges[i / 2][i % 2]],
                      other = cube.stickers[edges[i / 2][1 - i % 2]];
        mask.stickers[edges[i / 2][i % 2]] = goal == PUZSIM_GOAL_CROSS
                                                 ? (uint8_t)(other == PUZSIM_FACE_D ? own : 0)
                                                 : own % 3 == 0 || (own % 3 == 2 && other % 3 == 1);
    }
    return mask;
}

TEST(the_first_cross_and_the_first_orientation_are_shortest)
{
    const steps all = steps_of("333333", PUZSIM_METRIC_HTM);
    puzsim_random random = puzsim_random_seeded(2);
    renew_search("URFDLB", PUZSIM_METRIC_HTM);
    for (size_t i = 0; i < 2; i++) {
        const puzsim_goal goal = i == 0 ? PUZSIM_GOAL_CROSS : PUZSIM_GOAL_EO;
        fill_ball(masked(puzsim_cube_solved(), goal), &all, 9);
        assert_int_equal(ball.count, i == 0 ? 190080 : 2048);
        assert_ok(puzsim_search_set_goal(search, goal));
        for (size_t round = 0; round < 200; round++) {
            const puzsim_cube cube = puzsim_cube_random(&random), seen = masked(cube, goal);
            const puzsim_search_result result = first_solution(cube.stickers, 3);
            const puzsim_cube after = masked(replayed(cube, result), goal);
            assert_int_equal(result.metric_length, ball.distances[*slot_of(&seen) - 1]);
            assert_true(puzsim_cube_equal(&after, ball.cubes));
        }
    }
}

/* How far a cube is from the ball's centre, if it comes into the ball within so many steps. */
static size_t distance_by_way_of_ball(puzsim_cube cube, const steps *all, size_t most_steps)
{
    const uint32_t slot = *slot_of(&cube);
    size_t least = slot ? ball.distances[slot - 1] : UINT8_MAX;
    for (size_t step = 0; !slot && most_steps > 0 && step < all->count; step++)
        least = puzsim_smaller(
            least, 1 + distance_by_way_of_ball(stepped(cube, all, step), all, most_steps - 1));
    return least;
}

/* Numbers the stickers that a pattern asks for, and blanks the rest. */
static puzsim_cube numbered(const char *pattern)
{
    puzsim_cube cube;
    for (uint8_t i = 0; i < 54; i++)
        cube.stickers[i] = pattern[i] == '?' ? 0 : (uint8_t)(i + 1);
    return cube;
}

static puzsim_cube scrambled_by_seed(puzsim_cube cube, uint64_t seed)
{
    puzsim_random random = puzsim_random_seeded(seed);
    for (size_t i = 0; i < 100; i++)
        puzsim_cube_turn(&cube, (puzsim_move)below(&random, 18));
    return cube;
}

TEST(the_first_extended_cross_is_the_shortest_of_the_four_slots)
{
    static const char slots[4][55] = {"????U???????RR?RR?????FF?FF?DDDDD?D?????L??L?????B??B?",
                                      "????U????????R??R????FF?FF?DD?DDD?D?????LL?LL????B??B?",
                                      "????U????????R??R?????F??F??D?DDDDD????LL?LL?????BB?BB",
                                      "????U????????RR?RR????F??F??D?DDD?DD????L??L????BB?BB?"};
    enum { CUBES = 12, RADIUS = 5, STEPS = 4 };
    const steps all = steps_of("333333", PUZSIM_METRIC_HTM);
    size_t best[CUBES];
    renew_search("URFDLB", PUZSIM_METRIC_HTM);
    for (size_t slot = 0; slot < 4; slot++) {
        fill_ball(numbered(slots[slot]), &all, RADIUS);
        assert_ok(puzsim_search_set_target(search, (const uint8_t *)slots[slot], 3, NULL));
        for (size_t i = 0; i < CUBES; i++) {
            const puzsim_cube cube = scrambled_by_seed(puzsim_cube_solved(), i);
            const size_t distance =
                distance_by_way_of_ball(scrambled_by_seed(ball.cubes[0], i), &all, STEPS);
            assert_int_equal(shortest_solution(&cube).metric_length, distance);
            best[i] = slot == 0 ? distance : puzsim_smaller(best[i], distance);
        }
    }
    assert_ok(puzsim_search_set_goal(search, PUZSIM_GOAL_XCROSS));
    for (size_t i = 0; i < CUBES; i++) {
        const puzsim_cube cube = scrambled_by_seed(puzsim_cube_solved(), i);
        const puzsim_search_result result = first_solution(cube.stickers, 3);
        size_t slots_met = 0;
        for (size_t slot = 0; slot < 4; slot++)
            slots_met += matches(replayed(cube, result).stickers, slots[slot]);
        check(result.metric_length == best[i] && slots_met > 0, "cube %zu", i);
    }
}

enum { ORDERS = 5040, TWISTS = 729 };

/* Numbers the orders of the seven corners that U, R and F move, or their twists, as they are met.
 */
static void tabulate_pocket(bool twists, uint16_t moved[][9])
{
    const steps all = steps_of("333000", PUZSIM_METRIC_HTM);
    static const uint8_t corners[8][3] = {{8, 9, 20},   {6, 18, 38},  {0, 36, 47},  {2, 45, 11},
                                          {29, 26, 15}, {27, 44, 24}, {33, 53, 42}, {35, 17, 51}};
    puzsim_cube start = {{0}};
    for (size_t i = 0; i < 24; i++)
        start.stickers[corners[i / 3][i % 3]] = (uint8_t)(twists ? i % 3 == 0 : i / 3);
    fill_ball(start, &all, 11);
    assert_int_equal(ball.count, twists ? TWISTS : ORDERS);
    for (size_t i = 0; i < 9 * ball.count; i++) {
        const puzsim_cube next = stepped(ball.cubes[i / 9], &all, i % 9);
        moved[i / 9][i % 9] = (uint16_t)(*slot_of(&next) - 1);
    }
}

static uint16_t pocket_orders[ORDERS][9], pocket_twists[TWISTS][9];

static uint32_t pocket_moved(uint32_t pocket, size_t move)
{
    return pocket_orders[pocket / TWISTS][move] * (uint32_t)TWISTS +
           pocket_twists[pocket % TWISTS][move];
}

static void check_pocket(const uint8_t *depths, uint32_t pocket)
{
    const size_t distance = depths[pocket] - 1U;
    puzsim_cube cube = puzsim_cube_solved();
    puzsim_move way[11];
    for (size_t i = 0; i < distance; i++) {
        for (way[i] = 0; depths[pocket_moved(pocket, way[i])] >= depths[pocket];)
            way[i]++;
        pocket = pocket_moved(pocket, way[i]);
    }
    for (size_t i = distance; i-- > 0;)
        puzsim_cube_turn(&cube, (puzsim_move)(way[i] / 3 * 3 + 2 - way[i] % 3));
    const puzsim_search_result result = first_solution(pocket_of(cube).stickers, 2);
    assert_int_equal(result.metric_length, distance);
    assert_true(matches(pocket_of(replayed(cube, result)).stickers, "UUUURRRRFFFFDDDDLLLLBBBB"));
}

TEST(the_2x2x2_has_its_known_counts_and_is_solved_shortest)
{
    uint8_t *depths = allocate((size_t)ORDERS * TWISTS);
    uint32_t *queue = allocate((size_t)ORDERS * TWISTS * sizeof *queue);
    size_t count = 1, farthest = 0;
    tabulate_pocket(false, pocket_orders);
    tabulate_pocket(true, pocket_twists);
    renew_search("URFDLB", PUZSIM_METRIC_HTM);
    depths[0] = 1;
    for (size_t i = 0; i < count; i++) {
        for (size_t move = 0; move < 9; move++) {
            const uint32_t next = pocket_moved(queue[i], move);
            if (depths[next] == 0)
                depths[queue[count++] = next] = (uint8_t)(depths[queue[i]] + 1);
        }
        farthest += depths[queue[i]] > 11;
        if (i < 100 || i % 9001 == 0 || (depths[queue[i]] > 11 && i % 8 == 0))
            check_pocket(depths, queue[i]);
    }
    assert_int_equal(count, 3674160);
    assert_int_equal(farthest, 2644);
    free(depths);
    free(queue);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_metric_and_set_of_moves_agrees_with_breadth_first_search),
        cmocka_unit_test(a_goal_out_of_reach_is_told_so_at_the_start_just_when_no_moves_reach_it),
        cmocka_unit_test(the_first_cross_and_the_first_orientation_are_shortest),
        cmocka_unit_test(the_first_extended_cross_is_the_shortest_of_the_four_slots),
        cmocka_unit_test(the_2x2x2_has_its_known_counts_and_is_solved_shortest),
    };
    return cmocka_run_group_tests(tests, build_solver, free_solver);
}
