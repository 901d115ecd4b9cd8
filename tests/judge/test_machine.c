/* The cores and memory that Linux allows, from files that stand for its own, and mapped files. */
#include "check.h"

#include "judge/os/folders.h"
#include "judge/os/machine.h"
#include "judge/os/posix/allowance.h"

#include <fcntl.h>
#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

#define MB ((uint64_t)1 << 20)

static char root[PUZSIM_PATH_SIZE];

static int make_root(void **state)
{
    (void)state;
    return !puzsim_make_scratch_folder(root);
}

static int remove_root(void **state)
{
    (void)state;
    puzsim_remove_all(root);
    return 0;
}

static void put(const char *name, const char *text)
{
    const int fd = puzsim_create_anew(puzsim_path_of("%s/%s", root, name).text);
    assert_int_equal(write(fd, text, strlen(text)), strlen(text));
    close(fd);
}

TEST(without_files_there_is_no_limit)
{
    assert_int_equal(puzsim_cores_allowed(root), UINT64_MAX);
    assert_int_equal(puzsim_memory_allowed(root), UINT64_MAX);
    put("proc/meminfo", "MemTotal:  8388608 kB\nMemFree:  1024 kB\nMemAvailable:  4194304 kB\n");
    assert_int_equal(puzsim_memory_allowed(root), 4096 * MB);
}

TEST(version_2_gives_the_least_up_the_tree_and_cached_files_are_free)
{
    put("proc/self/cgroup", "0::/user.slice/a:b.scope\n");
    put("proc/self/mountinfo", "22 1 8:1 / / rw shared:1 - ext4 /dev/sda1 rw\n"
                               "30 22 0:26 / /cg rw shared:4 master:2 - cgroup2 cgroup2 rw\n");
    put("cg/user.slice/a:b.scope/memory.max", "max\n");
    put("cg/user.slice/a:b.scope/memory.current", "1048576\n");
    put("cg/user.slice/a:b.scope/cpu.max", "max 100000\n");
    assert_int_equal(puzsim_cores_allowed(root), UINT64_MAX);
    assert_int_equal(puzsim_memory_allowed(root), UINT64_MAX);

    put("cg/user.slice/cpu.max", "250000 100000\n");
    put("cg/user.slice/memory.max", "104857600\n");
    put("cg/user.slice/memory.current", "94371840\n");
    put("cg/user.slice/memory.stat",
        "file 99999999\ninactive_file 20971520\nactive_file 10485760\n");
    assert_int_equal(puzsim_cores_allowed(root), 3);
    assert_int_equal(puzsim_memory_allowed(root), 40 * MB);

    put("cg/user.slice/a:b.scope/cpu.max", "1000 50000\n");
    put("cg/user.slice/a:b.scope/memory.high", "10485760\n");
    assert_int_equal(puzsim_cores_allowed(root), 1);
    assert_int_equal(puzsim_memory_allowed(root), 9 * MB);
    put("cg/user.slice/a:b.scope/memory.current", "20971520\n");
    assert_int_equal(puzsim_memory_allowed(root), 0);
}

TEST(version_1_is_found_where_a_container_has_its_own_part_mounted)
{
    put("proc/self/cgroup",
        "0::/\n5:cpuset:/\n4:memory:/box\\x2d1/job\n2:cpuacct,cpu:/box\\x2d1\n");
    put("proc/self/mountinfo",
        "37 36 0:33 /box\\134x2d1 /cg/cpu\\040time rw - cgroup cgroup rw,cpuacct,cpu\n"
        "38 36 0:35 / /cg/cpuset rw - cgroup cgroup rw,cpuset\n"
        "39 36 0:36 /box /cg/other rw - cgroup cgroup rw,memory\n"
        "40 36 0:36 /box\\134x2d1 /cg/memory rw - cgroup cgroup rw,memory\n"
        "41 36 0:42 / /cg/unified rw - cgroup2 cgroup2 rw\n"
        "cut off\\0");
    put("cg/other/memory.limit_in_bytes", "4096\n");
    put("cg/cpu time/cpu.cfs_quota_us", "-1\n");
    put("cg/cpu time/cpu.cfs_period_us", "100000\n");
    assert_int_equal(puzsim_cores_allowed(root), UINT64_MAX);
    put("cg/cpu time/cpu.cfs_quota_us", "200000\n");
    assert_int_equal(puzsim_cores_allowed(root), 2);

    put("cg/memory/job/memory.limit_in_bytes", "9223372036854771712\n");
    put("cg/memory/memory.limit_in_bytes", "104857600\n");
    put("cg/memory/memory.usage_in_bytes", "52428800\n");
    assert_int_equal(puzsim_memory_allowed(root), 50 * MB);
    put("cg/memory/memory.stat", "active_file 1\nhierarchical_memory_limit 62914560\n"
                                 "total_inactive_file 1048576\ntotal_active_file 2097152\n");
    assert_int_equal(puzsim_memory_allowed(root), 13 * MB);
}

/* The limits are so high that they do not hinder the test, even with a sanitizer's address space.
 */
TEST(a_limit_on_address_space_or_data_counts_less_what_is_in_use)
{
    const unsigned char resources[] = {RLIMIT_AS, RLIMIT_DATA};
    const rlim_t high = RLIM_INFINITY / 4 * 3;
    put("proc/self/status", "VmPeak:\t 9999 kB\nVmSize:\t 1024 kB\nVmData:\t 2048 kB\n");
    for (size_t i = 0; i < LENGTH_OF(resources); i++) {
        struct rlimit before;
        getrlimit(resources[i], &before);
        assert_int_equal(setrlimit(resources[i], &(struct rlimit){high, before.rlim_max}), 0);
        const uint64_t allowed = puzsim_memory_allowed(root);
        setrlimit(resources[i], &before);
        assert_int_equal(allowed, high - (i + 1) * MB);
    }
}

TEST(a_process_that_is_held_to_one_core_has_one)
{
    cpu_set_t before, one;
    sched_getaffinity(0, sizeof before, &before);
    CPU_ZERO(&one);
    CPU_SET((size_t)sched_getcpu(), &one);
    assert_int_equal(sched_setaffinity(0, sizeof one, &one), 0);
    assert_int_equal(puzsim_usable_cores(), 1);
    sched_setaffinity(0, sizeof before, &before);
    assert_in_range(puzsim_free_memory(), MB,
                    (uint64_t)sysconf(_SC_PHYS_PAGES) * (uint64_t)getpagesize());
}

TEST(a_mapped_file_outlasts_its_descriptor_and_its_name)
{
    const char *const texts[] = {"", "some bytes"};
    size_t size;
    for (size_t i = 0; i < LENGTH_OF(texts); i++) {
        put("file", texts[i]);
        const int fd = puzsim_open(puzsim_path_of("%s/file", root).text, O_RDONLY);
        const char *bytes = puzsim_map_file(fd, &size);
        close(fd);
        put("file", "another");
        assert_non_null(bytes);
        assert_int_equal(size, strlen(texts[i]));
        assert_memory_equal(bytes, texts[i], size);
        puzsim_unmap_file(bytes, size);
    }
    assert_null(puzsim_map_file(-1, &size));
    const int fd = puzsim_open(puzsim_path_of("%s/file", root).text, O_WRONLY);
    assert_null(puzsim_map_file(fd, &size));
    close(fd);
}

#define IN_A_NEW_ROOT(test) cmocka_unit_test_setup_teardown(test, make_root, remove_root)

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_A_NEW_ROOT(without_files_there_is_no_limit),
        IN_A_NEW_ROOT(version_2_gives_the_least_up_the_tree_and_cached_files_are_free),
        IN_A_NEW_ROOT(version_1_is_found_where_a_container_has_its_own_part_mounted),
        IN_A_NEW_ROOT(a_limit_on_address_space_or_data_counts_less_what_is_in_use),
        cmocka_unit_test(a_process_that_is_held_to_one_core_has_one),
        IN_A_NEW_ROOT(a_mapped_file_outlasts_its_descriptor_and_its_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
