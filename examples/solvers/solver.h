/* What the solvers share: answer standard input, or say on standard error what is wrong with it. */
#ifndef SOLVER_H
#define SOLVER_H

#include <puzsim/format.h>

#include <signal.h>
#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

static int solve_standard_input(const puzsim_format *format)
{
#ifdef _WIN32
    _setmode(0, _O_BINARY);
    _setmode(1, _O_BINARY);
#else
    signal(SIGPIPE, SIG_IGN); /* a closed pipe is reported like any other failed write */
#endif
    puzsim_error error;
    if (puzsim_format_run(format, puzsim_source_fd(0), puzsim_sink_fd(1), &error) == PUZSIM_OK)
        return 0;
    char text[PUZSIM_ERROR_TEXT_SIZE];
    puzsim_error_print(&error, text, sizeof text);
    fprintf(stderr, "%s: %s\n", puzsim_format_name(format), text);
    return 1;
}

#endif
