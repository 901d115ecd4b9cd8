/* `puzsim grade`. */
#include "terms.h"

#include "judge/grade/feedback.h"
#include "judge/grade/grade.h"
#include "judge/grade/gradebook.h"
#include "judge/os/pipeline.h"

#include <stdlib.h>

static const command_option option_no_sandbox = {"no-sandbox", NULL,
                                                 "run the programs with all your rights"};
static const command_option option_csv = {"csv", "FILE", "write the table for a spreadsheet"};
static const command_option option_json = {"json", "FILE", "write the table for a script"};
static const command_option option_feedback = {"feedback", "DIR",
                                               "write each student's report and failing input"};
static const command_option option_graders = {"jobs", "N",
                                              "how many to grade side by side (default 1)"};

static const struct {
    const command_option *option;
    puzsim_gradebook *write;
} gradebooks[] = {{&option_csv, puzsim_write_csv}, {&option_json, puzsim_write_json}};

/* A rehearsal finds a place that cannot be written before the grading, and leaves no file. */
static puzsim_status write_files(const invocation *call, const terms *agreed,
                                 const puzsim_class *group, bool is_rehearsal, puzsim_error *error)
{
    puzsim_outputs outputs = {.inputs = (const char *const *)agreed->inputs.items};
    const char *feedback = given(call, &option_feedback);
    puzsim_status status =
        feedback ? puzsim_write_feedback(group, feedback, &outputs, error) : PUZSIM_OK;
    for (size_t i = 0; status == PUZSIM_OK && i < sizeof gradebooks / sizeof *gradebooks; i++) {
        const char *path = given(call, gradebooks[i].option);
        if (!path || (is_rehearsal && puzsim_is_stream(path)))
            continue;
        puzsim_document out = {0};
        if (!is_rehearsal)
            gradebooks[i].write(&out, group, puzsim_suite_count(agreed->suite));
        status = out.out_of_memory ? puzsim_no_memory(error)
                                   : puzsim_outputs_write(&outputs, path, &out.bytes, error);
        free(out.bytes.data);
    }
    if (!is_rehearsal)
        return puzsim_outputs_finish(&outputs, status, error);
    puzsim_outputs_finish(&outputs, PUZSIM_ERROR_GAVE_UP, NULL);
    return status;
}

/* The students' files are inputs, and are hidden from one another, as are the results. */
static puzsim_status read_class(const invocation *call, terms *agreed, puzsim_class *group,
                                puzsim_error *error)
{
    hide(agreed, call->operands[1]);
    hide(agreed, given(call, &option_feedback));
    hide(agreed, given(call, &option_csv));
    hide(agreed, given(call, &option_json));
    const puzsim_words *inputs = &group->download.inputs;
    puzsim_status status =
        puzsim_download_read(&group->download, call->operands[1], &agreed->hidden, error);
    if (status == PUZSIM_OK)
        status =
            puzsim_class_divide(group, puzsim_suite_format(agreed->suite), agreed->language, error);
    for (size_t i = 0; i < inputs->count; i++)
        puzsim_words_add(&agreed->inputs, "%s", inputs->items[i]);
    return agreed->inputs.out_of_memory || agreed->hidden.out_of_memory ? puzsim_no_memory(error)
                                                                        : status;
}

static int grade(const invocation *call, terms *agreed, puzsim_class *group, size_t jobs)
{
    const char *csv = given(call, &option_csv), *json = given(call, &option_json);
    puzsim_error error;
    if (csv && json && (strcmp(csv, json) == 0 || puzsim_same_file(csv, json)))
        return misuse(call, "--csv and --json name the same file");
    puzsim_status status = read_class(call, agreed, group, &error);
    if (status == PUZSIM_OK && puzsim_class_size(group) == 0)
        return misuse(call, "%s holds no student's file or folder",
                      puzsim_shown(call->operands[1]).text);
    if (status == PUZSIM_OK)
        status = write_files(call, agreed, group, true, &error);
    if (status == PUZSIM_OK)
        status = puzsim_grade(group, &agreed->judging, jobs, given(call, &option_feedback) != NULL,
                              &error);
    if (status != PUZSIM_OK)
        return cannot_judge(call, status, &error);
    puzsim_document table = {0};
    puzsim_write_table(&table, group, puzsim_suite_count(agreed->suite));
    int code = conclude(call, puzsim_document_show(&table, &error), &error);
    status = write_files(call, agreed, group, false, &error);
    if (status != PUZSIM_OK)
        return cannot_judge(call, status, &error);
    for (size_t i = 0; i < puzsim_class_size(group); i++)
        if (puzsim_has_mark(puzsim_submission_at(group, i)))
            return code;
    status = puzsim_fail(&error, PUZSIM_ERROR_READ, "no student could be marked");
    return cannot_judge(call, status, &error);
}

static int run_grade(const invocation *call)
{
    terms agreed = {0};
    puzsim_class group = {0};
    uint64_t jobs = 1;
    int code = number_option(call, &option_graders, 1, PUZSIM_MOST_JOBS, &jobs) &&
                       read_terms(call, !given(call, &option_no_sandbox), &agreed)
                   ? grade(call, &agreed, &group, (size_t)jobs)
                   : EXIT_MISUSE;
    puzsim_class_free(&group);
    free_terms(&agreed);
    return code;
}

const command grade_command = {
    .name = "grade",
    .operands = "FORMAT DOWNLOAD",
    .summary = "Mark a class, from a folder or a course site's zip",
    .least_operands = 2,
    .most_operands = 2,
    .options = {&option_csv, &option_json, &option_feedback, &option_graders, &option_language,
                &option_time_limit, &option_memory_limit, &option_input_file, &option_shrink_time,
                &option_suite_seed, &option_tests, &option_no_sandbox},
    .run = run_grade,
};
