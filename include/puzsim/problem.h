/**
 * @file
 * The problem behind each judge format: its statement, its tests, and the steps to an answer.
 *
 * To list the formats and to solve an input, see format.h. Any call here links all five puzzles.
 * A call that returns a status takes the NULL of a failed lookup for its format, which is
 * PUZSIM_ERROR_RANGE, and may return PUZSIM_ERROR_MEMORY. Time is linear in the text that a call
 * reads or writes, unless it says otherwise.
 */
#ifndef PUZSIM_PROBLEM_H
#define PUZSIM_PROBLEM_H

#include <puzsim/draw.h>
#include <puzsim/format.h>

PUZSIM_BEGIN_DECLS

/** The language of a statement. */
typedef enum puzsim_locale {
    PUZSIM_ENGLISH, /**< English, which also stands in for an unknown value. */
    PUZSIM_KOREAN   /**< Korean, in UTF-8. */
} puzsim_locale;

/** What a judge allows of one quantity. */
typedef struct puzsim_bound {
    const char *name; /**< Such as "turns". */
    uint64_t least;   /**< The least value. */
    uint64_t most;    /**< The greatest. */
} puzsim_bound;

/** A problem in words and figures. Its texts are plain constants, and some have several lines. */
typedef struct puzsim_statement {
    const char *title;      /**< Such as "Repaint a chessboard". */
    const char *same_as;    /**< The judge's problem that has this format, such as "BOJ 1018". */
    const char *origin;     /**< An earlier problem with the same task, or NULL. */
    const char *task;       /**< The rules and the question. */
    const char *input;      /**< What an input holds. */
    const char *output;     /**< What to print. */
    const char *example;    /**< A valid input. */
    const char *working;    /**< How the example's answer comes about. */
    puzsim_bound bounds[3]; /**< On the quantities that can vary. */
    size_t bound_count;     /**< How many of those there are. */
    unsigned seconds;       /**< The judge's limit on time. */
    unsigned megabytes;     /**< The judge's limit on memory. */
} puzsim_statement;

/** How large an input to generate. */
typedef enum puzsim_scale {
    PUZSIM_SCALE_TINY,  /**< Small enough to work by hand. */
    PUZSIM_SCALE_SMALL, /**< Small enough for a slow program. */
    PUZSIM_SCALE_MAX    /**< At the judge's bounds. */
} puzsim_scale;

/** An input in the judge's exact layout, with its answer. */
typedef struct puzsim_test {
    char name[64];       /**< Such as "003-wraps". Names sort in their suite's order. */
    puzsim_bytes input;  /**< The input. */
    puzsim_bytes answer; /**< What puzsim_format_run() prints for it. */
} puzsim_test;

/** A problem's tests, no two with the same input. */
typedef struct puzsim_suite puzsim_suite;

/** What became of one test, while shrinking. */
typedef enum puzsim_trial {
    PUZSIM_STILL_FAILS,     /**< It shows the fault, so shrink it further. */
    PUZSIM_NO_LONGER_FAILS, /**< It does not. */
    PUZSIM_STOP_TRYING      /**< Try no more. */
} puzsim_trial;

/** Tries your program on a test, which has no name and lasts only for the call. */
typedef puzsim_trial (*puzsim_tester)(void *context, const puzsim_test *test);

/** One step of an explanation. It lasts only for the call that it is passed to. */
typedef struct puzsim_step {
    uint64_t number;             /**< From 1, through the whole input. */
    uint64_t case_number;        /**< From 1. */
    bool is_answer;              /**< Whether it is its case's last, which gives the answer. */
    const char *caption;         /**< Plain English, in one or more lines. */
    const char *const *pictures; /**< Each is lines of text, or one `svg` element. */
    size_t picture_count;        /**< How many there are. */
} puzsim_step;

/** Where the steps of an explanation go. */
typedef struct puzsim_viewer {
    /** Takes a step. To stop the explanation it returns false. */
    bool (*show)(void *context, const puzsim_step *step);
    /**
     * Chooses the steps to show, or is NULL for all. It is asked about each in turn, before the
     * work of writing the caption and the pictures.
     */
    bool (*wants)(void *context, const puzsim_step *step);
    void *context; /**< Passed to each call. */
} puzsim_viewer;

/**
 * Returns the format that a person means by a name, or NULL. The name may be the format's, the
 * judge's ("BOJ 1018" or "1018") or the Korean title, in any case, spacing and punctuation.
 */
PUZSIM_API const puzsim_format *puzsim_problem_lookup(const char *name);

/** For "did you mean": returns each format from @p rank 0, the nearest name first, then NULL. */
PUZSIM_API const puzsim_format *puzsim_problem_nearest(const char *name, size_t rank);

/** Returns the statement of a format, which must not be NULL. */
PUZSIM_API puzsim_statement puzsim_problem_statement(const puzsim_format *format,
                                                     puzsim_locale locale);

/**
 * Writes the whole statement as plain text, with the example's answer.
 *
 * @return PUZSIM_OK or PUZSIM_ERROR_WRITE.
 */
PUZSIM_API puzsim_status puzsim_problem_describe(const puzsim_format *format, puzsim_locale locale,
                                                 puzsim_sink output, puzsim_error *error);

/**
 * Writes the valid input for a seed, which is the same on every platform.
 *
 * @return PUZSIM_OK; PUZSIM_ERROR_RANGE for an unknown scale; PUZSIM_ERROR_WRITE.
 */
PUZSIM_API puzsim_status puzsim_problem_generate(const puzsim_format *format, uint64_t seed,
                                                 puzsim_scale scale, puzsim_sink output,
                                                 puzsim_error *error);

/**
 * Checks that an input is within the judge's bounds and has its exact layout, to the last space.
 *
 * @return PUZSIM_OK; PUZSIM_ERROR_SYNTAX, PUZSIM_ERROR_RANGE or PUZSIM_ERROR_LIMIT, with the place
 *         of the fault; PUZSIM_ERROR_READ.
 */
PUZSIM_API puzsim_status puzsim_problem_validate(const puzsim_format *format, puzsim_source input,
                                                 puzsim_error *error);

/**
 * Makes an input on which a program fails as small as it will go, by trying ever smaller valid
 * ones. The time is that of some tens to some thousands of trials.
 *
 * @param input     In any spacing, within the judge's bounds. It is read once, before any trial.
 * @param smallest  If not NULL, its bytes are replaced with the last input that still failed, or
 *                  with @p input if none did. That holds after PUZSIM_ERROR_GAVE_UP too.
 * @return PUZSIM_OK once no edit makes it smaller; PUZSIM_ERROR_GAVE_UP if @p tester stopped it;
 *         those of puzsim_problem_validate().
 */
PUZSIM_API puzsim_status puzsim_problem_shrink(const puzsim_format *format, puzsim_text input,
                                               puzsim_tester tester, void *context,
                                               puzsim_bytes *smallest, puzsim_error *error);

/**
 * Shows step by step how the answer to an input comes about. It holds one case at a time, so the
 * steps before a fault in the input are shown too.
 *
 * @return Those of puzsim_format_run(); PUZSIM_ERROR_LIMIT for a page past 10^17 or a reading of
 *         more than 19 digits; PUZSIM_ERROR_RANGE for an unknown style; PUZSIM_ERROR_GAVE_UP if
 *         the viewer stopped it.
 */
PUZSIM_API puzsim_status puzsim_problem_explain(const puzsim_format *format, puzsim_source input,
                                                puzsim_draw_style style, puzsim_viewer viewer,
                                                puzsim_error *error);

/**
 * Counts the steps and the cases that puzsim_problem_explain() would show, and fails as it would.
 * An input with no cases has one step, which says so.
 */
PUZSIM_API puzsim_status puzsim_problem_count_steps(const puzsim_format *format,
                                                    puzsim_source input, uint64_t *steps,
                                                    uint64_t *cases, puzsim_error *error);

/**
 * Makes a problem's tests: the example, cases designed to catch one mistake each, then seeded ones
 * from tiny to the largest. At most a fifth of them have the same answer. Free the result with
 * puzsim_suite_destroy(). The largest suite holds 60 MB of text.
 *
 * @param seed  0 for the usual suite. Any other gives different seeded tests of the same kinds.
 */
PUZSIM_API puzsim_status puzsim_suite_create(const puzsim_format *format, uint64_t seed,
                                             puzsim_suite **suite, puzsim_error *error);

/** Frees a suite, which may be NULL, and its tests. */
PUZSIM_API void puzsim_suite_destroy(puzsim_suite *suite);

/**
 * Adds a test of your own at the end, unless the suite has that input already.
 *
 * @param name   Follows the test's number in its name, which is cut to fit.
 * @param input  In any spacing, within the judge's bounds. The test has the exact layout.
 * @param index  If not NULL, receives the place of the test that has this input.
 * @return PUZSIM_OK, or those of puzsim_problem_validate().
 */
PUZSIM_API puzsim_status puzsim_suite_add(puzsim_suite *suite, const char *name, puzsim_text input,
                                          size_t *index, puzsim_error *error);

/** Returns a suite's format. */
PUZSIM_API const puzsim_format *puzsim_suite_format(const puzsim_suite *suite);

/** Returns the number of tests. */
PUZSIM_API size_t puzsim_suite_count(const puzsim_suite *suite);

/** Returns each test in turn from index 0, then NULL. It lasts until the suite is added to. */
PUZSIM_API const puzsim_test *puzsim_suite_at(const puzsim_suite *suite, size_t index);

PUZSIM_END_DECLS

#endif
