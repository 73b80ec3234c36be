#include "render/civ/sprites.h"

#include <math.h>

/* Coordinates are hundredths of the tile's side. */
struct mark {
    enum {
        END,
        STROKE,   /* from the first point to the second; the fifth number is its thickness */
        TRIANGLE, /* clockwise */
    } shape;
    int8_t numbers[6];
    uint32_t paint; /* 0xRRGGBB, or a shade of the ground */
};

enum {
    MAX_MARKS = 10,
    GROUND = 1 << 24,
};

#define OVERLAY_SIZE 0.82F /* so that the terrain shows behind a special or a hut */

/* clang-format off */
#define SHADE(percent) (GROUND | (percent))
#define LINE(x0, y0, x1, y1, thickness, paint) {STROKE, {x0, y0, x1, y1, thickness, 0}, paint}
#define DOT(x, y, diameter, paint)             LINE(x, y, x, y, diameter, paint)
#define TRI(x0, y0, x1, y1, x2, y2, paint)     {TRIANGLE, {x0, y0, x1, y1, x2, y2}, paint}
#define CONE(x, top, base, half, paint)        TRI(x, top, (x) + (half), base, (x) - (half), base, paint)

static const struct mark terrains[CIV_TERRAINS][MAX_MARKS] = {
    [CIV_DESERT] = {LINE(18, 40, 34, 30, 5, SHADE(82)), LINE(34, 30, 52, 40, 5, SHADE(82)),
                    LINE(46, 72, 63, 62, 5, SHADE(82)), LINE(63, 62, 82, 72, 5, SHADE(82))},
    [CIV_PLAINS] = {LINE(22, 32, 40, 32, 4, SHADE(84)), LINE(58, 48, 78, 48, 4, SHADE(84)),
                    LINE(30, 70, 50, 70, 4, SHADE(84))},
    [CIV_GRASSLAND] = {LINE(26, 26, 31, 40, 4, SHADE(80)), LINE(38, 26, 33, 40, 4, SHADE(80)),
                       LINE(44, 58, 49, 72, 4, SHADE(80)), LINE(56, 58, 51, 72, 4, SHADE(80))},
    [CIV_FOREST] = {LINE(30, 55, 30, 66, 6, 0x4A3520), CONE(30, 8, 58, 20, SHADE(55)),
                    LINE(66, 78, 66, 89, 6, 0x4A3520), CONE(66, 24, 81, 23, SHADE(48))},
    [CIV_HILLS] = {DOT(62, 44, 50, SHADE(66)), DOT(60, 46, 42, SHADE(120)),
                   LINE(36, 59, 88, 59, 22, SHADE(100)), DOT(38, 74, 56, SHADE(66)),
                   DOT(36, 76, 48, SHADE(120)), LINE(0, 94, 100, 94, 32, SHADE(100))},
    [CIV_MOUNTAINS] = {CONE(50, 8, 88, 44, SHADE(58)), TRI(50, 8, 44, 88, 6, 88, SHADE(122)),
                       CONE(50, 8, 38, 17, 0xFFFFFF)},
    [CIV_TUNDRA] = {DOT(28, 30, 9, SHADE(72)), DOT(70, 42, 9, SHADE(72)), DOT(42, 72, 9, SHADE(72)),
                    LINE(52, 24, 66, 24, 6, 0xFFFFFF), LINE(18, 54, 34, 54, 6, 0xFFFFFF),
                    LINE(64, 72, 78, 72, 6, 0xFFFFFF)},
    [CIV_ARCTIC] = {LINE(20, 38, 40, 30, 4, 0xB5D3E8), LINE(40, 30, 52, 42, 4, 0xB5D3E8),
                    LINE(48, 70, 78, 62, 4, 0xB5D3E8)},
    [CIV_SWAMP] = {LINE(16, 48, 48, 48, 7, 0x7FD0DC), LINE(48, 80, 84, 80, 7, 0x7FD0DC),
                   LINE(32, 42, 32, 18, 4, SHADE(48)), LINE(28, 42, 20, 26, 4, SHADE(48)),
                   LINE(36, 42, 44, 26, 4, SHADE(48)), LINE(66, 74, 66, 50, 4, SHADE(48)),
                   LINE(62, 74, 54, 58, 4, SHADE(48)), LINE(70, 74, 78, 58, 4, SHADE(48))},
    [CIV_JUNGLE] = {DOT(32, 34, 42, SHADE(66)), DOT(29, 30, 28, SHADE(140)),
                    DOT(68, 44, 42, SHADE(66)), DOT(65, 40, 28, SHADE(150)),
                    DOT(44, 70, 42, SHADE(66)), DOT(41, 66, 28, SHADE(140))},
};

static const struct mark badge[MAX_MARKS] = {DOT(50, 50, 90, 0x2B2A28), DOT(50, 50, 81, 0xFFFBEE)};

static const struct mark specials[CIV_SPECIALS][MAX_MARKS] = {
    [CIV_OASIS] = {LINE(36, 72, 64, 72, 16, 0x2F9BE0), LINE(50, 66, 52, 34, 7, 0x7A4E22),
                   LINE(52, 32, 28, 42, 9, 0x239B3A), LINE(52, 32, 74, 44, 9, 0x239B3A),
                   LINE(52, 32, 36, 23, 8, 0x239B3A), LINE(52, 32, 66, 23, 8, 0x239B3A)},
    [CIV_HORSES] = {LINE(36, 52, 58, 52, 19, 0x8A4B1E), LINE(58, 50, 66, 29, 11, 0x8A4B1E),
                    LINE(66, 28, 77, 37, 10, 0x8A4B1E), LINE(33, 56, 32, 76, 7, 0x8A4B1E),
                    LINE(60, 56, 62, 76, 7, 0x8A4B1E), LINE(28, 47, 19, 60, 5, 0x3A2210)},
    [CIV_GAME] = {LINE(50, 56, 50, 72, 19, 0xC0392B), LINE(46, 52, 28, 38, 6, 0xC0392B),
                  LINE(54, 52, 72, 38, 6, 0xC0392B), LINE(28, 38, 27, 28, 6, 0xC0392B),
                  LINE(72, 38, 73, 28, 6, 0xC0392B), LINE(39, 45, 42, 25, 6, 0xC0392B),
                  LINE(61, 45, 58, 25, 6, 0xC0392B)},
    [CIV_COAL] = {DOT(35, 61, 27, 0x1C1C20), DOT(65, 61, 27, 0x1C1C20), DOT(50, 35, 27, 0x1C1C20)},
    [CIV_GOLD] = {DOT(50, 50, 62, 0xA86F00), DOT(50, 50, 52, 0xFFC814), LINE(38, 44, 45, 36, 8, 0xFFF6C0)},
    [CIV_SEALS] = {LINE(36, 62, 58, 58, 22, 0x56708C), LINE(60, 56, 63, 35, 19, 0x56708C),
                   LINE(64, 34, 76, 34, 9, 0x56708C), LINE(30, 62, 20, 50, 8, 0x56708C),
                   LINE(58, 66, 68, 74, 8, 0x56708C)},
    [CIV_OIL] = {DOT(50, 61, 40, 0x2A1840), CONE(50, 14, 53, 18, 0x2A1840), DOT(43, 63, 9, 0xC9B6F0)},
    [CIV_GEMS] = {CONE(50, 17, 48, 29, 0xF25CC8), TRI(21, 47, 79, 47, 50, 84, 0xB01E8E)},
    [CIV_FISH] = {LINE(39, 50, 50, 50, 19, 0x9CC8E8), TRI(55, 50, 73, 38, 73, 62, 0x9CC8E8),
                  DOT(37, 48, 5, 0x1E4C80)},
};

static const struct mark hut[MAX_MARKS] = {
    LINE(38, 66, 62, 66, 42, 0x2B2A28), LINE(38, 66, 62, 66, 33, 0xFFF1C9),
    CONE(50, 2, 60, 50, 0x2B2A28), CONE(50, 10, 55, 40, 0xF0582A), LINE(50, 70, 50, 79, 14, 0x2B2A28),
};

static const struct mark shield[MAX_MARKS] = {
    TRI(63, 8, 93, 8, 78, 46, 0x24401E), LINE(70, 13, 70, 24, 14, 0x24401E),
    LINE(86, 13, 86, 24, 14, 0x24401E), TRI(63, 26, 93, 26, 78, 45, 0x24401E),
    TRI(67, 11, 89, 11, 78, 39, 0xE4EEFF), LINE(71, 14, 71, 24, 8, 0xE4EEFF),
    LINE(85, 14, 85, 24, 8, 0xE4EEFF), TRI(67, 25, 89, 25, 78, 39, 0xE4EEFF),
};
/* clang-format on */

static void fill_triangle(struct image *tile, const float *corners, struct colour colour)
{
    float normals[3][2];

    for (int i = 0; i < 3; i++) {
        const float *from = &corners[2 * i], *to = &corners[2 * ((i + 1) % 3)];
        float across = to[0] - from[0], down = to[1] - from[1];
        float length = sqrtf(across * across + down * down);
        normals[i][0] = -down / length;
        normals[i][1] = across / length;
    }
    for (int y = 0; y < tile->height; y++) {
        for (int x = 0; x < tile->width; x++) {
            float cover = 1;
            for (int i = 0; i < 3; i++) {
                float inward = ((float)x + 0.5F - corners[2 * i]) * normals[i][0] +
                               ((float)y + 0.5F - corners[2 * i + 1]) * normals[i][1];
                cover *= clamp_float(inward + 0.5F, 0, 1);
            }
            if (cover > 0)
                image_blend(tile, x, y, colour, cover);
        }
    }
}

/* Below a `size` of 1, the marks shrink toward the tile's south-east corner. */
static void draw_marks(struct image *tile, const struct mark *marks, float size,
                       struct colour ground)
{
    float side = (float)tile->width, unit = size * side / 100, inset = (1 - size) * side;

    for (const struct mark *mark = marks; mark < marks + MAX_MARKS && mark->shape != END; mark++) {
        struct colour colour = mark->paint & GROUND
                                   ? colour_shade(ground, (float)(mark->paint - GROUND) / 100)
                                   : HEX(mark->paint);
        float at[6];
        for (int i = 0; i < 6; i++)
            at[i] = inset + unit * (float)mark->numbers[i];
        if (mark->shape == TRIANGLE)
            fill_triangle(tile, at, colour);
        else
            image_line(tile, at[0], at[1], at[2], at[3], at[4] - inset, colour, 1);
    }
}

void civ_draw_terrain(struct image *tile, enum civ_terrain terrain, struct colour ground)
{
    draw_marks(tile, terrains[terrain], 1, ground);
}

/* Fish are most of the specials, and with badges would outshine the land. */
void civ_draw_special(struct image *tile, enum civ_special special)
{
    bool has_badge = special != CIV_NO_SPECIAL && special != CIV_FISH;

    if (has_badge)
        draw_marks(tile, badge, OVERLAY_SIZE, COLOUR_PAPER);
    draw_marks(tile, specials[special], has_badge ? OVERLAY_SIZE : 1, COLOUR_PAPER);
}

void civ_draw_hut(struct image *tile)
{
    draw_marks(tile, hut, OVERLAY_SIZE, COLOUR_PAPER);
}

void civ_draw_shield(struct image *tile)
{
    draw_marks(tile, shield, 1, COLOUR_PAPER);
}
