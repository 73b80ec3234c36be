#include "beta/biome.h"
#include "beta/query/box_options.h"
#include "beta/records.h"
#include "beta/save/folder.h"
#include "beta/save/level.h"
#include "beta/save/reader.h"
#include "core/maths.h"
#include "core/memory.h"
#include "core/stream.h"

/* Of a window that the user has not chosen. One trip to the Far Lands would give a vast one. */
enum { MAX_CHUNKS_UNASKED = 1 << 24 };

static const char *folder;
static int dimension = DIMENSION_OVERWORLD;
static struct place at = {INT32_MIN, INT32_MIN};
static struct size size;
static struct save_reader reader;
static struct corners corners = CORNER_DEFAULTS;

static const struct option_rule options[] = {
    OPTION_OPERAND("DIR", &folder, "the save folder, which holds level.dat"),
    OPTION_CHOICE("dimension", &dimension, "overworld|nether", "which to read"),
    OPTION_PLACE("at", &at, -CHUNK_LIMIT, CHUNK_LIMIT - 1, "the window's north-west chunk"),
    OPTION_SIZE("size", &size, 1, 2 * CHUNK_LIMIT, "the window's size, in chunks"),
    CORNER_OPTIONS(corners),
    OPTION_FLAG("skip-damaged", &reader.skip_damaged, "name each damaged chunk, and go on"),
    OPTION_END,
};

static const struct program program = {
    .name = "from-mcr",
    .summary = "Read a Beta save folder, whole or a window of it.",
    .example = "from-mcr saves/World1 | grid-render > map.png",
    .role = ROLE_SOURCE,
    .options = options,
};

/* In chunks. What the options leave open reaches to the edge of the save. */
static struct area choose_window(void)
{
    struct area chunks;

    if (corners_chunks(&corners, &chunks))
        return chunks;
    if (options_given("at") && options_given("size"))
        return (struct area){at.x, at.z, size.width, size.depth};

    struct area all = save_reader_bounds(&reader);
    if (all.width == 0)
        fail("%s holds no chunks", reader.regions_folder);
    if (options_given("size"))
        return (struct area){all.x, all.z, size.width, size.depth};
    if (options_given("at"))
        all = (struct area){at.x, at.z, all.x + all.width - at.x, all.z + all.depth - at.z};
    if (all.width <= 0 || all.depth <= 0)
        fail("the save has no chunks east and south of --at %d,%d", at.x, at.z);
    if ((int64_t)all.width * all.depth > MAX_CHUNKS_UNASKED)
        fail("the save spreads over %dx%d chunks from %d,%d; choose a window with --at and --size",
             all.width, all.depth, all.x, all.z);
    return all;
}

static void describe(struct world *world, const struct level *level)
{
    world_set_integer(world, "seed", level->seed);
    world_set(world, "seed-text", world_find(world, "seed"));
    beta_set_dimension(world, dimension);
    spot_to_setting(world, "spawn", level->spawn);
    if (reader.climate)
        world_describe(world, "biome", &(struct about){.classes = beta_biome_classes});
    world_describe(world, "blocks", &(struct about){.classes = block_classes});
    tile_add_table(world->map, "dungeons", &dungeon_layout, NULL, 0);
    tile_add_table(world->map, "chests", &chest_layout, NULL, 0);
    level_carry(level, world->tail);
}

int main(int argc, char **argv)
{
    struct stream *stream = stream_start(&program, argc, argv);
    struct tile *tiles[REGION_SIDE];
    struct level level = {0};

    if (!level_read(folder, &level))
        fail("%s has no level.dat; name the folder of one saved world", folder);
    reader.regions_folder = save_regions_folder(folder, dimension);
    reader.style.has_sky = dimension != DIMENSION_NETHER;
    reader.style.is_later = level.edition != EDITION_BETA;
    if (level.edition != EDITION_LATER)
        reader.climate = beta_climate_new(level.seed, dimension);
    if (reader.style.is_later)
        notice("%s is a world of %s; blocks that Beta 1.7.3 lacks show as air, and %s", folder,
               level.game, reader.climate ? "the biomes are 1.7.3's" : "there are no biomes");

    struct area window = choose_window();
    struct world *world = stream_new_world(stream, "beta");
    world->window = chunk_area(window);

    describe(world, &level);
    for (int z = window.z; z < window.z + window.depth; z++)
        for (int x = window.x, end = x + window.width, count; x < end; x += count) {
            count = save_reader_run(&reader, (struct place){x, z}, end - x, tiles);
            for (int i = 0; i < count; i++)
                world_write_tile(world, tiles[i]);
        }
    text_free(&level.nbt);
    mem_free(reader.regions_folder);
    mem_free(reader.climate);
    return stream_finish(stream);
}
