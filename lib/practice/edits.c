#include "practice/edits.h"

static uint64_t steps_in(const puzsim_case *one)
{
    return puzsim_step_count(one);
}

static uint64_t cells_in(const puzsim_case *one)
{
    return one->cells.length;
}

static uint64_t teeth_in(const puzsim_case *one)
{
    return 8 * cells_in(one);
}

static uint64_t rows_in(const puzsim_case *one)
{
    return puzsim_board_size(one).height;
}

static uint64_t columns_in(const puzsim_case *one)
{
    return one->width;
}

static uint64_t window_of(const puzsim_case *one)
{
    return one->window;
}

static uint64_t first_page(const puzsim_case *one)
{
    return one->first;
}

static uint64_t last_page(const puzsim_case *one)
{
    return one->last;
}

static bool drop_items(puzsim_bytes *items, size_t size, puzsim_stretch stretch)
{
    puzsim_bytes_remove(items, (size_t)stretch.start * size, (size_t)stretch.length * size);
    return true;
}

static bool drop_steps(puzsim_case *one, puzsim_stretch stretch)
{
    return drop_items(&one->steps, sizeof(puzsim_step), stretch);
}

static bool drop_cells(puzsim_case *one, puzsim_stretch stretch)
{
    return drop_items(&one->cells, 1, stretch);
}

/* Starts the train where its first turns would leave it. */
static bool skip_ahead(puzsim_case *one, puzsim_stretch stretch)
{
    for (size_t turn = 0; turn < stretch.length; turn++)
        puzsim_case_turn(one, turn);
    return drop_steps(one, stretch);
}

/* The turns of the gears that go are made on the gear that takes their place. */
static bool drop_gears(puzsim_case *one, puzsim_stretch stretch)
{
    drop_cells(one, stretch);
    for (size_t i = 0; i < puzsim_step_count(one) && one->cells.length > 0; i++) {
        puzsim_step *step = &puzsim_steps(one)[i];
        uint64_t gear = *step / 2;
        if (gear >= stretch.start)
            gear = gear >= stretch.start + stretch.length ? gear - stretch.length : stretch.start;
        *step = (puzsim_step)(2 * (gear - (gear == one->cells.length)) + *step % 2);
    }
    return true;
}

static bool clear_teeth(puzsim_case *one, puzsim_stretch stretch)
{
    bool changed = false;
    for (uint64_t tooth = stretch.start; tooth < stretch.start + stretch.length; tooth++) {
        puzsim_gear *gear = &puzsim_train(one)[tooth / 8], bit = (puzsim_gear)(0x80 >> tooth % 8);
        changed = changed || (*gear & bit) != 0;
        *gear &= (puzsim_gear)~bit;
    }
    return changed;
}

static bool drop_rows(puzsim_case *one, puzsim_stretch stretch)
{
    return drop_items(&one->cells, one->width, stretch);
}

static bool drop_columns(puzsim_case *one, puzsim_stretch stretch)
{
    size_t kept = 0, start = (size_t)stretch.start, end = start + (size_t)stretch.length;
    if (stretch.length == one->width)
        return false;
    for (size_t row = 0; row < one->cells.length; row += one->width) {
        memmove(one->cells.data + kept, one->cells.data + row, start);
        memmove(one->cells.data + kept + start, one->cells.data + row + end, one->width - end);
        kept += one->width - (end - start);
    }
    one->cells.length = kept;
    one->width -= end - start;
    return true;
}

static bool narrow_window(puzsim_case *one, puzsim_stretch stretch)
{
    one->window -= (size_t)stretch.length;
    return true;
}

static bool narrow_all(puzsim_case *one, puzsim_stretch stretch)
{
    return narrow_window(one, stretch) && drop_rows(one, stretch) && drop_columns(one, stretch);
}

static bool fill_cells(puzsim_case *one, puzsim_stretch stretch, char plainest)
{
    bool changed = false;
    for (uint64_t i = stretch.start; i < stretch.start + stretch.length; i++) {
        changed = changed || one->cells.data[i] != plainest;
        one->cells.data[i] = plainest;
    }
    return changed;
}

static bool whiten_cells(puzsim_case *one, puzsim_stretch stretch)
{
    return fill_cells(one, stretch, 'W');
}

static bool zero_digits(puzsim_case *one, puzsim_stretch stretch)
{
    return fill_cells(one, stretch, '0');
}

static bool lower_digit(puzsim_case *one, puzsim_stretch stretch)
{
    return stretch.length == 1 && one->cells.data[stretch.start]-- > '0';
}

static bool lower_first(puzsim_case *one, puzsim_stretch stretch)
{
    one->first -= stretch.length;
    return true;
}

static bool lower_last(puzsim_case *one, puzsim_stretch stretch)
{
    one->last -= stretch.length;
    return true;
}

static bool lower_both(puzsim_case *one, puzsim_stretch stretch)
{
    return stretch.length <= one->last && lower_first(one, stretch) && lower_last(one, stretch);
}

const puzsim_edit *puzsim_edits_for(puzsim_puzzle puzzle)
{
    static const puzsim_edit edits[][6] = {
        [PUZSIM_PUZZLE_CUBE] = {{steps_in, drop_steps, false}},
        [PUZSIM_PUZZLE_GEARS] = {{steps_in, drop_steps, false},
                                 {steps_in, skip_ahead, true},
                                 {cells_in, drop_gears, false},
                                 {teeth_in, clear_teeth, false}},
        [PUZSIM_PUZZLE_CHESSBOARD] = {{window_of, narrow_all, true},
                                      {rows_in, drop_rows, false},
                                      {columns_in, drop_columns, false},
                                      {window_of, narrow_window, true},
                                      {cells_in, whiten_cells, false}},
        [PUZSIM_PUZZLE_PAGEDIGITS] = {{first_page, lower_both, true},
                                      {first_page, lower_first, true},
                                      {last_page, lower_last, true}},
        [PUZSIM_PUZZLE_SEGCOUNTER] = {{cells_in, drop_cells, false},
                                      {cells_in, zero_digits, false},
                                      {cells_in, lower_digit, false}},
    };
    return edits[puzzle];
}
