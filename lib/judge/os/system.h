/* What differs between systems, beside running programs: posix/system.c and windows/system.c. */
#ifndef PUZSIM_JUDGE_OS_SYSTEM_H
#define PUZSIM_JUDGE_OS_SYSTEM_H

#include "judge/os/document.h"

enum { PUZSIM_PATH_SIZE = 4096 };

/* The characters that may stand between the parts of a path. */
#ifdef _WIN32
#define PUZSIM_SEPARATORS "/\\"
#else
#define PUZSIM_SEPARATORS "/"
#endif
/* What stands between the folders of PATH, and what may follow a program's name, up to a NULL. */
extern const char puzsim_list_separator[];
extern const char *const puzsim_program_suffixes[];
/* The names that Python goes by, and the options that link a C program with a large stack. */
extern const char puzsim_python_names[], puzsim_stack_linker_option[];
extern const bool puzsim_has_posix_shell;

/* A path or a name that starts this very program. */
const char *puzsim_own_program(void);

/*
 * UTF-8 text and unchanged bytes on the standard streams. A write to a closed pipe, or past the
 * limit on a file's size, then fails and does not end the program.
 */
void puzsim_prepare_streams(void);

/* Whether a descriptor is a terminal that takes ANSI codes. */
bool puzsim_is_terminal(int fd);

/* The columns of the terminal on standard output, or 0. */
size_t puzsim_terminal_columns(void);

/* Seconds on a clock that only goes forward. */
double puzsim_now(void);

/* A seed that differs from run to run. */
uint64_t puzsim_fresh_seed(void);

/*
 * From the first of these calls on, Ctrl-C and its like only set a flag. Work that sees it fails
 * and cleans up, and the last call then ends the program as the signal would have.
 */
void puzsim_defer_interrupts(void);
bool puzsim_interrupted(void);
void puzsim_end_if_interrupted(void);

/* Lets them end the program at once again, as they must while it waits for input. */
void puzsim_resume_interrupts(void);

/* Each of these returns -1 or false with errno set, as its POSIX namesake does. */
int puzsim_open(const char *path, int flags);
bool puzsim_make_folder(const char *path);
bool puzsim_rename(const char *from, const char *to);
bool puzsim_sync(int fd);

/* A file with no name, to write and read back. */
int puzsim_open_scratch(void);

/* Makes a new folder for this user alone, among the temporary files. */
bool puzsim_make_scratch_folder(char path[PUZSIM_PATH_SIZE]);

/*
 * Converts text to UTF-8 from the first of UTF-8, CP949 and Latin-1 that fits all of it. The
 * result starts empty, with room for three times the text. False if the system knows none of them.
 */
bool puzsim_decode_text(puzsim_text text, puzsim_bytes *utf8);

/* Whether a path leads to the regular file that a descriptor has open. */
bool puzsim_is_file(const char *path, int fd);

/* Where a path leads once links are followed, whether or not a file is there. */
bool puzsim_follow_links(const char *path, char target[PUZSIM_PATH_SIZE]);

/* Whether a path is a device or a pipe. */
bool puzsim_is_stream(const char *path);
bool puzsim_is_link(const char *path);
bool puzsim_is_executable(const char *path);

/* The absolute path of something that exists. */
bool puzsim_real_path(const char *path, char real[PUZSIM_PATH_SIZE]);

#endif
