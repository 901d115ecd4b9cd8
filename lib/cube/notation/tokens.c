#include "cube/notation/tokens.h"

#include "core/characters.h"
#include "core/decimal.h"
#include "core/word.h"

enum { PAST_EVERY_LIMIT = 100000000 };

bool puzsim_tokens_fail(puzsim_tokens *tokens, const char *at, puzsim_status status,
                        const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    tokens->status = puzsim_fail_with_list(tokens->error, status, format, arguments);
    va_end(arguments);
    puzsim_locate(tokens->error, tokens->whole, at);
    return false;
}

bool puzsim_tokens_expected(puzsim_tokens *tokens, const char *what)
{
    puzsim_quotation word = puzsim_quote_word(tokens->whole, tokens->at);
    const char *found = strcmp(word.text, "\"\"") != 0 ? word.text
                        : tokens->at == tokens->end    ? "the end of the input"
                                                       : "a space";
    return puzsim_tokens_fail(tokens, tokens->at, PUZSIM_ERROR_SYNTAX, "expected %s, found %s",
                              what, found);
}

static size_t bytes_left(const puzsim_tokens *tokens)
{
    return (size_t)(tokens->end - tokens->at);
}

static char next_byte(const puzsim_tokens *tokens)
{
    return (char)(tokens->at < tokens->end ? *tokens->at : '\0');
}

static inline bool take_text(puzsim_tokens *tokens, const char *text)
{
    size_t length = puzsim_match(tokens->at, bytes_left(tokens), text);
    tokens->at += length;
    return length > 0;
}

/* An apostrophe, or what keyboards and editors make of one. */
static bool take_prime(puzsim_tokens *tokens)
{
    static const char others[][4] = {"\xE2\x80\x99", "\xE2\x80\x98", "\xE2\x80\xB2", "\xC2\xB4",
                                     "\xCA\xBC"};
    bool taken = take_text(tokens, "'");
    for (size_t i = 0; !taken && i < sizeof others / sizeof *others; i++)
        taken = (unsigned char)next_byte(tokens) >= 0x80 && take_text(tokens, others[i]);
    return taken;
}

/* Reads digits, if there are any, as an amount. */
static bool take_number(puzsim_tokens *tokens, puzsim_amount *amount)
{
    if (!puzsim_is_digit(next_byte(tokens)))
        return false;
    amount->repeats = amount->quarters = 0;
    for (; puzsim_is_digit(next_byte(tokens)); tokens->at++) {
        unsigned digit = (unsigned)(*tokens->at - '0');
        amount->quarters = (amount->quarters * 10 + digit) % 4;
        if (amount->repeats < PAST_EVERY_LIMIT)
            amount->repeats = amount->repeats * 10 + digit;
    }
    return true;
}

char puzsim_tokens_skip(puzsim_tokens *tokens)
{
    while (tokens->at < tokens->end) {
        size_t space = puzsim_space_length(tokens->at, bytes_left(tokens));
        if (space > 0)
            tokens->at += space;
        else if (take_text(tokens, "//"))
            while (tokens->at < tokens->end && !puzsim_is_line_end(*tokens->at))
                tokens->at++;
        else if (!take_text(tokens, "."))
            break;
    }
    return next_byte(tokens);
}

typedef struct token_excerpt {
    char text[16];
} token_excerpt;

/* The start of some valid notation, for a message. All that is not ASCII in it is a prime. */
static token_excerpt excerpt_of(const char *from, const char *to)
{
    token_excerpt excerpt = {{0}};
    for (size_t length = 0; from < to && length + 1 < sizeof excerpt.text; from++) {
        unsigned char byte = (unsigned char)*from;
        if ((byte & 0xC0) != 0x80)
            excerpt.text[length++] = (char)(byte < 0x80 ? byte : '\'');
    }
    return excerpt;
}

/* On a big cube, digits right before a face could as well be its layers. */
static bool refuse_shared_digits(puzsim_tokens *tokens, const char *item, const char *digits)
{
    const char *face = tokens->at++;
    take_text(tokens, "w");
    token_excerpt counted = excerpt_of(item, face), plain = excerpt_of(face, tokens->at);
    token_excerpt bare = excerpt_of(item, digits), layered = excerpt_of(digits, tokens->at);
    return puzsim_tokens_fail(tokens, digits, PUZSIM_ERROR_SYNTAX,
                              "this could be \"%s %s\" or \"%s %s\"; add a space", counted.text,
                              plain.text, bare.text, layered.text);
}

static bool refuse_times_sign(puzsim_tokens *tokens, const char *item)
{
    const char *digits = tokens->at + 1;
    token_excerpt count =
        excerpt_of(digits, digits + puzsim_decimal_span(digits, bytes_left(tokens) - 1));
    return puzsim_tokens_fail(tokens, tokens->at, PUZSIM_ERROR_SYNTAX,
                              "this could be a repeat, \"%c%s\", or a rotation, \"%c x%s\"; "
                              "write one of those",
                              *item, count.text, *item, count.text);
}

bool puzsim_tokens_amount(puzsim_tokens *tokens, const char *item, puzsim_amount *amount)
{
    bool of_group = *item == ')' || *item == ']';
    if (of_group && bytes_left(tokens) >= 2 && *tokens->at == 'x' && puzsim_is_digit(tokens->at[1]))
        return refuse_times_sign(tokens, item);
    amount->repeats = amount->quarters = 1;
    amount->inverted = take_prime(tokens);
    const char *digits = tokens->at;
    if (take_number(tokens, amount)) {
        if (tokens->size > 3 && puzsim_face_named(puzsim_upper(next_byte(tokens))) >= 0)
            return refuse_shared_digits(tokens, item, digits);
        amount->inverted = amount->inverted || take_prime(tokens);
    }
    if (amount->inverted)
        amount->quarters = (4 - amount->quarters) % 4;
    return true;
}

/* The moves that take no layer numbers: x y z, M E S and m e s. */
static bool read_fixed_layers(puzsim_tokens *tokens, puzsim_ncube_move *move)
{
    static const char letters[] = "yxzEMSems";
    const char *letter = (const char *)memchr(letters, next_byte(tokens), sizeof letters - 1);
    if (!letter)
        return puzsim_tokens_expected(tokens, "a move");
    size_t size = tokens->size, kind = (size_t)(letter - letters) / 3;
    unsigned axis = (unsigned)(letter - letters) % 3;
    if (kind > 0 && size == 2)
        return puzsim_tokens_fail(tokens, tokens->at, PUZSIM_ERROR_RANGE,
                                  "a 2x2x2 has no inner layer for %c to turn", *letter);
    if (kind == 1 && size % 2 == 0)
        return puzsim_tokens_fail(tokens, tokens->at, PUZSIM_ERROR_RANGE,
                                  "a %zux%zux%zu has no middle layer for %c to turn; write %c to "
                                  "turn all its inner layers",
                                  size, size, size, letter[0], letter[3]);
    size_t first = kind == 0 ? 0 : kind == 1 ? size / 2 : 1;
    *move =
        puzsim_layers_move(kind == 0 ? axis : puzsim_slice_face(axis), 1, first, size - 1 - first);
    tokens->at++;
    return true;
}

static bool read_layers(puzsim_tokens *tokens, puzsim_ncube_move *move)
{
    const char *start = tokens->at;
    puzsim_amount from = {1, 0, false}, to = from;
    bool numbered = take_number(tokens, &from), ranged = numbered && take_text(tokens, "-");
    if (ranged && !take_number(tokens, &to))
        return puzsim_tokens_expected(tokens, "the last layer of the range");
    char letter = next_byte(tokens);
    int face = puzsim_face_named(puzsim_upper(letter));
    if (face < 0)
        return numbered ? puzsim_tokens_expected(tokens, "a face right after the layer's number")
                        : read_fixed_layers(tokens, move);
    tokens->at++;
    bool wide = letter != puzsim_upper(letter) || take_text(tokens, "w");
    uint32_t last = ranged ? to.repeats : numbered || !wide ? from.repeats : 2;
    uint32_t first = wide && !ranged ? 1 : from.repeats;
    size_t size = tokens->size;
    if (first == 0 || first > last || last > size) {
        token_excerpt layers = excerpt_of(start, tokens->at);
        return puzsim_tokens_fail(tokens, start, PUZSIM_ERROR_RANGE,
                                  "a %zux%zux%zu has no \"%s\": its layers run from 1 to %zu", size,
                                  size, size, layers.text, size);
    }
    *move = puzsim_layers_move((unsigned)face, 1, first - 1, last - 1);
    return true;
}

bool puzsim_tokens_move(puzsim_tokens *tokens, puzsim_ncube_move *move)
{
    const char *start = tokens->at;
    if (!read_layers(tokens, move))
        return false;
    puzsim_amount amount = {1, 1, false};
    if (take_text(tokens, "-") || take_text(tokens, PUZSIM_TYPOGRAPHIC_MINUS))
        amount.quarters = 3;
    else if (!take_text(tokens, "+") && !puzsim_tokens_amount(tokens, start, &amount))
        return false;
    move->quarters = (uint8_t)amount.quarters;
    return true;
}

size_t puzsim_tokens_plain_moves(puzsim_tokens *tokens, puzsim_ncube_move *moves)
{
    /* 1 + the face, by the letter's distance from 'B'. */
    static const uint8_t faces[32] = {6, 0, 4, 0, 3, 0, 0, 0, 0, 0, 5, 0, 0, 0, 0, 0, 2, 0, 0, 1};
    const char *at = tokens->at, *end = tokens->end;
    size_t count = 0, size = tokens->size;
    /* Which parts a move has cannot be predicted, so they are counted, not branched on. */
    while (end - at >= 8) {
        uint64_t bytes = puzsim_load_word(at) ^ PUZSIM_EACH_BYTE(' ');
        uint64_t spaces = (bytes - PUZSIM_EACH_BYTE(1)) & ~bytes & PUZSIM_EACH_BYTE(0x80);
        size_t length = puzsim_lowest_bit(spaces | UINT64_C(1) << 63) / 8;
        size_t digit = (size_t)(unsigned char)(at[0] - '1'), numbered = digit < 9;
        size_t letter = (size_t)(unsigned char)(at[numbered] - 'B'), face = faces[letter % 32];
        size_t wide = at[numbered + 1] == 'w';
        char suffix = at[numbered + 1 + wide];
        unsigned extra = (unsigned)(suffix == '2') + 2 * (unsigned)(suffix == '\'');
        size_t last = numbered * digit + (wide & ~numbered);
        if (letter >= 32 || face == 0 || last >= size ||
            length != numbered + 1 + wide + (extra > 0))
            break;
        moves[count++] = puzsim_layers_move((unsigned)face - 1, 1 + extra, last & (wide - 1), last);
        at += length + 1;
    }
    tokens->at = at;
    return count;
}
