/*
 * The best window in linear time, by sliding a row of windows down the board.
 *
 * It counts mismatches with the chessboard that is white at the board's top left. A window with n
 * takes n repaints to match that chessboard, and its area less n to match the other one.
 */
#include "chessboard/board.h"
#include "chessboard/lanes.h"
#include "core/cpu.h"
#include "core/word.h"

#include <stdlib.h>
#include <string.h>

enum { CELLS_WORTH_VECTORS = 8192 };

struct puzsim_chessboard_search {
    size_t width;
    size_t rows;              /* added so far */
    size_t groups, row_words; /* the rows that come and go have words to spare for the last group */
    uint64_t area;
    puzsim_chessboard_window best;
    const puzsim_lane_kernels *kernels;
    puzsim_lanes lanes;
    puzsim_bytes ring; /* a window's height of packed rows */
};

static void set_best(puzsim_chessboard_search *search, uint64_t repaints)
{
    puzsim_lanes *lanes = &search->lanes;
    uint64_t top_bit = UINT64_C(1) << (lanes->bits - 1);
    search->best.repaints = repaints;
    lanes->low = (top_bit - repaints) * lanes->ones;
    lanes->high = (top_bit + search->area - repaints) * lanes->ones;
}

puzsim_status puzsim_chessboard_search_create(size_t width, puzsim_chessboard_size window,
                                              puzsim_chessboard_search **search)
{
    if (window.height == 0 || window.width == 0 || window.width > width)
        return PUZSIM_ERROR_RANGE;
    if (width > PUZSIM_CHESSBOARD_MAX_SIDE || window.height > PUZSIM_CHESSBOARD_MAX_SIDE)
        return PUZSIM_ERROR_LIMIT;
    puzsim_chessboard_search *fresh = (puzsim_chessboard_search *)calloc(1, sizeof *fresh);
    if (!fresh)
        return PUZSIM_ERROR_MEMORY;
    fresh->width = width;
    fresh->groups = (width - window.width) / PUZSIM_GROUP + 1;
    fresh->row_words = fresh->groups * PUZSIM_GROUP_WORDS + window.width / 64 + 1;
    fresh->area = (uint64_t)window.height * window.width;
    fresh->best.size = window;
    fresh->kernels = &puzsim_window_lanes;
    puzsim_lanes *lanes = &fresh->lanes;
    for (lanes->bits = 8; fresh->area >> (lanes->bits - 1) > 0;)
        lanes->bits *= 2;
    lanes->ones = UINT64_MAX / (UINT64_MAX >> (64 - lanes->bits));
    lanes->window_width = window.width;
    set_best(fresh, fresh->area + 1);
    *search = fresh;
    return PUZSIM_OK;
}

void puzsim_chessboard_search_destroy(puzsim_chessboard_search *search)
{
    if (search) {
        free(search->lanes.counts);
        free(search->ring.data);
        free(search);
    }
}

static bool allocate_lanes(puzsim_chessboard_search *search)
{
    puzsim_lanes *lanes = &search->lanes;
    size_t count_words = search->groups * PUZSIM_GROUP_WORDS * lanes->bits;
    lanes->counts = (uint64_t *)calloc(count_words + 2 * search->row_words, sizeof(uint64_t));
    if (!lanes->counts)
        return false;
    lanes->added = lanes->counts + count_words;
    lanes->removed = lanes->added + search->row_words;
    return true;
}

/* Turns a row's black cells into its mismatches. The cells past the board's edge are white. */
static void find_mismatches(const puzsim_chessboard_search *search, size_t row, uint64_t *cells)
{
    uint64_t black_squares = PUZSIM_EACH_BYTE(row % 2 == 0 ? 0xAA : 0x55);
    for (size_t i = 0, words = search->row_words; i < words; i++)
        cells[i] ^= black_squares;
}

/* Offers the window whose bottom left cell is in the newest row at `column`. */
static void offer_window(puzsim_chessboard_search *search, size_t column)
{
    const puzsim_lanes *lanes = &search->lanes;
    size_t place_in_lane = column & (lanes->bits - 1), first_bit = column % 64 - place_in_lane;
    size_t line = column / PUZSIM_GROUP * lanes->bits + place_in_lane;
    uint64_t word = lanes->counts[line * PUZSIM_GROUP_WORDS + column / 64 % PUZSIM_GROUP_WORDS];
    uint64_t mismatches = word >> first_bit & UINT64_MAX >> (64 - lanes->bits);

    puzsim_chessboard_window *best = &search->best;
    puzsim_chessboard_place place = {search->rows - best->size.height, column};
    uint64_t white = (place.row + column) % 2 == 0 ? mismatches : search->area - mismatches;
    uint64_t black = search->area - white, repaints = white <= black ? white : black;
    if (repaints < best->repaints) {
        set_best(search, repaints);
        best->place = place;
        best->corner = white <= black ? 'W' : 'B';
    }
}

/* Looks at single windows only in the groups where one beats the best so far. */
static void slide_windows(puzsim_chessboard_search *search)
{
    const puzsim_lanes *lanes = &search->lanes;
    size_t windows = search->width - lanes->window_width + 1;
    uint64_t gain = 0;
    for (size_t done = 0; done < lanes->window_width; done += 64) {
        uint64_t inside = UINT64_MAX >> (64 - puzsim_smaller(lanes->window_width - done, 64));
        gain += puzsim_count_bits(lanes->added[done / 64] & inside);
        gain -= puzsim_count_bits(lanes->removed[done / 64] & inside);
    }
    for (size_t group = 0; group < search->groups; group++) {
        size_t first = group * PUZSIM_GROUP, end = puzsim_smaller(first + PUZSIM_GROUP, windows);
        if (search->kernels->slide(lanes, group, &gain) && search->rows >= search->best.size.height)
            for (size_t column = first; column < end; column++)
                offer_window(search, column);
    }
}

puzsim_status puzsim_chessboard_search_add_row(puzsim_chessboard_search *search, const char *cells,
                                               size_t length)
{
    if (length != search->width)
        return PUZSIM_ERROR_RANGE;
    if (search->rows == PUZSIM_CHESSBOARD_MAX_SIDE)
        return PUZSIM_ERROR_LIMIT;
    puzsim_lanes *lanes = &search->lanes;
    size_t height = search->best.size.height, size = (length + 63) / 64 * sizeof(uint64_t);
    bool growing = search->rows < height;
    if ((!lanes->counts && !allocate_lanes(search)) ||
        (growing && !puzsim_bytes_reserve(&search->ring, size)))
        return PUZSIM_ERROR_MEMORY;
    if (search->rows == CELLS_WORTH_VECTORS / length)
        search->kernels = PUZSIM_WITH_AVX2(puzsim_window_lanes, PUZSIM_LONG_JOB);
    memset(lanes->added, 0, 2 * search->row_words * sizeof(uint64_t));
    if (!search->kernels->pack(cells, length, lanes->added))
        return PUZSIM_ERROR_SYNTAX;

    char *slot = search->ring.data + search->rows % height * size;
    if (growing) {
        search->ring.length += size;
    } else {
        memcpy(lanes->removed, slot, size);
        find_mismatches(search, search->rows - height, lanes->removed);
    }
    memcpy(slot, lanes->added, size);
    find_mismatches(search, search->rows++, lanes->added);
    slide_windows(search);
    return PUZSIM_OK;
}

puzsim_status puzsim_chessboard_search_best(const puzsim_chessboard_search *search,
                                            puzsim_chessboard_window *best)
{
    if (search->rows < search->best.size.height)
        return PUZSIM_ERROR_NO_ANSWER;
    *best = search->best;
    return PUZSIM_OK;
}

puzsim_status puzsim_chessboard_search_all(const char *cells, puzsim_chessboard_size board,
                                           puzsim_chessboard_size window,
                                           puzsim_chessboard_window *best)
{
    puzsim_chessboard_search *search = NULL;
    puzsim_status status = puzsim_chessboard_search_create(board.width, window, &search);
    for (size_t row = 0; row < board.height && status == PUZSIM_OK; row++)
        status = puzsim_chessboard_search_add_row(search, cells + row * board.width, board.width);
    if (status == PUZSIM_OK)
        status = puzsim_chessboard_search_best(search, best);
    puzsim_chessboard_search_destroy(search);
    return status;
}
