#include "scene/surface.h"

#include <math.h>

#include "core/memory.h"

uint32_t surface_add_vertex(struct gltf_surface *surface, struct gltf_vertex vertex)
{
    surface->vertices = mem_grow(surface->vertices, surface->vertex_count + 1, sizeof vertex);
    surface->vertices[surface->vertex_count] = vertex;
    return (uint32_t)surface->vertex_count++;
}

void surface_add_triangle(struct gltf_surface *surface, uint32_t a, uint32_t b, uint32_t c)
{
    surface->indices = mem_grow(surface->indices, surface->index_count + 3, sizeof a);
    surface->indices[surface->index_count++] = a;
    surface->indices[surface->index_count++] = b;
    surface->indices[surface->index_count++] = c;
}

struct gltf_vector surface_unit_vector(double x, double y, double z)
{
    double length = sqrt(x * x + y * y + z * z);

    return (struct gltf_vector){(float)(x / length), (float)(y / length), (float)(z / length)};
}

void surface_add_face(struct gltf_surface *surface, const struct gltf_vertex *corners, int count)
{
    struct gltf_vector a = corners[0].position, b = corners[1].position, c = corners[2].position;
    const double u[] = {b.x - a.x, b.y - a.y, b.z - a.z}, v[] = {c.x - a.x, c.y - a.y, c.z - a.z};
    double x = u[1] * v[2] - u[2] * v[1];
    double y = u[2] * v[0] - u[0] * v[2];
    double z = u[0] * v[1] - u[1] * v[0];
    uint32_t first = (uint32_t)surface->vertex_count;

    if (x == 0 && y == 0 && z == 0)
        return;
    struct gltf_vector normal = surface_unit_vector(x, y, z);
    for (int i = 0; i < count; i++) {
        struct gltf_vertex corner = corners[i];
        corner.normal = normal;
        uint32_t last = surface_add_vertex(surface, corner);
        if (i >= 2)
            surface_add_triangle(surface, first, last - 1, last);
    }
}

void surface_free(struct gltf_surface *surface)
{
    mem_free(surface->vertices);
    mem_free(surface->indices);
    *surface = (struct gltf_surface){0};
}

void surface_place(struct gltf *gltf, const char *name, bool is_solid,
                   struct gltf_surface *surfaces, int count)
{
    struct text node_name = {0};
    size_t indices = 0;

    for (int i = 0; i < count; i++)
        indices += surfaces[i].index_count;
    text_format(&node_name, "%s%s", name, is_solid ? "-col" : "");
    if (indices)
        gltf_add_node(gltf, &(struct gltf_node){node_name.bytes, .mesh = gltf_add_mesh(
                                                                     gltf, name, surfaces, count)});
    for (int i = 0; i < count; i++)
        surface_free(&surfaces[i]);
    text_free(&node_name);
}
