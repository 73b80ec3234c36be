#include "render/font.h"

#include <ctype.h>
#include <stdbool.h>

/* A glyph is strokes parted by spaces, and a stroke is points: a digit for x, then a letter for y.
 * The baseline is at d, small letters reach k and capitals n. A point with a capital letter is not
 * passed through, but pulls the stroke into a curve. */
#define BOWL "3k6K6D0D0K3k"
#define RING "4n8N8D0D0N4n"
/* clang-format off */
/* NOLINTBEGIN(bugprone-suspicious-missing-comma): shared shapes are joined to the rest */
static const char *const glyphs[128] = {
    ['a'] = "1k3k6K6h6d 6h3h0H0D3d6D6f", ['b'] = "0n0d " BOWL, ['c'] = "5k3k0K0D3d5d",
    ['d'] = "6n6d " BOWL, ['e'] = "0h6h6K3k0K0D3d5d", ['f'] = "4n1N1k1d 0k4k",
    ['g'] = "6k6d6A3a1a " BOWL, ['h'] = "0n0d 0h0K3k6K6h6d", ['i'] = "0k0d 0n0n",
    ['j'] = "2k2c2A0a 2n2n", ['k'] = "0n0d 5k0f 2h5d", ['l'] = "0n0e0D1d",
    ['m'] = "0k0d 0h0K2k4K4h4d 4h4K6k8K8h8d", ['n'] = "0k0d 0h0K3k6K6h6d", ['o'] = BOWL,
    ['p'] = "0k0a " BOWL, ['q'] = "6k6a " BOWL, ['r'] = "0k0d 0h0K4k",
    ['s'] = "5k2k0K0H5G5D3d0d", ['t'] = "1m1f1D4d 0k4k", ['u'] = "0k0g0D3d6D6g 6k6d",
    ['v'] = "0k3d6k", ['w'] = "0k2d4j6d8k", ['x'] = "0k6d 6k0d", ['y'] = "0k3d 6k3d2A0a",
    ['z'] = "0k5k0d5d",

    ['A'] = "0d4n8d 2g6g", ['B'] = "0d0n3n6N6I3i0i 3i7I7D3d0d", ['C'] = "7m6N4n0N0D4d6D7e",
    ['D'] = "0d0n3n7N7D3d0d", ['E'] = "6n0n0d6d 0i5i", ['F'] = "6n0n0d 0i5i",
    ['G'] = "7m6N4n0N0D4d7D7f7i4i", ['H'] = "0n0d 7n7d 0i7i", ['I'] = "0n0d",
    ['J'] = "4n4g4D1d0d", ['K'] = "0n0d 6n0g 2i7d", ['L'] = "0n0d6d", ['M'] = "0d0n4f8n8d",
    ['N'] = "0d0n7d7n", ['O'] = RING, ['P'] = "0d0n3n6N6H3h0h", ['Q'] = RING " 5f8c",
    ['R'] = "0d0n3n6N6H3h0h 3h7d", ['S'] = "6m5N3n0N0J3i6H6D3d1D0e", ['T'] = "0n8n 4n4d",
    ['U'] = "0n0g0D7D7g7n", ['V'] = "0n4d8n", ['W'] = "0n2d4k6d8n", ['X'] = "0n7d 7n0d",
    ['Y'] = "0n4h8n 4h4d", ['Z'] = "0n7n0d7d",

    ['0'] = "3n6N6D0D0N3n", ['1'] = "0l3n3d 0d6d", ['2'] = "0l1N3n6N6J4h0d6d",
    ['3'] = "0m1N3n6N6I2i6I6D3d1D0e", ['4'] = "5d5n0g7g", ['5'] = "6n1n0i3j6J6D3d1D0e",
    ['6'] = "5n0N0h0D3d6D6J3j0J0g", ['7'] = "0n6n2d", ['8'] = "3i0I0N6N6I3i0I0D6D6I3i",
    ['9'] = "1d6D6j6N3n0N0H3h6H6k",

    [' '] = "", ['.'] = "0d0d", [','] = "1d0b", [':'] = "0d0d 0j0j", [';'] = "1d0b 1j1j",
    ['-'] = "0h4h", ['+'] = "0h6h 3k3e", ['='] = "0j6j 0f6f", ['_'] = "0b6b", ['/'] = "0c4n",
    ['('] = "3o0L0E3b", [')'] = "0o3L3E0b", ['['] = "2o0o0b2b", [']'] = "0o2o2b0b",
    ['<'] = "6k0h6e", ['>'] = "0k6h0e", ['\''] = "0n0k", ['"'] = "0n0k 3n3k", ['!'] = "0n0g 0d0d",
    ['%'] = "1d7n 1m1m 7e7e", ['#'] = "1d3n 5d7n 1k8k 0g7g", ['*'] = "0m4i 4m0i", ['|'] = "0o0b",
    ['?'] = "0m1N3n6N6J3i3g 3d3d",
};
/* NOLINTEND(bugprone-suspicious-missing-comma) */
/* clang-format on */

/* In the glyphs' own units. */
#define LINE_HEIGHT 17.0F
#define TOP_OF_LINE 15.5F
#define PEN_WIDTH 1.35F
enum { LETTER_GAP = 3, SPACE_WIDTH = 1, CURVE_STEPS = 6, MAX_SEGMENTS = 96 };

struct point {
    float x, y;
};

struct outline {
    struct stroke segments[MAX_SEGMENTS];
    int count;
    struct point pen;
};

static const char *glyph_of(char c)
{
    return isascii(c) && glyphs[(int)c] ? glyphs[(int)c] : glyphs['?'];
}

static int advance_of(const char *glyph)
{
    int width = *glyph ? 0 : SPACE_WIDTH;

    for (; *glyph; glyph++)
        if (isdigit((unsigned char)*glyph))
            width = max_int(width, *glyph - '0');
    return width + LETTER_GAP;
}

static struct point point_of(const char *code)
{
    return (struct point){(float)(code[0] - '0'),
                          TOP_OF_LINE - (float)(tolower((unsigned char)code[1]) - 'a')};
}

static struct point between(struct point a, struct point b, float share)
{
    return (struct point){mix_float(a.x, b.x, share), mix_float(a.y, b.y, share)};
}

static void draw_to(struct outline *outline, struct point to, float unit)
{
    outline->segments[outline->count++] = (struct stroke){
        outline->pen.x * unit, outline->pen.y * unit, to.x * unit, to.y * unit, PEN_WIDTH * unit};
    outline->pen = to;
}

static void trace(struct outline *outline, const char *glyph, float unit)
{
    outline->count = 0;
    for (const char *code = glyph; *code; code += code[2] == ' ' ? 3 : 2) {
        struct point point = point_of(code), from = outline->pen;
        if (code == glyph || code[-1] == ' ') {
            outline->pen = point;
        } else if (islower((unsigned char)code[1])) {
            draw_to(outline, point, unit);
        } else {
            /* Between two pulling points, the curve passes through the middle. */
            struct point to =
                between(point, point_of(code + 2), isupper((unsigned char)code[3]) ? 0.5F : 1);
            for (int step = 1; step <= CURVE_STEPS; step++) {
                float t = (float)step / CURVE_STEPS;
                draw_to(outline, between(between(from, point, t), between(point, to, t), t), unit);
            }
        }
    }
}

static bool is_near(float place, float from, float to, float thickness)
{
    float reach = thickness / 2 + 1;

    return place > min_float(from, to) - reach && place < max_float(from, to) + reach;
}

static void keep_near_row(const struct outline *outline, float y, struct outline *near)
{
    near->count = 0;
    for (const struct stroke *at = outline->segments; at < outline->segments + outline->count; at++)
        if (is_near(y, at->y0, at->y1, at->thickness))
            near->segments[near->count++] = *at;
}

static float cover_at(const struct outline *outline, float x, float y)
{
    float cover = 0;

    for (const struct stroke *at = outline->segments; at < outline->segments + outline->count; at++)
        if (is_near(x, at->x0, at->x1, at->thickness))
            cover = max_float(cover, stroke_cover(at, x, y));
    return cover;
}

void font_draw(struct image *image, int x, int y, int size, const char *text, struct colour colour)
{
    float unit = (float)size / LINE_HEIGHT;
    struct outline outline = {0};

    for (int advanced = 1; *text; advanced += advance_of(glyph_of(*text++))) {
        int left = x + (int)((float)advanced * unit); /* whole pixels keep upright strokes sharp */
        if (left >= image->width)
            return;
        trace(&outline, glyph_of(*text), unit);
        for (int row = 0; row <= size; row++) {
            struct outline near;
            keep_near_row(&outline, (float)row + 0.5F, &near);
            for (int column = -size / 8 - 1; column < size; column++)
                image_blend(image, left + column, y + row, colour,
                            cover_at(&near, (float)column, (float)row + 0.5F));
        }
    }
}

int font_width(int size, const char *text)
{
    int units = 0;

    for (; *text; text++)
        units += advance_of(glyph_of(*text));
    return (int)((float)units * (float)size / LINE_HEIGHT + 0.5F);
}
