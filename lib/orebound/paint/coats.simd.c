/* Lays the coats over a short run of cells at a time, keeping only the two strongest looks. */
#include "orebound/paint/painting.h"

#include <string.h>

#include "core/vector.h"

enum { RUN = 64 };

struct run {
    int x, z, length;
    float cues[CUE_COUNT][RUN];
    int32_t top[RUN], under[RUN];
    float top_share[RUN], under_share[RUN];
};

/* The heights so many cells east and south of the run's. The border repeats beyond the map. */
static inline const float *heights_beside(const struct heightmap *map, const struct run *run,
                                          int east, int south, float spare[RUN])
{
    const float *row = map->heights + clamp_int(run->z + south, 0, map->depth - 1) * map->width;
    int first = run->x + east;

    if (first >= 0 && first + RUN <= map->width)
        return row + first;
    for (int i = 0; i < RUN; i++)
        spare[i] = row[clamp_int(first + i, 0, map->width - 1)];
    return spare;
}

static inline const uint8_t *bytes_of(const uint8_t *first, const struct run *run,
                                      uint8_t spare[RUN])
{
    return run->length == RUN ? first : memcpy(memset(spare, 0, RUN), first, run->length);
}

/* Beside a hole these cues are NaN, which meets no condition. */
static void read_shape(const struct painting *job, struct run *restrict run)
{
    const struct heightmap *map = &job->scene->map;
    const struct size span = job->ridge_span;
    const float per_x = 0.5F / map->cell_x, per_z = 0.5F / map->cell_z, sea_level = map->sea_level;
    const float ridge_scale = PAINTING_RIDGE_REACH_M / ((float)span.width * map->cell_x);
    float spare[5][RUN];
    const float *here = heights_beside(map, run, 0, 0, spare[0]);
    const float *west = heights_beside(map, run, -1, 0, spare[1]),
                *east = heights_beside(map, run, 1, 0, spare[2]);
    const float *north = heights_beside(map, run, 0, -1, spare[3]),
                *south = heights_beside(map, run, 0, 1, spare[4]);

    for (int i = 0; i < RUN; i++) {
        struct gradient gradient = {(east[i] - west[i]) * per_x, (south[i] - north[i]) * per_z};
        run->cues[CUE_SLOPE][i] = gradient_size(gradient);
        run->cues[CUE_SHADE][i] = gradient.z;
        run->cues[CUE_DEPTH][i] = sea_level - here[i];
    }
    west = heights_beside(map, run, -span.width, 0, spare[1]);
    east = heights_beside(map, run, span.width, 0, spare[2]);
    north = heights_beside(map, run, 0, -span.depth, spare[3]);
    south = heights_beside(map, run, 0, span.depth, spare[4]);
    for (int i = 0; i < RUN; i++)
        run->cues[CUE_RIDGE][i] =
            (here[i] - (west[i] + east[i] + north[i] + south[i]) * 0.25F) * ridge_scale;
}

static inline void read_bytes(const uint8_t *first, float scale, enum cue cue,
                              struct run *restrict run)
{
    uint8_t spare[RUN];
    const uint8_t *bytes = bytes_of(first, run, spare);

    for (int i = 0; i < RUN; i++)
        run->cues[cue][i] = (float)bytes[i] * scale;
}

static void lay_base(const struct painting *job, const uint8_t *first, struct run *restrict run)
{
    uint8_t spare[RUN];
    const uint8_t *biomes = bytes_of(first, run, spare);

    for (int i = 0; i < RUN; i++)
        run->top[i] = job->base_looks[biomes[i]];
    for (int i = 0; i < RUN; i++) {
        run->under[i] = -1;
        run->top_share[i] = 1;
        run->under_share[i] = 0;
    }
}

/* Returns whether the coat shows anywhere. Most do not, and cost only a comparison. */
static bool weigh_coat(const struct coat *coat, const struct run *run, float cover[RUN])
{
    for (int c = 0; c < coat->condition_count; c++) {
        const float *cue = run->cues[coat->conditions[c].cue];
        const struct feather band = coat->conditions[c].band;
        vi32 within = {0};

        for (int i = 0; i < RUN; i += LANES_32)
            within |= (vf32_load(cue + i) > band.from) & (vf32_load(cue + i) < band.to);
        if (!vector_mask_bits((vi8)within))
            return false;
    }
    for (int i = 0; i < RUN; i++)
        cover[i] = coat->strength;
    for (int c = 0; c < coat->condition_count; c++) {
        const float *cue = run->cues[coat->conditions[c].cue];
        const struct feather band = coat->conditions[c].band;

        for (int i = 0; i < RUN; i++)
            cover[i] *= feather_weight(band, cue[i]);
    }
    return true;
}

static void lay_coat(int32_t look, const float cover[RUN], struct run *restrict run)
{
    for (int i = 0; i < RUN; i++) {
        int32_t top = run->top[i], under = run->under[i];
        float top_share = run->top_share[i] * (1 - cover[i]),
              under_share = run->under_share[i] * (1 - cover[i]);
        bool displaces = (top != look) & (under != look) & (cover[i] > under_share);

        top_share += top == look ? cover[i] : 0;
        under_share += under == look ? cover[i] : 0;
        under_share = displaces ? cover[i] : under_share;
        under = displaces ? look : under;
        run->top[i] = under_share > top_share ? under : top;
        run->under[i] = under_share > top_share ? top : under;
        run->top_share[i] = max_float(under_share, top_share);
        run->under_share[i] = min_float(under_share, top_share);
    }
}

static void write_run(const struct painting *job, int cell, const struct run *run)
{
    uint8_t bytes[PAINT_BLEND + 1][RUN];

    for (int i = 0; i < RUN; i++) {
        int32_t top = run->top[i], under = run->under[i];
        int32_t blend =
            (int32_t)(UINT8_MAX * run->under_share[i] / (run->top_share[i] + run->under_share[i]));

        bytes[PAINT_TOP][i] = (uint8_t)top;
        bytes[PAINT_UNDER][i] = (uint8_t)(blend > 0 ? under : top);
        bytes[PAINT_BLEND][i] = (uint8_t)blend;
    }
    for (int layer = PAINT_TOP; layer <= PAINT_BLEND; layer++)
        memcpy(job->layers[layer] + cell, bytes[layer], run->length);
}

void SIMD_NAME(painting_lay_coats)(const struct painting *job, int first, int end,
                                   const uint8_t *nearness)
{
    const struct scene *scene = job->scene;
    const int width = scene->map.width, rows = end - first;
    float cover[RUN];
    struct run run;

    for (run.z = first; run.z < end; run.z++) {
        for (run.x = 0; run.x < width; run.x += RUN) {
            int cell = run.z * width + run.x;

            run.length = min_int(RUN, width - run.x);
            read_shape(job, &run);
            read_bytes(scene->water + cell, 1, CUE_WATER, &run);
            read_bytes(scene->road + cell, 1, CUE_ROAD, &run);
            for (int feature = 0; feature < PAINTING_FEATURES; feature++)
                read_bytes(nearness + (feature * rows + run.z - first) * width + run.x,
                           1 / (float)(job->steps[feature] + 1), feature, &run);
            lay_base(job, scene->biome + cell, &run);
            for (int i = 0; i < job->coat_count; i++)
                if (weigh_coat(&job->coats[i], &run, cover))
                    lay_coat(job->coats[i].look, cover, &run);
            write_run(job, cell, &run);
        }
    }
}
