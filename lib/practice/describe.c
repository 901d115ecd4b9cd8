#include "practice/describe.h"

#include "practice/suite.h"

#include <inttypes.h>
#include <stdlib.h>

static const struct {
    puzsim_terms terms;
    const char *task;
} puzzles[] = {
    [PUZSIM_PUZZLE_CUBE] =
        {{"moves", NULL},
         "A Rubik's cube starts solved: up white (w), down yellow (y), front red (r),\n"
         "back orange (o), left green (g) and right blue (b). A move is a face, one of\n"
         "U D F B L R, then + for a quarter turn clockwise as seen from that face or -\n"
         "for one the other way. What does the top face show afterwards?"},
    [PUZSIM_PUZZLE_GEARS] =
        {{"turns", "gears"},
         "Gears stand in a row. Each has eight magnetic teeth, listed clockwise from the\n"
         "top: 0 is N and 1 is S. A gear's third tooth touches the seventh of the gear on\n"
         "its right. A turn moves a gear one tooth: 1 is clockwise, -1 the other way.\n"
         "Where unlike poles touch, the neighbour turns the opposite way, and so on down\n"
         "the row; like poles stop it. All contacts are read before anything moves."},
    [PUZSIM_PUZZLE_CHESSBOARD] =
        {{NULL, "rows and columns"},
         "A board has black (B) and white (W) cells. Choose a square window of it, and\n"
         "repaint cells until the window is a chessboard. Either colour may be in its\n"
         "corner. How few repaints are enough?"},
    [PUZSIM_PUZZLE_PAGEDIGITS] =
        {{NULL, "page numbers"},
         "Pages are numbered in decimal, with no leading zeros. A range includes both of\n"
         "its ends. Which digits does it take to print all their numbers?"},
    [PUZSIM_PUZZLE_SEGCOUNTER] =
        {{NULL, "digits"},
         "A seven-segment counter keeps its width, counts up once a second, and wraps to\n"
         "zeros. The digits 0 to 9 light 6 2 5 5 4 5 6 3 7 5 segments: this 9 has no tail.\n"
         "How long is it until just as many segments are lit as now?"},
};

#define SCORE "the score: 1, 2, 4 and 8 for gears 1 to 4 with S on top"
#define COUNTS "how often 0 to 9 occur, as ten numbers on a line"

static const struct {
    const char *format, *input, *output, *working;
} layouts[] = {
    {"cube", "the number of cases; for each, a line with n and a line of n moves",
     "for each case the top face, as three lines of three letters, back row first",
     "R+ lifts the red front on to the right of the top face. U+ then turns that\n"
     "column to the front."},
    {"gears", "four lines of eight teeth; K; then K lines, each a gear and a direction", SCORE,
     "Gear 1 turns clockwise and gear 2 the other way. Like poles stop gear 3. That\n"
     "leaves S on top of gears 1, 2 and 4: 1 + 2 + 8."},
    {"gears-long", "T; T lines of eight teeth; K; then K lines, each a gear and a direction",
     "how many gears have S on top",
     "Gear 2 turns anticlockwise, and both its neighbours clockwise. That leaves S on\n"
     "top of gears 1 and 2."},
    {"gears-batch",
     "the number of cases; for each, K, four lines of eight teeth with spaces between\n"
     "  them, and K lines, each a gear and a direction",
     "for each case, # and its number from 1, a space, and\n  " SCORE,
     "Gear 1 turns clockwise and gear 2 the other way. Like poles stop gear 3. That\n"
     "leaves S on top of gears 1, 2 and 4: 1 + 2 + 8."},
    {"chessboard", "N and M; then N rows of M cells", "the fewest repaints for an 8x8 window",
     "The window that leaves out the first column has two wrong cells, in rows 3 and 8."},
    {"chessboard-k", "N, M and K, which is at most either; then N rows of M cells",
     "the fewest repaints for a KxK window",
     "The window that leaves out the first column has one wrong cell, at its bottom right."},
    {"pagedigits", "N, for pages 1 to N", COUNTS,
     "Pages 1 to 9 use each of their digits once. 10 to 13 add five ones, and one each\n"
     "of 0, 2 and 3."},
    {"pagedigits-range", "a and b, for pages a to b, where a is at most b", COUNTS,
     "The pages are 98, 99, 100 and 101."},
    {"pagedigits-batch", "lines of a and b, of which either may be the larger; then 0 0",
     "for each line, " COUNTS,
     "The first line is pages 8, 9 and 10, and the second 20, 21 and 22."},
    {"pagedigits-sum", "L and U, for the numbers L to U, where L is at most U",
     "the sum of all their digits", "18, 19, 20 and 21 give 9 + 10 + 2 + 3."},
    {"segcounter", "a reading, whose leading zeros count", "the seconds, which are at least 1",
     "047 lights 6 + 4 + 3 = 13 segments. The next reading to do so is 051: 6 + 5 + 2."},
};

puzsim_terms puzsim_terms_of(const puzsim_format *format)
{
    return puzzles[format->puzzle].terms;
}

static void write_bound(puzsim_writer *out, const char *what, puzsim_bound bound)
{
    if (bound.least < bound.most)
        puzsim_write_format(out, "  %s: %" PRIu64 " to %" PRIu64 "\n", what, bound.least,
                            bound.most);
}

static void write_description(const puzsim_format *format, puzsim_writer *out,
                              const puzsim_test *example)
{
    size_t i = 0;
    while (strcmp(layouts[i].format, format->name) != 0)
        i++;
    puzsim_write_format(out, "%s (the format of %s)\n\n%s\n\n", format->name, format->same_as,
                        puzzles[format->puzzle].task);
    puzsim_write_format(out, "Input:\n  %s\nOutput:\n  %s\nBounds:\n", layouts[i].input,
                        layouts[i].output);
    write_bound(out, "cases", format->cases);
    write_bound(out, puzsim_terms_of(format).steps, format->steps);
    write_bound(out, puzsim_terms_of(format).size, format->size);
    puzsim_write_format(out, "  time and memory: %u s, %u MB\n\nExample input:\n", format->seconds,
                        format->megabytes);
    puzsim_write(out, example->input.data, example->input.length);
    puzsim_write_text(out, "\nExample output:\n");
    puzsim_write(out, example->answer.data, example->answer.length);
    puzsim_write_format(out, "\n%s\n", layouts[i].working);
}

puzsim_status puzsim_describe(const puzsim_format *format, puzsim_writer *out, puzsim_error *error)
{
    puzsim_test example = {0};
    puzsim_status status = puzsim_suite_test(format, 0, &example, error);
    if (status == PUZSIM_OK)
        write_description(format, out, &example);
    puzsim_test_free(&example);
    return status;
}
