/* Letters into stickers: faces for U R F D L B, or with `any_letter` the capitals themselves. */
#ifndef PUZSIM_CUBE_FACELETS_H
#define PUZSIM_CUBE_FACELETS_H

#include <puzsim/facelets.h>
#include <puzsim/io.h>

/* Counts the stickers, up to one past the largest cube, and stores as many as there is room for. */
puzsim_status puzsim_read_facelets(puzsim_text whole, bool any_letter, uint8_t *stickers,
                                   size_t room, size_t *count, puzsim_error *error);
puzsim_status puzsim_read_54_facelets(const char *text, size_t length, bool any_letter,
                                      puzsim_cube *cube, puzsim_error *error);

#endif
