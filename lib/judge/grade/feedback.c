#include "judge/grade/feedback.h"

#include "judge/report.h"

#include <inttypes.h>
#include <stdlib.h>
#include <strings.h>

enum { LONGEST_NAME = 240, LARGEST_FILE = 64 << 20 };

static const char list_name[] = ".puzsim-feedback";

/* A name that any system takes for a file, and that is the student's alone even if case is ignored.
 */
static puzsim_path file_name(const puzsim_class *group, size_t index, const char *extension)
{
    const char *name = puzsim_submission_at(group, index)->name;
    puzsim_path safe = {""};
    size_t length = 0;
    for (size_t size; name[length] && length < LONGEST_NAME; length += size) {
        size = puzsim_character_length(name + length, strlen(name + length));
        memcpy(safe.text + length, name + length, size);
        if ((unsigned char)name[length] < ' ' || strchr("\\:*?\"<>|~\x7F", name[length]))
            safe.text[length] = '_';
    }
    bool is_own = *name && strcmp(safe.text, name) == 0;
    for (size_t i = 0; is_own && i < index; i++)
        is_own = strcasecmp(puzsim_submission_at(group, i)->name, name) != 0;
    return is_own ? puzsim_path_of("%s%s", name, extension)
                  : puzsim_path_of("%s~%zu%s", safe.text, index + 1, extension);
}

static void write_line(puzsim_document *out, const char *title, const char *text)
{
    if (!*text)
        return;
    puzsim_document_printf(out, "%s: ", title);
    puzsim_document_add_name(out, text);
    puzsim_document_add(out, "\n");
}

static void write_heading(puzsim_document *out, const puzsim_submission *submission)
{
    write_line(out, "Student", submission->name);
    write_line(out, "File", submission->own_file);
    write_line(out, "Note", puzsim_document_text(&submission->note));
    puzsim_document_add(out, "\n");
}

void puzsim_keep_feedback(const puzsim_class *group, size_t index, const puzsim_program *program,
                          puzsim_judgement *judgement)
{
    puzsim_submission *submission = puzsim_submission_at(group, index);
    puzsim_document *out = &submission->report;
    const size_t tests = puzsim_suite_count(program->judging->suite);
    puzsim_report(out, program, judgement, file_name(group, index, ".in").text);
    puzsim_document_printf(out, "\nPassed %zu of %zu tests. Score: %.1f out of 100.\n",
                           submission->passed, tests, puzsim_score(submission, tests));
    submission->failing_input = judgement->test.input;
    judgement->test.input = (puzsim_bytes){0};
}

/* A line of the list, with the line feeds around it. The checksum is FNV-1a. */
static puzsim_path list_line(const char *name, const puzsim_bytes *text)
{
    uint64_t hash = 0xCBF29CE484222325;
    for (size_t i = 0; i < text->length; i++)
        hash = (hash ^ (unsigned char)text->data[i]) * 0x100000001B3;
    return puzsim_path_of("\n%016" PRIx64 " %s\n", hash, name);
}

typedef struct writing {
    const char *folder;
    puzsim_outputs *outputs;
    puzsim_bytes earlier; /* the list that the last run left */
    puzsim_document list;
} writing;

/* Whether the last run wrote a file, and it is still as it was. */
static bool is_ours(const writing *state, const char *path)
{
    puzsim_bytes text = {0};
    const bool is_listed =
        state->earlier.data && !puzsim_is_link(path) && puzsim_is_regular(path) &&
        puzsim_read_file(path, LARGEST_FILE, &text, NULL) == PUZSIM_OK &&
        strstr(state->earlier.data, list_line(puzsim_file_name(path), &text).text);
    free(text.data);
    return is_listed;
}

/* An empty text is not written, but its place is checked, as it must be before the grading. */
static puzsim_status put(writing *state, const char *name, const puzsim_bytes *text,
                         puzsim_error *error)
{
    const puzsim_path path = puzsim_path_of("%s/%s", state->folder, name);
    if (puzsim_exists(path.text) && !is_ours(state, path.text))
        return puzsim_fail(error, PUZSIM_ERROR_WRITE,
                           "%s was edited, or grade has no record of writing it; move it, or name "
                           "another folder",
                           puzsim_shown(path.text).text);
    if (text->length == 0)
        return PUZSIM_OK;
    puzsim_document_printf(&state->list, "%s", list_line(name, text).text + 1);
    return puzsim_outputs_write(state->outputs, path.text, text, error);
}

static puzsim_status put_student(writing *state, const puzsim_class *group, size_t index,
                                 puzsim_error *error)
{
    const puzsim_submission *submission = puzsim_submission_at(group, index);
    puzsim_document report = {0};
    write_heading(&report, submission);
    write_line(&report, "No mark", puzsim_document_text(&submission->reason));
    puzsim_document_append(&report, submission->report.bytes.data, submission->report.bytes.length);
    const puzsim_status status =
        report.out_of_memory
            ? puzsim_no_memory(error)
            : put(state, file_name(group, index, ".txt").text, &report.bytes, error);
    free(report.bytes.data);
    return status == PUZSIM_OK
               ? put(state, file_name(group, index, ".in").text, &submission->failing_input, error)
               : status;
}

static puzsim_status remove_stale(const writing *state, puzsim_error *error)
{
    puzsim_words paths = {0};
    const puzsim_status status = puzsim_list_folder(state->folder, &paths, error);
    for (size_t i = 0; i < paths.count; i++) {
        const puzsim_path ending = puzsim_path_of(" %s\n", puzsim_file_name(paths.items[i]));
        bool is_current = false;
        for (const char *line = puzsim_document_text(&state->list);
             (line = strchr(line, '\n')) && *++line;)
            is_current |= strncmp(strchr(line, ' '), ending.text, strlen(ending.text)) == 0;
        if (!is_current && is_ours(state, paths.items[i]))
            puzsim_outputs_remove(state->outputs, paths.items[i]);
    }
    puzsim_words_free(&paths);
    return status;
}

puzsim_status puzsim_write_feedback(const puzsim_class *group, const char *folder,
                                    puzsim_outputs *outputs, puzsim_error *error)
{
    const puzsim_path list = puzsim_path_of("%s/%s", folder, list_name);
    writing state = {.folder = folder, .outputs = outputs};
    puzsim_document_printf(&state.list, "puzsim grade wrote these files, and may replace them:\n");
    puzsim_status status = puzsim_make_folders(folder, error);
    if (status == PUZSIM_OK && puzsim_is_regular(list.text))
        status = puzsim_read_file(list.text, LARGEST_FILE, &state.earlier, error);
    for (size_t i = 0; status == PUZSIM_OK && i < puzsim_class_size(group); i++)
        status = put_student(&state, group, i, error);
    if (status == PUZSIM_OK)
        status = state.list.out_of_memory ? puzsim_no_memory(error) : remove_stale(&state, error);
    if (status == PUZSIM_OK)
        status = puzsim_outputs_write(outputs, list.text, &state.list.bytes, error);
    free(state.earlier.data);
    free(state.list.bytes.data);
    return status;
}
