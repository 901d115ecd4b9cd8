/* The baseline's own turning code, compiled as the baseline is, for calls.c to time. */
#define main baseline_main
#include "baseline.c" /* NOLINT(bugprone-suspicious-include) */

void baseline_turns(char *stickers, const unsigned char *moves, size_t count)
{
    for (size_t i = 0; i < count; i++)
        for (int turns = moves[i] % 3 + 1; turns--;)
            quarter_turn(stickers, moves[i] / 3);
}
