/* What every view of a Beta world starts from. */
#ifndef RENDER_BETA_SCENE_H
#define RENDER_BETA_SCENE_H

#include "beta/query/contents.h"
#include "render/beta/paints.h"
#include "render/view.h"

struct beta_scene {
    struct world *world;
    const struct view_request *request;
    struct picture *picture;
    struct area area; /* the blocks to draw */
    enum dimension dimension;
    int64_t seed; /* only if the request needs it */
    struct paints paints;

    char slice_axis; /* 'x', 'y' or 'z'; or 0 without --slice */
    int slice_at;

    /* For markers: the view's own way to find the cell that shows a block, if one does. */
    bool (*locate)(const struct beta_scene *scene, struct spot block, struct place *cell);
    void *view; /* the view's own state */

    double scale; /* pixels to a cell, once the picture has begun */
    bool is_dark; /* so that lines drawn on it must be light */
};

void scene_open(struct beta_scene *scene, struct world *world, const struct view_request *request,
                struct picture *picture);

/* The y given by --slice, above which a view leaves everything out; or else `usual`. */
int scene_ceiling(const struct beta_scene *scene, int usual);

/* The y of a column's ground up to `ceiling`, or -1. In the Nether that lies under the roof. */
int scene_ground(const struct beta_scene *scene, const uint8_t *column, int ceiling);

/* The scale asked for; or else a whole number of pixels a block that makes a small map legible. */
double scene_scale(const struct beta_scene *scene, struct size cells);

/* The size of a picture of these cells. Fails if it would be too large. */
struct size scene_pixels(struct size cells, double scale);

/* Begins the picture, and marks the spawn if markers were asked for. `legend` may be {0}. */
void scene_begin(struct beta_scene *scene, struct size cells, double scale, struct rulers rulers,
                 struct image legend);

/* The next chunk that overlaps the area, for the caller to free; NULL after the last. Marks its
 * dungeons if markers were asked for. */
struct tile *scene_next_chunk(struct beta_scene *scene);

/* The views. */
void beta_view_top(struct beta_scene *scene);
void beta_view_nether(struct beta_scene *scene);
void beta_view_height(struct beta_scene *scene);
void beta_view_biomes(struct beta_scene *scene);
void beta_view_caves(struct beta_scene *scene);
void beta_view_xray(struct beta_scene *scene);
void beta_view_slice(struct beta_scene *scene);
void beta_view_isometric(struct beta_scene *scene);

#endif
