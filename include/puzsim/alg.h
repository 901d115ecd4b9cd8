/**
 * @file
 * Algorithms as values: moves in WCA and SiGN notation, parsed once for one size of cube.
 */
#ifndef PUZSIM_ALG_H
#define PUZSIM_ALG_H

#include <puzsim/ncube.h>
#include <puzsim/solver.h>

PUZSIM_BEGIN_DECLS

/** The most moves in an algorithm once its groups are expanded. */
#define PUZSIM_ALG_MAX_MOVES 10000000

/** The most brackets that may be open at once. */
#define PUZSIM_ALG_MAX_NESTING 64

/**
 * A list of moves, with the size of cube that it is for. One that has only face turns, such as
 * `R U2 F'`, means the same on every size, and *fits* them all. Any other fits its own size.
 */
typedef struct puzsim_alg puzsim_alg;

/** The sides that a mirror swaps. */
typedef enum puzsim_mirror {
    PUZSIM_MIRROR_LEFT_RIGHT, /**< The usual mirror, in the plane of M. */
    PUZSIM_MIRROR_FRONT_BACK, /**< In the plane of S. */
    PUZSIM_MIRROR_UP_DOWN     /**< In the plane of E. */
} puzsim_mirror;

/** What lower-case letters mean. */
typedef enum puzsim_notation {
    PUZSIM_NOTATION_SIGN, /**< WCA and SiGN: `r` is two layers, and `m` all inner layers. */
    PUZSIM_NOTATION_OLD,  /**< `r` is the second layer alone, `m` the middle one, `M` all inner. */
    /**
     * For text from a person who has not said which. It is read as SiGN, but a lower-case face from
     * size 4, and `m`, `e` or `s` on an odd cube from size 5, are refused unless the text also has
     * a form that only SiGN has, such as `3r` or `2R`.
     */
    PUZSIM_NOTATION_UNNAMED
} puzsim_notation;

/** The length of an algorithm. An outer block counts 1, an inner slice 2 and a rotation 0. */
typedef struct puzsim_alg_metrics {
    size_t half_turns;    /**< In the half-turn metric. */
    size_t quarter_turns; /**< In the quarter-turn metric, where a half turn counts double. */
} puzsim_alg_metrics;

/**
 * Parses SiGN notation, such as `R U2 3Rw' (M U)4 [F: [R, U]]`, for a size of cube. Labels, times
 * and comments are skipped, and text that people write with two meanings is refused with both.
 * Free the result with puzsim_alg_destroy().
 *
 * Time: linear in the text and in the expanded moves. Limits are checked before expanding.
 *
 * @return PUZSIM_OK; PUZSIM_ERROR_SYNTAX; PUZSIM_ERROR_RANGE for a size below 2 or a layer that
 *         the size lacks; PUZSIM_ERROR_LIMIT; PUZSIM_ERROR_MEMORY.
 */
PUZSIM_API puzsim_status puzsim_alg_parse(size_t size, const char *text, size_t length,
                                          puzsim_alg **alg, puzsim_error *error);

/**
 * As puzsim_alg_parse(), in a notation of your choice, and with a warning.
 *
 * @param warning  If not NULL, says on success that the text ends with a length, such as `(12f)`,
 *                 which is not the algorithm's. Otherwise its message is empty.
 * @return Also PUZSIM_ERROR_RANGE if @p notation is none of the three.
 */
PUZSIM_API puzsim_status puzsim_alg_parse_as(size_t size, puzsim_notation notation,
                                             const char *text, size_t length, puzsim_alg **alg,
                                             puzsim_error *warning, puzsim_error *error);

/** How far a reader is into a csTimer export. */
typedef enum puzsim_cstimer_part {
    PUZSIM_CSTIMER_NONE,     /**< No line so far is part of one. */
    PUZSIM_CSTIMER_HEADING,  /**< Among the statistics at its top. */
    PUZSIM_CSTIMER_SCRAMBLES /**< In its list of times and scrambles. */
} puzsim_cstimer_part;

/**
 * For reading an algorithm a line: tells whether a line should be passed over, as part of the
 * heading of a csTimer export, or as a blank line in one. A line that holds moves is never a
 * heading.
 *
 * Time: linear in the line.
 *
 * @param part  Start it as PUZSIM_CSTIMER_NONE, and pass it with each line.
 */
PUZSIM_API bool puzsim_cstimer_is_heading(const char *line, size_t length,
                                          puzsim_cstimer_part *part);

/**
 * Makes an algorithm from a copy of some moves. Free it with puzsim_alg_destroy().
 *
 * @return PUZSIM_OK; PUZSIM_ERROR_RANGE for a size below 2 or a move that the size lacks;
 *         PUZSIM_ERROR_LIMIT; PUZSIM_ERROR_MEMORY.
 */
PUZSIM_API puzsim_status puzsim_alg_create(size_t size, const puzsim_ncube_move *moves,
                                           size_t count, puzsim_alg **alg);

/**
 * Makes an algorithm from face turns, for any size. Free it with puzsim_alg_destroy().
 *
 * @return PUZSIM_OK; PUZSIM_ERROR_RANGE for a size below 2 or a value that is no move;
 *         PUZSIM_ERROR_LIMIT; PUZSIM_ERROR_MEMORY.
 */
PUZSIM_API puzsim_status puzsim_alg_from_face_turns(size_t size, const puzsim_move *turns,
                                                    size_t count, puzsim_alg **alg,
                                                    puzsim_error *error);

/**
 * Makes a solver's result into an algorithm of size 3, which fits every size.
 * Free it with puzsim_alg_destroy().
 *
 * @return PUZSIM_OK; PUZSIM_ERROR_RANGE if the solution is not well formed; PUZSIM_ERROR_MEMORY.
 */
PUZSIM_API puzsim_status puzsim_alg_from_solution(const puzsim_solution *solution,
                                                  puzsim_alg **alg);

/**
 * Copies an algorithm into a solution, whose moves puzsim_cube_turn() takes.
 *
 * @return PUZSIM_OK; PUZSIM_ERROR_RANGE unless it is all face turns;
 *         PUZSIM_ERROR_LIMIT past PUZSIM_SOLUTION_MAX_MOVES.
 */
PUZSIM_API puzsim_status puzsim_alg_to_solution(const puzsim_alg *alg, puzsim_solution *solution);

/**
 * Adds the moves of @p more, which may be @p alg itself, at the end of @p alg.
 *
 * Time: linear in the moves added, on average.
 *
 * @return PUZSIM_OK; PUZSIM_ERROR_RANGE unless @p more fits the size of @p alg;
 *         PUZSIM_ERROR_LIMIT; PUZSIM_ERROR_MEMORY.
 */
PUZSIM_API puzsim_status puzsim_alg_append(puzsim_alg *alg, const puzsim_alg *more,
                                           puzsim_error *error);

/**
 * As puzsim_alg_append(), for an array of moves, which may be some of the algorithm's own.
 *
 * @return PUZSIM_OK; PUZSIM_ERROR_RANGE for a move that the size lacks; PUZSIM_ERROR_LIMIT;
 *         PUZSIM_ERROR_MEMORY.
 */
PUZSIM_API puzsim_status puzsim_alg_append_moves(puzsim_alg *alg, const puzsim_ncube_move *moves,
                                                 size_t count, puzsim_error *error);

/** Frees an algorithm, which may be NULL. */
PUZSIM_API void puzsim_alg_destroy(puzsim_alg *alg);

/** Returns the size of cube that it is for. */
PUZSIM_API size_t puzsim_alg_size(const puzsim_alg *alg);

/** Returns how many moves it has, with groups expanded and idle moves such as `R0` left out. */
PUZSIM_API size_t puzsim_alg_length(const puzsim_alg *alg);

/** Returns its moves. The pointer stays valid until the algorithm is appended to or freed. */
PUZSIM_API const puzsim_ncube_move *puzsim_alg_moves(const puzsim_alg *alg);

/**
 * Writes the standard form: expanded, single spaces, `Rw` for wide turns, amounts `R` `R2` `R'`.
 * Layers are counted from the nearer face, so the same layers always have the same name.
 *
 * @return The length of the whole text, which is cut to fit as snprintf cuts it.
 */
PUZSIM_API size_t puzsim_alg_print(const puzsim_alg *alg, char *text, size_t size);

/**
 * Performs an algorithm on a 3x3x3.
 *
 * @return PUZSIM_OK, or PUZSIM_ERROR_RANGE unless it fits that size.
 */
PUZSIM_API puzsim_status puzsim_cube_apply_alg(puzsim_cube *cube, const puzsim_alg *alg);

/**
 * Performs an algorithm on a cube of any size.
 *
 * @return PUZSIM_OK, or PUZSIM_ERROR_RANGE unless it fits that size.
 */
PUZSIM_API puzsim_status puzsim_ncube_apply_alg(puzsim_ncube *cube, const puzsim_alg *alg);

/** Turns an algorithm into the one that undoes it. */
PUZSIM_API void puzsim_alg_invert(puzsim_alg *alg);

/**
 * Turns an algorithm into its mirror image.
 *
 * @return PUZSIM_OK, or PUZSIM_ERROR_RANGE if @p mirror is none of the three.
 */
PUZSIM_API puzsim_status puzsim_alg_mirror(puzsim_alg *alg, puzsim_mirror mirror);

/**
 * Merges or cancels moves of the same layers that have only parallel moves between them, until
 * none are left: `R L R'` becomes `L`, and `R U U' R'` nothing. Time: linear.
 *
 * @return PUZSIM_OK or PUZSIM_ERROR_MEMORY.
 */
PUZSIM_API puzsim_status puzsim_alg_simplify(puzsim_alg *alg);

/** Counts its turns in both metrics. */
PUZSIM_API puzsim_alg_metrics puzsim_alg_measure(const puzsim_alg *alg);

/**
 * Finds how many repeats bring a solved cube back to the same colours in the same places.
 *
 * Time: that of performing it at most three times. Memory: five bytes a sticker.
 *
 * @return PUZSIM_OK or PUZSIM_ERROR_MEMORY.
 */
PUZSIM_API puzsim_status puzsim_alg_order(const puzsim_alg *alg, uint64_t *order);

PUZSIM_END_DECLS

#endif
