#include "orebound/biomes.h"

#include "core/memory.h"
#include "orebound/biome_rules.h"
#include "orebound/island.h"
#include "terrain/bands.h"
#include "terrain/slope.h"

/* On the usual island; they grow and shrink with the map, down to a few cells. */
#define EDGE_PERIOD_M 70.0F
#define HOLLOW_SPREAD_M 14.0F

#define SEASIDE_CELLS 4.0F /* the spread of the search for the sea, on a coarse copy */

struct assignment {
    struct biome_rules rules;
    const struct heightmap *map;
    const float *moisture, *temperature;
    struct smooth_field mean, climate_noise, line_noise, seaward;
    uint8_t *rough, *biomes;
};

static void choose_band(void *context, int first, int end)
{
    const struct assignment *job = context;
    int width = job->map->width;
    struct field scratch = field_new(width, 6);
    float *east = field_row(scratch, 0), *south = field_row(scratch, 1);
    float *mean = field_row(scratch, 2), *climate = field_row(scratch, 3);
    float *lines = field_row(scratch, 4), *seaward = field_row(scratch, 5);

    for (int z = first; z < end; z++) {
        size_t row = (size_t)z * width;
        struct biome_inputs inputs = {
            .height = job->map->heights + row,
            .moisture = job->moisture + row,
            .temperature = job->temperature + row,
            .east = east,
            .south = south,
            .mean = mean,
            .climate = climate,
            .lines = lines,
            .seaward = seaward,
        };
        SIMD_PICK_LOOPS(slope_row)(job->map, z, east, south);
        smooth_field_row(&job->mean, z, mean);
        smooth_field_row(&job->climate_noise, z, climate);
        smooth_field_row(&job->line_noise, z, lines);
        smooth_field_row(&job->seaward, z, seaward);
        SIMD_PICK_LOOPS(biome_choose_row)(&job->rules, &inputs, width, job->rough + row);
    }
    field_free(scratch);
}

static void tidy_band(void *context, int first, int end)
{
    const struct assignment *job = context;
    size_t width = job->map->width;

    for (int z = first; z < end; z++) {
        const uint8_t *row = job->rough + z * width;
        const uint8_t *rows[3] = {z > 0 ? row - width : row, row,
                                  z + 1 < job->map->depth ? row + width : row};
        SIMD_PICK_LOOPS(biome_tidy_row)(rows, job->map->width, job->biomes + z * width);
    }
}

/* By height alone, the flood plain of every river would be beach. */
static struct smooth_field find_seaward(const struct heightmap *map, float spread)
{
    int halvings = field_halvings(heightmap_cell(map), spread / 3);
    struct field sea = field_shrink(field_of_heights(map), halvings);

    for (size_t cell = 0; cell < field_cells(sea); cell++)
        sea.values[cell] = sea.values[cell] <= map->sea_level ? 1 : 0;
    field_blur(sea, SEASIDE_CELLS);
    return smooth_field_from(sea, halvings, map->width, map->depth);
}

static struct biome_rules settle_rules(const struct biome_params *params,
                                       const struct heightmap *map)
{
    struct rise rise = climate_rise(map);
    struct biome_rules rules = {*params, map->sea_level, rise.height,
                                slope_of_degrees(params->cliff)};

    if (isnan(params->mountain_line))
        rules.params.mountain_line = rise.foot + BIOMES_MOUNTAIN_SHARE * rise.height;
    if (isnan(params->snow_line))
        rules.params.snow_line = rise.foot + BIOMES_SNOW_SHARE * rise.height;
    return rules;
}

void biomes_assign(const struct biome_params *params, struct random random,
                   const struct heightmap *map, const float *moisture, const float *temperature,
                   uint8_t *biomes)
{
    float cell = heightmap_cell(map), scale = island_scale(map);
    float period = max_float(EDGE_PERIOD_M * scale, 12 * cell);
    float spread = max_float(HOLLOW_SPREAD_M * scale, 2 * cell);
    int octaves = period > 32 * cell ? 3 : 2;
    struct assignment job = {
        .rules = settle_rules(params, map),
        .map = map,
        .moisture = moisture,
        .temperature = temperature,
        .mean = field_local_mean(map, spread),
        .climate_noise =
            fractal_field(&(struct fractal){random_at(random, 0, 0), period, octaves, 0.6F}, map),
        .line_noise =
            fractal_field(&(struct fractal){random_at(random, 1, 0), period, octaves, 0.6F}, map),
        .seaward = find_seaward(map, spread),
        .rough = mem_alloc_unset(heightmap_cells(map), 1),
        .biomes = biomes,
    };

    bands_run(map->depth, choose_band, &job);
    bands_run(map->depth, tidy_band, &job);
    field_free(job.mean.stored);
    field_free(job.climate_noise.stored);
    field_free(job.line_noise.stored);
    field_free(job.seaward.stored);
    mem_free(job.rough);
}
