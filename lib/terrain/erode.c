/* A drop's short run only scratches a fine grid, so the work starts on a coarse copy of the map,
 * where streams cut the valleys. Rain then falls on each copy in turn, and each hands its change on
 * to the next finer one. */
#include "terrain/erode.h"

#include <string.h>

#include "core/memory.h"
#include "terrain/bands.h"
#include "terrain/drainage/fill.h"
#include "terrain/rain.h"
#include "terrain/surround.h"

enum {
    MAX_SCALES = 8,
    SMALLEST_COPY = 16,  /* cells a side */
    SURROUND_CELLS = 14, /* of the coarsest copy */
};

#define COARSER_SHARE 0.3F /* of the drops of one scale, that the next coarser gets */
#define LAKE_SILTING 0.15F /* the share of the change that a lake's bed and sill take */
#define TALLEST_DAM_M 1.0F /* too low to hold a lake */

/* Of the capacity asked for. At full strength, coarse drops would silt up the valleys. */
static const float capacities[MAX_SCALES] = {0.7F, 0.85F, 0.25F, 0.03F, 0.03F, 0.03F, 0.03F, 0.03F};

/* The map at one scale. */
struct scale {
    struct field before;           /* as it came */
    struct smooth_field inherited; /* the change made so far, if any */
    struct field worn;             /* with a margin */
    struct smooth_field exposure;  /* as valleys_cut gave it, if it was called */
    struct field result;
    float sea_level;
};

static float *worn_row(const struct scale *scale, int z)
{
    return scale->worn.values + (size_t)(z + DROPS_MARGIN) * scale->worn.width + DROPS_MARGIN;
}

static void lay_out_band(void *context, int first, int end)
{
    const struct scale *scale = context;
    int width = scale->before.width;

    for (int z = first; z < end; z++) {
        const float *before = field_row(scale->before, z);
        float *row = worn_row(scale, z);
        if (scale->inherited.stored.values)
            smooth_field_row(&scale->inherited, z, row);
        else
            memset(row, 0, width * sizeof *row);
        for (int x = 0; x < width; x++)
            row[x] += before[x];
    }
}

static void collect_change(void *context, int first, int end)
{
    const struct scale *scale = context;

    for (int z = first; z < end; z++) {
        const float *worn = worn_row(scale, z);
        float *row = field_row(scale->result, z);
        for (int x = 0, width = scale->result.width; x < width; x++)
            row[x] = worn[x] - row[x];
    }
}

/* Changes fade out towards the shore, which stays where it is. Holes stay NaN. */
static void collect_heights(void *context, int first, int end)
{
    const struct scale *scale = context;
    int width = scale->result.width;
    float *exposure = mem_alloc_unset(width, sizeof *exposure), sea_level = scale->sea_level;

    for (int x = 0; x < width; x++)
        exposure[x] = 1;
    for (int z = first; z < end; z++) {
        const float *worn = worn_row(scale, z);
        float *row = field_row(scale->result, z);
        if (scale->exposure.stored.values)
            smooth_field_row(&scale->exposure, z, exposure);
        for (int x = 0; x < width; x++) {
            float change = clamp_float(exposure[x], LAKE_SILTING, 1) * (worn[x] - row[x]);
            float above = row[x] - sea_level;
            float most_rise = above > 0 ? 2 * above : -above / 2;
            float most_fall = above > 0 ? 0.85F * above : INFINITY;
            float after = row[x] + clamp_float(change, -most_fall, most_rise);
            bool is_sound =
                ((after > sea_level) == (above > 0)) & (fabsf(after) < HEIGHTMAP_MAX_HEIGHT_M);
            row[x] = is_sound ? after : row[x];
        }
    }
    mem_free(exposure);
}

static int count_scales(const struct erode_params *params, const struct heightmap *map)
{
    int by_size = field_halvings(SMALLEST_COPY, (float)min_int(map->width, map->depth));
    int by_cell = field_halvings(heightmap_cell(map), params->coarsest);

    return clamp_int(1 + min_int(by_size, by_cell), 1, MAX_SCALES);
}

/* Leaves the change in `scale`, for the coarsest copy to inherit. */
static void cut_valleys(const struct erode_params *params, struct random random,
                        const struct heightmap *map, struct field copy, int halvings,
                        struct scale *scale)
{
    float block = (float)(1 << halvings);
    struct field cut = field_shrink(copy, 0);
    struct heightmap coarse = {cut.values,          cut.width,      cut.depth, map->cell_x * block,
                               map->cell_z * block, map->sea_level, false};

    scale->exposure = smooth_field_from(valleys_cut(&params->valleys, random, &coarse), halvings,
                                        map->width, map->depth);
    for (size_t cell = 0; cell < field_cells(cut); cell++)
        cut.values[cell] -= copy.values[cell];
    scale->inherited = smooth_field_from(cut, 0, cut.width, cut.depth);
}

/* The drops to a cell of the copy at this level. */
static float rain_at(const struct erode_params *params, int level, int scales)
{
    float share = 1, own = 0, all = 0;

    for (int i = 0; i < scales; i++, share *= COARSER_SHARE) {
        own = i == level ? share : own;
        all += share;
    }
    return params->rain * own / all * (float)(1 << 2 * level);
}

static void wear_down(const struct erode_params *params, struct random random,
                      const struct heightmap *map, int scales, bool has_streams)
{
    int top = scales - 1;
    struct field heights = field_of_heights(map), copies[MAX_SCALES];
    struct scale scale = {.sea_level = map->sea_level};

    copies[0] = map->has_holes ? field_coarse_ground(map, 0) : heights;
    for (int level = 1; level < scales; level++)
        copies[level] = field_shrink(copies[level - 1], 1);
    if (has_streams)
        cut_valleys(params, random_at(random, 0, 1), map, copies[top], top, &scale);
    for (int level = top; level >= 0; level--) {
        scale.before = copies[level];
        scale.result = level ? copies[level] : heights;
        scale.worn =
            field_new(scale.before.width + 2 * DROPS_MARGIN, scale.before.depth + 2 * DROPS_MARGIN);
        bands_run(scale.before.depth, lay_out_band, &scale);
        field_free(scale.inherited.stored);
        surround_fill(scale.worn, DROPS_MARGIN); /* so that drops run off as they would */

        struct drop_ground ground = {scale.worn, heightmap_cell(map) * (float)(1 << level),
                                     map->sea_level, params->drop, NULL};
        ground.params.capacity *= capacities[level];
        rain_on(ground, random_at(random, level, 0), rain_at(params, level, scales));

        bands_run(scale.before.depth, level ? collect_change : collect_heights, &scale);
        field_free(scale.worn);
        if (level)
            scale.inherited = smooth_field_from(scale.result, 1, copies[level - 1].width,
                                                copies[level - 1].depth);
    }
    field_free(scale.exposure.stored);
    if (map->has_holes)
        field_free(copies[0]);
}

/* With no streams to clear them, the loads that drops set down would dam a narrow valley into a
 * chain of lakes. So no ground may rise far above the level at which it used to spill. */
static void rain_alone(const struct erode_params *params, struct random random,
                       const struct heightmap *map)
{
    struct field spill = field_new(map->width, map->depth);

    fill_hollows(map, spill.values);
    wear_down(params, random, map, 1, false);
    for (size_t cell = 0; cell < field_cells(spill); cell++)
        map->heights[cell] = min_float(spill.values[cell] + TALLEST_DAM_M, map->heights[cell]);
    field_free(spill);
}

static void streams_and_rain(const struct erode_params *params, struct random random,
                             const struct heightmap *map, int scales)
{
    wear_down(params, random, map, scales, true);
    if (params->beds.depth > 0)
        beds_cut(&params->beds, params->valleys.lake_depth, random_at(random, 0, 2), map,
                 scales - 1);
}

void erode(const struct erode_params *params, struct random random, const struct heightmap *map)
{
    int scales = count_scales(params, map);

    if (heightmap_cell(map) > params->coarsest) {
        rain_alone(params, random, map);
    } else if (params->keeps_rim || surround_is_sea(map)) {
        streams_and_rain(params, random, map, scales);
    } else {
        /* Streams end at the edge and cannot cut it, so it is moved out of the way. */
        struct heightmap wide = surround_add(map, SURROUND_CELLS << (scales - 1));
        streams_and_rain(params, random, &wide, scales);
        surround_remove(&wide, map);
    }
}
