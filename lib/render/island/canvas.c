#include "render/island/canvas.h"

#include "core/memory.h"
#include "terrain/bands.h"
#include "terrain/slope.h"

enum {
    MIN_USUAL_PIXELS = 1100, /* a smaller map is enlarged, by a whole number, up to this */
    MAX_USUAL_PIXELS = 4096,
    MAX_USUAL_SCALE = 64,
    SLOPE_SAMPLE_ROWS = 64,
};

/* The sun stands in the north-west, 40 degrees up. */
#define SUN_ACROSS 0.542F
#define SUN_UP 0.643F
#define SKYLIGHT 0.5F /* the share of level ground's light that comes from all round */

/* Slopes are drawn as they are if their mean is within these, and else brought to the nearer, so
 * that a plain shows its shapes, and mountains of unknown cell size are not black and white. */
#define MIN_MEAN_SLOPE 0.14F
#define MAX_MEAN_SLOPE 0.5F
#define MAX_EXAGGERATION 20.0F

#define HOLLOW_SPREAD_CELLS 7.0F

struct canvas canvas_open(struct world *world, const struct view_request *request,
                          const struct ground *ground, struct area usual)
{
    struct area whole = {0, 0, ground->map.width, ground->map.depth};
    struct view_request framed = *request;

    if (usual.width && !request->size.width)
        framed.size = (struct size){usual.width, usual.depth};
    if (usual.width && !view_has_corner(request)) {
        framed.at.x = max_int(usual.x + (usual.width - framed.size.width) / 2, 0);
        framed.at.z = max_int(usual.z + (usual.depth - framed.size.depth) / 2, 0);
    }
    struct area area = view_area(&framed, whole);
    struct view_scales shape = view_proportions(ground->layer);
    int side = (int)fmax(area.width * shape.x, area.depth * shape.z);
    double enlarged = clamp_int(MIN_USUAL_PIXELS / side, 1, MAX_USUAL_SCALE);
    double scale = view_scale(request, enlarged / ceil_div(side, MAX_USUAL_PIXELS));
    double across = scale * shape.x, down = scale * shape.z;
    struct size pixels = picture_size(ceil(area.width * across), ceil(area.depth * down), true);
    struct image image = image_new(pixels.width, pixels.depth, COLOUR_HOLE);

    return (struct canvas){world, request, *ground, area, (float)across, (float)down, image};
}

void canvas_finish(struct canvas *canvas, struct image legend, struct picture *picture)
{
    picture_put(picture, &canvas->image,
                rulers_at_scale(canvas->area, canvas->scale_x, canvas->scale_z), legend);
}

struct painting {
    struct canvas *canvas;
    cell_painter *paint;
    const void *context;
    bool crisp;
    float exaggeration;
    struct smooth_field mean;
};

static float find_exaggeration(const struct heightmap *map)
{
    struct field slopes = field_new(map->width, 2);
    float *east = field_row(slopes, 0), *south = field_row(slopes, 1);
    double sum = 0, count = 0;

    for (int z = 0; z < map->depth; z += ceil_div(map->depth, SLOPE_SAMPLE_ROWS)) {
        SIMD_PICK_LOOPS(slope_row)(map, z, east, south);
        for (int x = 0; x < map->width; x++) {
            if (heightmap_is_land(map, (size_t)z * map->width + x)) {
                sum += sqrtf(east[x] * east[x] + south[x] * south[x]);
                count++;
            }
        }
    }
    field_free(slopes);
    float mean = sum > 0 ? (float)(sum / count) : MIN_MEAN_SLOPE;
    return min_float(clamp_float(mean, MIN_MEAN_SLOPE, MAX_MEAN_SLOPE) / mean, MAX_EXAGGERATION);
}

/* One thread's cells: the area's columns with one more on each side, for two rows at a time. */
struct easel {
    const struct painting *job;
    struct field scratch;
    struct texel *rows[2];
    int held[2];
};

/* `lights` and `steepness` come as the slopes east and south. */
static void light_row(const struct painting *job, const float *heights, const float *mean,
                      int count, float *restrict lights, float *restrict steepness)
{
    const float exaggeration = job->exaggeration;
    const float per_depth =
        exaggeration / (HOLLOW_SPREAD_CELLS * heightmap_cell(&job->canvas->ground.map));

    for (int x = 0; x < count; x++) {
        float rise_x = exaggeration * lights[x], rise_z = exaggeration * steepness[x];
        float squared = rise_x * rise_x + rise_z * rise_z, level = 1 / sqrtf(1 + squared);
        float sun = max_float((1 + (rise_x + rise_z) * (SUN_ACROSS / SUN_UP)) * level, 0);
        float hollow = clamp_float((mean[x] - heights[x]) * per_depth, -0.25F, 0.45F);
        float light = (SKYLIGHT * (0.6F + 0.4F * level) + (1 - SKYLIGHT) * sun) * (1 - hollow / 2);
        lights[x] = light - 0.3F * max_float(light - 1, 0); /* or sunny slopes would glare */
        steepness[x] = sqrtf(squared);
    }
}

static void paint_row(const struct easel *easel, int z, struct texel *row)
{
    const struct painting *job = easel->job;
    const struct heightmap *map = &job->canvas->ground.map;
    const struct area area = job->canvas->area;
    const int west = max_int(area.x - 1, 0), east = min_int(area.x + area.width, map->width - 1);
    const size_t first = (size_t)z * map->width;
    const float *heights = map->heights + first;
    float *lights = field_row(easel->scratch, 0), *steepness = field_row(easel->scratch, 1);
    float *mean = field_row(easel->scratch, 2);

    SIMD_PICK_LOOPS(slope_row)(map, z, lights, steepness);
    smooth_field_row(&job->mean, z, mean);
    light_row(job, heights + west, mean + west, east - west + 1, lights + west, steepness + west);
    for (int i = 0; i < area.width + 2; i++) {
        int x = clamp_int(area.x + i - 1, west, east);
        struct lit_cell cell = {x, z, first + x, heights[x], lights[x], steepness[x]};

        row[i] = isnan(cell.height) ? (struct texel){tint_of(COLOUR_HOLE), tint_of(COLOUR_HOLE), -1}
                                    : job->paint(job->context, &cell);
    }
}

/* Index 0 is the area's first column. */
static const struct texel *cells_of_row(struct easel *easel, int row)
{
    const struct canvas *canvas = easel->job->canvas;
    int z = clamp_int(canvas->area.z + row, 0, canvas->ground.map.depth - 1), slot = z % 2;

    if (easel->held[slot] != z)
        paint_row(easel, z, easel->rows[slot]);
    easel->held[slot] = z;
    return easel->rows[slot] + 1;
}

static struct texel texel_mix(struct texel from, struct texel to, float share)
{
    return (struct texel){tint_mix(from.land, to.land, share),
                          tint_mix(from.water, to.water, share),
                          mix_float(from.wetness, to.wetness, share)};
}

static struct colour to_colour(struct tint tint)
{
    return (struct colour){colour_channel(tint.red), colour_channel(tint.green),
                           colour_channel(tint.blue)};
}

static void enlarge_row(struct easel *easel, int y, struct colour *pixels)
{
    const struct canvas *canvas = easel->job->canvas;
    float down = ((float)y + 0.5F) / canvas->scale_z + 0.5F;
    const struct texel *north = cells_of_row(easel, (int)down - 1);
    const struct texel *south = cells_of_row(easel, (int)down);

    down -= floorf(down);
    for (int x = 0; x < canvas->image.width; x++) {
        float across = ((float)x + 0.5F) / canvas->scale_x + 0.5F;
        int i = min_int((int)across, canvas->area.width);
        struct texel west = texel_mix(north[i - 1], south[i - 1], down);
        struct texel east = texel_mix(north[i], south[i], down);
        struct texel here = texel_mix(west, east, min_float(across - (float)i, 1));
        float change =
            fabsf(east.wetness - west.wetness) + fabsf(south[i].wetness - north[i].wetness) + 1e-6F;
        float wet = clamp_float(0.5F + here.wetness * canvas->scale_x / change, 0, 1);
        pixels[x] = to_colour(tint_mix(here.land, here.water, wet));
    }
}

/* The cells under pixel `index`: at least one. */
static struct span {
    int first, end;
} cells_under(int index, float scale, int cells)
{
    int first = min_int((int)(index / (double)scale), cells - 1);

    return (struct span){first, clamp_int((int)((index + 1) / (double)scale), first + 1, cells)};
}

static void average_row(struct easel *easel, int y, const struct span *spans, struct tint *means,
                        struct colour *pixels)
{
    const struct canvas *canvas = easel->job->canvas;
    struct span rows = cells_under(y, canvas->scale_z, canvas->area.depth);

    for (int row = rows.first; row < rows.end; row++) {
        const struct texel *cells = cells_of_row(easel, row);
        for (int x = 0; x < canvas->image.width; x++) {
            struct span columns = spans[x];
            int taken = (row - rows.first) * (columns.end - columns.first);
            for (int i = columns.first; i < columns.end; i++) {
                struct tint tint = cells[i].wetness > 0 ? cells[i].water : cells[i].land;
                means[x] = taken++ ? tint_mix(means[x], tint, 1 / (float)taken) : tint;
            }
        }
    }
    for (int x = 0; x < canvas->image.width; x++)
        pixels[x] = to_colour(means[x]);
}

static void paint_band(void *context, int first, int end)
{
    const struct painting *job = context;
    const struct canvas *canvas = job->canvas;
    size_t columns = canvas->area.width + 2;
    struct texel *texels = mem_alloc(2 * columns, sizeof *texels);
    struct tint *means = mem_alloc(canvas->image.width, sizeof *means);
    struct easel easel = {
        job, field_new(canvas->ground.map.width, 3), {texels, texels + columns}, {-1, -1}};
    struct span *spans = mem_alloc_unset(canvas->image.width, sizeof *spans);

    for (int x = 0; x < canvas->image.width; x++)
        spans[x] = cells_under(x, canvas->scale_x, canvas->area.width);
    for (int y = first; y < end; y++) {
        struct colour *pixels = canvas->image.pixels + (size_t)y * canvas->image.width;
        if (canvas_is_enlarged(canvas) && !job->crisp)
            enlarge_row(&easel, y, pixels);
        else
            average_row(&easel, y, spans, means, pixels);
    }
    field_free(easel.scratch);
    mem_free(texels);
    mem_free(means);
    mem_free(spans);
}

void canvas_paint(struct canvas *canvas, cell_painter *paint, const void *context, bool crisp)
{
    const struct heightmap *map = &canvas->ground.map;
    struct painting job = {canvas,
                           paint,
                           context,
                           crisp,
                           find_exaggeration(map),
                           field_local_mean(map, HOLLOW_SPREAD_CELLS * heightmap_cell(map))};

    bands_run(canvas->image.height, paint_band, &job);
    field_free(job.mean.stored);
}
