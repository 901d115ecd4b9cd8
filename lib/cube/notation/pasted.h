/* What comes with an algorithm when it is copied from a sheet, a timer or a solver. */
#ifndef PUZSIM_CUBE_NOTATION_PASTED_H
#define PUZSIM_CUBE_NOTATION_PASTED_H

#include "cube/notation/tokens.h"

/* What has been seen of a timer's list. */
typedef struct puzsim_timer_list {
    puzsim_cstimer_part part;
    bool has_time;
} puzsim_timer_list;

/*
 * At the start of a line, skips a timer's heading, or a label such as "3." with the time after it.
 * Returns whether it did. A second line with a time is a second scramble, and sets the status.
 */
bool puzsim_skip_timer_text(puzsim_tokens *tokens, puzsim_timer_list *list);

/* The lengths that a last "(14f, 18q)" claims. */
typedef struct puzsim_length_tag {
    const char *at; /* NULL if there is none */
    size_t count;
    struct {
        uint32_t length;
        char metric; /* f, h, q or s, or NUL */
    } claims[4];
    bool is_also_move; /* as "(2f)" is */
} puzsim_length_tag;

/* Takes a tag if one ends the text here. A doubtful one that ends a line sets the status. */
bool puzsim_take_length_tag(puzsim_tokens *tokens, puzsim_length_tag *tag);

/* If the tag is not the algorithm's length, fails where it is also a move, and else warns. */
bool puzsim_check_length_tag(puzsim_tokens *tokens, const puzsim_length_tag *tag,
                             const puzsim_alg *alg, puzsim_error *warning);

/* Reads a group's amount, also as "*3", "^3", "x3" or "3x". */
bool puzsim_take_repeats(puzsim_tokens *tokens, const char *closer, puzsim_amount *amount);

/* Fails if the word that starts here could be a name, such as "Sexy" or, unbracketed, "Ub:", or a
 * repeat, "(x3)". */
bool puzsim_check_word(puzsim_tokens *tokens, bool in_brackets);

#endif
