#include "judge/command.h"

#include "judge/os/folders.h"

#include <inttypes.h>

enum { LARGEST_RUNTIME_STACK_MB = 1000 }; /* a JVM refuses more than 1 GB */

/* The length of the folders that all parts' names start with. */
static size_t common_folder(const puzsim_parts *parts)
{
    const char *first = parts->items[0].code.name;
    size_t length = (size_t)(puzsim_file_name(first) - first);
    for (size_t i = 1; i < parts->count; i++)
        while (length > 0 &&
               (first[length - 1] != '/' || strncmp(first, parts->items[i].code.name, length) != 0))
            length--;
    return length;
}

static puzsim_path name_of_main_copy(const puzsim_parts *parts, const puzsim_language *language)
{
    const puzsim_path extension = puzsim_usual_extension(language, parts->items[0].code.name);
    const puzsim_path usual = puzsim_path_of("Main%s", extension.text);
    for (size_t i = 1; i < parts->count; i++)
        if (strcmp(puzsim_file_name(parts->items[i].code.name), usual.text) == 0)
            return puzsim_path_of("Main_%s", extension.text);
    return usual;
}

puzsim_path puzsim_copy_path(const puzsim_parts *parts, size_t index,
                             const puzsim_language *language)
{
    const puzsim_code *code = &parts->items[index].code;
    const char *path = code->name + common_folder(parts), *own = puzsim_file_name(path);
    const puzsim_path name = *code->required_name ? puzsim_path_of("%s", code->required_name)
                             : index == 0         ? name_of_main_copy(parts, language)
                                                  : puzsim_path_of("%s", own);
    const bool looks_like_option = *path == '-' || *path == '@';
    return puzsim_path_of("%s%.*s%s", looks_like_option && (index > 0 || own != path) ? "./" : "",
                          (int)(own - path), path, name.text);
}

static void add_sources(const puzsim_setting *setting, size_t count, puzsim_words *command)
{
    for (size_t i = 0; i < count; i++)
        if (setting->parts->items[i].is_linked)
            puzsim_words_add(command, "%s",
                             puzsim_copy_path(setting->parts, i, setting->language).text);
}

/* A header is found in any of the program's folders, but never in place of the system's. */
static void add_header_folders(const puzsim_setting *setting, puzsim_words *command)
{
    for (size_t i = 0; i < setting->parts->count; i++)
        if (!setting->parts->items[i].is_linked)
            puzsim_words_add(
                command, "-idirafter./%s",
                puzsim_parent(puzsim_copy_path(setting->parts, i, setting->language).text).text);
}

/* What a name in braces stands for. The text starts with it. */
static puzsim_path value_of(const puzsim_setting *setting, const char *text)
{
    const uint64_t stack = setting->megabytes < LARGEST_RUNTIME_STACK_MB ? setting->megabytes
                                                                         : LARGEST_RUNTIME_STACK_MB;
    const struct {
        const char *name;
        uint64_t value;
    } numbers[] = {
        {"{memory}", setting->megabytes},
        {"{stack_mb}", stack},
        {"{stack_kb}", stack * 900}, /* a little under, so that the runtime notices first */
        {"{stack_bytes}", stack << 20}};
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++)
        if (strstr(text, numbers[i].name))
            return puzsim_path_of("%" PRIu64, numbers[i].value);
    if (strstr(text, "{source}"))
        return puzsim_copy_path(setting->parts, 0, setting->language);
    return puzsim_path_of("%s", strstr(text, "{class}") ? setting->parts->items[0].code.main_class
                                                        : puzsim_program_suffixes[0]);
}

/* Adds the words of one of a language's lists. `sources` is how many parts "{sources}" looks at. */
static void add_filled(const puzsim_setting *setting, const char *list, size_t sources,
                       puzsim_words *command)
{
    puzsim_words words = {0};
    puzsim_words_split(&words, list ? list : "");
    for (size_t i = 0; i < words.count; i++) {
        const char *word = words.items[i], *name = strchr(word, '{');
        if (!name)
            puzsim_words_add(command, "%s", word);
        else if (strcmp(word, "{sources}") == 0)
            add_sources(setting, sources, command);
        else if (strcmp(word, "{headers}") == 0)
            add_header_folders(setting, command);
        else if (strcmp(word, "{link_stack}") == 0)
            add_filled(setting, puzsim_stack_linker_option, 0, command);
        else
            puzsim_words_add(command, "%.*s%s%s", (int)(name - word), word,
                             value_of(setting, name).text, strchr(name, '}') + 1);
    }
    command->out_of_memory |= words.out_of_memory;
    puzsim_words_free(&words);
}

/* A sandbox shows a tool at its real path. One that is reached by another name needs that name. */
static void add_tool(const puzsim_setting *setting, const char *tool, puzsim_words *command)
{
    if (!setting->sandbox) {
        puzsim_words_add(command, "%s", tool);
        return;
    }
    const puzsim_path real = puzsim_resolve(tool);
    puzsim_words_add(&setting->sandbox->tools, "%s", tool);
    if (strcmp(puzsim_file_name(real.text), puzsim_file_name(tool)) == 0)
        puzsim_words_add(command, "%s", real.text);
    else
        puzsim_words_add(command, PUZSIM_TOOLS_FOLDER "/%s", puzsim_file_name(tool));
}

void puzsim_command_to_compile(const puzsim_setting *setting, const puzsim_toolchain *toolchain,
                               bool links_companions, puzsim_words *command)
{
    add_tool(setting, toolchain->compiler.text, command);
    add_filled(setting, setting->language->compile, links_companions ? setting->parts->count : 1,
               command);
}

void puzsim_command_to_run(const puzsim_setting *setting, const puzsim_toolchain *toolchain,
                           puzsim_words *command)
{
    const puzsim_language *language = setting->language;
    if (language->runtimes)
        add_tool(setting, toolchain->runtime.text, command);
    add_filled(setting, language->stack, 0, command);
    add_filled(setting, language->runtimes ? language->run : "./Main{exe}", 0, command);
}

/* A path that starts a typed program, from the folder where it will run. */
static puzsim_path find_typed_program(const puzsim_setting *setting, const char *name)
{
    puzsim_path program = puzsim_find_program(name);
    if (!*program.text && puzsim_is_executable(name))
        program = puzsim_path_of("./%s", name);
    else if (!*program.text || !setting->in_folder)
        return puzsim_path_of("%s", name);
    return setting->in_folder && !strchr(PUZSIM_SEPARATORS, *program.text)
               ? puzsim_resolve(program.text)
               : program;
}

static void show_file(const puzsim_setting *setting, const char *path)
{
    if (setting->sandbox && puzsim_is_regular(path))
        puzsim_words_add(&setting->sandbox->files, "%s", path);
}

/* `java Main` names no file, but takes its classes from the folder where it was typed. */
static void add_class_path(const puzsim_setting *setting, puzsim_words *command)
{
    const puzsim_path folder = puzsim_resolve(".");
    puzsim_words files = {0};
    puzsim_words_add(command, "-cp");
    puzsim_words_add(command, "%s", folder.text);
    puzsim_list_folder(folder.text, &files, NULL);
    for (size_t i = 0; i < files.count; i++)
        if (strcmp(puzsim_extension(files.items[i]), ".class") == 0)
            show_file(setting, files.items[i]);
    puzsim_words_free(&files);
}

static void add_typed_runtime(const puzsim_setting *setting, const char *program,
                              puzsim_words *command)
{
    const puzsim_language *language = setting->language;
    add_tool(setting,
             puzsim_locate_tool(program, setting->sandbox ? language->locate_runtime : NULL).text,
             command);
    add_filled(setting, language->stack, 0, command);
    if (setting->in_folder && language->names_file_by_class)
        add_class_path(setting, command);
}

/* In another folder, a word must still lead to the file that it names. */
static void add_argument(const puzsim_setting *setting, const char *word, puzsim_words *command)
{
    if (setting->in_folder && puzsim_exists(word) &&
        !(setting->input_file && strcmp(word, setting->input_file) == 0)) {
        const puzsim_path real = puzsim_resolve(word);
        puzsim_words_add(command, "%s", real.text);
        show_file(setting, real.text);
    } else {
        puzsim_words_add(command, "%s", word);
    }
}

void puzsim_command_as_typed(const puzsim_setting *setting, char *const typed[],
                             puzsim_words *command)
{
    const puzsim_path program = find_typed_program(setting, *typed);
    if (setting->language && puzsim_is_runtime(setting->language, *typed))
        add_typed_runtime(setting, program.text, command);
    else
        add_tool(setting, program.text, command);
    while (*++typed)
        add_argument(setting, *typed, command);
}
