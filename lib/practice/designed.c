/* Cases that each aim at one mistake. Those that a slow program can finish come first. */
#include "practice/suite.h"

#define WHITE_FIRST "WBWBWBWB"
#define BLACK_FIRST "BWBWBWBW"
#define TWO_ROWS WHITE_FIRST "\n" BLACK_FIRST "\n"
#define SIX_ROWS TWO_ROWS TWO_ROWS TWO_ROWS
#define TWO_ROWS_AFTER_W "W" WHITE_FIRST "\nW" BLACK_FIRST "\n"
#define FOUR_BLACK_ROWS "BBBBBBBB\nBBBBBBBB\nBBBBBBBB\nBBBBBBBB\n"

static const puzsim_designed designed[] = {
    {"cube", "example", "1\n2\nR+ U+\n"},
    {"cube", "each-case-starts-solved", "2\n1\nF+\n1\nD+\n"},
    {"cube", "four-turns-cancel", "1\n4\nL- L- L- L-\n"},

    {"gears", "example", "00100001\n01000000\n00000000\n10000000\n1\n1 1\n"},
    {"gears", "carries-right", "00100001\n01100000\n00100001\n01000000\n1\n1 1\n"},
    {"gears", "carries-left", "01100000\n00100001\n01100000\n00000001\n1\n4 1\n"},
    {"gears", "like-poles-stop-it", "00000001\n01100000\n00100001\n01000000\n1\n1 1\n"},
    {"gears", "contacts-come-first", "00100000\n01000000\n00000000\n00000000\n1\n1 1\n"},
    {"gears", "turning-back-is-no-undo", "00100000\n10000000\n00000000\n00000000\n2\n1 1\n1 -1\n"},
    {"gears", "all-south", "11111111\n11111111\n11111111\n11111111\n1\n2 -1\n"},

    {"gears-long", "example", "3\n00100001\n01100000\n10000000\n1\n2 -1\n"},
    {"gears-long", "one-gear", "1\n00000001\n1\n1 1\n"},
    {"gears-long", "count-not-score", "2\n11111111\n11111111\n1\n1 1\n"},
    {"gears-long", "past-four-gears",
     "5\n00100001\n01100000\n00100001\n01100000\n00000001\n1\n1 1\n"},

    {"gears-batch", "example",
     "1\n1\n0 0 1 0 0 0 0 1\n0 1 0 0 0 0 0 0\n0 0 0 0 0 0 0 0\n1 0 0 0 0 0 0 0\n1 1\n"},
    {"gears-batch", "carries-right",
     "1\n1\n0 0 1 0 0 0 0 1\n0 1 1 0 0 0 0 0\n0 0 1 0 0 0 0 1\n0 1 0 0 0 0 0 0\n1 1\n"},

    {"chessboard", "example",
     "8 9\n" TWO_ROWS_AFTER_W "WWBWWWBWB\nW" BLACK_FIRST "\n" TWO_ROWS_AFTER_W "W" WHITE_FIRST
     "\nWBWBWBWBB\n"},
    {"chessboard", "white-corner", "8 8\n" SIX_ROWS TWO_ROWS},
    {"chessboard", "black-corner", "8 8\n" BLACK_FIRST "\n" SIX_ROWS WHITE_FIRST "\n"},
    {"chessboard", "only-the-corner-is-wrong", "8 8\nBBWBWBWB\n" BLACK_FIRST "\n" SIX_ROWS},
    {"chessboard", "best-in-last-row", "9 8\nWWWWWWWW\n" SIX_ROWS TWO_ROWS},
    {"chessboard", "one-colour", "8 8\n" FOUR_BLACK_ROWS FOUR_BLACK_ROWS},

    {"chessboard-k", "example", "3 4 3\nBBWB\nWWBW\nBBWW\n"},
    {"chessboard-k", "one-cell", "1 1 1\nB\n"},
    {"chessboard-k", "only-the-corner-is-wrong", "2 2 2\nBB\nBW\n"},
    {"chessboard-k", "best-in-last-window", "3 3 2\nWWW\nWWB\nWBW\n"},
    {"chessboard-k", "odd-window-of-one-colour", "3 3 3\nWWW\nWWW\nWWW\n"},

    {"pagedigits", "example", "13\n"},
    {"pagedigits", "one-page", "1\n"},
    {"pagedigits", "first-zero", "10\n"},
    {"pagedigits", "digits-not-numbers", "11\n"},
    {"pagedigits", "inner-zeros", "1001\n"},
    {"pagedigits", "all-nines", "999999999\n"},
    {"pagedigits", "largest", "1000000000\n"},

    {"pagedigits-range", "example", "98 101\n"},
    {"pagedigits-range", "one-page", "1 1\n"},
    {"pagedigits-range", "inner-zeros", "1000 1001\n"},
    {"pagedigits-range", "across-32-bits", "4294967290 4294967300\n"},
    {"pagedigits-range", "last-page", "1000000000000 1000000000000\n"},
    {"pagedigits-range", "largest", "1 1000000000000\n"},

    {"pagedigits-batch", "example", "8 10\n22 20\n0 0\n"},
    {"pagedigits-batch", "one-page", "1 1\n0 0\n"},
    {"pagedigits-batch", "same-range-twice", "5 15\n5 15\n0 0\n"},
    {"pagedigits-batch", "largest", "1 99999999\n99999999 1\n0 0\n"},

    {"pagedigits-sum", "example", "18 21\n"},
    {"pagedigits-sum", "zero", "0 0\n"},
    {"pagedigits-sum", "from-zero", "0 10\n"},
    {"pagedigits-sum", "last-page", "2000000000 2000000000\n"},
    {"pagedigits-sum", "largest", "0 2000000000\n"},

    {"segcounter", "example", "047\n"},
    {"segcounter", "nine-has-five-segments", "5\n"},
    {"segcounter", "wraps", "9\n"},
    {"segcounter", "leading-zeros", "001\n"},
    {"segcounter", "whole-cycle", "11\n"},
    {"segcounter", "all-nines", "999999\n"},
    {"segcounter", "widest-zeros", "000000000000000\n"},
    {"segcounter", "longest-wait", "888888888888888\n"},
};

const puzsim_designed *puzsim_designed_case(const puzsim_format *format, size_t index)
{
    for (size_t i = 0; i < sizeof designed / sizeof *designed; i++)
        if (strcmp(designed[i].format, format->name) == 0 && index-- == 0)
            return &designed[i];
    return NULL;
}
