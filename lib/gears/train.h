/* What the gears' files share: the teeth that matter, and the kernels for long runs. */
#ifndef PUZSIM_GEARS_TRAIN_H
#define PUZSIM_GEARS_TRAIN_H

#include <puzsim/gears.h>

/* The bits that hold these teeth. */
enum { PUZSIM_TWELVE_O_CLOCK = 7, PUZSIM_THREE_O_CLOCK = 5, PUZSIM_NINE_O_CLOCK = 1 };

/* The last and the first gear of the coupled run that holds `index`. */
size_t puzsim_gears_last_portable(const puzsim_gear *train, size_t count, size_t index);
size_t puzsim_gears_first_portable(const puzsim_gear *train, size_t index);

/* Turns the first gear in `direction`, the second the other way, and so on. */
void puzsim_gears_rotate_portable(puzsim_gear *run, size_t count, puzsim_direction direction);

#ifdef PUZSIM_AVX2
size_t puzsim_gears_last_avx2(const puzsim_gear *train, size_t count, size_t index);
size_t puzsim_gears_first_avx2(const puzsim_gear *train, size_t index);
void puzsim_gears_rotate_avx2(puzsim_gear *run, size_t count, puzsim_direction direction);
#endif

#endif
