#include "beta/build/sculpt.h"
#include "beta/query/box_options.h"
#include "core/memory.h"
#include "core/stream.h"
#include "terrain/ground.h"

static const char *heights_path;
static int peak_y = 116, blend_blocks = 24;
static struct corners corners = CORNER_DEFAULTS;

static const struct option_rule options[] = {
    OPTION_OPERAND("HEIGHTS", &heights_path, "a saved stream with the layer \"height\""),
    CORNER_OPTIONS(corners),
    OPTION_INT("peak", &peak_y, SEA_TOP + 1, CHUNK_HEIGHT - 1, "the y of the highest point"),
    OPTION_INT("blend", &blend_blocks, 0, 1024, "blocks over which it meets the terrain around"),
    OPTION_END,
};

static const struct program program = {
    .name = "beta-sculpt",
    .summary = "Give Beta terrain the shape of a heightmap.",
    .example = "beta-world --until density | beta-sculpt island.wp | surface | carve | populate",
    .role = ROLE_FILTER,
    .options = options,
    .family = "beta",
    .alters = "blocks",
};

struct work {
    struct sculpture sculpture;
    struct beta_climate *climate;
};

static void sculpt_tile(void *context, struct tile *tile, int worker)
{
    const struct work *work = context;
    struct chunk_climate climate;

    (void)worker;
    if (!contents_of(tile).blocks)
        return;
    if (tile_find_layer(tile, "data"))
        fail("this world is populated already; stop it with --until density");
    beta_tile_climate(tile, work->climate, &climate);
    sculpt_chunk(&work->sculpture, tile->area, climate.temperature, beta_tile_blocks(tile));
}

static void sculpt(struct world *world, const struct heightmap *map, const float *water_levels)
{
    struct area whole = chunk_area(beta_whole_window(world)), room = whole;
    struct spot spawn;

    if (beta_dimension(world) != DIMENSION_OVERWORLD)
        fail("only the Overworld has a surface to shape; leave out --dimension");
    if (corners_area(&corners, &room))
        box_check_meets(whole, room, "the heightmap");

    struct work work = {sculpt_fit(map, water_levels, room, peak_y, blend_blocks),
                        beta_climate_new(beta_seed(world), DIMENSION_OVERWORLD)};
    if (sculpt_spawn(&work.sculpture, &spawn))
        spot_to_setting(world, "spawn", spawn);
    world_each_tile(world, sculpt_tile, &work);
    mem_free(work.climate);
}

int main(int argc, char **argv)
{
    struct stream *stream = stream_start(&program, argc, argv);
    struct stream *heights = stream_open(heights_path, false);
    struct world *land = stream_only_world(heights);
    struct ground ground = ground_of(land);
    const float *water_levels = tile_find_layer(land->map, "water-level")
                                    ? ground_samples(land, &ground, "water-level", TYPE_F32, NULL)
                                    : NULL;

    for (struct world *world; (world = stream_next_world(stream));)
        sculpt(world, &ground.map, water_levels);
    stream_no_more_worlds(heights);
    stream_finish(heights);
    return stream_finish(stream);
}
