/*
 * The large table that the searches of one command share. A table is built only once they have done
 * about as much work as building it takes, so that no easy cube waits for one.
 */
#ifndef CLI_TABLES_H
#define CLI_TABLES_H

#include "cli.h"

#include <pthread.h>

enum { TABLE_SIZES = 2 };

typedef struct table_store {
    const invocation *call;
    const puzsim_solver *solver;
    size_t bytes[TABLE_SIZES];
    uint64_t due_at[TABLE_SIZES]; /* in work; UINT64_MAX if it is not allowed */

    pthread_mutex_t lock; /* guards the rest */
    pthread_cond_t idle;
    size_t borrowers;
    uint64_t work;
    puzsim_search_table *table; /* may be NULL, or half built */
    size_t size;                /* which of the two it is */
} table_store;

/* Takes --tables from the call. Unless it is for proofs, the smaller table is made at once. */
void open_tables(table_store *store, const invocation *call, const puzsim_solver *solver,
                 size_t memory, bool for_proofs);
void close_tables(table_store *store);

/* Loads or builds a table if one is due. Building breaks off at the deadline, and on Ctrl-C. */
void grow_tables(table_store *store, double deadline);

/* As puzsim_search_run(), with the present table. */
puzsim_search_event run_on_tables(table_store *store, puzsim_search *search, uint64_t work);

#endif
