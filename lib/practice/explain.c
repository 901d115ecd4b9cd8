/* The story of a case of each puzzle. */
#include "practice/explain.h"

#include <puzsim/segcounter.h>

#include "cube/geometry.h"
#include "draw/pictures.h"
#include "pagedigits/places.h"

#include <inttypes.h>
#include <stdlib.h>

#define LAST_EXPLAINED_PAGE UINT64_C(100000000000000000)
enum { WIDEST_EXPLAINED_READING = 19 };

typedef struct telling {
    puzsim_story story;
    const puzsim_format *format;
    puzsim_error *error;
} telling;

static const char *plural(uint64_t count)
{
    return count == 1 ? "" : "s";
}

static const char *way_word(bool clockwise)
{
    return clockwise ? "clockwise" : "anticlockwise";
}

static puzsim_status tell_cube(telling *tell, puzsim_case *one)
{
    static const char *const faces[] = {"top", "right", "front", "bottom", "left", "back"};
    puzsim_story *story = &tell->story;
    puzsim_cube cube = puzsim_cube_solved();
    puzsim_palette palette;
    puzsim_palette_parse(PUZSIM_JUDGE_COLOURS, PUZSIM_FACES, &palette, NULL);
    if (puzsim_story_step(
            story, "The cube starts solved. The net has the top face above the left, front,\n"
                   "right and back faces, and the bottom face below them."))
        puzsim_canvas_net(story->canvas, cube.stickers, 3, &palette);
    for (size_t i = 0, count = puzsim_step_count(one); i < count; i++) {
        puzsim_move move = (puzsim_move)puzsim_steps(one)[i];
        unsigned face = puzsim_move_face(move);
        bool clockwise = puzsim_move_quarters(move) == 1;
        char top[] = "... ... ...";
        puzsim_cube_turn(&cube, move);
        for (size_t j = 0; j < 9; j++)
            top[j + j / 3] = PUZSIM_JUDGE_COLOURS[cube.stickers[j]];
        if (puzsim_story_step(
                story, "Move %zu of %zu, %c%c, turns the %s face %s.\n%s %s.", i + 1, count,
                PUZSIM_FACE_LETTERS[face], clockwise ? '+' : '-', faces[face], way_word(clockwise),
                i + 1 < count ? "The top face is now" : "The answer is the top face:", top))
            puzsim_canvas_net(story->canvas, cube.stickers, 3, &palette);
    }
    return PUZSIM_OK;
}

static void tell_turn(puzsim_story *story, puzsim_case *one, size_t turn)
{
    puzsim_step step = puzsim_steps(one)[turn];
    puzsim_gears_span moved = puzsim_case_turn(one, turn);
    char others[100] = "No other gear moves";
    if (moved.count > 1)
        snprintf(others, sizeof others, "Gears %zu to %zu move", moved.first + 1,
                 moved.first + moved.count);
    if (!puzsim_story_step(
            story,
            "Turn %zu of %zu: gear %zu goes %s. %s.\n"
            "Just before it, unlike poles (%s) are coupled and like poles (|) are not.",
            turn + 1, puzsim_step_count(one), (size_t)step / 2 + 1,
            way_word(puzsim_step_direction(step) == PUZSIM_CLOCKWISE), others,
            puzsim_story_is_page(story) ? "green" : "==="))
        return;
    puzsim_gears_undo(puzsim_train(one), one->cells.length, &moved);
    puzsim_canvas_gears(story->canvas, puzsim_train(one), one->cells.length, step / 2, &moved);
    puzsim_case_turn(one, turn);
}

static puzsim_status tell_gears(telling *tell, puzsim_case *one)
{
    puzsim_story *story = &tell->story;
    const puzsim_gear *train = puzsim_train(one);
    for (size_t turn = 0; turn < puzsim_step_count(one); turn++)
        tell_turn(story, one, turn);
    bool counts = puzsim_format_has(tell->format, PUZSIM_COUNTS_GEARS);
    uint64_t answer = puzsim_gears_count_south(train, one->cells.length);
    if (!counts)
        puzsim_gears_score(train, one->cells.length, &answer);
    if (puzsim_story_step(story, "After the last turn, %s.\nThe answer is %" PRIu64 ".",
                          counts ? "each gear with S on top counts 1"
                                 : "gears 1 to 4 score 1, 2, 4 and 8 for S on top",
                          answer))
        puzsim_canvas_gears(story->canvas, train, one->cells.length, 0, NULL);
    return PUZSIM_OK;
}

static puzsim_status tell_board(telling *tell, puzsim_case *one)
{
    puzsim_story *story = &tell->story;
    puzsim_chessboard_size board = puzsim_board_size(one), window = {one->window, one->window};
    puzsim_chessboard_window best;
    puzsim_status status = puzsim_chessboard_find(one->cells.data, board, window, &best);
    if (status != PUZSIM_OK)
        return puzsim_fail_plainly(tell->error, status, 0);
    uint64_t places =
        (uint64_t)(board.height - window.height + 1) * (board.width - window.width + 1);
    if (puzsim_story_step(
            story,
            "The board is %zux%zu. It has %" PRIu64 " place%s for the %zux%zu window, and either\n"
            "colour may go in the window's corner.",
            board.height, board.width, places, plural(places), window.height, window.width))
        puzsim_canvas_board(story->canvas, one->cells.data, board, &best, PUZSIM_BOARD_BARE);
    if (puzsim_story_step(
            story,
            "The best window (%s) starts at row %zu, column %zu, with %c in its corner.\n"
            "It has %" PRIu64 " cell%s to repaint (%s).",
            puzsim_story_is_page(story) ? "framed" : "in capitals", best.place.row + 1,
            best.place.column + 1, best.corner, best.repaints, plural(best.repaints),
            puzsim_story_is_page(story) ? "red dots" : "*"))
        puzsim_canvas_board(story->canvas, one->cells.data, board, &best, PUZSIM_BOARD_MARKED);
    if (puzsim_story_step(story,
                          "Repainted, the window is a chessboard.\nThe answer is %" PRIu64 ".",
                          best.repaints))
        puzsim_canvas_board(story->canvas, one->cells.data, board, &best, PUZSIM_BOARD_REPAINTED);
    return PUZSIM_OK;
}

static void tell_digit_sum(puzsim_story *story, const uint64_t counts[10])
{
    static const char *const headings[] = {"count", "digit x count"};
    uint64_t products[10], sum = 0;
    for (unsigned digit = 0; digit < 10; digit++)
        sum += products[digit] = digit * counts[digit];
    if (puzsim_story_step(
            story,
            "Each digit adds its value each time that it occurs.\nThe answer is %" PRIu64 ".", sum))
        puzsim_canvas_counts(story->canvas, headings, counts, products);
}

static puzsim_status tell_pages(telling *tell, puzsim_case *one)
{
    puzsim_story *story = &tell->story;
    bool sums = puzsim_format_has(tell->format, PUZSIM_SUMS_DIGITS);
    bool swapped =
        one->first > one->last && puzsim_format_has(tell->format, PUZSIM_ENDS_WITH_ZEROS);
    uint64_t first = swapped ? one->last : one->first, last = swapped ? one->first : one->last;
    if (last > LAST_EXPLAINED_PAGE)
        return puzsim_fail(tell->error, PUZSIM_ERROR_LIMIT,
                           "only pages up to the limit of 10^17 are explained");
    uint64_t here[10], totals[10] = {0};
    for (uint64_t place = 1; place == 1 || place <= last; place *= 10) {
        bool is_answer = !sums && place > last / 10;
        const char *const headings[] = {"in this place", is_answer ? "the answer" : "so far"};
        for (unsigned digit = 0; digit < 10; digit++)
            totals[digit] += here[digit] =
                puzsim_pagedigits_in_place(first, last, 10, place, digit);
        if (puzsim_story_step(story,
                              "Pages %" PRIu64 " to %" PRIu64 ", the %" PRIu64 "s place.\n"
                              "It shows each digit in turn for %" PRIu64 " page%s%s.",
                              first, last, place, place, plural(place),
                              place > 1 ? "; a leading zero is not printed" : ""))
            puzsim_canvas_counts(story->canvas, headings, here, totals);
    }
    if (sums)
        tell_digit_sum(story, totals);
    return PUZSIM_OK;
}

static puzsim_status tell_reading(telling *tell, puzsim_case *one)
{
    puzsim_story *story = &tell->story;
    const char *reading = one->cells.data;
    size_t width = one->cells.length;
    char next[PUZSIM_SEGCOUNTER_TEXT_SIZE(WIDEST_EXPLAINED_READING)];
    uint64_t segments, wait;
    if (width > WIDEST_EXPLAINED_READING)
        return puzsim_fail(tell->error, PUZSIM_ERROR_LIMIT,
                           "only readings up to the limit of %d digits are explained",
                           WIDEST_EXPLAINED_READING);
    puzsim_segcounter_total(NULL, reading, width, &segments);
    puzsim_segcounter_next(NULL, reading, width, next, sizeof next);
    puzsim_segcounter_wait(NULL, reading, width, &wait);
    if (puzsim_story_step(story, "The counter shows %.*s, which lights %" PRIu64 " segments.",
                          (int)width, reading, segments))
        puzsim_canvas_reading(story->canvas, reading, width);
    if (puzsim_story_step(
            story,
            "The next reading to light %" PRIu64 " is %s%s.\nThe answer is %" PRIu64 " second%s.",
            segments, next,
            memcmp(next, reading, width) <= 0 ? ", after the counter wraps to zeros" : "", wait,
            plural(wait))) {
        puzsim_canvas_reading(story->canvas, reading, width);
        puzsim_canvas_reading(story->canvas, next, width);
    }
    return PUZSIM_OK;
}

/* Tells a copy, since telling turns the gears. */
static puzsim_status tell_all(telling *tell, const puzsim_problem *problem)
{
    static puzsim_status (*const tell_case[])(telling *, puzsim_case *) = {
        [PUZSIM_PUZZLE_CUBE] = tell_cube,          [PUZSIM_PUZZLE_GEARS] = tell_gears,
        [PUZSIM_PUZZLE_CHESSBOARD] = tell_board,   [PUZSIM_PUZZLE_PAGEDIGITS] = tell_pages,
        [PUZSIM_PUZZLE_SEGCOUNTER] = tell_reading,
    };
    puzsim_problem copy = {.format = problem->format};
    puzsim_status status = puzsim_problem_copy(&copy, problem)
                               ? PUZSIM_OK
                               : puzsim_fail_plainly(tell->error, PUZSIM_ERROR_MEMORY, 0);
    size_t count = puzsim_case_count(problem);
    tell->story.step = 0;
    if (count == 0)
        puzsim_story_step(&tell->story, "There are no cases, so the answer is empty.");
    for (size_t i = 0; status == PUZSIM_OK && i < count; i++) {
        tell->story.case_number = count > 1 ? i + 1 : 0;
        status = tell_case[problem->format->puzzle](tell, puzsim_case_at(&copy, i));
    }
    puzsim_problem_free(&copy);
    return status;
}

puzsim_status puzsim_explain(const puzsim_explaining *explaining, puzsim_error *error)
{
    telling tell = {
        {.canvas = explaining->canvas, .wanted = explaining->wanted}, explaining->format, error};
    puzsim_story *story = &tell.story;
    puzsim_problem problem = {.format = explaining->format};
    puzsim_bytes text = {0};
    puzsim_status status = puzsim_problem_read(&problem, explaining->input, &text, error);
    if (status == PUZSIM_OK)
        status = tell_all(&tell, &problem);
    story->total = story->step;
    if (status == PUZSIM_OK && story->wanted.first > story->total)
        status = puzsim_fail(error, PUZSIM_ERROR_RANGE,
                             "there is no step %" PRIu64 ": the last is %" PRIu64,
                             story->wanted.first, story->total);
    if (status == PUZSIM_OK) {
        puzsim_story_begin(story, explaining->format->name, explaining->input_name,
                           (puzsim_text){text.data, text.length});
        status = tell_all(&tell, &problem);
        puzsim_story_end(story);
    }
    puzsim_problem_free(&problem);
    free(text.data);
    return status;
}
