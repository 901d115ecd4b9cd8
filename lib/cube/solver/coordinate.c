#include "cube/solver/coordinate.h"

#include <stdlib.h>
#include <string.h>

static puzsim_move mirrored_move(puzsim_move move, size_t symmetry)
{
    static const char mirrors[4][PUZSIM_FACES + 1] = {"DRFULB", "ULFDRB", "URBDLF", "UFRDBL"};
    for (size_t i = 0; i < 4; i++)
        if (symmetry >> i & 1)
            move = puzsim_move_of((unsigned)puzsim_face_named(mirrors[i][puzsim_move_face(move)]),
                                  4 - puzsim_move_quarters(move));
    return move;
}

/* No face turns twice running, and opposite faces, which commute, turn in one order only. */
static bool may_follow(unsigned previous_face, unsigned face)
{
    return face != previous_face && face + 3 != previous_face;
}

static void add_phase_move(puzsim_phase *phase, puzsim_move move)
{
    size_t index = phase->move_count++;
    puzsim_cube cube = puzsim_cube_solved();
    puzsim_cube_turn(&cube, move);
    puzsim_pieces_from_cube(&cube, &phase->effects[index], NULL);
    phase->moves[index] = move;
    phase->members |= UINT32_C(1) << move;
    for (unsigned previous = 0; previous <= PUZSIM_MOVE_COUNT; previous++)
        if (previous == PUZSIM_MOVE_COUNT ||
            may_follow(puzsim_move_face((puzsim_move)previous), puzsim_move_face(move)))
            phase->followers[previous] |= UINT32_C(1) << index;
}

static uint8_t chain_of(const puzsim_phase *phase, size_t first, size_t second)
{
    uint8_t images[PUZSIM_MOVE_COUNT], chained = 0;
    for (size_t i = 0; i < phase->move_count; i++)
        images[i] = phase->image[second][phase->image[first][i]];
    while (memcmp(phase->image[chained], images, phase->move_count) != 0)
        chained++;
    return chained;
}

void puzsim_phase_prepare(puzsim_phase *phase, bool second)
{
    uint8_t index_of[PUZSIM_MOVE_COUNT] = {0};
    /* Phase 1 cannot swap R with F, since the two treat flips differently. */
    phase->symmetry_count = second ? 16 : 8;
    for (unsigned i = 0; i < PUZSIM_MOVE_COUNT; i++) {
        puzsim_move move = (puzsim_move)i;
        bool sideways = puzsim_face_axis(puzsim_move_face(move)) != PUZSIM_FACE_U;
        if (second && sideways && puzsim_move_quarters(move) != 2)
            continue;
        index_of[move] = (uint8_t)phase->move_count;
        add_phase_move(phase, move);
    }
    for (size_t symmetry = 0; symmetry < PUZSIM_MOST_SYMMETRIES; symmetry++)
        for (size_t i = 0; i < phase->move_count; i++)
            phase->image[symmetry][i] = index_of[mirrored_move(phase->moves[i], symmetry)];
    for (size_t one = 0; one < phase->symmetry_count; one++)
        for (size_t other = 0; other < phase->symmetry_count; other++)
            phase->chained[one][other] = chain_of(phase, one, other);
}

/* How a value was first reached from the solved cube. */
typedef struct value_route {
    uint16_t value, parent;
    uint8_t move;
    puzsim_pieces example;
} value_route;

typedef struct value_walk {
    puzsim_coordinate *coordinate;
    puzsim_coordinate_definition definition;
    value_route *routes; /* each after its parent */
    uint16_t *seen;      /* by value; it borrows the room of `classified` */
    size_t reached;
} value_walk;

static void derive_moves(value_walk *walk)
{
    const puzsim_phase *phase = walk->coordinate->phase;
    walk->routes[0].example = puzsim_pieces_solved();
    walk->reached = 1;
    for (size_t i = 0; i < walk->reached; i++) {
        const value_route *route = &walk->routes[i];
        for (size_t move = 0; move < phase->move_count; move++) {
            value_route next = {0, route->value, (uint8_t)move,
                                puzsim_pieces_then(&route->example, &phase->effects[move])};
            next.value = (uint16_t)walk->definition.value(&next.example);
            walk->coordinate->moved[route->value * phase->move_count + move] = next.value;
            if (next.value != 0 && !walk->seen[next.value]) {
                walk->seen[next.value] = true;
                walk->routes[walk->reached++] = next;
            }
        }
    }
}

/* The mirror image of a value is where the mirror image of its route leads. */
static void derive_mirrors(const value_walk *walk)
{
    const puzsim_coordinate *coordinate = walk->coordinate;
    const puzsim_phase *phase = coordinate->phase;
    for (size_t symmetry = 0; symmetry < phase->symmetry_count; symmetry++) {
        uint16_t *images = coordinate->mirrored + symmetry * coordinate->size;
        for (const value_route *route = walk->routes + 1; route < walk->routes + walk->reached;
             route++)
            images[route->value] = coordinate->moved[images[route->parent] * phase->move_count +
                                                     phase->image[symmetry][route->move]];
    }
}

static void derive_classes(puzsim_coordinate *coordinate)
{
    for (size_t value = 0; value < coordinate->size; value++) {
        size_t least = value, to_least = 0;
        for (size_t symmetry = 1; symmetry < coordinate->phase->symmetry_count; symmetry++) {
            size_t image = coordinate->mirrored[symmetry * coordinate->size + value];
            to_least = image < least ? symmetry : to_least;
            least = image < least ? image : least;
        }
        size_t first = least == value ? PUZSIM_MOST_SYMMETRIES * coordinate->class_count++
                                      : coordinate->classified[least];
        coordinate->classified[value] = (uint16_t)(first + to_least);
    }
}

bool puzsim_coordinate_build(puzsim_coordinate *coordinate, const puzsim_phase *phase,
                             puzsim_coordinate_definition definition)
{
    coordinate->phase = phase;
    coordinate->size = definition.size;
    coordinate->moved = (uint16_t *)calloc(definition.size * phase->move_count, sizeof(uint16_t));
    coordinate->mirrored =
        (uint16_t *)calloc(definition.size * phase->symmetry_count, sizeof(uint16_t));
    coordinate->classified = (uint16_t *)calloc(definition.size, sizeof(uint16_t));
    value_walk walk = {coordinate, definition,
                       (value_route *)calloc(definition.size, sizeof(value_route)),
                       coordinate->classified, 0};
    bool allocated = coordinate->moved && coordinate->mirrored && walk.seen && walk.routes;
    if (allocated) {
        derive_moves(&walk);
        derive_mirrors(&walk);
        derive_classes(coordinate);
    }
    free(walk.routes);
    return allocated;
}

bool puzsim_coordinate_reduce(puzsim_coordinate *coordinate)
{
    size_t moves = coordinate->phase->move_count, filled = 0;
    uint16_t *reduced = (uint16_t *)malloc(coordinate->class_count * moves * sizeof *reduced);
    if (!reduced)
        return false;
    for (size_t value = 0; value < coordinate->size; value++)
        for (size_t move = 0; move < moves && puzsim_leads_its_class(coordinate, value); move++)
            reduced[filled++] = coordinate->classified[coordinate->moved[value * moves + move]];
    free(coordinate->moved);
    free(coordinate->mirrored);
    coordinate->moved = reduced;
    coordinate->mirrored = NULL;
    return true;
}

void puzsim_coordinate_free(puzsim_coordinate *coordinate)
{
    free(coordinate->moved);
    free(coordinate->mirrored);
    free(coordinate->classified);
}
