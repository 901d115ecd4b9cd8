/*
 * The one description of a format, and a run of it.
 *
 * A format's `solve` is its only reader. Validating and explaining run the same function, with a
 * listener that is told each field as it is read.
 */
#ifndef PUZSIM_JUDGE_SESSION_H
#define PUZSIM_JUDGE_SESSION_H

#include <puzsim/format.h>

#include "core/reader.h"

typedef enum puzsim_puzzle {
    PUZSIM_PUZZLE_CUBE,
    PUZSIM_PUZZLE_GEARS,
    PUZSIM_PUZZLE_CHESSBOARD,
    PUZSIM_PUZZLE_PAGEDIGITS,
    PUZSIM_PUZZLE_SEGCOUNTER
} puzsim_puzzle;

/* How the formats of one puzzle differ. */
enum {
    PUZSIM_COUNTS_CASES = 1,      /* starts with the number of cases */
    PUZSIM_ENDS_WITH_ZEROS = 2,   /* has ranges, either way round, until "0 0" */
    PUZSIM_COUNTS_GEARS = 4,      /* starts with the number of gears, and asks for a count */
    PUZSIM_NAMES_WINDOW = 8,      /* gives the window's side */
    PUZSIM_NAMES_FIRST_PAGE = 16, /* gives both ends of the range */
    PUZSIM_SUMS_DIGITS = 32       /* asks for the sum */
};

typedef enum puzsim_field {
    PUZSIM_FIELD_CASES,
    PUZSIM_FIELD_STEPS, /* the number of moves or turns */
    PUZSIM_FIELD_MOVE,
    PUZSIM_FIELD_GEARS,
    PUZSIM_FIELD_GEAR,
    PUZSIM_FIELD_TURNED_GEAR, /* from 1 */
    PUZSIM_FIELD_CLOCKWISE,   /* 1 or 0 */
    PUZSIM_FIELD_ROWS,
    PUZSIM_FIELD_COLUMNS,
    PUZSIM_FIELD_WINDOW,
    PUZSIM_FIELD_ROW,        /* text, and its length */
    PUZSIM_FIELD_FIRST_PAGE, /* UINT64_MAX if it is larger still */
    PUZSIM_FIELD_LAST_PAGE,
    PUZSIM_FIELD_READING, /* text, and its length */
    PUZSIM_FIELD_CASE_END
} puzsim_field;

typedef struct puzsim_bound {
    uint64_t least, most;
} puzsim_bound;

typedef struct puzsim_session puzsim_session;

struct puzsim_format {
    const char *name;
    const char *same_as;
    puzsim_puzzle puzzle;
    unsigned traits;
    bool (*solve)(puzsim_session *session);
    /* The judge's bounds, which solving does not enforce. The size is in gears, cells on a side or
     * digits, or else it bounds the pages. */
    puzsim_bound cases, steps, size;
    unsigned seconds, megabytes;
};

typedef struct puzsim_listener {
    /* To stop the run, it fails the reader and returns false. */
    bool (*hear)(puzsim_session *session, puzsim_field field, uint64_t value, const char *text);
    void *context;
} puzsim_listener;

struct puzsim_session {
    const puzsim_format *format;
    puzsim_listener listener; /* the fast paths are taken only if there is none */
    puzsim_bytes scratch[3];  /* for the format's own use, and freed with the session */
    puzsim_writer writer;
    puzsim_reader reader;
    char output[64 * 1024];
};

puzsim_status puzsim_session_run(const puzsim_format *format, puzsim_source input,
                                 puzsim_sink output, puzsim_listener listener, puzsim_error *error);

static inline bool puzsim_session_tell(puzsim_session *session, puzsim_field field, uint64_t value,
                                       const char *text)
{
    return !session->listener.hear || session->listener.hear(session, field, value, text);
}

static inline bool puzsim_session_end_case(puzsim_session *session)
{
    return puzsim_session_tell(session, PUZSIM_FIELD_CASE_END, 0, NULL);
}

static inline bool puzsim_format_has(const puzsim_format *format, unsigned trait)
{
    return (format->traits & trait) != 0;
}

#endif
