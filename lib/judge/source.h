/* A source file, as its compiler is given it. */
#ifndef PUZSIM_JUDGE_SOURCE_H
#define PUZSIM_JUDGE_SOURCE_H

#include "judge/language.h"

enum { PUZSIM_LARGEST_SOURCE = 4 << 20, PUZSIM_LONGEST_CLASS = 200 };

/* Starts as zeros; free() the text's data. */
typedef struct puzsim_code {
    puzsim_bytes text;
    char name[PUZSIM_LONGEST_CLASS + 8];       /* of the copy: a file's own may upset a compiler */
    char main_class[2 * PUZSIM_LONGEST_CLASS]; /* with its package */
    const char *fault;                         /* why no compiler can take it, or NULL */
} puzsim_code;

/*
 * A byte-order mark is dropped, and each byte that is not UTF-8 becomes an underscore. So comments
 * in an older encoding, as Korean Windows saves them, do not stop a compiler.
 */
puzsim_status puzsim_code_read(const char *path, const puzsim_language *language,
                               puzsim_code *source, puzsim_error *error);

/* Whether the system can start a file as it is: a script with a #! line, or machine code. */
bool puzsim_starts_by_itself(const char *path);

/* Whether a file starts with a #! line that ends in a carriage return. */
bool puzsim_has_crlf_shebang(const char *path);

#endif
