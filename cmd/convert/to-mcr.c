#include "beta/save/writer.h"
#include "beta/stream/settings.h"
#include "core/stream.h"

static struct save_request request = {.spawn = {0, SEA_TOP + 1, 0}};
static bool replace, keep;

static const struct option_rule options[] = {
    OPTION_OPERAND("DIR", &request.folder, "the save folder, new or of the same seed"),
    OPTION_TEXT("name", &request.name, "TEXT", "a new world's name, if not its folder's"),
    OPTION_FLAG("replace", &replace, "overwrite chunks that the save already has"),
    OPTION_FLAG("keep", &keep, "write only the chunks that the save lacks"),
    OPTION_FLAG("any-seed", &request.any_seed, "add to a save even if it has another seed"),
    OPTION_FLAG("any-version", &request.any_version, "add to a save even if a later game has it"),
    OPTION_END,
};

static const struct program program = {
    .name = "to-mcr",
    .summary = "Write a Beta world into a save folder that the game can open and extend.",
    .example = "beta-world --seed 404 --size 32x32 | to-mcr saves/404",
    .role = ROLE_REPORT,
    .options = options,
    .family = "beta",
    .reads = "*",
    .takes_halo = true,
};

/* Chunks are written as they come, so a row anywhere else would be lost. */
static void check_no_loose_rows(const struct world *world, const char *name)
{
    const struct table *head = tile_find_table(world->map, name);
    const struct table *tail = tile_find_table(world->tail, name);

    if ((head && head->row_count > 0) || (tail && tail->row_count > 0))
        fail("table \"%s\" has rows outside the tiles; put each in the tile of its chunk", name);
}

int main(int argc, char **argv)
{
    struct stream *stream = stream_start(&program, argc, argv);

    if (replace && keep)
        fail_usage("give either --replace or --keep");
    request.clash = replace ? CLASH_REPLACE : keep ? CLASH_KEEP : CLASH_REFUSE;

    struct world *world = stream_only_world(stream);
    request.window = beta_window(world);
    request.dimension = beta_dimension(world);
    request.seed = beta_seed(world);
    spot_from_setting(world, "spawn", &request.spawn);
    request.has_chest_table = tile_find_table(world->map, "chests");

    struct save_writer *writer = save_writer_new(&request);
    for (struct tile *tile; (tile = world_read_tile(world));)
        save_writer_add(writer, tile);
    check_no_loose_rows(world, "chests");
    check_no_loose_rows(world, "dungeons");
    save_writer_take_level(writer, world->tail);
    stream_no_more_worlds(stream);
    save_writer_commit(writer);
    return stream_finish(stream);
}
