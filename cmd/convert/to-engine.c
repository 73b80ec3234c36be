#include <math.h>

#include "export/engine.h"

static const char *path;
static int engine = -1;
static bool replace;
static struct engine_request request = {.range = {NAN, NAN}};

static const struct option_rule options[] = {
    OPTION_OPERAND("DIR", &path, "the folder to make"),
    OPTION_CHOICE("engine", &engine, ENGINE_WORDS, "the one that is to open it"),
    OPTION_INT("samples", &request.samples, 2, ENGINE_MAX_SAMPLES,
               "heights along the longer side, if not the legal number nearest the map's"),
    OPTION_RANGE("range", &request.range, "the heights that 16 bits span, if not the map's own"),
    OPTION_PATH("palette", &request.palette, "FILE", "the biomes' colours, for the colour map"),
    OPTION_FLAG("replace", &replace, "write over an earlier export in the folder"),
    OPTION_END,
};

static const struct program program = {
    .name = "to-engine",
    .summary = "Write a terrain as a folder for Unity, Unreal or Godot's Terrain3D.",
    .example = "orebound-world --seed 7 | to-engine --engine unity island",
    .role = ROLE_REPORT,
    .options = options,
    .reads = "*",
};

int main(int argc, char **argv)
{
    struct stream *stream = stream_start(&program, argc, argv);

    if (engine < 0)
        fail_usage("give --engine unity, unreal or terrain3d");
    request.engine = engine;
    engine_check(&request);

    struct folder *folder = folder_open(path, replace);
    engine_export(folder, stream_only_world(stream), &request);
    stream_no_more_worlds(stream);
    folder_publish(folder);
    return stream_finish(stream);
}
