/* A vein is a line of balls that swell toward its middle. */
#include "beta/populate/features.h"

#include "beta/exact/sine.h"
#include "beta/shapes/stencil.h"
#include "core/maths.h"

enum {
    STEPS_PER_BALL = 2,
    VEIN_HEIGHT = 7, /* it lies within this many levels, from its point up */
};

struct line {
    double from[3], to[3]; /* x, y and z in the world */
};

/* In floats, and in the world's coordinates: veins get coarser with distance from the origin. */
static struct line draw_line(struct site *site, struct cell middle, int size)
{
    float angle = java_float(&site->random) * PI_FLOAT;
    float x = (float)(site->west + middle.x), z = (float)(site->north + middle.z);
    float east = table_sin(angle) * (float)size / 8, south = table_cos(angle) * (float)size / 8;
    int first_y = middle.y + java_int(&site->random, 3) + 2;
    int last_y = middle.y + java_int(&site->random, 3) + 2;

    return (struct line){{x + east, first_y, z + south}, {x - east, last_y, z - south}};
}

static void draw_balls(struct site *site, const struct line *line, int size,
                       struct ellipsoid *balls)
{
    struct java_random random = site->random;

    for (int i = 0; i <= size; i++) {
        double centre[3], girth = java_double(&random) * size / 16;
        double swell = table_sin((float)i * PI_FLOAT / (float)size) + 1;
        double radius = (swell * girth + 1) / 2;
        for (int axis = 0; axis < 3; axis++)
            centre[axis] = line->from[axis] + (line->to[axis] - line->from[axis]) * i / size;
        balls[i] = (struct ellipsoid){centre[0], centre[1], centre[2], radius, radius, radius};
    }
    site->random = random;
}

/* The site's columns that the vein may cover along one axis; returns their number. */
static int find_extent(const struct line *line, int axis, int origin, int size, int *first)
{
    double radius = size / 16.0 + 0.5;
    double from = line->from[axis] - origin, to = line->to[axis] - origin;

    *first = max_int((int)((from < to ? from : to) - radius), 0);
    return min_int((int)((from < to ? to : from) + radius) + 1, SITE_SIDE) - *first;
}

/* Host and ore are both opaque and neither reacts, so these can be bare stores. */
static void replace_host(struct site *site, const struct stencil *stencil, struct cell corner,
                         int host, int ore)
{
    for (int x = 0; x < stencil->width; x++)
        for (int z = 0; z < stencil->depth; z++) {
            struct cell foot = cell_add(corner, (struct cell){x, 0, z});
            uint8_t *blocks = site_chunk(site, foot)->blocks + site_index(foot);
            for (uint64_t levels = stencil->columns[x][z]; levels; levels &= levels - 1) {
                uint8_t *block = &blocks[__builtin_ctzll(levels)];
                *block = *block == host ? (uint8_t)ore : *block;
            }
        }
}

static void place_in_host(struct site *site, struct cell middle, struct material ore, int host)
{
    struct line line = draw_line(site, middle, ore.size);
    struct ellipsoid balls[VEIN_MAX_SIZE + 1];
    struct stencil stencil;
    struct cell corner = middle;

    if (middle.y >= site_top(site)) {
        java_skip(&site->random, (unsigned)(ore.size + 1) * STEPS_PER_BALL);
        return;
    }
    draw_balls(site, &line, ore.size, balls);
    int width = find_extent(&line, 0, site->west, ore.size, &corner.x);
    int depth = find_extent(&line, 2, site->north, ore.size, &corner.z);
    stencil_place(&stencil, site->west + corner.x + 0.5, corner.y + 0.5,
                  site->north + corner.z + 0.5, width, depth,
                  min_int(VEIN_HEIGHT, CHUNK_HEIGHT - corner.y));
    SIMD_PICK(stencil_draw)(&stencil, balls, ore.size + 1);
    replace_host(site, &stencil, corner, host, ore.block);
}

void place_vein(struct site *site, struct cell point, struct material material)
{
    place_in_host(site, point, material, BLOCK_STONE);
}

/* The game looks for water half a chunk away from where the clay will lie. */
void place_clay(struct site *site, struct cell point, struct material material)
{
    if (block_is_water(
            site_block(site, cell_add(point, (struct cell){-SITE_INSET, 0, -SITE_INSET}))))
        place_in_host(site, point, material, BLOCK_SAND);
}
