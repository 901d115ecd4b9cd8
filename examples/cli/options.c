/* The command line: choosing a command, its options and its help. */
#include "cli.h"

#include "core/decimal.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static const struct {
    const char *name, *value, *help;
} options[OPTIONS] = {
    [OPTION_SEED] = {"seed", "N", "the same seed gives the same output everywhere"},
    [OPTION_SCALE] = {"size", "tiny|small|max", "how large an input (default small)"},
    [OPTION_LAYOUT] = {"layout", "kattis|oj|package",
                       "answers as .ans (default), as .out, or a whole problem"},
    [OPTION_FORCE] = {"force", NULL, "overwrite files that exist"},
    [OPTION_SAVE] = {"save", "FILE", "write the failing input there"},
    [OPTION_TIME_LIMIT] = {"time-limit", "SECONDS",
                           "of CPU time for each test, or inf (default the judge's)"},
    [OPTION_SHRINK_TIME] = {"shrink-time", "SECONDS", "how long to go on shrinking (default 10)"},
    [OPTION_HTML] = {"html", "FILE", "write a page to step through in a browser"},
    [OPTION_STEP] = {"step", "N[-M]", "show only that step, or those steps"},
    [OPTION_ALL] = {"all", NULL, "show every step of a long run"},
    [OPTION_SIZE] = {"size", "N", "the cube's size, 2 to 1000 (default 3)"},
    [OPTION_FROM] = {"from", "FACELETS", "start from this cube: URFDLB, a net, or colours"},
    [OPTION_SVG] = {"svg", NULL, "draw as SVG"},
    [OPTION_COLOURS] = {"colours", "SCHEME", "standard, judge, or six of WYROGBPK for URFDLB"},
    [OPTION_PLANE] = {"plane", "M|S|E", "swap left-right (default), front-back or up-down"},
    [OPTION_MAX] = {"max", "N",
                    "the most moves, up to 50 (default 21, or 50\n"
                    "                              with --moves or --metric)"},
    [OPTION_TO] = {"to", "FACELETS", "reach this pattern, in which ? is any colour"},
    [OPTION_SCRAMBLE] = {"scramble", "ALG", "solve the cube that this algorithm makes"},
    [OPTION_JOBS] = {"jobs", "N", "threads for cubes on standard input (default 1)"},
    [OPTION_COUNT] = {"count", "N", "how many (default 1)"},
    [OPTION_BASE] = {"base", "B", "2 to 36 (default 10); FROM and TO stay decimal"},
    [OPTION_FONT] =
        {"font", "NAME|TEN_DIGITS",
         "judge (default), A277116, A063720, A074458,\n"
         "                              A006942, A010371, or counts such as 6255456376"},
    [OPTION_WIDTH] = {"width", "W", "the number of digits"},
    [OPTION_SEGMENTS] = {"segments", "S", "the number of lit segments"},
    [OPTION_NO_LEADING_ZEROS] = {"no-leading-zeros", NULL,
                                 "do not start with 0, as in matchstick puzzles"},
    [OPTION_WINDOW] = {"window", "HxW", "rows by columns (default the size line's K, or 8x8)"},
    [OPTION_NOTATION] = {"notation", "sign|old", "in the old one, r is the inner slice alone"},
    [OPTION_WHOLE] = {"whole", NULL, "read all of standard input as one algorithm"},
    [OPTION_ORDER] = {"order", "FACES", "the order of a cube's faces (default URFDLB)"},
    [OPTION_PATTERN] = {"to", "PATTERN", "a train in which ? matches either pole"},
    [OPTION_MEMORY] = {"memory", "MB", "the most for a search past 8 gears (default 256)"},
    [OPTION_GEARS] = {"gears", "N", "how many gears (default 4)"},
    [OPTION_LANGUAGE] =
        {"language", "NAME",
         "c, c++, c++20, python, pypy, java, kotlin,\n"
         "                              javascript, go or rust (default by extension)"},
    [OPTION_MEMORY_LIMIT] = {"memory-limit", "MB",
                             "for each test (for a source, default the judge's)"},
    [OPTION_INPUT_FILE] = {"input-file", "NAME",
                           "also give each test as a file, such as input.txt"},
    [OPTION_SANDBOX] = {"sandbox", NULL, "confine the program with bubblewrap"},
    [OPTION_NO_SANDBOX] = {"no-sandbox", NULL, "run the programs with all your rights"},
    [OPTION_SUITE_SEED] = {"seed", "N", "draw other tests of the same strength"},
    [OPTION_TESTS] = {"tests", "DIR", "add your own .in files, and check their answers"},
    [OPTION_CSV] = {"csv", "FILE", "write the table for a spreadsheet"},
    [OPTION_JSON] = {"json", "FILE", "write the table for a script"},
    [OPTION_FEEDBACK] = {"feedback", "DIR", "write each student's report and failing input"},
    [OPTION_GRADERS] = {"jobs", "N", "how many to grade side by side (default 1)"},
    [OPTION_LOCALE] = {"locale", "en|ko", "in English (default) or Korean"},
    [OPTION_VIEW] = {"view", "net|top", "all faces (default), or the last layer from above"},
    [OPTION_SHORTEST] = {"shortest", NULL, "prove it shortest; Ctrl-C prints the best so far"},
    [OPTION_TIME] = {"time", "SECONDS", "print the best that is found by then"},
    [OPTION_SOLUTIONS] = {"count", "N", "print that many solutions, shortest first"},
    [OPTION_MOVES] = {"moves", "FACES", "turn only these, as in URFDL or U,R,F2"},
    [OPTION_METRIC] = {"metric", "htm|qtm|axial",
                       "count face turns, quarter turns, or turns of an axis"},
    [OPTION_GOAL] = {"goal", "cross|xcross|eo|f2l|oll", "solve only so far, with the cross on D"},
    [OPTION_SMALL_SIZE] = {"size", "N", "the cube's size, 2 or 3 (default 3)"},
    [OPTION_TABLE_MEMORY] = {"memory", "MB", "the most for tables (default 350)"},
    [OPTION_TABLES] = {"tables", "DIR", "keep large tables there for the next run"},
    [OPTION_RANDOM_STATE] = {"random-state", NULL, "at size 2, lead to a random state in 11 moves"},
    [OPTION_SUBSET] = {"subset", "last-layer|pll|edges|corners|two-gen",
                       "scramble only that part of a 3x3x3"},
    [OPTION_HELP] = {"help", NULL, "show this help"},
};

int misuse(const invocation *call, const char *format, ...)
{
    puzsim_error error;
    va_list arguments;
    va_start(arguments, format);
    puzsim_fail_with_list(&error, PUZSIM_ERROR_RANGE, format, arguments);
    va_end(arguments);
    fprintf(stderr, "%s: %s\nTry '%s --help'.\n", call->name, error.message, call->name);
    return EXIT_MISUSE;
}

static puzsim_quotation quoted(const char *text)
{
    return puzsim_quote(text, strlen(text));
}

static void write_option_help(puzsim_writer *out, option_id id)
{
    enum { USAGE_COLUMNS = 28 };
    char usage[64];
    if (snprintf(usage, sizeof usage, "--%s %s", options[id].name,
                 options[id].value ? options[id].value : "") >= USAGE_COLUMNS) {
        puzsim_write_format(out, "  %s\n", usage);
        usage[0] = '\0';
    }
    puzsim_write_format(out, "  %-*s%s\n", USAGE_COLUMNS, usage, options[id].help);
}

static int write_help(const command *chosen, const invocation *call)
{
    const char *operands = chosen->commands ? "COMMAND ..." : chosen->operands;
    puzsim_write_format(call->out, "Usage: %s%s%s%s\n\n%s.\n", call->name,
                        chosen->options[0] ? " [OPTION]..." : "", *operands ? " " : "", operands,
                        chosen->summary);
    if (strstr(operands, "TRAIN"))
        puzsim_write_text(
            call->out,
            "A train is gears such as '10100000 01101100': the teeth clockwise from the top, with\n"
            "0 for N and 1 for S. Turns are such as '1+ 3-'. Either may be - for standard "
            "input.\n");
    else if (strstr(operands, "SOURCE"))
        puzsim_write_text(call->out,
                          "A source file is compiled first: puzsim judge 14891 Main.java\n"
                          "A command runs as it is: puzsim judge gears -- python3 mine.py\n");
    else if (strchr(operands, '['))
        puzsim_write_format(call->out, "Without %s it reads standard input%s.\n",
                            strchr(operands, '['),
                            strstr(operands, "ALG") ? ", an algorithm a line" : "");
    if (strstr(operands, "FACELETS"))
        puzsim_write_text(
            call->out,
            "A cube is 54 colour letters: the faces up, right, front, down, left and back, each\n"
            "row by row as 'puzsim cube show' draws it. That net itself is read too.\n"
            "A 2x2x2 has 24.\n");
    puzsim_write_text(call->out, "\n");
    for (const command *each = chosen->commands; each && each->name; each++)
        puzsim_write_format(call->out, "  %-12s%s\n", each->name, each->summary);
    for (const option_id *id = chosen->options; *id != 0; id++)
        write_option_help(call->out, *id);
    if (chosen->commands)
        puzsim_write_format(call->out, "\nEach has its own help: %s COMMAND --help\n", call->name);
    else
        write_option_help(call->out, OPTION_HELP);
    return EXIT_OK;
}

/* Finds an option by its name or by a prefix. Returns 0, having said why, if that fails. */
static option_id option_named(const command *chosen, const invocation *call, const char *word)
{
    const size_t length = strcspn(word, "=");
    option_id found[MOST_OPTIONS + 1];
    size_t count = 0, released = 0;
    for (size_t i = 0; i == 0 || chosen->options[i - 1] != 0; i++) {
        option_id id = chosen->options[i] != 0 ? chosen->options[i] : OPTION_HELP;
        if (word[1] != '-' || strncmp(options[id].name, word + 2, length - 2) != 0)
            continue;
        if (options[id].name[length - 2] == '\0')
            return id;
        found[count++] = id;
        if (id <= OPTION_HELP) { /* it goes first */
            found[count - 1] = found[released];
            found[released++] = id;
        }
    }
    if (count == 1 || released == 1)
        return found[0];
    if (count == 0)
        misuse(call, "there is no option %s", puzsim_quote(word, word[1] == '-' ? length : 2).text);
    else
        misuse(call, "%s could be --%s or --%s", puzsim_quote(word, length).text,
               options[found[0]].name, options[found[1]].name);
    return 0;
}

/* Takes a value from after "=" or from the next word, and returns that word's count, or -1. */
static int take_value(invocation *call, option_id id, char *const word[])
{
    const char *value = strchr(word[0], '=');
    if (options[id].value ? !value && !word[1] : value != NULL) {
        misuse(call, "--%s %s value", options[id].name, value ? "takes no" : "needs a");
        return -1;
    }
    call->options[id] = value ? value + 1 : options[id].value ? word[1] : "";
    return !value && options[id].value;
}

/* Options may come after operands, whatever POSIXLY_CORRECT says, and so getopt is of no use. */
static int run_with_options(const command *chosen, invocation *call, int argc, char **argv)
{
    int count = 0;
    bool only_operands = false;
    call->operands = argv;
    for (int i = 1; i < argc; i++) {
        char *word = argv[i];
        if (only_operands || word[0] != '-' || word[1] == '\0') {
            call->operands[count++] = word;
            continue;
        }
        if ((only_operands = strcmp(word, "--") == 0))
            continue;
        option_id id = word[1] == 'h' ? OPTION_HELP : option_named(chosen, call, word);
        if (id == OPTION_HELP)
            return write_help(chosen, call);
        int taken = id == 0 ? -1 : take_value(call, id, argv + i);
        if (taken < 0)
            return EXIT_MISUSE;
        i += taken;
    }
    call->operands[count] = NULL;
    if (count < chosen->least_operands)
        return misuse(call, "expected %s", chosen->operands);
    if (count > chosen->most_operands)
        return misuse(call, "one argument too many: %s%s",
                      quoted(call->operands[chosen->most_operands]).text,
                      chosen->most_operands > 0 ? "; put quotes around one that has spaces" : "");
    return chosen->run(call);
}

int run_command(const command *chosen, invocation *call, int argc, char **argv)
{
    if (chosen->run)
        return run_with_options(chosen, call, argc, argv);
    if (argc < 2)
        return misuse(call, "expected a command");
    if (strcmp(argv[1], "--help") == 0 || strcmp(argv[1], "-h") == 0)
        return write_help(chosen, call);
    for (const command *each = chosen->commands; each->name; each++)
        if (strcmp(each->name, argv[1]) == 0) {
            size_t length = strlen(call->name);
            snprintf(call->name + length, sizeof call->name - length, " %s", each->name);
            return run_command(each, call, argc - 1, argv + 1);
        }
    return misuse(call, "there is no command %s", quoted(argv[1]).text);
}

static bool is_number(const char *text, size_t length, uint64_t least, uint64_t most,
                      uint64_t *number)
{
    return puzsim_decimal_value(text, length, number) == PUZSIM_OK && *number >= least &&
           *number <= most;
}

bool required_option(const invocation *call, option_id id)
{
    if (!call->options[id])
        misuse(call, "expected --%s %s", options[id].name, options[id].value);
    return call->options[id] != NULL;
}

bool number_option(const invocation *call, option_id id, uint64_t least, uint64_t most,
                   uint64_t *number)
{
    const char *text = call->options[id];
    if (!text || is_number(text, strlen(text), least, most, number))
        return true;
    misuse(call, "expected --%s from %" PRIu64 " to %" PRIu64 ", found %s", options[id].name, least,
           most, quoted(text).text);
    return false;
}

static bool refuse_option(const invocation *call, option_id id)
{
    misuse(call, "expected --%s %s, found %s", options[id].name, options[id].value,
           quoted(call->options[id]).text);
    return false;
}

bool seconds_option(const invocation *call, option_id id, double *seconds)
{
    const char *text = call->options[id];
    char *end;
    if (!text)
        return true;
    *seconds = strtod(text, &end);
    if (end > text && *end == '\0' && *seconds >= 0)
        return true;
    misuse(call, "expected --%s in seconds, such as 0.5, found %s", options[id].name,
           quoted(text).text);
    return false;
}

bool choice_option(const invocation *call, option_id id, size_t *choice)
{
    const char *text = call->options[id], *word = options[id].value;
    for (size_t index = 0; text; index++) {
        size_t length = strcspn(word, "|");
        if (strlen(text) == length && memcmp(text, word, length) == 0) {
            *choice = index;
            break;
        }
        if (word[length] == '\0')
            return refuse_option(call, id);
        word += length + 1;
    }
    return true;
}

bool pair_option(const invocation *call, option_id id, char separator, uint64_t pair[2])
{
    const char *text = call->options[id];
    if (!text)
        return true;
    const char *middle = strchr(text, separator), *second = middle ? middle + 1 : text;
    return (is_number(text, middle ? (size_t)(middle - text) : strlen(text), 1, SIZE_MAX,
                      &pair[0]) &&
            is_number(second, strlen(second), 1, SIZE_MAX, &pair[1])) ||
           refuse_option(call, id);
}
