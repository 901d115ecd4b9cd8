#include "judge/package/export.h"

#include "judge/os/folders.h"
#include "judge/package/latex.h"

#include <puzsim/random.h>

#include <stdlib.h>

/* DOMjudge's Java and Kotlin set 128 MB aside, and it turns off a language that cannot start. */
enum { LEAST_MEGABYTES = 256 };

static puzsim_status put(puzsim_export *job, const char *name, const puzsim_bytes *text,
                         puzsim_error *error)
{
    const puzsim_path path = puzsim_path_of("%s/%s", job->folder, name);
    if (!job->overwrites && puzsim_exists(path.text))
        return puzsim_fail(error, PUZSIM_ERROR_WRITE,
                           "%s exists, so nothing was written; --force overwrites",
                           puzsim_shown(path.text).text);
    puzsim_status status = puzsim_make_folders(puzsim_parent(path.text).text, error);
    return status == PUZSIM_OK ? puzsim_outputs_write(&job->outputs, path.text, text, error)
                               : status;
}

/* A version 4 UUID that follows from the tests, so that the same package keeps its identity. */
static void write_uuid(puzsim_document *out, const puzsim_suite *suite)
{
    uint64_t hash = 0;
    for (size_t i = 0; i < puzsim_suite_count(suite); i++)
        for (size_t at = 0; at < puzsim_suite_at(suite, i)->input.length; at++)
            hash = hash * 1000003 + (unsigned char)puzsim_suite_at(suite, i)->input.data[at];
    puzsim_random random = puzsim_random_seeded(hash);
    for (const char *at = "xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx"; *at; at++)
        puzsim_document_append(
            out, *at == 'x' ? &"0123456789abcdef"[puzsim_random_below(&random, 16)] : at, 1);
}

/* The format has no value for MIT. "cc by" has its terms: any use, with credit. */
static void write_metadata(puzsim_document *out, const puzsim_export *job)
{
    const puzsim_statement statement =
        puzsim_problem_statement(puzsim_suite_format(job->suite), PUZSIM_ENGLISH);
    puzsim_document_printf(out, "name: %s\nuuid: ", statement.title);
    write_uuid(out, job->suite);
    puzsim_document_printf(out,
                           "\nsource: libpuzsim\nlicense: cc by\n"
                           "rights_owner: The libpuzsim authors\n"
                           "validation: default\nvalidator_flags: case_sensitive\n"
                           "limits:\n  memory: %u\n",
                           statement.megabytes > LEAST_MEGABYTES ? statement.megabytes
                                                                 : LEAST_MEGABYTES);
}

static void write_time_limit(puzsim_document *out, const puzsim_export *job)
{
    puzsim_document_printf(
        out, "timelimit = %u\n",
        puzsim_problem_statement(puzsim_suite_format(job->suite), PUZSIM_ENGLISH).seconds);
}

static void write_english(puzsim_document *out, const puzsim_export *job)
{
    puzsim_write_latex(out, puzsim_suite_format(job->suite), PUZSIM_ENGLISH);
}

static void write_korean(puzsim_document *out, const puzsim_export *job)
{
    puzsim_write_latex(out, puzsim_suite_format(job->suite), PUZSIM_KOREAN);
}

/* DOMjudge shows a statement as it is, and does not typeset one. */
static void write_plain_statements(puzsim_document *out, const puzsim_export *job)
{
    out->out_of_memory |= puzsim_problem_describe(puzsim_suite_format(job->suite), PUZSIM_ENGLISH,
                                                  puzsim_sink_document(out), NULL) != PUZSIM_OK;
    puzsim_document_add(out, "\n\n");
    out->out_of_memory |= puzsim_problem_describe(puzsim_suite_format(job->suite), PUZSIM_KOREAN,
                                                  puzsim_sink_document(out), NULL) != PUZSIM_OK;
}

static void write_validator(puzsim_document *out, const puzsim_export *job)
{
    puzsim_document_printf(out, "#define PROBLEM \"%s\"\n",
                           puzsim_format_name(puzsim_suite_format(job->suite)));
    puzsim_document_append(out, job->validator.text, job->validator.length);
}

static void write_solver(puzsim_document *out, const puzsim_export *job)
{
    puzsim_document_append(out, job->solver.text, job->solver.length);
}

static void write_licence(puzsim_document *out, const puzsim_export *job)
{
    puzsim_document_append(out, job->licence.text, job->licence.length);
}

static puzsim_status put_package(puzsim_export *job, puzsim_error *error)
{
    static const struct {
        const char *name;
        void (*write)(puzsim_document *out, const puzsim_export *job);
    } parts[] = {{"problem.yaml", write_metadata},
                 {"LICENSE", write_licence},
                 {"domjudge-problem.ini", write_time_limit},
                 {"problem.txt", write_plain_statements},
                 {"problem_statement/problem.en.tex", write_english},
                 {"problem_statement/problem.ko.tex", write_korean},
                 {"input_validators/validate.c", write_validator},
                 {"submissions/accepted/solver.c", write_solver}};
    puzsim_status status = PUZSIM_OK;
    for (size_t i = 0; status == PUZSIM_OK && i < sizeof parts / sizeof *parts; i++) {
        puzsim_document out = {0};
        parts[i].write(&out, job);
        status = out.out_of_memory ? puzsim_no_memory(error)
                                   : put(job, parts[i].name, &out.bytes, error);
        free(out.bytes.data);
    }
    return status;
}

/* A judge takes all that is in a package, so an earlier export's tests go. Others' files stay. */
static void remove_old_tests(puzsim_export *job)
{
    puzsim_words paths = {0};
    puzsim_list_folder(puzsim_path_of("%s/data/secret", job->folder).text, &paths, NULL);
    for (size_t i = 0; i < paths.count; i++) {
        const char *name = puzsim_file_name(paths.items[i]), *extension = puzsim_extension(name);
        const size_t digits = strspn(name, "0123456789");
        bool is_old = digits == 3 && name[digits] == '-' &&
                      (strcmp(extension, ".in") == 0 || strcmp(extension, ".ans") == 0);
        for (size_t test = 1; is_old && test < puzsim_suite_count(job->suite); test++)
            is_old = strcmp(name, puzsim_path_of("%s%s", puzsim_suite_at(job->suite, test)->name,
                                                 extension)
                                      .text) != 0;
        if (is_old)
            puzsim_outputs_remove(&job->outputs, paths.items[i]);
    }
    puzsim_words_free(&paths);
}

puzsim_status puzsim_export_write(puzsim_export *job, puzsim_error *error)
{
    const bool is_package = job->layout == PUZSIM_PACKAGE;
    const char *answers = job->layout == PUZSIM_OJ ? "out" : "ans";
    puzsim_status status = puzsim_make_folders(job->folder, error);
    if (status == PUZSIM_OK && is_package)
        status = put_package(job, error);
    for (size_t i = 0; status == PUZSIM_OK && i < 2 * puzsim_suite_count(job->suite); i++) {
        const puzsim_test *test = puzsim_suite_at(job->suite, i / 2);
        const char *place = !is_package ? "" : i < 2 ? "data/sample/" : "data/secret/";
        status = put(job, puzsim_path_of("%s%s.%s", place, test->name, i % 2 ? answers : "in").text,
                     i % 2 ? &test->answer : &test->input, error);
    }
    if (status == PUZSIM_OK && is_package && job->overwrites)
        remove_old_tests(job);
    return puzsim_outputs_finish(&job->outputs, status, error);
}
