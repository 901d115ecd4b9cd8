/* `puzsim pagedigits`, `puzsim segcounter` and `puzsim chessboard`. */
#include "cli.h"

#include "chessboard/text.h"
#include "core/decimal.h"
#include "core/numerals.h"
#include "draw/chessboard.h"

#include <inttypes.h>
#include <stdlib.h>

static int fault(const invocation *call, const char *format, ...) PUZSIM_PRINTF(2);

static int fault(const invocation *call, const char *format, ...)
{
    puzsim_error error;
    va_list arguments;
    va_start(arguments, format);
    puzsim_status status = puzsim_fail_with_list(&error, PUZSIM_ERROR_RANGE, format, arguments);
    va_end(arguments);
    return conclude(call, status, &error);
}

static bool all_digits(const invocation *call, const char *what, const char *text)
{
    if (puzsim_decimal_check(text, strlen(text)) == PUZSIM_OK)
        return true;
    fault(call, "expected %s, in digits alone, found %s", what,
          puzsim_quote(text, strlen(text)).text);
    return false;
}

/* Reads an operand that is part of the question, so that a bad one is a fault and not misuse. */
static bool number_operand(const invocation *call, size_t index, const char *what, uint64_t least,
                           uint64_t *number)
{
    const char *text = call->operands[index];
    if (puzsim_decimal_value(text, strlen(text), number) == PUZSIM_OK && *number >= least)
        return true;
    fault(call, "expected %s from %" PRIu64 " to %" PRIu64 ", found %s", what, least, UINT64_MAX,
          puzsim_quote(text, strlen(text)).text);
    return false;
}

static puzsim_status count_in_decimal(puzsim_writer *out, const char *first, const char *last)
{
    size_t size = PUZSIM_PAGEDIGITS_TEXT_SIZE(strlen(last));
    char *count = malloc(size);
    puzsim_status status = count ? PUZSIM_OK : PUZSIM_ERROR_MEMORY;
    for (unsigned digit = 0; digit < 10 && status == PUZSIM_OK; digit++) {
        status = puzsim_pagedigits_count_long(first, strlen(first), last, strlen(last), digit,
                                              count, size);
        if (status == PUZSIM_OK) {
            puzsim_write_text(out, count);
            puzsim_write_text(out, digit < 9 ? " " : "\n");
        }
    }
    free(count);
    return status;
}

int run_pagedigits_count(const invocation *call)
{
    uint64_t base = 10, first, last, counts[PUZSIM_PAGEDIGITS_MAX_BASE];
    puzsim_status status;
    if (!number_option(call, OPTION_BASE, 2, PUZSIM_PAGEDIGITS_MAX_BASE, &base))
        return EXIT_MISUSE;
    if (base == 10) {
        if (!all_digits(call, "FROM", call->operands[0]) ||
            !all_digits(call, "TO", call->operands[1]))
            return EXIT_FAULT;
        status = count_in_decimal(call->out, call->operands[0], call->operands[1]);
    } else {
        if (!number_operand(call, 0, "FROM", 0, &first) || !number_operand(call, 1, "TO", 0, &last))
            return EXIT_FAULT;
        status = puzsim_pagedigits_count_base(first, last, (unsigned)base, counts);
        if (status == PUZSIM_OK)
            puzsim_write_numbers(call->out, counts, (size_t)base);
    }
    return status == PUZSIM_ERROR_RANGE ? fault(call, "FROM is past TO")
                                        : conclude(call, status, NULL);
}

int run_pagedigits_nth(const invocation *call)
{
    uint64_t position, answer[2];
    if (!number_operand(call, 0, "a position", 1, &position))
        return EXIT_FAULT;
    answer[0] = puzsim_pagedigits_nth(position - 1, &answer[1]);
    puzsim_write_numbers(call->out, answer, 2);
    return EXIT_OK;
}

int run_pagedigits_pages(const invocation *call)
{
    uint64_t digits, pages;
    if (!number_operand(call, 0, "a number of digits", 0, &digits))
        return EXIT_FAULT;
    if (puzsim_pagedigits_pages(digits, &pages) != PUZSIM_OK) {
        puzsim_pagedigits_nth(digits, &pages);
        return fault(call, "no book takes %" PRIu64 " digits: they end inside page %" PRIu64,
                     digits, pages);
    }
    puzsim_write_numbers(call->out, &pages, 1);
    return EXIT_OK;
}

static bool font_option(const invocation *call, puzsim_segcounter_font *font)
{
    const char *text = call->options[OPTION_FONT] ? call->options[OPTION_FONT] : "judge";
    puzsim_error error;
    if (puzsim_segcounter_font_parse(text, strlen(text), font, &error) == PUZSIM_OK)
        return true;
    misuse(call, "%s", error.message);
    return false;
}

static int print_reading(const invocation *call, puzsim_status status, char *text)
{
    if (status == PUZSIM_OK)
        puzsim_write_line(call->out, text);
    free(text);
    return status == PUZSIM_ERROR_NO_ANSWER
               ? fault(call, "no reading of that width lights that many segments")
               : conclude(call, status, NULL);
}

static int ask_of_reading(const invocation *call,
                          puzsim_status (*ask)(const puzsim_segcounter_font *, const char *, size_t,
                                               char *, size_t))
{
    const char *reading = call->operands[0];
    puzsim_segcounter_font font;
    if (!font_option(call, &font))
        return EXIT_MISUSE;
    if (!all_digits(call, "a reading", reading))
        return EXIT_FAULT;
    size_t size = PUZSIM_SEGCOUNTER_TEXT_SIZE(strlen(reading));
    char *text = malloc(size);
    return print_reading(
        call, text ? ask(&font, reading, strlen(reading), text, size) : PUZSIM_ERROR_MEMORY, text);
}

static int ask_of_width(const invocation *call,
                        puzsim_status (*ask)(const puzsim_segcounter_font *, size_t, uint64_t,
                                             puzsim_segcounter_zeros, char *, size_t))
{
    puzsim_segcounter_font font;
    uint64_t width = 0, segments = 0;
    if (!call->options[OPTION_WIDTH] || !call->options[OPTION_SEGMENTS])
        return misuse(call, "expected --width W and --segments S");
    if (!font_option(call, &font) ||
        !number_option(call, OPTION_WIDTH, 1, PUZSIM_MAX_DIGITS, &width) ||
        !number_option(call, OPTION_SEGMENTS, 0, UINT64_MAX, &segments))
        return EXIT_MISUSE;
    puzsim_segcounter_zeros zeros = call->options[OPTION_NO_LEADING_ZEROS]
                                        ? PUZSIM_SEGCOUNTER_NO_LEADING_ZEROS
                                        : PUZSIM_SEGCOUNTER_LEADING_ZEROS;
    size_t size = PUZSIM_SEGCOUNTER_TEXT_SIZE((size_t)width);
    char *text = malloc(size);
    return print_reading(
        call, text ? ask(&font, (size_t)width, segments, zeros, text, size) : PUZSIM_ERROR_MEMORY,
        text);
}

int run_segcounter_wait(const invocation *call)
{
    return ask_of_reading(call, puzsim_segcounter_wait_long);
}

int run_segcounter_next(const invocation *call)
{
    return ask_of_reading(call, puzsim_segcounter_next);
}

int run_segcounter_previous(const invocation *call)
{
    return ask_of_reading(call, puzsim_segcounter_previous);
}

int run_segcounter_smallest(const invocation *call)
{
    return ask_of_width(call, puzsim_segcounter_smallest);
}

int run_segcounter_largest(const invocation *call)
{
    return ask_of_width(call, puzsim_segcounter_largest);
}

static int show_best_window(const invocation *call, const char *cells, puzsim_chessboard_size board,
                            puzsim_chessboard_size window)
{
    puzsim_chessboard_window best;
    puzsim_status status = puzsim_chessboard_find(cells, board, window, &best);
    if (status == PUZSIM_ERROR_RANGE)
        return fault(call,
                     "the %zux%zu window is larger than the %zux%zu board; --window HxW sets it",
                     window.height, window.width, board.height, board.width);
    if (status == PUZSIM_OK) {
        puzsim_write_format(call->out,
                            "repaints: %" PRIu64
                            "\nwindow: %zux%zu at row %zu, column %zu, with %c in its corner\n\n",
                            best.repaints, window.height, window.width, best.place.row + 1,
                            best.place.column + 1, best.corner);
        puzsim_board_scene scene = {cells, board, PUZSIM_CELLS_ON_SCREEN, best, .framed = true};
        puzsim_canvas_draw(terminal_canvas(call), puzsim_board_picture(&scene));
        puzsim_write_text(call->out,
                          "\nThe window is in capitals, and * marks a cell to repaint.\n");
    }
    return conclude(call, status, NULL);
}

int run_chessboard(const invocation *call)
{
    uint64_t window[2] = {0};
    puzsim_source input;
    if (!pair_option(call, OPTION_WINDOW, 'x', window))
        return EXIT_MISUSE;
    if (!open_input(call, call->operands[0], &input))
        return EXIT_FAULT;
    puzsim_reader *reader = read_from(input, NULL);
    puzsim_bytes cells = {0};
    puzsim_chessboard_size board;
    size_t side = PUZSIM_USUAL_WINDOW;
    bool read = puzsim_read_board(reader, &cells, &board, &side);
    if (!call->options[OPTION_WINDOW])
        window[0] = window[1] = side;
    int code =
        read ? show_best_window(call, cells.data, board,
                                (puzsim_chessboard_size){(size_t)window[0], (size_t)window[1]})
             : conclude(call, reader->status, &reader->error);
    free(cells.data);
    return code;
}
