/* Long numbers against the textbook sum, place by place, in GMP's arithmetic. */
#include "check.h"

#include <gmp.h>

/* Adds `sign` times the showings of a digit on pages 1 to n. */
static void add_showings(mpz_t total, const mpz_t n, unsigned digit, int sign)
{
    mpz_t place, high, low, shown;
    mpz_inits(place, high, low, shown, NULL);
    for (mpz_set_ui(place, 1); mpz_cmp(place, n) <= 0; mpz_mul_ui(place, place, 10)) {
        mpz_fdiv_qr(high, low, n, place);
        unsigned long here = mpz_fdiv_q_ui(high, high, 10);
        mpz_add_ui(high, high, here > digit);
        mpz_sub_ui(high, high, digit == 0);
        mpz_mul(shown, high, place);
        mpz_add_ui(low, low, 1);
        mpz_addmul_ui(shown, low, here == digit);
        (sign > 0 ? mpz_add : mpz_sub)(total, total, shown);
    }
    mpz_clears(place, high, low, shown, NULL);
}

static void random_page(puzsim_random *random, char *text, size_t length, const char *digits)
{
    for (size_t i = 0; i < length; i++)
        text[i] = digits[below(random, strlen(digits))];
    text[0] = "19"[below(random, 2)];
    text[length] = '\0';
}

TEST(long_counts_and_sums_agree_with_gmp)
{
    static char pages[2][1600], text[1700], expected[1700];
    mpz_t before, last, count, sum;
    mpz_inits(before, last, count, sum, NULL);
    for (uint64_t seed = 0; seed < 90; seed++) {
        puzsim_random random = puzsim_random_seeded(seed);
        size_t length = 1 + below(&random, seed < 80 ? 120 : 1500);
        random_page(&random, pages[0], seed % 2 ? length : 1 + below(&random, length),
                    seed % 3 ? "0123456789" : "09");
        random_page(&random, pages[1], length, seed % 5 ? "0123456789" : "0009");
        bool swapped = strlen(pages[0]) == length && strcmp(pages[0], pages[1]) > 0;
        const char *from = pages[swapped], *to = pages[!swapped];
        mpz_set_str(before, from, 10);
        mpz_sub_ui(before, before, 1);
        mpz_set_str(last, to, 10);
        mpz_set_ui(sum, 0);
        for (unsigned digit = 0; digit < 10; digit++) {
            mpz_set_ui(count, 0);
            add_showings(count, last, digit, 1);
            add_showings(count, before, digit, -1);
            mpz_addmul_ui(sum, count, digit);
            assert_ok(puzsim_pagedigits_count_long(TEXT(from), TEXT(to), digit, text, sizeof text));
            check(strcmp(text, mpz_get_str(expected, 10, count)) == 0, "seed %" PRIu64 ", digit %u",
                  seed, digit);
        }
        assert_ok(puzsim_pagedigits_sum_long(TEXT(from), TEXT(to), text, sizeof text));
        check(strcmp(text, mpz_get_str(expected, 10, sum)) == 0, "seed %" PRIu64, seed);
    }
    mpz_clears(before, last, count, sum, NULL);
}

TEST(long_waits_are_the_difference_that_gmp_finds)
{
    char reading[300], next[300], text[302], expected[302];
    mpz_t from, wait, cycle;
    mpz_inits(from, wait, cycle, NULL);
    for (uint64_t seed = 0; seed < 600; seed++) {
        static const char *const digits[] = {"0123456789", "1", "18", "89", "11111117", "88888880"};
        puzsim_random random = puzsim_random_seeded(seed);
        size_t width = 1 + below(&random, seed % 5 ? 24 : 290);
        uint64_t seconds = 0;
        random_page(&random, reading, width, digits[seed % 6]);
        assert_ok(puzsim_segcounter_next(NULL, reading, width, next, sizeof next));
        assert_ok(puzsim_segcounter_wait_long(NULL, reading, width, text, sizeof text));
        mpz_set_str(from, reading, 10);
        mpz_set_str(wait, next, 10);
        mpz_sub(wait, wait, from);
        mpz_ui_pow_ui(cycle, 10, width);
        mpz_addmul_ui(wait, cycle, mpz_sgn(wait) <= 0);
        check(strcmp(text, mpz_get_str(expected, 10, wait)) == 0, "%s", reading);
        bool fits = mpz_sizeinbase(wait, 2) <= 64;
        check(puzsim_segcounter_wait(NULL, reading, width, &seconds) ==
                      (fits ? PUZSIM_OK : PUZSIM_ERROR_OVERFLOW) &&
                  seconds == (fits ? strtoull(text, NULL, 10) : 0),
              "%s", reading);
    }
    mpz_clears(from, wait, cycle, NULL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(long_counts_and_sums_agree_with_gmp),
        cmocka_unit_test(long_waits_are_the_difference_that_gmp_finds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
