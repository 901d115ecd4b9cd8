/*
 * Contest-style solutions that each make one mistake which people report making.
 *
 *     mistakes FORMAT MISTAKE
 *
 * With the mistake "none" they are right, so that a test can show that only the mistake is caught.
 */
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *mistake;

static bool makes(const char *name)
{
    return strcmp(mistake, name) == 0;
}

static const char *word(void)
{
    static char text[2001];
    if (scanf("%2000s", text) != 1)
        exit(3);
    return text;
}

static int64_t number(void)
{
    return strtoll(word(), NULL, 10);
}

static int small_number(void)
{
    return (int)number();
}

static void quarter_turn(char *stickers, int face, int reversed_strip)
{
    static const int strips[24][3] = {
        {47, 46, 45}, {11, 10, 9},  {20, 19, 18}, {38, 37, 36}, {8, 5, 2},    {45, 48, 51},
        {35, 32, 29}, {26, 23, 20}, {6, 7, 8},    {9, 12, 15},  {29, 28, 27}, {44, 41, 38},
        {24, 25, 26}, {15, 16, 17}, {51, 52, 53}, {42, 43, 44}, {0, 3, 6},    {18, 21, 24},
        {27, 30, 33}, {53, 50, 47}, {2, 1, 0},    {36, 39, 42}, {33, 34, 35}, {17, 14, 11}};
    char old[54];
    memcpy(old, stickers, sizeof old);
    for (int i = 0; i < 12; i++) {
        int from = 4 * face + i / 3, to = 4 * face + (i / 3 + 1) % 4;
        stickers[strips[to][i % 3]] = old[strips[from][from == reversed_strip ? 2 - i % 3 : i % 3]];
    }
    for (int i = 0; i < 9 && !makes("face-not-rotated"); i++)
        stickers[9 * face + i % 3 * 3 + 2 - i / 3] = old[9 * face + i];
}

static void cube(void)
{
    static const char faces[] = "URFDLB";
    int reversed_strip =
        strncmp(mistake, "strip-", 6) == 0 ? (int)strtol(mistake + 6, NULL, 10) : -1;
    char stickers[54];
    for (int done = 0, cases = small_number(); done < cases; done++) {
        for (int i = 0; i < 54 && (done == 0 || !makes("state-kept")); i++)
            stickers[i] = "wbrygo"[i / 9];
        for (int moves = small_number(); moves > 0; moves--) {
            const char *move = word();
            for (int turns = move[1] == '+' ? 1 : 3; turns > 0; turns--)
                quarter_turn(stickers, (int)(strchr(faces, move[0]) - faces), reversed_strip);
        }
        printf("%.3s\n%.3s\n%.3s\n", stickers, stickers + 3, stickers + 6);
    }
}

static void spin(unsigned *gear, int way)
{
    *gear = (way > 0 ? *gear >> 1 | *gear << 7 : *gear << 1 | *gear >> 7) & 255;
}

static void turn_gears(unsigned *gears, int count, int driven, int way)
{
    static unsigned before[1000];
    memcpy(before, gears, (size_t)count * sizeof *gears);
    const unsigned *seen = makes("turns-first") ? gears : before;
    spin(&gears[driven], way);
    for (int side = -1; side <= 1; side += 2)
        for (int i = driven + side, turn = -way; i >= 0 && i < count; i += side, turn = -turn) {
            int left = side > 0 ? i - 1 : i;
            bool unlike = (seen[left] >> 5 ^ seen[left + 1] >> 1) & 1;
            if (unlike)
                spin(&gears[i], turn);
            if (unlike ? makes("one-gear-only") : !makes("across-like-poles"))
                break;
        }
}

static void gears(int count, bool scored)
{
    static unsigned train[1000];
    unsigned answer = 0;
    for (int i = 0; i < count; i++)
        train[i] = (unsigned)strtoul(word(), NULL, 2);
    for (int turns = small_number(); turns > 0; turns--) {
        int driven = small_number() - 1;
        turn_gears(train, count, driven, small_number());
    }
    for (int i = 0; i < count; i++)
        answer += train[i] >> 7 << (scored || makes("score-for-count") ? i % 32 : 0);
    printf("%u\n", makes("eight-bits") ? answer % 256 : answer);
}

static int odd_before[2001][2001];

static int odd_in(int top, int left, int height, int width)
{
    return odd_before[top + height][left + width] - odd_before[top][left + width] -
           odd_before[top + height][left] + odd_before[top][left];
}

static int repaints(int top, int left, int side, bool slowly, bool trusting)
{
    int odd = slowly ? 0 : odd_in(top, left, side, side);
    for (int i = 0; slowly && i < side * side; i++)
        odd += odd_in(top + i / side, left + i % side, 1, 1);
    bool flipped = trusting ? odd_in(top, left, 1, 1) : 2 * odd > side * side;
    return flipped ? side * side - odd : odd;
}

static void chessboard(bool names_window)
{
    int rows = small_number(), columns = small_number(), side = names_window ? small_number() : 8;
    int best = side * side, short_of = makes("last-window-skipped");
    bool slowly = makes("too-slow"), trusting = makes("corner-trusted");
    for (int y = 0; y < rows; y++) {
        const char *row = word();
        for (int x = 0; x < columns; x++)
            odd_before[y + 1][x + 1] = odd_before[y][x + 1] + odd_before[y + 1][x] -
                                       odd_before[y][x] + ((row[x] == 'B') != (x + y) % 2);
    }
    for (int y = 0; y == 0 || y <= rows - side - short_of; y++)
        for (int x = 0; x == 0 || x <= columns - side - short_of; x++) {
            int cost = repaints(y, x, side, slowly, trusting);
            best = cost < best ? cost : best;
        }
    printf("%d\n", best);
}

static int64_t page_by_page(int64_t last, int digit)
{
    int64_t count = 0;
    bool once = makes("numbers-not-digits");
    for (int64_t page = 1; page <= last; page++) {
        int found = 0;
        for (int64_t rest = page; rest > 0; rest /= 10)
            found += rest % 10 == digit;
        count += once ? found > 0 : found;
    }
    return count;
}

static int64_t showings(int64_t last, int digit)
{
    if (makes("every-page") || makes("numbers-not-digits"))
        return page_by_page(last, digit);
    int64_t count = digit == 0 && makes("page-zero");
    for (int64_t place = 1; place <= last; place *= 10) {
        int64_t here = last / place % 10;
        count += (last / place / 10 - (digit == 0) + (here > digit)) * place;
        count += here == digit ? last % place + 1 : 0;
    }
    return count;
}

static void pages(int64_t one, int64_t other)
{
    int64_t first = one < other || makes("ascending") ? one : other, last = one + other - first;
    for (int digit = 0; digit < 10; digit++) {
        int64_t count = showings(last, digit) - (first > 1 ? showings(first - 1, digit) : 0);
        printf("%lld ", makes("32-bits") ? (int32_t)count : (long long)count);
    }
    puts("");
}

static int segments[10] = {6, 2, 5, 5, 4, 5, 6, 3, 7, 5};

static int lit(int64_t value, int width)
{
    int total = 0;
    for (; width > 0; width--, value /= 10)
        total += segments[value % 10];
    return total;
}

/* The least value of at least `from` that lights `total`, or the next power of ten. */
static int64_t first_lighting(int64_t from, int64_t power, int width, int total)
{
    if (total < 2 * width || total > 7 * width || width == 0)
        return total == 0 && width == 0 ? from : power;
    int64_t place = power / 10;
    for (int64_t digit = from / place; digit < 10; digit++, from = 0) {
        int64_t rest = first_lighting(from % place, place, width - 1, total - segments[digit]);
        if (rest < place)
            return digit * place + rest;
    }
    return power;
}

static void counter(void)
{
    const char *reading = word();
    while (makes("zeros-dropped") && reading[0] == '0' && reading[1])
        reading++;
    segments[9] += makes("six-segment-nine");
    int64_t now = strtoll(reading, NULL, 10), cycle = 1, next = now + 1;
    int width = (int)strlen(reading), total = lit(now, width);
    for (int i = 0; i < width; i++)
        cycle *= 10;
    if (makes("ticking"))
        while (lit(next, width) != total)
            next++;
    else if ((next = first_lighting(next, cycle, width, total)) == cycle && !makes("no-wrap"))
        next += first_lighting(0, cycle, width, total);
    printf("%lld\n", (long long)(next - now));
}

int main(int argc, char **argv)
{
    if (argc != 3)
        return 2;
    const char *format = argv[1];
    mistake = argv[2];
    if (strcmp(format, "cube") == 0) {
        cube();
    } else if (strncmp(format, "gears", 5) == 0) {
        gears(format[5] ? small_number() : 4, !format[5]);
    } else if (strncmp(format, "chessboard", 10) == 0) {
        chessboard(format[10]);
    } else if (strcmp(format, "segcounter") == 0) {
        counter();
    } else if (strcmp(format, "pagedigits") == 0) {
        pages(1, number());
    } else {
        int64_t first = number();
        do
            pages(first, number());
        while (strcmp(format, "pagedigits-batch") == 0 && (first = number()) > 0);
    }
    return 0;
}
