#include "orebound/guide.h"

#include "terrain/contour.h"

/* Blurs, in pixels of the sketch: enough to lose their corners, and the steps between shades. */
#define COAST_BLUR 0.6F
#define SHADE_BLUR 1.0F

#define LOWLAND_SHARE 0.12F /* of the land: the darkest, which does not rise */
#define FLAT_CONTRAST 0.08F /* of the brightest shade; less than this is no drawing of heights */

static struct field smoothed(struct field picture, float blur)
{
    int halvings = field_halvings(GUIDE_SIDE, (float)min_int(picture.width, picture.depth));
    struct field small = field_shrink(picture, halvings);
    struct field smooth = field_new(GUIDE_SIDE, GUIDE_SIDE);

    for (int z = 0; z < GUIDE_SIDE; z++)
        for (int x = 0; x < GUIDE_SIDE; x++)
            field_row(smooth, z)[x] =
                guide_at(small, ((float)x + 0.5F) / GUIDE_SIDE, ((float)z + 0.5F) / GUIDE_SIDE);
    field_blur(
        smooth,
        max_float(blur * GUIDE_SIDE / (float)max_int(max_int(small.width, small.depth), 16), 1));
    field_free(small);
    return smooth;
}

static void find_coast(struct field land, struct guide *guide)
{
    struct field cover = smoothed(land, COAST_BLUR);
    int area = 0, shore = 0;

    guide->inland = contour_distances(cover, 0.5F);
    field_free(cover);
    field_blur(guide->inland, 1);
    for (size_t i = 0; i < field_cells(guide->inland); i++) {
        area += guide->inland.values[i] > 0;
        shore += fabsf(guide->inland.values[i]) < 0.5F;
        guide->inland.values[i] /= GUIDE_SIDE;
    }
    guide->has_sea = area < GUIDE_SIDE * GUIDE_SIDE;
    guide->breadth = (float)area / (float)max_int(shore, 1) / GUIDE_SIDE;
}

/* The sea is left out of the blur, or it would darken every shore. */
static void find_rise(struct field sketch, struct field land, struct guide *guide)
{
    struct field rise = smoothed(sketch, SHADE_BLUR), cover = smoothed(land, SHADE_BLUR);
    float deepest = max_float(field_extremes(guide->inland).high, 1.0F / GUIDE_SIDE);

    for (size_t i = 0; i < field_cells(rise); i++)
        rise.values[i] /= max_float(cover.values[i], 0.02F);
    float low = field_quantile(sketch, GUIDE_BLACK, LOWLAND_SHARE),
          high = field_extremes(rise).high;
    for (size_t i = 0; i < field_cells(rise); i++)
        rise.values[i] = high - low > FLAT_CONTRAST * high
                             ? max_float((rise.values[i] - low) / (high - low), 0)
                             : smoothstep(0.3F, 1.1F, guide->inland.values[i] / deepest);
    field_free(cover);
    guide->rise = rise;
}

struct guide guide_of(struct field sketch)
{
    struct field land = field_new(sketch.width, sketch.depth);
    struct guide guide;

    for (size_t i = 0; i < field_cells(land); i++)
        land.values[i] = sketch.values[i] > GUIDE_BLACK;
    find_coast(land, &guide);
    find_rise(sketch, land, &guide);
    field_free(land);
    return guide;
}

void guide_free(struct guide *guide)
{
    field_free(guide->inland);
    field_free(guide->rise);
}
