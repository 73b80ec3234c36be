#include <string.h>

#include "beta/stream/stages.h"
#include "core/stream.h"

static const struct program program = {
    .name = "populate",
    .summary = "Add lakes, dungeons, ores, trees, plants, springs and snow to a Beta world.",
    .example = "beta-world --seed 404 --until carve | populate | to-tsv dungeons",
    .family = "beta",
    .reads = "biome",
    .changes = "blocks data populated dungeons chests",
    .drops = "temperature",
};

static bool was_joined(const struct world *world)
{
    for (int i = 0; i < world->step_count; i++)
        if (strncmp(world->steps[i], "grid-join", strlen("grid-join")) == 0)
            return true;
    return false;
}

/* A population is marked in only one of its four chunks, so the parts of a join can disagree. */
static void populate(struct world *world)
{
    struct place seam;

    if (populate_rows(world, &seam) && was_joined(world))
        notice(
            "chunk %d,%d was joined to a populated neighbour, so that seam may now have two sets "
            "of trees and ores; grow each part without --margin 0, or join before populating",
            seam.x, seam.z);
}

int main(int argc, char **argv)
{
    return stream_each_world(stream_start(&program, argc, argv), populate);
}
