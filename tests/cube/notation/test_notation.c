/* Reading and writing notation. */
#include "algs.h"

static void assert_facelets(size_t size, const char *text, const char *expected)
{
    char facelets[6 * 9 * 9 + 1];
    puzsim_alg *alg = parsed(size, text);
    puzsim_ncube *cube = performed(alg);
    puzsim_ncube_print(cube, facelets, sizeof facelets);
    check(strcmp(facelets, expected) == 0, "size %zu: %s", size, text);
    puzsim_ncube_destroy(cube);
    puzsim_alg_destroy(alg);
}

TEST(every_row_of_the_notation_table_holds)
{
    FILE *table = fopen("cases/cube-notation.tsv", "r");
    char line[2000];
    size_t rows = 0;
    assert_non_null(table);
    while (fgets(line, sizeof line, table)) {
        size_t size = strtoul(strtok(line, "\t"), NULL, 10);
        const char *text = strtok(NULL, "\t");
        assert_facelets(size, text, strtok(NULL, "\n"));
        rows++;
    }
    fclose(table);
    assert_int_equal(rows, 180);
}

TEST(well_known_algorithms_give_their_strings)
{
    assert_facelets(3, "R", "UUFUUFUUFRRRRRRRRRFFDFFDFFDDDBDDBDDBLLLLLLLLLUBBUBBUBB");
    assert_facelets(3, "M", "UBUUBUUBURRRRRRRRRFUFFUFFUFDFDDFDDFDLLLLLLLLLBDBBDBBDB");
    assert_facelets(3, "U R2 F B R B2 R U2 L B2 R U' D' R2 F R' L B2 U2 F2", SUPERFLIP);
}

TEST(each_spelling_prints_in_standard_form)
{
    static const rewriting rows[] = {
        {3, "", ""},
        {3, "R R' R2 R2' R3 R0 R4 R5' R99999999999999999998", "R R' R2 R2 R' R' R2"},
        {5, "Rw r 3Rw 3r 2R 2-3Rw 2-3r 2-3R 1R 1Rw", "Rw Rw 3Rw 3Rw 2R 2-3Rw 2-3Rw 2-3Rw R R"},
        {5, "M E S m e s x y z 3R 5Lw 2-4Uw", "M E S 2-4Rw' 2-4Uw' 2-4Fw x y z M' x' 2-4Uw"},
        {6, "m e s 2-5Rw", "m e s m'"},
        {4, "Rv Uv' Fv2 Lv Dv Bv'", "x y' z2 x' y' z"},
        {3, "[U/R] [U2/R] [R U/F]'", "U R U2 R' U U2 R R' U2 U' R' F U' R' U' R' F' U' R'"},
        {12, "10Rw2 11-12f' 12U", "10Rw2 Bw D'"},
        {3, "3R 2-3Rw 3U2", "L' Lw' D2"},
        {6, "3-4Lw 4R 2-6Rw", "3-4Rw' 3L' 5Lw'"},
        {3, "(R U)3", "R U R U R U"},
        {3, "(R U)2' (F)0 ()9", "U' R' U' R'"},
        {3, "[R, U] [F: D]", "R U R' U' F D F'"},
        {3, "[F: [R, U]]' [R,U]2", "F U R U' R' F' R U R' U' R U R' U'"},
        {3, "R // U (\r\nF . D.B //", "R F D B"},
        {3,
         "\xEF\xBB\xBFR\xE2\x80\x99\tU\xE2\x80\xB2\r\nF\xC2\xA0"
         "D\xE2\x80\x98",
         "R' U' F D'"},
        {3, "R'2 RUR'U' (R U)(R U) 2Rw", "R2 R U R' U' R U R U Rw"},
        {3, "R\xC2\xB4 U\xCA\xBC", "R' U'"},
        {3, "R+ R- U\xE2\x88\x92", "R R' U'"},
        {3, "R2U2 y3Rw m", "R2 U2 y' Rw M"},
        {4, "R2'3U R2x RU (R U)1 x3 (R)x'", "R2 2D' R2 x R U R U x' R x'"},
    };
    assert_rewritings(rows, LENGTH_OF(rows), NULL);
}

TEST(errors_give_the_place_and_the_cause)
{
    static const struct {
        size_t size;
        const char *text;
        puzsim_status status;
        const char *message;
    } rows[] = {
        {3, "R Q2 U", PUZSIM_ERROR_SYNTAX, "line 1, column 3: expected a move, found \"Q2\""},
        {3, "\xEF\xBB\xBFR\xE2\x80\x99 ?", PUZSIM_ERROR_SYNTAX,
         "line 1, column 4: expected a move, found \"?\""},
        {3, "R\r\n\rU\n R''", PUZSIM_ERROR_SYNTAX,
         "line 4, column 4: expected a move, found \"'\""},
        {3, "U 4Rw U U U U", PUZSIM_ERROR_RANGE,
         "line 1, column 3: a 3x3x3 has no \"4Rw\": its layers run from 1 to 3"},
        {5, "3-2r", PUZSIM_ERROR_RANGE,
         "line 1, column 1: a 5x5x5 has no \"3-2r\": its layers run from 1 to 5"},
        {5, "0R", PUZSIM_ERROR_RANGE,
         "line 1, column 1: a 5x5x5 has no \"0R\": its layers run from 1 to 5"},
        {5, "2-R", PUZSIM_ERROR_SYNTAX,
         "line 1, column 3: expected the last layer of the range, found \"R\""},
        {3, "R 2 U", PUZSIM_ERROR_SYNTAX,
         "line 1, column 4: expected a face right after the layer's number, found a space"},
        {3, "2", PUZSIM_ERROR_SYNTAX,
         "line 1, column 2: expected a face right after the layer's number, found the end of the "
         "input"},
        {4, "M", PUZSIM_ERROR_RANGE,
         "line 1, column 1: a 4x4x4 has no middle layer for M to turn; write m to turn all its "
         "inner layers"},
        {2, "e", PUZSIM_ERROR_RANGE, "line 1, column 1: a 2x2x2 has no inner layer for e to turn"},
        {4, "y3Rw", PUZSIM_ERROR_SYNTAX,
         "line 1, column 2: this could be \"y3 Rw\" or \"y 3Rw\"; add a space"},
        {4,
         "R\xE2\x80\x99"
         "2U",
         PUZSIM_ERROR_SYNTAX,
         "line 1, column 3: this could be \"R'2 U\" or \"R' 2U\"; add a space"},
        {3, "(R U)x2", PUZSIM_ERROR_SYNTAX,
         "line 1, column 6: this could be a repeat, \")2\", or a rotation, \") x2'\"; write one of "
         "those"},
        {3, "R (U (F)", PUZSIM_ERROR_SYNTAX, "line 1, column 3: this \"(\" is never closed"},
        {3, "[R, U", PUZSIM_ERROR_SYNTAX, "line 1, column 1: this \"[\" is never closed"},
        {3, "[R U)", PUZSIM_ERROR_SYNTAX,
         "line 1, column 5: expected \",\", \":\" or \"]\", found \")\""},
        {3, "(R]", PUZSIM_ERROR_SYNTAX, "line 1, column 3: expected \")\", found \"]\""},
        {3, "R) U", PUZSIM_ERROR_SYNTAX,
         "line 1, column 2: this \")\" has no opening bracket before it"},
        {3, "((((R U)999)999)999)999", PUZSIM_ERROR_LIMIT,
         "line 1, column 16: the algorithm expands to more moves than the limit of 10000000"},
        {1, "R", PUZSIM_ERROR_RANGE, "expected a size from 2 to the limit of 1000, found 1"},
        {1001, "R", PUZSIM_ERROR_LIMIT, "expected a size from 2 to the limit of 1000, found 1001"},
    };
    for (size_t i = 0; i < LENGTH_OF(rows); i++) {
        puzsim_alg *alg = NULL;
        puzsim_error error;
        assert_int_equal(puzsim_alg_parse(rows[i].size, TEXT(rows[i].text), &alg, NULL),
                         rows[i].status);
        assert_int_equal(puzsim_alg_parse(rows[i].size, TEXT(rows[i].text), &alg, &error),
                         rows[i].status);
        assert_error(&error, rows[i].message);
        assert_null(alg);
    }
}

TEST(a_caller_can_ask_for_warnings_and_the_old_notation)
{
    puzsim_alg *alg = NULL;
    puzsim_error warning;
    assert_ok(
        puzsim_alg_parse_as(3, PUZSIM_NOTATION_SIGN, TEXT("R U F (12f)"), &alg, &warning, NULL));
    assert_error(&warning,
                 "line 1, column 7: this is skipped as a length, but the algorithm's is 3, not 12");
    puzsim_alg_destroy(alg);
    assert_ok(puzsim_alg_parse_as(4, PUZSIM_NOTATION_OLD, TEXT("r Uw"), &alg, &warning, NULL));
    assert_error(&warning, "");
    assert_int_equal(puzsim_alg_moves(alg)[0].first, 1);
    puzsim_alg_destroy(alg);
    assert_int_equal(puzsim_alg_parse_as(3, (puzsim_notation)3, "", 0, &alg, NULL, NULL),
                     PUZSIM_ERROR_RANGE);
}

TEST(every_move_prints_so_that_it_reads_back_with_no_notation_named)
{
    for (size_t size = 2; size <= 13; size++) {
        for (size_t i = 0; i < 18 * size * size; i++) {
            puzsim_ncube_move move = {(uint8_t)(i % 6), (uint8_t)(1 + i / 6 % 3),
                                      (uint16_t)(i / 18 % size), (uint16_t)(i / 18 / size)};
            if (move.first > move.last)
                continue;
            puzsim_alg *alg, *again;
            char text[20];
            assert_ok(puzsim_alg_create(size, &move, 1, &alg));
            puzsim_alg_print(alg, text, sizeof text);
            check(puzsim_alg_parse_as(size, PUZSIM_NOTATION_UNNAMED, TEXT(text), &again, NULL,
                                      NULL) == PUZSIM_OK,
                  "size %zu: %s", size, text);
            puzsim_alg_invert(again);
            assert_ok(puzsim_alg_append(alg, again, NULL));
            assert_ok(puzsim_alg_simplify(alg));
            check(puzsim_alg_length(alg) == 0, "size %zu: %s", size, text);
            puzsim_alg_destroy(alg);
            puzsim_alg_destroy(again);
        }
    }
}

TEST(the_same_layers_have_one_name_from_either_side)
{
    for (uint64_t seed = 0; seed < 2000; seed++) {
        puzsim_random random = puzsim_random_seeded(seed);
        size_t size = 2 + seed % 8;
        puzsim_ncube_move moves[2] = {random_move(&random, size)};
        moves[1] = (puzsim_ncube_move){
            (uint8_t)((moves[0].face + 3) % 6), (uint8_t)(4 - moves[0].quarters),
            (uint16_t)(size - 1 - moves[0].last), (uint16_t)(size - 1 - moves[0].first)};
        puzsim_alg *alg;
        char text[40];
        assert_ok(puzsim_alg_create(size, moves, 2, &alg));
        size_t half = puzsim_alg_print(alg, text, sizeof text) / 2;
        check(text[half] == ' ' && strncmp(text, text + half + 1, half) == 0, "size %zu: %s", size,
              text);
        puzsim_alg_destroy(alg);
    }
}

static void assert_parse(const char *text, size_t length, puzsim_status status, size_t moves)
{
    puzsim_alg *alg = NULL;
    assert_int_equal(puzsim_alg_parse(3, text, length, &alg, NULL), status);
    assert_int_equal(alg ? puzsim_alg_length(alg) : 0, moves);
    puzsim_alg_destroy(alg);
}

TEST(limits_hold_just_inside_and_just_past)
{
    assert_parse(NULL, 0, PUZSIM_OK, 0);
    assert_parse(TEXT("(R U)5000000"), PUZSIM_OK, 10000000);
    assert_parse(TEXT("(R U)5000000 F"), PUZSIM_ERROR_LIMIT, 0);
    assert_parse(TEXT("[(R)5000000: U]"), PUZSIM_ERROR_LIMIT, 0);
    assert_parse(TEXT("(R)4294967297"), PUZSIM_ERROR_LIMIT, 0);
    assert_parse(TEXT("((R)9999999)0 ((R)9999999)0"), PUZSIM_ERROR_LIMIT, 0);
    assert_parse(TEXT("(((()999999)999999)999999)999999"), PUZSIM_OK, 0);
    char *flat = repeated('R', PUZSIM_ALG_MAX_MOVES + 1);
    assert_parse(flat, PUZSIM_ALG_MAX_MOVES + 1, PUZSIM_ERROR_LIMIT, 0);
    memset(flat, '(', 65);
    memset(flat + 66, ')', 65);
    assert_parse(flat + 1, 129, PUZSIM_OK, 1);
    assert_parse(flat, 131, PUZSIM_ERROR_LIMIT, 0);
    free(flat);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_row_of_the_notation_table_holds),
        cmocka_unit_test(well_known_algorithms_give_their_strings),
        cmocka_unit_test(each_spelling_prints_in_standard_form),
        cmocka_unit_test(errors_give_the_place_and_the_cause),
        cmocka_unit_test(a_caller_can_ask_for_warnings_and_the_old_notation),
        cmocka_unit_test(every_move_prints_so_that_it_reads_back_with_no_notation_named),
        cmocka_unit_test(the_same_layers_have_one_name_from_either_side),
        cmocka_unit_test(limits_hold_just_inside_and_just_past),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
