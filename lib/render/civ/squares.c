#include "render/civ/squares.h"

#include <math.h>

enum {
    USUAL_SCALE = 24,
    USUAL_MAX_PIXELS = 4096, /* on a side */
};

const struct view civ_views[] = {
    {"map", civ_view_map},
    {"continents", civ_view_continents},
    {"values", civ_view_values},
    {0},
};

static int first_pixel(struct civ_frame frame, int offset)
{
    return (int)ceil(offset * frame.scale);
}

struct civ_frame civ_frame_of(struct civ_map map, const struct view_request *request)
{
    struct area area = view_area(request, (struct area){0, 0, map.width, map.depth});
    int usual = clamp_int(USUAL_MAX_PIXELS / max_int(area.width, area.depth), 1, USUAL_SCALE);
    struct civ_frame frame = {.area = area, .scale = view_scale(request, usual)};

    frame.pixels =
        picture_size(first_pixel(frame, area.width), first_pixel(frame, area.depth), false);
    return frame;
}

void civ_paint_squares(struct picture *picture, struct civ_frame frame, struct image legend,
                       civ_square_painter *paint, const void *context)
{
    struct area area = frame.area;
    int side = first_pixel(frame, 1);
    struct image tile = image_new(side, side, COLOUR_PAPER);
    struct image strip = image_new(frame.pixels.width, side, COLOUR_PAPER);

    picture_begin(picture,
                  &(struct picture_plan){.pixels = frame.pixels,
                                         .rulers = rulers_at_scale(area, frame.scale, frame.scale),
                                         .legend = legend});
    for (int z = 0; z < area.depth; z++) {
        int rows = first_pixel(frame, z + 1) - first_pixel(frame, z);
        for (int x = 0; rows > 0 && x < area.width; x++) {
            if (first_pixel(frame, x + 1) == first_pixel(frame, x))
                continue;
            paint(context, &tile, area.x + x, area.z + z);
            image_paste(&strip, first_pixel(frame, x), 0, &tile);
        }
        picture_add_rows(picture, strip.pixels, rows);
    }
    image_free(&strip);
    image_free(&tile);
}
