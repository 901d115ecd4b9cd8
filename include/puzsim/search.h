/**
 * @file
 * A search for moves: shortest solutions, any set of moves, three metrics, partial goals and the
 * 2x2x2.
 *
 * Set a search up, and call puzsim_search_solve(). For a deadline, progress or a cancel button,
 * start it on a cube and call puzsim_search_advance() in a loop of your own. It keeps the best
 * solutions so far, and a bound below which there are no others. One thread at a time may use it.
 * Its answers are the same on every platform, however the work is sliced.
 */
#ifndef PUZSIM_SEARCH_H
#define PUZSIM_SEARCH_H

#include <puzsim/alg.h>
#include <puzsim/io.h>

PUZSIM_BEGIN_DECLS

/** The greatest length that a search may be allowed, and its default. */
#define PUZSIM_SEARCH_MAX_LENGTH 50

/** The most solutions that a search can keep. */
#define PUZSIM_SEARCH_MAX_COUNT 10000

/** The most threads that share one search or table. */
#define PUZSIM_MAX_THREADS 256

/** The size of a buffer that holds any text of puzsim_search_result_print() or _describe(). */
#define PUZSIM_SEARCH_TEXT_SIZE 300

/** A search, with its settings. */
typedef struct puzsim_search puzsim_search;

/** A large pruning table. Once it is complete, any number of searches and threads may share it. */
typedef struct puzsim_search_table puzsim_search_table;

/** Decides when a large table is worth having, and builds, loads and saves it for searches. */
typedef struct puzsim_table_store puzsim_table_store;

/** What counts as one move. */
typedef enum puzsim_metric {
    PUZSIM_METRIC_HTM,  /**< Any turn of one face. */
    PUZSIM_METRIC_QTM,  /**< A quarter turn, so a half turn counts two. */
    PUZSIM_METRIC_AXIAL /**< Any turns of two opposite faces together, or of one. */
} puzsim_metric;

/** What is to be solved on a 3x3x3. */
typedef enum puzsim_goal {
    PUZSIM_GOAL_SOLVED, /**< All of it. */
    PUZSIM_GOAL_CROSS,  /**< The four edges of D. */
    PUZSIM_GOAL_XCROSS, /**< That, and any one corner of D with the edge above it. */
    PUZSIM_GOAL_EO,     /**< No edge flipped, so that F and B need no more quarter turns. */
    PUZSIM_GOAL_F2L,    /**< The two lower layers. */
    PUZSIM_GOAL_OLL     /**< Those, and the top face in one colour. */
} puzsim_goal;

/**
 * When a search stops. The first three give up after 100 million positions, some tens of seconds,
 * but never before a first solution where one is sure to exist.
 */
typedef enum puzsim_effort {
    /**
     * Once it has as many solutions as it is to keep. With fewer moves, another metric or a partial
     * goal the first are far from short, so it then goes on up to 200,000 positions.
     */
    PUZSIM_EFFORT_QUICK,
    PUZSIM_EFFORT_FIRST,   /**< Once it has any solution. Use it when a deadline has passed. */
    PUZSIM_EFFORT_POLISH,  /**< As QUICK, but it goes on up to a million positions. */
    PUZSIM_EFFORT_IMPROVE, /**< When you stop. Nearly all the work goes to shorter solutions. */
    PUZSIM_EFFORT_PROVE    /**< Once its solutions are proved shortest, which may take hours. */
} puzsim_effort;

/** Why a slice of work came to an end. */
typedef enum puzsim_search_event {
    PUZSIM_SEARCH_PAUSED, /**< The slice's work is spent. */
    PUZSIM_SEARCH_FOUND,  /**< It has one more solution, or a shorter one in place of another. */
    PUZSIM_SEARCH_ENDED   /**< There is no more to do. It may have no solution. */
} puzsim_search_event;

/** How far a search has come. */
typedef struct puzsim_search_progress {
    size_t found;  /**< How many solutions it holds. */
    size_t bound;  /**< No solution is shorter. When the first has this length, it is shortest. */
    uint64_t work; /**< The positions that it has expanded since it was started. */
} puzsim_search_progress;

/** A solution. None of its turns cancel or merge, and it stops where it first meets the goal. */
typedef struct puzsim_search_result {
    size_t metric_length;                            /**< Its length in the search's metric. */
    size_t length;                                   /**< How many face turns there are. */
    puzsim_move moves[2 * PUZSIM_SEARCH_MAX_LENGTH]; /**< Ready for puzsim_cube_apply(). */
} puzsim_search_result;

/** Your threads, as a parallel loop. The library starts none of its own. */
typedef struct puzsim_threads {
    size_t count; /**< The most parts that work is split into, up to PUZSIM_MAX_THREADS. */
    /**
     * Calls `work(job, part)` once for each part below @p parts, in any order and on any threads,
     * and returns when all have. A part takes 64 KB of stack, and needs no lock.
     */
    void (*run)(void *context, void (*work)(void *job, size_t part), void *job, size_t parts);
    void *context; /**< Passed to it. */
} puzsim_threads;

/**
 * What a table store needs from its program, as the library has no files and no threads. Leave the
 * first five NULL for no cache, and the next two if only one search uses the store at a time.
 */
typedef struct puzsim_table_hooks {
    /** Tells whether the cache has a file of that name, such as "cube-small.table". */
    bool (*has)(void *context, const char *name);
    /** Gives that file's bytes, which must not change until unmap(), or NULL if it cannot. */
    const void *(*map)(void *context, const char *name, size_t *size);
    /** Takes back what map() gave. */
    void (*unmap)(void *context, const void *bytes, size_t size);
    /** Calls puzsim_search_table_save() to write that file. */
    void (*save)(void *context, const char *name, const puzsim_search_table *table);
    /** Hears why that file is of no use. The table is then built anew. May be NULL. */
    void (*warn)(void *context, const char *name, const puzsim_error *cause);
    void (*lock)(void *context);   /**< Takes a mutex, which searches call the above under. */
    void (*unlock)(void *context); /**< Releases it. */
    /** Tells whether so much memory is free for a table just now. May be NULL. */
    bool (*has_room)(void *context, size_t bytes);
    void *context; /**< Passed to each call. */
} puzsim_table_hooks;

/**
 * Tells whether a 3x3x3, read by its centres, meets a goal. An impossible cube meets none.
 * Allocates nothing.
 */
PUZSIM_API bool puzsim_cube_meets_goal(const puzsim_cube *cube, puzsim_goal goal);

/**
 * Makes a search for one solution of the whole cube, in any face turns. The solver must outlive it.
 * Free it with puzsim_search_destroy().
 *
 * @return PUZSIM_OK or PUZSIM_ERROR_MEMORY.
 */
PUZSIM_API puzsim_status puzsim_search_create(const puzsim_solver *solver, puzsim_search **search);

/** Frees a search, which may be NULL. */
PUZSIM_API void puzsim_search_destroy(puzsim_search *search);

/**
 * Allows only some moves, as in "URFDL" or "U,R,F2": `U` allows U, U2 and U', and `F2` only F2.
 * This and the next six settings count from the next puzsim_search_start() on.
 *
 * @return PUZSIM_OK, or PUZSIM_ERROR_SYNTAX, as for `r`, which is a wide turn.
 */
PUZSIM_API puzsim_status puzsim_search_set_moves(puzsim_search *search, const char *text,
                                                 size_t length, puzsim_error *error);

/**
 * Sets what counts as short.
 *
 * @return PUZSIM_OK, or PUZSIM_ERROR_RANGE if it is none of the three.
 */
PUZSIM_API puzsim_status puzsim_search_set_metric(puzsim_search *search, puzsim_metric metric);

/**
 * Sets a goal, in place of any other goal or target. The first solution of a cross, an extended
 * cross or the edges' orientation is a shortest one.
 *
 * @return PUZSIM_OK, or PUZSIM_ERROR_RANGE if it is none of the six.
 */
PUZSIM_API puzsim_status puzsim_search_set_goal(puzsim_search *search, puzsim_goal goal);

/**
 * As puzsim_search_set_goal(), for several goals that must all be met at once.
 *
 * @return PUZSIM_OK, or PUZSIM_ERROR_RANGE if there are none, or one is none of the six.
 */
PUZSIM_API puzsim_status puzsim_search_set_goals(puzsim_search *search, const puzsim_goal *goals,
                                                 size_t count);

/**
 * Sets a pattern to reach, in place of any other goal or target. It may have PUZSIM_ANY_COLOUR.
 * It is read as a cube is; if it lacks the stickers for that, its colours must name the faces, as
 * a puzsim_face or a letter of URFDLB.
 *
 * @param size  2 or 3, for 24 or 54 stickers.
 * @return PUZSIM_OK; PUZSIM_ERROR_RANGE for another size; one of PUZSIM_ERROR_CUBE_CENTRES to
 *         PUZSIM_ERROR_CUBE_PARITY if no cube looks like that.
 */
PUZSIM_API puzsim_status puzsim_search_set_target(puzsim_search *search, const uint8_t *stickers,
                                                  size_t size, puzsim_error *error);

/**
 * Sets the greatest length that is of interest, in the metric.
 *
 * @return PUZSIM_OK, or PUZSIM_ERROR_RANGE past PUZSIM_SEARCH_MAX_LENGTH.
 */
PUZSIM_API puzsim_status puzsim_search_set_max_length(puzsim_search *search, size_t length);

/**
 * Sets the most different solutions to keep.
 *
 * @return PUZSIM_OK, or PUZSIM_ERROR_RANGE unless it is from 1 to PUZSIM_SEARCH_MAX_COUNT.
 */
PUZSIM_API puzsim_status puzsim_search_set_max_count(puzsim_search *search, size_t count);

/**
 * Says whether puzsim_search_run() should give more of its work to the proof. By default nearly all
 * goes to finding shorter solutions. This counts at once.
 */
PUZSIM_API void puzsim_search_set_proving(puzsim_search *search, bool proving);

/**
 * Lends a search a table, or with NULL takes it back. This counts at once, and loses no progress.
 * The table is not used until it is complete, nor in the axial metric. The smallest size does most
 * for a quick solution, and the largest for a proof.
 */
PUZSIM_API void puzsim_search_set_table(puzsim_search *search, const puzsim_search_table *table);

/**
 * Lets puzsim_search_advance() take tables from a store, unless the search has been lent one.
 * The store must outlive that use. NULL, the default, stands for none.
 */
PUZSIM_API void puzsim_search_set_store(puzsim_search *search, puzsim_table_store *store);

/**
 * Lets a search share the proof of a whole cube, and the building of its store's tables, between
 * threads. No answer depends on them. The work of a slice is that of all threads together.
 *
 * @param threads  Copied. NULL, the default, stands for just the calling thread.
 */
PUZSIM_API void puzsim_search_set_threads(puzsim_search *search, const puzsim_threads *threads);

/**
 * Solves a cube in one call: starts, advances to the end, and gives the best solution. Free it with
 * puzsim_alg_destroy().
 *
 * @return As puzsim_search_start() and puzsim_search_conclude().
 */
PUZSIM_API puzsim_status puzsim_search_solve(puzsim_search *search, const uint8_t *stickers,
                                             size_t size, puzsim_effort effort, puzsim_alg **alg,
                                             puzsim_error *error);

/**
 * Starts on a cube, forgetting the last. A 3x3x3 is read by its centres. A 2x2x2 is read by its
 * corner at D, B and L, which stays put: only U, R and F turn, and its first solution is shortest.
 *
 * New settings need small tables. This only makes room for them, in some milliseconds, and the
 * first slices build them. Those of each metric, and of the last eight goals and sets of moves, are
 * kept.
 *
 * @param stickers  Those of a puzsim_cube, or puzsim_ncube_stickers(). Any six values are colours.
 * @param size      2 or 3.
 * @return PUZSIM_OK; the status of puzsim_cube_check() for an impossible cube;
 *         PUZSIM_ERROR_NO_ANSWER if the moves cannot lead to the goal; PUZSIM_ERROR_RANGE for a
 *         size that the goal is not for; PUZSIM_ERROR_MEMORY. The search has then ended, with none.
 */
PUZSIM_API puzsim_status puzsim_search_start(puzsim_search *search, const uint8_t *stickers,
                                             size_t size, puzsim_error *error);

/**
 * Goes on until it finds a solution, has made the effort, or has expanded about @p work more
 * positions; 10,000 take a few milliseconds. The effort may differ from call to call, so a search
 * that has ended can go on with a greater one. A value that is no effort counts as QUICK.
 *
 * Unless a greatest length is set, a search with all face turns in the half-turn metric takes 21.
 * It takes one more for each tenfold of the solutions to keep, past ten: 24 for 10,000.
 *
 * Solutions of at most 10 moves (7 in the axial metric) come first, in order of length.
 * It allocates nothing but a store's table.
 */
PUZSIM_API puzsim_search_event puzsim_search_advance(puzsim_search *search, puzsim_effort effort,
                                                     uint64_t work);

/**
 * As puzsim_search_advance(), but it leaves the rules to you: it ends only once its solutions are
 * proved the shortest, keeps the greatest length as it is set, and uses no store. Allocates
 * nothing.
 */
PUZSIM_API puzsim_search_event puzsim_search_run(puzsim_search *search, uint64_t work);

/**
 * Says what a search has come to, whether it has ended or you have stopped it.
 *
 * @param warning  If not NULL, receives on success how the solutions fall short of what was asked:
 *                 they are too few, or not proved. Its message is empty if they do not.
 * @return PUZSIM_OK if it has a solution; PUZSIM_ERROR_NO_ANSWER if none is short enough;
 *         PUZSIM_ERROR_GAVE_UP if none was found; PUZSIM_ERROR_RANGE if it has not been started.
 */
PUZSIM_API puzsim_status puzsim_search_conclude(const puzsim_search *search, puzsim_error *warning,
                                                puzsim_error *error);

/**
 * Writes a line of progress, such as "the best has 18 moves, and none has fewer than 15" or
 * "building a table of 28 MB: 40%".
 *
 * @return The length of the whole text, which is cut to fit as snprintf cuts it.
 */
PUZSIM_API size_t puzsim_search_describe(const puzsim_search *search, char *text, size_t size);

/** Tells how far the search has come. */
PUZSIM_API puzsim_search_progress puzsim_search_report(const puzsim_search *search);

/**
 * Copies out one of the solutions so far. The shortest has index 0.
 *
 * @return PUZSIM_OK, or PUZSIM_ERROR_NO_ANSWER if it has not found that many.
 */
PUZSIM_API puzsim_status puzsim_search_best(const puzsim_search *search, size_t index,
                                            puzsim_search_result *result);

/**
 * As puzsim_search_best(), as an algorithm for the size of the cube that was searched. Free it with
 * puzsim_alg_destroy().
 *
 * @return Also PUZSIM_ERROR_MEMORY.
 */
PUZSIM_API puzsim_status puzsim_search_best_alg(const puzsim_search *search, size_t index,
                                                puzsim_alg **alg);

/** As puzsim_solution_print(). */
PUZSIM_API size_t puzsim_search_result_print(const puzsim_search_result *result, char *text,
                                             size_t size);

/**
 * Makes an empty store, which any number of searches may share. It makes a table only once they
 * have worked about as long as that takes, so no easy cube waits for one. The solver must outlive
 * it. Free it with puzsim_table_store_destroy().
 *
 * @param memory  The most bytes for its tables. puzsim_search_table_create() lists the sizes; only
 *                proofs of a whole cube get those past the first.
 * @param hooks   Copied. NULL for no cache and one thread.
 * @return PUZSIM_OK or PUZSIM_ERROR_MEMORY.
 */
PUZSIM_API puzsim_status puzsim_table_store_create(const puzsim_solver *solver, size_t memory,
                                                   const puzsim_table_hooks *hooks,
                                                   puzsim_table_store **store);

/** Frees a store, which may be NULL, with its table. */
PUZSIM_API void puzsim_table_store_destroy(puzsim_table_store *store);

/**
 * Says that many cubes are to come, so that searches with any effort but PROVE get the small table
 * from their start. Call it before the store is in use.
 */
PUZSIM_API void puzsim_table_store_set_eager(puzsim_table_store *store, bool eager);

/**
 * Makes room for the largest table that fits in @p memory bytes, and that malloc()
 * allows: 28, 322, 937, 1,872, 5,614 or 11,227 MiB. It must then be built or loaded. The solver
 * must outlive it. Free it with puzsim_search_table_destroy().
 *
 * @return PUZSIM_OK; PUZSIM_ERROR_LIMIT if none fits; PUZSIM_ERROR_MEMORY.
 */
PUZSIM_API puzsim_status puzsim_search_table_create(const puzsim_solver *solver, size_t memory,
                                                    puzsim_search_table **table);

/** Frees a table, which may be NULL. */
PUZSIM_API void puzsim_search_table_destroy(puzsim_search_table *table);

/**
 * Goes on building, for about as long as puzsim_search_run() takes over so much work.
 *
 * @return About how many percent are done; 100 just when the table is complete.
 */
PUZSIM_API unsigned puzsim_search_table_build(puzsim_search_table *table, uint64_t work);

/** As puzsim_search_table_build(), shared between threads. @p threads may be NULL. */
PUZSIM_API unsigned puzsim_search_table_build_on(puzsim_search_table *table,
                                                 const puzsim_threads *threads, uint64_t work);

/**
 * Writes a table, in a form that is the same on every platform.
 *
 * @return PUZSIM_OK; PUZSIM_ERROR_RANGE if it is not complete; PUZSIM_ERROR_WRITE.
 */
PUZSIM_API puzsim_status puzsim_search_table_save(const puzsim_search_table *table,
                                                  puzsim_sink output, puzsim_error *error);

/**
 * Completes a table from what was saved. If that fails, the table is as new, and can be built.
 *
 * @return PUZSIM_OK; PUZSIM_ERROR_SYNTAX if the bytes are cut off, damaged, or of another size or
 *         version of the table; PUZSIM_ERROR_READ; PUZSIM_ERROR_RANGE for a table that was opened.
 */
PUZSIM_API puzsim_status puzsim_search_table_load(puzsim_search_table *table, puzsim_source input,
                                                  puzsim_error *error);

/**
 * Makes a complete table that uses saved bytes where they lie, as in a mapped file. It reads them
 * once to check them. They and the solver must outlive it. Free it with
 * puzsim_search_table_destroy().
 *
 * @return PUZSIM_OK; PUZSIM_ERROR_SYNTAX as for puzsim_search_table_load(); PUZSIM_ERROR_MEMORY.
 */
PUZSIM_API puzsim_status puzsim_search_table_open(const puzsim_solver *solver, const void *bytes,
                                                  size_t size, puzsim_search_table **table,
                                                  puzsim_error *error);

PUZSIM_END_DECLS

#endif
