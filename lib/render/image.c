#include "render/image.h"

#include <math.h>

#include "core/fail.h"
#include "core/geometry.h"
#include "core/memory.h"
#include "render/stroke.h"

#define ROUNDING_PIXELS 0.25F /* more than the error in a place, on the largest picture */

struct image image_new(int width, int height, struct colour background)
{
    if (width < 0 || height < 0 || (double)width * height > IMAGE_MAX_PIXELS)
        fail("a picture of %dx%d pixels is past the limit of %d; give a smaller --scale or --size",
             width, height, IMAGE_MAX_PIXELS);
    struct image image = {width, height,
                          mem_alloc_unset((size_t)width * height, sizeof background)};
    image_fill(&image, 0, 0, width, height, background);
    return image;
}

void image_free(struct image *image)
{
    mem_free(image->pixels);
    *image = (struct image){0};
}

static struct colour *pixel_at(const struct image *image, int x, int y)
{
    return &image->pixels[(size_t)y * image->width + x];
}

static struct area visible(const struct image *image, int x, int y, int width, int height)
{
    return area_overlap((struct area){x, y, width, height},
                        (struct area){0, 0, image->width, image->height});
}

void image_blend(struct image *image, int x, int y, struct colour colour, float opacity)
{
    if (x >= 0 && x < image->width && y >= 0 && y < image->height)
        *pixel_at(image, x, y) = colour_mix(*pixel_at(image, x, y), colour, opacity);
}

void image_fill(struct image *image, int x, int y, int width, int height, struct colour colour)
{
    struct area area = visible(image, x, y, width, height);

    for (int row = area.z; row < area.z + area.depth; row++)
        for (int column = area.x; column < area.x + area.width; column++)
            *pixel_at(image, column, row) = colour;
}

void image_paste(struct image *image, int x, int y, const struct image *patch)
{
    struct area area = visible(image, x, y, patch->width, patch->height);

    for (int row = area.z; row < area.z + area.depth; row++)
        for (int column = area.x; column < area.x + area.width; column++)
            *pixel_at(image, column, row) = *pixel_at(patch, column - x, row - y);
}

float stroke_cover(const struct stroke *stroke, float x, float y)
{
    float along_x = stroke->x1 - stroke->x0, along_y = stroke->y1 - stroke->y0;
    float square = along_x * along_x + along_y * along_y;
    float from_x = x - stroke->x0, from_y = y - stroke->y0;
    float share =
        square > 0 ? clamp_float((from_x * along_x + from_y * along_y) / square, 0, 1) : 0;
    float off_x = from_x - share * along_x, off_y = from_y - share * along_y;
    float cover = stroke->thickness / 2 + 0.5F - sqrtf(off_x * off_x + off_y * off_y);

    return clamp_float(cover, 0, min_float(stroke->thickness, 1));
}

void stroke_paint_plain(struct image *image, struct area area, const struct stroke *stroke,
                        struct colour colour, float opacity)
{
    for (int y = area.z; y < area.z + area.depth; y++)
        for (int x = area.x; x < area.x + area.width; x++) {
            float cover = stroke_cover(stroke, (float)x + 0.5F, (float)y + 0.5F);
            if (cover > 0)
                image_blend(image, x, y, colour, cover * opacity);
        }
}

void image_line(struct image *image, float x0, float y0, float x1, float y1, float thickness,
                struct colour colour, float opacity)
{
    const struct stroke stroke = {x0, y0, x1, y1, thickness};
    float reach = thickness / 2 + ROUNDING_PIXELS;
    int left = (int)clamp_float(min_float(x0, x1) - reach, 0, (float)image->width);
    int right = (int)clamp_float(max_float(x0, x1) + reach + 1, 0, (float)image->width);
    int top = (int)clamp_float(min_float(y0, y1) - reach, 0, (float)image->height);
    int bottom = (int)clamp_float(max_float(y0, y1) + reach + 1, 0, (float)image->height);
    stroke_painter *paint = SIMD_PICK(stroke_paint);

    if (left < right && top < bottom)
        paint(image, (struct area){left, top, right - left, bottom - top}, &stroke, colour,
              opacity);
}

void image_disc(struct image *image, float x, float y, float radius, struct colour colour,
                float opacity)
{
    image_line(image, x, y, x, y, 2 * radius, colour, opacity);
}
