#include "beta/terrain/scout.h"

#include "beta/area.h"
#include "beta/caves/carver.h"
#include "beta/shapes/levels.h"
#include "beta/terrain/density.h"
#include "core/maths.h"
#include "core/memory.h"

struct scout *scout_new(int64_t seed, enum dimension dimension)
{
    struct scout *scout = mem_alloc_unset(1, sizeof *scout);

    scout->dimension = dimension;
    scout->climate = NULL;
    scout->carver = NULL;
    scout_change_seed(scout, seed);
    return scout;
}

void scout_free(struct scout *scout)
{
    carver_free(scout->carver);
    mem_free(scout->climate);
    mem_free(scout);
}

void scout_change_seed(struct scout *scout, int64_t seed)
{
    carver_free(scout->carver);
    scout->carver = NULL;
    scout->seed = seed;
    scout->has_climate = scout->has_landscape = scout->has_surface = false;
}

const struct beta_climate *scout_climate(struct scout *scout)
{
    if (!scout->climate)
        scout->climate = beta_climate_new(scout->seed, scout->dimension);
    else if (!scout->has_climate)
        beta_climate_change_seed(scout->climate, scout->seed);
    scout->has_climate = true;
    return scout->climate;
}

const struct landscape *scout_landscape(struct scout *scout)
{
    if (!scout->has_landscape) {
        world_stacks_draw(&scout->stacks, scout->seed);
        landscape_start(&scout->landscape, &scout->stacks, scout->dimension);
    }
    scout->has_landscape = true;
    return &scout->landscape;
}

const struct surface *scout_surface(struct scout *scout)
{
    if (!scout->has_surface)
        surface_start(&scout->surface, scout_landscape(scout)->stacks, scout->dimension);
    scout->has_surface = true;
    return &scout->surface;
}

struct carver *scout_carver(struct scout *scout)
{
    if (!scout->carver)
        scout->carver = carver_new(scout->seed, scout->dimension);
    return scout->carver;
}

void scout_grow_swept(struct scout *scout, const struct sweep *sweep, int index, struct place chunk,
                      struct chunk_climate *climate, uint8_t blocks[CHUNK_BLOCKS])
{
    double lattice[LATTICE_MAX_POINTS];

    beta_climate_at(scout_climate(scout), chunk.x, chunk.z, climate);
    sweep_lattice(sweep, index, climate, lattice);
    density_fill(scout->dimension, lattice, climate->temperature, blocks);
    surface_lay(scout_surface(scout), chunk.x, chunk.z, climate->biome, blocks);
}

void scout_grow_uncarved(struct scout *scout, struct place chunk, uint8_t blocks[CHUNK_BLOCKS])
{
    struct sweep *sweep = sweep_new(scout_landscape(scout), chunk.x, 1);
    struct chunk_climate climate;

    sweep_read_row(sweep, chunk.z);
    scout_grow_swept(scout, sweep, 0, chunk, &climate, blocks);
    sweep_free(sweep);
}

/* The column at `point` of the lattice of the chunk at `chunk`. Most need no climate. */
static void weigh_column(struct scout *scout, const struct lattice_column *column,
                         struct place chunk, struct place point, double *lattice)
{
    struct lattice_shape shape = lattice_shape_of(scout->dimension);
    struct point_climate climate = {0};

    if (column->stretch != 0)
        climate = beta_climate_at_point(scout_climate(scout),
                                        chunk.x * CHUNK_SIDE + lattice_climate_block(point.x),
                                        chunk.z * CHUNK_SIDE + lattice_climate_block(point.z));
    lattice_weigh_column(scout->dimension, column, climate.rainfall * climate.temperature,
                         lattice + lattice_index(shape, point.x, 0, point.z));
}

void scout_bore(struct scout *scout, struct place place, int low, int high, struct borehole *hole)
{
    struct place chunk = {floor_div(place.x, CHUNK_SIDE), floor_div(place.z, CHUNK_SIDE)};
    struct lattice_column pair[2];

    hole->shape = lattice_shape_of(scout->dimension);
    hole->x = place.x - chunk.x * CHUNK_SIDE;
    hole->z = place.z - chunk.z * CHUNK_SIDE;
    int cells = hole->shape.side - 1;
    int west = hole->x * cells / CHUNK_SIDE, north = hole->z * cells / CHUNK_SIDE;
    uint64_t levels = lattice_levels_for(hole->shape, low, high);
    for (int z = north; z <= north + 1; z++) {
        landscape_read(scout_landscape(scout), chunk.x * cells + west, chunk.z * cells + z, 2,
                       levels, pair);
        for (int i = 0; i < 2; i++)
            weigh_column(scout, &pair[i], chunk, (struct place){west + i, z}, hole->lattice);
    }
}

bool borehole_has_rock(const struct borehole *hole, int y)
{
    return density_at(hole->shape, hole->lattice, hole->x, y, hole->z) > 0;
}

int scout_core(struct scout *scout, struct place place, uint8_t blocks[CHUNK_HEIGHT])
{
    struct lattice_shape shape = lattice_shape_of(scout->dimension);
    struct place chunk = {floor_div(place.x, CHUNK_SIDE), floor_div(place.z, CHUNK_SIDE)};
    int spacing = lattice_spacing(scout->dimension);
    struct place point = {(place.x - chunk.x * CHUNK_SIDE) / spacing,
                          (place.z - chunk.z * CHUNK_SIDE) / spacing};
    struct point_climate climate = beta_climate_at_point(scout_climate(scout), place.x, place.z);
    struct lattice_column column;
    double lattice[LATTICE_MAX_POINTS];

    landscape_read(scout_landscape(scout), place.x / spacing, place.z / spacing, 1, UINT64_MAX,
                   &column);
    weigh_column(scout, &column, chunk, point, lattice);
    density_fill_column(scout->dimension, lattice + lattice_index(shape, point.x, 0, point.z),
                        climate.temperature, blocks);
    return climate.biome;
}

/* There is no bisecting, because of overhangs. */
int scout_height(struct scout *scout, struct place place)
{
    struct borehole hole;
    int y = CHUNK_HEIGHT - 1;

    scout_bore(scout, place, 0, y, &hole);
    while (y >= 0 && !borehole_has_rock(&hole, y))
        y--;
    return y;
}

/* Of the columns that are in both `area` and the chunk. */
static int top_of_rock(struct lattice_shape shape, const double *lattice, struct place chunk,
                       struct area area)
{
    enum { OPEN, ROCK };
    static const uint8_t open[CHUNK_HEIGHT] = {OPEN};
    struct area part = chunk_part(chunk, area);
    struct levels columns[CHUNK_SIDE], any = {0};
    uint8_t blocks[CHUNK_BLOCKS];

    SIMD_PICK(density_spread)(shape, lattice, ROCK, open, blocks);
    for (int x = part.x; x < part.x + part.width; x++) {
        SIMD_PICK(levels_holding)
        (blocks + chunk_index(x, 0, part.z), part.depth, ROCK, ROCK, columns);
        for (int i = 0; i < part.depth; i++)
            any = levels_either(any, columns[i]);
    }
    return levels_top(any);
}

/* Right if it is `lowest` or more. */
static int peak_above(struct scout *scout, struct area area, int lowest)
{
    struct lattice_shape shape = lattice_shape_of(scout->dimension);
    struct area chunks = chunks_holding(area);
    struct sweep *sweep = sweep_new(scout_landscape(scout), chunks.x, chunks.width);
    double lattice[LATTICE_MAX_POINTS];
    int peak = lowest - 1;

    sweep_ignore_below(sweep, lowest);
    for (int z = chunks.z; z < chunks.z + chunks.depth; z++) {
        sweep_read_row(sweep, z);
        for (int i = 0; i < chunks.width; i++) {
            struct place chunk = {chunks.x + i, z};
            for (int n = 0; n < shape.side * shape.side; n++) {
                struct place point = {n / shape.side, n % shape.side};
                weigh_column(scout, sweep_column(sweep, i, point), chunk, point, lattice);
            }
            if (density_ceiling(shape, lattice) > peak)
                peak = max_int(peak, top_of_rock(shape, lattice, chunk, area));
        }
    }
    sweep_free(sweep);
    return peak;
}

/* Most areas reach into the upper half of the world, which costs half as much. */
int scout_peak(struct scout *scout, struct area area)
{
    int peak = peak_above(scout, area, CHUNK_HEIGHT / 2);

    return peak >= CHUNK_HEIGHT / 2 ? peak : peak_above(scout, area, 0);
}

int scout_count_biome(struct scout *scout, int biome, struct area area)
{
    struct area chunks = chunks_holding(area);
    struct chunk_climate climate;
    int count = 0;

    for (int i = 0; i < chunks.width * chunks.depth; i++) {
        struct place chunk = area_place(chunks, i);
        struct area part = chunk_part(chunk, area);
        beta_climate_at(scout_climate(scout), chunk.x, chunk.z, &climate);
        for (int z = part.z; z < part.z + part.depth; z++)
            for (int x = part.x; x < part.x + part.width; x++)
                count += climate.biome[chunk_map_index(x, z)] == biome;
    }
    return count;
}
