#include <puzsim/puzsim.h>

int main(void)
{
    char reading[] = "047";
    uint64_t seconds;
    if (puzsim_segcounter_wait(NULL, reading, 3, &seconds) != PUZSIM_OK)
        return 1;
    for (uint64_t second = 0; second < seconds; second++)
        puzsim_segcounter_tick(reading, 3);
    printf("%d seconds after 047:\n", (int)seconds);
    puzsim_draw_segcounter(NULL, reading, 3, "047", PUZSIM_DRAW_TEXT, puzsim_sink_file(stdout));
}
