/* A scene in binary glTF, put together piece by piece. It uses no extension, so that every importer
 * reads all of it. x runs east, y up and z south, in metres. */
#ifndef FORMATS_GLTF_H
#define FORMATS_GLTF_H

#include <stdbool.h>
#include <stdint.h>

#include "core/text.h"

enum { GLTF_NONE = -1 };

/* The numbers that the format takes from OpenGL. */
enum {
    GL_UNSIGNED_SHORT = 5123,
    GL_UNSIGNED_INT = 5125,
    GL_FLOAT = 5126,
    GL_ARRAY_BUFFER = 34962,
    GL_ELEMENT_ARRAY_BUFFER = 34963,
};

struct gltf_vector {
    float x, y, z;
};

struct gltf_vertex {
    struct gltf_vector position, normal;
    float u, v;
};

/* Triangles of one material, anticlockwise from the front. */
struct gltf_surface {
    int material;
    struct gltf_vertex *vertices;
    uint32_t *indices;
    size_t vertex_count, index_count;
};

enum gltf_clarity {
    GLTF_OPAQUE,
    GLTF_CUT_OUT, /* each texel is all there or not at all */
    GLTF_CLEAR,
};

struct gltf_material {
    const char *name;
    const struct text *png; /* its texture; or NULL, and then it has this colour */
    uint8_t srgb[3];
    float clearness; /* from 0 to 1, besides the texture's own */
    float gloss;     /* likewise */
    enum gltf_clarity clarity;
    bool is_tiled; /* the texture repeats, and its texels are sharp squares */
    bool is_two_sided, glows;
};

struct gltf_node {
    const char *name;
    int mesh; /* or GLTF_NONE */
    struct gltf_vector position;
    float turn;  /* radians, anticlockwise from above */
    float scale; /* or 0 to leave it as it is */
};

struct gltf *gltf_new(void);

/* These two return the new thing's number. At least one of the surfaces must have a triangle. */
int gltf_add_material(struct gltf *gltf, const struct gltf_material *material);
int gltf_add_mesh(struct gltf *gltf, const char *name, const struct gltf_surface *surfaces,
                  int count);

void gltf_add_node(struct gltf *gltf, const struct gltf_node *node);

/* The nodes added between these two calls, if there are any, become the children of a new one. */
int gltf_begin_group(const struct gltf *gltf);
void gltf_end_group(struct gltf *gltf, int beginning, const char *name);

/* Adds the whole file to `out`, and frees the scene, which must have a mesh. */
void gltf_finish(struct gltf *gltf, const char *name, struct text *out);

/* For a writer that makes its own JSON: adds all that comes before the binary data. Fails if the
 * file would be larger than the format allows. */
void gltf_add_head(struct text *out, struct text *json, size_t binary_bytes);

/* An sRGB byte as a share of full light. */
double gltf_linear(int channel);

#endif
