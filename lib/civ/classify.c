#include "civ/classify.h"

#include <stdlib.h>
#include <string.h>

#include "core/geometry.h"
#include "core/memory.h"
#include "terrain/drainage/level_heap.h"
#include "terrain/water.h"

enum {
    MARGIN_SQUARES = CIV_POLAR_ROWS + 1,
    MAX_BIOMES = 256,
    NO_VOTE = CIV_TERRAINS,
    RIVER_RAIN = 8, /* where the ground has a river of its own, so that ours takes the same way */
    PATCH_SQUARES = 4,
};

/* A biome counts as the terrain of the first word here that its name holds. */
static const struct {
    const char *word;
    uint8_t terrain;
} biome_words[] = {
    {"ice", CIV_ARCTIC},           {"glacier", CIV_ARCTIC},        {"snow", CIV_TUNDRA},
    {"tundra", CIV_TUNDRA},        {"cold", CIV_TUNDRA},           {"desert", CIV_DESERT},
    {"tropical-rain", CIV_JUNGLE}, {"temperate-rain", CIV_FOREST}, {"rainforest", CIV_JUNGLE},
    {"forest", CIV_FOREST},        {"taiga", CIV_FOREST},          {"wood", CIV_FOREST},
    {"swamp", CIV_SWAMP},          {"marsh", CIV_SWAMP},           {"mangrove", CIV_SWAMP},
    {"grass", CIV_GRASSLAND},      {"meadow", CIV_GRASSLAND},      {"plains", CIV_PLAINS},
    {"steppe", CIV_PLAINS},        {"savanna", CIV_PLAINS},        {"shrub", CIV_PLAINS},
    {"heath", CIV_PLAINS},
};

/* For ground without biomes: by the knob of temperature, and from dry to wet. */
static const uint8_t covers[3][7] = {
    {CIV_TUNDRA, CIV_TUNDRA, CIV_PLAINS, CIV_GRASSLAND, CIV_FOREST, CIV_FOREST, CIV_SWAMP},
    {CIV_DESERT, CIV_PLAINS, CIV_PLAINS, CIV_GRASSLAND, CIV_GRASSLAND, CIV_FOREST, CIV_FOREST},
    {CIV_DESERT, CIV_DESERT, CIV_PLAINS, CIV_PLAINS, CIV_GRASSLAND, CIV_JUNGLE, CIV_SWAMP},
};

struct square {
    float floor;     /* its lowest ground */
    float steepness; /* how much it is a mountain */
    int rain;        /* its own, and then with all that drains through it */
    int receiver;    /* the neighbour that it drains to */
};

struct job {
    const struct civ_ground *ground;
    const struct civ_classing *classing;
    struct civ_map map;
    struct square *squares;
    uint8_t biome_terrains[MAX_BIOMES];
    float lowest; /* of all the land */
    int land_count;
};

static void name_biomes(struct job *job)
{
    struct classes names = job->ground->biome_names;

    memset(job->biome_terrains, NO_VOTE, MAX_BIOMES);
    for (int biome = 0; biome < min_int(names.count, MAX_BIOMES); biome++)
        for (size_t i = COUNT_OF(biome_words); i-- > 0;)
            if (names.names[biome] && strstr(names.names[biome], biome_words[i].word))
                job->biome_terrains[biome] = biome_words[i].terrain;
}

/* From 0 to 1, in patches a few squares wide. */
static float patchiness(struct random random, int x, int z)
{
    float corners[2][2];

    for (int dz = 0; dz < 2; dz++)
        for (int dx = 0; dx < 2; dx++) {
            struct random own = random_at(random, x / PATCH_SQUARES + dx, z / PATCH_SQUARES + dz);
            corners[dz][dx] = random_unit(&own);
        }
    float across = (float)(x % PATCH_SQUARES) / PATCH_SQUARES;
    return mix_float(mix_float(corners[0][0], corners[0][1], across),
                     mix_float(corners[1][0], corners[1][1], across),
                     (float)(z % PATCH_SQUARES) / PATCH_SQUARES);
}

static uint8_t usual_cover(const struct civ_classing *classing, int x, int z)
{
    struct random own = random_at(classing->random, -1 - x, z);
    float wetness = 0.85F * patchiness(classing->random, x, z) + 0.35F * random_unit(&own) +
                    0.17F * (float)(classing->climate - CIV_USUAL_KNOB) - 0.05F;

    return covers[classing->temperature][clamp_int((int)(wetness * 7), 0, 6)];
}

static bool is_dry_land(const struct civ_ground *ground, size_t cell)
{
    return heightmap_is_land(&ground->map, cell) &&
           !(ground->water && ground->water[cell] == WATER_LAKE);
}

/* A square that is mostly water stays ocean. Any other takes its commonest cover. */
static void survey_square(struct job *job, int x, int z, struct area cells)
{
    const struct civ_ground *ground = job->ground;
    struct square square = {.floor = INFINITY, .rain = 1};
    int votes[NO_VOTE + 1] = {0}, land = 0;
    float top = -INFINITY;

    for (int row = cells.z; row < cells.z + cells.depth; row++)
        for (int column = cells.x; column < cells.x + cells.width; column++) {
            size_t cell = (size_t)row * ground->map.width + column;
            if (!is_dry_land(ground, cell))
                continue;
            land++;
            square.floor = min_float(square.floor, ground->map.heights[cell]);
            top = max_float(top, ground->map.heights[cell]);
            votes[ground->biomes ? job->biome_terrains[ground->biomes[cell]] : NO_VOTE]++;
            if (ground->water && ground->water[cell] == WATER_RIVER)
                square.rain = RIVER_RAIN;
        }
    if (land == 0 || land < cells.width * cells.depth - land)
        return;

    int cover = 0;
    for (int terrain = 1; terrain < CIV_TERRAINS; terrain++)
        cover = votes[terrain] > votes[cover] ? terrain : cover;
    job->map.terrain[z * job->map.width + x] =
        votes[cover] ? (uint8_t)cover : usual_cover(job->classing, x, z);
    square.steepness = top + 2 * (top - square.floor);
    job->squares[z * job->map.width + x] = square;
    job->lowest = min_float(job->lowest, square.floor);
    job->land_count++;
}

/* The first of the cells, and their count, under square `index` of `count`. */
static void span_cells(int index, int count, int cells, int *first, int *length)
{
    *first = (int)((int64_t)index * cells / count);
    *length = max_int((int)((int64_t)(index + 1) * cells / count) - *first, 1);
}

static void survey_squares(struct job *job)
{
    const struct heightmap *heights = &job->ground->map;
    double across = (double)heights->width * heights->cell_x;
    double down = (double)heights->depth * heights->cell_z;
    double side = fmax(across / (job->map.width - 2), down / (job->map.depth - 2 * MARGIN_SQUARES));
    int width = max_int((int)lround(across / side), 1),
        depth = max_int((int)lround(down / side), 1);
    struct area cells;

    for (int z = 0; z < depth; z++)
        for (int x = 0; x < width; x++) {
            span_cells(x, width, heights->width, &cells.x, &cells.width);
            span_cells(z, depth, heights->depth, &cells.z, &cells.depth);
            survey_square(job, x + (job->map.width - width) / 2, z + (job->map.depth - depth) / 2,
                          cells);
        }
}

/* Flat ground at the very bottom is never a hill, whatever share was asked for. */
static void raise_mountains(struct job *job)
{
    struct level_heap heap = {0};
    int mountains = (int)(job->classing->mountains * (float)job->land_count);
    int hills = (int)(job->classing->hills * (float)job->land_count);

    for (int at = 0; at < job->map.width * job->map.depth; at++)
        if (job->map.terrain[at] != CIV_OCEAN && job->squares[at].steepness > job->lowest)
            level_heap_push(&heap, -job->squares[at].steepness, at);
    for (int rank = 0; rank < mountains + hills && heap.count > 0; rank++)
        job->map.terrain[level_heap_pop(&heap).number] =
            rank < mountains ? CIV_MOUNTAINS : CIV_HILLS;
    level_heap_free(&heap);
}

/* Floods up from the coasts, lowest valley first and by edges only, as the game's rivers join.
 * Fills `order` with the land, each square after the one that it drains to. */
static void trace_drainage(struct job *job, int *order)
{
    struct civ_map map = job->map;
    struct level_heap heap = {0};
    int count = 0;

    for (int at = 0; at < map.width * map.depth; at++)
        if (map.terrain[at] == CIV_OCEAN)
            level_heap_push(&heap, -INFINITY, at);
    while (heap.count > 0) {
        int at = level_heap_pop(&heap).number;
        for (int heading = 0; heading < CIV_HEADINGS; heading++) {
            int x = at % map.width + civ_headings[heading].x;
            int z = at / map.width + civ_headings[heading].z, next = z * map.width + x;
            if (civ_terrain_at(map, x, z) == CIV_OCEAN || job->squares[next].receiver)
                continue;
            job->squares[next].receiver = at; /* never 0, which is a corner of the margin */
            order[count++] = next;
            level_heap_push(&heap, job->squares[next].floor, next);
        }
    }
    level_heap_free(&heap);
}

/* The game would draw a river here as joining one that it does not run into. */
static bool touches_other_river(const struct job *job, int at)
{
    struct civ_map map = job->map;

    for (int heading = 0; heading < CIV_HEADINGS; heading++) {
        int next = at + civ_headings[heading].z * map.width + civ_headings[heading].x;
        if (map.terrain[next] == CIV_RIVER && next != job->squares[at].receiver)
            return true;
    }
    return false;
}

/* The squares that most rain drains through. Each has more than any above it, so every river that
 * begins runs on to the sea. */
static void lay_rivers(struct job *job)
{
    int *order = mem_alloc((size_t)job->land_count + 1, sizeof *order);
    int wanted = (int)(job->classing->rivers * (float)job->land_count);
    struct level_heap heap = {0};

    trace_drainage(job, order);
    for (int i = job->land_count - 1; i >= 0; i--) {
        const struct square *square = &job->squares[order[i]];
        job->squares[square->receiver].rain += square->rain;
        level_heap_push(&heap, -(float)square->rain, order[i]);
    }
    while (wanted > 0 && heap.count > 0) {
        int at = level_heap_pop(&heap).number;
        int below = job->squares[at].receiver;
        uint8_t *terrain = job->map.terrain;
        /* A mouth waits for the square above it, lest it be a river of one square. */
        bool opens_mouth = terrain[below] != CIV_OCEAN && terrain[below] != CIV_RIVER &&
                           terrain[job->squares[below].receiver] == CIV_OCEAN &&
                           !touches_other_river(job, below);
        if ((terrain[below] == CIV_RIVER || opens_mouth) && !touches_other_river(job, at)) {
            terrain[at] = terrain[below] = CIV_RIVER;
            wanted -= 1 + opens_mouth;
        }
    }
    level_heap_free(&heap);
    mem_free(order);
}

void civ_classify(const struct civ_ground *ground, const struct civ_classing *classing,
                  struct civ_map map)
{
    size_t area = (size_t)map.width * map.depth;
    struct job job = {ground, classing, map, mem_alloc(area, sizeof(struct square)),
                      .lowest = INFINITY};

    memset(map.terrain, CIV_OCEAN, area);
    name_biomes(&job);
    survey_squares(&job);
    raise_mountains(&job);
    lay_rivers(&job);
    memset(map.terrain, CIV_ARCTIC, (size_t)map.width);
    memset(map.terrain + area - map.width, CIV_ARCTIC, (size_t)map.width);
    mem_free(job.squares);
}
