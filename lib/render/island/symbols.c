#include "render/island/symbols.h"

#include <math.h>

#define COLOUR_SHADOW HEX(0x14241E)
#define COLOUR_WHITE HEX(0xFFFFFF)
#define SMALLEST_RADIUS 0.6F /* pixels; anything smaller is drawn this size, and fainter */
#define DETAIL_RADIUS 3.5F   /* from which a crown has a shape of its own */

/* A disc at (east, south) from the spot; all lengths are shares of the spot's radius. */
static void dab(struct pixel_spot spot, float east, float south, float size, struct colour colour,
                float opacity)
{
    float radius = size * spot.radius, faint = min_float(radius / SMALLEST_RADIUS, 1);

    image_disc(spot.image, spot.x + east * spot.radius, spot.y + south * spot.radius,
               max_float(radius, SMALLEST_RADIUS), colour, opacity * faint * faint);
}

static void stroke(struct pixel_spot spot, struct point from, struct point to, float width,
                   struct colour colour)
{
    image_line(spot.image, spot.x + from.x * spot.radius, spot.y + from.z * spot.radius,
               spot.x + to.x * spot.radius, spot.y + to.z * spot.radius,
               max_float(width * spot.radius, 0.8F), colour, 1);
}

/* Point `index` of `count` round a circle. */
static struct point round_about(const struct prop *prop, int index, int count, float radius)
{
    double angle = (fmod(prop->rotation, 360) + 360.0 * index / count) * RADIANS_PER_DEGREE;

    return (struct point){radius * (float)portable_cos(angle), radius * (float)portable_sin(angle)};
}

static struct colour facing(struct colour colour, struct point towards, float light)
{
    return colour_shade(colour, light - 0.3F * (towards.x + towards.z));
}

void symbol_shadow(struct pixel_spot spot)
{
    dab(spot, 0.5F, 0.5F, 0.95F, COLOUR_SHADOW, 0.3F);
    dab(spot, 1.05F, 1.05F, 0.65F, COLOUR_SHADOW, 0.16F);
}

static void draw_conifer(struct pixel_spot spot, const struct prop *prop, struct colour colour)
{
    enum { BOUGHS = 9 };

    dab(spot, 0, 0, 0.72F, colour_shade(colour, 0.7F), 1);
    for (int i = 0; i < BOUGHS; i++) {
        struct point tip = round_about(prop, i, BOUGHS, 0.9F);
        stroke(spot, (struct point){0, 0}, tip, 0.3F, facing(colour, tip, 0.95F));
    }
    dab(spot, -0.1F, -0.1F, 0.3F, colour_shade(colour, 1.35F), 0.9F);
}

static void draw_broadleaf(struct pixel_spot spot, const struct prop *prop, struct colour colour)
{
    enum { LOBES = 6 };

    for (int i = 0; i < LOBES; i++) {
        struct point lobe = round_about(prop, i, LOBES, 0.58F);
        dab(spot, lobe.x, lobe.z, 0.5F, facing(colour, lobe, 0.9F), 1);
    }
    dab(spot, -0.14F, -0.14F, 0.5F, colour_shade(colour, 1.15F), 1);
}

void symbol_tree(struct pixel_spot spot, const struct prop *prop, struct colour colour)
{
    enum { LIMBS = 5 };
    int species = prop->kind;

    colour = colour_shade(colour, 1 + 0.13F * clamp_float(prop->tint, -1, 1));
    if (spot.radius < DETAIL_RADIUS) {
        dab(spot, 0, 0, species == SPECIES_SNAG ? 0.5F : 1, colour_shade(colour, 0.85F), 1);
        dab(spot, -0.25F, -0.25F, 0.55F, colour_shade(colour, 1.25F), 0.8F);
    } else if (species == SPECIES_SNAG) {
        for (int i = 0; i < LIMBS; i++)
            stroke(spot, (struct point){0, 0}, round_about(prop, i, LIMBS, 0.85F), 0.16F, colour);
    } else if (species == SPECIES_SPRUCE || species == SPECIES_FIR || species == SPECIES_PINE) {
        draw_conifer(spot, prop, colour);
    } else {
        draw_broadleaf(spot, prop, colour);
    }
}

void symbol_stone(struct pixel_spot spot, const struct prop *prop, struct colour colour)
{
    colour = colour_shade(colour, 1 + 0.1F * clamp_float(prop->tint, -1, 1));
    dab(spot, 0, 0, 1, colour_shade(colour, 0.8F), 1);
    dab(spot, -0.22F, -0.22F, 0.65F, colour_shade(colour, 1.15F), 1);
}

void symbol_dot(struct pixel_spot spot, const struct prop *prop, struct colour colour)
{
    (void)prop;
    dab(spot, 0, 0, 0.9F, colour, 1);
}

void symbol_node(struct pixel_spot spot, struct colour colour)
{
    dab(spot, 0, 0, 1.15F, COLOUR_INK, 0.85F);
    dab(spot, 0, 0, 1, COLOUR_WHITE, 1);
    dab(spot, 0, 0, 0.76F, colour, 1);
}

static void fill_square(struct pixel_spot spot, float size, struct colour colour)
{
    int half = (int)(size * spot.radius + 0.5F);

    image_fill(spot.image, (int)spot.x - half, (int)spot.y - half, 2 * half, 2 * half, colour);
}

void symbol_depot(struct pixel_spot spot)
{
    fill_square(spot, 1.15F, COLOUR_WHITE);
    fill_square(spot, 0.92F, COLOUR_INK);
    fill_square(spot, 0.3F, HEX(0xF2B134));
}

void symbol_waterfall(struct pixel_spot spot)
{
    dab(spot, 0, 0, 1, HEX(0x1F5F96), 1);
    for (int streak = -1; streak <= 1; streak++)
        stroke(spot, (struct point){0.42F * (float)streak, -0.42F},
               (struct point){0.42F * (float)streak, 0.42F}, 0.2F, COLOUR_WHITE);
}
