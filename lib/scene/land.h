/* The scene of a heightmap, and its parts. A vertex lies at the centre of its cell, so that the
 * scene's metres are those of the world's tables. */
#ifndef SCENE_LAND_H
#define SCENE_LAND_H

#include "formats/gltf.h"
#include "grid/frame.h"
#include "render/colour.h"
#include "scene/scene.h"
#include "scene/tin.h"
#include "terrain/ground.h"

struct land {
    struct gltf *gltf;
    struct world *world;
    const struct scene_request *request;
    struct ground ground;
    struct frame frame; /* of the world's tables */
    struct tin tin;
    float lowest;           /* metres */
    const uint8_t *water;   /* an enum water for each cell, or NULL */
    const float *levels;    /* of the lakes and rivers, or NULL */
    struct colour *colours; /* for each cell */
};

/* That of the sea floor where it is too deep to see. */
#define LAND_ABYSS HEX(0x123F68)

void land_add_scene(struct gltf *gltf, struct world *world, const struct scene_request *request);

/* The level of the lake or river over a cell, or NaN. */
float land_fresh_level(const struct land *land, size_t cell);

/* Where a point of the map lies on the simplified ground. y is NaN in a hole or off the map. */
struct gltf_vector land_position(const struct land *land, struct frame_point point);

/* The way that the ground faces at a sample. */
struct gltf_vector land_normal(const struct heightmap *map, struct place at);

/* The parts, in the order in which they are made. */
void land_paint(struct land *land);
void land_add_props(struct land *land); /* and paints their shade */
void land_add_bridges(const struct land *land);
void land_add_tiles(const struct land *land);

#endif
