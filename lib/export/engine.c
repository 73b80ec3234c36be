#include "export/engine.h"

#include "core/memory.h"
#include "export/engine_parts.h"
#include "export/tint.h"
#include "formats/raster/png_write.h"
#include "grid/gather.h"

/* The alpha of Terrain3D's colour map. */
enum { NEUTRAL_ROUGHNESS = 128 };

static const char *const engine_names[] = {"Unity", "Unreal Engine", "Terrain3D in Godot"};
static const char *const height_endings[] = {"raw", "png", "r16"};

/* Returns the heights on the plan's grid, for the caller to mem_free. */
static float *add_heights(struct engine_job *job, const struct layer *layer,
                          enum resample_method method, struct text *name)
{
    const struct engine_plan *plan = &job->plan;
    struct encoding encoding = engine_encoding(plan);
    struct layer fitted = *layer;
    struct text file = {0};
    size_t clipped = 0;

    fitted.width = plan->grid.x.count;
    fitted.depth = plan->grid.z.count;
    fitted.samples = resample_layer(layer, plan->grid, method);
    uint16_t *samples = encode_layer(&fitted, &encoding, &clipped);
    if (plan->engine == ENGINE_UNREAL)
        png_write(&file, &(struct png_samples){samples, fitted.width, fitted.depth, TYPE_U16,
                                               .channels = 1});
    else
        for (int i = 0; i < fitted.depth; i++) {
            size_t row = plan->engine == ENGINE_UNITY ? fitted.depth - 1 - i : i;
            text_add_bytes(&file, samples + row * fitted.width, fitted.width * sizeof *samples);
        }
    mem_free(samples);
    encode_report(layer->name, clipped);
    text_format(name, "%s.%s", layer->name, height_endings[plan->engine]);
    folder_add(job->folder, name->bytes, &file);
    return fitted.samples;
}

static void add_water(struct engine_job *job, const struct layer *levels)
{
    struct text name = {0};

    if (levels || heightmap_has_sea(&job->ground.map))
        text_add(&job->readme, "\nWater\n");
    if (heightmap_has_sea(&job->ground.map))
        text_format(&job->readme, "  The sea is level at %.9g m.\n", job->ground.map.sea_level);
    if (!levels)
        return;
    mem_free(add_heights(job, levels, RESAMPLE_LINEAR, &name));
    text_format(&job->readme,
                "  %s is the surface of all water, in the form and range of the heights.\n"
                "  Dry ground lies at the bottom of the range.\n",
                name.bytes);
    text_free(&name);
}

static void add_colours(struct engine_job *job, const char *palette)
{
    const struct heightmap *map = &job->ground.map;
    struct resample_grid grid = job->plan.grid;
    struct colour *colours =
        tint_ground(job->world, &job->ground, tile_find_layer(job->world->map, "biome"), palette);
    int channels = job->plan.engine == ENGINE_TERRAIN3D ? 4 : 3;
    uint8_t *pixels = mem_alloc_unset((size_t)grid.x.count * grid.z.count, channels);
    uint8_t *next = pixels;
    struct text file = {0};

    for (int z = 0; z < grid.z.count; z++) {
        size_t row = (size_t)resample_nearest(grid.z, z, map->depth) * map->width;
        for (int x = 0; x < grid.x.count; x++) {
            struct colour colour = colours[row + resample_nearest(grid.x, x, map->width)];
            const uint8_t pixel[] = {colour.red, colour.green, colour.blue, NEUTRAL_ROUGHNESS};
            for (int i = 0; i < channels; i++)
                *next++ = pixel[i];
        }
    }
    png_write(&file, &(struct png_samples){pixels, grid.x.count, grid.z.count, TYPE_U8,
                                           .channels = channels});
    folder_add(job->folder, "colour.png", &file);
    text_add(&job->readme, "\nColour\n  colour.png has a flat colour for each height sample, with "
                           "north at the top.\n");
    mem_free(pixels);
    mem_free(colours);
}

static void add_title(struct engine_job *job)
{
    const char *seed = world_find(job->world, "seed");

    text_format(&job->readme, "A terrain for %s, made by worldpipe",
                engine_names[job->plan.engine]);
    if (seed) {
        text_add(&job->readme, " from the seed ");
        text_add_escaped(&job->readme, seed);
    }
    text_add(&job->readme, ".\nThe files follow the engine's documentation. No engine has been run "
                           "on them.\n");
}

static struct census survey_heights(const struct layer *ground, const struct layer *water)
{
    struct census census = encode_finite_census(ground);

    if (census.missing == layer_cells(ground))
        fail("every cell of \"%s\" is missing", ground->name);
    struct census wet = water ? encode_finite_census(water) : census;
    if (water && wet.missing < layer_cells(water)) {
        census.low = fmin(census.low, wet.low);
        census.high = fmax(census.high, wet.high);
    }
    return census;
}

void engine_export(struct folder *folder, struct world *world, const struct engine_request *request)
{
    static const char *const layers[] = {"height", "water",       "water-level", "biome",
                                         "paint",  "paint-under", "paint-blend", NULL};
    struct engine_job job = {.folder = folder, .world = world};
    bool was_tiled = world->map->layer_count == 0;
    struct text name = {0};

    gather_tiles(world, layers, GATHER_FLAT);
    job.ground = gather_ground(world, "height");
    job.frame = was_tiled ? frame_of_window(world->window) : frame_of_layer(job.ground.layer);
    const struct layer *water = tile_find_layer(world->map, "water-level");
    if (water)
        tile_layer_like(world->map, water->name, TYPE_F32, job.ground.layer, NULL);
    job.plan = engine_plan(request, &job.ground.map, survey_heights(job.ground.layer, water));

    add_title(&job);
    float *heights = add_heights(&job, job.ground.layer, RESAMPLE_CUBIC, &name);
    job.plan.heights = heights;
    engine_add_settings(&job, name.bytes);
    if (job.ground.map.has_holes)
        text_add(&job.readme, "  Cells that the map lacks lie at the bottom of the range.\n");
    engine_add_weights(&job);
    add_colours(&job, request->palette);
    add_water(&job, water);
    engine_add_tables(&job);
    folder_add(folder, "README.txt", &job.readme);
    text_free(&name);
    mem_free(heights);
}
