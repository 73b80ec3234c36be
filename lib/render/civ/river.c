/* Lengths are in squares, and points are measured from the middle of the tile. */
#include "render/civ/river.h"

#include "civ/map.h"

enum {
    CURVE_PIECES = 8,
    PLUME_RINGS = 8,
};

#define WATER_WIDTH 0.22F
#define BANKS_WIDTH 0.32F
#define BANK_LIGHT 0.6F
#define BOW 0.16F
#define PLUME_RADIUS 0.36F
#define PLUME_RING_OPACITY 0.22F

struct point {
    float x, z;
};

struct pen {
    struct image *tile;
    float width;
    struct colour colour;
};

static struct point edge_of(int heading)
{
    return (struct point){(float)civ_headings[heading].x / 2, (float)civ_headings[heading].z / 2};
}

static struct point between(struct point from, struct point to, float share)
{
    return (struct point){mix_float(from.x, to.x, share), mix_float(from.z, to.z, share)};
}

static float pixel_of(const struct image *tile, float coordinate)
{
    return (coordinate + 0.5F) * (float)tile->width;
}

/* A quadratic Bezier curve. */
static void draw_curve(struct pen pen, struct point from, struct point pull, struct point to)
{
    struct image *tile = pen.tile;
    struct point last = from;

    for (int piece = 1; piece <= CURVE_PIECES; piece++) {
        float share = (float)piece / CURVE_PIECES;
        struct point next = between(between(from, pull, share), between(pull, to, share), share);
        image_line(tile, pixel_of(tile, last.x), pixel_of(tile, last.z), pixel_of(tile, next.x),
                   pixel_of(tile, next.z), pen.width * (float)tile->width, pen.colour, 1);
        last = next;
    }
}

/* Joins each link to the next one round. A lone link rises in the middle. */
static void draw_reaches(struct pen pen, unsigned links, float bow)
{
    const struct point middle = {0, 0};

    if (__builtin_popcount(links) != 2) { /* a pond, or a fork whose middle the curves would miss */
        draw_curve(pen, middle, middle, middle);
        bow = 0;
    }
    for (int heading = 0; heading < CIV_HEADINGS; heading++) {
        if (!(links >> heading & 1))
            continue;
        int next = (heading + 1) % CIV_HEADINGS;
        while (!(links >> next & 1))
            next = (next + 1) % CIV_HEADINGS;

        bool is_straight = (next + 2) % CIV_HEADINGS == heading;
        struct point aside =
            civ_headings[heading].x ? (struct point){0, bow} : (struct point){bow, 0};
        draw_curve(pen, edge_of(heading), is_straight ? aside : middle,
                   next == heading ? middle : edge_of(next));
    }
}

void civ_draw_river(struct image *tile, unsigned links, bool is_odd, struct colour water)
{
    float bow = is_odd ? BOW : -BOW;

    draw_reaches((struct pen){tile, BANKS_WIDTH, colour_shade(water, BANK_LIGHT)}, links, bow);
    draw_reaches((struct pen){tile, WATER_WIDTH, water}, links, bow);
}

void civ_draw_mouths(struct image *tile, unsigned links, struct colour water)
{
    for (int heading = 0; heading < CIV_HEADINGS; heading++) {
        struct point mouth = edge_of(heading);
        for (int ring = 0; links >> heading & 1 && ring < PLUME_RINGS; ring++) {
            float radius = mix_float(WATER_WIDTH / 2, PLUME_RADIUS, (float)ring / PLUME_RINGS);
            image_disc(tile, pixel_of(tile, mouth.x), pixel_of(tile, mouth.z),
                       radius * (float)tile->width, water, PLUME_RING_OPACITY);
        }
    }
}
