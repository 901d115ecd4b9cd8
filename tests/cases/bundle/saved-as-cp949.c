/* Åé´Ï¹ÙÄû */
#include <puzsim/gears.h>
#include <stdio.h>

int main(void)
{
    printf("%d %d\n", (int)sizeof "Åé´Ï", puzsim_gears_coupled(0x20, 0));
}