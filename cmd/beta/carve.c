#include "beta/stream/stages.h"
#include "core/stream.h"

static const struct program program = {
    .name = "carve",
    .summary = "Dig the caves of a Beta world.",
    .example =
        "beta-world --seed 404 --until surface | carve | grid-render --view caves > caves.png",
    .family = "beta",
    .changes = "blocks",
};

int main(int argc, char **argv)
{
    return stream_each_world(stream_start(&program, argc, argv), carve_rows);
}
