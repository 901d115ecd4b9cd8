/* From a place in 123456789101112... back to its page. */
#include <puzsim/pagedigits.h>

typedef struct page_spot {
    uint64_t page;
    unsigned width;  /* of the page's number */
    unsigned offset; /* within that number, from its left */
} page_spot;

static page_spot spot_of(uint64_t index)
{
    uint64_t first = 1;
    unsigned width = 1;
    /* There are 9 * first pages of each width. */
    for (; index / width >= 9 * first; first *= 10, width++)
        index -= 9 * first * width;
    page_spot spot = {first + index / width, width, (unsigned)(index % width)};
    return spot;
}

unsigned puzsim_pagedigits_nth(uint64_t index, uint64_t *page)
{
    page_spot spot = spot_of(index);
    uint64_t leading = spot.page;
    for (unsigned i = spot.offset + 1; i < spot.width; i++)
        leading /= 10;
    if (page)
        *page = spot.page;
    return (unsigned)(leading % 10);
}

puzsim_status puzsim_pagedigits_pages(uint64_t digits, uint64_t *pages)
{
    page_spot next = spot_of(digits);
    if (next.offset != 0)
        return PUZSIM_ERROR_NO_ANSWER;
    *pages = next.page - 1;
    return PUZSIM_OK;
}
