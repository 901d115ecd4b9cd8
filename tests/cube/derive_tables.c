/*
 * Prints the source of the tables that are derived from the 6x12 adjacency table.
 *
 *     derive_tables tables > lib/cube/tables.c
 *     derive_tables shuffles > lib/cube/arch/shuffles_simd.c
 *
 * A test checks that the committed files are what this prints.
 */
#include "cube/arch/shuffles.h"

#include <stdio.h>
#include <string.h>

static const char *const piece_names[PUZSIM_PIECES] = {
    "URF", "UFL", "ULB", "UBR", "DFR", "DLF", "DBL", "DRB", "UR", "UF",
    "UL",  "UB",  "DR",  "DF",  "DL",  "DB",  "FR",  "FL",  "BL", "BR"};

static uint8_t destination[PUZSIM_MOVE_COUNT][PUZSIM_STICKERS];
static uint8_t source[PUZSIM_MOVE_COUNT][PUZSIM_STICKERS];
static uint8_t piece_stickers[PUZSIM_PIECES][3];
static uint8_t next_on_piece[PUZSIM_STICKERS];

static void derive_destinations(void)
{
    for (size_t move = 0; move < PUZSIM_MOVE_COUNT; move++) {
        puzsim_cube numbered;
        for (size_t i = 0; i < PUZSIM_STICKERS; i++)
            numbered.stickers[i] = (uint8_t)i;
        puzsim_turn_face(&numbered, (puzsim_move)move);
        memcpy(source[move], numbered.stickers, PUZSIM_STICKERS);
        for (size_t i = 0; i < PUZSIM_STICKERS; i++)
            destination[move][numbered.stickers[i]] = (uint8_t)i;
    }
}

/* A sticker is on the piece that is named for exactly the faces that move it. */
static bool is_on_piece(size_t sticker, const char *name)
{
    for (unsigned face = 0; face < PUZSIM_FACES; face++) {
        bool moves = destination[puzsim_move_of(face, 1)][sticker] != sticker;
        if (moves != (strchr(name, PUZSIM_FACE_LETTERS[face]) != NULL))
            return false;
    }
    return true;
}

static void derive_pieces(void)
{
    for (size_t i = 0; i < PUZSIM_STICKERS; i++)
        next_on_piece[i] = (uint8_t)i;
    for (size_t piece = 0; piece < PUZSIM_PIECES; piece++) {
        const char *name = piece_names[piece];
        uint8_t *stickers = piece_stickers[piece];
        for (size_t i = 0; i < PUZSIM_STICKERS; i++)
            if (is_on_piece(i, name))
                stickers[strchr(name, PUZSIM_FACE_LETTERS[i / 9]) - name] = (uint8_t)i;
        for (size_t i = 0; name[i]; i++)
            next_on_piece[stickers[i]] = stickers[name[i + 1] ? i + 1 : 0];
    }
}

static void derive_pair(size_t first, size_t second, uint8_t pair[32])
{
    for (size_t i = 0; i < 32; i++)
        pair[i] = i % 16;
    for (size_t piece = 0; piece < PUZSIM_PIECES; piece++) {
        size_t first_of_kind = piece < PUZSIM_CORNERS ? 0 : PUZSIM_CORNERS;
        uint8_t *half = piece < PUZSIM_CORNERS ? pair : pair + 16;
        uint8_t landing = destination[second][destination[first][piece_stickers[piece][0]]];
        for (size_t place = 0; place < PUZSIM_PIECES; place++)
            for (size_t twist = 0; piece_names[place][twist]; twist++)
                if (piece_stickers[place][twist] == landing)
                    half[place - first_of_kind] = (uint8_t)(piece - first_of_kind + 16 * twist);
    }
}

static void print_row(const char *before, const uint8_t *row, size_t count, const char *after)
{
    for (size_t i = 0; i < count; i++)
        printf("%s%2d", i == 0 ? before : i % 18 == 0 && count > 32 ? ",\n     " : ",", row[i]);
    puts(after);
}

static void print_tables(void)
{
    puts("const uint8_t puzsim_cube_destination[PUZSIM_MOVE_COUNT][PUZSIM_STICKERS] = {");
    for (size_t move = 0; move < PUZSIM_MOVE_COUNT; move++)
        print_row("    {", destination[move], PUZSIM_STICKERS, "},");
    puts("};\n\nconst uint8_t puzsim_cube_piece_stickers[PUZSIM_PIECES][3] = {");
    for (size_t piece = 0; piece < PUZSIM_PIECES; piece++) {
        printf("    /* %-3s */", piece_names[piece]);
        print_row(" {", piece_stickers[piece], strlen(piece_names[piece]), "},");
    }
    puts("};\n\nconst uint8_t puzsim_cube_next_on_piece[PUZSIM_STICKERS] =");
    print_row("    {", next_on_piece, PUZSIM_STICKERS, "};");
}

/* The first two windows overlap, and the first serves the stickers that they share. */
static void derive_shuffle(size_t move, size_t window, uint8_t shuffle[PUZSIM_STICKERS])
{
    for (size_t place = 0; place < PUZSIM_STICKERS; place++) {
        size_t from = source[move][place], holder = 0;
        while (from >= puzsim_window_start(holder) + 16)
            holder++;
        shuffle[place] = holder == window ? (uint8_t)(from - puzsim_window_start(window)) : 128;
    }
}

static void print_shuffles(void)
{
    puts("_Alignas(64) const uint8_t "
         "puzsim_cube_move_shuffles[PUZSIM_MOVE_COUNT][PUZSIM_WINDOWS][64] = {");
    for (size_t move = 0; move < PUZSIM_MOVE_COUNT; move++)
        for (size_t window = 0; window < PUZSIM_WINDOWS; window++) {
            uint8_t shuffle[PUZSIM_STICKERS];
            derive_shuffle(move, window, shuffle);
            print_row(window == 0 ? "   {{" : "    {", shuffle, sizeof shuffle,
                      window == PUZSIM_WINDOWS - 1 ? "}}," : "},");
        }
    puts("};\n\n_Alignas(32) const uint8_t "
         "puzsim_cube_move_pairs[PUZSIM_MOVE_COUNT * PUZSIM_MOVE_COUNT][PUZSIM_PAIR_BYTES] = {");
    for (size_t first = 0; first < PUZSIM_MOVE_COUNT; first++)
        for (size_t second = 0; second < PUZSIM_MOVE_COUNT; second++) {
            uint8_t pair[32];
            derive_pair(first, second, pair);
            print_row("{", pair, sizeof pair, "},");
        }
    puts("};");
}

int main(int argc, char **argv)
{
    bool shuffles = argc == 2 && strcmp(argv[1], "shuffles") == 0;
    derive_destinations();
    derive_pieces();
    printf("/* Derived from the adjacency table by tests/cube/derive_tables.c. Do not edit. */\n"
           "#include \"cube/%s.h\"\n\n/* clang-format off */\n",
           shuffles ? "arch/shuffles" : "geometry");
    if (shuffles)
        print_shuffles();
    else
        print_tables();
    puts("/* clang-format on */");
    return 0;
}
