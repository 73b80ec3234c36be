#include "orebound/sites/blocks.h"

#include <string.h>

#include "core/memory.h"
#include "terrain/bands.h"
#include "terrain/water.h"

struct summary {
    const struct scene *scene;
    const struct blocks *blocks;
};

static void gather_row(const struct scene *scene, int z, uint8_t *restrict columns)
{
    const int width = scene->map.width;
    const uint8_t *water = scene->water + z * width, *road = scene->road + z * width;
    const uint8_t *blocked = scene->blocked + z * width;
    const float *heights = scene->map.heights + z * width;

    for (int x = 0; x < width; x++)
        columns[x] |= (uint8_t)((water[x] == WATER_SEA ? HOLDS_SEA : 0) |
                                (water[x] == WATER_LAKE ? HOLDS_LAKE : 0) |
                                (water[x] == WATER_RIVER ? HOLDS_RIVER : 0) |
                                (road[x] ? HOLDS_ROAD : 0) | (blocked[x] ? HOLDS_BLOCKED : 0));
    if (scene->map.has_holes)
        for (int x = 0; x < width; x++)
            columns[x] |= (uint8_t)(isnan(heights[x]) ? HOLDS_HOLE : 0);
}

static void summarise(void *context, int first, int end)
{
    const struct scene *scene = ((struct summary *)context)->scene;
    const struct blocks blocks = *((struct summary *)context)->blocks;
    size_t padded = (size_t)blocks.width * blocks.cells.width;
    uint8_t *columns = mem_alloc_unset(padded, 1);

    for (int row = first; row < end; row++) {
        uint8_t *restrict holds = blocks.holds + row * blocks.width;
        int north = row * blocks.cells.depth;

        memset(columns, 0, padded);
        for (int z = north; z < min_int(north + blocks.cells.depth, scene->map.depth); z++)
            gather_row(scene, z, columns);
        for (int i = 0; i < blocks.cells.width; i++)
            for (int x = 0; x < blocks.width; x++)
                holds[x] |= columns[x * blocks.cells.width + i];
    }
    mem_free(columns);
}

struct blocks blocks_of(const struct scene *scene, float side)
{
    struct size cells = scene_span(scene, side);
    struct blocks blocks = {
        .width = ceil_div(scene->map.width, cells.width),
        .depth = ceil_div(scene->map.depth, cells.depth),
        .cells = cells,
        .side_x = (float)cells.width * scene->map.cell_x,
        .side_z = (float)cells.depth * scene->map.cell_z,
    };

    blocks.holds = mem_alloc(blocks_count(&blocks), 1);
    bands_run(blocks.depth, summarise, &(struct summary){scene, &blocks});
    return blocks;
}

struct area blocks_area(const struct blocks *blocks, const struct scene *scene, int block)
{
    int x = block % blocks->width * blocks->cells.width;
    int z = block / blocks->width * blocks->cells.depth;

    return (struct area){x, z, min_int(blocks->cells.width, scene->map.width - x),
                         min_int(blocks->cells.depth, scene->map.depth - z)};
}

int blocks_middle_cell(const struct blocks *blocks, const struct scene *scene, int block)
{
    struct area area = blocks_area(blocks, scene, block);

    return (area.z + area.depth / 2) * scene->map.width + area.x + area.width / 2;
}

struct point blocks_centre(const struct blocks *blocks, const struct scene *scene, int block)
{
    struct area area = blocks_area(blocks, scene, block);

    return (struct point){((float)area.x + (float)area.width / 2) * scene->map.cell_x,
                          ((float)area.z + (float)area.depth / 2) * scene->map.cell_z};
}

int blocks_at(const struct blocks *blocks, const struct scene *scene, struct point point)
{
    struct place place = scene_place(scene, point);

    return place.z / blocks->cells.depth * blocks->width + place.x / blocks->cells.width;
}

struct sampling {
    const struct blocks *blocks;
    const struct scene *scene;
    float *heights;
};

static void sample_band(void *context, int first, int end)
{
    const struct sampling *job = context;

    for (int block = first * job->blocks->width; block < end * job->blocks->width; block++)
        job->heights[block] =
            job->scene->map.heights[blocks_middle_cell(job->blocks, job->scene, block)];
}

float *blocks_heights(const struct blocks *blocks, const struct scene *scene)
{
    float *heights = mem_alloc_unset(blocks_count(blocks), sizeof *heights);

    bands_run(blocks->depth, sample_band, &(struct sampling){blocks, scene, heights});
    return heights;
}

static bool is_unnumbered(const struct blocks *blocks, const int *numbers, int block)
{
    return !numbers[block] && !(blocks->holds[block] & HOLDS_NOT_LAND);
}

/* A run of a row at a time. Returns the size of the mass. */
static int number_mass(const struct blocks *blocks, int start, int number, int *numbers)
{
    int *runs = mem_grow(NULL, 1, sizeof *runs);
    int count = 0, size = 0, width = blocks->width;

    for (runs[count++] = start; count > 0;) {
        int west = runs[--count], row = west - west % width, east = west;

        while (east < row + width && is_unnumbered(blocks, numbers, east))
            numbers[east++] = number;
        while (east > west && west > row && is_unnumbered(blocks, numbers, west - 1))
            numbers[--west] = number;
        size += east - west;
        for (int step = -width; step <= width; step += 2 * width) {
            bool in_run = false;

            for (int block = west + step;
                 block >= 0 && block < min_int(east + step, blocks_count(blocks)); block++) {
                bool is_open = is_unnumbered(blocks, numbers, block);
                if (is_open && !in_run) {
                    runs = mem_grow(runs, count + 1, sizeof *runs);
                    runs[count++] = block;
                }
                in_run = is_open;
            }
        }
    }
    mem_free(runs);
    return size;
}

struct masses masses_of(const struct blocks *blocks)
{
    struct masses masses = {mem_alloc(blocks_count(blocks), sizeof(int)), mem_alloc(1, sizeof(int)),
                            0};

    for (int block = 0; block < blocks_count(blocks); block++) {
        if (is_unnumbered(blocks, masses.numbers, block)) {
            masses.sizes = mem_grow(masses.sizes, ++masses.count + 1, sizeof *masses.sizes);
            masses.sizes[masses.count] = number_mass(blocks, block, masses.count, masses.numbers);
        }
    }
    return masses;
}

void masses_free(struct masses *masses)
{
    mem_free(masses->numbers);
    mem_free(masses->sizes);
}

static void carry_from_row(const struct blocks *blocks, const float *before, float *restrict row)
{
    const float down = blocks->side_z,
                diagonal = sqrtf(blocks->side_x * blocks->side_x + down * down);
    const int width = blocks->width;

    for (int x = 0; x < width; x++)
        row[x] = min_float(row[x], before[x] + down);
    for (int x = 1; x < width; x++)
        row[x] = min_float(row[x], before[x - 1] + diagonal);
    for (int x = 1; x < width; x++)
        row[x - 1] = min_float(row[x - 1], before[x] + diagonal);
}

struct measuring {
    const struct blocks *blocks;
    int wanted;
    float *distances;
};

/* Each block's distance to the nearest of its own row. */
static void measure_along_rows(void *context, int first, int end)
{
    const struct measuring *job = context;
    const int width = job->blocks->width, wanted = job->wanted;
    const float side = job->blocks->side_x;

    for (int z = first; z < end; z++) {
        const uint8_t *holds = job->blocks->holds + z * width;
        float *row = job->distances + z * width, distance = INFINITY;

        for (int x = 0; x < width; x++)
            row[x] = distance = holds[x] & wanted ? 0 : distance + side;
        for (int x = width - 1; x >= 0; x--) {
            distance = holds[x] & wanted ? 0 : distance + side;
            row[x] = min_float(row[x], distance);
        }
    }
}

/* A shortest way of straight and diagonal steps can take all those along a row first. */
float *blocks_distances(const struct blocks *blocks, int wanted)
{
    float *distances = mem_alloc_unset(blocks_count(blocks), sizeof *distances);
    const int width = blocks->width;

    bands_run(blocks->depth, measure_along_rows, &(struct measuring){blocks, wanted, distances});
    for (int z = 1; z < blocks->depth; z++)
        carry_from_row(blocks, distances + (z - 1) * width, distances + z * width);
    for (int z = blocks->depth - 2; z >= 0; z--)
        carry_from_row(blocks, distances + (z + 1) * width, distances + z * width);
    return distances;
}
