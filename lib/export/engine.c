#include "export/engine.h"

#include "core/memory.h"
#include "export/engine_parts.h"
#include "grid/gather.h"

static const char *const engine_names[] = {"Unity", "Unreal Engine", "Terrain3D in Godot"};

/* Returns the heights on the plan's grid, for the caller to mem_free. */
static float *add_heights(struct engine_job *job, const struct layer *layer,
                          enum resample_method method, struct text *name)
{
    const struct engine_plan *plan = &job->plan;
    struct encoding encoding = engine_encoding(plan);
    struct layer fitted = *layer;
    size_t clipped = 0;

    fitted.width = plan->grid.x.count;
    fitted.depth = plan->grid.z.count;
    fitted.samples = resample_layer(layer, plan->grid, method);

    struct engine_image image = {
        layer->name,
        {encode_layer(&fitted, &encoding, &clipped), fitted.width, fitted.depth, TYPE_U16,
         .channels = 1},
        .is_raw = plan->engine != ENGINE_UNREAL,
    };
    encode_report(layer->name, clipped);
    engine_name_image(name, plan, &image);
    engine_add_images(job, &image, 1);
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
    static const char *const layers[] = {"height",      "water", "water-level",
                                         "biome",       "paint", "paint-under",
                                         "paint-blend", "road",  NULL};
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
    engine_add_maps(&job, request->palette);
    add_water(&job, water);
    engine_add_tables(&job);
    folder_add(folder, "README.txt", &job.readme);
    text_free(&name);
    mem_free(heights);
}
