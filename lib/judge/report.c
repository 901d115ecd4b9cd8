#include "judge/report.h"

#include "judge/os/folders.h"

#include <ctype.h>
#include <float.h>
#include <inttypes.h>
#include <stdlib.h>

enum { SHOWN_LINES = 60, SHOWN_COLUMNS = 400, LONGEST_PRINTF = 3000 };
enum { FIRST_ERROR_LINES = 6, LAST_ERROR_LINES = 14, GROWTH_ROWS = 5 };

/* Shows text indented and shortened, with control characters escaped. */
static void write_block(puzsim_document *out, const char *title, const char *text, size_t length)
{
    size_t lines = 0, column = 0;
    if (title)
        puzsim_document_printf(out, "\n%s:\n%s", title, length == 0 ? "  (nothing)\n" : "");
    for (size_t i = 0, size; i < length; i += size) {
        const char byte = text[i];
        size = puzsim_character_length(text + i, length - i);
        if (byte == '\r' && i + 1 < length && text[i + 1] == '\n')
            continue;
        if (lines == SHOWN_LINES) {
            puzsim_document_printf(out, "  ... and %zu more bytes\n", length - i);
            return;
        }
        puzsim_document_add(out, column == 0 ? "  " : column == SHOWN_COLUMNS ? " ..." : "");
        if (byte == '\n' || column < SHOWN_COLUMNS)
            puzsim_document_escape(out, text + i, size);
        lines += byte == '\n';
        column = byte == '\n' ? 0 : column + 1;
    }
    puzsim_document_add(out, column > 0 ? "\n" : "");
}

static void write_shell_word(puzsim_document *out, const char *word)
{
    static const char plain[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-./";
    const char *quote = !word[strspn(word, plain)] ? "" : puzsim_has_posix_shell ? "'" : "\"";
    puzsim_document_printf(out, "%s%s", quote, *word == '-' ? "./" : "");
    while (*word) {
        const size_t length = strcspn(word, "'");
        puzsim_document_add_name(out, puzsim_path_of("%.*s", (int)length, word).text);
        word += length;
        if (*word)
            puzsim_document_add(out, puzsim_has_posix_shell ? "'\\''" : "'");
        word += *word != '\0';
    }
    puzsim_document_add(out, quote);
}

static void write_how_to_explain(puzsim_document *out, const char *format,
                                 const puzsim_bytes *input, const char *saved)
{
    if (saved) {
        puzsim_document_printf(out, "\nTo see it step by step:\n  puzsim explain %s ", format);
        write_shell_word(out, saved);
        puzsim_document_add(out, "\n");
    } else if (input->length <= LONGEST_PRINTF && puzsim_has_posix_shell) {
        puzsim_document_add(out, "\nTo see it step by step:\n  printf '");
        for (size_t i = 0; i < input->length; i++)
            puzsim_document_printf(out, input->data[i] == '\n' ? "\\n" : "%c", input->data[i]);
        puzsim_document_printf(out, "' | puzsim explain %s\n", format);
    } else {
        puzsim_document_printf(
            out,
            "\nTo see it step by step, judge again with --save failing.in, then:\n"
            "  puzsim explain %s failing.in\n",
            format);
    }
}

/* Shows a program's own words, with its file's name in place of the copy's. */
static void write_errors(puzsim_document *out, const char *title, const puzsim_program *program,
                         const char *text, size_t length)
{
    const puzsim_parts *parts = &program->parts;
    const puzsim_path path =
        parts->count > 0 ? puzsim_copy_path(parts, 0, program->entry.language) : (puzsim_path){""};
    const char *copy = puzsim_file_name(path.text);
    puzsim_bytes shown = {0};
    for (size_t at = 0; at < length;) {
        bool is_name = *copy && strncmp(text + at, copy, strlen(copy)) == 0;
        const char *part = is_name ? puzsim_file_name(program->entry.files->name) : text + at;
        out->out_of_memory |= !puzsim_bytes_append(&shown, part, is_name ? strlen(part) : 1);
        at += is_name ? strlen(copy) : 1;
    }
    write_block(out, title, shown.data, shown.length);
    free(shown.data);
}

/* Java names the cause in the first line, and Python in the last. */
static void write_standard_error(puzsim_document *out, const puzsim_program *program,
                                 const char *errors)
{
    const size_t length = strlen(errors);
    size_t head = 0, tail = length;
    for (size_t lines = 0; head < length && lines < FIRST_ERROR_LINES;)
        lines += errors[head++] == '\n';
    for (size_t lines = 0; tail > head && (lines += errors[tail - 1] == '\n') <= LAST_ERROR_LINES;)
        tail--;
    write_errors(out, "Standard error", program, errors, head);
    puzsim_document_add(out, tail > head ? "  ...\n" : "");
    write_errors(out, NULL, program, errors + tail, length - tail);
}

static void write_cause(puzsim_document *out, const puzsim_program *program,
                        const puzsim_judgement *judgement)
{
    const puzsim_run *run = &judgement->run;
    const puzsim_difference difference = judgement->difference;
    if (run->verdict == PUZSIM_WRONG_ANSWER)
        puzsim_document_printf(
            out, "at token %zu, expected %s, found %s\n", difference.token,
            puzsim_quote_token(difference.expected, "the end of the output").text,
            puzsim_quote_token(difference.actual, "the end of the output").text);
    else if (run->verdict == PUZSIM_PRESENTATION_ERROR)
        puzsim_document_printf(out,
                               "the words are right, but token %zu belongs on line %zu, not %zu\n",
                               difference.misplaced.token, difference.misplaced.expected_line,
                               difference.misplaced.actual_line);
    else if (run->verdict == PUZSIM_TIME_LIMIT && run->seconds > program->limits.seconds)
        puzsim_document_printf(out, "still running after %g s\n", program->limits.seconds);
    else if (run->verdict == PUZSIM_TIME_LIMIT)
        puzsim_document_printf(out, "asleep or blocked for %g s\n",
                               puzsim_idle_limit(program->limits));
    else if (run->verdict == PUZSIM_MEMORY_LIMIT)
        puzsim_document_printf(out, "more than %" PRIu64 " MB\n", program->megabytes);
    else if (run->verdict == PUZSIM_OUTPUT_LIMIT)
        puzsim_document_printf(out, "more than %d MB\n", PUZSIM_OUTPUT_LIMIT_MB);
    else if (run->verdict == PUZSIM_PROCESS_LIMIT)
        puzsim_document_printf(out, "more than %d at once\n", PUZSIM_MOST_PROCESSES);
    else
        puzsim_document_printf(out, "%s\n", run->ending);
}

static void write_limits(puzsim_document *out, const puzsim_program *program,
                         const puzsim_judgement *judgement)
{
    const puzsim_judging *judging = program->judging;
    const puzsim_statement problem = puzsim_statement_of(judging);
    const bool more_time = judging->seconds == 0 && program->limits.seconds > problem.seconds;
    const bool more_memory =
        judging->megabytes == 0 && program->limits.megabytes > problem.megabytes;
    puzsim_document_printf(out,
                           program->limits.seconds > DBL_MAX ? "Limits: none on time"
                                                             : "Limits: %g s of CPU time",
                           program->limits.seconds);
    if (program->limits.megabytes > 0)
        puzsim_document_printf(out, ", %" PRIu64 " MB", program->megabytes);
    if (more_time || more_memory)
        puzsim_document_printf(out, ", with the %sallowance for %s", more_time ? "" : "memory ",
                               program->entry.language->title);
    puzsim_document_printf(out, ". Peak memory: %.0f MB.\n", judgement->megabytes);
    if (program->limits.megabytes == 0 && judgement->megabytes > (double)program->megabytes)
        puzsim_document_printf(out,
                               "Note: the real judge allowed %" PRIu64
                               " MB of memory. --memory-limit %" PRIu64 " holds "
                               "a command to that.\n",
                               program->megabytes, program->megabytes);
    if (judgement->is_near_limit)
        puzsim_document_add(out, "Note: a test passed with over 90% of its time used, so another "
                                 "run may fail it.\n");
}

/* Of the tests that passed, the slowest of each of the largest sizes. */
static void write_growth(puzsim_document *out, const puzsim_program *program,
                         const puzsim_judgement *judgement)
{
    const size_t failing = judgement->test.input.length;
    const puzsim_test_result *rows[GROWTH_ROWS];
    size_t count = 0, least = SIZE_MAX;
    for (size_t i = puzsim_suite_count(program->judging->suite); i-- > 0;) {
        const puzsim_test_result *each = &judgement->results[i];
        const size_t length = each->test->input.length;
        if (!each->passed || length > failing)
            continue;
        if (count > 0 && length >= least) {
            rows[count - 1] = each->seconds > rows[count - 1]->seconds ? each : rows[count - 1];
        } else if (count < GROWTH_ROWS) {
            rows[count++] = each;
            least = length < 32 ? length : length / 3; /* a short input is a number */
        }
    }
    if (count == 0)
        return;
    puzsim_document_add(out, "\nHow time grew with size:\n");
    while (count-- > 0)
        puzsim_document_printf(out, "  %8zu bytes  %8.3f s  %s\n", rows[count]->test->input.length,
                               rows[count]->seconds, rows[count]->test->name);
    puzsim_document_printf(out, "  %8zu bytes     stopped  %s\n", failing, judgement->test.name);
}

/* Hints name the likely cause of a failure, where it is a usual one and not in the puzzle itself.
 */
static const struct {
    const char *sign, *hint;
} signs_in_errors[] = {
    {"RecursionError",
     "Python stops recursion at a depth of 1000, here as on a judge. If yours is meant to go\n"
     "deeper, start with 'import sys' and 'sys.setrecursionlimit(10**6)'."},
    {"scanf_s", "only Visual Studio has scanf_s; a judge does not. Use scanf."},
    {"EOFError", "the program read past the end of the input, so it expects another layout."},
    {"NoSuchElementException",
     "if a Scanner threw this, the program read past the end of the input, or made two Scanners."},
};

static bool is_in_path(char byte)
{
    return isalnum((unsigned char)byte) || (byte && strchr("_-./", byte));
}

/* The first word of a text that looks like the name of an input file. */
static puzsim_path data_file_in(const char *text)
{
    for (const char *start = text; start && *start;) {
        size_t length = 0;
        while (is_in_path(start[length]))
            length++;
        puzsim_path word = puzsim_path_of("%.*s", (int)(length < 100 ? length : 0), start);
        const char *extension = puzsim_extension(word.text);
        if (!strstr(word.text, "out") &&
            (strcmp(extension, ".txt") == 0 ||
             (strcmp(extension, ".in") == 0 && !strstr(word.text, "System."))))
            return word;
        start += length > 0 ? length : 1;
    }
    return (puzsim_path){""};
}

static void write_input_hint(puzsim_document *out, const puzsim_program *program,
                             const puzsim_run *run)
{
    const bool missed = strstr(run->errors, "No such file") || strstr(run->errors, "ENOENT") ||
                        strstr(run->errors, "FileNotFound") || strstr(run->errors, "NoSuchFile") ||
                        strstr(run->errors, "no such file");
    const bool has_other_cause =
        (*run->errors && run->verdict == PUZSIM_RUNTIME_ERROR) || run->verdict > PUZSIM_TIME_LIMIT;
    const puzsim_path unopened = data_file_in(missed ? run->errors : NULL);
    const char *source = program->parts.count > 0 ? program->parts.items[0].code.text.data : NULL;
    const puzsim_path file = *unopened.text ? unopened : data_file_in(source);
    if (*unopened.text)
        puzsim_document_printf(out, "\nHint: the program failed to open %s.\n", file.text);
    else if (!run->read_input && !program->judging->input_file && (*file.text || !has_other_cause))
        puzsim_document_add(out, "\nHint: the program never read standard input.\n");
    else
        return;
    if (*file.text || run->verdict != PUZSIM_TIME_LIMIT)
        puzsim_document_printf(
            out,
            "A judge gives each test on standard input. To have it in a file too, "
            "add --input-file %s\n",
            *file.text && *file.text != '/' ? file.text : "input.txt");
}

static void write_output_hint(puzsim_document *out, const puzsim_bytes *answer,
                              const puzsim_run *run)
{
    const puzsim_bytes *output = &run->output;
    puzsim_text extra = puzsim_extra_text(answer, output);
    if (output->length == 0 && run->read_input)
        puzsim_document_add(
            out, "\nHint: a judge takes the answer from standard output, not from a file.\n");
    else if (puzsim_lacks_only_labels(answer, output))
        puzsim_document_add(out, "\nHint: the numbers are right, but each line must start with its "
                                 "case, as in \"#1\".\n");
    else if (extra.length > 0)
        puzsim_document_printf(out,
                               "\nHint: the answer is there, but so is other text, such as %s.\n"
                               "Print the answer alone, with no prompt or label.\n",
                               puzsim_quote(extra.text, extra.length).text);
}

const char *puzsim_script_hint(char *const command[])
{
    puzsim_path script = puzsim_find_program(command[0]);
    return puzsim_has_crlf_shebang(*script.text ? script.text : command[0])
               ? "Hint: the script's first line ends in CRLF, as on Windows, so its #! names a "
                 "program\nthat does not exist. Save it with LF line endings."
               : NULL;
}

static void write_hints(puzsim_document *out, const puzsim_program *program,
                        const puzsim_judgement *judgement)
{
    const puzsim_run *run = &judgement->run;
    const char *script = program->entry.files ? NULL : puzsim_script_hint(program->entry.command);
    if (script && run->crashed) {
        puzsim_document_printf(out, "\n%s\n", script);
        return;
    }
    if (run->verdict != PUZSIM_COMPILE_ERROR)
        write_input_hint(out, program, run);
    for (size_t i = 0; i < sizeof signs_in_errors / sizeof *signs_in_errors; i++)
        if (strstr(run->errors, signs_in_errors[i].sign))
            puzsim_document_printf(out, "\nHint: %s\n", signs_in_errors[i].hint);
    if (run->verdict == PUZSIM_WRONG_ANSWER)
        write_output_hint(out, &judgement->test.answer, run);
    if (run->verdict == PUZSIM_MEMORY_LIMIT)
        puzsim_document_add(out,
                            "\nHint: the stack counts too, so endless recursion ends this way.\n");
    if (run->verdict == PUZSIM_RUNTIME_ERROR && strncmp(run->ending, "exit", 4) == 0 &&
        !*run->errors && judgement->difference.token == 0)
        puzsim_document_add(out, "\nHint: the output is right, but the exit code must be 0. In C, "
                                 "'int main' returns it.\n");
}

static void write_failure(puzsim_document *out, const puzsim_program *program,
                          const puzsim_judgement *judgement)
{
    const puzsim_test *test = &judgement->test;
    const puzsim_run *run = &judgement->run;
    const bool is_slow = run->verdict == PUZSIM_TIME_LIMIT;
    write_cause(out, program, judgement);
    puzsim_document_printf(out, "From test %s (%zu bytes), %s.\n", test->name,
                           judgement->unshrunk_length,
                           is_slow              ? "the smallest of the suite that fails so"
                           : judgement->minimal ? "shrunk until no step made it smaller"
                                                : "shrunk until the time for shrinking ran out");
    write_limits(out, program, judgement);
    if (is_slow)
        write_growth(out, program, judgement);
    write_block(out, "Input", test->input.data, test->input.length);
    write_block(out, "Expected output", test->answer.data, test->answer.length);
    write_block(out, "Actual output", run->output.data, run->output.length);
    if (*run->errors)
        write_standard_error(out, program, run->errors);
    write_hints(out, program, judgement);
}

void puzsim_report(puzsim_document *out, const puzsim_program *program,
                   const puzsim_judgement *judgement, const char *saved)
{
    const puzsim_run *run = &judgement->run;
    puzsim_document_printf(out, "%s: ", puzsim_verdict_name(run->verdict));
    if (run->verdict == PUZSIM_ACCEPTED) {
        puzsim_document_printf(out, "%zu tests, the slowest in %.3f s", judgement->passed,
                               judgement->slowest);
        puzsim_document_printf(out,
                               program->limits.seconds > DBL_MAX ? "\n" : " of the %g s allowed\n",
                               program->limits.seconds);
        write_limits(out, program, judgement);
    } else if (run->verdict == PUZSIM_COMPILE_ERROR) {
        size_t length = strlen(run->errors);
        puzsim_document_printf(out, "the file does not compile as %s\n\n",
                               program->entry.language->title);
        write_errors(out, NULL, program, run->errors,
                     length < PUZSIM_KEPT_ERRORS ? length : PUZSIM_KEPT_ERRORS / 2);
        write_hints(out, program, judgement);
    } else {
        write_failure(out, program, judgement);
        write_how_to_explain(out, puzsim_format_name(puzsim_suite_format(program->judging->suite)),
                             &judgement->test.input, saved);
    }
}
