/* `puzsim export`. */
#include "terms.h"

#include "judge/export.h"
#include "os/files.h"
#include "package/embedded.h"

static puzsim_text bundle_named(const char *name)
{
    return embedded_file(puzsim_path_of("%s.single.c", name).text);
}

static int export_suite(const invocation *call, const terms *agreed, puzsim_layout layout)
{
    puzsim_export job = {&agreed->suite,
                         call->operands[1],
                         layout,
                         call->options[OPTION_FORCE] != NULL,
                         bundle_named(puzsim_problem_name(agreed->suite.problem)),
                         bundle_named("validator"),
                         {.inputs = (const char *const *)agreed->inputs.items}};
    puzsim_error error;
    puzsim_status status = puzsim_export_write(&job, &error);
    if (status != PUZSIM_OK)
        return conclude(call, status, &error);
    puzsim_write_format(call->out, "Wrote %s%zu tests.\n",
                        layout == PUZSIM_PACKAGE ? "a package with " : "",
                        puzsim_suite_size(&agreed->suite));
    const puzsim_path folder = puzsim_resolve(job.folder);
    const char *name = puzsim_file_name(folder.text);
    if (layout == PUZSIM_PACKAGE && name[strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789")])
        puzsim_write_line(call->out,
                          "Note: for Kattis, the folder's name may hold only a-z and 0-9.");
    return EXIT_OK;
}

int run_export(const invocation *call)
{
    terms agreed = {0};
    size_t layout = PUZSIM_KATTIS;
    int code = choice_option(call, OPTION_LAYOUT, &layout) && read_suite(call, &agreed)
                   ? export_suite(call, &agreed, (puzsim_layout)layout)
                   : EXIT_MISUSE;
    free_terms(&agreed);
    return code;
}
