/* Building the surfaces of meshes. Start one as {0}. */
#ifndef SCENE_SURFACE_H
#define SCENE_SURFACE_H

#include "formats/gltf.h"

/* Returns its number. */
uint32_t surface_add_vertex(struct gltf_surface *surface, struct gltf_vertex vertex);
void surface_add_triangle(struct gltf_surface *surface, uint32_t a, uint32_t b, uint32_t c);

/* A flat, convex face, with its corners anticlockwise from the front. Their normals are not read.
 * A face with no area is left out. */
void surface_add_face(struct gltf_surface *surface, const struct gltf_vertex *corners, int count);

void surface_free(struct gltf_surface *surface);

/* Adds the surfaces as a mesh and a node, unless they are all empty, and frees them. Godot gives a
 * body to a solid one, which it knows by its name. */
void surface_place(struct gltf *gltf, const char *name, bool is_solid,
                   struct gltf_surface *surfaces, int count);

struct gltf_vector surface_unit_vector(double x, double y, double z);

#endif
