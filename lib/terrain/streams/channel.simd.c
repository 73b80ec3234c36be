#include "terrain/streams/channel.h"

#define DRY_MARGIN_M 0.01F

struct offset {
    float distance, level;
    float behind; /* its upper end, in lengths of the piece */
};

static inline struct offset offset_from(const struct channel *channel, float per_run, float x,
                                        float z)
{
    float share = (x * channel->run_x + z * channel->run_z) * per_run;
    float along = clamp_float(share, 0, 1);
    float east = x - along * channel->run_x, south = z - along * channel->run_z;

    return (struct offset){sqrtf(east * east + south * south),
                           channel->level - along * channel->fall, max_float(-share, 0)};
}

static inline float per_run_squared(const struct channel *channel)
{
    return 1 / (channel->run_x * channel->run_x + channel->run_z * channel->run_z + 1e-12F);
}

/* max(value, 0), with its corner eased over `ease` either way. */
static inline float eased(float value, float ease, float per_ease)
{
    float into = clamp_float(value + ease, 0, 2 * ease);

    return into * into * per_ease / 4 + max_float(value - ease, 0);
}

void SIMD_NAME(channel_cut)(const struct channel *piece, struct area cells,
                            const struct channel_band *band)
{
    const struct channel channel = *piece;
    const struct heightmap map = *band->map;
    float per_run = per_run_squared(&channel), ease = channel.rounding * channel.bank + 1e-6F;
    float climb = channel.climb / sqrtf(per_run);
    float per_ease = 1 / ease, per_fringe = 1.6F / (channel.reach - channel.half_width);

    for (int z = cells.z; z < cells.z + cells.depth; z++) {
        const float *heights = map.heights + (size_t)z * map.width;
        float *restrict cuts = band->cuts + (size_t)(z - band->first) * map.width;
        float south = ((float)z + 0.5F) * map.cell_z - channel.z;

        for (int x = cells.x; x < cells.x + cells.width; x++) {
            float east = ((float)x + 0.5F) * map.cell_x - channel.x;
            struct offset at = offset_from(&channel, per_run, east, south);
            float out = sqrtf(at.distance * at.distance + channel.rounding * channel.rounding) -
                        channel.rounding - channel.half_width;
            float floor =
                at.level + at.behind * climb + max_float(out * channel.bank, -channel.depth);
            float fade = smoothstep(0, 1, (channel.reach - at.distance) * per_fringe);
            float cut = fade * eased(heights[x] - floor, ease, per_ease);
            float to_sea = heights[x] - map.sea_level - DRY_MARGIN_M;
            cut = at.distance < channel.half_width ? cut : min_float(cut, to_sea);
            cuts[x] = max_float(cut, cuts[x]);
        }
    }
}

void SIMD_NAME(channel_flood)(const struct channel *piece, struct area cells,
                              const struct channel_band *band)
{
    const struct channel channel = *piece;
    const struct heightmap map = *band->map;
    float per_run = per_run_squared(&channel);

    for (int z = cells.z; z < cells.z + cells.depth; z++) {
        size_t row = (size_t)(z - band->first) * map.width;
        float *restrict levels = band->levels + row, *restrict nearness = band->nearness + row;
        float south = ((float)z + 0.5F) * map.cell_z - channel.z;

        for (int x = cells.x; x < cells.x + cells.width; x++) {
            float east = ((float)x + 0.5F) * map.cell_x - channel.x;
            struct offset at = offset_from(&channel, per_run, east, south);
            float near = 1 / (at.distance + map.cell_x);
            bool takes = (at.distance < channel.half_width) & (near > nearness[x]);
            levels[x] = takes ? at.level : levels[x];
            nearness[x] = takes ? near : nearness[x];
        }
    }
}
