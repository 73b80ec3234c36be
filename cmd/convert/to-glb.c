#include "core/file.h"
#include "core/memory.h"
#include "export/tint.h"
#include "formats/glb.h"
#include "grid/gather.h"
#include "scene/scene.h"

static const char *name = "height";
static bool is_scene;
static struct scene_request request = SCENE_DEFAULTS;

static const struct option_rule options[] = {
    OPTION_FLAG("scene", &is_scene, "a whole scene, with textures, water and trees; or of blocks"),
    OPTION_TEXT("layer", &name, "NAME", "the layer of heights, in metres"),
    OPTION_TEXT("colour", &request.classes, "NAME",
                "the layer of classes to colour it by, if not biome; or the heights' own name"),
    OPTION_PATH("palette", &request.palette, "FILE", "colours to use in place of the stock ones"),
    SCENE_OPTIONS(request),
    OPTION_END,
};

static struct program program = {
    .name = "to-glb",
    .summary = "Write a world as a scene, or a heightmap as a coloured mesh, in binary glTF.",
    .example = "orebound-world --seed 7 | to-glb --scene > island.glb",
    .role = ROLE_EXPORT,
    .options = options,
};

static void write_scene(struct stream *stream)
{
    struct text file = {0};

    program.reads = "*";
    request.layer = options_given("layer") ? name : NULL;
    scene_write(&file, stream_only_world(stream), &request);
    stream_no_more_worlds(stream);
    output_write(file.bytes, file.length);
    text_free(&file);
}

static void write_mesh(struct stream *stream)
{
    const char *names[] = {name, request.classes ? request.classes : "biome", "water", NULL};
    struct text wanted = {0}, title = {0};

    text_format(&wanted, "%s %s %s", names[0], names[1], names[2]);
    program.reads = wanted.bytes;
    struct world *world = stream_only_world(stream);
    gather_tiles(world, names, GATHER_FLAT);
    struct ground ground = gather_ground(world, name);
    const struct layer *classes = request.classes ? gather_find(world, request.classes)
                                                  : tile_find_layer(world->map, "biome");
    struct colour *colours =
        tint_ground(world, &ground, classes == ground.layer ? NULL : classes, request.palette);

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
}

int main(int argc, char **argv)
{
    struct stream *stream = stream_start(&program, argc, argv);

    if (is_scene)
        write_scene(stream);
    else if (options_given("error") || options_given("no-roof"))
        fail_usage("--error and --no-roof are for a scene; give --scene too");
    else
        write_mesh(stream);
    return stream_finish(stream);
}
