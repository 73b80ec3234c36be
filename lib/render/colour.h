/* Colours, as sRGB bytes. */
#ifndef RENDER_COLOUR_H
#define RENDER_COLOUR_H

#include <stdint.h>

#include "core/maths.h"

struct colour {
    uint8_t red, green, blue;
};

/* An initialiser; and HEX, a value: HEX(0x336699). */
/* clang-format off */
#define RGB(hex) {(uint8_t)((hex) >> 16), (uint8_t)((hex) >> 8), (uint8_t)(hex)}
/* clang-format on */
#define HEX(hex) ((struct colour)RGB(hex))

/* The ground and the lettering of every legend. */
#define COLOUR_PAPER HEX(0xF4F1E8)
#define COLOUR_INK HEX(0x2B2A28)

static inline uint8_t colour_channel(float value)
{
    return (uint8_t)(clamp_float(value, 0, 255) + 0.5F);
}

static inline struct colour colour_mix(struct colour from, struct colour to, float share)
{
    return (struct colour){colour_channel(mix_float(from.red, to.red, share)),
                           colour_channel(mix_float(from.green, to.green, share)),
                           colour_channel(mix_float(from.blue, to.blue, share))};
}

/* Darker for a `light` below 1, and brighter above. */
static inline struct colour colour_shade(struct colour colour, float light)
{
    return (struct colour){colour_channel((float)colour.red * light),
                           colour_channel((float)colour.green * light),
                           colour_channel((float)colour.blue * light)};
}

/* A scale of colours, with stops in rising order. */
struct colour_stop {
    float value;
    struct colour colour;
};

struct colour colour_along(const struct colour_stop *stops, int count, float value);

/* Colours that are easy to tell apart, for classes that have none of their own. */
struct colour colour_of_index(int index);

#endif
