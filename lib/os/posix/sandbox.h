/* Confinement, by bubblewrap. */
#ifndef PUZSIM_OS_POSIX_SANDBOX_H
#define PUZSIM_OS_POSIX_SANDBOX_H

#include "os/runner.h"

/* Adds the words that go before a command. */
void puzsim_sandbox_words(const puzsim_sandbox *sandbox, puzsim_words *command);

#endif
