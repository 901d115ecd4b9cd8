/* Bounds are checked field by field. The layout is checked by printing the problem again. */
#include "core/place.h"
#include "practice/describe.h"
#include "practice/record.h"

#include <inttypes.h>
#include <stdlib.h>

static bool within(puzsim_reader *reader, uint64_t value, puzsim_bound bound, const char *what)
{
    if (value >= bound.least && value <= bound.most)
        return true;
    return puzsim_reader_fail(
        reader, PUZSIM_ERROR_RANGE,
        "the judge's bounds on %s are %" PRIu64 " to %" PRIu64 ", found %" PRIu64 "%s", what,
        bound.least, bound.most, value, value == UINT64_MAX ? " or more" : "");
}

static bool check_bounds(puzsim_reader *reader, const puzsim_problem *problem, puzsim_field field,
                         uint64_t value)
{
    const puzsim_format *format = problem->format;
    const puzsim_terms terms = puzsim_terms_of(format);
    const puzsim_case *latest = puzsim_case_at(problem, puzsim_case_count(problem) - 1);
    bool until_zeros = puzsim_format_has(format, PUZSIM_ENDS_WITH_ZEROS);
    switch (field) {
    case PUZSIM_FIELD_CASES:
        return within(reader, value, format->cases, "cases");
    case PUZSIM_FIELD_STEPS:
        return within(reader, value, format->steps, terms.steps);
    case PUZSIM_FIELD_GEARS:
    case PUZSIM_FIELD_ROWS:
    case PUZSIM_FIELD_COLUMNS:
    case PUZSIM_FIELD_READING:
    case PUZSIM_FIELD_FIRST_PAGE:
    case PUZSIM_FIELD_LAST_PAGE:
        if (until_zeros && latest->first == 0 && value == 0) /* this may be the final "0 0" */
            return field == PUZSIM_FIELD_FIRST_PAGE ||
                   within(reader, puzsim_case_count(problem) - 1, format->cases, "cases");
        return within(reader, value, format->size, terms.size);
    case PUZSIM_FIELD_CASE_END:
        return !until_zeros || (within(reader, latest->first, format->size, terms.size) &&
                                within(reader, puzsim_case_count(problem), format->cases, "cases"));
    default:
        return true;
    }
}

static puzsim_quotation describe_place(const puzsim_bytes *text, size_t offset)
{
    static const char *const names[][2] = {
        {"\n", "a line feed"},
        {"\r", "a carriage return"},
        {" ", "a space"},
        {"\t", "a tab"},
        {PUZSIM_NO_BREAK_SPACE, "a no-break space"},
        {PUZSIM_BYTE_ORDER_MARK, "a byte-order mark"},
    };
    puzsim_quotation words = {"the end of the input"};
    if (offset < text->length)
        words = puzsim_quote_word((puzsim_text){text->data, text->length}, text->data + offset);
    for (size_t i = 0; i < sizeof names / sizeof *names; i++)
        if (puzsim_match(text->data + offset, text->length - offset, names[i][0]))
            snprintf(words.text, sizeof words.text, "%s", names[i][1]);
    return words;
}

static puzsim_status check_layout(const puzsim_bytes *given, const puzsim_bytes *exact,
                                  puzsim_error *error)
{
    size_t same = 0;
    while (same < given->length && same < exact->length && given->data[same] == exact->data[same])
        same++;
    if (same == given->length && same == exact->length)
        return PUZSIM_OK;
    puzsim_fail(error, PUZSIM_ERROR_SYNTAX, "the judge's layout has %s here, found %s",
                describe_place(exact, same).text, describe_place(given, same).text);
    puzsim_locate(error, (puzsim_text){given->data, given->length}, given->data + same);
    return PUZSIM_ERROR_SYNTAX;
}

puzsim_status puzsim_validate(const puzsim_format *format, puzsim_source input, puzsim_error *error)
{
    puzsim_problem problem = {.format = format};
    puzsim_bytes given = {0}, exact = {0};
    puzsim_status status = puzsim_problem_record(&problem, input, check_bounds, &given, error);
    if (status == PUZSIM_OK)
        status = puzsim_problem_print(&problem, &exact)
                     ? check_layout(&given, &exact, error)
                     : puzsim_fail_plainly(error, PUZSIM_ERROR_MEMORY, 0);
    puzsim_problem_free(&problem);
    free(given.data);
    free(exact.data);
    return status;
}
