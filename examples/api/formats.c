#include <puzsim/format.h>

int main(void)
{
    puzsim_text input = {"8 10\n22 2O\n", 11};
    puzsim_error error;
    if (puzsim_format_run(puzsim_format_pagedigits_batch(), puzsim_source_text(&input),
                          puzsim_sink_file(stdout), &error) != PUZSIM_OK) {
        char text[PUZSIM_ERROR_TEXT_SIZE];
        puzsim_error_print(&error, text, sizeof text);
        puts(text);
    }
}
