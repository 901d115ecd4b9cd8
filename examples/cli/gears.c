/* `puzsim gears`. */
#include "cli.h"

#include "judge/os/document.h"

#include <stdlib.h>
#include <string.h>

static const command_option option_pattern = {"to", "PATTERN",
                                              "a train in which ? matches either pole"};
static const command_option option_memory = {"memory", "MB",
                                             "the most for a search past 8 gears (default 256)"};
static const command_option option_gears = {"gears", "N", "how many gears (default 4)"};

enum { MOST_SCRAMBLED = 1000000 };

/* The operands. Free it with free_setup(). */
typedef struct gears_setup {
    puzsim_gear *train;
    puzsim_gears_move *moves;
    size_t count, turns;
    puzsim_lines *input; /* once an operand is "-" */
} gears_setup;

static void free_setup(gears_setup *setup)
{
    free(setup->train);
    free(setup->moves);
    puzsim_lines_destroy(setup->input);
}

/* Gives an operand, or for "-" all of standard input. */
static puzsim_status text_of(gears_setup *setup, const char *operand, puzsim_text *text,
                             puzsim_error *error)
{
    *text = (puzsim_text){operand, strlen(operand)};
    if (strcmp(operand, "-") != 0)
        return PUZSIM_OK;
    if (!setup->input && puzsim_lines_create(puzsim_source_fd(0), &setup->input) != PUZSIM_OK)
        return puzsim_no_memory(error);
    return puzsim_lines_rest(setup->input, text, error);
}

static int read_setup(const invocation *call, gears_setup *setup)
{
    const char *turns = call->operands[1];
    puzsim_text text;
    puzsim_error error;
    puzsim_status status = text_of(setup, call->operands[0], &text, &error);
    if (status == PUZSIM_OK && !(setup->train = malloc(text.length / 8 + 1)))
        status = puzsim_no_memory(&error);
    if (status == PUZSIM_OK)
        status = puzsim_gears_parse(text.text, text.length, setup->train, text.length / 8,
                                    &setup->count, &error);
    const char *faulty = status == PUZSIM_OK ? "TURNS" : "TRAIN";
    if (status == PUZSIM_OK)
        status = text_of(setup, turns ? turns : "", &text, &error);
    if (status == PUZSIM_OK && !(setup->moves = calloc(text.length / 2 + 1, sizeof *setup->moves)))
        status = puzsim_no_memory(&error);
    if (status == PUZSIM_OK)
        status = puzsim_gears_parse_moves(setup->count, text.text, text.length, setup->moves,
                                          text.length / 2, &setup->turns, &error);
    return status == PUZSIM_OK ? EXIT_OK : bad_value(call, faulty, &error);
}

static puzsim_status make_turns(gears_setup *setup, puzsim_gears_span *latest)
{
    puzsim_gears_train *handle;
    puzsim_status status = puzsim_gears_train_create(setup->train, setup->count, &handle);
    if (status != PUZSIM_OK)
        return status;
    for (size_t i = 0; i < setup->turns; i++)
        puzsim_gears_train_turn(handle, setup->moves[i].index, setup->moves[i].direction, latest);
    puzsim_gears_train_read(handle, 0, setup->count, setup->train);
    puzsim_gears_train_destroy(handle);
    return PUZSIM_OK;
}

static void print_train(const puzsim_gear *train, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        char text[PUZSIM_GEARS_TEXT_SIZE(1)];
        puzsim_gears_print(train + i, 1, text, sizeof text);
        fputs(text, stdout);
        putchar(i + 1 < count ? ' ' : '\n');
    }
}

static int turn_and_tell(const invocation *call, bool drawn)
{
    gears_setup setup = {0};
    puzsim_gears_span latest;
    int code = read_setup(call, &setup);
    if (code == EXIT_OK)
        code = conclude(call, make_turns(&setup, &latest), NULL);
    if (code == EXIT_OK && drawn)
        puzsim_draw_gears(setup.train, setup.count, setup.turns > 0 ? &latest : NULL,
                          terminal_style(call), puzsim_sink_file(stdout));
    else if (code == EXIT_OK)
        print_train(setup.train, setup.count);
    free_setup(&setup);
    return code;
}

static int run_gears_turn(const invocation *call)
{
    return turn_and_tell(call, false);
}

static int run_gears_show(const invocation *call)
{
    return turn_and_tell(call, true);
}

static puzsim_status print_solution(const puzsim_gears_search *search, puzsim_error *error)
{
    size_t length = puzsim_gears_search_length(search);
    puzsim_gears_move *moves = calloc(length + 1, sizeof *moves);
    if (!moves)
        return puzsim_no_memory(error);
    puzsim_gears_search_solution(search, moves, length, &length);
    for (size_t i = 0; i < length; i++) {
        char text[24];
        puzsim_gears_print_moves(moves + i, 1, text, sizeof text);
        printf(i > 0 ? " %s" : "%s", text);
    }
    putchar('\n');
    free(moves);
    return PUZSIM_OK;
}

static int solve(const invocation *call, const gears_setup *setup,
                 const puzsim_gear_pattern *pattern, size_t megabytes)
{
    puzsim_gears_search *search;
    puzsim_error error;
    if (puzsim_gears_search_create(megabytes << 20, &search) != PUZSIM_OK)
        return conclude(call, PUZSIM_ERROR_MEMORY, NULL);
    puzsim_status status =
        puzsim_gears_search_start(search, setup->train, setup->count, pattern, &error);
    if (status == PUZSIM_OK)
        status = puzsim_gears_search_run(search, UINT64_MAX, &error);
    if (status == PUZSIM_OK)
        status = print_solution(search, &error);
    puzsim_gears_search_destroy(search);
    if (status == PUZSIM_ERROR_LIMIT)
        return fault(call,
                     "the search reached its limit of %zu MB with no answer; --memory MB raises it",
                     megabytes);
    return conclude(call, status, &error);
}

static int run_gears_solve(const invocation *call)
{
    uint64_t megabytes = PUZSIM_GEARS_DEFAULT_MEMORY >> 20;
    if (!required_option(call, &option_pattern) ||
        !number_option(call, &option_memory, 1, SIZE_MAX >> 20, &megabytes))
        return EXIT_MISUSE;
    const char *to = given(call, &option_pattern);
    size_t room = strlen(to) / 8, count = 0;
    puzsim_gear_pattern *pattern = calloc(room + 1, sizeof *pattern);
    gears_setup setup = {0};
    puzsim_error error;
    int code = pattern ? read_setup(call, &setup) : conclude(call, PUZSIM_ERROR_MEMORY, NULL);
    if (code == EXIT_OK &&
        puzsim_gears_parse_pattern(to, strlen(to), pattern, room, &count, &error) != PUZSIM_OK)
        code = bad_value(call, "--to", &error);
    if (code == EXIT_OK)
        code = count == setup.count ? solve(call, &setup, pattern, (size_t)megabytes)
                                    : fault(call, "the train has %zu gear%s, but --to has %zu",
                                            setup.count, setup.count == 1 ? "" : "s", count);
    free(pattern);
    free_setup(&setup);
    return code;
}

/* At least two. Past 8 gears, so few that `solve` finds them within its default memory. */
static size_t turns_to_scramble(uint64_t gears)
{
    size_t turns = 2;
    for (uint64_t ways = gears * gears * gears; gears > 8 && ways <= 100000; ways *= gears)
        turns++;
    return gears > 8 ? turns : 4 * (size_t)gears + 1;
}

static int run_gears_scramble(const invocation *call)
{
    uint64_t seed = puzsim_fresh_seed(), gears = 4;
    if (!number_option(call, &option_gears, 1, MOST_SCRAMBLED, &gears) ||
        !number_option(call, &option_seed, 0, UINT64_MAX, &seed))
        return EXIT_MISUSE;
    puzsim_random random = puzsim_random_seeded(seed);
    const size_t count = (size_t)gears;
    puzsim_gear *train = malloc(2 * count);
    if (!train)
        return conclude(call, PUZSIM_ERROR_MEMORY, NULL);
    puzsim_gear *target = train + count;
    do {
        puzsim_gears_random(&random, count, train);
        puzsim_gears_scramble(&random, turns_to_scramble(gears), memcpy(target, train, count),
                              count);
    } while (memcmp(train, target, count) == 0);
    print_train(train, count);
    print_train(target, count);
    free(train);
    return EXIT_OK;
}

static const char train_help[] =
    "A train is gears such as '10100000 01101100': the teeth clockwise from the top, with\n"
    "0 for N and 1 for S. Turns are such as '1+ 3-'. Either may be - for standard input.\n";

const command gears_turn_command = {
    .name = "turn",
    .operands = "TRAIN TURNS",
    .summary = "Print the train after some turns",
    .details = train_help,
    .least_operands = 2,
    .most_operands = 2,
    .run = run_gears_turn,
};

const command gears_show_command = {
    .name = "show",
    .operands = "TRAIN [TURNS]",
    .summary = "Draw the train, and what the last turn changed",
    .details = train_help,
    .least_operands = 1,
    .most_operands = 2,
    .options = {&option_svg},
    .run = run_gears_show,
};

const command gears_solve_command = {
    .name = "solve",
    .operands = "TRAIN",
    .summary = "Print the fewest turns that lead --to a pattern",
    .details = train_help,
    .least_operands = 1,
    .most_operands = 1,
    .options = {&option_pattern, &option_memory},
    .run = run_gears_solve,
};

const command gears_scramble_command = {
    .name = "scramble",
    .operands = "",
    .summary = "Print a train, and a target that can be reached from it",
    .options = {&option_gears, &option_seed},
    .run = run_gears_scramble,
};
