#include "render/beta/scene.h"

typedef void scene_draw(struct beta_scene *scene);

/* Without --view, the other options or else the stream may call for a view other than the top. */
static scene_draw *top_or_better(const struct beta_scene *scene)
{
    const struct view_request *request = scene->request;

    if (!request->view && request->corner >= 0)
        return beta_view_isometric;
    if (!request->view && request->sea)
        return beta_view_biomes;
    if (!request->view && request->blocks)
        return beta_view_xray;
    if (!request->view && request->slice)
        return beta_view_slice;
    if (!request->view && !world_about(scene->world, "blocks") &&
        world_about(scene->world, "biome"))
        return beta_view_biomes;
    return scene->dimension == DIMENSION_NETHER && !request->slice ? beta_view_nether
                                                                   : beta_view_top;
}

static void draw_scene(struct world *world, const struct view_request *request,
                       struct picture *picture, scene_draw *draw)
{
    struct beta_scene scene;

    scene_open(&scene, world, request, picture);
    if (draw == beta_view_top)
        draw = top_or_better(&scene);
    if (request->sea && draw != beta_view_biomes)
        fail_usage("--sea is only for --view biomes; leave it out");
    if (request->corner >= 0 && draw != beta_view_isometric)
        fail_usage("--from is only for --view isometric; leave it out");
    draw(&scene);
}

#define VIEW_OF_SCENE(name)                                                   \
    static void name(struct world *world, const struct view_request *request, \
                     struct picture *picture)                                 \
    {                                                                         \
        draw_scene(world, request, picture, beta_view_##name);                \
    }

VIEW_OF_SCENE(top)
VIEW_OF_SCENE(biomes)
VIEW_OF_SCENE(height)
VIEW_OF_SCENE(slice)
VIEW_OF_SCENE(caves)
VIEW_OF_SCENE(xray)
VIEW_OF_SCENE(nether)
VIEW_OF_SCENE(isometric)

const struct view beta_views[] = {
    {"top", top},       {"biomes", biomes},       {"height", height},
    {"slice", slice},   {"caves", caves},         {"xray", xray},
    {"nether", nether}, {"isometric", isometric}, {0},
};
