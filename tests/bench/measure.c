/*
 * Runs a command and prints its processor seconds and peak kilobytes on standard error.
 * A child's peak starts at its parent's size, so the parent must be small, as Python is not.
 */
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

int main(int argc, char **argv)
{
    pid_t child = argc > 1 ? fork() : -1;
    if (child == 0) {
        execvp(argv[1], argv + 1);
        _exit(127);
    }
    int status;
    struct rusage usage;
    if (child < 0 || waitpid(child, &status, 0) < 0 || getrusage(RUSAGE_CHILDREN, &usage) != 0)
        return 1;
    double seconds = (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
                     (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
#ifdef __APPLE__
    usage.ru_maxrss /= 1024; /* it counts bytes */
#endif
    fprintf(stderr, "%f %ld\n", seconds, usage.ru_maxrss);
    return status != 0;
}
