/* How a map lies in an engine's grid and axes. The terrain reaches from the centre of the map's
 * first cell to that of its last, so a map that already has a legal size keeps its very samples. */
#ifndef EXPORT_ENGINE_PLAN_H
#define EXPORT_ENGINE_PLAN_H

#include "export/engine.h"
#include "formats/raster/encode.h"
#include "grid/frame.h"
#include "grid/resample.h"
#include "terrain/heightmap.h"

enum { CM_PER_M = 100 };

/* One of the landscape sizes that Epic advises. */
struct engine_landscape {
    int samples, section_quads;
    int sections; /* along a component's side */
};

struct engine_plan {
    enum engine engine;
    int tiles;                   /* along each side; neighbours share their edge's samples */
    struct resample_grid grid;   /* of all the tiles */
    double spacing_x, spacing_z; /* metres between samples */
    struct range range;          /* metres */
    const struct engine_landscape *landscape; /* for Unreal */
    int region_side;                          /* for Terrain3D */
    struct size map_samples;                  /* likewise: those that come before the padding */
    const float *heights;                     /* on the new grid, once it is filled */
};

/* `heights` is the census of all that the range must cover. */
struct engine_plan engine_plan(const struct engine_request *request, const struct heightmap *map,
                               struct census heights);

/* The samples that the engine turns back into the plan's range. */
struct encoding engine_encoding(const struct engine_plan *plan);

/* Where a point of the map lies on the ground, in the engine's own x, y and z and its own unit. */
void engine_position(const struct engine_plan *plan, struct frame_point point, double position[3]);

#endif
