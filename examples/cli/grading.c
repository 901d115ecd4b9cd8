/* `puzsim grade`. */
#include "terms.h"

#include "judge/grade.h"
#include "judge/gradebook.h"
#include "os/pipeline.h"

static const struct {
    option_id option;
    puzsim_gradebook *write;
} gradebooks[] = {{OPTION_CSV, puzsim_write_csv}, {OPTION_JSON, puzsim_write_json}};

/* A rehearsal finds a place that cannot be written before the grading, and leaves no file. */
static puzsim_status write_files(const invocation *call, const terms *agreed,
                                 const puzsim_class *group, bool is_rehearsal, puzsim_error *error)
{
    puzsim_outputs outputs = {.inputs = (const char *const *)agreed->inputs.items};
    const char *feedback = call->options[OPTION_FEEDBACK];
    puzsim_status status =
        feedback ? puzsim_write_feedback(group, feedback, &outputs, error) : PUZSIM_OK;
    for (size_t i = 0; status == PUZSIM_OK && i < sizeof gradebooks / sizeof *gradebooks; i++) {
        const char *path = call->options[gradebooks[i].option];
        char buffer[4 * PUZSIM_WRITER_ROOM];
        puzsim_sink sink;
        if (!path || (is_rehearsal && puzsim_is_stream(path)))
            continue;
        if ((status = puzsim_outputs_open(&outputs, path, &sink, error)) != PUZSIM_OK ||
            is_rehearsal)
            continue;
        puzsim_writer out = puzsim_writer_over(sink, buffer, sizeof buffer);
        gradebooks[i].write(&out, group, puzsim_suite_size(&agreed->suite));
        if (puzsim_writer_flush(&out, NULL) != PUZSIM_OK)
            status = puzsim_cannot("write", path, error);
    }
    if (!is_rehearsal)
        return puzsim_outputs_finish(&outputs, status, error);
    puzsim_outputs_finish(&outputs, PUZSIM_ERROR_GAVE_UP, NULL);
    return status;
}

/* Returns how many there are to grade. Their files are inputs, and are hidden from one another. */
static size_t protect_sources(const invocation *call, terms *agreed, const puzsim_class *group)
{
    size_t count = 0;
    for (size_t i = 0; i < puzsim_class_size(group); i++)
        count += !*puzsim_submission_at(group, i)->skipped;
    for (size_t i = 0; i < group->files.count; i++)
        if (puzsim_language_of_file(group->files.items[i]))
            puzsim_words_add(&agreed->inputs, "%s", group->files.items[i]);
    hide(agreed, call->operands[1]);
    hide(agreed, call->options[OPTION_FEEDBACK]);
    hide(agreed, call->options[OPTION_CSV]);
    hide(agreed, call->options[OPTION_JSON]);
    return count;
}

static int grade(const invocation *call, terms *agreed, puzsim_class *group, size_t jobs)
{
    const char *csv = call->options[OPTION_CSV], *json = call->options[OPTION_JSON];
    puzsim_error error;
    puzsim_status status = puzsim_class_read(group, call->operands[1], agreed->language, &error);
    size_t sources = protect_sources(call, agreed, group);
    if (csv && json && (strcmp(csv, json) == 0 || puzsim_same_file(csv, json)))
        return misuse(call, "--csv and --json name the same file");
    if (agreed->inputs.out_of_memory || agreed->hidden.out_of_memory)
        status = puzsim_out_of_memory(&error);
    if (status == PUZSIM_OK)
        status = write_files(call, agreed, group, true, &error);
    if (status == PUZSIM_OK)
        status = puzsim_grade(group, &agreed->judging, jobs, call->options[OPTION_FEEDBACK] != NULL,
                              &error);
    if (status != PUZSIM_OK)
        return cannot_judge(call, status, &error);
    puzsim_write_table(call->out, group, puzsim_suite_size(&agreed->suite));
    int code = conclude(call, PUZSIM_OK, NULL);
    if (sources == 0)
        return misuse(call,
                      "nothing in %.120s can be graded; name the folder that has a file or a "
                      "subfolder for each student",
                      call->operands[1]);
    status = write_files(call, agreed, group, false, &error);
    return status == PUZSIM_OK ? code : cannot_judge(call, status, &error);
}

int run_grade(const invocation *call)
{
    terms agreed = {0};
    puzsim_class group = {0};
    uint64_t jobs = 1;
    int code = number_option(call, OPTION_GRADERS, 1, PUZSIM_MOST_JOBS, &jobs) &&
                       read_terms(call, !call->options[OPTION_NO_SANDBOX], &agreed)
                   ? grade(call, &agreed, &group, (size_t)jobs)
                   : EXIT_MISUSE;
    puzsim_class_free(&group);
    free_terms(&agreed);
    return code;
}
