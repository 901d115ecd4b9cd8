/* Memory for tables that are read at random. */
#ifndef PUZSIM_CORE_PAGES_H
#define PUZSIM_CORE_PAGES_H

#include <stddef.h>

/* As malloc(), but it asks the system for huge pages, which spare most reads a walk of the page
 * tables. */
void *puzsim_allocate_huge(size_t size);

#endif
