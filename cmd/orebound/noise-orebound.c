/* The first stage of an island: height, moisture and temperature from a seed. */
#include <string.h>

#include "core/file.h"
#include "core/memory.h"
#include "core/seeds.h"
#include "core/stream.h"
#include "formats/raster/png_read.h"
#include "orebound/forms.h"
#include "orebound/island.h"
#include "terrain/generator.h"

static struct seeds seeds = {.style = SEED_LETTERS};
static struct size size = {ISLAND_SIDE_M, ISLAND_SIDE_M};
static double cell = 1;
static bool preview;
static int generator = -1, form = -1;
static const char *guide_path;
static struct field drawn;
static struct island_params params = ISLAND_DEFAULTS;

static const struct option_rule options[] = {
    SEED_OPTIONS(seeds),
    OPTION_SIZE("size", &size, ISLAND_MIN_SIDE, ISLAND_MAX_SIDE, "the map, in cells"),
    OPTION_DOUBLE("cell-size", &cell, ISLAND_MIN_CELL_M, ISLAND_MAX_CELL_M,
                  "a cell's side, in metres"),
    OPTION_FLAG("preview", &preview, "the same island at a twelfth of the resolution"),
    ISLAND_OPTIONS(params),
    OPTION_INT("generator", &generator, 1, GENERATOR_NEWEST,
               "the set of defaults for all the stages; 1 unless given"),
    OPTION_PATH("guide", &guide_path, "SKETCH.png",
                "lay the land out after this: black is sea, and brighter is higher"),
    OPTION_CHOICE("form", &form, FORM_WORDS, "or after a sketch of this kind, drawn for the seed"),
    OPTION_END,
};

static const struct program program = {
    .name = "noise orebound",
    .summary = "Grow an island's height, moisture and temperature from a seed.",
    .example = "noise orebound --seed ksdyfnwt | relief | grid-render > island.png",
    .role = ROLE_SOURCE,
    .options = options,
    .makes = "height moisture temperature sketch",
};

/* What is transparent counts as black. */
static struct field read_sketch(void)
{
    struct layer picture;
    FILE *file = file_open(guide_path);
    enum type type = png_read(file, guide_path, PNG_BRIGHTNESS, &picture);
    struct field sketch = field_new(picture.width, picture.depth);
    float white = type == TYPE_U16 ? UINT16_MAX : UINT8_MAX;

    fclose(file);
    for (size_t i = 0; i < field_cells(sketch); i++)
        sketch.values[i] = clamp_float((float)layer_get(&picture, i) / white, 0, 1);
    mem_free(picture.samples);
    if (field_extremes(sketch).high <= GUIDE_BLACK)
        fail("%s is all black, which is sea; draw the land in grey or white", guide_path);
    return sketch;
}

/* The sketch goes on to `relief`, which draws the coast. */
static struct guide add_sketch(struct world *world, const char *seed)
{
    struct field sketch =
        guide_path ? field_shrink(drawn, 0) : form_sketch(form, random_named(seed, "form"));
    struct guide guide = guide_of(sketch);
    struct layer *layer =
        tile_add_layer(world->map, "sketch", TYPE_F32, sketch.width, sketch.depth, 0);

    memcpy(layer->samples, sketch.values, layer_bytes(layer));
    field_free(sketch);
    if (guide_path)
        world_set(world, "guide", "yes");
    return guide;
}

static void grow(struct world *world, const char *seed)
{
    int block = preview ? ISLAND_PREVIEW_CELLS : 1;
    struct layer *height =
        tile_add_layer(world->map, "height", TYPE_F32, ceil_div(size.width, block),
                       ceil_div(size.depth, block), 0);

    world_set(world, "seed", seed);
    world_set_integer(world, "generator", max_int(generator, 1));
    height->about = (struct about){
        .unit = "m",
        .cell_x = cell * size.width / height->width,
        .cell_z = cell * size.depth / height->depth,
    };

    struct heightmap map = {
        .heights = height->samples,
        .width = height->width,
        .depth = height->depth,
        .cell_x = (float)height->about.cell_x,
        .cell_z = (float)height->about.cell_z,
        .sea_level = HEIGHTMAP_NO_SEA,
    };
    float *moisture = tile_add_like(world->map, "moisture", TYPE_F32, height)->samples;
    float *temperature = tile_add_like(world->map, "temperature", TYPE_F32, height)->samples;
    struct island_params island = params;
    struct guide guide;

    if (guide_path || form >= 0) {
        guide = add_sketch(world, seed);
        island.guide = &guide;
    }
    island_noise(&island, seed, &map, moisture, temperature);
    if (island.guide)
        guide_free(&guide);
}

int main(int argc, char **argv)
{
    struct stream *stream = stream_start(&program, argc, argv);

    if (guide_path)
        drawn = read_sketch();
    for (const char *seed; (seed = seeds_next(&seeds));)
        grow(stream_new_world(stream, "orebound"), seed);
    return stream_finish(stream);
}
