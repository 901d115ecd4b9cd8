#include "judge/package/import.h"

#include "judge/compare.h"
#include "judge/os/folders.h"

#include <ctype.h>
#include <stdlib.h>

enum { LARGEST_FILE_MB = 16, LONGEST_NAME = 40 };

static puzsim_status read_whole(const char *path, puzsim_bytes *text, puzsim_error *error)
{
    const size_t most = (size_t)LARGEST_FILE_MB << 20;
    if (!puzsim_is_regular(path))
        return puzsim_fail(error, PUZSIM_ERROR_READ, "not a regular file");
    puzsim_status status = puzsim_read_file(path, most + 1, text, error);
    return text->length > most
               ? puzsim_fail(error, PUZSIM_ERROR_RANGE, "larger than %d MB", LARGEST_FILE_MB)
               : status;
}

/* The test's name keeps only what every judge takes in one. */
static puzsim_status add_test(puzsim_suite *suite, const char *path, size_t *index,
                              puzsim_error *error)
{
    char name[LONGEST_NAME + 1] = "own-";
    size_t length = strlen(name);
    for (const char *at = puzsim_file_name(path);
         at < puzsim_extension(path) && length < LONGEST_NAME; at++)
        if (isalnum((unsigned char)*at) || name[length - 1] != '-')
            name[length++] = (char)(isalnum((unsigned char)*at) ? *at : '-');
    name[length - (name[length - 1] == '-')] = '\0';

    puzsim_bytes text = {0};
    puzsim_status status = read_whole(path, &text, error);
    if (status == PUZSIM_OK)
        status = puzsim_suite_add(suite, name, (puzsim_text){text.data, text.length}, index, error);
    free(text.data);
    return status;
}

/* The spaces of a web page or a word processor, and the Ctrl-Z of DOS. */
static void blank_odd_spaces(puzsim_bytes *text)
{
    static const char *const spaces[] = {"\u00A0", "\u3000", "\u200B", "\x1A"};
    for (size_t i = 0; i < sizeof spaces / sizeof *spaces; i++)
        for (size_t at = 0, size = strlen(spaces[i]); at + size <= text->length; at++)
            if (memcmp(text->data + at, spaces[i], size) == 0)
                memset(text->data + at, ' ', size);
}

/* The library's reader takes the text as it was saved. */
static puzsim_status read_answer(const char *path, puzsim_bytes *text, puzsim_error *error)
{
    puzsim_lines *lines = NULL;
    puzsim_status status = read_whole(path, text, error);
    puzsim_text saved = {text->data, text->length}, clean = {"", 0};
    if (status == PUZSIM_OK && puzsim_lines_create(puzsim_source_text(&saved), &lines) != PUZSIM_OK)
        status = puzsim_no_memory(error);
    if (status == PUZSIM_OK)
        status = puzsim_lines_rest(lines, &clean, error);
    text->length = 0;
    puzsim_bytes_append(text, clean.text, clean.length); /* it is no longer than what was there */
    puzsim_lines_destroy(lines);
    blank_odd_spaces(text);
    return status;
}

static puzsim_status check_answer(const puzsim_test *test, const char *path, puzsim_error *error)
{
    puzsim_bytes text = {0};
    puzsim_status status = read_answer(path, &text, error);
    const puzsim_difference difference = puzsim_compare(&test->answer, &text);
    if (status == PUZSIM_OK && difference.token > 0)
        status =
            puzsim_fail(error, PUZSIM_ERROR_RANGE,
                        "the answer disagrees with ours: token %zu is %s, and we have %s",
                        difference.token, puzsim_quote_token(difference.actual, "nothing").text,
                        puzsim_quote_token(difference.expected, "nothing").text);
    free(text.data);
    return status;
}

/* Returns the number of faults. */
static size_t import_test(puzsim_suite *suite, const char *path, puzsim_complaint *complain,
                          const void *context)
{
    size_t index = 0;
    puzsim_error fault;
    const bool is_valid = add_test(suite, path, &index, &fault) == PUZSIM_OK;
    size_t faults = !is_valid;
    if (!is_valid)
        complain(context, path, &fault);
    for (size_t i = 0; is_valid && i < 2; i++) {
        const puzsim_path answer = puzsim_path_of("%.*s%s", (int)(puzsim_extension(path) - path),
                                                  path, i ? ".out" : ".ans");
        if (puzsim_exists(answer.text) &&
            check_answer(puzsim_suite_at(suite, index), answer.text, &fault) != PUZSIM_OK) {
            complain(context, answer.text, &fault);
            faults++;
        }
    }
    return faults;
}

puzsim_status puzsim_import(puzsim_suite *suite, const char *folder, puzsim_words *files,
                            puzsim_complaint *complain, const void *context, puzsim_error *error)
{
    puzsim_status status = puzsim_list_files(folder, files, error);
    size_t inputs = 0, faults = 0;
    for (size_t i = 0; status == PUZSIM_OK && i < files->count; i++) {
        const char *path = files->items[i], *extension = puzsim_extension(path);
        if (!puzsim_is_hidden(path) && (!strcmp(extension, ".in") || !strcmp(extension, ".IN"))) {
            inputs++;
            faults += import_test(suite, path, complain, context);
        }
    }
    if (status == PUZSIM_OK && inputs == 0)
        return puzsim_fail(error, PUZSIM_ERROR_RANGE, "%s holds no .in file",
                           puzsim_shown(folder).text);
    return faults > 0 ? puzsim_fail(error, PUZSIM_ERROR_RANGE,
                                    "%zu of the files in %s must be mended first", faults,
                                    puzsim_shown(folder).text)
                      : status;
}
