#include "beta/save/modern.h"
#include "core/stream.h"
#include "formats/block_volume.h"
#include "formats/schematic.h"

enum { MINECRAFT_1_21 = 3953 };

static struct schematic_header header = {.version = 2, .data_version = MINECRAFT_1_21};
static const char *table_path;

static const struct option_rule options[] = {
    OPTION_INT("format-version", &header.version, 2, 3, "more programs read 2 than 3"),
    OPTION_INT("data-version", &header.data_version, 1, INT32_MAX,
               "the release of Minecraft that the block names belong to"),
    OPTION_TEXT("name", &header.name, "TEXT", "a name to record in the file"),
    OPTION_PATH("states", &table_path, "FILE", "your own table of states for Beta's blocks"),
    OPTION_END,
};

static const struct program program = {
    .name = "to-schem",
    .summary = "Write a volume of blocks as a Sponge schematic, for WorldEdit and its kin.",
    .example = "maze-world --seed 7 | to-schem > maze.schem",
    .role = ROLE_EXPORT,
    .options = options,
    .reads = "blocks data chests dungeons",
};

int main(int argc, char **argv)
{
    struct stream *stream = stream_start(&program, argc, argv);
    struct block_volume volume = block_volume_open(stream_only_world(stream), table_path);
    struct schematic *schematic = schematic_new(volume.size, volume.height, volume.states);

    while (block_volume_next(&volume)) {
        schematic_add(schematic, (struct size){volume.piece.width, volume.piece.depth},
                      volume.values);
        if (volume.is_numbered)
            modern_add_entities(schematic, &header, &volume);
    }
    stream_no_more_worlds(stream);
    header.origin = volume.origin;
    schematic_finish(schematic, &header);
    return stream_finish(stream);
}
