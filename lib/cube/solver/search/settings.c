/* The settings of a search, from what the caller gives. */
#include "cube/solver/search/search.h"

#include "core/characters.h"
#include "core/reader.h"
#include "cube/stickers/pocket.h"

#include <string.h>

static puzsim_status refuse_move(puzsim_text whole, const char *at, puzsim_error *error)
{
    if (puzsim_face_named(puzsim_upper(*at)) >= 0)
        puzsim_fail(error, PUZSIM_ERROR_SYNTAX,
                    "%c is a wide turn, and a search turns only faces; write %c for the face", *at,
                    puzsim_upper(*at));
    else
        puzsim_fail(
            error, PUZSIM_ERROR_SYNTAX,
            "expected a face such as U for all its turns, or U2 for its half turn, found %s",
            puzsim_quote_word(whole, at).text);
    puzsim_locate(error, whole, at);
    return PUZSIM_ERROR_SYNTAX;
}

puzsim_status puzsim_search_set_moves(puzsim_search *search, const char *text, size_t length,
                                      puzsim_error *error)
{
    const puzsim_text whole = {text, length};
    uint32_t turns = 0;
    for (size_t at = 0; at < length;) {
        const int face = puzsim_face_named(text[at]);
        const bool is_half = at + 1 < length && text[at + 1] == '2';
        const size_t width = face >= 0 ? 1U + is_half
                             : text[at] && strchr(",<>", text[at])
                                 ? 1
                                 : puzsim_space_length(text + at, length - at);
        if (width == 0)
            return refuse_move(whole, text + at, error);
        turns |= face < 0 ? 0 : (is_half ? UINT32_C(2) : UINT32_C(7)) << 3 * face;
        at += width;
    }
    if (turns == 0)
        return puzsim_fail(error, PUZSIM_ERROR_SYNTAX, "expected at least one face of U R F D L B");
    search->settings.turns = turns;
    return PUZSIM_OK;
}

puzsim_status puzsim_search_set_metric(puzsim_search *search, puzsim_metric metric)
{
    if ((size_t)metric > PUZSIM_METRIC_AXIAL)
        return PUZSIM_ERROR_RANGE;
    search->settings.metric = metric;
    return PUZSIM_OK;
}

static puzsim_target whole_target(puzsim_pieces cube, size_t size)
{
    const puzsim_target target = {size, PUZSIM_WHOLE_GOAL,
                                  puzsim_patterns_of_goal(PUZSIM_GOAL_SOLVED), cube};
    return target;
}

static puzsim_target partial_target(puzsim_goal_patterns goal, puzsim_goal_kind kind, size_t size)
{
    const puzsim_target target = {size, kind, goal, puzsim_pieces_solved()};
    return target;
}

puzsim_status puzsim_search_set_goals(puzsim_search *search, const puzsim_goal *goals, size_t count)
{
    enum { DEEP_GOALS = 1 << PUZSIM_GOAL_F2L | 1 << PUZSIM_GOAL_OLL };
    unsigned set = 0;
    for (size_t i = 0; i < count; i++) {
        if ((size_t)goals[i] > PUZSIM_GOAL_OLL)
            return PUZSIM_ERROR_RANGE;
        set |= 1U << goals[i];
    }
    if (set == 0)
        return PUZSIM_ERROR_RANGE;
    search->settings.target =
        set >> PUZSIM_GOAL_SOLVED & 1
            ? whole_target(puzsim_pieces_solved(), 0)
            : partial_target(puzsim_patterns_of_goals(set),
                             set & DEEP_GOALS ? PUZSIM_DEEP_GOAL : PUZSIM_SHALLOW_GOAL, 3);
    return PUZSIM_OK;
}

puzsim_status puzsim_search_set_goal(puzsim_search *search, puzsim_goal goal)
{
    return puzsim_search_set_goals(search, &goal, 1);
}

/* False if no cube matches. If just one does, the target is that cube. */
static bool aim_at_pattern(puzsim_search *search, puzsim_goal_patterns goal, size_t size)
{
    puzsim_pattern narrowed = goal.patterns[0];
    puzsim_pieces match;
    bool is_whole = false;
    if (!puzsim_goal_cache_knows(&search->goals, &narrowed)) {
        if (puzsim_pattern_complete(&narrowed, &match, 1) == 0)
            return false;
        const puzsim_pattern only = puzsim_pattern_of_cube(&match);
        is_whole = memcmp(&narrowed, &only, sizeof only) == 0;
    }
    search->settings.target =
        is_whole ? whole_target(match, size) : partial_target(goal, PUZSIM_DEEP_GOAL, size);
    return true;
}

/* Gives each colour of a pattern as the face that it belongs to. */
static puzsim_status name_colours(puzsim_cube *pattern, puzsim_error *error)
{
    uint8_t centres[PUZSIM_FACES];
    for (size_t face = 0; face < PUZSIM_FACES; face++)
        centres[face] = pattern->stickers[9 * face + 4];
    const bool has_centres = !memchr(centres, PUZSIM_ANY_COLOUR, PUZSIM_FACES);
    for (size_t i = 0; i < PUZSIM_STICKERS; i++) {
        const uint8_t colour = pattern->stickers[i];
        const uint8_t *centre = (const uint8_t *)memchr(centres, colour, PUZSIM_FACES);
        if (colour == PUZSIM_ANY_COLOUR)
            continue;
        const int face = centre                  ? (int)(centre - centres)
                         : has_centres           ? -1
                         : colour < PUZSIM_FACES ? colour
                                                 : puzsim_face_named((char)colour);
        if (i % 9 == 4 && face != (int)(i / 9))
            return puzsim_fail(error, PUZSIM_ERROR_CUBE_CENTRES,
                               "the centres %c5 and %c5 are alike", PUZSIM_FACE_LETTERS[face],
                               PUZSIM_FACE_LETTERS[i / 9]);
        if (face < 0 || (!centre && centres[face] != PUZSIM_ANY_COLOUR))
            return puzsim_fail(error, PUZSIM_ERROR_CUBE_COLOURS,
                               "a colour on the face %c is that of no centre; without centres, use "
                               "the letters URFDLB",
                               PUZSIM_FACE_LETTERS[i / 9]);
        pattern->stickers[i] = (uint8_t)face;
    }
    return PUZSIM_OK;
}

static puzsim_status aim_at_stickers(puzsim_search *search, const uint8_t *stickers, size_t size,
                                     puzsim_error *error)
{
    puzsim_goal_patterns goal = {1, {{{0}}}};
    puzsim_cube pattern;
    if (size == 2)
        pattern = puzsim_pocket_widen(stickers);
    else
        memcpy(pattern.stickers, stickers, sizeof pattern.stickers);
    puzsim_status status = name_colours(&pattern, error);
    if (status == PUZSIM_OK)
        status = puzsim_pattern_of_stickers(&pattern, &goal.patterns[0], error);
    if (status == PUZSIM_OK && !aim_at_pattern(search, goal, size))
        return puzsim_fail(error, PUZSIM_ERROR_CUBE_PIECE,
                           "no cube that can be solved has all these stickers");
    return status;
}

puzsim_status puzsim_search_set_target(puzsim_search *search, const uint8_t *stickers, size_t size,
                                       puzsim_error *error)
{
    puzsim_pieces cube;
    if ((size == 2 || size == 3) && memchr(stickers, PUZSIM_ANY_COLOUR, PUZSIM_FACES * size * size))
        return aim_at_stickers(search, stickers, size, error);
    puzsim_status status = puzsim_read_pieces(stickers, size, &cube, error);
    if (status == PUZSIM_OK)
        search->settings.target = whole_target(cube, size);
    return status;
}

puzsim_status puzsim_search_set_max_length(puzsim_search *search, size_t length)
{
    if (length > PUZSIM_SEARCH_MAX_LENGTH)
        return PUZSIM_ERROR_RANGE;
    search->settings.max_length = length;
    search->settings.has_max_length = true;
    return PUZSIM_OK;
}

puzsim_status puzsim_search_set_max_count(puzsim_search *search, size_t count)
{
    if (count == 0 || count > PUZSIM_SEARCH_MAX_COUNT)
        return PUZSIM_ERROR_RANGE;
    search->settings.count = count;
    return PUZSIM_OK;
}

void puzsim_search_set_proving(puzsim_search *search, bool proving)
{
    search->settings.proving = proving;
}

void puzsim_search_set_table(puzsim_search *search, const puzsim_search_table *table)
{
    search->settings.table = table;
}

void puzsim_search_set_store(puzsim_search *search, puzsim_table_store *store)
{
    search->settings.store = store;
}

void puzsim_search_set_threads(puzsim_search *search, const puzsim_threads *threads)
{
    const puzsim_threads none = {0, NULL, NULL};
    search->settings.threads = threads ? *threads : none;
}

puzsim_search_settings puzsim_default_settings(void)
{
    const puzsim_search_settings defaults = {PUZSIM_ALL_TURNS,
                                             PUZSIM_METRIC_HTM,
                                             0,
                                             PUZSIM_SEARCH_MAX_LENGTH,
                                             1,
                                             false,
                                             whole_target(puzsim_pieces_solved(), 0),
                                             false,
                                             NULL,
                                             NULL,
                                             {0, NULL, NULL}};
    return defaults;
}
