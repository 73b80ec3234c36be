#include "formats/gltf.h"

#include <math.h>

#include "core/maths.h"
#include "core/memory.h"
#include "core/number.h"
#include "formats/markup.h"

enum {
    GLB_MAGIC = 0x46546C67,
    GLB_VERSION = 2,
    CHUNK_JSON = 0x4E4F534A,
    CHUNK_BINARY = 0x004E4942,
    FRAMING_BYTES = 28, /* the file's header and the two chunks' */
    ALIGNMENT = 4,

    GL_NEAREST = 9728,
    GL_LINEAR = 9729,
    GL_NEAREST_MIPMAP_LINEAR = 9986,
    GL_LINEAR_MIPMAP_LINEAR = 9987,
    GL_REPEAT = 10497,
    GL_CLAMP_TO_EDGE = 33071,
};

enum list { NODES, MESHES, MATERIALS, TEXTURES, SAMPLERS, IMAGES, ACCESSORS, VIEWS, LISTS };

static const char *const list_names[LISTS] = {"nodes",    "meshes", "materials", "textures",
                                              "samplers", "images", "accessors", "bufferViews"};

struct gltf {
    struct text lists[LISTS]; /* JSON objects, with commas between */
    int counts[LISTS];
    struct text binary;
    bool *is_textured; /* for each material */
    int *roots;        /* the nodes that have no parent yet */
    int root_count;
};

double gltf_linear(int channel)
{
    double share = channel / 255.0;

    return share <= 0.04045 ? share / 12.92 : portable_pow((share + 0.055) / 1.055, 2.4);
}

struct gltf *gltf_new(void)
{
    return mem_alloc(1, sizeof(struct gltf));
}

/* Returns the text to which the list's next object is to be added. */
static struct text *next_item(struct gltf *gltf, enum list list)
{
    if (gltf->counts[list]++)
        text_add(&gltf->lists[list], ",");
    return &gltf->lists[list];
}

static struct text *next_named_item(struct gltf *gltf, enum list list, const char *name)
{
    struct text *json = next_item(gltf, list);

    text_add(json, "{\"name\":");
    markup_add_json(json, name);
    return json;
}

static int last_item(const struct gltf *gltf, enum list list)
{
    return gltf->counts[list] - 1;
}

/* Makes a view of the binary data from `start` on. `target` and `stride` may be 0. */
static int add_view(struct gltf *gltf, size_t start, int target, size_t stride)
{
    struct text *json = next_item(gltf, VIEWS);

    text_format(json, "{\"buffer\":0,\"byteOffset\":%zu,\"byteLength\":%zu", start,
                gltf->binary.length - start);
    if (target)
        text_format(json, ",\"target\":%d", target);
    if (stride)
        text_format(json, ",\"byteStride\":%zu", stride);
    text_add(json, "}");
    text_add_bytes(&gltf->binary, "\0\0\0", -gltf->binary.length % ALIGNMENT);
    return last_item(gltf, VIEWS);
}

static int add_texture(struct gltf *gltf, const struct gltf_material *material)
{
    size_t start = gltf->binary.length;
    int wrap = material->is_tiled ? GL_REPEAT : GL_CLAMP_TO_EDGE, number = gltf->counts[TEXTURES];

    text_add_bytes(&gltf->binary, material->png->bytes, material->png->length);
    text_format(next_item(gltf, IMAGES), "{\"mimeType\":\"image/png\",\"bufferView\":%d}",
                add_view(gltf, start, 0, 0));
    text_format(
        next_item(gltf, SAMPLERS), "{\"magFilter\":%d,\"minFilter\":%d,\"wrapS\":%d,\"wrapT\":%d}",
        material->is_tiled ? GL_NEAREST : GL_LINEAR,
        material->is_tiled ? GL_NEAREST_MIPMAP_LINEAR : GL_LINEAR_MIPMAP_LINEAR, wrap, wrap);
    text_format(next_item(gltf, TEXTURES), "{\"source\":%d,\"sampler\":%d}", number, number);
    return number;
}

int gltf_add_material(struct gltf *gltf, const struct gltf_material *material)
{
    static const char *const modes[] = {"OPAQUE", "MASK", "BLEND"};
    int texture = material->png ? add_texture(gltf, material) : GLTF_NONE;
    struct text *json = next_named_item(gltf, MATERIALS, material->name);
    int number = last_item(gltf, MATERIALS);

    text_format(json, ",\"alphaMode\":\"%s\",\"doubleSided\":%s", modes[material->clarity],
                material->is_two_sided ? "true" : "false");
    if (material->png && material->glows)
        text_format(json, ",\"emissiveFactor\":[1,1,1],\"emissiveTexture\":{\"index\":%d}",
                    texture);
    text_add(json, ",\"pbrMetallicRoughness\":{\"baseColorFactor\":[");
    for (int i = 0; i < 3; i++)
        text_format(json, "%.4g,", material->png ? 1 : gltf_linear(material->srgb[i]));
    text_format(json, "%.3g],\"metallicFactor\":0,\"roughnessFactor\":%.3g",
                1 - material->clearness, 1 - material->gloss);
    if (material->png)
        text_format(json, ",\"baseColorTexture\":{\"index\":%d}", texture);
    text_add(json, "}}");
    gltf->is_textured = mem_grow(gltf->is_textured, number + 1, sizeof *gltf->is_textured);
    gltf->is_textured[number] = material->png != NULL;
    return number;
}

/* Leaves the object open. */
static struct text *open_accessor(struct gltf *gltf, int view, size_t offset, int component,
                                  size_t count, const char *type)
{
    struct text *json = next_item(gltf, ACCESSORS);

    text_format(json,
                "{\"bufferView\":%d,\"byteOffset\":%zu,\"componentType\":%d,\"count\":%zu,"
                "\"type\":\"%s\"",
                view, offset, component, count, type);
    return json;
}

static void add_vector(struct text *json, const char *key, struct gltf_vector vector)
{
    text_format(json, ",\"%s\":[%s,%s,%s]", key, format_real(vector.x).text,
                format_real(vector.y).text, format_real(vector.z).text);
}

static void add_bounds(struct text *json, const struct gltf_surface *surface)
{
    struct gltf_vector low = surface->vertices[0].position, high = low;

    for (size_t i = 1; i < surface->vertex_count; i++) {
        struct gltf_vector at = surface->vertices[i].position;
        low = (struct gltf_vector){min_float(at.x, low.x), min_float(at.y, low.y),
                                   min_float(at.z, low.z)};
        high = (struct gltf_vector){max_float(at.x, high.x), max_float(at.y, high.y),
                                    max_float(at.z, high.z)};
    }
    add_vector(json, "min", low);
    add_vector(json, "max", high);
}

static void add_attributes(struct gltf *gltf, struct text *mesh, const struct gltf_surface *surface)
{
    bool is_textured = gltf->is_textured[surface->material];
    size_t stride = is_textured ? sizeof(struct gltf_vertex) : offsetof(struct gltf_vertex, u);
    size_t start = gltf->binary.length, count = surface->vertex_count;
    int first = gltf->counts[ACCESSORS];

    for (size_t i = 0; i < count; i++)
        text_add_bytes(&gltf->binary, &surface->vertices[i], stride);
    int view = add_view(gltf, start, GL_ARRAY_BUFFER, stride);
    struct text *json = open_accessor(gltf, view, 0, GL_FLOAT, count, "VEC3");
    add_bounds(json, surface);
    text_add(json, "}");
    open_accessor(gltf, view, offsetof(struct gltf_vertex, normal), GL_FLOAT, count, "VEC3");
    text_add(json, "}");
    text_format(mesh, "\"attributes\":{\"POSITION\":%d,\"NORMAL\":%d", first, first + 1);
    if (is_textured) {
        open_accessor(gltf, view, offsetof(struct gltf_vertex, u), GL_FLOAT, count, "VEC2");
        text_add(json, "}");
        text_format(mesh, ",\"TEXCOORD_0\":%d", first + 2);
    }
    text_add(mesh, "}");
}

/* An index may not be its type's largest value. */
static int add_indices(struct gltf *gltf, const struct gltf_surface *surface)
{
    bool is_short = surface->vertex_count <= UINT16_MAX;
    size_t start = gltf->binary.length;

    for (size_t i = 0; i < surface->index_count; i++) /* the low bytes come first */
        text_add_bytes(&gltf->binary, &surface->indices[i],
                       is_short ? sizeof(uint16_t) : sizeof(uint32_t));
    int view = add_view(gltf, start, GL_ELEMENT_ARRAY_BUFFER, 0);
    text_add(open_accessor(gltf, view, 0, is_short ? GL_UNSIGNED_SHORT : GL_UNSIGNED_INT,
                           surface->index_count, "SCALAR"),
             "}");
    return last_item(gltf, ACCESSORS);
}

static void check_size(size_t bytes)
{
    if (bytes > UINT32_MAX)
        fail("this mesh would take %zu MB, and glTF allows 4294; shrink it with grid-resize",
             bytes / 1000000);
}

int gltf_add_mesh(struct gltf *gltf, const char *name, const struct gltf_surface *surfaces,
                  int count)
{
    struct text *json = next_named_item(gltf, MESHES, name);
    const char *before = ",\"primitives\":[";

    for (const struct gltf_surface *surface = surfaces; surface < surfaces + count; surface++) {
        if (surface->index_count == 0)
            continue;
        text_format(json, "%s{\"material\":%d,", before, surface->material);
        add_attributes(gltf, json, surface);
        text_format(json, ",\"indices\":%d}", add_indices(gltf, surface));
        before = ",";
    }
    text_add(json, "]}");
    check_size(gltf->binary.length);
    return last_item(gltf, MESHES);
}

static struct text *next_root(struct gltf *gltf, const char *name)
{
    gltf->roots = mem_grow(gltf->roots, gltf->root_count + 1, sizeof *gltf->roots);
    gltf->roots[gltf->root_count++] = gltf->counts[NODES];
    return next_named_item(gltf, NODES, name);
}

void gltf_add_node(struct gltf *gltf, const struct gltf_node *node)
{
    struct text *json = next_root(gltf, node->name);
    struct gltf_vector at = node->position;

    if (node->mesh != GLTF_NONE)
        text_format(json, ",\"mesh\":%d", node->mesh);
    else /* or it would count as empty, and some programs would drop it */
        text_add(json, ",\"extras\":{\"marker\":true}");
    if (at.x != 0 || at.y != 0 || at.z != 0)
        text_format(json, ",\"translation\":[%.7g,%.7g,%.7g]", at.x, at.y, at.z);
    if (node->turn != 0)
        text_format(json, ",\"rotation\":[0,%.6f,0,%.6f]", portable_sin(node->turn / 2),
                    portable_cos(node->turn / 2));
    if (node->scale != 0)
        text_format(json, ",\"scale\":[%.4g,%.4g,%.4g]", node->scale, node->scale, node->scale);
    text_add(json, "}");
}

int gltf_begin_group(const struct gltf *gltf)
{
    return gltf->root_count;
}

/* Takes the roots from `first` on, as a list of numbers. */
static void take_roots(struct gltf *gltf, int first, struct text *json)
{
    for (int i = first; i < gltf->root_count; i++)
        text_format(json, "%s%d", i > first ? "," : "", gltf->roots[i]);
    gltf->root_count = first;
}

void gltf_end_group(struct gltf *gltf, int beginning, const char *name)
{
    struct text children = {0};

    take_roots(gltf, beginning, &children);
    if (children.length)
        text_format(next_root(gltf, name), ",\"children\":[%s]}", children.bytes);
    text_free(&children);
}

void gltf_add_head(struct text *out, struct text *json, size_t binary_bytes)
{
    text_add_bytes(json, "   ", -json->length % ALIGNMENT);
    size_t total = FRAMING_BYTES + json->length + binary_bytes;
    check_size(total);

    const uint32_t head[] = {GLB_MAGIC, GLB_VERSION, (uint32_t)total, (uint32_t)json->length,
                             CHUNK_JSON};
    const uint32_t binary_head[] = {(uint32_t)binary_bytes, CHUNK_BINARY};
    text_add_bytes(out, head, sizeof head);
    text_add_bytes(out, json->bytes, json->length);
    text_add_bytes(out, binary_head, sizeof binary_head);
}

void gltf_finish(struct gltf *gltf, const char *name, struct text *out)
{
    struct text json = {0};

    text_add(&json, "{\"asset\":{\"version\":\"2.0\",\"generator\":\"worldpipe\"},"
                    "\"scene\":0,\"scenes\":[{\"name\":");
    markup_add_json(&json, name);
    text_add(&json, ",\"nodes\":[");
    take_roots(gltf, 0, &json);
    text_add(&json, "]}]");
    for (int list = 0; list < LISTS; list++) {
        if (gltf->counts[list])
            text_format(&json, ",\"%s\":[%s]", list_names[list], gltf->lists[list].bytes);
        text_free(&gltf->lists[list]);
    }
    text_format(&json, ",\"buffers\":[{\"byteLength\":%zu}]}", gltf->binary.length);
    gltf_add_head(out, &json, gltf->binary.length);
    text_add_bytes(out, gltf->binary.bytes, gltf->binary.length);
    text_free(&json);
    text_free(&gltf->binary);
    mem_free(gltf->is_textured);
    mem_free(gltf->roots);
    mem_free(gltf);
}
