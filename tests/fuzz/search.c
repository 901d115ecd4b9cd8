/* The input is read as a set of moves, a pattern, a 2x2x2 and a saved table. */
#include "fuzz.h"

static puzsim_search *search;
static puzsim_search_table *table;

static void check_pattern(puzsim_text text, size_t size)
{
    const puzsim_facelet_layout layout = {size, NULL, NULL};
    puzsim_ncube *pattern = NULL;
    puzsim_error error;
    if (puzsim_ncube_parse_as(text.text, text.length, &layout, &pattern, &error) != PUZSIM_OK ||
        puzsim_search_set_target(search, puzsim_ncube_stickers(pattern), size, &error) != PUZSIM_OK)
        require_clean(&error, text.length);
    puzsim_ncube_destroy(pattern);
}

/* Each pair of bytes repaints a sticker of a pattern that is otherwise open. */
static void check_painted(const uint8_t *data, size_t size)
{
    char painted[] = "????U????????R????????F????????D????????L????????B????";
    for (size_t i = 0; i + 1 < size; i += 2)
        painted[data[i] % 54] = "URFDLB?"[data[i + 1] % 7];
    check_pattern((puzsim_text){painted, 54}, 3);
    check_pattern((puzsim_text){painted, 24}, 2);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static puzsim_solver *solver;
    if (!solver)
        require(puzsim_solver_create(&solver) == PUZSIM_OK &&
                puzsim_search_create(solver, &search) == PUZSIM_OK &&
                puzsim_search_table_create(solver, 32 << 20, &table) == PUZSIM_OK);
    puzsim_text text = {(const char *)data, size};
    puzsim_error error;
    if (puzsim_search_set_moves(search, text.text, size, &error) != PUZSIM_OK)
        require_clean(&error, size);
    check_pattern(text, 2);
    check_pattern(text, 3);
    if (size % 8 == 0)
        check_painted(data, size);
    require(puzsim_search_table_load(table, puzsim_source_text(&text), NULL) ==
            PUZSIM_ERROR_SYNTAX);
    require(puzsim_search_table_open(solver, data, size, &table, NULL) == PUZSIM_ERROR_SYNTAX);
    return 0;
}
