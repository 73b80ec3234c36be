#include "render/colour.h"

#include "core/memory.h"

struct colour colour_along(const struct colour_stop *stops, int count, float value)
{
    if (!(value > stops[0].value))
        return stops[0].colour;
    for (const struct colour_stop *stop = stops + 1; stop < stops + count; stop++)
        if (value < stop->value)
            return colour_mix(stop[-1].colour, stop->colour,
                              (value - stop[-1].value) / (stop->value - stop[-1].value));
    return stops[count - 1].colour;
}

struct colour colour_of_index(int index)
{
    static const struct colour hues[] = {
        RGB(0xE4DCC5), RGB(0x3F77B5), RGB(0x58A65C), RGB(0xE58A35), RGB(0xC9484A), RGB(0x8E68B8),
        RGB(0x4FBCC4), RGB(0xE3C645), RGB(0x8A5E45), RGB(0xE291B8), RGB(0x2F6B4F), RGB(0x70757D),
        RGB(0xA9CB62), RGB(0x27406E), RGB(0x842F55), RGB(0xA8C4E6),
    };
    static const float lights[] = {1, 0.62F, 1.25F, 0.8F, 0.45F};
    unsigned place = (unsigned)index;

    return colour_shade(hues[place % COUNT_OF(hues)],
                        lights[place / COUNT_OF(hues) % COUNT_OF(lights)]);
}
