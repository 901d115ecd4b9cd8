#include "judge/os/posix/allowance.h"

#include "judge/os/files.h"

#include <stdlib.h>
#include <sys/resource.h>

#define NO_LIMIT UINT64_MAX

static uint64_t least(uint64_t one, uint64_t other)
{
    return one < other ? one : other;
}

static uint64_t left_of(uint64_t limit, uint64_t used)
{
    return limit == NO_LIMIT ? NO_LIMIT : limit - least(limit, used);
}

/* Reads one of the kernel's files. One that is missing has no lines. */
typedef struct line_reader {
    FILE *file;
    char *line;
    size_t capacity;
} line_reader;

static line_reader open_lines(const char *folder, const char *name)
{
    return (line_reader){.file = fopen(puzsim_path_of("%s/%s", folder, name).text, "r")};
}

static bool next_line(line_reader *reader)
{
    return reader->file && getline(&reader->line, &reader->capacity, reader->file) > 0;
}

static void close_lines(const line_reader *reader)
{
    if (reader->file)
        fclose(reader->file);
    free(reader->line);
}

/* The number after `key` on the line that starts with it. "max" and -1 count as `absent`. */
static uint64_t read_number(const char *folder, const char *name, const char *key, uint64_t absent)
{
    line_reader reader = open_lines(folder, name);
    uint64_t number = absent;
    while (next_line(&reader))
        if (strncmp(reader.line, key, strlen(key)) == 0) {
            const char *digits = reader.line + strlen(key);
            digits += strspn(digits, " \t");
            number = strspn(digits, "0123456789") > 0 ? strtoull(digits, NULL, 10) : absent;
        }
    close_lines(&reader);
    return number;
}

/* Takes the text up to the next separator off a line. Past the last, the fields are empty. */
static char *next_field(char **rest, const char *separators)
{
    char *field = *rest;
    *rest += strcspn(field, separators);
    if (**rest)
        *(*rest)++ = '\0';
    return field;
}

static bool is_listed(char *list, const char *name)
{
    while (*list)
        if (strcmp(next_field(&list, ","), name) == 0)
            return true;
    return false;
}

/* The table of mounts writes a space or a backslash in octal, as \040. */
static const char *unescape(char *path)
{
    for (char *at = path; (at = strchr(at, '\\')) && strlen(at) >= 4; at++) {
        *at = (char)((at[1] - '0') << 6 | (at[2] - '0') << 3 | (at[3] - '0'));
        memmove(at + 1, at + 4, strlen(at + 4) + 1);
    }
    return path;
}

typedef struct control_group {
    int version;      /* 0 if there is none */
    puzsim_path path; /* within its hierarchy */
} control_group;

/* A line is ID:CONTROLLERS:PATH. Version 2 names none, and has those that version 1 lacks. */
static control_group own_group(const char *root, const char *controller)
{
    control_group group = {0};
    line_reader reader = open_lines(root, "proc/self/cgroup");
    while (group.version != 1 && next_line(&reader)) {
        char *rest = reader.line;
        next_field(&rest, ":");
        char *controllers = next_field(&rest, ":");
        const int version = *controllers ? 1 : 2;
        if (version == 2 || is_listed(controllers, controller))
            group = (control_group){version, puzsim_path_of("%s", next_field(&rest, "\n"))};
    }
    close_lines(&reader);
    return group;
}

/*
 * The least that `limit` finds in this process's group and those above it. A container sees only
 * the part of the hierarchy that is mounted in it. A mount's line is
 * ID PARENT DEVICE PART PLACE ... - TYPE SOURCE OPTIONS.
 */
static uint64_t least_of_groups(const char *root, const char *controller,
                                uint64_t (*limit)(const char *folder, int version))
{
    const control_group group = own_group(root, controller);
    uint64_t found = NO_LIMIT;
    line_reader reader = open_lines(root, "proc/self/mountinfo");
    while (group.version > 0 && next_line(&reader)) {
        char *rest = reader.line;
        for (int skipped = 0; skipped < 3; skipped++)
            next_field(&rest, " ");
        const char *part = unescape(next_field(&rest, " "));
        const char *place = unescape(next_field(&rest, " "));
        while (*rest && strcmp(next_field(&rest, " "), "-") != 0)
            continue;
        const char *type = next_field(&rest, " ");
        next_field(&rest, " ");
        if (strcmp(type, group.version == 1 ? "cgroup" : "cgroup2") != 0 ||
            (group.version == 1 && !is_listed(next_field(&rest, "\n"), controller)) ||
            !puzsim_is_within(group.path.text, part))
            continue;
        const char *below = group.path.text + strlen(part);
        for (int end = 0; end <= (int)strlen(below); end++)
            if (end == 0 || below[end] == '/' || below[end] == '\0')
                found =
                    least(found, limit(puzsim_path_of("%s%s/%.*s", root, place, end, below).text,
                                       group.version));
    }
    close_lines(&reader);
    return found;
}

static uint64_t cores_of_group(const char *folder, int version)
{
    uint64_t quota = 0, period = 0;
    if (version == 1) {
        quota = read_number(folder, "cpu.cfs_quota_us", "", 0);
        period = read_number(folder, "cpu.cfs_period_us", "", 0);
    } else {
        line_reader reader = open_lines(folder, "cpu.max");
        if (next_line(&reader)) {
            char *rest;
            quota = strtoull(reader.line, &rest, 10);
            period = strtoull(rest, NULL, 10);
        }
        close_lines(&reader);
    }
    return quota > 0 && period > 0 ? (quota - 1) / period + 1 : NO_LIMIT;
}

uint64_t puzsim_cores_allowed(const char *root)
{
    return least_of_groups(root, "cpu", cores_of_group);
}

/* What the two versions call a group's two limits, its usage, and the two parts of its file cache.
 */
static const struct memory_names {
    const char *limit, *second_file, *second_key, *usage, *active, *inactive;
} memory_names[] = {
    {"memory.limit_in_bytes", "memory.stat", "hierarchical_memory_limit ", "memory.usage_in_bytes",
     "total_active_file ", "total_inactive_file "},
    {"memory.max", "memory.high", "", "memory.current", "active_file ", "inactive_file "},
};

/* Cached files count as used, but they give way when memory is short. */
static uint64_t memory_of_group(const char *folder, int version)
{
    const struct memory_names *names = &memory_names[version - 1];
    const uint64_t limit =
        least(read_number(folder, names->limit, "", NO_LIMIT),
              read_number(folder, names->second_file, names->second_key, NO_LIMIT));
    const uint64_t cached = read_number(folder, "memory.stat", names->active, 0) +
                            read_number(folder, "memory.stat", names->inactive, 0);
    return left_of(limit, left_of(read_number(folder, names->usage, "", 0), cached));
}

static uint64_t left_of_own_limit(const char *root, struct rlimit limit, const char *usage)
{
    return left_of(limit.rlim_cur == RLIM_INFINITY ? NO_LIMIT : (uint64_t)limit.rlim_cur,
                   read_number(root, "proc/self/status", usage, 0) << 10);
}

uint64_t puzsim_memory_allowed(const char *root)
{
    struct rlimit space = {RLIM_INFINITY, RLIM_INFINITY}, data = space;
    getrlimit(RLIMIT_AS, &space);
    getrlimit(RLIMIT_DATA, &data);
    const uint64_t kilobytes = read_number(root, "proc/meminfo", "MemAvailable:", NO_LIMIT);
    return least(
        least(kilobytes == NO_LIMIT ? NO_LIMIT : kilobytes << 10,
              least_of_groups(root, "memory", memory_of_group)),
        least(left_of_own_limit(root, space, "VmSize:"), left_of_own_limit(root, data, "VmData:")));
}
