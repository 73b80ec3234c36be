#include <math.h>

#include "beta/query/contents.h"
#include "core/stream.h"

/* Half a block below the water's surface, so that land level with the water is not sea. */
#define SEA_LEVEL_M (SEA_TOP + 0.5)

static const struct program program = {
    .name = "beta-heights",
    .summary = "Turn the ground of a Beta world into a heightmap.",
    .example = "beta-world --seed 404 --until surface | beta-heights | erode | to-glb > land.glb",
    .role = ROLE_FILTER,
    .family = "beta",
    .drops = "dungeons chests found",
    .drops_quietly = "dungeons chests",
    .makes = "height",
};

static void measure(struct world *world)
{
    struct area window = chunk_area(beta_window(world));
    struct layer *layer =
        tile_add_layer(world->map, "height", TYPE_F32, window.width, window.depth, 0);
    float *heights = layer->samples;

    layer->about = (struct about){.unit = "m",
                                  .cell_x = 1,
                                  .cell_z = 1,
                                  .has_origin = true,
                                  .west = window.x,
                                  .north = -window.z};
    for (struct tile *tile; (tile = world_read_tile(world)); tile_free(tile)) {
        if (tile->halo)
            continue;
        struct contents chunk = contents_of(tile);
        float *corner =
            heights + (size_t)(chunk.area.z - window.z) * window.width + (chunk.area.x - window.x);
        for (int x = 0; x < CHUNK_SIDE; x++)
            for (int z = 0; z < CHUNK_SIDE; z++) {
                int y = chunk.blocks
                            ? column_ground(chunk.blocks + chunk_index(x, 0, z), CHUNK_HEIGHT - 1)
                            : -1;
                corner[(size_t)z * window.width + x] = y < 0 ? NAN : (float)(y + 1);
            }
    }
    if (beta_dimension(world) == DIMENSION_OVERWORLD)
        world_set_real(world, "sea-level", SEA_LEVEL_M);
    world_set(world, "family", "heightmap");
}

int main(int argc, char **argv)
{
    return stream_each_world(stream_start(&program, argc, argv), measure);
}
