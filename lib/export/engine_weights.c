/* The ground's looks as each engine takes them: splat maps, weight maps or a control map. */
#include <ctype.h>

#include "core/memory.h"
#include "core/parallel.h"
#include "export/engine_parts.h"
#include "export/splat.h"
#include "export/tint.h"
#include "formats/raster/exr.h"

enum { RGBA = 4, HDRP_MAX_LAYERS = 8 };

struct weights {
    struct splat_source source;
    struct classes classes;
    int look_count;
    struct resample_grid grid;

    /* Look k is channel k % channels of image k / channels. */
    int channels, image_count;
    uint8_t *images[SPLAT_MAX_LOOKS];
    struct text stems[SPLAT_MAX_LOOKS];
    struct engine_image files[SPLAT_MAX_LOOKS];
    uint32_t *control; /* for Terrain3D, in place of the images */
};

static void fill_row(void *context, int z, int worker)
{
    const struct weights *weights = context;
    struct resample_grid grid = weights->grid;
    int channels = weights->channels;

    (void)worker;
    for (int x = 0; x < grid.x.count; x++) {
        struct splat_mix mix = splat_mix_at(&weights->source, x * grid.x.step, z * grid.z.step);
        size_t pixel = (size_t)z * grid.x.count + x;
        if (weights->control) {
            weights->control[pixel] = splat_control_word(&mix);
            continue;
        }
        for (int i = 0; i < mix.count; i++) {
            uint8_t *image = weights->images[mix.looks[i] / channels];
            image[pixel * channels + mix.looks[i] % channels] = mix.weights[i];
        }
    }
}

/* There is an image for each stem. */
static void add_images(struct engine_job *job, struct weights *weights, int channels)
{
    int width = weights->grid.x.count, depth = weights->grid.z.count;

    weights->channels = channels;
    for (int i = 0; i < weights->image_count; i++) {
        weights->images[i] = mem_alloc((size_t)width * depth, channels);
        weights->files[i] = (struct engine_image){
            weights->stems[i].bytes,
            .whole = {weights->images[i], width, depth, TYPE_U8, .channels = channels}};
    }
    parallel_for(depth, fill_row, weights);
    engine_add_images(job, weights->files, weights->image_count);
}

/* A class's name comes from the stream, and must be safe in a file's name. */
static void add_look_name(struct text *text, const struct weights *weights, int look)
{
    const char *name = look < weights->classes.count ? weights->classes.names[look] : "";

    if (!*name)
        text_add(text, "class");
    for (int i = 0; name[i] && i < NAME_MAX_BYTES; i++)
        text_add_bytes(text, isalnum((unsigned char)name[i]) ? &name[i] : "-", 1);
}

/* Unity's splat maps have one sample fewer a side than its heights, and span the same ground. */
static void add_splat_maps(struct engine_job *job, struct weights *weights)
{
    int tiles = job->plan.tiles, side = (job->plan.grid.x.count - 1) / tiles;

    weights->grid.x = resample_by_corners(weights->source.width, tiles * (side - 1) + 1);
    weights->grid.z = resample_by_corners(weights->source.depth, tiles * (side - 1) + 1);
    for (; weights->image_count * RGBA < weights->look_count; weights->image_count++)
        text_format(&weights->stems[weights->image_count], "splat-%d", weights->image_count);
    add_images(job, weights, RGBA);
    text_format(
        &job->readme,
        "  First give the terrain all %d layers, in this order, or Unity refuses the weights.\n"
        "  Then import the splat maps in order with Terrain Tools, with Read/Write on, and\n"
        "  sRGB and compression off. The Control Texture Resolution is %d. Each image has\n"
        "  four layers, as red, green, blue and alpha.\n",
        weights->look_count, side);
    for (int i = 0; i < weights->image_count; i++) {
        engine_list_image(job, &weights->files[i]);
        for (int look = RGBA * i; look < min_int(RGBA * (i + 1), weights->look_count); look++) {
            text_add(&job->readme, look % RGBA ? ", " : " ");
            add_look_name(&job->readme, weights, look);
        }
        text_add(&job->readme, "\n");
    }
    if (weights->look_count > HDRP_MAX_LAYERS)
        text_format(&job->readme, "  HDRP draws only %d layers, so there use the colour map.\n",
                    HDRP_MAX_LAYERS);
}

static void add_weight_maps(struct engine_job *job, struct weights *weights)
{
    weights->image_count = weights->look_count;
    for (int look = 0; look < weights->look_count; look++) {
        text_format(&weights->stems[look], "weight-%02d-", look);
        add_look_name(&weights->stems[look], weights, look);
    }
    add_images(job, weights, 1);
    text_add(&job->readme, "  Give each to a weight-blended layer of the landscape's material.\n");
    for (int look = 0; look < weights->look_count; look++) {
        text_add(&job->readme, "  ");
        engine_name_image(&job->readme, &job->plan, &weights->files[look]);
        text_add(&job->readme, "\n");
    }
}

static void add_control_map(struct engine_job *job, struct weights *weights)
{
    struct size size = {weights->grid.x.count, weights->grid.z.count};
    struct text file = {0};

    weights->control = mem_alloc_unset((size_t)size.width * size.depth, sizeof *weights->control);
    parallel_for(size.depth, fill_row, weights);
    exr_write(&file, weights->control, size);
    mem_free(weights->control);
    folder_add(job->folder, "control.exr", &file);
    text_add(&job->readme, "  Control File Name      control.exr\n");
    for (int look = 0; look < weights->look_count; look++) {
        text_format(&job->readme, "  Texture %-14d ", look);
        add_look_name(&job->readme, weights, look);
        text_add(&job->readme, "\n");
    }
}

void engine_add_weights(struct engine_job *job)
{
    struct world *world = job->world;
    const struct layer *paint = tile_find_layer(world->map, "paint");
    const struct layer *looks = paint ? paint : tile_find_layer(world->map, "biome");

    if (!looks)
        return;
    struct weights weights = {
        .source = {.width = job->ground.map.width, .depth = job->ground.map.depth},
        .classes = looks->about.classes,
        .look_count = tint_count_classes(looks),
        .grid = job->plan.grid,
    };
    if (weights.look_count > SPLAT_MAX_LOOKS)
        fail("layer \"%s\" has %d classes, and an engine takes %d; drop it with grid-pick",
             looks->name, weights.look_count, SPLAT_MAX_LOOKS);
    weights.source.look =
        ground_classes(world, &job->ground, looks->name, weights.look_count, NULL);
    if (paint && tile_find_layer(world->map, "paint-blend")) {
        weights.source.under =
            ground_classes(world, &job->ground, "paint-under", weights.look_count, "paint");
        weights.source.blend = ground_samples(world, &job->ground, "paint-blend", TYPE_U8, "paint");
    }
    text_format(&job->readme, "\nGround, from the layer \"%s\"\n", looks->name);
    if (job->plan.engine == ENGINE_UNITY)
        add_splat_maps(job, &weights);
    else if (job->plan.engine == ENGINE_UNREAL)
        add_weight_maps(job, &weights);
    else
        add_control_map(job, &weights);
    for (int i = 0; i < weights.image_count; i++)
        text_free(&weights.stems[i]);
}
