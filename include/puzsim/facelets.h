/**
 * @file
 * Cubes as facelet strings: a letter for each sticker, in the order of puzsim_cube.
 * Letters may be in either case, with spaces and line breaks anywhere between them.
 */
#ifndef PUZSIM_FACELETS_H
#define PUZSIM_FACELETS_H

#include <puzsim/ncube.h>

PUZSIM_BEGIN_DECLS

/** The size of a buffer that holds the facelet string of a 3x3x3. */
#define PUZSIM_CUBE_TEXT_SIZE 55

/**
 * Reads the letters U R F D L B as they stand. The cube need not be a possible one.
 *
 * @return PUZSIM_OK; PUZSIM_ERROR_SYNTAX for another character; PUZSIM_ERROR_CUBE_LENGTH.
 */
PUZSIM_API puzsim_status puzsim_cube_parse(const char *text, size_t length, puzsim_cube *cube,
                                           puzsim_error *error);

/**
 * Reads a real cube, in any six letters or digits and held any way up: each centre says which
 * letter belongs to its face. Then checks it as puzsim_cube_check() does. The letters may also be
 * laid out as a net, as puzsim_draw_net() writes one.
 *
 * @return PUZSIM_OK; PUZSIM_ERROR_SYNTAX for another character; or the first PUZSIM_ERROR_CUBE
 *         status that applies, with a message in the caller's own letters.
 */
PUZSIM_API puzsim_status puzsim_cube_scan(const char *text, size_t length, puzsim_cube *cube,
                                          puzsim_error *error);

/**
 * Writes the 54 letters, with `?` for a sticker that is no puzsim_face.
 *
 * @return The length of the whole text, which is cut to fit as snprintf cuts it.
 */
PUZSIM_API size_t puzsim_cube_print(const puzsim_cube *cube, char *text, size_t size);

/**
 * As puzsim_cube_parse(), for any size, which the number of letters gives.
 * Free the result with puzsim_ncube_destroy().
 *
 * @return Also PUZSIM_ERROR_LIMIT and PUZSIM_ERROR_MEMORY.
 */
PUZSIM_API puzsim_status puzsim_ncube_parse(const char *text, size_t length, puzsim_ncube **cube,
                                            puzsim_error *error);

/** As puzsim_cube_print(), for any size. */
PUZSIM_API size_t puzsim_ncube_print(const puzsim_ncube *cube, char *text, size_t size);

PUZSIM_END_DECLS

#endif
