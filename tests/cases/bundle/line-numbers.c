#include <puzsim/gears.h>
#include "show.h"

int main(void)
{
    printf("%s %s ", __FILE__, __func__);
    show(__LINE__ + puzsim_gears_coupled(0x20, 0));
}
