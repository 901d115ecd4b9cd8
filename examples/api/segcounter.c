#include <inttypes.h>
#include <puzsim/segcounter.h>
#include <stdio.h>

int main(void)
{
    char next[PUZSIM_SEGCOUNTER_TEXT_SIZE(3)];
    uint64_t seconds;
    if (puzsim_segcounter_next(NULL, "047", 3, next, sizeof next) != PUZSIM_OK ||
        puzsim_segcounter_wait(NULL, "047", 3, &seconds) != PUZSIM_OK)
        return 1;
    printf("%s, in %" PRIu64 " seconds\n", next, seconds);
}
