/* Low-polygon models of trees, rocks and markers. Each has its foot at the origin, and is of size
 * 1: a tree in height, and anything else in width. */
#ifndef SCENE_MODELS_H
#define SCENE_MODELS_H

#include "formats/gltf.h"
#include "render/colour.h"

struct model {
    const char *name;
    float usual_size; /* metres */
    float shade;      /* the radius of the ground that it darkens */
    bool is_solid;    /* all over, as a tree is not */
    const struct model_part *parts;
};

/* The model of that name, or else the one called `otherwise`, which must exist. */
const struct model *model_named(const char *name, const char *otherwise);

/* Adds it as a mesh, with leaves or stone of that colour, and returns the mesh's number. */
int model_add_mesh(struct gltf *gltf, const struct model *model, const char *name,
                   struct colour colour);

#endif
