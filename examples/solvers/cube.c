#include "solver.h"

int main(void)
{
    return solve_standard_input(puzsim_format_cube());
}
