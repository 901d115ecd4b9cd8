/**
 * @file
 * A solution that is told apart in stages, such as "centres", "cross" or "OLL".
 */
#ifndef PUZSIM_STAGES_H
#define PUZSIM_STAGES_H

#include <puzsim/alg.h>

PUZSIM_BEGIN_DECLS

/** A solution in stages. It never changes, and owns all that its calls point to. */
typedef struct puzsim_stages puzsim_stages;

/**
 * The stages of the methods in methods.h, each with its name in English. All stages of one kind
 * have the same name and sentence, so a program can word them in another language. The values are
 * fixed.
 */
typedef enum puzsim_stage_kind {
    PUZSIM_STAGE_OTHER = 0,         /**< A stage of puzsim_ncube_solve(). */
    PUZSIM_STAGE_INSPECTION = 1,    /**< "inspection": rotates the cross's centre to the bottom. */
    PUZSIM_STAGE_CROSS_EDGE = 2,    /**< "cross edge", the first of the beginner's steps. */
    PUZSIM_STAGE_BOTTOM_CORNER = 3, /**< "bottom corner" */
    PUZSIM_STAGE_MIDDLE_EDGE = 4,   /**< "middle edge" */
    PUZSIM_STAGE_TOP_CROSS = 5,     /**< "top cross" */
    PUZSIM_STAGE_TOP_FACE = 6,      /**< "top face" */
    PUZSIM_STAGE_TOP_CORNERS = 7,   /**< "top corners" */
    PUZSIM_STAGE_TOP_EDGES = 8,     /**< "top edges" */
    PUZSIM_STAGE_CROSS = 9,         /**< "cross", the first of CFOP's steps. */
    PUZSIM_STAGE_PAIR = 10,         /**< "pair" */
    PUZSIM_STAGE_OLL = 11,          /**< "OLL", with a case from "1" to "57". */
    PUZSIM_STAGE_PLL = 12           /**< "PLL", with a case from "Aa" to "Z", or "skip". */
} puzsim_stage_kind;

/** One stage. Only the library makes these, so a later version may add members at the end. */
typedef struct puzsim_stage {
    const puzsim_alg *moves; /**< Its own moves, of which there is at least one. */
    const char *name;        /**< What it solves, such as "edges" or "PLL". */
    const char *case_name;   /**< The case that it met, such as "Ua", or "" if it has no cases. */
    const char *why;         /**< One plain sentence on what the moves do, and why. */
    /** The stickers that it is about, by where they are in puzsim_ncube_stickers() as it begins. */
    const uint32_t *stickers;
    size_t sticker_count;   /**< How many of those there are. */
    puzsim_stage_kind kind; /**< Which step of a method it is. */
} puzsim_stage;

/** Frees a solution, which may be NULL. */
PUZSIM_API void puzsim_stages_destroy(puzsim_stages *stages);

/** Returns the whole solution: the moves of each stage in turn. */
PUZSIM_API const puzsim_alg *puzsim_stages_alg(const puzsim_stages *stages);

/** Returns how many stages there are. A solved cube has none. */
PUZSIM_API size_t puzsim_stages_count(const puzsim_stages *stages);

/** Returns a stage, counting from 0, or NULL past the last. */
PUZSIM_API const puzsim_stage *puzsim_stages_at(const puzsim_stages *stages, size_t index);

PUZSIM_END_DECLS

#endif
