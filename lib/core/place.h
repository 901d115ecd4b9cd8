/* Faults in a text that is all in memory. */
#ifndef PUZSIM_CORE_PLACE_H
#define PUZSIM_CORE_PLACE_H

#include <puzsim/io.h>

#include "core/error.h"

/* Gives a filled error, if there is one, the line and the column of `at`. */
void puzsim_locate(puzsim_error *error, puzsim_text whole, const char *at);

/* Quotes from `at` to the next space. */
puzsim_quotation puzsim_quote_word(puzsim_text whole, const char *at);

#endif
