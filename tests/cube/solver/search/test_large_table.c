/* A large table's index and file. */
#include "distances.h"

/* Some moves after a cube, each as a symmetry sees it. */
static puzsim_pieces walked(puzsim_pieces cube, const uint8_t *moves, size_t symmetry)
{
    for (size_t i = 0; i < 25; i++)
        cube = puzsim_pieces_then(&cube,
                                  &solver->moves.effects[solver->moves.image[symmetry][moves[i]]]);
    return cube;
}

static puzsim_pieces pieces_after(const char *scramble)
{
    const puzsim_cube cube = cube_after(scramble);
    puzsim_pieces pieces;
    assert_ok(puzsim_pieces_from_cube(&cube, &pieces, NULL));
    return pieces;
}

TEST(each_size_tells_apart_just_what_it_should_and_no_symmetry)
{
    /* Which sizes see a start, from the smallest. */
    static const char *const starts[][2] = {{"U D2", "000000"},
                                            {"R2", "011111"},
                                            {"R2 L2 F2 B2", "000000"},
                                            {"R2 L2", "010101"},
                                            {"(R2 U2)3", "010011"}};
    puzsim_random random = puzsim_random_seeded(1);
    for (size_t size = 0; size < puzsim_table_sizes_within(SIZE_MAX); size++) {
        puzsim_search_table *table = puzsim_table_create_index(solver, size);
        for (size_t trial = 0; trial < 400; trial++) {
            uint8_t moves[25];
            for (size_t i = 0; i < 25; i++)
                moves[i] = (uint8_t)puzsim_random_below(&random, 18);
            const puzsim_pieces cube = walked(puzsim_pieces_solved(), moves, 0);
            const puzsim_pieces other =
                walked(pieces_after(starts[trial % 5][0]), moves, trial % 16);
            const uint64_t entry = entry_of_cube(table, &cube);
            assert_true(entry / 8 < puzsim_table_bytes(size) && entry % 8 < 5);
            if (table->rows[entry / 8 / table->row_bytes].symmetries == 1)
                check((entry != entry_of_cube(table, &other)) ==
                          (starts[trial % 5][1][size] == '1'),
                      "size %zu, %s", size, starts[trial % 5][0]);
        }
        puzsim_search_table_destroy(table);
    }
}

TEST(the_sizes_are_those_of_the_manual)
{
    const uint64_t megabytes[] = {28, 322, 937, 1872, 5614, 11227};
    for (size_t size = 0; size < PUZSIM_TABLE_SIZES; size++)
        assert_int_equal((puzsim_table_memory(size) >> 20) + 1, megabytes[size]);
}

static void assert_load(puzsim_search_table *table, const puzsim_bytes *saved, size_t length,
                        const char *message)
{
    puzsim_text text = {saved->data, length};
    puzsim_error error = {0};
    assert_int_equal(puzsim_search_table_load(table, puzsim_source_text(&text), &error),
                     *message ? PUZSIM_ERROR_SYNTAX : PUZSIM_OK);
    assert_string_equal(error.message, message);
    assert_int_equal(puzsim_search_table_build(table, 0), *message ? 0 : 100);

    puzsim_search_table *opened = NULL;
    assert_int_equal(puzsim_search_table_open(solver, saved->data, length, &opened, &error),
                     *message ? PUZSIM_ERROR_SYNTAX : PUZSIM_OK);
    assert_int_equal(opened == NULL, *message != '\0');
    if (length > 100)
        assert_string_equal(error.message, message);
    if (opened) {
        assert_true(opened->entries > (uint8_t *)saved->data &&
                    opened->entries < (uint8_t *)saved->data + 100);
        assert_int_equal(puzsim_search_table_load(opened, puzsim_source_text(&text), NULL),
                         PUZSIM_ERROR_RANGE);
        check_distances(opened, 2000);
    }
    puzsim_search_table_destroy(opened);
}

static bool write_until_full(void *writes_left, const char *bytes, size_t count)
{
    return bytes && count > 0 && (*(int *)writes_left)-- > 0;
}

static size_t count_solutions(const char *scramble, size_t length)
{
    const puzsim_cube cube = cube_after(scramble);
    assert_ok(puzsim_search_set_max_count(search, 1000));
    assert_ok(puzsim_search_set_max_length(search, length));
    shortest_solution(&cube);
    return puzsim_search_report(search).found;
}

TEST(a_table_is_saved_and_checked_and_loses_no_solution)
{
    puzsim_search_table *table = NULL;
    puzsim_bytes saved = {0};
    assert_int_equal(puzsim_search_table_create(solver, 27 << 20, &table), PUZSIM_ERROR_LIMIT);
    assert_ok(puzsim_search_table_create(solver, 32 << 20, &table));
    renew_search("URFDLB", PUZSIM_METRIC_HTM);
    puzsim_search_set_table(search, table); /* not complete, and so not used */
    assert_in_range(puzsim_search_table_build(table, 200000), 1, 99);
    check_known_lengths(11);
    assert_int_equal(puzsim_search_table_save(table, puzsim_sink_bytes(&saved), NULL),
                     PUZSIM_ERROR_RANGE);
    const size_t plain = count_solutions("R U R' U' F D2 L", 12);
    assert_int_equal(puzsim_search_table_build(table, UINT64_MAX), 100);
    assert_true(plain > 3 && count_solutions("R U R' U' F D2 L", 12) == plain);

    assert_int_equal(puzsim_search_table_save(table, puzsim_sink_fd(-1), NULL), PUZSIM_ERROR_WRITE);
    for (int room = 1; room < 3; room++) {
        int left = room;
        puzsim_error error;
        assert_int_equal(
            puzsim_search_table_save(table, (puzsim_sink){write_until_full, &left}, &error),
            PUZSIM_ERROR_WRITE);
        assert_error(&error, "cannot write the table");
    }
    assert_ok(puzsim_search_table_save(table, puzsim_sink_bytes(&saved), NULL));
    assert_int_equal(puzsim_search_table_load(table, puzsim_source_fd(-1), NULL),
                     PUZSIM_ERROR_READ);
    assert_load(table, &saved, 5, "the table is cut off");
    assert_load(table, &saved, saved.length - 1, "the table is cut off");
    for (size_t i = 0; i < 3; i++) {
        const size_t place = i == 0 ? 27 : i == 1 ? 12345678 : saved.length - 9;
        saved.data[place] ^= 1;
        assert_load(table, &saved, saved.length,
                    i == 0 ? "the table is of another size or version" : "the table is damaged");
        saved.data[place] ^= 1;
    }
    assert_load(table, &saved, saved.length, "");

    renew_search("URFDLB", PUZSIM_METRIC_HTM);
    puzsim_search_set_table(search, table);
    check_known_lengths(14);
    const puzsim_cube cube = cube_after("R U2 F' L D B2 R' F U' L2 B");
    renew_search("URFDLB", PUZSIM_METRIC_QTM);
    const size_t quarter_turns = shortest_solution(&cube).metric_length;
    puzsim_search_set_table(search, table);
    assert_int_equal(shortest_solution(&cube).metric_length, quarter_turns);
    const puzsim_cube in_pairs = cube_after("(U D2 R L' F2 B)2 U D2 R L'");
    assert_ok(
        puzsim_search_set_metric(search, PUZSIM_METRIC_AXIAL)); /* which the table overrates */
    assert_true(shortest_solution(&in_pairs).metric_length <= 8);
    puzsim_search_table_destroy(table);
    free(saved.data);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_size_tells_apart_just_what_it_should_and_no_symmetry),
        cmocka_unit_test(the_sizes_are_those_of_the_manual),
        cmocka_unit_test(a_table_is_saved_and_checked_and_loses_no_solution),
    };
    return cmocka_run_group_tests(tests, build_solver, free_solver);
}
