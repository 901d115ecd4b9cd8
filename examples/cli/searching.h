/* The search for one cube's solutions, for as long as the options of `cube solve` say. */
#ifndef CLI_SEARCHING_H
#define CLI_SEARCHING_H

#include "tables.h"

typedef struct search_plan {
    size_t size, count, max_length;
    bool shortest;
    double seconds;            /* INFINITY for no deadline */
    uint64_t least_work;       /* to spend on shorter solutions */
    uint64_t most_work;        /* before giving up */
    uint64_t work_for_a_first; /* which a first solution gets, deadline or not */
    bool shows_progress;
} search_plan;

typedef struct cube_answer {
    puzsim_status status;
    puzsim_error error; /* with PUZSIM_OK a warning, or an empty message */
    puzsim_bytes lines;
} cube_answer;

cube_answer search_cube(const search_plan *plan, table_store *tables, puzsim_search *search,
                        const puzsim_cube *cube);

#endif
