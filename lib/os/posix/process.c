#include "os/process.h"

#include "core/error.h"
#include "core/word.h"
#include "os/system.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

enum { OUTPUT, ERRORS, CHUNK = 64 * 1024, OUTPUT_LIMIT = PUZSIM_OUTPUT_LIMIT_MB << 20 };

typedef struct child {
    pid_t pid;
    FILE *input; /* a file, as on a judge, so that a program that never reads blocks nobody */
    struct pollfd pipes[2];
    int far_ends[2];
    bool out_of_memory;
} child;

static volatile sig_atomic_t running_group;

static void kill_group(pid_t leader)
{
    kill(-leader, SIGKILL);
    kill(leader, SIGKILL); /* it may have left its group */
}

static void end_together(int signal_number)
{
    if (running_group != 0)
        kill_group(running_group);
    signal(signal_number, SIG_DFL);
    raise(signal_number);
}

/* The child's group is not the terminal's, so Ctrl-C reaches only us. Returns what is caught. */
static sigset_t catch_endings(void)
{
    static const int endings[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
    struct sigaction action = {.sa_handler = end_together}, before;
    sigset_t caught;
    sigemptyset(&caught);
    sigemptyset(&action.sa_mask);
    for (size_t i = 0; i < sizeof endings / sizeof *endings; i++)
        if (sigaction(endings[i], NULL, &before) == 0 && before.sa_handler != SIG_IGN) {
            sigaction(endings[i], &action, NULL);
            sigaddset(&caught, endings[i]);
        }
    signal(SIGCHLD, SIG_DFL); /* if it were ignored, there would be no status to collect */
    return caught;
}

static bool open_channels(child *process, const puzsim_bytes *input)
{
    process->input = tmpfile();
    if (!process->input || fwrite(input->data, 1, input->length, process->input) != input->length ||
        fflush(process->input) != 0 || lseek(fileno(process->input), 0, SEEK_SET) != 0)
        return false;
    fcntl(fileno(process->input), F_SETFD, FD_CLOEXEC);
    for (size_t i = 0; i < 2; i++) {
        int ends[2];
        if (pipe(ends) != 0)
            return false;
        fcntl(ends[0], F_SETFD, FD_CLOEXEC);
        fcntl(ends[1], F_SETFD, FD_CLOEXEC);
        process->pipes[i] = (struct pollfd){.fd = ends[0], .events = POLLIN};
        process->far_ends[i] = ends[1];
    }
    return true;
}

static void close_once(int *fd)
{
    if (*fd >= 0)
        close(*fd);
    *fd = -1;
}

/* Returns 0 or an errno value. */
static int spawn(child *process, char *const command[])
{
    sigset_t endings = catch_endings(), usual, ignored_here;
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    sigemptyset(&ignored_here);
    sigaddset(&ignored_here, SIGPIPE);
    sigprocmask(SIG_BLOCK, &endings, &usual); /* until the handler knows whom to kill */

    posix_spawn_file_actions_init(&actions);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK |
                                              POSIX_SPAWN_SETSIGDEF);
    posix_spawnattr_setsigmask(&attributes, &usual);
    posix_spawnattr_setsigdefault(&attributes, &ignored_here);
    const int standard[] = {fileno(process->input), process->far_ends[OUTPUT],
                            process->far_ends[ERRORS]};
    int failure = 0;
    for (int fd = 0; fd < 3 && failure == 0; fd++)
        failure = posix_spawn_file_actions_adddup2(&actions, standard[fd], fd);
    if (failure == 0)
        failure = posix_spawnp(&process->pid, command[0], &actions, &attributes, command, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);

    running_group = failure == 0 ? process->pid : 0;
    sigprocmask(SIG_SETMASK, &usual, NULL);
    return failure;
}

static void keep_errors(puzsim_run *run, const char *bytes, size_t count)
{
    size_t fresh = puzsim_smaller(count, sizeof run->errors);
    size_t kept = puzsim_smaller(run->errors_length, sizeof run->errors - fresh);
    memmove(run->errors, run->errors + run->errors_length - kept, kept);
    memcpy(run->errors + kept, bytes + count - fresh, fresh);
    run->errors_length = kept + fresh;
}

/* Waits a moment for the pipes, and takes a chunk from each. False if neither had anything. */
static bool collect(child *process, puzsim_run *run, int milliseconds)
{
    if (poll(process->pipes, 2, milliseconds) <= 0)
        return false;
    for (size_t i = 0; i < 2; i++) {
        char bytes[CHUNK];
        if (process->pipes[i].revents == 0)
            continue;
        ssize_t count = read(process->pipes[i].fd, bytes, sizeof bytes);
        if (count <= 0)
            close_once(&process->pipes[i].fd);
        else if (i == ERRORS)
            keep_errors(run, bytes, (size_t)count);
        else if (!puzsim_bytes_append(&run->output, bytes, (size_t)count))
            process->out_of_memory = true;
    }
    return true;
}

/* Leaves it unreaped, so that its number cannot pass to another process before the kill. */
static bool has_ended(const child *process)
{
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)process->pid, &info, WEXITED | WNOHANG | WNOWAIT) != 0 ||
           info.si_pid != 0;
}

static void supervise(child *process, double seconds, puzsim_run *run)
{
    double start = puzsim_now();
    run->seconds = 0;
    while (run->seconds <= seconds && run->output.length <= OUTPUT_LIMIT && !has_ended(process)) {
        collect(process, run, 1);
        run->seconds = puzsim_now() - start;
    }
    kill_group(process->pid);
    running_group = 0;
    int status = 0;
    while (waitpid(process->pid, &status, 0) < 0 && errno == EINTR)
        continue;
    /* A process that left the group may write on for ever, so this takes only what a pipe holds. */
    for (size_t chunks = 0; chunks < 32 && collect(process, run, 0);)
        chunks++;

    run->signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    run->exit_code = WIFEXITED(status) ? WEXITSTATUS(status) : 0;
    run->verdict = run->output.length > OUTPUT_LIMIT         ? PUZSIM_OUTPUT_LIMIT
                   : run->seconds > seconds                  ? PUZSIM_TIME_LIMIT
                   : run->signal != 0 || run->exit_code != 0 ? PUZSIM_RUNTIME_ERROR
                                                             : PUZSIM_ACCEPTED;
}

puzsim_status puzsim_process_run(char *const command[], const puzsim_bytes *input, double seconds,
                                 puzsim_run *run, puzsim_error *error)
{
    child process = {.pipes = {{.fd = -1}, {.fd = -1}}, .far_ends = {-1, -1}};
    puzsim_status status = PUZSIM_OK;
    int failure;
    setrlimit(RLIMIT_CORE, &(struct rlimit){0}); /* shrinking a crash would dump core each time */
    run->output.length = run->errors_length = 0;
    if (!open_channels(&process, input))
        status =
            puzsim_fail(error, PUZSIM_ERROR_WRITE, "cannot pass on the input: %s", strerror(errno));
    else if ((failure = spawn(&process, command)) != 0)
        status = puzsim_fail(error, PUZSIM_ERROR_RANGE, "cannot run %.150s: %s", command[0],
                             strerror(failure));

    close_once(&process.far_ends[OUTPUT]);
    close_once(&process.far_ends[ERRORS]);
    if (status == PUZSIM_OK)
        supervise(&process, seconds, run);
    close_once(&process.pipes[OUTPUT].fd);
    close_once(&process.pipes[ERRORS].fd);
    if (process.input)
        fclose(process.input);
    return process.out_of_memory ? puzsim_out_of_memory(error) : status;
}
