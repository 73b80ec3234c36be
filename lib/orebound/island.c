#include "orebound/island.h"

#define SAMPLE_SPACING_M 2.0F /* the last octave is several times as broad */
#define CENTRE_PULL 4.2F      /* in standard deviations of the ranges' noise, at mid-edge */

#define MEDIAN_RANGE 0.3F /* half of the ranges' area is under this share of their height */

struct landscape {
    const struct island_params *params;
    float scale, half_width, half_depth;
    struct fractal warp, hills, ranges, ridges;
    struct levelled_fractal moisture, temperature;
    float range_foot, range_top; /* values of the uplift */
    float sag;                   /* of the curve between them; 1 is straight */
};

/* Warps the points, and gives the field whose highest parts become ranges. Folding the noise draws
 * those out into chains. */
static void sample_uplift(const void *context, struct fractal_points *points, float *uplift)
{
    const struct landscape *land = context;
    struct fractal chains = {random_at(land->ranges.stream, 0, 1), 1.5F * land->ranges.period, 2,
                             0.35F};
    float fold[FRACTAL_RUN], pull = CENTRE_PULL * land->params->centring;
    float half_width = land->half_width, half_depth = land->half_depth;

    fractal_warp(&land->warp, land->params->warp * land->scale, points);
    if (land->params->guide) {
        for (int i = 0; i < points->count; i++)
            uplift[i] = guide_at(land->params->guide->rise, points->x[i] / half_width / 2,
                                 points->z[i] / half_depth / 2);
        return;
    }
    fractal_sample(&land->ranges, points, uplift);
    fractal_sample(&chains, points, fold);
    for (int i = 0, count = points->count; i < count; i++) {
        float x = points->x[i] / half_width - 1, z = points->z[i] / half_depth - 1;
        uplift[i] =
            0.8F * uplift[i] - 1.3F * sqrtf(fold[i] * fold[i] + 0.02F) - pull * (x * x + z * z);
    }
}

static void sample_height(const void *context, struct fractal_points *points, float *heights)
{
    const struct landscape *land = context;
    const struct island_params params = *land->params;
    float moisture[FRACTAL_RUN], temperature[FRACTAL_RUN], mountain[FRACTAL_RUN];
    float sharpness[FRACTAL_RUN], hills[FRACTAL_RUN], ridges[FRACTAL_RUN];
    float foot = land->range_foot, span = land->range_top - foot, scale = land->scale;
    float sag = land->sag;

    fractal_sample_levelled(&land->moisture, points, moisture);
    fractal_sample_levelled(&land->temperature, points, temperature);
    sample_uplift(land, points, mountain);
    int count = points->count;
    for (int i = 0; i < count; i++) {
        float up = max_float((mountain[i] - foot) / span, 0);
        up /= up + sag * max_float(1 - up, 0);
        mountain[i] = 1.2F * up * up / (up + 0.2F); /* eased in, so that the foot has no crease */
        float snow = smoothstep(0.1F, -0.15F, temperature[i] - CLIMATE_COOLING * mountain[i]);
        sharpness[i] = 1 - params.snow_smoothing * snow;
    }
    fractal_sample(&land->hills, points, hills);
    fractal_sample_ridges(&land->ridges, points, sharpness, ridges);
    for (int i = 0; i < count; i++) {
        float forest = smoothstep(0.4F, 0.75F, moisture[i]);
        float lowland = mix_float(params.plain_ridges, params.forest_ridges, forest);
        float detail = mix_float(lowland, 1, mountain[i]);
        heights[i] =
            scale * (params.hill_height * (2 + hills[i]) + params.range_height * mountain[i] +
                     params.ridge_height * detail * ridges[i]);
    }
}

/* Every seed gets the same share of mountains, and one highest range. */
static void place_ranges(struct landscape *land, const struct heightmap *map)
{
    struct field uplift = lattice_sample(lattice_overview(map), sample_uplift, land);

    land->range_foot = field_quantile(uplift, -INFINITY, 1 - land->params->ranges);
    land->range_top = max_float(field_extremes(uplift).high, land->range_foot + 1);
    float median = field_quantile(uplift, -INFINITY, 1 - land->params->ranges / 2);
    float share =
        clamp_float((median - land->range_foot) / (land->range_top - land->range_foot), 0.1F, 0.9F);
    land->sag = share * (1 - MEDIAN_RANGE) / (MEDIAN_RANGE * (1 - share));
    field_free(uplift);
}

void island_noise(const struct island_params *params, const char *seed, const struct heightmap *map,
                  float *moisture, float *temperature)
{
    float scale = isnan(params->scale) ? island_scale(map) : params->scale;
    struct landscape land = {
        .params = params,
        .scale = scale,
        .range_top = 1,
        .sag = 1,
        .half_width = (float)map->width * map->cell_x / 2,
        .half_depth = (float)map->depth * map->cell_z / 2,
        .warp = {random_named(seed, "height:warp"), params->warp_period * scale, 3, 0.45F},
        .hills = {random_named(seed, "height:hills"), params->hill_period * scale, params->octaves,
                  0.43F},
        .ranges = {random_named(seed, "height:ranges"), params->range_period * scale, 3, 0.45F},
        .ridges = {random_named(seed, "height:ridges"), params->ridge_period * scale,
                   params->octaves, 0.48F},
        .moisture = climate_noise(&params->moisture, seed, "moisture", map, scale),
        .temperature = climate_noise(&params->temperature, seed, "temperature", map, scale),
    };

    fractal_fill_levelled(&land.moisture, map, moisture);
    fractal_fill_levelled(&land.temperature, map, temperature);
    if (!params->guide)
        place_ranges(&land, map);

    int halvings = field_halvings(heightmap_cell(map), SAMPLE_SPACING_M * scale);
    struct field heights = lattice_sample(lattice_of(map, halvings), sample_height, &land);
    smooth_field_unfold(smooth_field_from(heights, halvings, map->width, map->depth), map->depth,
                        map->heights);
}
