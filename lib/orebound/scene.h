/* The finished ground and what lies on it, as the stages that place things see it. */
#ifndef OREBOUND_SCENE_H
#define OREBOUND_SCENE_H

#include <stdint.h>

#include "core/geometry.h"
#include "orebound/rows.h"
#include "terrain/heightmap.h"

/* The values of the layer "road". */
enum road { ROAD_NONE, ROAD_BED, ROAD_VERGE, ROAD_COUNT };

extern const struct classes road_classes, blocked_classes;

enum { SCENE_MAX_NODES = 4096 };

/* Every layer has the map's shape. Biomes and water are in range; the rest may hold anything. */
struct scene {
    struct heightmap map;
    uint8_t *biome, *water, *road, *blocked;
    const float *moisture, *temperature; /* or NULL */
    const uint32_t *flow;                /* or NULL */
    float *mask;                         /* the share of what is scattered to keep; or NULL */
    const struct node *nodes;
    int node_count;
    bool has_depot;
    struct point depot, drop;
};

/* A fall or rise in metres a metre, going east and going south. */
struct gradient {
    float x, z;
};

static inline float point_distance_squared(struct point a, struct point b)
{
    return (a.x - b.x) * (a.x - b.x) + (a.z - b.z) * (a.z - b.z);
}

/* The map's south-east corner. */
static inline struct point scene_extent(const struct scene *scene)
{
    const struct heightmap *map = &scene->map;

    return (struct point){(float)map->width * map->cell_x, (float)map->depth * map->cell_z};
}

/* The cell under a point, or the nearest if it is off the map. */
static inline struct place scene_place(const struct scene *scene, struct point point)
{
    const struct heightmap *map = &scene->map;

    return (struct place){(int)clamp_float(point.x / map->cell_x, 0, (float)(map->width - 1)),
                          (int)clamp_float(point.z / map->cell_z, 0, (float)(map->depth - 1))};
}

static inline int scene_cell(const struct scene *scene, struct point point)
{
    struct place place = scene_place(scene, point);

    return place.z * scene->map.width + place.x;
}

static inline struct point scene_cell_centre(const struct scene *scene, int x, int z)
{
    return (struct point){((float)x + 0.5F) * scene->map.cell_x,
                          ((float)z + 0.5F) * scene->map.cell_z};
}

/* The cells that a square round the point touches. */
struct area scene_around(const struct scene *scene, struct point centre, float reach);

/* How many cells best make up this many metres each way: at least 1, and at most the map. */
struct size scene_span(const struct scene *scene, float metres);

/* The height at a point, between those of the cells' centres. NaN over a hole. */
float scene_height(const struct scene *scene, struct point point);

/* Measured between the cells `span` to either side. The border and holes count as level. */
struct gradient scene_gradient(const struct scene *scene, struct place place, struct size span);

static inline float gradient_size(struct gradient gradient)
{
    return sqrtf(gradient.x * gradient.x + gradient.z * gradient.z);
}

/* The gradient of a slope of this many degrees. */
float gradient_of_degrees(float degrees);

/* What heights are counted from: sea level or, without a sea, the lowest ground. */
float scene_datum(const struct scene *scene);

#endif
