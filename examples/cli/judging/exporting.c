/* `puzsim export`. */
#include "terms.h"

#include "judge/os/files.h"
#include "judge/package/export.h"
#include "package/embedded.h"

static const command_option option_layout = {
    "layout", "kattis|oj|package", "answers as .ans (default), as .out, or a whole problem"};
static const command_option option_force = {"force", NULL, "overwrite files that exist"};

static puzsim_text bundle_named(const char *name)
{
    return embedded_file(puzsim_path_of("%s.single.c", name).text);
}

static int export_suite(const invocation *call, const terms *agreed, puzsim_export_layout layout)
{
    puzsim_export job = {agreed->suite,
                         call->operands[1],
                         layout,
                         given(call, &option_force) != NULL,
                         bundle_named(puzsim_format_name(puzsim_suite_format(agreed->suite))),
                         bundle_named("validator"),
                         embedded_file("LICENSE"),
                         {.inputs = (const char *const *)agreed->inputs.items}};
    puzsim_error error;
    puzsim_status status = puzsim_export_write(&job, &error);
    if (status != PUZSIM_OK)
        return conclude(call, status, &error);
    printf("Wrote %s%zu tests.\n", layout == PUZSIM_PACKAGE ? "a package with " : "",
           puzsim_suite_count(agreed->suite));
    const puzsim_path folder = puzsim_resolve(job.folder);
    const char *name = puzsim_file_name(folder.text);
    if (layout == PUZSIM_PACKAGE && name[strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789")])
        puts("Note: for Kattis, the folder's name may hold only a-z and 0-9.");
    return EXIT_OK;
}

static int run_export(const invocation *call)
{
    terms agreed = {0};
    size_t layout = PUZSIM_KATTIS;
    int code = choice_option(call, &option_layout, &layout) && read_suite(call, &agreed)
                   ? export_suite(call, &agreed, (puzsim_export_layout)layout)
                   : EXIT_MISUSE;
    free_terms(&agreed);
    return code;
}

const command export_command = {
    .name = "export",
    .operands = "FORMAT DIR",
    .summary = "Write the whole suite of tests, with answers",
    .least_operands = 2,
    .most_operands = 2,
    .options = {&option_layout, &option_force, &option_suite_seed, &option_tests},
    .run = run_export,
};
