#include "judge/os/system.h"

#include <errno.h>
#include <fcntl.h>
#include <iconv.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum { MOST_LINKS = 40 };

const char puzsim_list_separator[] = ":";
const char *const puzsim_program_suffixes[] = {"", NULL};
const char puzsim_python_names[] = "python3 python py";
const char puzsim_stack_linker_option[] = "";
const bool puzsim_has_posix_shell = true;

static atomic_int interrupt;

void puzsim_prepare_streams(void)
{
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

bool puzsim_is_terminal(int fd)
{
    const char *kind = getenv("TERM");
    return isatty(fd) && !(kind && strcmp(kind, "dumb") == 0);
}

size_t puzsim_terminal_columns(void)
{
    struct winsize terminal;
    return ioctl(STDOUT_FILENO, TIOCGWINSZ, &terminal) == 0 ? terminal.ws_col : 0;
}

double puzsim_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

uint64_t puzsim_fresh_seed(void)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return ((uint64_t)now.tv_sec << 30 | (uint64_t)now.tv_nsec) ^ (uint64_t)getpid() << 40;
}

static void note_interrupt(int signal_number)
{
    interrupt = signal_number;
}

static void handle_interrupts(void (*handler)(int))
{
    static const int endings[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
    struct sigaction action = {.sa_handler = handler}, before;
    sigemptyset(&action.sa_mask);
    for (size_t i = 0; i < sizeof endings / sizeof *endings; i++)
        if (sigaction(endings[i], NULL, &before) == 0 && before.sa_handler != SIG_IGN)
            sigaction(endings[i], &action, NULL);
}

void puzsim_defer_interrupts(void)
{
    handle_interrupts(note_interrupt);
}

void puzsim_resume_interrupts(void)
{
    handle_interrupts(SIG_DFL);
}

bool puzsim_interrupted(void)
{
    return interrupt != 0;
}

void puzsim_end_if_interrupted(void)
{
    if (interrupt != 0) {
        signal(interrupt, SIG_DFL);
        raise(interrupt);
    }
}

int puzsim_open(const char *path, int flags)
{
    return open(path, flags | O_CLOEXEC, 0666);
}

bool puzsim_make_folder(const char *path)
{
    return mkdir(path, 0777) == 0;
}

bool puzsim_rename(const char *from, const char *to)
{
    return rename(from, to) == 0;
}

/* Some file systems have no such thing. */
bool puzsim_sync(int fd)
{
    return fsync(fd) == 0 || errno == EINVAL;
}

int puzsim_open_scratch(void)
{
    FILE *file = tmpfile();
    if (!file)
        return -1;
    int fd = fcntl(fileno(file), F_DUPFD_CLOEXEC, 3);
    fclose(file);
    return fd;
}

bool puzsim_make_scratch_folder(char path[PUZSIM_PATH_SIZE])
{
    const char *temporary = getenv("TMPDIR");
    snprintf(path, PUZSIM_PATH_SIZE, "%s/puzsim-XXXXXX",
             temporary && *temporary ? temporary : "/tmp");
    return mkdtemp(path) != NULL;
}

bool puzsim_decode_text(puzsim_text text, puzsim_bytes *utf8)
{
    static const char *const encodings[] = {"UTF-8", "CP949", "ISO-8859-1"};
    bool fits = false;
    for (size_t i = 0; !fits && i < sizeof encodings / sizeof *encodings; i++) {
        char *from = (char *)text.text, *to = utf8->data;
        size_t left = text.length, room = utf8->capacity;
        iconv_t converter = iconv_open("UTF-8", encodings[i]);
        if ((intptr_t)converter == -1)
            continue;
        fits = iconv(converter, &from, &left, &to, &room) != (size_t)-1;
        utf8->length = (size_t)(to - utf8->data);
        iconv_close(converter);
    }
    return fits;
}

bool puzsim_is_file(const char *path, int fd)
{
    struct stat one, other;
    return stat(path, &one) == 0 && S_ISREG(one.st_mode) && fstat(fd, &other) == 0 &&
           one.st_dev == other.st_dev && one.st_ino == other.st_ino;
}

bool puzsim_follow_links(const char *path, char target[PUZSIM_PATH_SIZE])
{
    char link[PUZSIM_PATH_SIZE];
    size_t kept = 0;
    for (int links = 0; links < MOST_LINKS; links++) {
        if (kept + strlen(path) >= PUZSIM_PATH_SIZE) {
            errno = ENAMETOOLONG;
            return false;
        }
        memcpy(target + kept, path, strlen(path) + 1);
        ssize_t length = readlink(target, link, sizeof link - 1);
        if (length < 0)
            return true;
        link[length] = '\0';
        path = link;
        const char *slash = strrchr(target, '/');
        kept = link[0] == '/' || !slash ? 0 : (size_t)(slash + 1 - target);
    }
    errno = ELOOP;
    return false;
}

bool puzsim_is_stream(const char *path)
{
    struct stat found;
    return stat(path, &found) == 0 && !S_ISREG(found.st_mode) && !S_ISDIR(found.st_mode);
}

bool puzsim_is_link(const char *path)
{
    struct stat found;
    return lstat(path, &found) == 0 && S_ISLNK(found.st_mode);
}

bool puzsim_is_executable(const char *path)
{
    struct stat found;
    return stat(path, &found) == 0 && S_ISREG(found.st_mode) && access(path, X_OK) == 0;
}

bool puzsim_real_path(const char *path, char real[PUZSIM_PATH_SIZE])
{
    return realpath(path, real) != NULL;
}
