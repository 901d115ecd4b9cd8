/* An explanation as numbered steps, each a caption and a picture, for a terminal or as a page. */
#ifndef PUZSIM_PRACTICE_STORY_H
#define PUZSIM_PRACTICE_STORY_H

#include "draw/canvas.h"

/* Steps count from 1. All zeros asks for the start and the end of a long story. */
typedef struct puzsim_step_range {
    uint64_t first, last;
} puzsim_step_range;

typedef struct puzsim_story {
    puzsim_canvas canvas; /* with the SVG style it is a page */
    puzsim_step_range wanted;
    uint64_t total;     /* 0 on a first telling, which only counts the steps */
    uint64_t step;      /* the latest */
    size_t case_number; /* from 1, or 0 if there is only one case */
    bool step_is_open;
} puzsim_story;

/* A page shows the format's name, the input's name and the start of the input, all as text. */
void puzsim_story_begin(puzsim_story *story, const char *format, const char *name,
                        puzsim_text input);

/* Starts the next step. True if it is shown, and the caller should draw its picture. */
bool puzsim_story_step(puzsim_story *story, const char *caption, ...) PUZSIM_PRINTF(2);

void puzsim_story_end(puzsim_story *story);

static inline bool puzsim_story_is_page(const puzsim_story *story)
{
    return story->canvas.style == PUZSIM_DRAW_SVG;
}

#endif
