#include "beta/save/writer.h"
#include "core/stream.h"

static struct save_request request = {.name = "", .level.spawn = {0, SEA_TOP + 1, 0}};

static const struct option_rule options[] = {
    OPTION_OPERAND("DIR", &request.folder, "the save folder, new or of the same seed"),
    OPTION_TEXT("name", &request.name, "TEXT", "a new world's name, if not its folder's"),
    OPTION_FLAG("replace", &request.replace, "overwrite chunks that the save already has"),
    OPTION_FLAG("any-seed", &request.any_seed, "add to a save even if it has another seed"),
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

int main(int argc, char **argv)
{
    struct stream *stream = stream_start(&program, argc, argv);
    struct world *world = stream_only_world(stream);

    beta_window(world);
    request.dimension = beta_dimension(world);
    request.level.seed = beta_seed(world);
    spot_from_setting(world, "spawn", &request.level.spawn);

    struct save_writer *writer = save_writer_new(&request);
    for (struct tile *tile; (tile = world_read_tile(world));)
        save_writer_add(writer, tile);
    stream_no_more_worlds(stream);
    save_writer_commit(writer);
    return stream_finish(stream);
}
