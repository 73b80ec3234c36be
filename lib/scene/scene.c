#include "scene/scene.h"

#include "scene/land.h"
#include "scene/voxels.h"

void scene_write(struct text *out, struct world *world, const struct scene_request *request)
{
    struct gltf *gltf = gltf_new();
    struct text title = {0};
    bool has_blocks = world->family->blocks_maker || tile_find_layer(world->map, "blocks");

    if (has_blocks && !request->layer) {
        if (request->classes || request->palette || !isnan(request->error))
            fail_usage("a scene of blocks is exact and has its own colours; leave out --error, "
                       "--colour and --palette");
        voxels_add_scene(gltf, world, request->without_roof);
    } else {
        if (request->without_roof)
            fail_usage("a heightmap has no roof; leave out --no-roof");
        land_add_scene(gltf, world, request);
    }
    text_add(&title, "world");
    if (world_find(world, "seed"))
        text_format(&title, " %s", world_find(world, "seed"));
    gltf_finish(gltf, title.bytes, out);
    text_free(&title);
}
