#include "terms.h"

#include "judge/package/import.h"

#include <stdlib.h>

const command_option option_time_limit = {
    "time-limit", "SECONDS", "of CPU time for each test, or inf (default the judge's)"};
const command_option option_shrink_time = {"shrink-time", "SECONDS",
                                           "how long to go on shrinking (default 10)"};
const command_option option_language = {"language", "NAME",
                                        "c, c++, c++20, python, pypy, java, kotlin,\n"
                                        "javascript, go or rust (default by extension)"};
const command_option option_memory_limit = {"memory-limit", "MB",
                                            "for each test (for a source, default the judge's)"};
const command_option option_input_file = {"input-file", "NAME",
                                          "also give each test as a file, such as input.txt"};
const command_option option_sandbox = {"sandbox", NULL, "confine the program with bubblewrap"};
const command_option option_suite_seed = {"seed", "N", "draw other tests of the same strength"};
const command_option option_tests = {"tests", "DIR",
                                     "add your own .in files, and check their answers"};

enum { MOST_MEGABYTES = 1 << 20 };

static void complain(const void *call, const char *path, const puzsim_error *fault)
{
    bad_value(call, puzsim_shown(path).text, fault);
}

bool read_suite(const invocation *call, terms *agreed)
{
    const char *own = given(call, &option_tests);
    uint64_t seed = 0;
    puzsim_error error;
    const puzsim_format *format = format_operand(call);
    if (!format || !number_option(call, &option_suite_seed, 0, UINT64_MAX, &seed))
        return false;
    puzsim_status status = puzsim_suite_create(format, seed, &agreed->suite, &error);
    agreed->judging.suite = agreed->suite;
    if (status == PUZSIM_OK && own)
        status = puzsim_import(agreed->suite, own, &agreed->inputs, complain, call, &error);
    return conclude(call, status, &error) == EXIT_OK;
}

void hide(terms *agreed, const char *path)
{
    if (path && puzsim_exists(path))
        puzsim_words_add(&agreed->hidden, "%s", puzsim_resolve(path).text);
}

static bool stays_in_folder(const char *name)
{
    return *puzsim_file_name(name) && !strchr(PUZSIM_SEPARATORS, *name) && !strstr(name, "..") &&
           !strchr(name, ':') && strcmp(puzsim_file_name(name), ".") != 0;
}

bool read_terms(const invocation *call, bool is_confined, terms *agreed)
{
    const char *language = given(call, &option_language), *file = given(call, &option_input_file);
    puzsim_judging *judging = &agreed->judging;
    *judging = (puzsim_judging){.shrink_seconds = 10,
                                .input_file = file,
                                .hidden = is_confined ? &agreed->hidden : NULL,
                                .progress = show_progress};
    if (!seconds_option(call, &option_time_limit, &judging->seconds) ||
        !seconds_option(call, &option_shrink_time, &judging->shrink_seconds) ||
        !number_option(call, &option_memory_limit, 1, MOST_MEGABYTES, &judging->megabytes))
        return false;
    if (given(call, &option_time_limit) && judging->seconds == 0)
        return !misuse(call, "--time-limit must be more than 0");
    if (language && !(agreed->language = puzsim_language_named(language)))
        return !misuse(call, "there is no language %s",
                       puzsim_quote(language, strlen(language)).text);
    if (file && !stays_in_folder(file))
        return !misuse(call, "--input-file takes a name such as input.txt or res/input.txt");
    hide(agreed, getenv("HOME"));
    hide(agreed, puzsim_own_program());
    hide(agreed, given(call, &option_tests));
    return read_suite(call, agreed);
}

/* What to do about a sandbox that did not start, going by the complaint. */
static const char *remedy_for(const char *complaint)
{
    if (strstr(complaint, "uid map: Permission denied") || strstr(complaint, "RTM_NEWADDR"))
        return "On Ubuntu 24.04 and later, AppArmor blocks bubblewrap. To allow it:\n"
               "  echo 'abi <abi/4.0>, profile bwrap /usr/bin/bwrap flags=(unconfined) "
               "{ userns, }' |\n"
               "    sudo tee /etc/apparmor.d/bwrap\n"
               "  sudo apparmor_parser -r /etc/apparmor.d/bwrap";
    if (strstr(complaint, "without libseccomp"))
        return "The sandbox needs Linux, and a build with libseccomp: 'sudo apt install "
               "libseccomp-dev pkgconf',\nthen remove the build folder and build again.";
    if (strstr(complaint, "cannot run bwrap"))
        return "The sandbox needs bubblewrap: 'sudo apt install bubblewrap'.";
    return "The sandbox needs Linux with user namespaces, and bubblewrap 0.8 or later.";
}

int cannot_judge(const invocation *call, puzsim_status status, const puzsim_error *error)
{
    conclude(call, status, error);
    if (status == PUZSIM_ERROR_GAVE_UP && !puzsim_interrupted())
        fprintf(stderr, "%s\nTo run code that you trust with all your rights, %s.\n",
                remedy_for(error->message),
                given(call, &option_sandbox) ? "leave out --sandbox" : "add --no-sandbox");
    return EXIT_MISUSE;
}

void free_terms(terms *agreed)
{
    puzsim_suite_destroy(agreed->suite);
    puzsim_words_free(&agreed->inputs);
    puzsim_words_free(&agreed->hidden);
}
