#include <math.h>

#include "export/engine.h"
#include "scene/godot.h"

enum { GODOT_4 = ENGINE_COUNT, GODOT_3 };

static const char *path;
static int engine = -1;
static bool replace;
static struct engine_request terrain = {.tiles = 1, .range = {NAN, NAN}};
static struct scene_request scene = SCENE_DEFAULTS;

static const struct option_rule options[] = {
    OPTION_OPERAND("DIR", &path, "the folder to make"),
    OPTION_CHOICE("engine", &engine, ENGINE_WORDS "|godot|godot3", "the one that is to open it"),
    OPTION_INT("samples", &terrain.samples, 2, ENGINE_MAX_SAMPLES,
               "heights along the longer side, if not the legal number nearest the map's"),
    OPTION_INT("tiles", &terrain.tiles, 1, ENGINE_MAX_TILES,
               "along each side; --samples is then for one of them"),
    OPTION_RANGE("range", &terrain.range, "the heights that 16 bits span, if not the map's own"),
    OPTION_PATH("palette", &terrain.palette, "FILE", "colours to use in place of the stock ones"),
    SCENE_OPTIONS(scene),
    OPTION_FLAG("replace", &replace, "write over an earlier export in the folder"),
    OPTION_END,
};

static const struct program program = {
    .name = "to-engine",
    .summary = "Write a Godot project to walk in, or a terrain for Unity, Unreal or Terrain3D.",
    .example = "orebound-world --seed 7 | to-engine --engine godot island",
    .role = ROLE_REPORT,
    .options = options,
    .reads = "*",
};

static void check_options(void)
{
    if (engine < 0)
        fail_usage("give --engine godot, godot3, unity, unreal or terrain3d");
    if (engine >= GODOT_4) {
        if (options_given("samples") || options_given("tiles") || options_given("range"))
            fail_usage("a Godot project has a mesh, which takes no --samples, --tiles or --range");
        scene.palette = terrain.palette;
    } else {
        if (options_given("error") || options_given("no-roof"))
            fail_usage("--error and --no-roof are for --engine godot and godot3");
        terrain.engine = engine;
        engine_check(&terrain);
    }
}

int main(int argc, char **argv)
{
    struct stream *stream = stream_start(&program, argc, argv);

    check_options();
    struct folder *folder = folder_open(path, replace);
    struct world *world = stream_only_world(stream);
    if (engine >= GODOT_4)
        godot_export(folder, world, &scene, engine == GODOT_3 ? 3 : 4);
    else
        engine_export(folder, world, &terrain);
    stream_no_more_worlds(stream);
    folder_publish(folder);
    return stream_finish(stream);
}
