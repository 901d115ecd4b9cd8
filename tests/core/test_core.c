#include "check.h"

#include "core/decimal.h"

#include <fcntl.h>
#include <pthread.h>
#include <signal.h>
#include <time.h>
#include <unistd.h>

TEST(each_status_has_its_own_phrase)
{
    size_t known = 0;
    for (int one = 0; one < 32; one++) {
        const char *text = puzsim_status_text((puzsim_status)one);
        if (strcmp(text, "unknown status") == 0)
            continue;
        known++;
        for (int other = 0; other < one; other++)
            assert_string_not_equal(text, puzsim_status_text((puzsim_status)other));
    }
    assert_int_equal(known, 19);
    assert_string_equal(puzsim_version(), PROJECT_VERSION);
}

TEST(quoted_input_is_shortened_and_escaped)
{
    assert_string_equal(puzsim_quote("a\033\"\\\x7F\0", 6).text,
                        "\"a<U+001B>\\\"\\\\<U+007F><U+0000>\"");
    assert_string_equal(puzsim_quote(TEXT("３é톱\xE2\x80\x8D\xC2\x9B\xE3\x85\xA4")).text,
                        "\"３é톱<U+200D><U+009B><U+3164>\"");
    assert_string_equal(puzsim_quote(TEXT("\xC0\xAF\xFF\xED\x86")).text,
                        "\"\\xC0\\xAF\\xFF\\xED\\x86\"");
    assert_string_equal(puzsim_quote(TEXT("가나다라마바사아자차카타파하거너더러")).text,
                        "\"가나다라마바사아자차카타파하거너...\"");
    assert_string_equal(puzsim_quote(TEXT("123456789012345678901234")).text,
                        "\"123456789012345678901234\"");
    assert_string_equal(puzsim_quote(TEXT("1234567890123456789012345")).text,
                        "\"123456789012345678901234...\"");
    char *controls = repeated('\1', 99);
    assert_string_equal(puzsim_quote(controls, 99).text,
                        "\"<U+0001><U+0001><U+0001><U+0001><U+0001><U+0001>...\"");
    free(controls);
}

TEST(the_generator_gives_the_published_stream)
{
    puzsim_random random = {{1, 2, 3, 4}};
    assert_int_equal(puzsim_random_below(&random, 0), 11520);
    assert_int_equal(puzsim_random_below(&random, 0), 0);
    assert_int_equal(puzsim_random_below(&random, 0), 1509978240);
    assert_int_equal(puzsim_random_below(&random, 0), UINT64_C(1215971899390074240));
    assert_int_equal(puzsim_random_seeded(0).state[0], UINT64_C(0xE220A8397B1DCDAF));
}

TEST(a_large_bound_favours_no_part_of_its_range)
{
    puzsim_random random = puzsim_random_seeded(1);
    size_t in_first_third = 0;
    for (size_t i = 0; i < 3000; i++)
        in_first_third += puzsim_random_below(&random, UINT64_C(3) << 62) >> 62 == 0;
    assert_in_range(in_first_third, 900, 1100); /* a plain remainder would give 1500 */
}

TEST(a_buffer_cuts_as_snprintf_does)
{
    char text[5] = "????";
    puzsim_buffer buffer = {text, sizeof text, 0};
    puzsim_sink sink = puzsim_sink_buffer(&buffer);
    assert_string_equal(text, "");
    for (size_t i = 0; i < 3; i++)
        assert_true(sink.write(sink.context, "abc", 3));
    assert_string_equal(text, "abca");
    assert_int_equal(buffer.length, 9);
    buffer.length = SIZE_MAX;
    assert_false(sink.write(sink.context, "a", 1));
    puzsim_bytes bytes = {0};
    assert_false(puzsim_bytes_reserve(&bytes, SIZE_MAX));
}

TEST(numbers_print_as_printf_prints_them)
{
    for (uint64_t seed = 0; seed < 3000; seed++) {
        puzsim_random random = puzsim_random_seeded(seed);
        size_t count = 1 + seed % 36, length = 0;
        uint64_t numbers[36];
        char room[PUZSIM_WRITER_ROOM], text[800], expected[800];
        for (size_t i = 0; i < count; i++) {
            uint64_t power = 1;
            for (size_t digits = below(&random, seed % 3 ? 16 : 20); digits > 0; digits--)
                power *= 10;
            uint64_t kinds[] = {power, power - 1, puzsim_random_below(&random, power), UINT64_MAX};
            numbers[i] = kinds[below(&random, seed % 3 ? 3 : 4)];
            length += (size_t)snprintf(expected + length, 22, "%" PRIu64 " ", numbers[i]);
        }
        check(puzsim_print_numbers(room, numbers, count) == room + length &&
                  memcmp(room, expected, length) == 0,
              "seed %" PRIu64, seed);
        expected[length - 1] = '\n';
        puzsim_buffer buffer = {text, sizeof text, 0};
        puzsim_writer writer = puzsim_writer_over(puzsim_sink_buffer(&buffer), room, sizeof room);
        puzsim_write_numbers(&writer, numbers, count);
        assert_ok(puzsim_writer_flush(&writer, NULL));
        check(strcmp(text, expected) == 0, "seed %" PRIu64, seed);
    }
}

TEST(streams_report_a_full_disk_and_a_failed_read)
{
    FILE *full = fopen("/dev/full", "w"), *folder = fopen(".", "r"), *scratch = tmpfile();
    puzsim_text text = {TEXT("5\n")};
    puzsim_error error;
    char answer[8] = "";
    assert_true(full && folder && scratch);
    assert_int_equal(puzsim_format_run(puzsim_format_segcounter(), puzsim_source_text(&text),
                                       puzsim_sink_file(full), &error),
                     PUZSIM_ERROR_WRITE);
    assert_error(&error, "cannot write the output: No space left on device");
    assert_int_equal(puzsim_format_run(puzsim_format_segcounter(), puzsim_source_file(folder),
                                       puzsim_sink_file(scratch), &error),
                     PUZSIM_ERROR_READ);
    assert_error(&error, "line 1, column 1: cannot read the input: Is a directory");

    fputs("5", scratch);
    rewind(scratch);
    puzsim_buffer buffer = {answer, sizeof answer, 0};
    assert_ok(puzsim_format_run(puzsim_format_segcounter(), puzsim_source_file(scratch),
                                puzsim_sink_buffer(&buffer), NULL));
    assert_string_equal(answer, "4\n");
    fclose(full);
    fclose(folder);
    fclose(scratch);
}

enum { RANGES = 12000, ANSWER_LENGTH = sizeof "0 1 0 0 0 0 0 0 0 0" };

typedef struct heckler {
    pthread_t target;
    int feed, drain;
    size_t received;
} heckler;

static void ignore(int signal_number __attribute__((unused)))
{
}

static void interrupt(const heckler *peer)
{
    for (size_t i = 0; i < 3; i++) {
        nanosleep(&(struct timespec){0, 2000000}, NULL);
        pthread_kill(peer->target, SIGUSR1);
    }
}

/* Interrupts the solver while it waits to read, in the middle of a line, and while it waits to
 * write. */
static void *heckle(void *context)
{
    heckler *peer = context;
    char bytes[4096];
    for (size_t i = 0; i < RANGES; i++) {
        bool fed = write(peer->feed, "1 ", 2) == 2;
        if (i < 2)
            interrupt(peer);
        if (!fed || write(peer->feed, "1\n", 2) != 2)
            break;
    }
    close(peer->feed);
    interrupt(peer);
    for (ssize_t count; (count = read(peer->drain, bytes, sizeof bytes)) > 0;)
        peer->received += (size_t)count;
    return NULL;
}

TEST(interrupted_reads_and_writes_lose_nothing)
{
    struct sigaction action = {.sa_handler = ignore};
    sigaction(SIGUSR1, &action, NULL);
    for (int through_stdio = 0; through_stdio < 2; through_stdio++) {
        int in[2] = {0}, out[2] = {0};
        assert_true(pipe(in) == 0 && pipe(out) == 0);
        FILE *file = fdopen(in[0], "r");
        heckler peer = {pthread_self(), in[1], out[0], 0};
        pthread_t thread;
        assert_int_equal(pthread_create(&thread, NULL, heckle, &peer), 0);
        assert_ok(
            puzsim_format_run(puzsim_format_pagedigits_batch(),
                              through_stdio ? puzsim_source_file(file) : puzsim_source_fd(in[0]),
                              puzsim_sink_fd(out[1]), NULL));
        close(out[1]);
        pthread_join(thread, NULL);
        assert_int_equal(peer.received, (size_t)RANGES * ANSWER_LENGTH);
        fclose(file);
        close(out[0]);
    }
}

TEST(a_zeroed_generator_is_that_of_seed_zero)
{
    puzsim_random zeroed = {0}, seeded = puzsim_random_seeded(0);
    for (uint64_t bound = 0; bound < 100; bound++)
        assert_int_equal(puzsim_random_below(&zeroed, bound), puzsim_random_below(&seeded, bound));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_status_has_its_own_phrase),
        cmocka_unit_test(quoted_input_is_shortened_and_escaped),
        cmocka_unit_test(the_generator_gives_the_published_stream),
        cmocka_unit_test(a_large_bound_favours_no_part_of_its_range),
        cmocka_unit_test(a_buffer_cuts_as_snprintf_does),
        cmocka_unit_test(numbers_print_as_printf_prints_them),
        cmocka_unit_test(streams_report_a_full_disk_and_a_failed_read),
        cmocka_unit_test(interrupted_reads_and_writes_lose_nothing),
        cmocka_unit_test(a_zeroed_generator_is_that_of_seed_zero),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
