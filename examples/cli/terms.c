#include "terms.h"

#include "judge/import.h"

#include <stdlib.h>

enum { MOST_MEGABYTES = 1 << 20 };

static void complain(const void *call, const char *path, const puzsim_error *fault)
{
    bad_value(call, path, fault);
}

bool read_suite(const invocation *call, terms *agreed)
{
    const char *own = call->options[OPTION_TESTS];
    uint64_t seed = 0;
    puzsim_error error;
    if (!(agreed->suite.problem = problem_operand(call)) ||
        !number_option(call, OPTION_SUITE_SEED, 0, UINT64_MAX, &seed))
        return false;
    puzsim_status status = puzsim_suite_fill(&agreed->suite, seed, &error);
    if (status == PUZSIM_OK && own)
        status = puzsim_import(&agreed->suite, own, &agreed->inputs, complain, call, &error);
    return conclude(call, status, &error) == EXIT_OK;
}

void hide(terms *agreed, const char *path)
{
    if (path && puzsim_exists(path))
        puzsim_words_add(&agreed->hidden, "%s", puzsim_resolve(path).text);
}

static bool stays_in_folder(const char *name)
{
    return *puzsim_file_name(name) && !strchr(puzsim_separators, *name) && !strstr(name, "..") &&
           !strchr(name, ':') && strcmp(puzsim_file_name(name), ".") != 0;
}

bool read_terms(const invocation *call, bool is_confined, terms *agreed)
{
    const char *language = call->options[OPTION_LANGUAGE], *file = call->options[OPTION_INPUT_FILE];
    puzsim_judging *judging = &agreed->judging;
    *judging = (puzsim_judging){.suite = &agreed->suite,
                                .shrink_seconds = 10,
                                .input_file = file,
                                .hidden = is_confined ? &agreed->hidden : NULL,
                                .progress = show_progress};
    if (!seconds_option(call, OPTION_TIME_LIMIT, &judging->seconds) ||
        !seconds_option(call, OPTION_SHRINK_TIME, &judging->shrink_seconds) ||
        !number_option(call, OPTION_MEMORY_LIMIT, 1, MOST_MEGABYTES, &judging->megabytes))
        return false;
    if (call->options[OPTION_TIME_LIMIT] && judging->seconds == 0)
        return !misuse(call, "--time-limit must be more than 0");
    if (language && !(agreed->language = puzsim_language_named(language)))
        return !misuse(call, "there is no language %s",
                       puzsim_quote(language, strlen(language)).text);
    if (file && !stays_in_folder(file))
        return !misuse(call, "--input-file takes a name such as input.txt or res/input.txt");
    hide(agreed, getenv("HOME"));
    hide(agreed, puzsim_own_program());
    hide(agreed, call->options[OPTION_TESTS]);
    return read_suite(call, agreed);
}

int cannot_judge(const invocation *call, puzsim_status status, const puzsim_error *error)
{
    conclude(call, status, error);
    if (status == PUZSIM_ERROR_GAVE_UP && !puzsim_interrupted())
        fprintf(stderr,
                "The sandbox needs Linux with user namespaces, and bubblewrap: 'sudo apt install "
                "bubblewrap'.\nTo run code that you trust with all your rights, %s.\n",
                call->options[OPTION_SANDBOX] ? "leave out --sandbox" : "add --no-sandbox");
    return EXIT_MISUSE;
}

void free_terms(terms *agreed)
{
    puzsim_suite_free(&agreed->suite);
    puzsim_words_free(&agreed->inputs);
    puzsim_words_free(&agreed->hidden);
}
