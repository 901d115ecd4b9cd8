#ifndef ONLINE_JUDGE
#include "show.h"
#include <puzsim/gears.h>
#else
#include <puzsim/pagedigits.h>
#define index 7
#endif
#include <stdio.h>

int main(void)
{
#ifdef ONLINE_JUDGE
    printf("%u\n", puzsim_pagedigits_nth(index, NULL));
#else
    show(puzsim_gears_coupled(0x20, 0));
#endif
}
