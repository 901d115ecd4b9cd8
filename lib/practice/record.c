#include "practice/record.h"

#include "judge/chessboard.h"

typedef struct recorder {
    puzsim_problem *problem;
    puzsim_field_check check;
    bool case_is_open;
    puzsim_source input;
    puzsim_bytes *text;
    bool out_of_memory;
} recorder;

static bool append_step(puzsim_case *one, uint64_t value)
{
    puzsim_step step = (puzsim_step)value;
    return puzsim_bytes_append(&one->steps, &step, sizeof step);
}

static bool store_field(puzsim_case *one, puzsim_field field, uint64_t value, const char *text)
{
    puzsim_gear gear = (puzsim_gear)value;
    switch (field) {
    case PUZSIM_FIELD_MOVE:
        return append_step(one, value);
    case PUZSIM_FIELD_GEAR:
        return puzsim_bytes_append(&one->cells, &gear, 1);
    case PUZSIM_FIELD_TURNED_GEAR:
        return append_step(one, 2 * (value - 1));
    case PUZSIM_FIELD_CLOCKWISE:
        puzsim_steps(one)[puzsim_step_count(one) - 1] += value == 0;
        return true;
    case PUZSIM_FIELD_WINDOW:
        one->window = (size_t)value;
        return true;
    case PUZSIM_FIELD_ROW:
    case PUZSIM_FIELD_READING:
        one->width = (size_t)value;
        return puzsim_bytes_append(&one->cells, text, one->width);
    case PUZSIM_FIELD_FIRST_PAGE:
        one->first = value;
        return true;
    case PUZSIM_FIELD_LAST_PAGE:
        one->last = value;
        return true;
    default: /* a count follows from what it counts */
        return true;
    }
}

static bool record_field(puzsim_session *session, puzsim_field field, uint64_t value,
                         const char *text)
{
    recorder *notes = session->listener.context;
    puzsim_problem *problem = notes->problem;
    if (!notes->case_is_open) {
        puzsim_case *fresh = puzsim_problem_add(problem, 0, 0);
        if (!fresh)
            return puzsim_reader_out_of_memory(&session->reader);
        fresh->first = 1;
        fresh->window = PUZSIM_USUAL_WINDOW;
    }
    notes->case_is_open = field != PUZSIM_FIELD_CASE_END;
    if (!store_field(puzsim_case_at(problem, puzsim_case_count(problem) - 1), field, value, text))
        return puzsim_reader_out_of_memory(&session->reader);
    return !notes->check || notes->check(&session->reader, problem, field, value);
}

static ptrdiff_t read_and_keep(void *context, char *bytes, size_t size)
{
    recorder *notes = context;
    ptrdiff_t count = notes->input.read(notes->input.context, bytes, size);
    notes->out_of_memory =
        count > 0 && notes->text && !puzsim_bytes_append(notes->text, bytes, (size_t)count);
    return notes->out_of_memory ? -1 : count;
}

puzsim_status puzsim_problem_record(puzsim_problem *problem, puzsim_source input,
                                    puzsim_field_check check, puzsim_bytes *text,
                                    puzsim_error *error)
{
    recorder notes = {.problem = problem, .check = check, .input = input, .text = text};
    puzsim_buffer unread_answers = {0};
    puzsim_status status = puzsim_session_run(
        problem->format, (puzsim_source){read_and_keep, &notes},
        puzsim_sink_buffer(&unread_answers), (puzsim_listener){record_field, &notes}, error);
    if (notes.case_is_open) /* such as the final "0 0" */
        puzsim_problem_remove(problem, puzsim_case_count(problem) - 1, 1);
    return notes.out_of_memory ? puzsim_fail_plainly(error, PUZSIM_ERROR_MEMORY, 0) : status;
}

puzsim_status puzsim_problem_read(puzsim_problem *problem, puzsim_source input, puzsim_bytes *text,
                                  puzsim_error *error)
{
    return puzsim_problem_record(problem, input, NULL, text, error);
}
