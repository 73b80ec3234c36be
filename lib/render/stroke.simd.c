/* A lane is one channel of one pixel, so that the bytes need no sorting. */
#include "render/stroke.h"

#include <math.h>

#include "core/vector.h"

enum { CHANNELS = sizeof(struct colour) };

static inline vf32 clamp(vf32 value, float high)
{
    return vf32_min(vf32_max(value, vf32_all(0)), vf32_all(high));
}

static inline vf32 cover_of(struct stroke stroke, vf32 x, float y)
{
    float along_x = stroke.x1 - stroke.x0, along_y = stroke.y1 - stroke.y0;
    float square = along_x * along_x + along_y * along_y, from_y = y - stroke.y0;
    vf32 from_x = x - stroke.x0, share = {0};

    if (square > 0)
        share = clamp((from_x * along_x + from_y * along_y) / square, 1);
    vf32 off_x = from_x - share * along_x, off_y = from_y - share * along_y;
    vf32 off = off_x * off_x + off_y * off_y;
    return clamp(stroke.thickness / 2 + 0.5F - vf32_sqrt(off), min_float(stroke.thickness, 1));
}

void SIMD_NAME(stroke_paint)(struct image *image, struct area area, const struct stroke *stroke,
                             struct colour colour, float opacity)
{
    const size_t row_bytes = (size_t)image->width * CHANNELS;
    const struct stroke own = *stroke;
    uint8_t *corner = (uint8_t *)(image->pixels + area.x) + area.z * row_bytes;
    vi32 lanes;

    if ((area.x + area.width) * CHANNELS + LANES_32 > image->width * CHANNELS) {
        stroke_paint_plain(image, area, stroke, colour, opacity);
        return;
    }
    for (int lane = 0; lane < LANES_32; lane++)
        lanes[lane] = lane;
    for (int first = 0; first < area.width * CHANNELS; first += LANES_32) {
        vi32 pixels = (first + lanes) / CHANNELS, channels = first + lanes - pixels * CHANNELS;
        vf32 x = __builtin_convertvector(area.x + pixels, vf32) + 0.5F;
        vf32 ink =
            vf32_select(channels == 0, vf32_all(colour.red),
                        vf32_select(channels == 1, vf32_all(colour.green), vf32_all(colour.blue)));
        for (int row = 0; row < area.depth; row++) {
            uint8_t *bytes = corner + row * row_bytes + first;
            vf32 share = cover_of(own, x, (float)(area.z + row) + 0.5F) * opacity;
            vf32 under = __builtin_convertvector(vi32_load_bytes(bytes), vf32);
            vf32 mixed = clamp(under + share * (ink - under), UINT8_MAX) + 0.5F;
            vi32_store_bytes(bytes, __builtin_convertvector(mixed, vi32));
        }
    }
}
