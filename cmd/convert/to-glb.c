#include "core/memory.h"
#include "export/tint.h"
#include "formats/glb.h"
#include "grid/gather.h"

static const char *name = "height", *colour_name, *palette;

static const struct option_rule options[] = {
    OPTION_TEXT("layer", &name, "NAME", "the layer of heights, in metres"),
    OPTION_TEXT("colour", &colour_name, "NAME",
                "the layer of classes to colour it by, if not biome; or the heights' own name"),
    OPTION_PATH("palette", &palette, "FILE", "colours to use in place of the stock ones"),
    OPTION_END,
};

static struct program program = {
    .name = "to-glb",
    .summary = "Write a heightmap as a coloured mesh, in binary glTF.",
    .example = "orebound-world --seed 7 | grid-resize --longest 513 | to-glb > island.glb",
    .role = ROLE_EXPORT,
    .options = options,
};

int main(int argc, char **argv)
{
    struct stream *stream = stream_start(&program, argc, argv);
    const char *names[] = {name, colour_name ? colour_name : "biome", "water", NULL};
    struct text wanted = {0}, title = {0};

    text_format(&wanted, "%s %s %s", names[0], names[1], names[2]);
    program.reads = wanted.bytes;
    struct world *world = stream_only_world(stream);
    gather_tiles(world, names, GATHER_FLAT);
    struct ground ground = gather_ground(world, name);
    const struct layer *classes =
        colour_name ? gather_find(world, colour_name) : tile_find_layer(world->map, "biome");
    struct colour *colours =
        tint_ground(world, &ground, classes == ground.layer ? NULL : classes, palette);

    text_add(&title, "terrain");
    if (world_find(world, "seed"))
        text_format(&title, " %s", world_find(world, "seed"));
    ground.layer->samples = NULL; /* to outlast the world */
    stream_no_more_worlds(stream);
    glb_write(&(struct glb_terrain){title.bytes, ground.map.heights, (const uint8_t *)colours,
                                    ground.map.width, ground.map.depth, ground.map.cell_x,
                                    ground.map.cell_z});
    mem_free(ground.map.heights);
    mem_free(colours);
    text_free(&wanted);
    text_free(&title);
    return stream_finish(stream);
}
