#include "request.h"

#include "core/decimal.h"

#include <stdlib.h>
#include <string.h>

#define FROM_THE_PAGE(name) __attribute__((import_module("page"), import_name(name)))

/* Copies as much of a field as there is room for, and returns its length. */
FROM_THE_PAGE("read") size_t page_read(const char *name, char *text, size_t room);
FROM_THE_PAGE("set") void page_set(const char *name, const char *text);
FROM_THE_PAGE("write") void page_write(const char *name, const char *bytes, size_t count);
FROM_THE_PAGE("publish") void page_publish(void);

typedef struct scratch_block {
    struct scratch_block *earlier;
    max_align_t bytes[];
} scratch_block;

static scratch_block *latest_block;
static puzsim_writer writer;

void *scratch(size_t size)
{
    scratch_block *block = calloc(1, sizeof *block + size);
    if (!block)
        abort(); /* the page says so, and starts the module anew */
    block->earlier = latest_block;
    latest_block = block;
    return block->bytes;
}

puzsim_text field(const char *name)
{
    const size_t length = page_read(name, NULL, 0);
    char *text = scratch(length + 1);
    page_read(name, text, length);
    return (puzsim_text){text, length};
}

bool field_is(const char *name, const char *text)
{
    return page_read(name, NULL, 0) == strlen(text) && strcmp(field(name).text, text) == 0;
}

uint64_t number_in(const char *name)
{
    const puzsim_text text = field(name);
    uint64_t number;
    return puzsim_decimal_value(text.text, text.length, &number) == PUZSIM_OK ? number : 0;
}

bool event_is(const char *name)
{
    return field_is("event", name);
}

puzsim_random fresh_random(void)
{
    return puzsim_random_seeded(number_in("seed"));
}

void set_field(const char *name, const char *text)
{
    page_set(name, text);
}

static bool write_part(void *name, const char *bytes, size_t count)
{
    page_write(name, bytes, count);
    return true;
}

puzsim_writer *part(const char *name)
{
    static char buffer[16 * PUZSIM_WRITER_ROOM];
    if (writer.start)
        puzsim_writer_flush(&writer, NULL);
    page_write(name, "", 0);
    writer = puzsim_writer_over((puzsim_sink){write_part, (void *)name}, buffer, sizeof buffer);
    return &writer;
}

void publish(void)
{
    part("");
    page_publish();
}

bool accepted(const char *name, puzsim_status status, const puzsim_error *error)
{
    if (status == PUZSIM_OK)
        return true;
    char *label = scratch(strlen(name) + sizeof "-error"), text[PUZSIM_ERROR_TEXT_SIZE];
    snprintf(label, strlen(name) + sizeof "-error", "%s-error", name);
    if (error)
        puzsim_error_print(error, text, sizeof text);
    puzsim_write_text(part(label), error ? text : puzsim_status_text(status));
    return false;
}

uint64_t step_within(uint64_t total)
{
    const uint64_t wanted = number_in("step");
    puzsim_write_text(part("steps"), puzsim_spell(total).text);
    return wanted < 1 ? 1 : wanted < total ? wanted : total;
}

__attribute__((export_name("respond"))) void respond(void)
{
    static const struct {
        const char *name;
        void (*run)(void);
    } screens[] = {{"cube", cube_screen},
                   {"gears", gears_screen},
                   {"chessboard", chessboard_screen},
                   {"pagedigits", pagedigits_screen},
                   {"segcounter", segcounter_screen},
                   {"formats", formats_screen}};
    for (size_t i = 0; i < sizeof screens / sizeof *screens; i++)
        if (field_is("screen", screens[i].name))
            screens[i].run();
    part("");
    for (scratch_block *block; (block = latest_block); free(block))
        latest_block = block->earlier;
}
