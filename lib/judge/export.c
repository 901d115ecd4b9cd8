#include "judge/export.h"

#include "os/files.h"

puzsim_status puzsim_export(const puzsim_suite *suite, const char *folder, const char *extension,
                            bool overwrite, puzsim_error *error)
{
    puzsim_outputs outputs = {0};
    puzsim_status status = puzsim_make_folders(folder, error);
    for (size_t i = 0; status == PUZSIM_OK && i < 2 * puzsim_suite_size(suite); i++) {
        const puzsim_test *test = puzsim_suite_test(suite, i / 2);
        puzsim_path path = puzsim_path_of("%s/%s.%s", folder, test->name, i % 2 ? extension : "in");
        status = !overwrite && puzsim_exists(path.text)
                     ? puzsim_fail(error, PUZSIM_ERROR_WRITE,
                                   "%.150s exists, so nothing was written; --force overwrites",
                                   path.text)
                     : puzsim_outputs_write(&outputs, path.text,
                                            i % 2 ? &test->answer : &test->input, error);
    }
    return puzsim_outputs_finish(&outputs, status, error);
}
