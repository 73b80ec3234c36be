/* The maps of colour, normals and occlusion, each with a pixel for each height sample. */
#include "core/memory.h"
#include "export/engine_parts.h"
#include "export/tint.h"
#include "expr/plane.h"
#include "formats/glb.h"

enum {
    NEUTRAL_ROUGHNESS = 128, /* the alpha of Terrain3D's colour map */
    OCCLUSION_SAMPLES = 24,  /* how far off the ground may be that hides the sky */
};

static uint8_t *new_pixels(const struct engine_plan *plan, int channels, const char *stem,
                           struct engine_image *image)
{
    int width = plan->grid.x.count, depth = plan->grid.z.count;
    uint8_t *pixels = mem_alloc_unset((size_t)width * depth, channels);

    *image =
        (struct engine_image){stem, .whole = {pixels, width, depth, TYPE_U8, .channels = channels}};
    return pixels;
}

static void draw_colours(const struct engine_job *job, const char *palette,
                         struct engine_image *image)
{
    const struct heightmap *map = &job->ground.map;
    struct resample_grid grid = job->plan.grid;
    struct colour *colours =
        tint_ground(job->world, &job->ground, tile_find_layer(job->world->map, "biome"), palette);
    int channels = job->plan.engine == ENGINE_TERRAIN3D ? 4 : 3;
    uint8_t *next = new_pixels(&job->plan, channels, "colour", image);

    tint_sea(&job->ground, colours);
    tint_roads(job->world, &job->ground, colours);
    for (int z = 0; z < grid.z.count; z++) {
        size_t row = (size_t)resample_nearest(grid.z, z, map->depth) * map->width;
        for (int x = 0; x < grid.x.count; x++) {
            struct colour colour = colours[row + resample_nearest(grid.x, x, map->width)];
            const uint8_t pixel[] = {colour.red, colour.green, colour.blue, NEUTRAL_ROUGHNESS};
            for (int i = 0; i < channels; i++)
                *next++ = pixel[i];
        }
    }
    mem_free(colours);
}

static float height_at(const struct engine_plan *plan, int x, int z)
{
    struct area whole = {0, 0, plan->grid.x.count, plan->grid.z.count};

    return area_holds(whole, x, z) ? plan->heights[(size_t)z * whole.width + x] : NAN;
}

/* Unreal's green runs down the picture, and the others' up. A hole is level. */
static void draw_normals(const struct engine_plan *plan, struct engine_image *image)
{
    uint8_t *next = new_pixels(plan, 3, "normal", image);
    double green_sign = plan->engine == ENGINE_UNREAL ? -1 : 1;

    for (int z = 0; z < plan->grid.z.count; z++)
        for (int x = 0; x < plan->grid.x.count; x++) {
            float here = height_at(plan, x, z);
            double east = glb_rise(height_at(plan, x - 1, z), here, height_at(plan, x + 1, z));
            double south = glb_rise(height_at(plan, x, z - 1), here, height_at(plan, x, z + 1));
            east = isnan(here) ? 0 : east / plan->spacing_x;
            south = isnan(here) ? 0 : south / plan->spacing_z;
            double scale = 1 / sqrt(east * east + south * south + 1);
            const double normal[] = {-east * scale, green_sign * south * scale, scale};
            for (int i = 0; i < 3; i++)
                *next++ = colour_channel((float)(normal[i] + 1) * UINT8_MAX / 2);
        }
}

static void draw_occlusion(const struct engine_plan *plan, struct engine_image *image)
{
    struct plane plane = {NULL, plan->grid.x.count, plan->grid.z.count, plan->spacing_x,
                          plan->spacing_z};
    uint8_t *pixels = new_pixels(plan, 1, "occlusion", image);

    plane.values = mem_alloc_unset(plane_cells(&plane), sizeof *plane.values);
    for (size_t i = 0; i < plane_cells(&plane); i++)
        plane.values[i] = plan->heights[i];
    plane_occlusion(&plane, OCCLUSION_SAMPLES);
    for (size_t i = 0; i < plane_cells(&plane); i++)
        pixels[i] = UINT8_MAX - colour_channel((float)plane.values[i] * UINT8_MAX);
    mem_free(plane.values);
}

void engine_add_maps(struct engine_job *job, const char *palette)
{
    const char *const meanings[] = {
        "flat colours, with roads and water",
        job->plan.engine == ENGINE_UNREAL ? "red is east, green south and blue up; not sRGB"
                                          : "red is east, green north and blue up; not sRGB",
        "white where the whole sky is seen; not sRGB",
    };
    struct engine_image images[COUNT_OF(meanings)];

    draw_colours(job, palette, &images[0]);
    draw_normals(&job->plan, &images[1]);
    draw_occlusion(&job->plan, &images[2]);
    text_add(&job->readme, "\nMaps, with a pixel for each height sample and north at the top\n");
    for (size_t i = 0; i < COUNT_OF(images); i++) {
        engine_list_image(job, &images[i]);
        text_format(&job->readme, " %s\n", meanings[i]);
    }
    engine_add_images(job, images, COUNT_OF(images));
}
