/* What comes with an algorithm when it is copied from a sheet, a timer or a solver. */
#ifndef PUZSIM_CUBE_NOTATION_PASTED_H
#define PUZSIM_CUBE_NOTATION_PASTED_H

#include "cube/notation/tokens.h"

/* Skips a line's label, such as "3." or "3)", and a time after it. False if there is none. */
bool puzsim_skip_label(puzsim_tokens *tokens);

/* The lengths that a last "(14f, 18q)" claims. */
typedef struct puzsim_length_tag {
    const char *at; /* NULL if there is none */
    size_t count;
    struct {
        uint32_t length;
        char metric; /* f, h, q or s, or NUL */
    } claims[4];
} puzsim_length_tag;

/* Takes a tag if one ends the text here, and cannot be a move. */
bool puzsim_take_length_tag(puzsim_tokens *tokens, puzsim_length_tag *tag);

/* Warns if the tag is not the algorithm's length. */
void puzsim_check_length_tag(puzsim_tokens *tokens, const puzsim_length_tag *tag,
                             const puzsim_alg *alg);

/* Reads a group's amount, also as "*3", "^3" or "x 3", and warns of "x3" and "3x". */
bool puzsim_take_repeats(puzsim_tokens *tokens, const char *closer, puzsim_amount *amount);

/* Warns if the word that starts here looks like a name, such as "Sexy". */
void puzsim_check_word(puzsim_tokens *tokens);

#endif
