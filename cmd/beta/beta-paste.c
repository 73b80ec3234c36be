#include "beta/build/paste.h"
#include "beta/query/box_options.h"
#include "beta/save/furnishings.h"
#include "core/stream.h"
#include "family/table.h"
#include "formats/block_states.h"

static const char *building_path, *table_path, *stand_in = "cobblestone";
static struct place at = {INT32_MIN, INT32_MIN};
static int floor_y = SEA_TOP + 2;
static struct building building;

static const struct option_rule options[] = {
    OPTION_OPERAND("BUILDING", &building_path, "a saved stream with the layer \"blocks\""),
    OPTION_PLACE("at", &at, -BLOCK_LIMIT, BLOCK_LIMIT - 1,
                 "its north-west block, if it is not to be in the window's middle"),
    OPTION_INT("floor", &floor_y, 0, CHUNK_HEIGHT - 1, "the y of its lowest blocks"),
    OPTION_TEXT("stand-in", &stand_in, "BLOCK", "what to build with where Beta lacks a block"),
    OPTION_PATH("states", &table_path, "FILE", "your own table of states for Beta's blocks"),
    OPTION_END,
};

static const struct program program = {
    .name = "beta-paste",
    .summary = "Set a maze, or any other volume of blocks, into a Beta landscape.",
    .example = "beta-world --until populate | beta-paste maze.wp | light | to-mcr saves/maze",
    .role = ROLE_FILTER,
    .options = options,
    .family = "beta",
    .alters = "blocks data",
};

static void read_building(void)
{
    int stand_in_block = contents_block_named(stand_in);
    struct stream *stream = stream_open(building_path, false);
    struct world *world = stream_only_world(stream);
    struct block_volume volume = block_volume_open(world, table_path);
    struct text lacking = {0};

    if (!building_fits(&volume))
        fail("%d x %d x %d blocks are too many to paste; the limits are %d high and %d in all",
             volume.size.width, volume.height, volume.size.depth, CHUNK_HEIGHT,
             BUILDING_MAX_BLOCKS);
    building = building_read(&volume,
                             block_states_load(table_path, beta_family.block_table, &world->arena),
                             stand_in_block, &lacking);
    stream_no_more_worlds(stream);
    stream_finish(stream);
    if (floor_y + building.height > CHUNK_HEIGHT)
        fail("%s is %d blocks high, so --floor may be at most %d", building_path, building.height,
             CHUNK_HEIGHT - building.height);
    if (lacking.length && !options_given("stand-in"))
        notice("using %s for what Beta lacks: %s", stand_in, lacking.bytes);
    text_free(&lacking);
    building.floor = floor_y;
}

static void paste_tile(void *unused, struct tile *tile, int worker)
{
    (void)unused;
    (void)worker;
    if (!contents_of(tile).blocks)
        return;
    if (!tile_find_layer(tile, "data"))
        beta_tile_add_bytes(tile, "data");
    building_paste(&building, tile->area, beta_tile_blocks(tile),
                   tile_find_layer(tile, "data")->samples);
    furnishings_sift(tile, beta_tile_blocks(tile));
}

static void paste(struct world *world)
{
    struct area window = chunk_area(beta_whole_window(world)), *area = &building.area;

    if (beta_dimension(world) == DIMENSION_NETHER)
        fail("the Nether has no open sky to build under; leave out --dimension");
    area->x = options_given("at") ? at.x : window.x + (window.width - area->width) / 2;
    area->z = options_given("at") ? at.z : window.z + (window.depth - area->depth) / 2;
    box_check_meets(window, *area, "the building");
    world_each_tile(world, paste_tile, NULL);
}

int main(int argc, char **argv)
{
    struct stream *stream = stream_start(&program, argc, argv);

    read_building();
    return stream_each_world(stream, paste);
}
