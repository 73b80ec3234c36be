/* The blocks' textures. Each pattern is a function from a dot's place to its colour. */
#include <stdlib.h>

#include "core/random.h"
#include "formats/raster/png_write.h"
#include "scene/voxel_looks.h"

enum {
    DOTS = 16,      /* along a side */
    DOT_TEXELS = 4, /* so that dots stay square in a program that smooths every texture */
    TEXELS = DOTS * DOT_TEXELS,
    OPAQUE = UINT8_MAX,
};

struct dot {
    float light;  /* 1 for the colour as it is */
    float second; /* the share of the second colour */
    uint8_t alpha;
};

struct canvas {
    struct random random;
    bool is_top;
};

typedef struct dot pattern(const struct canvas *canvas, int x, int y);

/* From 0 to 1, and always the same for one pair of numbers. */
static float chance(const struct canvas *canvas, int a, int b)
{
    struct random random = random_at(canvas->random, a, b);

    return random_unit(&random);
}

static float mottle(const struct canvas *canvas, int a, int b, float depth)
{
    return 1 + depth * (2 * chance(canvas, a, b) - 1);
}

/* Patches two or three dots across. */
static bool in_patch(const struct canvas *canvas, int x, int y, float share)
{
    return chance(canvas, DOTS + (x + y / 2 % 2) / 3, y / 2) < share &&
           chance(canvas, y, x) < 0.85F;
}

static int from_edge(int x, int y)
{
    return min_int(min_int(x, DOTS - 1 - x), min_int(y, DOTS - 1 - y));
}

static struct dot grain(const struct canvas *canvas, int x, int y)
{
    return (struct dot){mottle(canvas, x, y, 0.05F) * mottle(canvas, (x + y) / 3, -y, 0.05F), 0,
                        OPAQUE};
}

static struct dot smooth(const struct canvas *canvas, int x, int y)
{
    return (struct dot){mottle(canvas, x, y, 0.02F), 0, OPAQUE};
}

static struct dot specks(const struct canvas *canvas, int x, int y)
{
    return (struct dot){grain(canvas, x, y).light, in_patch(canvas, x, y, 0.25F), OPAQUE};
}

static struct dot turf(const struct canvas *canvas, int x, int y)
{
    bool is_turf = canvas->is_top || (float)y < 2 + 3 * chance(canvas, x, -1);

    return (struct dot){mottle(canvas, x, y, 0.09F), is_turf, OPAQUE};
}

/* Courses of pieces with dark joints, each course half a piece on from the last. */
static struct dot courses(const struct canvas *canvas, int x, int y, int length, int height)
{
    int course = y / height, along = (x + course % 2 * length / 2) % DOTS;
    bool is_joint = y % height == height - 1 || along % length == length - 1;
    float light = is_joint ? 0.68F : mottle(canvas, along / length, -course - 1, 0.07F);

    return (struct dot){light * (y % height == 0 ? 1.08F : 1) * mottle(canvas, x, y, 0.04F),
                        in_patch(canvas, x, y, 0.35F), OPAQUE};
}

static struct dot bricks(const struct canvas *canvas, int x, int y)
{
    return courses(canvas, x, y, DOTS / 2, DOTS / 4);
}

static struct dot planks(const struct canvas *canvas, int x, int y)
{
    return courses(canvas, x, y, DOTS, DOTS / 4);
}

static struct dot cobbles(const struct canvas *canvas, int x, int y)
{
    int sag = (int)(3 * chance(canvas, x / 4, -DOTS));

    return courses(canvas, x, (y + sag) % DOTS, DOTS / 4, DOTS / 4);
}

static struct dot bark(const struct canvas *canvas, int x, int y)
{
    if (canvas->is_top && from_edge(x, y) > 0)
        return (struct dot){from_edge(x, y) % 2 ? 1 : 0.86F, 1, OPAQUE};
    return (struct dot){mottle(canvas, x, (y + 3 * x) % DOTS / 6, 0.16F), 0, OPAQUE};
}

static struct dot leaves(const struct canvas *canvas, int x, int y)
{
    float light = chance(canvas, -x, y) < 0.14F ? 0.62F : mottle(canvas, (x + y) / 2, y, 0.18F);

    return (struct dot){light, in_patch(canvas, x, y, 0.14F), OPAQUE};
}

static struct dot tile(const struct canvas *canvas, int x, int y)
{
    float bevel = x == DOTS - 1 || y == DOTS - 1 ? 0.78F : from_edge(x, y) == 0 ? 1.1F : 1;

    return (struct dot){bevel * mottle(canvas, x / 2, y, 0.03F), 0, OPAQUE};
}

static struct dot carved(const struct canvas *canvas, int x, int y)
{
    return (struct dot){tile(canvas, x, y).light * (from_edge(x, y) % 3 == 2 ? 0.76F : 1), 0,
                        OPAQUE};
}

static struct dot lamp(const struct canvas *canvas, int x, int y)
{
    float glow = (float)from_edge(x, y) / 6 * mottle(canvas, x / 2, y / 2, 0.6F);

    return (struct dot){1, min_float(glow, 1), OPAQUE};
}

static struct dot glass(const struct canvas *canvas, int x, int y)
{
    bool is_glint = (x + y == 8 || x + y == 11) && from_edge(x, y) > 2;

    (void)canvas;
    return (struct dot){1, 0, from_edge(x, y) == 0 ? 230 : is_glint ? 150 : 60};
}

static struct dot ripples(const struct canvas *canvas, int x, int y)
{
    return (struct dot){mottle(canvas, (x + 5 * y) % DOTS / 4, y, 0.06F), 0, 170};
}

static struct dot blades(const struct canvas *canvas, int x, int y)
{
    float top = (float)abs(2 * x - DOTS) / 3 + 9 * chance(canvas, x, -1);

    return (struct dot){mottle(canvas, x, -2, 0.12F) * (1.15F - (float)y / (3 * DOTS)), 0,
                        x % 2 && (float)y > top ? OPAQUE : 0};
}

static struct dot flower(const struct canvas *canvas, int x, int y)
{
    int across = abs(2 * x - DOTS + 1) / 2;
    bool is_head = across + abs(y - 7) < 3, is_stalk = across == 0 && y > 7;

    return (struct dot){mottle(canvas, x, y, 0.1F), y < 10, is_head || is_stalk ? OPAQUE : 0};
}

static void draw(const struct voxel_look *look, bool is_top, uint8_t texels[TEXELS][TEXELS][4])
{
    static pattern *const patterns[] = {
        [PATTERN_GRAIN] = grain,   [PATTERN_SMOOTH] = smooth,   [PATTERN_SPECKS] = specks,
        [PATTERN_TURF] = turf,     [PATTERN_BRICKS] = bricks,   [PATTERN_COBBLES] = cobbles,
        [PATTERN_PLANKS] = planks, [PATTERN_BARK] = bark,       [PATTERN_LEAVES] = leaves,
        [PATTERN_TILE] = tile,     [PATTERN_CARVED] = carved,   [PATTERN_LAMP] = lamp,
        [PATTERN_GLASS] = glass,   [PATTERN_RIPPLES] = ripples, [PATTERN_BLADES] = blades,
        [PATTERN_FLOWER] = flower,
    };
    struct canvas canvas = {random_named(look->name, "texture"), is_top};

    for (int y = 0; y < TEXELS; y++)
        for (int x = 0; x < TEXELS; x++) {
            struct dot dot = patterns[look->pattern](&canvas, x / DOT_TEXELS, y / DOT_TEXELS);
            struct colour colour =
                colour_shade(colour_mix(look->colour, look->second, dot.second), dot.light);
            texels[y][x][0] = colour.red;
            texels[y][x][1] = colour.green;
            texels[y][x][2] = colour.blue;
            texels[y][x][3] = dot.alpha;
        }
}

int voxel_add_material(struct gltf *gltf, const struct voxel_look *look, bool is_top)
{
    bool is_clear = look->shape == VOXEL_PANE || look->shape == VOXEL_LIQUID;
    bool is_plant = look->shape == VOXEL_PLANT;
    uint8_t texels[TEXELS][TEXELS][4];
    struct text png = {0}, name = {0};

    draw(look, is_top, texels);
    png_write(&png, &(struct png_samples){texels, TEXELS, TEXELS, TYPE_U8, .channels = 4});
    text_format(&name, "%s%s", look->name, is_top ? "-top" : "");
    struct gltf_material material = {
        name.bytes,
        &png,
        .gloss = is_clear ? 0.7F : 0,
        .clarity = is_clear   ? GLTF_CLEAR
                   : is_plant ? GLTF_CUT_OUT
                              : GLTF_OPAQUE,
        .is_tiled = true,
        .is_two_sided = look->shape == VOXEL_LIQUID,
        .glows = look->pattern == PATTERN_LAMP,
    };
    int number = gltf_add_material(gltf, &material);
    text_free(&png);
    text_free(&name);
    return number;
}
