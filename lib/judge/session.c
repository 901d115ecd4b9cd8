#include "judge/session.h"

#include <stdlib.h>

puzsim_status puzsim_session_run(const puzsim_format *format, puzsim_source input,
                                 puzsim_sink output, puzsim_listener listener, puzsim_error *error)
{
    puzsim_session *session = (puzsim_session *)malloc(sizeof *session);
    if (!session)
        return puzsim_fail_plainly(error, PUZSIM_ERROR_MEMORY, 0);
    session->format = format;
    session->listener = listener;
    memset(session->scratch, 0, sizeof session->scratch);
    session->writer = puzsim_writer_over(output, session->output, sizeof session->output);
    puzsim_reader_start(&session->reader, input, &session->writer);

    if (format->solve(session) && puzsim_reader_more(&session->reader))
        puzsim_reader_expected(&session->reader, PUZSIM_ERROR_SYNTAX, "the end of the input");
    puzsim_status status = puzsim_writer_flush(&session->writer, error);
    if (status == PUZSIM_OK)
        status = puzsim_reader_finish(&session->reader, error);

    for (size_t i = 0; i < sizeof session->scratch / sizeof *session->scratch; i++)
        free(session->scratch[i].data);
    free(session);
    return status;
}

puzsim_status puzsim_format_run(const puzsim_format *format, puzsim_source input,
                                puzsim_sink output, puzsim_error *error)
{
    puzsim_listener nobody = {NULL, NULL};
    if (!format)
        return puzsim_fail(error, PUZSIM_ERROR_RANGE, "there is no such format");
    return puzsim_session_run(format, input, output, nobody, error);
}

const char *puzsim_format_name(const puzsim_format *format)
{
    return format->name;
}
