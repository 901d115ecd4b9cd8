/* Tests as files. */
#include "practice/suite.h"

#include <errno.h>
#include <limits.h>
#include <sys/stat.h>

static puzsim_status cannot(const char *action, const char *path, puzsim_error *error)
{
    return puzsim_fail(error, PUZSIM_ERROR_WRITE, "cannot %s %.150s: %s", action, path,
                       strerror(errno));
}

puzsim_status puzsim_save(const char *path, const puzsim_bytes *text, bool overwrite,
                          puzsim_error *error)
{
    FILE *file = fopen(path, overwrite ? "wb" : "wbx");
    if (!file)
        return cannot("create", path, error);
    bool written = fwrite(text->data, 1, text->length, file) == text->length;
    return fclose(file) == 0 && written ? PUZSIM_OK : cannot("write", path, error);
}

typedef struct test_path {
    char text[PATH_MAX + sizeof(puzsim_test_name) + 8];
} test_path;

static test_path path_of(const char *folder, puzsim_test_name name, const char *extension)
{
    test_path path;
    snprintf(path.text, sizeof path.text, "%s/%s.%s", folder, name.text, extension);
    return path;
}

static puzsim_status make_folders(const char *folder, puzsim_error *error)
{
    char path[PATH_MAX];
    size_t length = strlen(folder);
    if (length == 0 || length >= sizeof path)
        return puzsim_fail(error, PUZSIM_ERROR_RANGE, "the folder's name is empty or too long");
    for (size_t end = 1; end <= length; end++) {
        if (end < length && folder[end] != '/')
            continue;
        snprintf(path, end + 1, "%s", folder);
        if (mkdir(path, 0777) != 0 && errno != EEXIST)
            return cannot("create", path, error);
    }
    return PUZSIM_OK;
}

static puzsim_status check_all_free(const puzsim_format *format, const char *folder,
                                    const char *extension, puzsim_error *error)
{
    for (size_t i = 0; i < 2 * puzsim_suite_size(format); i++) {
        struct stat found;
        test_path path =
            path_of(folder, puzsim_suite_name(format, i / 2), i % 2 ? extension : "in");
        if (lstat(path.text, &found) == 0)
            return puzsim_fail(error, PUZSIM_ERROR_WRITE,
                               "%.150s exists, so nothing was written; --force overwrites",
                               path.text);
    }
    return PUZSIM_OK;
}

puzsim_status puzsim_suite_export(const puzsim_format *format, const char *folder,
                                  const char *extension, bool overwrite, puzsim_error *error)
{
    puzsim_test test = {0};
    puzsim_status status = make_folders(folder, error);
    if (status == PUZSIM_OK && !overwrite)
        status = check_all_free(format, folder, extension, error);
    for (size_t i = 0; status == PUZSIM_OK && i < puzsim_suite_size(format); i++) {
        status = puzsim_suite_test(format, i, &test, error);
        if (status == PUZSIM_OK)
            status =
                puzsim_save(path_of(folder, test.name, "in").text, &test.input, overwrite, error);
        if (status == PUZSIM_OK)
            status = puzsim_save(path_of(folder, test.name, extension).text, &test.answer,
                                 overwrite, error);
    }
    puzsim_test_free(&test);
    return status;
}
