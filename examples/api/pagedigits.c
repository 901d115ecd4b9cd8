#include <inttypes.h>
#include <puzsim/pagedigits.h>
#include <stdio.h>
#include <string.h>

int main(void)
{
    puzsim_pagedigits_counts counts;
    if (puzsim_pagedigits_count(2000000000, &counts) != PUZSIM_OK)
        return 1;
    printf("%" PRIu64 " ones\n", counts.of[1]);

    const char *last = "999999999999999999999999999999";
    char sevens[PUZSIM_PAGEDIGITS_TEXT_SIZE(30)];
    if (puzsim_pagedigits_count_long("1", 1, last, strlen(last), 7, sevens, sizeof sevens))
        return 1;
    printf("%s sevens\n", sevens);
}
