/* A vein is a line of balls that swell toward its middle. */
#include "beta/populate/features.h"

#include <math.h>
#include <pthread.h>
#include <string.h>

#include "beta/exact/sine.h"
#include "beta/shapes/stencil.h"
#include "core/maths.h"

enum {
    STEPS_PER_BALL = 2,
    VEIN_HEIGHT = 8, /* it lies within this many levels, from its point up */
};

/* A ball this far inside another covers no cell more, however the sums are rounded. */
#define WELL_INSIDE 0x1p-12

#define EACH_BYTE UINT64_C(0x0101010101010101)

struct line {
    double from[3], to[3]; /* x, y and z in the world */
};

/* How a vein lies, as drawn. */
struct lie {
    float angle;
    int first_rise, last_rise;
};

static struct lie draw_lie(struct java_random *random)
{
    struct lie lie;

    lie.angle = java_float(random) * PI_FLOAT;
    lie.first_rise = java_int(random, 3) + 2;
    lie.last_rise = java_int(random, 3) + 2;
    return lie;
}

/* In floats, and in the world's coordinates: veins get coarser with distance from the origin. */
static struct line line_of(const struct site *site, struct cell middle, struct lie lie, int size)
{
    float x = (float)(site->west + middle.x), z = (float)(site->north + middle.z);
    float east = table_sin(lie.angle) * (float)size / 8;
    float south = table_cos(lie.angle) * (float)size / 8;

    return (struct line){{x + east, middle.y + lie.first_rise, z + south},
                         {x - east, middle.y + lie.last_rise, z - south}};
}

/* By a vein's size and a ball's number. Drawn from the sine table each time, they would miss the
 * cache. */
static float swells[VEIN_MAX_SIZE + 1][VEIN_MAX_SIZE + 1];

static void list_swells(void)
{
    sine_table_prepare();
    for (int size = 1; size <= VEIN_MAX_SIZE; size++)
        for (int i = 0; i <= size; i++)
            swells[size][i] = table_sin((float)i * PI_FLOAT / (float)size) + 1;
}

void veins_prepare(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;

    pthread_once(&once, list_swells);
}

static void draw_radii(struct site *site, int size, double *radii)
{
    struct java_random random = site->random;

    for (int i = 0; i <= size; i++) {
        double girth = java_double(&random) * size / 16;
        radii[i] = (swells[size][i] * girth + 1) / 2;
    }
    site->random = random;
}

/* A bit for each ball that is not inside another. Most are. */
static uint64_t find_outer_balls(const struct line *line, int size, const double *radii)
{
    double east = line->to[0] - line->from[0], up = line->to[1] - line->from[1];
    double south = line->to[2] - line->from[2];
    double spacing = sqrt(east * east + up * up + south * south) / size + WELL_INSIDE;
    double from_start = 0, from_end = 0; /* the radius that earlier balls cover around this one */
    uint64_t inner = 0;

    for (int i = 0; i <= size; i++) {
        inner |= (uint64_t)(radii[i] < from_start) << i;
        inner |= (uint64_t)(radii[size - i] < from_end) << (size - i);
        from_start = java_max(radii[i], from_start) - spacing;
        from_end = java_max(radii[size - i], from_end) - spacing;
    }
    return ~inner & ((UINT64_C(2) << size) - 1);
}

/* Returns how many there are that matter. */
static int draw_balls(struct site *site, const struct line *line, int size, struct ellipsoid *balls)
{
    double radii[VEIN_MAX_SIZE + 1], centre[3];
    int count = 0;

    draw_radii(site, size, radii);
    for (uint64_t outer = find_outer_balls(line, size, radii); outer; outer &= outer - 1) {
        int i = __builtin_ctzll(outer);
        for (int axis = 0; axis < 3; axis++)
            centre[axis] = line->from[axis] + (line->to[axis] - line->from[axis]) * i / size;
        balls[count++] =
            (struct ellipsoid){centre[0], centre[1], centre[2], radii[i], radii[i], radii[i]};
    }
    return count;
}

/* Fits the stencil around the balls, within the site. Returns the cell at its corner. */
static struct cell fit_stencil(const struct site *site, struct stencil *stencil, int bottom,
                               const struct ellipsoid *balls, int count)
{
    double west = INFINITY, east = -INFINITY, north = INFINITY, south = -INFINITY;

    for (const struct ellipsoid *ball = balls; ball < balls + count; ball++) {
        west = java_min(west, ball->x - ball->radius_x);
        east = java_max(east, ball->x + ball->radius_x);
        north = java_min(north, ball->z - ball->radius_z);
        south = java_max(south, ball->z + ball->radius_z);
    }
    /* A cell is tested at its middle. */
    struct cell corner = {max_int((int)(west - site->west + (0.5 - WELL_INSIDE)), 0), bottom,
                          max_int((int)(north - site->north + (0.5 - WELL_INSIDE)), 0)};
    stencil_place(stencil, site->west + corner.x + 0.5, bottom + 0.5, site->north + corner.z + 0.5,
                  min_int((int)(east - site->west + (0.5 + WELL_INSIDE)), SITE_SIDE) - corner.x,
                  min_int((int)(south - site->north + (0.5 + WELL_INSIDE)), SITE_SIDE) - corner.z,
                  VEIN_HEIGHT);
    return corner;
}

/* 1 in each byte of the word that is not 0. */
static uint64_t nonzero_bytes(uint64_t word)
{
    return ((((word & EACH_BYTE * 0x7F) + EACH_BYTE * 0x7F) | word) >> 7) & EACH_BYTE;
}

/* Host and ore are both opaque and neither reacts, so these can be bare stores. A column's blocks
 * are the bytes of one word. */
static void replace_host(struct site *site, const struct stencil *stencil, struct cell corner,
                         int host, int ore)
{
    const uint64_t level_bits = UINT64_C(0x8040201008040201);

    for (int x = 0; x < stencil->width; x++)
        for (int z = 0; z < stencil->depth; z++) {
            struct cell foot = cell_add(corner, (struct cell){x, 0, z});
            uint8_t *blocks = site_chunk(site, foot)->blocks + site_index(foot);
            uint64_t column,
                inside = nonzero_bytes(stencil->columns[x][z] * EACH_BYTE & level_bits);
            memcpy(&column, blocks, sizeof column);
            column ^= (inside & ~nonzero_bytes(column ^ host * EACH_BYTE)) * (host ^ ore);
            memcpy(blocks, &column, sizeof column);
        }
}

static bool may_have_stone(const struct site *site, int bottom)
{
    struct levels stone = {0};

    for (int i = 0; i < 4; i++)
        stone = levels_either(stone, site->chunks[i / 2][i % 2]->stone);
    return levels_from(stone, bottom) % (1U << VEIN_HEIGHT) != 0;
}

static void place_in_host(struct site *site, struct cell middle, struct material ore, int host)
{
    struct lie lie = draw_lie(&site->random);
    int bottom = min_int(middle.y, CHUNK_HEIGHT - VEIN_HEIGHT);
    struct ellipsoid balls[VEIN_MAX_SIZE + 1];
    struct stencil stencil;

    if (host == BLOCK_STONE && !may_have_stone(site, bottom)) {
        java_skip(&site->random, (unsigned)(ore.size + 1) * STEPS_PER_BALL);
        return;
    }

    struct line line = line_of(site, middle, lie, ore.size);
    int count = draw_balls(site, &line, ore.size, balls);
    struct cell corner = fit_stencil(site, &stencil, bottom, balls, count);
    SIMD_PICK(stencil_draw)(&stencil, balls, count);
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
