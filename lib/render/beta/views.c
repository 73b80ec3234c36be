#include "render/beta/scene.h"

/* Without --view, the other options or else the stream may call for a view other than the top. */
static void draw_top_or_better(struct scene *scene)
{
    const struct view_request *request = scene->request;

    if (!request->view && request->blocks)
        beta_view_xray(scene);
    else if (!request->view && request->slice)
        beta_view_slice(scene);
    else if (!request->view && !world_about(scene->world, "blocks") &&
             world_about(scene->world, "biome"))
        beta_view_biomes(scene);
    else if (scene->dimension == DIMENSION_NETHER && !request->slice)
        beta_view_nether(scene);
    else
        beta_view_top(scene);
}

#define VIEW_OF_SCENE(name, draw)                                             \
    static void name(struct world *world, const struct view_request *request, \
                     struct picture *picture)                                 \
    {                                                                         \
        struct scene scene;                                                   \
        scene_open(&scene, world, request, picture);                          \
        draw(&scene);                                                         \
    }

VIEW_OF_SCENE(top, draw_top_or_better)
VIEW_OF_SCENE(biomes, beta_view_biomes)
VIEW_OF_SCENE(height, beta_view_height)
VIEW_OF_SCENE(slice, beta_view_slice)
VIEW_OF_SCENE(caves, beta_view_caves)
VIEW_OF_SCENE(xray, beta_view_xray)
VIEW_OF_SCENE(nether, beta_view_nether)
VIEW_OF_SCENE(isometric, beta_view_isometric)

const struct view beta_views[] = {
    {"top", top},       {"biomes", biomes},       {"height", height},
    {"slice", slice},   {"caves", caves},         {"xray", xray},
    {"nether", nether}, {"isometric", isometric}, {0},
};
