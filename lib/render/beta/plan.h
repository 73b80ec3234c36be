/* Maps seen from straight above, a cell to a column, drawn a row of chunks at a time. */
#ifndef RENDER_BETA_PLAN_H
#define RENDER_BETA_PLAN_H

#include "render/beta/scene.h"

struct plan_cell {
    struct colour colour;
    uint8_t height; /* of what is seen, from which come slopes and shadows */
    float relief;   /* how strongly those show, from 0 to 1 */
};

struct plan_column {
    const uint8_t *blocks, *data; /* from y = 0 up; NULL in a map of biomes with no sea */
    int ceiling;                  /* the highest y that --slice leaves in */
    int biome;                    /* only in a map of biomes */
};

struct beta_plan {
    struct plan_cell (*look)(const struct beta_scene *scene, struct plan_column column);
    struct image (*legend)(const struct beta_scene *scene, int width); /* may be NULL */
    bool of_biomes, is_dark;
};

void plan_draw(struct beta_scene *scene, const struct beta_plan *plan);

#endif
