#include "orebound/pack/pack.h"
#include "core/file.h"
#include "core/stream.h"

static const struct program program = {
    .name = "pack",
    .summary = "Write an island as a compact file, for publishing.",
    .example = "orebound-world --seed 42 | pack > island.pack",
    .role = ROLE_EXPORT,
    .reads = PACK_CONTENTS,
};

static void check_layers(const struct tile *map)
{
    const struct layer *height = tile_layer(map, "height", TYPE_F32, "orebound-world");

    for (int i = 0; i < map->layer_count; i++) {
        const struct layer *layer = map->layers[i];
        tile_layer_like(map, layer->name, layer->type == TYPE_F32 ? TYPE_F32 : TYPE_U8, height,
                        NULL);
    }
}

int main(int argc, char **argv)
{
    struct stream *stream = stream_start(&program, argc, argv);
    struct world *world = stream_only_world(stream);
    struct text pack = {0};

    check_layers(world->map);
    int to_rebuild = pack_leave_out(world);
    pack_encode(world, to_rebuild, &pack);
    stream_no_more_worlds(stream);
    output_write(pack.bytes, pack.length);
    text_free(&pack);
    return stream_finish(stream);
}
