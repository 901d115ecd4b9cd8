/* A problem in the judge's exact layout. */
#include "practice/problem.h"

#include "core/numerals.h"
#include "cube/geometry.h"

static void print_number(puzsim_writer *out, uint64_t number)
{
    puzsim_write_numbers(out, &number, 1);
}

static void print_cube(puzsim_writer *out, const puzsim_format *format, const puzsim_case *one)
{
    (void)format;
    size_t count = puzsim_step_count(one);
    print_number(out, count);
    for (size_t i = 0; i < count; i++) {
        puzsim_move move = (puzsim_move)puzsim_steps(one)[i];
        char word[] = {PUZSIM_FACE_LETTERS[puzsim_move_face(move)],
                       puzsim_move_quarters(move) == 1 ? '+' : '-', i + 1 < count ? ' ' : '\n'};
        puzsim_write(out, word, sizeof word);
    }
}

static void print_gears(puzsim_writer *out, const puzsim_format *format, const puzsim_case *one)
{
    bool batch = puzsim_format_has(format, PUZSIM_COUNTS_CASES);
    if (batch || puzsim_format_has(format, PUZSIM_COUNTS_GEARS))
        print_number(out, batch ? puzsim_step_count(one) : one->cells.length);
    for (size_t gear = 0; gear < one->cells.length; gear++)
        for (unsigned bit = 8; bit-- > 0;) {
            puzsim_write_text(out, puzsim_train(one)[gear] >> bit & 1 ? "1" : "0");
            puzsim_write_text(out, bit == 0 ? "\n" : batch ? " " : "");
        }
    if (!batch)
        print_number(out, puzsim_step_count(one));
    for (size_t i = 0; i < puzsim_step_count(one); i++) {
        puzsim_step step = puzsim_steps(one)[i];
        puzsim_write_format(out, "%u %d\n", (unsigned)step / 2 + 1, puzsim_step_direction(step));
    }
}

static void print_board(puzsim_writer *out, const puzsim_format *format, const puzsim_case *one)
{
    uint64_t sizes[] = {puzsim_board_size(one).height, one->width, one->window};
    puzsim_write_numbers(out, sizes, puzsim_format_has(format, PUZSIM_NAMES_WINDOW) ? 3 : 2);
    for (size_t start = 0; start < one->cells.length; start += one->width) {
        puzsim_write(out, one->cells.data + start, one->width);
        puzsim_write_text(out, "\n");
    }
}

static void print_pages(puzsim_writer *out, const puzsim_format *format, const puzsim_case *one)
{
    uint64_t pages[] = {one->first, one->last};
    if (puzsim_format_has(format, PUZSIM_NAMES_FIRST_PAGE))
        puzsim_write_numbers(out, pages, 2);
    else
        print_number(out, one->last);
}

static void print_reading(puzsim_writer *out, const puzsim_format *format, const puzsim_case *one)
{
    (void)format;
    puzsim_write(out, one->cells.data, one->cells.length);
    puzsim_write_text(out, "\n");
}

bool puzsim_problem_print(const puzsim_problem *problem, puzsim_bytes *text)
{
    static void (*const print_case[])(puzsim_writer *, const puzsim_format *,
                                      const puzsim_case *) = {
        [PUZSIM_PUZZLE_CUBE] = print_cube,          [PUZSIM_PUZZLE_GEARS] = print_gears,
        [PUZSIM_PUZZLE_CHESSBOARD] = print_board,   [PUZSIM_PUZZLE_PAGEDIGITS] = print_pages,
        [PUZSIM_PUZZLE_SEGCOUNTER] = print_reading,
    };
    const puzsim_format *format = problem->format;
    char buffer[8 * PUZSIM_WRITER_ROOM];
    puzsim_writer out = puzsim_writer_over(puzsim_sink_bytes(text), buffer, sizeof buffer);
    text->length = 0;
    if (puzsim_format_has(format, PUZSIM_COUNTS_CASES))
        print_number(&out, puzsim_case_count(problem));
    for (size_t i = 0; i < puzsim_case_count(problem); i++)
        print_case[format->puzzle](&out, format, puzsim_case_at(problem, i));
    if (puzsim_format_has(format, PUZSIM_ENDS_WITH_ZEROS))
        puzsim_write_text(&out, "0 0\n");
    return puzsim_writer_flush(&out, NULL) == PUZSIM_OK;
}
