#include "judge/os/posix/child.h"

#include "judge/os/folders.h"
#include "judge/os/posix/descendants.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

enum { OUTPUT, ERRORS, ENDINGS, LIFELINE, CHANNELS };
enum {
    CHUNK = 64 * 1024,
    SAMPLE_MILLISECONDS = 20,
    CLOSE_SAMPLE_MILLISECONDS = 1,
    MOST_KILLS = 5000
};
#ifdef __APPLE__
enum { MAXRSS_PER_MB = 1 << 20 };
#else
enum { MAXRSS_PER_MB = 1 << 10 };
#endif

typedef struct watch {
    const puzsim_child *child;
    puzsim_run *run;
    pid_t pid; /* 0 once it has ended */
    struct pollfd channels[CHANNELS];
    puzsim_usage ended; /* by the processes that have been waited for */
    bool lost_output;
} watch;

static int endings[2]; /* a pipe that gets a byte when a child ends */

static void note_ending(int signal_number)
{
    int before = errno;
    ssize_t written = write(endings[1], &signal_number, 1); /* a full pipe says as much */
    (void)written;
    errno = before;
}

static bool open_pipe(int ends[2])
{
    return pipe(ends) == 0 && fcntl(ends[0], F_SETFD, FD_CLOEXEC) == 0 &&
           fcntl(ends[1], F_SETFD, FD_CLOEXEC) == 0;
}

bool puzsim_prepare_for_children(void)
{
    sigset_t blocked;
    sigfillset(&blocked);
    sigdelset(&blocked, SIGCHLD);
    sigprocmask(SIG_SETMASK, &blocked, NULL);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0}); /* shrinking a crash would dump core each time */
#ifdef __linux__
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    prctl(PR_SET_DUMPABLE, getpid() != 1); /* so a confined program cannot look into this one */
#endif
    const struct sigaction action = {.sa_handler = note_ending, .sa_flags = SA_RESTART};
    return open_pipe(endings) && fcntl(endings[1], F_SETFL, O_NONBLOCK) == 0 &&
           sigaction(SIGCHLD, &action, NULL) == 0;
}

static void raise_stack_limit(uint64_t megabytes)
{
    struct rlimit stack;
    rlim_t wanted = (rlim_t)megabytes << 20;
    if (getrlimit(RLIMIT_STACK, &stack) == 0 && stack.rlim_cur < wanted) {
        stack.rlim_cur = wanted < stack.rlim_max ? wanted : stack.rlim_max;
        setrlimit(RLIMIT_STACK, &stack);
    }
}

/* Returns only if that fails. */
static void become_program(const puzsim_child *child, int output, int errors)
{
    sigset_t none;
    sigemptyset(&none);
    setpgid(0, 0);
#ifdef __linux__
    prctl(PR_SET_PDEATHSIG, SIGKILL);
#else /* where descendants cannot be watched, the system ends a loop */
    rlim_t seconds =
        child->limits.seconds < 1e6 ? (rlim_t)child->limits.seconds + 1 : RLIM_INFINITY;
    setrlimit(RLIMIT_CPU, &(struct rlimit){seconds, seconds});
#endif
    signal(SIGPIPE, SIG_DFL);
    signal(SIGXFSZ, SIG_DFL);
    sigprocmask(SIG_SETMASK, &none, NULL);
    raise_stack_limit(child->limits.stack_megabytes);
    if (dup2(child->input, STDIN_FILENO) < 0 || dup2(output, STDOUT_FILENO) < 0 ||
        dup2(errors, STDERR_FILENO) < 0 || (child->folder && chdir(child->folder) != 0))
        return;
    const char *name = child->command[0];
    execv(strchr(name, '/') ? name : puzsim_find_program(name).text, child->command);
}

/* Returns 0 or an errno value. */
static int start(watch *watched)
{
    int output[2] = {-1, -1}, errors[2] = {-1, -1}, report[2] = {-1, -1}, failure = 0;
    if (!open_pipe(output) || !open_pipe(errors) || !open_pipe(report) ||
        (watched->pid = fork()) < 0)
        failure = errno;
    else if (watched->pid == 0) {
        become_program(watched->child, output[1], errors[1]);
        _exit(write(report[1], &errno, sizeof errno) < 0);
    }
    close(output[1]);
    close(errors[1]);
    close(report[1]);
    if (failure == 0 && read(report[0], &failure, sizeof failure) > 0)
        waitpid(watched->pid, NULL, 0);
    close(report[0]);
    const int fds[] = {output[0], errors[0], endings[0], watched->child->lifeline};
    for (size_t i = 0; i < CHANNELS; i++)
        watched->channels[i] = (struct pollfd){.fd = fds[i], .events = POLLIN};
    return failure;
}

/* Waits a moment for the pipes, and takes a chunk from each. False if none had anything. */
static bool collect(watch *watched, int milliseconds)
{
    if (poll(watched->channels, CHANNELS, milliseconds) <= 0)
        return false;
    for (size_t i = 0; i < LIFELINE; i++) {
        char bytes[CHUNK];
        struct pollfd *channel = &watched->channels[i];
        if (channel->revents == 0)
            continue;
        ssize_t count = read(channel->fd, bytes, sizeof bytes);
        if (count <= 0) {
            close(channel->fd);
            channel->fd = -1;
        } else if (i == ERRORS) {
            puzsim_run_keep_errors(watched->run, bytes, (size_t)count);
        } else if (i == OUTPUT) {
            watched->lost_output |= write(watched->child->output, bytes, (size_t)count) != count;
            watched->run->output.length += watched->lost_output ? 0 : (size_t)count;
        }
    }
    return true;
}

static void note_status(puzsim_run *run, int status)
{
    run->crashed = status != 0;
    if (WIFSIGNALED(status))
        snprintf(run->ending, sizeof run->ending, "signal %d (%s)", WTERMSIG(status),
                 strsignal(WTERMSIG(status)));
    else
        snprintf(run->ending, sizeof run->ending, "exit code %d", WEXITSTATUS(status));
}

/* Takes in the children that have ended. False once there are none left. */
static bool reap(watch *watched)
{
    struct rusage used;
    int status;
    pid_t pid;
    while ((pid = wait4(-1, &status, WNOHANG, &used)) > 0) {
        watched->ended.seconds += (double)(used.ru_utime.tv_sec + used.ru_stime.tv_sec) +
                                  (double)(used.ru_utime.tv_usec + used.ru_stime.tv_usec) / 1e6;
        watched->ended.megabytes = (double)used.ru_maxrss / (double)MAXRSS_PER_MB;
        puzsim_run_observe(watched->run, watched->child->limits, watched->ended, 0);
        if (pid == watched->pid) {
            note_status(watched->run, status);
            watched->pid = 0;
        }
    }
    return pid == 0;
}

static void follow(watch *watched)
{
    puzsim_run *run = watched->run;
    puzsim_ledger ledger = {0};
    for (double sampled = puzsim_now(); watched->pid != 0 && run->verdict == PUZSIM_ACCEPTED &&
                                        watched->channels[LIFELINE].revents == 0;) {
        const int interval = ledger.is_needed ? CLOSE_SAMPLE_MILLISECONDS : SAMPLE_MILLISECONDS;
        collect(watched, interval);
        reap(watched);
        puzsim_run_conclude(run, run->output.length);
        double now = puzsim_now();
        if (now - sampled >= (double)interval / 1e3) {
            puzsim_usage usage = puzsim_descendants_usage(&ledger, run->megabytes);
            usage.seconds += watched->ended.seconds;
            usage.seconds = ledger.seconds > usage.seconds ? ledger.seconds : usage.seconds;
            puzsim_run_observe(run, watched->child->limits, usage, now - sampled);
            sampled = now;
        }
    }
    free(ledger.living.data);
}

static void end_all(watch *watched, pid_t group)
{
    kill(-group, SIGKILL);
    if (watched->pid != 0) /* it may have left its group */
        kill(watched->pid, SIGKILL);
    for (int kills = 0; reap(watched) && kills < MOST_KILLS; kills++) {
        puzsim_kill_descendants();
        poll(NULL, 0, 1);
    }
    /* What cannot be killed may write on for ever, so this takes only what a pipe holds. */
    for (size_t chunks = 0; chunks < 32 && collect(watched, 0);)
        chunks++;
}

puzsim_status puzsim_child_run(const puzsim_child *child, puzsim_run *run, puzsim_error *error)
{
    watch watched = {.child = child, .run = run};
    int failure = start(&watched);
    if (failure == 0) {
        pid_t group = watched.pid;
        follow(&watched);
        end_all(&watched, group);
        puzsim_run_conclude(run, run->output.length);
    }
    close(watched.channels[OUTPUT].fd);
    close(watched.channels[ERRORS].fd);
    if (failure != 0)
        return puzsim_fail(error, PUZSIM_ERROR_RANGE, "cannot run %s: %s",
                           puzsim_shown(child->command[0]).text, strerror(failure));
    return watched.lost_output ? puzsim_no_memory(error) : PUZSIM_OK;
}
