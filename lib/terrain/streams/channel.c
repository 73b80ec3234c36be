#include "terrain/streams/channel.h"

#include "core/memory.h"
#include "terrain/bands.h"

struct digging {
    const struct channel *channels;
    const struct heightmap *map;
    float *levels;
    struct list {
        int *numbers, count;
    } * bands; /* the pieces that reach into each */
};

static int cell_at(float metres, float cell, int side)
{
    return (int)clamp_float(metres / cell + 0.5F, 0, (float)side);
}

/* The cells whose centres may be within `reach` of the piece. */
static struct area cells_near(const struct channel *channel, float reach,
                              const struct heightmap *map)
{
    int west = cell_at(channel->x + min_float(channel->run_x, 0) - reach, map->cell_x, map->width);
    int east = cell_at(channel->x + max_float(channel->run_x, 0) + reach, map->cell_x, map->width);
    int north = cell_at(channel->z + min_float(channel->run_z, 0) - reach, map->cell_z, map->depth);
    int south = cell_at(channel->z + max_float(channel->run_z, 0) + reach, map->cell_z, map->depth);

    return (struct area){west, north, east - west, south - north};
}

static void dig_band(void *context, int first, int end)
{
    const struct digging *job = context;
    const struct heightmap *map = job->map;
    const struct list pieces = job->bands[first / BAND_ROWS];
    struct area rows = {0, first, map->width, end - first};
    size_t start = (size_t)first * map->width, count = (size_t)rows.width * rows.depth;
    struct channel_band band = {map, first, .levels = job->levels ? job->levels + start : NULL};

    for (size_t i = 0; band.levels && i < count; i++)
        band.levels[i] = NAN;
    if (!pieces.count)
        return;
    band.cuts = mem_alloc(count, sizeof *band.cuts);
    band.nearness = band.levels ? mem_alloc(count, sizeof *band.nearness) : NULL;
    for (int i = 0; i < pieces.count; i++) {
        const struct channel *channel = &job->channels[pieces.numbers[i]];
        struct area banks = area_overlap(cells_near(channel, channel->reach, map), rows);
        struct area bed = area_overlap(cells_near(channel, channel->half_width, map), rows);
        SIMD_PICK_LOOPS(channel_cut)(channel, banks, &band);
        if (band.levels)
            SIMD_PICK_LOOPS(channel_flood)(channel, bed, &band);
    }
    for (size_t i = 0; i < count; i++)
        map->heights[start + i] -= band.cuts[i];
    mem_free(band.cuts);
    mem_free(band.nearness);
}

void channels_dig(const struct channel *channels, int count, const struct heightmap *map,
                  float *levels)
{
    int band_count = ceil_div(map->depth, BAND_ROWS);
    struct digging job = {channels, map, levels, mem_alloc(band_count, sizeof *job.bands)};

    for (int number = 0; number < count; number++) {
        struct area cells = cells_near(&channels[number], channels[number].reach, map);
        int end = ceil_div(cells.z + cells.depth, BAND_ROWS);
        for (struct list *band = job.bands + cells.z / BAND_ROWS; band < job.bands + end; band++) {
            band->numbers = mem_grow(band->numbers, band->count + 1, sizeof *band->numbers);
            band->numbers[band->count++] = number;
        }
    }
    bands_run(map->depth, dig_band, &job);
    for (int band = 0; band < band_count; band++)
        mem_free(job.bands[band].numbers);
    mem_free(job.bands);
}
