#include "beta/stream/stages.h"
#include "core/stream.h"

static const struct program program = {
    .name = "light",
    .summary = "Work out the sky light and block light of a Beta world, as a save holds them.",
    .example = "beta-world --seed 404 --until populate | light | to-mcr saves/404",
    .family = "beta",
    .reads = "blocks",
    .makes = "skylight blocklight",
};

int main(int argc, char **argv)
{
    return stream_each_world(stream_start(&program, argc, argv), light_rows);
}
