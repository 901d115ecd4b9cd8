#include "judge/report.h"

enum { SHOWN_LINES = 60, SHOWN_COLUMNS = 400, LONGEST_PRINTF = 3000 };

/* Shows text indented and shortened, with control bytes escaped. */
static void write_block(puzsim_writer *out, const char *title, const char *text, size_t length)
{
    size_t lines = 0, column = 0;
    puzsim_write_format(out, "\n%s:\n%s", title, length == 0 ? "  (nothing)\n" : "");
    for (size_t i = 0; i < length; i++) {
        unsigned char byte = (unsigned char)text[i];
        if (lines == SHOWN_LINES) {
            puzsim_write_format(out, "  ... and %zu more bytes\n", length - i);
            return;
        }
        puzsim_write_text(out, column == 0 ? "  " : column == SHOWN_COLUMNS ? " ..." : "");
        if (byte == '\n' || column < SHOWN_COLUMNS)
            puzsim_write_format(
                out,
                byte == '\n' || byte == '\t' || (byte >= ' ' && byte != 0x7F) ? "%c" : "\\x%02X",
                byte);
        lines += byte == '\n';
        column = byte == '\n' ? 0 : column + 1;
    }
    puzsim_write_text(out, column > 0 ? "\n" : "");
}

static void write_shell_word(puzsim_writer *out, const char *word)
{
    static const char plain[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-./";
    const char *quote = word[strspn(word, plain)] ? "'" : "";
    puzsim_write_format(out, "%s%s", quote, *word == '-' ? "./" : "");
    for (; *word; word++)
        puzsim_write_format(out, *word == '\'' ? "'\\%c'" : "%c", *word);
    puzsim_write_text(out, quote);
}

static void write_how_to_explain(puzsim_writer *out, const char *format, const puzsim_bytes *input,
                                 const char *saved)
{
    if (saved) {
        puzsim_write_format(out, "\nTo see it step by step:\n  puzsim explain %s ", format);
        write_shell_word(out, saved);
        puzsim_write_text(out, "\n");
    } else if (input->length <= LONGEST_PRINTF) {
        puzsim_write_text(out, "\nTo see it step by step:\n  printf '");
        for (size_t i = 0; i < input->length; i++)
            puzsim_write_format(out, input->data[i] == '\n' ? "\\n" : "%c", input->data[i]);
        puzsim_write_format(out, "' | puzsim explain %s\n", format);
    } else {
        puzsim_write_format(out,
                            "\nTo see it step by step, judge again with --save failing.in, then:\n"
                            "  puzsim explain %s failing.in\n",
                            format);
    }
}

static puzsim_quotation token_words(puzsim_text token)
{
    return token.length > 0 ? puzsim_quote(token.text, token.length)
                            : (puzsim_quotation){"the end of the output"};
}

static void write_cause(puzsim_writer *out, const puzsim_judging *judging,
                        const puzsim_judgement *judgement)
{
    const puzsim_run *run = &judgement->run;
    puzsim_difference difference = puzsim_first_difference(&judgement->test.answer, &run->output);
    if (run->verdict == PUZSIM_WRONG_ANSWER)
        puzsim_write_format(out, "wrong answer: at token %zu, expected %s, found %s\n",
                            difference.token, token_words(difference.expected).text,
                            token_words(difference.actual).text);
    else if (run->verdict == PUZSIM_TIME_LIMIT)
        puzsim_write_format(out, "time limit: still running after %g s\n", judging->time_limit);
    else if (run->verdict == PUZSIM_OUTPUT_LIMIT)
        puzsim_write_format(out, "output limit: more than %d MB\n", PUZSIM_OUTPUT_LIMIT_MB);
    else if (run->signal != 0)
        puzsim_write_format(out, "runtime error: signal %d (%s)\n", run->signal,
                            strsignal(run->signal));
    else
        puzsim_write_format(out, "runtime error: exit code %d\n", run->exit_code);
}

static void write_failure(puzsim_writer *out, const puzsim_judging *judging,
                          const puzsim_judgement *judgement)
{
    const puzsim_test *test = &judgement->test;
    const puzsim_run *run = &judgement->run;
    write_cause(out, judging, judgement);
    puzsim_write_format(
        out, "From test %s (%zu bytes), shrunk until %s.\n", test->name, judgement->unshrunk_length,
        judgement->minimal ? "no step made it smaller" : "the time for shrinking ran out");
    write_block(out, "Input", test->input.data, test->input.length);
    write_block(out, "Expected output", test->answer.data, test->answer.length);
    write_block(out, "Actual output", run->output.data, run->output.length);

    size_t start = run->errors_length;
    for (size_t lines = 0;
         start > 0 && (lines += run->errors[start - 1] == '\n') <= SHOWN_LINES / 3;)
        start--;
    if (run->errors_length > 0)
        write_block(out, "End of standard error", run->errors + start, run->errors_length - start);
}

void puzsim_report(puzsim_writer *out, const puzsim_judging *judging,
                   const puzsim_judgement *judgement, const char *saved)
{
    if (judgement->run.verdict == PUZSIM_ACCEPTED) {
        puzsim_write_format(out, "accepted: %zu tests, the slowest in %.3f s of the %g s allowed\n",
                            judgement->passed, judgement->slowest, judging->time_limit);
        return;
    }
    write_failure(out, judging, judgement);
    write_how_to_explain(out, puzsim_problem_name(judging->suite->problem), &judgement->test.input,
                         saved);
}
