/*
 * The grammar of algorithms.
 *
 *     sequence = { move | "(" sequence ")" amount | "[" sequence ("," | ":") sequence "]" amount }
 *
 * A text that could expand past the limit is read twice: first only to count its moves.
 */
#include "cube/notation/alg.h"
#include "cube/notation/tokens.h"

#include <string.h>

typedef struct alg_parser {
    puzsim_tokens tokens;
    puzsim_ncube_move *moves; /* NULL while counting */
    uint64_t length;          /* while counting, a group repeated 0 times still counts once */
    unsigned nesting;
} alg_parser;

static bool parse_sequence(alg_parser *parser);

static bool grow_by(alg_parser *parser, const char *cause, uint64_t extra)
{
    parser->length += extra;
    return parser->length <= PUZSIM_ALG_MAX_MOVES ||
           puzsim_tokens_fail(&parser->tokens, cause, PUZSIM_ERROR_LIMIT,
                              "the algorithm expands to more moves than the limit of %d",
                              PUZSIM_ALG_MAX_MOVES);
}

static bool parse_move(alg_parser *parser)
{
    const char *start = parser->tokens.at;
    puzsim_ncube_move move;
    if (!puzsim_tokens_move(&parser->tokens, &move))
        return false;
    if (parser->moves && move.quarters != 0)
        parser->moves[parser->length] = move;
    return grow_by(parser, start, move.quarters != 0);
}

static bool append_inverse(alg_parser *parser, const char *cause, size_t from, size_t to)
{
    if (parser->moves) {
        puzsim_ncube_move *copy = parser->moves + parser->length;
        memcpy(copy, parser->moves + from, (to - from) * sizeof *copy);
        puzsim_layers_invert(copy, to - from);
    }
    return grow_by(parser, cause, to - from);
}

/* Applies the amount after the closing bracket to the moves from `start` on. */
static bool repeat_group(alg_parser *parser, const char *closer, size_t start)
{
    puzsim_amount amount;
    if (!puzsim_tokens_amount(&parser->tokens, closer, &amount))
        return false;
    size_t once = (size_t)parser->length - start;
    if (!parser->moves)
        return amount.repeats == 0 ||
               grow_by(parser, closer, (uint64_t)once * (amount.repeats - 1));
    puzsim_ncube_move *group = parser->moves + start;
    if (amount.inverted)
        puzsim_layers_invert(group, once);
    for (size_t i = once; i < once * amount.repeats; i++)
        group[i] = group[i - once];
    parser->length = start + once * amount.repeats;
    return true;
}

/* Reads a sequence and then one of `endings`, which it leaves just behind the tokens' place. */
static bool parse_until(alg_parser *parser, const char *opener, const char *endings,
                        const char *described)
{
    puzsim_tokens *tokens = &parser->tokens;
    if (!parse_sequence(parser))
        return false;
    if (tokens->at == tokens->end)
        return puzsim_tokens_fail(tokens, opener, PUZSIM_ERROR_SYNTAX,
                                  "this \"%c\" is never closed", *opener);
    if (!strchr(endings, *tokens->at))
        return puzsim_tokens_expected(tokens, described);
    tokens->at++;
    return true;
}

/* [A, B] is A B A' B', and [A: B] is A B A'. */
static bool parse_pair(alg_parser *parser, const char *opener)
{
    size_t first = (size_t)parser->length;
    if (!parse_until(parser, opener, ",:", "\",\" or \":\""))
        return false;
    bool commutator = parser->tokens.at[-1] == ',';
    size_t second = (size_t)parser->length;
    if (!parse_until(parser, opener, "]", "\"]\""))
        return false;
    size_t end = (size_t)parser->length;
    return append_inverse(parser, opener, first, second) &&
           (!commutator || append_inverse(parser, opener, second, end));
}

static bool parse_group(alg_parser *parser)
{
    const char *opener = parser->tokens.at++;
    size_t start = (size_t)parser->length;
    if (++parser->nesting > PUZSIM_ALG_MAX_NESTING)
        return puzsim_tokens_fail(&parser->tokens, opener, PUZSIM_ERROR_LIMIT,
                                  "brackets nest deeper than the limit of %d",
                                  PUZSIM_ALG_MAX_NESTING);
    bool closed =
        *opener == '(' ? parse_until(parser, opener, ")", "\")\"") : parse_pair(parser, opener);
    parser->nesting--;
    return closed && repeat_group(parser, parser->tokens.at - 1, start);
}

/* Stops at the end, or at a character that ends a sequence. */
static bool parse_sequence(alg_parser *parser)
{
    puzsim_tokens *tokens = &parser->tokens;
    for (;;) {
        if (parser->moves)
            parser->length += puzsim_tokens_plain_moves(tokens, parser->moves + parser->length);
        char next = puzsim_tokens_skip(tokens);
        if (tokens->at == tokens->end || next == ')' || next == ']' || next == ',' || next == ':')
            return true;
        if (!(next == '(' || next == '[' ? parse_group(parser) : parse_move(parser)))
            return false;
    }
}

static puzsim_status parse_whole(size_t size, puzsim_text whole, puzsim_ncube_move *moves,
                                 size_t *length, puzsim_error *error)
{
    alg_parser parser = {
        {whole, whole.text, whole.text + whole.length, size, PUZSIM_OK, error}, moves, 0, 0};
    puzsim_tokens *tokens = &parser.tokens;
    if (parse_sequence(&parser) && tokens->at < tokens->end)
        puzsim_tokens_fail(tokens, tokens->at, PUZSIM_ERROR_SYNTAX,
                           "this \"%c\" has no opening bracket before it", *tokens->at);
    *length = (size_t)parser.length;
    return tokens->status;
}

puzsim_status puzsim_alg_parse(size_t size, const char *text, size_t length, puzsim_alg **alg,
                               puzsim_error *error)
{
    puzsim_text whole = {length > 0 ? text : "", length};
    puzsim_status status = puzsim_layers_check_size(size);
    if (status != PUZSIM_OK)
        return puzsim_fail(error, status, "expected a size from 2 to the limit of %d, found %zu",
                           PUZSIM_NCUBE_MAX_SIZE, size);
    size_t capacity = length;
    if (length > PUZSIM_ALG_MAX_MOVES || memchr(whole.text, '(', length) ||
        memchr(whole.text, '[', length))
        status = parse_whole(size, whole, NULL, &capacity, error);
    if (status != PUZSIM_OK)
        return status;

    puzsim_alg *fresh = puzsim_alg_allocate(size, capacity);
    if (!fresh)
        return puzsim_out_of_memory(error);
    status = parse_whole(size, whole, fresh->moves, &fresh->length, error);
    if (status == PUZSIM_OK)
        *alg = fresh;
    else
        puzsim_alg_destroy(fresh);
    return status;
}
