#include "scene/models.h"

#include <math.h>
#include <string.h>

#include "core/memory.h"
#include "core/random.h"
#include "formats/raster/png_write.h"
#include "scene/surface.h"

enum {
    MAX_SIDES = 8,
    MAX_RINGS = 6,
    SHADES = 16,
    SWATCH_TEXELS = 4, /* in width, so that a compressed texture keeps the colours apart */
};

/* A solid of revolution, one unit in height and in radius. */
struct form {
    int sides;
    bool is_twisted; /* each ring is half a side on from the last */
    float roughness; /* how far a corner may stray, in radii */
    int ring_count;
    struct {
        float y, radius;
    } rings[MAX_RINGS];
};

static const struct form stem = {5, false, 0, 3, {{0, 1}, {1, 0.45F}, {1, 0}}};
static const struct form cone = {7, false, 0.13F, 3, {{0.12F, 0}, {0, 1}, {1, 0}}};
static const struct form ball = {
    6, true, 0.14F, 5, {{0, 0}, {0.14F, 0.72F}, {0.5F, 1}, {0.86F, 0.68F}, {1, 0}}};
static const struct form lump = {6, true, 0.2F, 4, {{0, 0.8F}, {0.45F, 1}, {0.88F, 0.6F}, {1, 0}}};
static const struct form prism = {5, false, 0, 3, {{0, 0.7F}, {0.75F, 1}, {1, 0}}};
static const struct form box = {4, false, 0, 3, {{0, 1}, {1, 1}, {1, 0}}};
static const struct form roof = {4, false, 0, 4, {{0, 0}, {0, 1}, {1, 0.25F}, {1, 0}}};

enum stuff { OWN, BARK, PALE, GREY, STUFFS };

struct model_part {
    const struct form *form;
    enum stuff stuff;
    struct gltf_vector foot;
    float radius, height;
    float lean_x, lean_z; /* how far its top is from over its foot */
};

/* A foot goes below the ground, so that nothing floats on a slope. */
/* clang-format off */
#define PARTS(...) (const struct model_part[]){__VA_ARGS__, {0}}
#define PART(form, stuff, x, y, z, radius, height) {&(form), stuff, {x, y, z}, radius, height, 0, 0}
#define LEANING(form, stuff, x, y, z, radius, height, east, south) \
    {&(form), stuff, {x, y, z}, radius, height, east, south}
#define TRUNK(stuff, radius, height) PART(stem, stuff, 0, -0.05F, 0, radius, height)
#define TIER(y, radius, height)      PART(cone, OWN, 0, y, 0, radius, height)
#define CROWN(x, y, z, radius, height) PART(ball, OWN, x, y, z, radius, height)

static const struct model models[] = {
    {"tree", 12, 0.3F, false, PARTS(TRUNK(BARK, 0.03F, 0.5F), CROWN(0, 0.3F, 0, 0.28F, 0.7F))},
    {"spruce", 18, 0.22F, false, PARTS(TRUNK(BARK, 0.022F, 0.35F),
        TIER(0.14F, 0.2F, 0.36F), TIER(0.33F, 0.16F, 0.32F), TIER(0.52F, 0.12F, 0.28F),
        TIER(0.7F, 0.075F, 0.3F))},
    {"fir", 18, 0.2F, false, PARTS(TRUNK(BARK, 0.022F, 0.3F),
        TIER(0.13F, 0.18F, 0.48F), TIER(0.38F, 0.135F, 0.4F), TIER(0.62F, 0.09F, 0.38F))},
    {"pine", 18, 0.2F, false, PARTS(TRUNK(BARK, 0.022F, 0.88F),
        CROWN(0, 0.76F, 0, 0.17F, 0.24F), CROWN(0.1F, 0.62F, 0.04F, 0.14F, 0.16F),
        CROWN(-0.08F, 0.52F, -0.05F, 0.12F, 0.14F))},
    {"oak", 14, 0.38F, false, PARTS(TRUNK(BARK, 0.045F, 0.55F),
        LEANING(stem, BARK, 0, 0.2F, 0, 0.022F, 0.24F, 0.18F, 0.06F),
        CROWN(0, 0.45F, 0, 0.29F, 0.55F), CROWN(0.2F, 0.34F, 0.08F, 0.2F, 0.36F),
        CROWN(-0.16F, 0.33F, -0.1F, 0.22F, 0.38F))},
    {"beech", 16, 0.3F, false, PARTS(TRUNK(GREY, 0.03F, 0.5F),
        CROWN(0, 0.34F, 0, 0.24F, 0.66F), CROWN(0.11F, 0.27F, -0.09F, 0.18F, 0.38F))},
    {"birch", 14, 0.2F, false, PARTS(TRUNK(PALE, 0.018F, 0.65F),
        CROWN(0, 0.48F, 0, 0.15F, 0.52F), CROWN(-0.07F, 0.33F, 0.05F, 0.12F, 0.32F))},
    {"snag", 9, 0, false, PARTS(TRUNK(OWN, 0.04F, 1.05F),
        LEANING(stem, OWN, 0, 0.4F, 0, 0.018F, 0.26F, 0.2F, 0.03F),
        LEANING(stem, OWN, 0, 0.56F, 0, 0.015F, 0.22F, -0.13F, 0.11F),
        LEANING(stem, OWN, 0, 0.7F, 0, 0.012F, 0.16F, -0.03F, -0.13F))},

    {"rock", 1, 0.6F, true, PARTS(PART(lump, OWN, 0, -0.2F, 0, 0.5F, 0.6F))},
    {"boulder", 2, 0.7F, true, PARTS(PART(lump, OWN, 0, -0.25F, 0, 0.5F, 0.9F))},
    {"outcrop", 5, 0.7F, true, PARTS(LEANING(lump, OWN, 0, -0.3F, 0, 0.36F, 1, 0.1F, 0),
        LEANING(lump, OWN, -0.22F, -0.3F, 0.14F, 0.28F, 0.7F, 0.06F, 0),
        PART(lump, OWN, 0.2F, -0.3F, -0.2F, 0.26F, 0.55F))},

    {"ore", 4, 0.7F, true, PARTS(PART(lump, GREY, 0, -0.15F, 0, 0.5F, 0.33F),
        LEANING(prism, OWN, 0, 0, 0, 0.15F, 0.95F, 0.04F, 0),
        LEANING(prism, OWN, 0.12F, 0, 0.1F, 0.11F, 0.58F, 0.2F, 0.14F),
        LEANING(prism, OWN, -0.14F, 0, 0.05F, 0.12F, 0.66F, -0.22F, 0.08F),
        LEANING(prism, OWN, 0.02F, 0, -0.15F, 0.1F, 0.48F, 0.05F, -0.22F))},
    {"post", 2, 0, true, PARTS(TRUNK(PALE, 0.06F, 1.5F), PART(prism, OWN, 0, 1.4F, 0, 0.3F, 0.6F))},
    {"depot", 10, 0.8F, true, PARTS(PART(box, GREY, 0, -0.2F, 0, 0.68F, 0.25F),
        PART(box, PALE, 0, 0.05F, 0, 0.64F, 0.35F), PART(roof, OWN, 0, 0.4F, 0, 0.76F, 0.26F),
        PART(box, PALE, 0, 0.66F, 0, 0.14F, 0.14F), PART(roof, OWN, 0, 0.8F, 0, 0.21F, 0.12F),
        PART(box, BARK, 0, 0, 0.37F, 0.17F, 0.3F),
        PART(box, GREY, -0.28F, 0.19F, 0.4F, 0.085F, 0.12F),
        PART(box, GREY, 0.28F, 0.19F, 0.4F, 0.085F, 0.12F))},
};
/* clang-format on */

const struct model *model_named(const char *name, const char *otherwise)
{
    for (size_t i = 0; i < COUNT_OF(models); i++)
        if (strcmp(models[i].name, name) == 0)
            return &models[i];
    return model_named(otherwise, models[0].name);
}

static float stray(struct random *random, float reach)
{
    return (2 * random_unit(random) - 1) * reach;
}

static void make_ring(const struct model_part *part, int ring, struct random *random,
                      struct gltf_vector corners[MAX_SIDES])
{
    const struct form *form = part->form;
    float y = form->rings[ring].y, radius = form->rings[ring].radius * part->radius;

    for (int i = 0; i < form->sides; i++) {
        double angle = 2 * PI * (i + 0.5 + (form->is_twisted ? ring / 2.0 : 0)) / form->sides;
        float reach = radius + stray(random, form->roughness * radius);
        float lift = stray(random, form->roughness * min_float(radius, part->height / 2));
        corners[i] = (struct gltf_vector){
            part->foot.x + y * part->lean_x + reach * (float)portable_cos(angle),
            part->foot.y + y * part->height + lift,
            part->foot.z + y * part->lean_z - reach * (float)portable_sin(angle),
        };
    }
}

/* A facet has one texel of its stuff, which is lighter the higher it lies in its part. */
static void add_facet(struct gltf_surface *surface, const struct model_part *part,
                      struct gltf_vector a, struct gltf_vector b, struct gltf_vector c)
{
    float height = ((a.y + b.y + c.y) / 3 - part->foot.y) / part->height;
    float shade = part->form == &box || part->form == &stem ? 0.6F : clamp_float(height, 0, 0.99F);
    float u = ((float)part->stuff + 0.5F) / STUFFS, v = (floorf(shade * SHADES) + 0.5F) / SHADES;
    const struct gltf_vertex corners[] = {{a, .u = u, v}, {b, .u = u, v}, {c, .u = u, v}};

    surface_add_face(surface, corners, COUNT_OF(corners));
}

static void add_part(struct gltf_surface *surface, const struct model_part *part,
                     struct random *random)
{
    struct gltf_vector lower[MAX_SIDES], upper[MAX_SIDES];
    int sides = part->form->sides;

    make_ring(part, 0, random, lower);
    for (int ring = 1; ring < part->form->ring_count; ring++) {
        make_ring(part, ring, random, upper);
        for (int i = 0; i < sides; i++) {
            int next = (i + 1) % sides;
            add_facet(surface, part, lower[i], lower[next], upper[i]);
            add_facet(surface, part, lower[next], upper[next], upper[i]);
        }
        memcpy(lower, upper, sizeof lower);
    }
}

static int add_swatches(struct gltf *gltf, const char *name, struct colour own)
{
    const struct colour stuffs[STUFFS] = {own, RGB(0x6A4E36), RGB(0xE4DFD0), RGB(0x7C7870)};
    struct colour texels[SHADES][STUFFS * SWATCH_TEXELS];
    struct text png = {0};

    for (int shade = 0; shade < SHADES; shade++)
        for (int x = 0; x < STUFFS * SWATCH_TEXELS; x++)
            texels[shade][x] = colour_shade(stuffs[x / SWATCH_TEXELS],
                                            mix_float(0.8F, 1.1F, (float)shade / SHADES));
    png_write(&png, &(struct png_samples){texels, STUFFS * SWATCH_TEXELS, SHADES, TYPE_U8,
                                          .channels = 3});
    int material = gltf_add_material(gltf, &(struct gltf_material){name, .png = &png});
    text_free(&png);
    return material;
}

int model_add_mesh(struct gltf *gltf, const struct model *model, const char *name,
                   struct colour colour)
{
    struct gltf_surface surface = {.material = add_swatches(gltf, name, colour)};
    struct random random = random_named(model->name, "model");
    struct text mesh_name = {0};

    for (const struct model_part *part = model->parts; part->form; part++)
        add_part(&surface, part, &random);
    /* Godot 4 gives the nodes of a mesh with such a name one hull between them. */
    text_format(&mesh_name, "%s%s", name, model->is_solid ? "-convcol" : "");
    int mesh = gltf_add_mesh(gltf, mesh_name.bytes, &surface, 1);
    text_free(&mesh_name);
    surface_free(&surface);
    return mesh;
}
