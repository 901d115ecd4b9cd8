/* The rule of the gears. Long runs take it eight gears at a time, as the bytes of a word. */
#include "gears/train.h"

#include "core/cpu.h"
#include "core/word.h"

static unsigned pole(puzsim_gear gear, unsigned tooth)
{
    return (unsigned)gear >> tooth & 1;
}

bool puzsim_gears_coupled(puzsim_gear left, puzsim_gear right)
{
    return pole(left, PUZSIM_THREE_O_CLOCK) != pole(right, PUZSIM_NINE_O_CLOCK);
}

/* 12 o'clock is the top bit, so that a gear prints as it is written. */
static puzsim_gear turned(puzsim_gear gear, puzsim_direction direction)
{
    return (puzsim_gear)(direction == PUZSIM_CLOCKWISE ? gear >> 1 | gear << 7
                                                       : gear << 1 | gear >> 7);
}

static puzsim_direction other_way(puzsim_direction direction)
{
    return direction == PUZSIM_CLOCKWISE ? PUZSIM_ANTICLOCKWISE : PUZSIM_CLOCKWISE;
}

static bool is_direction(puzsim_direction direction)
{
    return direction == PUZSIM_CLOCKWISE || direction == PUZSIM_ANTICLOCKWISE;
}

/* Whether each of eight gears is coupled to the one on its right. */
static inline bool eight_coupled(const puzsim_gear *gears)
{
    uint64_t unlike = puzsim_load_word(gears) >> PUZSIM_THREE_O_CLOCK ^
                      puzsim_load_word(gears + 1) >> PUZSIM_NINE_O_CLOCK;
    return (~unlike & PUZSIM_EACH_BYTE(1)) == 0;
}

/* Turns clockwise the gears whose bytes are set in `clockwise`, and the others anticlockwise. */
static inline uint64_t eight_turned(uint64_t gears, uint64_t clockwise)
{
    return (gears >> 1 & (clockwise & PUZSIM_EACH_BYTE(0x7F))) |
           (gears << 7 & (clockwise & PUZSIM_EACH_BYTE(0x80))) |
           (gears << 1 & (~clockwise & PUZSIM_EACH_BYTE(0xFE))) |
           (gears >> 7 & (~clockwise & PUZSIM_EACH_BYTE(0x01)));
}

size_t puzsim_gears_last_portable(const puzsim_gear *train, size_t count, size_t index)
{
    while (count - index > 8 && eight_coupled(train + index))
        index += 8;
    while (index + 1 < count && puzsim_gears_coupled(train[index], train[index + 1]))
        index++;
    return index;
}

size_t puzsim_gears_first_portable(const puzsim_gear *train, size_t index)
{
    while (index >= 8 && eight_coupled(train + index - 8))
        index -= 8;
    while (index > 0 && puzsim_gears_coupled(train[index - 1], train[index]))
        index--;
    return index;
}

void puzsim_gears_rotate_portable(puzsim_gear *run, size_t count, puzsim_direction direction)
{
    const uint64_t even_gears = UINT64_C(0x00FF00FF00FF00FF);
    uint64_t clockwise = direction == PUZSIM_CLOCKWISE ? even_gears : ~even_gears;
    size_t i = 0;
    for (; i + 8 <= count; i += 8)
        puzsim_store_word(run + i, eight_turned(puzsim_load_word(run + i), clockwise));
    for (; i < count; i++, direction = other_way(direction))
        run[i] = turned(run[i], direction);
}

static puzsim_gears_span coupled_run(const puzsim_gear *train, size_t count, size_t index)
{
    puzsim_gears_span run = {0, 0, PUZSIM_CLOCKWISE};
#ifdef PUZSIM_AVX2
    if (puzsim_has_avx2()) {
        run.first = puzsim_gears_first_avx2(train, index);
        run.count = puzsim_gears_last_avx2(train, count, index) - run.first + 1;
        return run;
    }
#endif
    run.first = puzsim_gears_first_portable(train, index);
    run.count = puzsim_gears_last_portable(train, count, index) - run.first + 1;
    return run;
}

static void rotate_run(puzsim_gear *run, size_t count, puzsim_direction direction)
{
#ifdef PUZSIM_AVX2
    if (puzsim_has_avx2()) {
        puzsim_gears_rotate_avx2(run, count, direction);
        return;
    }
#endif
    puzsim_gears_rotate_portable(run, count, direction);
}

puzsim_status puzsim_gears_turn(puzsim_gear *train, size_t count, size_t index,
                                puzsim_direction direction, puzsim_gears_span *moved)
{
    if (index >= count || !is_direction(direction))
        return PUZSIM_ERROR_RANGE;
    puzsim_gears_span run = coupled_run(train, count, index);
    run.direction = (index - run.first) % 2 == 0 ? direction : other_way(direction);
    rotate_run(train + run.first, run.count, run.direction);
    if (moved)
        *moved = run;
    return PUZSIM_OK;
}

puzsim_status puzsim_gears_undo(puzsim_gear *train, size_t count, const puzsim_gears_span *moved)
{
    if (moved->first >= count || moved->count == 0 || moved->count > count - moved->first ||
        !is_direction(moved->direction))
        return PUZSIM_ERROR_RANGE;
    rotate_run(train + moved->first, moved->count, other_way(moved->direction));
    return PUZSIM_OK;
}

puzsim_status puzsim_gears_score(const puzsim_gear *train, size_t count, uint64_t *score)
{
    if (count > 64 && puzsim_gears_count_south(train + 64, count - 64) > 0)
        return PUZSIM_ERROR_OVERFLOW;
    uint64_t total = 0;
    for (size_t i = 0; i < count && i < 64; i++)
        total |= (uint64_t)pole(train[i], PUZSIM_TWELVE_O_CLOCK) << i;
    *score = total;
    return PUZSIM_OK;
}

size_t puzsim_gears_count_south(const puzsim_gear *train, size_t count)
{
    size_t south = 0;
    for (size_t i = 0; i < count; i++)
        south += pole(train[i], PUZSIM_TWELVE_O_CLOCK);
    return south;
}
