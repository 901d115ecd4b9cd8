/* A game of gears: turn the train until it looks like the target. The argument is a seed. */
#include <puzsim/puzsim.h>
#include <stdlib.h>
#include <string.h>

enum { GEARS = 4, ROOM = 64 };

int main(int argc, char **argv)
{
    puzsim_random random = puzsim_random_seeded(argc > 1 ? strtoull(argv[1], NULL, 10) : 1);
    puzsim_gear train[GEARS], target[GEARS];
    puzsim_gear_pattern goal[GEARS];
    puzsim_gears_random(&random, GEARS, train);
    memcpy(target, train, sizeof train);
    puzsim_gears_scramble(&random, 5, target, GEARS);
    for (size_t i = 0; i < GEARS; i++)
        goal[i] = (puzsim_gear_pattern){.poles = target[i], .fixed = 0xFF};
    puts("Reach this:");
    puzsim_draw_gears(target, GEARS, NULL, PUZSIM_DRAW_TEXT, puzsim_sink_file(stdout));

    puzsim_gears_move moves[ROOM];
    puzsim_gears_span moved;
    puzsim_error error;
    size_t made = 0, count;
    char line[2 * ROOM];
    while (!puzsim_gears_match(train, GEARS, goal)) {
        puts("\nYour train:");
        puzsim_draw_gears(train, GEARS, made > 0 ? &moved : NULL, PUZSIM_DRAW_TEXT,
                          puzsim_sink_file(stdout));
        puts("Type turns such as 1+ 3-, or ? for the best way from here.");
        if (!fgets(line, sizeof line, stdin))
            return 0;
        if (line[0] == '?') {
            bool found = puzsim_gears_solve(train, GEARS, goal, PUZSIM_GEARS_DEFAULT_MEMORY, moves,
                                            ROOM, &count) == PUZSIM_OK;
            puzsim_gears_print_moves(moves, found ? count : 0, line, sizeof line);
            puts(found ? line : "No turns lead there any more.");
        } else if (puzsim_gears_parse_moves(GEARS, line, strlen(line), moves, ROOM, &count,
                                            &error)) {
            puts(error.message);
        } else {
            for (size_t i = 0; i < count; i++, made++)
                puzsim_gears_turn(train, GEARS, moves[i].index, moves[i].direction, &moved);
        }
    }
    printf("Solved in %zu turns.\n", made);
}
