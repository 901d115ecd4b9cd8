/* A solution to `gears` with one mistake in it. docs/practice.md finds it. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static long next_number(int base)
{
    char word[16];
    return scanf("%15s", word) == 1 ? strtol(word, NULL, base) : 0;
}

static long turned(long gear, long way)
{
    return (way == 1 ? gear >> 1 | gear << 7 : gear << 1 | gear >> 7) & 255;
}

static int coupled(const long *train, long left)
{
    return (train[left] >> 5 & 1) != (train[left + 1] >> 1 & 1);
}

int main(void)
{
    long gears[4], before[4], score = 0;
    for (int i = 0; i < 4; i++)
        gears[i] = next_number(2);
    for (long turns = next_number(10); turns > 0; turns--) {
        long driven = next_number(10) - 1;
        long way = next_number(10);
        memcpy(before, gears, sizeof before);
        gears[driven] = turned(before[driven], way);
        for (long i = driven - 1; i >= 0 && coupled(before, i); i--)
            gears[i] = turned(before[i], (driven - i) % 2 ? -way : way);
        for (long i = driven + 1; i < 4 && coupled(gears, i - 1); i++)
            gears[i] = turned(before[i], (i - driven) % 2 ? -way : way);
    }
    for (int i = 0; i < 4; i++)
        score += gears[i] >> 7 << i;
    printf("%ld\n", score);
}
