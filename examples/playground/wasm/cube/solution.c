/*
 * A solution, and the way through it. As text it has a line for each stage:
 *
 *     MOVES // NAME | WHY | STICKERS IN PLAY
 *
 * where all but the moves may be left out.
 */
#include "cube.h"

#include <string.h>

enum { MOST_MOVES = 2000, MOST_STAGES = 100 };

/* Ends a text at a separator, and returns what comes after that. */
static char *split(char *text, const char *separator)
{
    char *found = strstr(text, separator);
    if (!found)
        return text + strlen(text);
    *found = '\0';
    return found + strlen(separator);
}

static bool read_stage(size_t size, char *line, solution *plan)
{
    char *name = split(line, " // "), *why = split(name, " | "), *stickers = split(why, " | ");
    puzsim_alg *alg;
    if (plan->stage_count == MOST_STAGES ||
        puzsim_alg_parse(size, line, strlen(line), &alg, NULL) != PUZSIM_OK)
        return false;
    const size_t start = plan->length, length = puzsim_alg_length(alg);
    const bool fits = length <= MOST_MOVES - start;
    if (fits && length > 0) {
        memcpy(plan->moves + start, puzsim_alg_moves(alg), length * sizeof *plan->moves);
        plan->length += length;
        plan->turns += puzsim_alg_measure(alg).half_turns;
        plan->stages[plan->stage_count++] = (stage){start, plan->length, name, why, stickers};
    }
    puzsim_alg_destroy(alg);
    return fits;
}

solution read_solution(const any_cube *cube)
{
    solution plan = {.moves = scratch(MOST_MOVES * sizeof *plan.moves),
                     .stages = scratch(MOST_STAGES * sizeof *plan.stages)};
    bool is_sound = !is_solved(cube);
    for (char *line = text_of("%s", field("solution").text), *rest; *line; line = rest) {
        rest = split(line, "\n");
        is_sound = is_sound && read_stage(cube->size, line, &plan);
    }
    const any_cube end = after_moves(*cube, plan.moves, plan.length);
    return is_sound && is_solved(&end) ? plan : (solution){0};
}

char *stages_text(const puzsim_stages *stages)
{
    char *text = text_of("%s", "");
    const puzsim_stage *each;
    for (size_t i = 0; (each = puzsim_stages_at(stages, i)); i++) {
        const char *places = "";
        for (size_t k = 0; k < each->sticker_count; k++)
            places = text_of("%s %" PRIu32, places, each->stickers[k]);
        text = text_of("%s%s // %s%s%s | %s |%s\n", text, alg_text(each->moves), each->name,
                       *each->case_name ? " " : "", each->case_name, each->why,
                       *places ? places : " ");
    }
    return text;
}

void forget_solution(void)
{
    page_set("solution", "");
    page_set("step", "1");
    page_set("bound", "");
    page_set("shorter", "");
}

size_t moves_followed(const solution *plan)
{
    return (size_t)step_within(plan->length + 1) - 1;
}

void show_turn(puzsim_ncube_move move)
{
    say("turn", "%d %d %d %d", move.face, move.quarters, move.first, move.last);
}

static void describe_move(size_t size, puzsim_ncube_move move)
{
    static const char *const faces[] = {"top", "right", "front", "bottom", "left", "back"};
    static const char *const ways[] = {"clockwise", "half way round", "anticlockwise"};
    const char *face = faces[move.face], *way = ways[move.quarters - 1];
    say("caption", "%s: ", moves_text(size, &move, 1));
    if (move.last == 0)
        say("caption", "turn the %s face %s.", face, way);
    else if (move.first == move.last)
        say("caption", "turn layer %d from the %s %s.", move.last + 1, face, way);
    else if (move.first > 0)
        say("caption", "turn layers %d to %d from the %s %s.", move.first + 1, move.last + 1, face,
            way);
    else if (move.last + 1U < size)
        say("caption", "turn the %d %s layers %s.", move.last + 1, face, way);
    else
        say("caption", "turn the whole cube %s, as seen from the %s.", way, face);
}

/* The stickers in play are followed from the stage's start. Without any, those that change are
 * marked. */
static void mark_step(const any_cube *cube, const solution *plan, const stage *current, char *marks)
{
    const size_t made = moves_followed(plan), count = sticker_count(cube);
    const any_cube before = after_moves(*cube, plan->moves, made > 0 ? made - 1 : 0),
                   now = after_moves(*cube, plan->moves, made);
    any_cube in_play = {.size = cube->size};
    mark_listed(cube, current->stickers, 1, (char *)in_play.stickers);
    in_play = after_moves(in_play, plan->moves + current->start, made - current->start);
    const bool has_pieces = made < plan->length && memchr(in_play.stickers, 1, count) &&
                            memchr(in_play.stickers, 0, count);
    for (size_t i = 0; i < count; i++)
        if (has_pieces ? !in_play.stickers[i] : now.stickers[i] != before.stickers[i])
            marks[i] = (char)(has_pieces ? NOT_IN_PLAY : CHANGED);
    if (made == plan->length)
        say("caption", "\nThe cube is solved.");
    else if (*current->why)
        say("caption", "\n%s", current->why);
    else
        say("caption", made > 0 ? "\nEach sticker that has changed has a ring."
                                : "\nEach face turns as seen from its own side.");
}

/* A step forwards or backwards is animated. The event's value is the step before it. */
static void animate_step(const solution *plan)
{
    const size_t made = moves_followed(plan);
    if (made > 0 && number_in("value") == made) {
        show_turn(plan->moves[made - 1]);
    } else if (made < plan->length && number_in("value") == made + 2) {
        puzsim_ncube_move undone = plan->moves[made];
        undone.quarters = (uint8_t)(4 - undone.quarters);
        show_turn(undone);
    }
}

/* The field "bound" is a length that no solution is shorter than. */
static void show_length(const solution *plan)
{
    const uint64_t bound = number_in("bound");
    say("answer", "%s%zu move%s.", bound == plan->turns ? "Proved shortest. " : "", plan->turns,
        plural(plan->turns));
    if (bound > 0 && bound < plan->turns)
        say("advice", "Not proved shortest. None has fewer than %" PRIu64 " move%s. %s", bound,
            plural(bound), is_solving() ? "The search goes on." : "The search has stopped.");
    if (!field_is("shorter", ""))
        say("shorter", "%s", "");
}

void show_solution(const any_cube *cube, const solution *plan, char *marks)
{
    const size_t made = moves_followed(plan);
    const stage *current = plan->stages;
    for (const stage *each = plan->stages; each < plan->stages + plan->stage_count; each++) {
        say("stages", "%s\t%s\n",
            moves_text(cube->size, plan->moves + each->start, each->end - each->start), each->name);
        if (each->start < made)
            current = each;
    }
    show_length(plan);
    show_step_number(made + 1, plan->length + 1);
    if (*current->name)
        say("heading", ": %s", current->name);
    if (made > 0)
        describe_move(cube->size, plan->moves[made - 1]);
    else
        say("caption", "Hold your cube like this.");
    mark_step(cube, plan, current, marks);
    if (event_is("step"))
        animate_step(plan);
}
