#include "core/memory.h"
#include "formats/raster/npy.h"
#include "grid/gather.h"

static const char *name = "height";

static const struct option_rule options[] = {
    OPTION_TEXT("layer", &name, "NAME", "the layer to write"),
    OPTION_END,
};

static struct program program = {
    .name = "to-npy",
    .summary = "Write a layer as a NumPy array.",
    .example = "orebound-world --seed 7 | to-npy --layer biome > biome.npy",
    .role = ROLE_EXPORT,
    .options = options,
};

int main(int argc, char **argv)
{
    struct stream *stream = stream_start(&program, argc, argv);

    program.reads = name;
    struct layer layer = gather_only_layer(stream, name, GATHER_ANY);
    npy_write(&layer);
    mem_free(layer.samples);
    return stream_finish(stream);
}
