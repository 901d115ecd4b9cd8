/* The large tables of `cube solve`: how much memory they may take, and their files. */
#ifndef CLI_TABLES_H
#define CLI_TABLES_H

#include "cli/cli.h"
#include "judge/os/crew.h"

/* Fill in the first two. It must stay where it is while its store lives. */
typedef struct table_keeper {
    const invocation *call;
    puzsim_crew *crew; /* whose lock guards the store */
    double deadline;   /* at which the reading or saving of a file stops */
    puzsim_table_store *store;
} table_keeper;

/* Makes the store as --memory and --tables ask, or says what is wrong. Returns an exit code. */
int open_tables(table_keeper *keeper);

#endif
