/* The game's PIC picture format, which also wraps its .MAP files: one-byte pixels, run-length coded
 * and then LZW coded. */
#ifndef CIV_PIC_H
#define CIV_PIC_H

#include <stdint.h>

#include "core/text.h"

enum {
    CIV_PIC_WIDTH = 320,
    CIV_PIC_HEIGHT = 200,
    CIV_PIC_PIXELS = CIV_PIC_WIDTH * CIV_PIC_HEIGHT,
    CIV_PIC_MAX_BYTES = 1 << 20, /* of a file */
};

/* Each returns NULL, or else what is wrong. */
const char *civ_pic_encode(const uint8_t pixels[CIV_PIC_PIXELS], struct text *file);
const char *civ_pic_decode(const uint8_t *file, size_t size, uint8_t pixels[CIV_PIC_PIXELS]);

#endif
