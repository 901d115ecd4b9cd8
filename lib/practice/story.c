#include "practice/story.h"

#include "core/word.h"
#include "practice/page.h"

#include <inttypes.h>

enum { TERMINAL_STEPS = 15, PAGE_STEPS = 1500, SHOWN_INPUT = 4096 };

/* The steps that a long story leaves out. The range is empty if there are none. */
static puzsim_step_range left_out(const puzsim_story *story)
{
    uint64_t room = puzsim_story_is_page(story) ? PAGE_STEPS : TERMINAL_STEPS;
    if (story->wanted.first > 0 || story->total <= room)
        return (puzsim_step_range){0, 0};
    return (puzsim_step_range){room / 3 * 2 + 1, story->total - room / 3};
}

static void close_step(puzsim_story *story)
{
    if (story->step_is_open)
        puzsim_write_text(story->canvas.out, puzsim_story_is_page(story) ? "</section>\n" : "\n");
    story->step_is_open = false;
}

static void open_step(puzsim_story *story, const char *heading, const char *caption)
{
    close_step(story);
    story->step_is_open = true;
    if (puzsim_story_is_page(story))
        puzsim_page_open_section(story->canvas.out, heading, caption);
    else
        puzsim_write_format(story->canvas.out, "%s\n%s\n", heading, caption);
}

void puzsim_story_begin(puzsim_story *story, const char *format, const char *name,
                        puzsim_text input)
{
    bool cut = input.length > SHOWN_INPUT;
    input.length = puzsim_smaller(input.length, SHOWN_INPUT);
    if (puzsim_story_is_page(story))
        puzsim_page_begin(story->canvas.out, format, name, input, cut);
}

bool puzsim_story_step(puzsim_story *story, const char *caption, ...)
{
    uint64_t step = ++story->step;
    puzsim_step_range gap = left_out(story), wanted = story->wanted;
    char heading[100], text[600];
    if (story->total == 0 || story->canvas.out->failed)
        return false;
    if (step == gap.first) {
        snprintf(heading, sizeof heading, "Steps %" PRIu64 " to %" PRIu64 " are left out",
                 gap.first, gap.last);
        open_step(story, heading,
                  "Ask for any of them with --step N or --step N-M, or for all with --all.");
    }
    if ((step >= gap.first && step <= gap.last) ||
        (wanted.first > 0 && (step < wanted.first || step > wanted.last)))
        return false;

    int length =
        snprintf(heading, sizeof heading, "Step %" PRIu64 " of %" PRIu64, step, story->total);
    if (story->case_number > 0)
        snprintf(heading + length, sizeof heading - (size_t)length, ", case %zu",
                 story->case_number);
    va_list arguments;
    va_start(arguments, caption);
    vsnprintf(text, sizeof text, caption, arguments);
    va_end(arguments);
    open_step(story, heading, text);
    return true;
}

void puzsim_story_end(puzsim_story *story)
{
    close_step(story);
    if (puzsim_story_is_page(story))
        puzsim_page_end(story->canvas.out);
}
