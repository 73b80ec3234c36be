/* The ground's looks as each engine takes them: splat maps, weight maps or a control map. */
#include <ctype.h>

#include "core/memory.h"
#include "core/parallel.h"
#include "export/engine_parts.h"
#include "export/splat.h"
#include "export/tint.h"
#include "formats/raster/exr.h"
#include "formats/raster/png_write.h"

enum { RGBA = 4 };

struct weights {
    struct splat_source source;
    struct classes classes;
    int look_count;
    struct resample_grid grid;

    /* Look k is channel k % channels of image k / channels. */
    int channels, image_count;
    uint8_t *images[SPLAT_MAX_LOOKS];
    struct text files[SPLAT_MAX_LOOKS];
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

static void compress_image(void *context, int index, int worker)
{
    struct weights *weights = context;

    (void)worker;
    png_write(&weights->files[index],
              &(struct png_samples){weights->images[index], weights->grid.x.count,
                                    weights->grid.z.count, TYPE_U8, .channels = weights->channels});
    mem_free(weights->images[index]);
}

static void make_images(struct weights *weights, int channels)
{
    size_t pixels = (size_t)weights->grid.x.count * weights->grid.z.count;

    weights->channels = channels;
    weights->image_count = ceil_div(weights->look_count, channels);
    for (int i = 0; i < weights->image_count; i++)
        weights->images[i] = mem_alloc(pixels, channels);
    parallel_for(weights->grid.z.count, fill_row, weights);
    parallel_for(weights->image_count, compress_image, weights);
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
    int side = job->plan.grid.x.count - 1;
    struct text name = {0};

    weights->grid.x = resample_by_corners(weights->source.width, side);
    weights->grid.z = resample_by_corners(weights->source.depth, side);
    make_images(weights, RGBA);
    text_format(
        &job->readme,
        "  Import the splat maps in order with Terrain Tools, with Read/Write on, and sRGB\n"
        "  and compression off. The Control Texture Resolution is %d. Add the terrain\n"
        "  layers in this order; each image has four, as red, green, blue and alpha.\n",
        side);
    for (int i = 0; i < weights->image_count; i++) {
        text_clear(&name);
        text_format(&name, "splat-%d.png", i);
        folder_add(job->folder, name.bytes, &weights->files[i]);
        text_format(&job->readme, "  %-22s", name.bytes);
        for (int look = RGBA * i; look < min_int(RGBA * (i + 1), weights->look_count); look++) {
            text_add(&job->readme, look % RGBA ? ", " : " ");
            add_look_name(&job->readme, weights, look);
        }
        text_add(&job->readme, "\n");
    }
    text_free(&name);
}

static void add_weight_maps(struct engine_job *job, struct weights *weights)
{
    struct text name = {0};

    make_images(weights, 1);
    text_add(&job->readme, "  Give each to a weight-blended layer of the landscape's material.\n");
    for (int look = 0; look < weights->look_count; look++) {
        text_clear(&name);
        text_format(&name, "weight-%02d-", look);
        add_look_name(&name, weights, look);
        text_add(&name, ".png");
        folder_add(job->folder, name.bytes, &weights->files[look]);
        text_format(&job->readme, "  %s\n", name.bytes);
    }
    text_free(&name);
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
}
