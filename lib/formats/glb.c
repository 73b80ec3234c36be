#include "formats/glb.h"

#include <math.h>

#include "core/file.h"
#include "core/maths.h"
#include "core/memory.h"
#include "core/number.h"
#include "formats/gltf.h"
#include "formats/markup.h"

enum { CORNERS_PER_CELL = 6 };

struct vertex {
    float position[3], normal[3];
    uint16_t colour[4];
};

struct mesh {
    const struct glb_terrain *terrain;
    float lowest, highest;
    size_t vertex_bytes, index_count;
};

static float height_at(const struct glb_terrain *terrain, int x, int z)
{
    if (x < 0 || z < 0 || x >= terrain->width || z >= terrain->depth)
        return NAN;
    return terrain->heights[(size_t)z * terrain->width + x];
}

float glb_rise(float before, float here, float after)
{
    if (isnan(before) || isnan(after))
        return isnan(before) ? (isnan(after) ? 0 : after - here) : here - before;
    return (after - before) / 2;
}

static float centre(int index, float cell)
{
    return ((float)index + 0.5F) * cell;
}

/* No triangle uses a hole's vertex, but it must still be a sound one. */
static struct vertex make_vertex(const struct mesh *mesh, int x, int z, const uint16_t linear[256])
{
    const struct glb_terrain *terrain = mesh->terrain;
    const uint8_t *colour = terrain->colours + 3 * ((size_t)z * terrain->width + x);
    float y = max_float(height_at(terrain, x, z), mesh->lowest);
    double east = glb_rise(height_at(terrain, x - 1, z), y, height_at(terrain, x + 1, z));
    double south = glb_rise(height_at(terrain, x, z - 1), y, height_at(terrain, x, z + 1));

    east /= terrain->cell_x;
    south /= terrain->cell_z;
    double length = sqrt(east * east + 1 + south * south);
    return (struct vertex){
        {centre(x, terrain->cell_x), y, centre(z, terrain->cell_z)},
        {(float)(-east / length), (float)(1 / length), (float)(-south / length)},
        {linear[colour[0]], linear[colour[1]], linear[colour[2]], UINT16_MAX},
    };
}

/* The triangles between row z and the next, anticlockwise from above. Counts the indices. */
static size_t triangulate_row(const struct glb_terrain *terrain, int z, uint32_t *indices)
{
    uint32_t width = (uint32_t)terrain->width;
    size_t count = 0;

    for (uint32_t a = (uint32_t)z * width, end = a + width - 1; a < end; a++) {
        const uint32_t triangles[2][3] = {{a, a + width, a + 1}, {a + 1, a + width, a + width + 1}};
        for (int half = 0; half < 2; half++) {
            bool whole = true;
            for (int corner = 0; corner < 3; corner++) {
                indices[count + corner] = triangles[half][corner];
                whole = whole && !isnan(terrain->heights[triangles[half][corner]]);
            }
            count += whole ? 3 : 0;
        }
    }
    return count;
}

static struct mesh measure(const struct glb_terrain *terrain, uint32_t *indices)
{
    size_t cells = (size_t)terrain->width * (size_t)terrain->depth;
    struct mesh mesh = {terrain, INFINITY, -INFINITY, cells * sizeof(struct vertex), 0};

    for (size_t i = 0; i < cells; i++) {
        mesh.lowest = min_float(terrain->heights[i], mesh.lowest);
        mesh.highest = max_float(terrain->heights[i], mesh.highest);
    }
    for (int z = 0; z + 1 < terrain->depth; z++)
        mesh.index_count += triangulate_row(terrain, z, indices);
    return mesh;
}

static void add_corner(struct text *json, const struct glb_terrain *terrain, int x, float y, int z)
{
    text_format(json, "[%s,%s,%s]", format_real(centre(x, terrain->cell_x)).text,
                format_real(y).text, format_real(centre(z, terrain->cell_z)).text);
}

static void add_accessors(struct text *json, const struct mesh *mesh)
{
    const struct glb_terrain *terrain = mesh->terrain;
    size_t count = mesh->vertex_bytes / sizeof(struct vertex);

    text_format(json, "{\"bufferView\":0,\"componentType\":%d,\"count\":%zu,\"type\":\"VEC3\",",
                GL_FLOAT, count);
    text_add(json, "\"min\":");
    add_corner(json, terrain, 0, mesh->lowest, 0);
    text_add(json, ",\"max\":");
    add_corner(json, terrain, terrain->width - 1, mesh->highest, terrain->depth - 1);
    text_format(json,
                "},{\"bufferView\":0,\"byteOffset\":%zu,\"componentType\":%d,\"count\":%zu,"
                "\"type\":\"VEC3\"},",
                offsetof(struct vertex, normal), GL_FLOAT, count);
    text_format(json,
                "{\"bufferView\":0,\"byteOffset\":%zu,\"componentType\":%d,\"count\":%zu,"
                "\"type\":\"VEC4\",\"normalized\":true},",
                offsetof(struct vertex, colour), GL_UNSIGNED_SHORT, count);
    text_format(json, "{\"bufferView\":1,\"componentType\":%d,\"count\":%zu,\"type\":\"SCALAR\"}",
                GL_UNSIGNED_INT, mesh->index_count);
}

static void describe(struct text *json, const struct mesh *mesh)
{
    size_t index_bytes = mesh->index_count * sizeof(uint32_t);

    text_add(json, "{\"asset\":{\"version\":\"2.0\",\"generator\":\"worldpipe\"},"
                   "\"scene\":0,\"scenes\":[{\"nodes\":[0]}],\"nodes\":[{\"mesh\":0,\"name\":");
    markup_add_json(json, mesh->terrain->name);
    text_add(json, "}],\"meshes\":[{\"primitives\":[{\"indices\":3,\"material\":0,"
                   "\"attributes\":{\"POSITION\":0,\"NORMAL\":1,\"COLOR_0\":2}}]}],"
                   "\"materials\":[{\"name\":\"ground\","
                   "\"pbrMetallicRoughness\":{\"metallicFactor\":0}}],\"accessors\":[");
    add_accessors(json, mesh);
    text_format(json,
                "],\"bufferViews\":[{\"buffer\":0,\"byteLength\":%zu,\"byteStride\":%zu,"
                "\"target\":%d},{\"buffer\":0,\"byteOffset\":%zu,\"byteLength\":%zu,"
                "\"target\":%d}],\"buffers\":[{\"byteLength\":%zu}]}",
                mesh->vertex_bytes, sizeof(struct vertex), GL_ARRAY_BUFFER, mesh->vertex_bytes,
                index_bytes, GL_ELEMENT_ARRAY_BUFFER, mesh->vertex_bytes + index_bytes);
}

static void write_head(const struct mesh *mesh)
{
    struct text json = {0}, head = {0};

    describe(&json, mesh);
    gltf_add_head(&head, &json, mesh->vertex_bytes + mesh->index_count * sizeof(uint32_t));
    output_write(head.bytes, head.length);
    text_free(&head);
    text_free(&json);
}

void glb_write(const struct glb_terrain *terrain)
{
    uint32_t *indices = mem_alloc_unset((size_t)terrain->width, CORNERS_PER_CELL * sizeof *indices);
    struct vertex *vertices = mem_alloc_unset((size_t)terrain->width, sizeof *vertices);
    struct mesh mesh = measure(terrain, indices);
    uint16_t linear[256];

    if (mesh.index_count == 0)
        fail("there is no mesh to make: it needs three neighbouring cells that are not missing");
    write_head(&mesh);
    for (int channel = 0; channel < 256; channel++)
        linear[channel] = (uint16_t)rint(gltf_linear(channel) * UINT16_MAX);
    for (int z = 0; z < terrain->depth; z++) {
        for (int x = 0; x < terrain->width; x++)
            vertices[x] = make_vertex(&mesh, x, z, linear);
        output_write(vertices, (size_t)terrain->width * sizeof *vertices);
    }
    for (int z = 0; z + 1 < terrain->depth; z++)
        output_write(indices, triangulate_row(terrain, z, indices) * sizeof *indices);
    mem_free(vertices);
    mem_free(indices);
}
