#include "render/beta/guides.h"

#include "beta/slime.h"
#include "core/memory.h"

#define CHUNK_BORDER_COVER 0.3F
#define REGION_BORDER_COVER 0.75F
#define SLIME_COVER 0.38F
#define SLIME_RIM_LIGHT 0.25F
#define SLIME_RIM_COVER 0.9F

enum {
    MIN_BORDERED_PIXELS = 6, /* across a chunk or a region */
    CHUNK_PIXELS_PER_RIM = 48,
};

float guides_border_strength(const struct beta_scene *scene, int coordinate, double scale)
{
    bool is_region = coordinate % (REGION_SIDE * CHUNK_SIDE) == 0;

    if (!scene->request->chunk_grid || coordinate % CHUNK_SIDE != 0 ||
        scale * CHUNK_SIDE * (is_region ? REGION_SIDE : 1) < MIN_BORDERED_PIXELS)
        return 0;
    return is_region ? REGION_BORDER_COVER : CHUNK_BORDER_COVER;
}

bool guides_is_slime(const struct beta_scene *scene, struct place block)
{
    return scene->request->slime && is_slime_chunk(scene->seed, floor_div(block.x, CHUNK_SIDE),
                                                   floor_div(block.z, CHUNK_SIDE));
}

void guides_draw_slime(const struct beta_scene *scene, struct place block, struct area cells)
{
    if (!guides_is_slime(scene, block))
        return;

    struct overlay *overlay = picture_overlay(scene->picture);
    struct colour colour = scene->paints.colours[PAINT_SLIME_CHUNK];
    struct area box = picture_pixels_of(scene->picture, cells);
    int rim = 1 + (int)(scene->scale * CHUNK_SIDE / CHUNK_PIXELS_PER_RIM);
    struct area inside = {box.x + rim, box.z + rim, box.width - 2 * rim, box.depth - 2 * rim};

    if (inside.width <= 0 || inside.depth <= 0) {
        overlay_tint(overlay, box, colour, SLIME_RIM_COVER);
        return;
    }
    const struct area rims[] = {{box.x, box.z, box.width, rim},
                                {box.x, inside.z + inside.depth, box.width, rim},
                                {box.x, inside.z, rim, inside.depth},
                                {inside.x + inside.width, inside.z, rim, inside.depth}};
    overlay_tint(overlay, inside, colour, SLIME_COVER);
    for (size_t i = 0; i < COUNT_OF(rims); i++)
        overlay_tint(overlay, rims[i], colour_shade(colour, scene->is_dark ? 1 : SLIME_RIM_LIGHT),
                     SLIME_RIM_COVER);
}

void guides_draw_border(const struct beta_scene *scene, int coordinate, struct area cells,
                        bool on_left)
{
    float strength = guides_border_strength(scene, coordinate, scene->scale);
    struct area line = picture_pixels_of(scene->picture, cells);

    if (strength == 0)
        return;
    *(on_left ? &line.width : &line.depth) = 1;
    overlay_tint(picture_overlay(scene->picture), line, scene->is_dark ? COLOUR_PAPER : COLOUR_INK,
                 strength);
}
