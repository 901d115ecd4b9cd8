/* What the parsers and the formats share. */
#ifndef PUZSIM_PAGEDIGITS_TEXT_H
#define PUZSIM_PAGEDIGITS_TEXT_H

#include <puzsim/pagedigits.h>

#include "core/reader.h"

/* Fails the reader unless the pages, which have no leading zeros, are in order. */
bool puzsim_check_range(puzsim_reader *reader, puzsim_text first, puzsim_text last);

#endif
