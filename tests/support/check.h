/* What every C test includes. */
#ifndef CHECK_H
#define CHECK_H

#include <puzsim/puzsim.h>

#include <inttypes.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#define LENGTH_OF(array) (sizeof(array) / sizeof *(array))

/* A string and its length, as two arguments. */
#define TEXT(string) (string), strlen(string)

#define TEST(name) static void name(void **state __attribute__((unused)))

/* Fails with a message that gives the seed and the input. */
#define check(condition, ...)                                                                      \
    do {                                                                                           \
        if (!(condition)) {                                                                        \
            fail_msg(__VA_ARGS__);                                                                 \
            abort(); /* not reached */                                                             \
        }                                                                                          \
    } while (0)

#define assert_ok(call) assert_int_equal(call, PUZSIM_OK)

static inline size_t below(puzsim_random *random, size_t bound)
{
    return (size_t)puzsim_random_below(random, bound);
}

/* Memory of exactly this size, so that the sanitizer sees a byte too far. */
static inline void *allocate(size_t size)
{
    void *memory = calloc(size > 0 ? size : 1, 1);
    if (!memory)
        abort();
    return memory;
}

static inline char *repeated(char byte, size_t count)
{
    return memset(allocate(count + 1), byte, count);
}

static inline void assert_error(const puzsim_error *error, const char *expected)
{
    char text[PUZSIM_ERROR_TEXT_SIZE];
    puzsim_error_print(error, text, sizeof text);
    assert_string_equal(text, expected);
}

#endif
