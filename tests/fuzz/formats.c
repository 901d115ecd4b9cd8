/* The first byte picks a format and the second a size of read. The rest is the input. */
#include "fuzz.h"
#include "trickle.h"

#include "practice/explain.h"

/* What was read prints as an input with the same answer, and can be explained. */
static void check_understanding(const puzsim_format *format, puzsim_text input, const char *answer)
{
    puzsim_problem problem = {.format = format};
    puzsim_bytes printed = {0};
    puzsim_text rest = input;
    require(puzsim_problem_read(&problem, puzsim_source_text(&rest), NULL, NULL) == PUZSIM_OK);
    bool whole = true; /* a page past 64 bits is not held in full */
    for (size_t i = 0; i < puzsim_case_count(&problem); i++)
        whole = whole && puzsim_case_at(&problem, i)->first < UINT64_MAX &&
                puzsim_case_at(&problem, i)->last < UINT64_MAX;
    require(puzsim_problem_print(&problem, &printed));
    outcome again = run_trickle(format, (trickle){{printed.data, printed.length}, SIZE_MAX, false});
    require(!whole || (again.status == PUZSIM_OK && strcmp(again.output.data, answer) == 0));

    char room[PUZSIM_WRITER_ROOM];
    puzsim_buffer unread = {0};
    puzsim_writer out = puzsim_writer_over(puzsim_sink_buffer(&unread), room, sizeof room);
    rest = input;
    puzsim_canvas canvas = {&out, (puzsim_draw_style)(input.length % 3)};
    puzsim_status status = puzsim_explain(
        &(puzsim_explaining){format, puzsim_source_text(&rest), "", {1, 3}, canvas}, NULL);
    require(status == PUZSIM_OK || status == PUZSIM_ERROR_LIMIT);
    puzsim_problem_free(&problem);
    free(printed.data);
    free(again.output.data);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size < 2)
        return 0;
    const puzsim_format *format = puzsim_format_at(data[0] % 11U);
    puzsim_text input = {(const char *)data + 2, size - 2}, rest = input;
    require(same_in_pieces(format, input, data[1] < 2 ? SIZE_MAX : data[1]));

    outcome result = run_trickle(format, (trickle){input, SIZE_MAX, false});
    if (result.status == PUZSIM_OK)
        check_understanding(format, input, result.output.data);
    else
        require_clean(&result.error, size);
    if (puzsim_validate(format, puzsim_source_text(&rest), &result.error) == PUZSIM_OK)
        require(result.status == PUZSIM_OK);
    else
        require_clean(&result.error, size);
    free(result.output.data);
    return 0;
}
