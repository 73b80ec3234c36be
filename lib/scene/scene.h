/* A whole world as a glTF scene that can be opened, looked at and walked in. */
#ifndef SCENE_SCENE_H
#define SCENE_SCENE_H

#include "core/stream.h"

#define SCENE_MAX_ERROR_M 1000

/* Start it as SCENE_DEFAULTS. */
struct scene_request {
    const char *layer;   /* of heights; or NULL for "height", unless the family has blocks */
    const char *classes; /* the layer to colour the ground by; or NULL for the best there is */
    const char *palette; /* a path, or NULL */
    float error;         /* metres; or NaN to suit the cells */
    bool without_roof;
};

/* clang-format off */
#define SCENE_DEFAULTS {.error = NAN}
#define SCENE_OPTIONS(to)                                                                  \
    OPTION_FLOAT("error", &(to).error, 0, SCENE_MAX_ERROR_M,                               \
                 "how far a scene's ground may be from any height, in metres; by default " \
                 "0.25, or a twentieth of a cell if that is more"),                        \
    OPTION_FLAG("no-roof", &(to).without_roof, "leave the roof off a scene of blocks")
/* clang-format on */

/* Reads the rest of the world, and adds the whole file to `out`. */
void scene_write(struct text *out, struct world *world, const struct scene_request *request);

#endif
