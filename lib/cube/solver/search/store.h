/* What a search asks of a table store. It borrows a table for one slice of work at a time. */
#ifndef PUZSIM_CUBE_SOLVER_SEARCH_STORE_H
#define PUZSIM_CUBE_SOLVER_SEARCH_STORE_H

#include "cube/solver/search/engine.h"

/* A store counts work in steps of this much, so that how it is sliced changes no answer. */
enum { PUZSIM_STORE_STEP = 4000 };

/* What a store has been doing for one search. Each size is in megabytes, or 0 for no such table. */
typedef struct puzsim_store_news {
    unsigned making, percent;
    bool is_opening; /* and not building */
    unsigned no_memory_for;
} puzsim_store_news;

/*
 * If the search is due a table that is not there yet, spends the work on making that, and returns
 * false. Else it lends a table, or NULL, which must be given back.
 */
bool puzsim_store_lend(puzsim_table_store *store, const puzsim_engine *engine, bool proving,
                       uint64_t work, const puzsim_search_table **table, puzsim_store_news *news);

/* Also counts the work that a proof has done in the meantime. */
void puzsim_store_give_back(puzsim_table_store *store, const puzsim_search_table *table,
                            uint64_t work);

#endif
