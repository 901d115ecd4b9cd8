/* A suite as files. */
#ifndef PUZSIM_JUDGE_EXPORT_H
#define PUZSIM_JUDGE_EXPORT_H

#include "os/output.h"
#include "practice/suite.h"

/* Writes each test into a folder as NAME.in, and NAME with the answer's extension. */
puzsim_status puzsim_export(const puzsim_suite *suite, const char *folder, const char *extension,
                            bool overwrite, puzsim_error *error);

#endif
