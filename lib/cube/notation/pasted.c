#include "cube/notation/pasted.h"

static char next_of(const puzsim_tokens *tokens)
{
    return puzsim_tokens_peek(tokens, 0);
}

static size_t space_at(const puzsim_tokens *tokens)
{
    return tokens->at < tokens->end
               ? puzsim_space_length(tokens->at, (size_t)(tokens->end - tokens->at))
               : 0;
}

/* Skips spaces within the line, and tells whether there were any. */
static bool skip_blanks(puzsim_tokens *tokens)
{
    const char *start = tokens->at;
    while (space_at(tokens) > 0 && !puzsim_is_line_end(*tokens->at))
        tokens->at += space_at(tokens);
    return tokens->at > start;
}

static bool take_one_of(puzsim_tokens *tokens, const char *bytes)
{
    bool found = next_of(tokens) != '\0' && strchr(bytes, next_of(tokens));
    tokens->at += found;
    return found;
}

static bool take_digits(puzsim_tokens *tokens)
{
    puzsim_amount unused;
    return puzsim_tokens_number(tokens, &unused);
}

/* Goes back to `start` unless what was looked for was found. */
static bool kept_if(bool found, puzsim_tokens *tokens, const char *start)
{
    tokens->at = found ? tokens->at : start;
    return found;
}

static bool starts_line(puzsim_tokens *tokens)
{
    const char *here = tokens->at;
    /* Any space is made of these bytes, and the walk back stops at the first move. */
    while (tokens->at > tokens->whole.text && (tokens->at[-1] == ' ' || tokens->at[-1] == '\t' ||
                                               (unsigned char)tokens->at[-1] >= 0x80))
        tokens->at--;
    bool starts = tokens->at == tokens->whole.text || puzsim_is_line_end(tokens->at[-1]);
    tokens->at = here;
    return starts;
}

static bool ends_line(const puzsim_tokens *tokens)
{
    return tokens->at == tokens->end || puzsim_is_line_end(*tokens->at);
}

/* A timer's "[comment]", which may hold brackets of its own. False if it is never closed. */
static bool skip_time_comment(puzsim_tokens *tokens)
{
    size_t depth = puzsim_tokens_take(tokens, "[");
    for (; depth > 0 && !ends_line(tokens); tokens->at++)
        depth = depth + (*tokens->at == '[') - (*tokens->at == ']');
    return depth == 0;
}

/* Such as "12.34", "14.34+", "(1:02.50)", "DNF(9.87)", "9.00=2.10+6.90" or "9.87[lucky]". */
static bool take_time(puzsim_tokens *tokens)
{
    const char *start = tokens->at;
    puzsim_tokens_take(tokens, "(");
    bool is_time = puzsim_tokens_take(tokens, "DNF");
    puzsim_tokens_take(tokens, "(");
    is_time = (take_digits(tokens) && take_one_of(tokens, ".:")) || is_time;
    while (take_one_of(tokens, "0123456789.:+=)"))
        continue;
    is_time = is_time && skip_time_comment(tokens);
    puzsim_tokens_take(tokens, ")");
    return kept_if(is_time && (ends_line(tokens) || space_at(tokens) > 0), tokens, start);
}

/* Such as "3.", "3)" or, for an extra scramble at a competition, "E1.". */
static bool take_label(puzsim_tokens *tokens)
{
    const char *start = tokens->at;
    puzsim_tokens_take(tokens, "E");
    return kept_if(take_digits(tokens) && take_one_of(tokens, ".)") &&
                       !puzsim_is_digit(next_of(tokens)),
                   tokens, start);
}

/* A word of prose may start with a move's letter too, but it goes on in lower case. */
static bool starts_as_algorithm(puzsim_tokens line)
{
    puzsim_ncube_move move;
    if (take_label(&line) || take_one_of(&line, "(["))
        return true;
    if (!puzsim_tokens_move(&line, &move))
        return line.status == PUZSIM_ERROR_RANGE;
    return !puzsim_is_lower_case(next_of(&line)) &&
           ((unsigned char)next_of(&line) < 0x80 || space_at(&line) > 0);
}

/* The first line names csTimer in any language. People often paste from a later one, too. */
static bool starts_export(puzsim_tokens line)
{
    static const char later[][2][8] = {
        {"solves/", "total:"}, {"single", ":"}, {"mean", "of"}, {"avg", "of"}, {"Time", "List:"}};
    for (size_t i = 0; i < sizeof later / sizeof *later; i++) {
        puzsim_tokens words = line;
        if (!puzsim_tokens_take(&words, later[i][0]))
            continue;
        skip_blanks(&words);
        if (puzsim_tokens_take(&words, later[i][1]))
            return true;
    }
    for (;
         !ends_line(&line) && !puzsim_tokens_take(&line, "//") && !puzsim_tokens_take(&line, "/*");
         line.at++)
        if (puzsim_tokens_take(&line, "csTimer"))
            return true;
    return false;
}

/* Whether two face turns come in a row, as they do in a scramble with a mistyped start. */
static bool holds_moves(puzsim_tokens line)
{
    for (size_t in_a_row = 0; !ends_line(&line);) {
        puzsim_tokens word = line;
        puzsim_ncube_move move;
        const bool is_move = puzsim_face_named(next_of(&line)) >= 0 &&
                             puzsim_tokens_move(&word, &move) &&
                             (ends_line(&word) || space_at(&word) > 0);
        in_a_row = is_move ? in_a_row + 1 : 0;
        if (in_a_row == 2)
            return true;
        while (!ends_line(&line) && !skip_blanks(&line))
            line.at++;
    }
    return false;
}

bool puzsim_cstimer_is_heading(const char *line, size_t length, puzsim_cstimer_part *part)
{
    puzsim_tokens tokens = puzsim_tokens_of(line, length, 3, PUZSIM_NOTATION_SIGN, NULL);
    skip_blanks(&tokens);
    if (ends_line(&tokens))
        return *part != PUZSIM_CSTIMER_NONE;
    const bool is_heading = !starts_as_algorithm(tokens) &&
                            (*part == PUZSIM_CSTIMER_HEADING || starts_export(tokens)) &&
                            !holds_moves(tokens);
    if (is_heading || *part != PUZSIM_CSTIMER_NONE)
        *part = is_heading ? PUZSIM_CSTIMER_HEADING : PUZSIM_CSTIMER_SCRAMBLES;
    return is_heading;
}

bool puzsim_skip_timer_text(puzsim_tokens *tokens, puzsim_timer_list *list)
{
    const char *start = tokens->at;
    if (!starts_line(tokens))
        return false;
    if (puzsim_cstimer_is_heading(start, (size_t)(tokens->end - start), &list->part)) {
        while (!ends_line(tokens))
            tokens->at++;
        return true;
    }
    if (!take_label(tokens))
        return false;
    skip_blanks(tokens);
    if (take_time(tokens)) {
        if (list->has_time)
            return puzsim_tokens_fail(tokens, start, PUZSIM_ERROR_SYNTAX,
                                      "a second scramble starts here; give one line at a time");
        list->has_time = true;
    }
    return true;
}

static bool refuse_tag(puzsim_tokens *tokens, const puzsim_length_tag *tag)
{
    int number = (int)tag->claims[0].length;
    return puzsim_tokens_fail(tokens, tag->at, PUZSIM_ERROR_SYNTAX,
                              "\"(%df)\" could be a move, \"%dFw\", or a length, though not that "
                              "of the whole algorithm; write the move, or leave it out",
                              number, number);
}

bool puzsim_take_length_tag(puzsim_tokens *tokens, puzsim_length_tag *tag)
{
    puzsim_length_tag found = {tokens->at++, 0, {{0, '\0'}}, false};
    bool starred = false;
    do {
        puzsim_amount length;
        skip_blanks(tokens);
        if (found.count == 4 || !puzsim_tokens_number(tokens, &length))
            return kept_if(false, tokens, found.at);
        found.claims[found.count].length = length.repeats;
        found.claims[found.count++].metric =
            (char)(take_one_of(tokens, "fhqs") ? tokens->at[-1] : '\0');
        starred = puzsim_tokens_take(tokens, "*");
        skip_blanks(tokens);
    } while (puzsim_tokens_take(tokens, ","));
    if (!puzsim_tokens_take(tokens, ")"))
        return kept_if(false, tokens, found.at);

    size_t layers = found.claims[0].length;
    found.is_also_move = found.count == 1 && !starred && found.claims[0].metric == 'f' &&
                         layers >= 1 && layers <= tokens->size &&
                         tokens->notation != PUZSIM_NOTATION_OLD;
    const char *after = tokens->at;
    puzsim_tokens_skip(tokens);
    bool last_on_line = false;
    for (; after < tokens->at; after++)
        last_on_line = last_on_line || puzsim_is_line_end(*after);
    if (tokens->at == tokens->end)
        *tag = found;
    else if (last_on_line && found.is_also_move)
        refuse_tag(tokens, &found);
    return kept_if(tokens->at == tokens->end, tokens, found.at);
}

bool puzsim_check_length_tag(puzsim_tokens *tokens, const puzsim_length_tag *tag,
                             const puzsim_alg *alg, puzsim_error *warning)
{
    puzsim_alg_metrics metrics = puzsim_alg_measure(alg);
    size_t slice_turns = 0;
    for (size_t i = 0; i < puzsim_alg_length(alg); i++)
        slice_turns += !puzsim_layers_is_rotation(puzsim_alg_moves(alg)[i], tokens->size);
    for (size_t i = 0; i < tag->count; i++) {
        char metric = tag->claims[i].metric;
        size_t claimed = tag->claims[i].length;
        size_t length = metric == 'q' ? metrics.quarter_turns
                        : metric == 's' || (!metric && claimed == slice_turns) ? slice_turns
                                                                               : metrics.half_turns;
        if (claimed == length)
            continue;
        if (tag->is_also_move)
            return refuse_tag(tokens, tag);
        puzsim_fail(warning, PUZSIM_OK,
                    "this is skipped as a length, but the algorithm's is %s, not %s",
                    puzsim_spell(length).text, puzsim_spell(claimed).text);
        puzsim_locate(warning, tokens->whole, tag->at);
        break;
    }
    return true;
}

/* "5x", unless the x has an amount of its own and so is a rotation. */
static bool take_x_after_number(puzsim_tokens *tokens)
{
    const char *start = tokens->at;
    return kept_if(take_one_of(tokens, "xX") && !take_digits(tokens) &&
                       !puzsim_tokens_prime(tokens),
                   tokens, start);
}

/* Takes "*3", "^3", "x 3", "x3" or "3x" after a group. Fails at "x2", a usual rotation too. */
static bool take_times(puzsim_tokens *tokens, char closer, puzsim_amount *amount)
{
    const char *start = tokens->at;
    puzsim_amount times = *amount;
    skip_blanks(tokens);
    const char *sign = tokens->at;
    bool is_x = take_one_of(tokens, "xX"), spaced = false, found;
    if (is_x || take_one_of(tokens, "*^") || puzsim_tokens_take(tokens, "\xC3\x97")) {
        spaced = skip_blanks(tokens);
        /* The number might instead give the layers of the next move, as in "x 3R". */
        bool may_be_layers = tokens->size > 3 || (is_x && spaced);
        found = puzsim_tokens_number(tokens, &times) && !puzsim_tokens_prime(tokens) &&
                !(may_be_layers && (puzsim_is_letter(next_of(tokens)) || next_of(tokens) == '-'));
    } else {
        found = puzsim_tokens_number(tokens, &times) && take_x_after_number(tokens);
    }
    if (found && is_x && !spaced && times.repeats == 2)
        return puzsim_tokens_fail(tokens, sign, PUZSIM_ERROR_SYNTAX,
                                  "this could be a repeat, \"%c2\", or a rotation, \"%c x2'\"; "
                                  "write one of those",
                                  closer, closer);
    if (kept_if(found, tokens, start))
        *amount = times;
    return true;
}

bool puzsim_take_repeats(puzsim_tokens *tokens, const char *closer, puzsim_amount *amount)
{
    if (!puzsim_tokens_amount(tokens, closer, amount))
        return false;
    if (puzsim_is_digit(tokens->at[-1]))
        take_x_after_number(tokens);
    else if (amount->repeats == 1)
        return take_times(tokens, *closer, amount);
    return true;
}

/* Whether the word here is one such as "Ub", "UF", "F2L" or "Y", and has a colon after it. */
static bool is_case_name(puzsim_tokens word)
{
    const char *start = word.at;
    if (!puzsim_tokens_take(&word, "F2L"))
        while (puzsim_is_letter(next_of(&word)))
            word.at++;
    size_t length = (size_t)(word.at - start);
    bool is_move = length == 1 ? !strchr("YZ", *start) : length == 2 && strchr("wWiv", start[1]);
    skip_blanks(&word);
    return !is_move && next_of(&word) == ':';
}

/* Whether "(x3)" or a higher count is here, but for its bracket. Nobody rotates by so much. */
static bool is_bracketed_repeat(puzsim_tokens word)
{
    puzsim_amount times;
    return word.at > word.whole.text && word.at[-1] == '(' && take_one_of(&word, "xX") &&
           puzsim_tokens_number(&word, &times) && times.repeats > 2 && next_of(&word) == ')';
}

bool puzsim_check_word(puzsim_tokens *tokens, bool in_brackets)
{
    const char *start = tokens->at;
    bool in_word = start > tokens->whole.text && (puzsim_is_letter(start[-1]) || start[-1] == '\'');
    if (in_word || !puzsim_is_letter(*start))
        return true;
    if (is_bracketed_repeat(*tokens))
        return puzsim_tokens_fail(tokens, start, PUZSIM_ERROR_SYNTAX,
                                  "this could be a repeat or a rotation; write a repeat as "
                                  "\"(R U)3\", and a rotation as \"x\", \"x2\" or \"x'\"");
    if (!in_brackets && is_case_name(*tokens))
        return puzsim_tokens_fail(tokens, start, PUZSIM_ERROR_SYNTAX,
                                  "%s could be a name or set-up moves; leave a name out, and write "
                                  "a conjugate as \"[A: B]\"",
                                  puzsim_quote_word(tokens->whole, start).text);
    size_t length = 1;
    for (char next; puzsim_is_lower_case(next = puzsim_tokens_peek(tokens, length)) &&
                    next != 'w' && next != 'v';)
        length++;
    return length < 4 || puzsim_tokens_fail(tokens, start, PUZSIM_ERROR_SYNTAX,
                                            "%s looks like a name; leave a name out, and put "
                                            "spaces between moves",
                                            puzsim_quote(start, length).text);
}
