/* The kinds of item that the puzzles' texts are made of. Each call returns false once the reader
 * fails. */
#ifndef PUZSIM_CORE_ITEMS_H
#define PUZSIM_CORE_ITEMS_H

#include "core/reader.h"

/* Reads how many `things` there are: at least `least`, and at most the library's `limit`. */
bool puzsim_read_count(puzsim_reader *reader, const char *things, uint64_t least, uint64_t limit,
                       uint64_t *count);

/* Reads `what` from 1 to `most`. */
bool puzsim_read_choice(puzsim_reader *reader, const char *what, uint64_t most, uint64_t *choice);

/* Reads a string of up to PUZSIM_MAX_DIGITS digits, in place of what `digits` held. */
bool puzsim_read_digits(puzsim_reader *reader, const char *what, puzsim_bytes *digits);

/* Reads the next line without its ending. False at the end of the input too. */
bool puzsim_read_line(puzsim_reader *reader, puzsim_bytes *line);

/* Reads all that is left, within the same limit as a line. */
bool puzsim_read_rest(puzsim_reader *reader, puzsim_bytes *text);

/* What a line of two-valued symbols holds, in the words of its error messages. */
typedef struct puzsim_alphabet {
    const char *letters; /* two, in upper case */
    const char *line;    /* "a gear" */
    const char *symbol;  /* "a tooth" */
    const char *symbols; /* "teeth" */
} puzsim_alphabet;

/*
 * Reads a line of exactly `length` symbols, in upper case and in place of what `symbols` held.
 * A length of 0 takes any number up to `limit`.
 */
bool puzsim_read_symbols(puzsim_reader *reader, const puzsim_alphabet *alphabet, size_t length,
                         size_t limit, puzsim_bytes *symbols);

#endif
