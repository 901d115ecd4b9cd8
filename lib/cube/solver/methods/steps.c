/* The beginner's method and CFOP. */
#include "cube/solver/methods/steps.h"

/* clang-format off */
enum {
    DFR = 1 << 4, DLF = 1 << 5, DBL = 1 << 6, DRB = 1 << 7,
    DR = 1 << 12, DF = 1 << 13, DL = 1 << 14, DB = 1 << 15,
    FR = 1 << 16, FL = 1 << 17, BL = 1 << 18, BR = 1 << 19,
    TOP_CORNERS = 0xF, TOP_EDGES = 0xF00, TOP = TOP_CORNERS | TOP_EDGES
};

#define TURNS(count) ((count) * PUZSIM_TURN_COST)
#define TURNS_OF(face) {face, TURNS(1)}, {face "'", TURNS(1)}, {face "2", TURNS(1)}
#define END {NULL, 0}

/* A beginner looks at the cube again before each algorithm, so two cost more than one repeated. */
#define ALGORITHM(turns) (TURNS(turns) + TURNS(6))

static const puzsim_phrase all_but_the_back[] = {
    TURNS_OF("F"), TURNS_OF("R"), TURNS_OF("L"), TURNS_OF("U"), TURNS_OF("D"), END};

static const puzsim_phrase corner_insertions[] = {
    TURNS_OF("U"),
    {"R U R' U'", ALGORITHM(4)},
    {"U R U' R'", ALGORITHM(4)},
    {"(R U R' U')3", ALGORITHM(8)},
    END};

static const puzsim_phrase edge_insertions[] = {
    TURNS_OF("U"),
    {"U R U' R' U' F' U F", ALGORITHM(8)},
    {"U' L' U L U F U' F'", ALGORITHM(8)},
    END};

static const puzsim_phrase edge_flip[] = {TURNS_OF("U"), {"F R U R' U' F'", ALGORITHM(6)}, END};

static const puzsim_phrase sune[] = {TURNS_OF("U"), {"R U R' U R U2 R'", ALGORITHM(7)}, END};

static const puzsim_phrase corner_cycle[] = {
    TURNS_OF("U"), {"R' F R' B2 R F' R' B2 R2", ALGORITHM(9)}, END};

static const puzsim_phrase edge_cycle[] = {
    {"F2 U L R' F2 L' R U F2", ALGORITHM(9)},
    {"(F2 U L R' F2 L' R U F2)2", ALGORITHM(18)},
    END};

static const puzsim_method_step beginner[] = {
    {PUZSIM_STAGE_CROSS_EDGE, {DF, DR, DB, DL},
     PUZSIM_AIM_HOME, PUZSIM_HELD_FACING, all_but_the_back, NULL},
    {PUZSIM_STAGE_BOTTOM_CORNER, {DFR, DRB, DBL, DLF},
     PUZSIM_AIM_HOME, PUZSIM_HELD_ANY_WAY, corner_insertions, NULL},
    {PUZSIM_STAGE_MIDDLE_EDGE, {FR, BR, BL, FL},
     PUZSIM_AIM_HOME, PUZSIM_HELD_ANY_WAY, edge_insertions, NULL},
    {PUZSIM_STAGE_TOP_CROSS, {TOP_EDGES}, PUZSIM_AIM_ORIENTED, PUZSIM_HELD_STILL, edge_flip, NULL},
    {PUZSIM_STAGE_TOP_FACE, {TOP_CORNERS}, PUZSIM_AIM_ORIENTED, PUZSIM_HELD_STILL, sune, NULL},
    {PUZSIM_STAGE_TOP_CORNERS, {TOP_CORNERS}, PUZSIM_AIM_HOME, PUZSIM_HELD_STILL, corner_cycle, NULL},
    {PUZSIM_STAGE_TOP_EDGES, {TOP_EDGES}, PUZSIM_AIM_HOME, PUZSIM_HELD_ANY_WAY, edge_cycle, NULL}};

static const puzsim_phrase every_turn[] = {
    TURNS_OF("R"), TURNS_OF("L"), TURNS_OF("F"), TURNS_OF("D"), TURNS_OF("U"), TURNS_OF("B"), END};

/* Opens a slot, turns the top and closes the slot. */
#define TRIGGERS(open, close, cost) \
    {open " U " close, cost}, {open " U' " close, cost}, {open " U2 " close, cost}

/* Hands would sooner rotate the cube and turn R or L than turn F, so F costs more than that. */
static const puzsim_phrase triggers[] = {
    TURNS_OF("U"),
    TRIGGERS("R", "R'", TURNS(3)),
    TRIGGERS("R'", "R", TURNS(3)),
    TRIGGERS("L'", "L", TURNS(3)),
    TRIGGERS("L", "L'", TURNS(3)),
    TRIGGERS("F'", "F", TURNS(3) + PUZSIM_ROTATION_COST + 1),
    TRIGGERS("F", "F'", TURNS(3) + PUZSIM_ROTATION_COST + 1),
    {"R' F R F'", TURNS(4) + 1},
    {"F R' F' R", TURNS(4) + 1},
    {"L F' L' F", TURNS(4) + 1},
    {"F' L F L'", TURNS(4) + 1},
    END};

static const puzsim_phrase top_turns[] = {TURNS_OF("U"), END};

static const puzsim_method_step cfop[] = {
    {PUZSIM_STAGE_CROSS, {DF | DR | DB | DL}, PUZSIM_AIM_HOME, PUZSIM_HELD_STILL, every_turn, NULL},
    {PUZSIM_STAGE_PAIR, {DFR | FR, DRB | BR, DBL | BL, DLF | FL},
     PUZSIM_AIM_HOME, PUZSIM_HELD_ANY_WAY, triggers, NULL},
    {PUZSIM_STAGE_OLL, {TOP}, PUZSIM_AIM_ORIENTED, PUZSIM_HELD_STILL, top_turns, puzsim_oll_cases},
    {PUZSIM_STAGE_PLL, {TOP}, PUZSIM_AIM_HOME, PUZSIM_HELD_STILL, top_turns, puzsim_pll_cases}};
/* clang-format on */

const puzsim_method_plan puzsim_method_plans[] = {
    {beginner, sizeof beginner / sizeof *beginner, false},
    {cfop, sizeof cfop / sizeof *cfop, true},
};

const puzsim_stage_wording puzsim_stage_wordings[] = {
    {"", ""},
    {"inspection", "Hold the cube with the centre of the cross's colour at the bottom."},
    {"cross edge", "Bring this edge to the bottom of the front, so that it matches both centres, "
                   "and put back any finished edge that has to move."},
    {"bottom corner",
     "With this corner on top, above its place at the front right, do R U R' U' if its bottom "
     "colour faces right, three times if it faces up, or U R U' R' if it faces you; a corner that "
     "is stuck below is first lifted out the same way."},
    {"middle edge",
     "With this edge on top, matching the front centre, send it right with U R U' R' U' F' U F or "
     "left with U' L' U L U F U' F'; an edge that is stuck in the middle is first lifted out the "
     "same way."},
    {"top cross", "Turn the top until its line runs from left to right, or its L points back and "
                  "left, and do F R U R' U' F', until the top shows a cross."},
    {"top face", "Twist the corners with R U R' U R U2 R', turning the top in between, until just "
                 "one faces up, at the front left, and a last go makes the top one colour."},
    {"top corners",
     "Turn two corners that match to the back, if there are any, and do R' F R' B2 R "
     "F' R' B2 R2, until a turn of the top puts all four in place."},
    {"top edges",
     "Hold a finished side at the back, if there is one, and do F2 U L R' F2 L' R U F2, "
     "which moves the other three edges round, until the cube is solved."},
    {"cross", "Solve the four bottom edges together, in the fewest turns."},
    {"pair", "Join this corner and edge and put them in their slot together, which solves part of "
             "two layers at once."},
    {"OLL", "Turn the top to line up its pattern, and make it one colour with the algorithm for "
            "that case."},
    {"PLL", "Move the top pieces to their places, with the algorithm for their case and turns of "
            "the top to line it up."},
};
