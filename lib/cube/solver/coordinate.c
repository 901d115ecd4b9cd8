#include "cube/solver/coordinate.h"

#include <stdlib.h>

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
    const puzsim_coordinate *coordinate = walk->coordinate;
    walk->routes[0].example = puzsim_pieces_solved();
    walk->reached = 1;
    for (size_t i = 0; i < walk->reached; i++) {
        const value_route *route = &walk->routes[i];
        for (size_t move = 0; move < coordinate->move_count; move++) {
            value_route next = {
                0, route->value, (uint8_t)move,
                puzsim_pieces_then(&route->example, &coordinate->moves->effects[move])};
            next.value = (uint16_t)walk->definition.value(&next.example);
            coordinate->moved[route->value * coordinate->move_count + move] = next.value;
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
    for (size_t symmetry = 0; symmetry < PUZSIM_SYMMETRIES; symmetry++) {
        uint16_t *images = coordinate->mirrored + symmetry * coordinate->size;
        for (const value_route *route = walk->routes + 1; route < walk->routes + walk->reached;
             route++)
            images[route->value] =
                coordinate->moved[images[route->parent] * coordinate->move_count +
                                  coordinate->moves->image[symmetry][route->move]];
    }
}

size_t puzsim_coordinate_classify(const puzsim_coordinate *coordinate, size_t symmetry_count,
                                  uint16_t *classified)
{
    size_t class_count = 0;
    for (size_t value = 0; value < coordinate->size; value++) {
        size_t least = value, to_least = 0;
        for (size_t symmetry = 1; symmetry < symmetry_count; symmetry++) {
            size_t image = coordinate->mirrored[symmetry * coordinate->size + value];
            to_least = image < least ? symmetry : to_least;
            least = image < least ? image : least;
        }
        size_t first = least == value ? PUZSIM_SYMMETRIES * class_count++ : classified[least];
        classified[value] = (uint16_t)(first + to_least);
    }
    return class_count;
}

bool puzsim_coordinate_build(puzsim_coordinate *coordinate, const puzsim_metric_moves *moves,
                             puzsim_coordinate_definition definition)
{
    coordinate->moves = moves;
    coordinate->move_count = definition.of_phase_2 ? moves->phase_2_count : moves->count;
    coordinate->symmetry_count = definition.of_phase_2 ? PUZSIM_SYMMETRIES : PUZSIM_SYMMETRIES / 2;
    coordinate->size = definition.size;
    coordinate->moved =
        (uint16_t *)calloc(definition.size * coordinate->move_count, sizeof(uint16_t));
    coordinate->mirrored =
        (uint16_t *)calloc(definition.size * PUZSIM_SYMMETRIES, sizeof(uint16_t));
    coordinate->classified = (uint16_t *)calloc(definition.size, sizeof(uint16_t));
    value_walk walk = {coordinate, definition,
                       (value_route *)calloc(definition.size, sizeof(value_route)),
                       coordinate->classified, 0};
    bool allocated = coordinate->moved && coordinate->mirrored && walk.seen && walk.routes;
    if (allocated) {
        derive_moves(&walk);
        derive_mirrors(&walk);
        coordinate->class_count = puzsim_coordinate_classify(coordinate, coordinate->symmetry_count,
                                                             coordinate->classified);
    }
    free(walk.routes);
    return allocated;
}

bool puzsim_coordinate_reduce(puzsim_coordinate *coordinate)
{
    size_t moves = coordinate->move_count, filled = 0;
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
