/* The shortcuts of the scout and the store give what whole chunks give, on thousands of columns. */
#include <string.h>

#include "beta/area.h"
#include "beta/block.h"
#include "beta/caves/carver.h"
#include "beta/seek/duration.h"
#include "beta/seek/store.h"
#include "beta/terrain/density.h"
#include "beta/terrain/spawn.h"
#include "check.h"

static struct java_random dice = {1};
static uint8_t blocks[CHUNK_BLOCKS];

/* Near the origin, in the Far Lands or anywhere between. */
static int any_chunk(void)
{
    int reach = max_int(CHUNK_LIMIT >> java_int(&dice, 22), 1);

    return java_int(&dice, 2 * reach) - reach;
}

static void grow_bare(struct scout *scout, struct place chunk, struct chunk_climate *climate)
{
    struct sweep *sweep = sweep_new(scout_landscape(scout), chunk.x, 1);
    double lattice[LATTICE_MAX_POINTS];

    beta_climate_at(scout_climate(scout), chunk.x, chunk.z, climate);
    sweep_read_row(sweep, chunk.z);
    sweep_lattice(sweep, 0, climate, lattice);
    sweep_free(sweep);
    density_fill(scout->dimension, lattice, climate->temperature, blocks);
}

static int top_of_column(int x, int z)
{
    int y = CHUNK_HEIGHT - 1;

    while (y >= 0 && !block_is_full(blocks[chunk_index(x, y, z)]))
        y--;
    return y;
}

static void a_columns_climate_and_height_are_those_of_its_chunk(void)
{
    for (int trial = 0; trial < 300; trial++) {
        struct scout *scout = scout_new((int64_t)java_long(&dice), trial % 3);
        struct place chunk = {.x = any_chunk()};
        struct area strip = {.x = java_int(&dice, CHUNK_SIDE), .width = 1, .depth = CHUNK_SIDE};
        struct chunk_climate climate;
        int peak = -1;

        chunk.z = any_chunk();
        grow_bare(scout, chunk, &climate);
        for (int z = 0; z < CHUNK_SIDE; z++) {
            struct place place = {chunk.x * CHUNK_SIDE + strip.x, chunk.z * CHUNK_SIDE + z};
            struct point_climate point =
                beta_climate_at_point(scout_climate(scout), place.x, place.z);
            int index = chunk_map_index(strip.x, z);
            CHECK(point.temperature == climate.temperature[index] &&
                  point.rainfall == climate.rainfall[index] && point.biome == climate.biome[index]);
            CHECK(scout_height(scout, place) == top_of_column(strip.x, z));
            peak = max_int(peak, top_of_column(strip.x, z));
        }
        strip.x += chunk.x * CHUNK_SIDE;
        strip.z += chunk.z * CHUNK_SIDE;
        CHECK(scout_peak(scout, strip) == peak);
        scout_free(scout);
    }
}

static bool game_would_spawn(struct scout *scout, struct place place)
{
    struct area chunk = chunks_holding((struct area){place.x, place.z, 1, 1});
    const uint8_t *column = blocks + chunk_index(place.x & 15, 0, place.z & 15);
    int y = SEA_TOP;

    scout_grow_uncarved(scout, (struct place){chunk.x, chunk.z}, blocks);
    carver_carve_row(scout_carver(scout), chunk.x, chunk.z, 1, (uint8_t *[]){blocks});
    while (y + 1 < CHUNK_HEIGHT && column[y + 1] != BLOCK_AIR)
        y++;
    return scout->dimension == DIMENSION_SKY ? block_is_solid(column[y]) : column[y] == BLOCK_SAND;
}

static void the_spawn_is_where_a_walk_over_whole_chunks_ends(void)
{
    for (int seed = 1; seed <= 60; seed++) {
        struct scout *scout = scout_new(seed, seed % 4 ? DIMENSION_OVERWORLD : DIMENSION_SKY);
        struct java_random walk = java_open(seed);
        struct place place = {0, 0}, spawn = spawn_find(scout);

        CHECK(spawn_is_at_origin(scout) == game_would_spawn(scout, place));
        while (!game_would_spawn(scout, place)) {
            place.x += java_spread(&walk, 64);
            place.z += java_spread(&walk, 64);
        }
        CHECK(spawn.x == place.x && spawn.z == place.z);
        scout_free(scout);
    }
}

static void copy_blocks(void *context, const struct chunk_state *chunk, struct area part)
{
    (void)part;
    memcpy(context, chunk->blocks, CHUNK_BLOCKS);
}

/* The two hundred jump about enough to overlap in every way, and to fill the store. */
static void a_finished_chunk_does_not_depend_on_what_was_asked_before(void)
{
    static uint8_t alone[CHUNK_BLOCKS];
    struct scout *scout = scout_new(404, DIMENSION_OVERWORLD);
    struct chunk_store *used = chunk_store_new(scout), *fresh = chunk_store_new(scout);

    for (int trial = 0; trial < 200; trial++) {
        struct area column = {java_spread(&dice, 20 + 2 * trial), .width = 1, .depth = 1};
        column.z = java_spread(&dice, 20 + 2 * trial);
        chunk_store_visit(used, column, copy_blocks, blocks);
        if (trial % 4)
            continue;
        chunk_store_clear(fresh);
        chunk_store_visit(fresh, column, copy_blocks, alone);
        CHECK(blocks[0] == BLOCK_BEDROCK && memcmp(blocks, alone, CHUNK_BLOCKS) == 0);
    }
    chunk_store_free(used);
    chunk_store_free(fresh);
    scout_free(scout);
}

static void a_duration_has_two_figures_and_a_unit(void)
{
    CHECK(strcmp(format_duration(3.24e-6).text, "3.2 us") == 0);
    CHECK(strcmp(format_duration(0.123).text, "120 ms") == 0);
    CHECK(strcmp(format_duration(2700).text, "45 min") == 0);
    CHECK(strcmp(format_duration(6e10).text, "1900 years") == 0);
}

int main(void)
{
    RUN(a_columns_climate_and_height_are_those_of_its_chunk);
    RUN(the_spawn_is_where_a_walk_over_whole_chunks_ends);
    RUN(a_finished_chunk_does_not_depend_on_what_was_asked_before);
    RUN(a_duration_has_two_figures_and_a_unit);
    return check_finish();
}
