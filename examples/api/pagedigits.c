#include <puzsim/puzsim.h>

int main(void)
{
    puzsim_random random = puzsim_random_seeded(1);
    puzsim_pagedigits_counts counts, before;
    uint64_t first, last;
    char range[42];
    puzsim_pagedigits_random(&random, 500, &first, &last);
    puzsim_pagedigits_print(first, last, range, sizeof range);
    if (puzsim_pagedigits_count_range(first, last, &before) != PUZSIM_OK ||
        puzsim_pagedigits_count_range(first, last + 1, &counts) != PUZSIM_OK)
        return 1;
    printf("pages %s, and then one more:\n", range);
    puzsim_draw_pagedigits(&counts, &before, PUZSIM_DRAW_TEXT, puzsim_sink_file(stdout));
}
