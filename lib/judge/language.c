#include "judge/language.h"

#include <ctype.h>

#define NATIVE "-O2 -w -DONLINE_JUDGE {source} -o Main{exe} -lm {link_stack}"
#define JVM "-XX:+UseSerialGC -XX:-UsePerfData -Xms16m -Xmx{memory}m -DONLINE_JUDGE=1"
#define PYTHON_CHECK "-m py_compile {source}"
#define PYTHON_PLACE "-c print(__import__('sys').executable)"

/* clang-format off */
const puzsim_language puzsim_languages[PUZSIM_LANGUAGES] = {
    {"c", "C", ".c", "gcc cc clang", "-std=gnu11 " NATIVE, .allowance = {1, 0, 1, 0}},
    {"c++", "C++", ".cpp .cc .cxx .c++", "g++ c++ clang++", "-std=gnu++17 " NATIVE,
     .allowance = {1, 0, 1, 0}},
    {"c++20", "C++20", ".cpp", "g++ c++ clang++", "-std=gnu++20 " NATIVE,
     .allowance = {1, 0, 1, 0}},
    {"python", "Python", ".py", puzsim_python_names, PYTHON_CHECK, PYTHON_PLACE,
     puzsim_python_names, "{source}", .allowance = {3, 2, 2, 32}},
    {"pypy", "PyPy", ".py", "pypy3 pypy", PYTHON_CHECK, PYTHON_PLACE,
     "pypy3 pypy", "{source}", .allowance = {3, 2, 2, 128}},
    {"java", "Java", ".java", "javac",
     "-J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -encoding UTF-8 -nowarn -d . {source}", NULL,
     "java", JVM " -cp . {class}", "-Xss{stack_mb}m", {2, 1, 2, 16}, "OutOfMemoryError", true},
    {"kotlin", "Kotlin", ".kt", "kotlinc", "{source} -nowarn -include-runtime -d Main.jar", NULL,
     "java", JVM " -jar Main.jar", "-Xss{stack_mb}m", {2, 1, 2, 16}, "OutOfMemoryError", false},
    {"javascript", "JavaScript", ".js .cjs .mjs", "node nodejs", "--check {source}",
     "-p process.execPath", "node nodejs", "--max-old-space-size={memory} {source}",
     "--stack-size={stack_kb}", {3, 2, 2, 0}, "heap out of memory", false},
    {"go", "Go", ".go", "go", "build -o Main{exe} {source}", "env GOROOT",
     .allowance = {1, 2, 1, 512}},
    {"rust", "Rust", ".rs", "rustc", "--edition 2021 -O -A warnings -o Main{exe} {source}",
     "--print sysroot", .allowance = {1, 0, 1, 16}},
};
/* clang-format on */

/* Where a list has a word, in either case, or NULL. */
static const char *find_word(const char *list, const char *word, size_t length)
{
    for (; list && *list; list += strcspn(list, " "), list += *list == ' ') {
        size_t same = 0;
        while (same < length && list[same] == tolower((unsigned char)word[same]))
            same++;
        if (same == length && same == strcspn(list, " "))
            return list;
    }
    return NULL;
}

const puzsim_language *puzsim_language_named(const char *name)
{
    for (size_t i = 0; i < PUZSIM_LANGUAGES; i++) {
        const puzsim_language *language = &puzsim_languages[i];
        if (find_word(language->name, name, strlen(name)) ||
            find_word(language->compilers, name, strlen(name)))
            return language;
    }
    return puzsim_language_of_file(puzsim_path_of(".%s", name).text);
}

const puzsim_language *puzsim_language_of_file(const char *path)
{
    const char *extension = puzsim_extension(path);
    for (size_t i = 0; i < PUZSIM_LANGUAGES; i++)
        if (find_word(puzsim_languages[i].extensions, extension, strlen(extension)))
            return &puzsim_languages[i];
    return NULL;
}

bool puzsim_is_runtime(const puzsim_language *language, const char *program)
{
    const char *name = puzsim_file_name(program);
    return find_word(language->runtimes, name, strcspn(name, "0123456789.")) &&
           !puzsim_language_of_file(name);
}

const puzsim_language *puzsim_language_of_command(char *const command[])
{
    if (strcmp(puzsim_file_name(*command), "env") == 0)
        for (command += command[1] != NULL; command[1] && strchr(*command, '=');)
            command++;
    for (size_t i = 0; i < PUZSIM_LANGUAGES; i++)
        if (puzsim_is_runtime(&puzsim_languages[i], *command))
            return &puzsim_languages[i];
    bool runs_source = command[1] && strcmp(command[1], "run") == 0 && command[2];
    return puzsim_language_of_file(command[runs_source ? 2 : 0]);
}

puzsim_path puzsim_usual_extension(const puzsim_language *language, const char *path)
{
    const char *own = puzsim_extension(path);
    const char *usual = find_word(language->extensions, own, strlen(own));
    usual = usual ? usual : language->extensions;
    return puzsim_path_of("%.*s", (int)strcspn(usual, " "), usual);
}
