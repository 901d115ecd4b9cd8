/* The HTML around a story: one file that needs no network. All that is passed in stays text. */
#ifndef PUZSIM_PRACTICE_PAGE_H
#define PUZSIM_PRACTICE_PAGE_H

#include "core/writer.h"

void puzsim_page_begin(puzsim_writer *out, const char *format, const char *name, puzsim_text input,
                       bool cut);

/* The caller draws the picture and writes "</section>". */
void puzsim_page_open_section(puzsim_writer *out, const char *heading, const char *caption);

void puzsim_page_end(puzsim_writer *out);

#endif
