/* The `puzsim cube` commands that take algorithms. */
#include "cli/cli.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

const command_option option_size = {"size", "N", "the cube's size, 2 to 1000 (default 3)"};
static const command_option option_from = {"from", "FACELETS",
                                           "start from this cube: URFDLB, a net, or colours"};
static const command_option option_colours = {"colours", "SCHEME",
                                              "standard, judge, or six of WYROGBPK for URFDLB"};
static const command_option option_plane = {"plane", "M|S|E",
                                            "swap left-right (default), front-back or up-down"};
const command_option option_notation = {"notation", "sign|old",
                                        "whether r is two layers, or the inner one alone"};
static const command_option option_whole = {"whole", NULL,
                                            "read all of standard input as one algorithm"};
const command_option option_order = {"order", "FACES",
                                     "the order of a cube's faces (default URFDLB), or net"};
static const command_option option_view = {"view", "net|top",
                                           "all faces (default), or the last layer from above"};

typedef struct alg_job {
    const invocation *call;
    puzsim_status (*answer)(struct alg_job *job, puzsim_alg *alg);
    size_t size;
    bool turns_a_cube, takes_cubes; /* the latter on standard input, among the algorithms */
    puzsim_ncube *start, *cube;
    puzsim_palette palette;
    size_t mirror, view;
    uint64_t answered, line; /* the line of standard input that is being answered, or 0 */
    bool any_failed;
    puzsim_error error;
} alg_job;

static size_t sticker_count(size_t size)
{
    return 6 * size * size;
}

/* A facelet string would parse as moves. It is one word, with each face's letter equally often. */
static bool is_facelet_string(puzsim_text text)
{
    static const char faces[6] = {'U', 'R', 'F', 'D', 'L', 'B'};
    size_t counts[6] = {0}, full = 0, size = 2;
    while (sticker_count(size) < text.length)
        size++;
    for (size_t i = 0; i < text.length && text.length == sticker_count(size); i++) {
        const char *face = memchr(faces, text.text[i], sizeof faces);
        full += face && ++counts[face - faces] == size * size;
    }
    return full == 6;
}

puzsim_status read_alg(const invocation *call, size_t size, puzsim_text text, uint64_t line,
                       puzsim_alg **alg, puzsim_error *error)
{
    size_t notation = PUZSIM_NOTATION_UNNAMED;
    puzsim_error warning;
    choice_option(call, &option_notation, &notation); /* the command has checked it */
    puzsim_status status = puzsim_alg_parse_as(size, (puzsim_notation)notation, text.text,
                                               text.length, alg, &warning, error);
    if (status == PUZSIM_OK && *warning.message) {
        warning.line = line > 0 ? line : warning.line;
        fflush(stdout);
        bad_value(call, "warning", &warning);
    }
    return status;
}

static puzsim_status answer_text(alg_job *job, puzsim_text text)
{
    puzsim_alg *alg;
    if (is_facelet_string(text))
        return puzsim_fail(
            &job->error, PUZSIM_ERROR_SYNTAX,
            "this looks like a cube, which goes after --from; for moves, add a space");
    puzsim_status status = read_alg(job->call, job->size, text, job->line, &alg, &job->error);
    if (status != PUZSIM_OK)
        return status;
    status = job->answer(job, alg);
    job->answered++;
    puzsim_alg_destroy(alg);
    return status == PUZSIM_ERROR_MEMORY
               ? puzsim_fail(&job->error, status, "%s", puzsim_status_text(status))
               : status;
}

/* Answers for the cube as it stands. */
static puzsim_status answer_cube(alg_job *job, puzsim_text text)
{
    const puzsim_facelet_layout layout = {job->size, given(job->call, &option_order), NULL};
    puzsim_ncube *start = job->start;
    puzsim_status status =
        puzsim_ncube_parse_as(text.text, text.length, &layout, &job->start, &job->error);
    if (status != PUZSIM_OK)
        return status;
    status = answer_text(job, (puzsim_text){"", 0});
    puzsim_ncube_destroy(job->start);
    job->start = start;
    return status;
}

/* Keeps the answers aligned with the lines. A blank would pass for the empty algorithm. */
static void report_failed_line(alg_job *job, puzsim_status status)
{
    job->error.line = job->line;
    job->error.column += job->error.column == 0;
    job->any_failed = true;
    puts("error");
    conclude(job->call, status, &job->error);
}

static puzsim_status answer_lines(alg_job *job, puzsim_lines *lines)
{
    puzsim_text text;
    puzsim_cstimer_part part = PUZSIM_CSTIMER_NONE;
    while (!ferror(stdout)) {
        puzsim_status status = puzsim_lines_next(lines, &text, &job->error);
        if (status == PUZSIM_ERROR_NO_ANSWER)
            break;
        if (status != PUZSIM_OK)
            return status;
        job->line++;
        if (puzsim_cstimer_is_heading(text.text, text.length, &part))
            continue;
        status = job->takes_cubes && is_facelet_string(text) ? answer_cube(job, text)
                                                             : answer_text(job, text);
        if (status == PUZSIM_ERROR_SPACE) /* no other line's picture would fit either */
            return status;
        if (status != PUZSIM_OK)
            report_failed_line(job, status);
    }
    /* With nothing to read, --from alone still has a cube to show. */
    bool only_start = job->line == 0 && given(job->call, &option_from);
    return only_start ? answer_text(job, (puzsim_text){"", 0}) : PUZSIM_OK;
}

/* Reads standard input, once the answers so far are out: whoever asked may be waiting for them. */
static ptrdiff_t read_after_flush(void *context, char *bytes, size_t size)
{
    const puzsim_source *input = context;
    fflush(stdout);
    return input->read(input->context, bytes, size);
}

static puzsim_status answer_input(alg_job *job)
{
    puzsim_source input = puzsim_source_fd(STDIN_FILENO);
    puzsim_lines *lines;
    puzsim_text text;
    puzsim_status status = puzsim_lines_create((puzsim_source){read_after_flush, &input}, &lines);
    if (status != PUZSIM_OK)
        return puzsim_fail(&job->error, status, "%s", puzsim_status_text(status));
    if (given(job->call, &option_whole)) {
        status = puzsim_lines_rest(lines, &text, &job->error);
        status = status == PUZSIM_OK ? answer_text(job, text) : status;
    } else {
        status = answer_lines(job, lines);
    }
    puzsim_lines_destroy(lines);
    return status;
}

/* Takes the size from --size or else from --from, and makes the cubes. */
static int prepare(alg_job *job)
{
    const invocation *call = job->call;
    const char *from = given(call, &option_from);
    const char *colours = given(call, &option_colours) ? given(call, &option_colours) : "standard";
    uint64_t size = 3;
    size_t notation;
    puzsim_error error;
    if (!number_option(call, &option_size, 2, PUZSIM_NCUBE_MAX_SIZE, &size) ||
        !choice_option(call, &option_notation, &notation))
        return EXIT_MISUSE;
    if (puzsim_palette_parse(colours, strlen(colours), &job->palette, &error) != PUZSIM_OK)
        return misuse(call, "%s", error.message);
    const puzsim_facelet_layout layout = {
        0, given(call, &option_order), given(call, &option_colours) ? job->palette.letters : NULL};
    if (puzsim_facelet_layout_check(&layout, &error) != PUZSIM_OK)
        return misuse(call, "--order: %s", error.message);
    if (from &&
        puzsim_ncube_parse_as(from, strlen(from), &layout, &job->start, &error) != PUZSIM_OK)
        return bad_value(call, "--from", &error);
    job->size = from ? puzsim_ncube_size(job->start) : (size_t)size;
    if (given(call, &option_size) && job->size != size)
        return misuse(call, "--from is a cube of size %zu, not %zu", job->size, (size_t)size);
    if (!job->turns_a_cube)
        return EXIT_OK;
    puzsim_status status = from ? PUZSIM_OK : puzsim_ncube_create(job->size, &job->start);
    return conclude(call, status == PUZSIM_OK ? puzsim_ncube_create(job->size, &job->cube) : status,
                    NULL);
}

/* Answers the operand, or else each line of standard input. */
static int run_job(alg_job job)
{
    const char *text = job.call->operands[0];
    if (!text && given(job.call, &option_from) && isatty(STDIN_FILENO))
        text = ""; /* nobody means to type algorithms after giving a cube */
    int code = prepare(&job);
    if (code == EXIT_OK)
        code = conclude(job.call,
                        text ? answer_text(&job, (puzsim_text){text, strlen(text)})
                             : answer_input(&job),
                        &job.error);
    puzsim_ncube_destroy(job.start);
    puzsim_ncube_destroy(job.cube);
    return job.any_failed ? EXIT_FAULT : code;
}

/* Writes a text that was made for the purpose as a line, and frees it. */
static puzsim_status print_and_free(char *text)
{
    if (!text)
        return PUZSIM_ERROR_MEMORY;
    puts(text);
    free(text);
    return PUZSIM_OK;
}

puzsim_status print_alg(const puzsim_alg *alg)
{
    size_t size = puzsim_alg_print(alg, NULL, 0) + 1;
    char *text = malloc(size);
    puzsim_alg_print(alg, text, text ? size : 0);
    return print_and_free(text);
}

static void perform(alg_job *job, const puzsim_alg *alg)
{
    puzsim_ncube_set_stickers(job->cube, puzsim_ncube_stickers(job->start),
                              sticker_count(job->size));
    puzsim_ncube_apply_alg(job->cube, alg);
}

static puzsim_status apply(alg_job *job, puzsim_alg *alg)
{
    size_t size = sticker_count(job->size) + 1;
    char *text = malloc(size);
    perform(job, alg);
    puzsim_ncube_print(job->cube, text, text ? size : 0);
    return print_and_free(text);
}

enum { VIEW_NET, VIEW_TOP };

/* How wide the picture is, with so many columns to a sticker. */
static size_t picture_columns(const alg_job *job, size_t each)
{
    return job->view == VIEW_TOP ? each * (job->size + 2) + each - 1 : 4 * each * job->size + each;
}

/* A picture too wide for the terminal is drawn without colour if that fits, and else not at all. */
static bool fit_terminal(const alg_job *job, puzsim_draw_style *style)
{
    size_t columns = puzsim_terminal_columns();
    if (*style == PUZSIM_DRAW_SVG || columns == 0)
        return true;
    if (picture_columns(job, 3) > columns)
        *style = PUZSIM_DRAW_TEXT;
    return picture_columns(job, 2) <= columns;
}

static puzsim_status show(alg_job *job, puzsim_alg *alg)
{
    puzsim_draw_style style = terminal_style(job->call);
    if (!fit_terminal(job, &style))
        return puzsim_fail(&job->error, PUZSIM_ERROR_SPACE,
                           "the picture needs %zu columns; use --svg, or send it to a file",
                           picture_columns(job, 2));
    perform(job, alg);
    fputs(job->answered > 0 ? "\n" : "", stdout);
    (job->view == VIEW_TOP ? puzsim_draw_top : puzsim_draw_net)(puzsim_ncube_stickers(job->cube),
                                                                job->size, &job->palette, style,
                                                                puzsim_sink_file(stdout));
    return PUZSIM_OK;
}

static puzsim_status invert(alg_job *job, puzsim_alg *alg)
{
    (void)job;
    puzsim_alg_invert(alg);
    return print_alg(alg);
}

static puzsim_status mirror(alg_job *job, puzsim_alg *alg)
{
    puzsim_alg_mirror(alg, (puzsim_mirror)job->mirror);
    return print_alg(alg);
}

static puzsim_status simplify(alg_job *job, puzsim_alg *alg)
{
    (void)job;
    puzsim_status status = puzsim_alg_simplify(alg);
    return status == PUZSIM_OK ? print_alg(alg) : status;
}

static puzsim_status order(alg_job *job, puzsim_alg *alg)
{
    (void)job;
    uint64_t repeats;
    puzsim_status status = puzsim_alg_order(alg, &repeats);
    if (status == PUZSIM_OK)
        printf("%" PRIu64 "\n", repeats);
    return status;
}

static puzsim_status count(alg_job *job, puzsim_alg *alg)
{
    (void)job;
    puzsim_alg_metrics metrics = puzsim_alg_measure(alg);
    printf("%zu HTM %zu QTM\n", metrics.half_turns, metrics.quarter_turns);
    return PUZSIM_OK;
}

static int run_cube_apply(const invocation *call)
{
    return run_job((alg_job){.call = call, .answer = apply, .turns_a_cube = true});
}

static int run_cube_show(const invocation *call)
{
    alg_job job = {.call = call, .answer = show, .turns_a_cube = true, .takes_cubes = true};
    return choice_option(call, &option_view, &job.view) ? run_job(job) : EXIT_MISUSE;
}

static int run_cube_invert(const invocation *call)
{
    return run_job((alg_job){.call = call, .answer = invert});
}

static int run_cube_mirror(const invocation *call)
{
    alg_job job = {.call = call, .answer = mirror};
    return choice_option(call, &option_plane, &job.mirror) ? run_job(job) : EXIT_MISUSE;
}

static int run_cube_simplify(const invocation *call)
{
    return run_job((alg_job){.call = call, .answer = simplify});
}

static int run_cube_order(const invocation *call)
{
    return run_job((alg_job){.call = call, .answer = order});
}

static int run_cube_count(const invocation *call)
{
    return run_job((alg_job){.call = call, .answer = count});
}

static const char alg_help[] =
    "Without [ALG] it reads standard input, an algorithm a line.\n"
    "A line that fails is answered with \"error\", and the exit code is then 1.\n";

const command cube_apply_command = {
    .name = "apply",
    .operands = "[ALG]",
    .summary = "Print the facelet string after an algorithm",
    .details = alg_help,
    .most_operands = 1,
    .options = {&option_size, &option_notation, &option_whole, &option_from, &option_order,
                &option_colours},
    .run = run_cube_apply,
};

const command cube_show_command = {
    .name = "show",
    .operands = "[ALG]",
    .summary = "Draw the cube after an algorithm",
    .details = "Without [ALG] it reads standard input: on each line an algorithm, or a facelet\n"
               "string to draw.\n",
    .most_operands = 1,
    .options = {&option_size, &option_notation, &option_whole, &option_from, &option_order,
                &option_svg, &option_colours, &option_view},
    .run = run_cube_show,
};

const command cube_invert_command = {
    .name = "invert",
    .operands = "[ALG]",
    .summary = "Print the algorithm that undoes it",
    .details = alg_help,
    .most_operands = 1,
    .options = {&option_size, &option_notation, &option_whole},
    .run = run_cube_invert,
};

const command cube_mirror_command = {
    .name = "mirror",
    .operands = "[ALG]",
    .summary = "Print its mirror image",
    .details = alg_help,
    .most_operands = 1,
    .options = {&option_size, &option_notation, &option_whole, &option_plane},
    .run = run_cube_mirror,
};

const command cube_simplify_command = {
    .name = "simplify",
    .operands = "[ALG]",
    .summary = "Merge and cancel its moves",
    .details = alg_help,
    .most_operands = 1,
    .options = {&option_size, &option_notation, &option_whole},
    .run = run_cube_simplify,
};

const command cube_order_command = {
    .name = "order",
    .operands = "[ALG]",
    .summary = "Print how many repeats bring a solved cube back",
    .details = alg_help,
    .most_operands = 1,
    .options = {&option_size, &option_notation, &option_whole},
    .run = run_cube_order,
};

const command cube_count_command = {
    .name = "count",
    .operands = "[ALG]",
    .summary = "Print its length in half turns and in quarter turns",
    .details = alg_help,
    .most_operands = 1,
    .options = {&option_size, &option_notation, &option_whole},
    .run = run_cube_count,
};
