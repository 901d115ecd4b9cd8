#include "check.h"
#include "trickle.h"

#include "gears/lines.h"
#include "gears/quartet.h"

static void generate(const puzsim_format *format, uint64_t seed, puzsim_scale scale,
                     puzsim_bytes *input)
{
    input->length = 0;
    assert_ok(puzsim_problem_generate(format, seed, scale, puzsim_sink_bytes(input), NULL));
}

TEST(formats_are_found_by_name_and_by_index)
{
    size_t count = 0;
    for (const puzsim_format *format; (format = puzsim_format_at(count)); count++) {
        assert_ptr_equal(puzsim_format_find(puzsim_format_name(format)), format);
    }
    assert_int_equal(count, 11);
    assert_null(puzsim_format_find("gear"));
}

/* Sometimes rewrites the line ends, then overwrites, inserts or cuts at a random place. */
static puzsim_bytes damaged(const puzsim_bytes *clean, puzsim_random *random)
{
    static const char *const scraps[] = {"",
                                         " ",
                                         "\t",
                                         "\n",
                                         "\r",
                                         "\r\n",
                                         "0",
                                         "1",
                                         "5",
                                         "9",
                                         "-",
                                         "+",
                                         "x",
                                         "B",
                                         "u",
                                         "\xC2\xA0",
                                         "\xE2\x88\x92",
                                         "\xC2",
                                         "\xEF\xBB\xBF",
                                         "\xB1",
                                         "\xE3\x80\x80",
                                         "\xE2\x80\x8B",
                                         "\x1A"};
    puzsim_bytes text = {0};
    bool crlf = below(random, 2), cut = below(random, 8) == 0;
    size_t place = below(random, clean->length), lost = below(random, 2);
    const char *scrap = scraps[below(random, LENGTH_OF(scraps))];
    for (size_t i = 0; i < (cut ? place : clean->length); i++) {
        if (i == place)
            puzsim_bytes_append(&text, TEXT(scrap));
        if (crlf && clean->data[i] == '\n')
            puzsim_bytes_append(&text, "\r", 1);
        if (i != place || !lost)
            puzsim_bytes_append(&text, clean->data + i, 1);
    }
    return text;
}

TEST(the_fast_paths_give_the_general_readers_answers_and_errors)
{
    puzsim_bytes clean = {0};
    for (uint64_t seed = 0; seed < UINT64_C(11) * 300; seed++) {
        const puzsim_format *format = puzsim_format_at(seed % 11);
        puzsim_random random = puzsim_random_seeded(seed);
        generate(format, seed,
                 format == puzsim_format_gears() ? PUZSIM_SCALE_MAX : PUZSIM_SCALE_SMALL, &clean);
        puzsim_bytes text = damaged(&clean, &random);
        check(same_in_pieces(format, (puzsim_text){text.data, text.length},
                             seed % 2 ? SIZE_MAX : 2 + below(&random, 200)),
              "seed %" PRIu64 ": %.*s", seed, (int)text.length, text.data);
        free(text.data);
    }
    free(clean.data);
}

static puzsim_reader *reader_of(const char *first, const char *second, const char *ending)
{
    static puzsim_reader reader;
    static char text[200];
    puzsim_text rest = {text, (size_t)snprintf(text, sizeof text, "%s%s%s%s%40s", first, ending,
                                               second, ending, "")};
    reader = puzsim_reader_of_text(rest.text, rest.length);
    assert_true(puzsim_reader_more(&reader));
    return &reader;
}

/* A fast path that took nothing would change no answer, only the speed. */
TEST(the_fast_paths_take_the_usual_spellings)
{
    puzsim_quartet_turns turns;
    puzsim_quartet_turns_prepare(&turns);
    for (int crlf = 0; crlf < 2; crlf++) {
        const char *ending = crlf ? "\r\n" : "\n";
        puzsim_gear train[5] = {0, 0, 0, 0, 0xEE};
        assert_int_equal(
            puzsim_take_gear_lines(reader_of("00100001", "01000000", ending), 4, train), 2);
        assert_int_equal(
            puzsim_take_quartet_lines(reader_of("1 1", "4 -1", ending), 9, &turns, train), 2);
        assert_memory_equal(train, "\x90\x80\0\0\xEE", 5);

        size_t index;
        puzsim_direction direction;
        assert_true(puzsim_take_turn_line(reader_of("12345678 -1", "", ending), SIZE_MAX, &index,
                                          &direction));
        assert_true(index == 12345677 && direction == PUZSIM_ANTICLOCKWISE);
    }
}

TEST(utf16_is_named_however_its_first_bytes_arrive)
{
    for (size_t piece = 1; piece <= 4; piece++) {
        outcome got =
            run_trickle(puzsim_format_segcounter(), (trickle){{"\n\0008\0", 4}, piece, false});
        assert_error(&got.error,
                     "line 1, column 1: the input looks like UTF-16; save the file as UTF-8");
        free(got.output.data);
    }
}

TEST(every_item_may_straddle_the_buffers_end)
{
    puzsim_bytes clean = {0};
    for (size_t i = 0; puzsim_format_at(i); i++) {
        const puzsim_format *format = puzsim_format_at(i);
        generate(format, 6,
                 strstr(puzsim_format_name(format), "chessboard") || i == 0 ? PUZSIM_SCALE_SMALL
                                                                            : PUZSIM_SCALE_MAX,
                 &clean);
        outcome expected = run_trickle(format, (trickle){{clean.data, clean.length}, 1, false});
        char *padded = repeated(' ', PUZSIM_READER_SIZE + clean.length);
        memcpy(padded + PUZSIM_READER_SIZE, clean.data, clean.length);
        for (size_t inside = 0; inside < 210; inside++) {
            puzsim_text text = {padded + inside, PUZSIM_READER_SIZE - inside + clean.length};
            outcome got = run_trickle(format, (trickle){text, SIZE_MAX, false});
            check(got.status == PUZSIM_OK && strcmp(got.output.data, expected.output.data) == 0,
                  "%s, %zu bytes inside", puzsim_format_name(format), inside);
            free(got.output.data);
        }
        free(padded);
        free(expected.output.data);
    }
    free(clean.data);
}

typedef struct split_text {
    puzsim_text halves[2];
} split_text;

static ptrdiff_t read_halves(void *context, char *bytes, size_t size)
{
    puzsim_text *halves = ((split_text *)context)->halves;
    puzsim_source half = puzsim_source_text(&halves[halves[0].length == 0]);
    return half.read(half.context, bytes, size);
}

TEST(a_board_gives_the_same_answer_wherever_a_read_ends)
{
    static const char *const endings[] = {"\n", "\r\n", "\r", " \xC2\xA0\n\n"};
    for (uint64_t seed = 0; seed < 48; seed++) {
        const puzsim_format *format = puzsim_format_find(seed % 2 ? "chessboard" : "chessboard-k");
        const char *ending = endings[seed / 2 % 4];
        puzsim_bytes clean = {0}, text = {0}, expected = {0};
        generate(format, seed, seed < 40 ? PUZSIM_SCALE_TINY : PUZSIM_SCALE_SMALL, &clean);
        puzsim_text rest = {clean.data, clean.length};
        assert_ok(puzsim_format_run(format, puzsim_source_text(&rest), puzsim_sink_bytes(&expected),
                                    NULL));
        for (const char *byte = clean.data; byte < clean.data + clean.length; byte++)
            puzsim_bytes_append(&text, *byte == '\n' ? ending : byte,
                                *byte == '\n' ? strlen(ending) : 1);
        for (size_t split = 0; split <= text.length; split++) {
            split_text input = {{{text.data, split}, {text.data + split, text.length - split}}};
            char answer[24];
            puzsim_buffer buffer = {answer, sizeof answer, 0};
            check(puzsim_format_run(format, (puzsim_source){read_halves, &input},
                                    puzsim_sink_buffer(&buffer), NULL) == PUZSIM_OK &&
                      buffer.length == expected.length &&
                      memcmp(answer, expected.data, expected.length) == 0,
                  "seed %" PRIu64 ", split after %zu bytes", seed, split);
        }
        free(clean.data);
        free(text.data);
        free(expected.data);
    }
}

TEST(a_failed_read_never_gives_an_answer_to_half_a_case)
{
    for (size_t i = 0; puzsim_format_at(i); i++) {
        const puzsim_format *format = puzsim_format_at(i);
        const char *input = puzsim_problem_statement(format, PUZSIM_ENGLISH).example;
        outcome whole = run_trickle(format, (trickle){{TEXT(input)}, SIZE_MAX, false});
        for (size_t length = 0; length <= strlen(input); length++) {
            outcome cut = run_trickle(format, (trickle){{input, length}, 7, true});
            check(cut.status == PUZSIM_ERROR_READ &&
                      strncmp(cut.output.data, whole.output.data, cut.output.length - 1) == 0,
                  "%s after %zu bytes", puzsim_format_name(format), length);
            assert_true(length == strlen(input) ||
                        strchr(input, '\n') + 1 != input + strlen(input) || cut.output.length == 1);
            free(cut.output.data);
        }
        free(whole.output.data);
    }
}

static bool refuse(void *calls, const char *bytes __attribute__((unused)),
                   size_t count __attribute__((unused)))
{
    ++*(size_t *)calls;
    return false;
}

static ptrdiff_t endless_ranges(void *context __attribute__((unused)), char *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        bytes[i] = "1 9\n"[i % 4];
    return (ptrdiff_t)(size - size % 4);
}

TEST(a_failed_write_ends_even_an_endless_input)
{
    size_t calls = 0;
    puzsim_error error;
    assert_int_equal(puzsim_format_run(puzsim_format_pagedigits_batch(),
                                       (puzsim_source){endless_ranges, NULL},
                                       (puzsim_sink){refuse, &calls}, &error),
                     PUZSIM_ERROR_WRITE);
    assert_error(&error, "cannot write the output");
    assert_int_equal(calls, 1);
}

TEST(bad_input_has_the_status_of_its_kind)
{
    static const struct {
        const char *format, *input;
        puzsim_status status;
    } rows[] = {{"cube", "x", PUZSIM_ERROR_SYNTAX},
                {"gears-long", "100000001", PUZSIM_ERROR_LIMIT},
                {"gears-long", "0", PUZSIM_ERROR_RANGE},
                {"no such format", "0", PUZSIM_ERROR_RANGE},
                {"chessboard-k", "1 1 2", PUZSIM_ERROR_RANGE},
                {"chessboard-k", "1 1 x", PUZSIM_ERROR_SYNTAX},
                {"pagedigits-sum", "2 1", PUZSIM_ERROR_RANGE}};
    for (size_t i = 0; i < LENGTH_OF(rows); i++) {
        outcome got = run_trickle(puzsim_format_find(rows[i].format),
                                  (trickle){{TEXT(rows[i].input)}, 9, false});
        assert_int_equal(got.status, rows[i].status);
        free(got.output.data);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(formats_are_found_by_name_and_by_index),
        cmocka_unit_test(the_fast_paths_give_the_general_readers_answers_and_errors),
        cmocka_unit_test(the_fast_paths_take_the_usual_spellings),
        cmocka_unit_test(utf16_is_named_however_its_first_bytes_arrive),
        cmocka_unit_test(every_item_may_straddle_the_buffers_end),
        cmocka_unit_test(a_board_gives_the_same_answer_wherever_a_read_ends),
        cmocka_unit_test(a_failed_read_never_gives_an_answer_to_half_a_case),
        cmocka_unit_test(a_failed_write_ends_even_an_endless_input),
        cmocka_unit_test(bad_input_has_the_status_of_its_kind),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
