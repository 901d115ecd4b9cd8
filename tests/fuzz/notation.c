/* The first byte picks a size. The rest is an algorithm. */
#include "fuzz.h"

static void check_algorithm(size_t size, puzsim_alg *alg)
{
    size_t length = puzsim_alg_print(alg, NULL, 0);
    char *text = malloc(length + 1);
    puzsim_ncube *cube, *start;
    puzsim_alg *again;
    require(text && puzsim_alg_print(alg, text, length + 1) == length);
    require(puzsim_alg_parse_as(size, PUZSIM_NOTATION_UNNAMED, text, length, &again, NULL, NULL) ==
            PUZSIM_OK);
    require(puzsim_alg_length(again) == puzsim_alg_length(alg));
    require(puzsim_alg_measure(again).quarter_turns == puzsim_alg_measure(alg).quarter_turns);
    require(puzsim_ncube_create(size, &cube) == PUZSIM_OK &&
            puzsim_ncube_create(size, &start) == PUZSIM_OK);
    require(puzsim_ncube_apply(cube, puzsim_alg_moves(alg), puzsim_alg_length(alg)) == PUZSIM_OK);
    require(puzsim_alg_simplify(again) == PUZSIM_OK);
    puzsim_alg_invert(again);
    require(puzsim_ncube_apply_alg(cube, again) == PUZSIM_OK && puzsim_ncube_equal(cube, start));
    uint64_t order, inverse_order;
    require(puzsim_alg_order(alg, &order) == PUZSIM_OK &&
            puzsim_alg_order(again, &inverse_order) == PUZSIM_OK);
    require(order == inverse_order);
    puzsim_ncube_destroy(cube);
    puzsim_ncube_destroy(start);
    puzsim_alg_destroy(again);
    free(text);
}

/* The fast path takes only moves with a space after them, so tabs send all to the general one. */
static void check_with_tabs(size_t size, const char *text, size_t length, const puzsim_alg *alg)
{
    char *tabbed = malloc(length + 1);
    puzsim_alg *same = NULL;
    require(tabbed);
    for (size_t i = 0; i < length; i++)
        tabbed[i] = (char)(text[i] == ' ' ? '\t' : text[i]);
    puzsim_alg_parse(size, tabbed, length, &same, NULL);
    require(!same == !alg);
    require(!alg || (puzsim_alg_length(same) == puzsim_alg_length(alg) &&
                     memcmp(puzsim_alg_moves(same), puzsim_alg_moves(alg),
                            puzsim_alg_length(alg) * sizeof(puzsim_ncube_move)) == 0));
    puzsim_alg_destroy(same);
    free(tabbed);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size < 1)
        return 0;
    size_t cube_size = 2 + data[0] % 11U;
    const char *text = (const char *)data + 1;
    puzsim_alg *alg = NULL;
    puzsim_error error;
    if (puzsim_alg_parse(cube_size, text, size - 1, &alg, &error) != PUZSIM_OK)
        require_clean(&error, size);
    for (int notation = PUZSIM_NOTATION_OLD; notation <= PUZSIM_NOTATION_UNNAMED; notation++) {
        puzsim_alg *other = NULL;
        puzsim_error warning = {0};
        if (puzsim_alg_parse_as(cube_size, (puzsim_notation)notation, text, size - 1, &other,
                                &warning, &error) != PUZSIM_OK)
            require_clean(&error, size);
        if (*warning.message)
            require_clean(&warning, size);
        puzsim_alg_destroy(other);
    }
    puzsim_cstimer_part part = PUZSIM_CSTIMER_NONE;
    require(puzsim_cstimer_is_heading(text, size - 1, &part) == (part == PUZSIM_CSTIMER_HEADING));
    check_with_tabs(cube_size, text, size - 1, alg);
    if (alg && puzsim_alg_length(alg) < 2000)
        check_algorithm(cube_size, alg);
    puzsim_alg_destroy(alg);
    return 0;
}
