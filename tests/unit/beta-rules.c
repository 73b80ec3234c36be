/* Properties of light, the schedule and population, on blocks that no seed would give. */
#include <string.h>

#include "beta/light/light.h"
#include "beta/populate/write.h"
#include "beta/schedule.h"
#include "check.h"
#include "core/maths.h"
#include "core/memory.h"

enum {
    SIDE = 3 /* in chunks */
};

static struct java_random dice = {1};
static uint8_t blocks[SIDE][SIDE][CHUNK_BLOCKS], light[LIGHT_KINDS][SIDE][SIDE][CHUNK_BLOCKS];
static struct lit_chunk lit[SIDE][SIDE]; /* by z and x */

static int light_at(int kind, struct cell cell)
{
    if (!area_holds((struct area){0, 0, SIDE * CHUNK_SIDE, SIDE * CHUNK_SIDE}, cell.x, cell.z) ||
        cell.y < 0 || cell.y >= CHUNK_HEIGHT)
        return 0;
    const struct lit_chunk *chunk = &lit[cell.z / CHUNK_SIDE][cell.x / CHUNK_SIDE];
    return chunk->blocks ? chunk->light[kind][site_index(cell)] : 0;
}

static void check_column(int x, int z, bool has_sky)
{
    const uint8_t *chunk = lit[z / CHUNK_SIDE][x / CHUNK_SIDE].blocks;

    for (struct cell cell = {x, CHUNK_HEIGHT - 1, z}; chunk && cell.y >= 0; cell.y--) {
        struct block_facts facts = block_facts[chunk[site_index(cell)]];
        has_sky &= facts.opacity == 0;
        for (int kind = 0; kind < LIGHT_KINDS; kind++) {
            int due = kind == LIGHT_OF_SKY ? has_sky * LIGHT_MAX : facts.emission;
            for (int i = 0; i < NEIGHBOUR_COUNT; i++)
                due = max_int(due, light_at(kind, cell_add(cell, site_neighbours[i])) -
                                       max_int(facts.opacity, 1));
            CHECK(light_at(kind, cell) == due);
        }
    }
}

/* A sponge of stone, in which light takes winding ways, with every id here and there. */
static void scatter_blocks(uint8_t *chunk, int stone_in_ten)
{
    for (int i = 0; i < CHUNK_BLOCKS; i++)
        chunk[i] = (uint8_t)(java_one_in(&dice, 150)              ? java_int(&dice, 256)
                             : java_int(&dice, 10) < stone_in_ten ? BLOCK_STONE
                                                                  : BLOCK_AIR);
}

/* The rule has only one solution. */
static void every_cell_has_the_light_that_the_rule_asks(void)
{
    for (int trial = 0; trial < 4; trial++) {
        enum dimension dimension = trial == 3 ? DIMENSION_NETHER : DIMENSION_OVERWORLD;
        struct lighter *lighter = lighter_new(dimension);
        memset(light, 9, sizeof light);
        for (int z = 0; z < SIDE; z++) {
            for (int x = 0; x < SIDE; x++) {
                bool is_missing = trial == 2 && (x + 2 * z) % 3 == 0;
                scatter_blocks(blocks[z][x], 2 * trial);
                lit[z][x] = (struct lit_chunk){is_missing ? NULL : blocks[z][x],
                                               {light[0][z][x], light[1][z][x]}};
            }
            lighter_add_span(lighter, z > 0 ? lit[z - 1] : NULL, lit[z], 0, SIDE);
        }
        lighter_free(lighter);
        for (int i = 0; i < SIDE * SIDE * CHUNK_COLUMNS; i++)
            check_column(i / (SIDE * CHUNK_SIDE), i % (SIDE * CHUNK_SIDE),
                         dimension != DIMENSION_NETHER);
    }
}

static int phase_of(int x, int z)
{
    return (x & 1) + 2 * (z & 1);
}

/* It lights the window, or must run before a neighbour that is needed. */
static bool has_cause_to_run(struct area window, int x, int z)
{
    bool has_cause = area_holds(
        (struct area){window.x - 2, window.z - 2, window.width + 3, window.depth + 3}, x, z);

    for (int i = 0; i < 9; i++) {
        int other_x = x + i % 3 - 1, other_z = z + i / 3 - 1;
        has_cause |=
            phase_of(other_x, other_z) > phase_of(x, z) && schedule_needs(window, other_x, other_z);
    }
    return has_cause;
}

static void the_schedule_has_just_the_populations_that_a_window_depends_on(void)
{
    for (int i = 0; i < 16; i++) {
        struct area window = {i % 2 - 2, i / 2 % 2 - 1, 1 + i / 4 % 2, 3 + i / 8};
        for (int z = -12; z <= 12; z++)
            for (int x = -12; x <= 12; x++) {
                bool is_touched = false;
                for (int corner = 0; corner < 4; corner++)
                    is_touched |= schedule_needs(window, x - corner % 2, z - corner / 2);
                CHECK(schedule_needs(window, x, z) == has_cause_to_run(window, x, z));
                CHECK(area_holds(schedule_extent(window), x, z) == is_touched);
            }
    }
}

static void the_shares_of_a_windows_parts_have_each_chunk_once(void)
{
    const struct area whole = {-3, 1, 7, 4};
    const struct area parts[] = {{-3, 1, 3, 1}, {0, 1, 4, 1}, {-3, 2, 3, 3}, {0, 2, 4, 3}};

    for (int z = -12; z <= 12; z++)
        for (int x = -12; x <= 12; x++) {
            int holders = 0;
            for (size_t i = 0; i < COUNT_OF(parts); i++)
                holders += area_holds(schedule_share(whole, parts[i]), x, z);
            CHECK(holders == area_holds(schedule_extent(whole), x, z));
        }
}

static struct chunk_state chunks[4];

/* A site whose blocks are drawn from these, with any data. */
static struct site site_of(const uint8_t *kinds, int kind_count, int data_values)
{
    static uint8_t data[4][CHUNK_BLOCKS];

    for (int n = 0; n < 4; n++) {
        chunk_state_free(&chunks[n]);
        chunks[n] = (struct chunk_state){.blocks = blocks[n / 2][n % 2], .data = data[n]};
        for (int i = 0; i < CHUNK_BLOCKS; i++) {
            chunks[n].blocks[i] = kinds[java_int(&dice, kind_count)];
            data[n][i] = (uint8_t)java_int(&dice, data_values);
        }
        chunk_state_start(&chunks[n], DIMENSION_OVERWORLD);
    }
    return (struct site){.chunks = {{chunks, chunks + 1}, {chunks + 2, chunks + 3}}};
}

static void effects_that_set_each_other_off_come_to_an_end(void)
{
    static const uint8_t unstable[][6] = {
        {BLOCK_ROSE, BLOCK_SNOW_LAYER, BLOCK_CACTUS, BLOCK_TALL_GRASS, BLOCK_ROSE, BLOCK_ROSE},
        {BLOCK_WATER, BLOCK_LAVA, BLOCK_SAND, BLOCK_GRAVEL, BLOCK_AIR, BLOCK_AIR},
        {BLOCK_WATER, BLOCK_WATER, BLOCK_AIR, BLOCK_AIR, BLOCK_STONE, BLOCK_FLOWING_WATER},
        {BLOCK_SAND, BLOCK_SAND, BLOCK_SAND, BLOCK_SAND, BLOCK_SAND, BLOCK_AIR},
    };

    for (size_t i = 0; i < 2 * COUNT_OF(unstable); i++) {
        struct site site = site_of(unstable[i / 2], COUNT_OF(unstable[0]), i % 2 ? 256 : 8);
        site.spring_runs = true;
        for (int y = 0; y < CHUNK_HEIGHT; y += 9)
            site_put_loudly(&site, (struct cell){16, y, 16}, BLOCK_FLOWING_WATER, 0);
        CHECK(site.effects > 100 && site.nesting == 0 && !site.is_mute);
    }
}

/* No reference world has one. */
static void water_between_two_sources_becomes_a_third(void)
{
    struct site site = site_of((uint8_t[]){BLOCK_STONE}, 1, 1);
    struct cell middle = {16, 40, 16};

    site_put(&site, cell_add(middle, site_sides[0]), BLOCK_WATER, PLAIN);
    site_put(&site, cell_add(middle, site_sides[1]), BLOCK_WATER, PLAIN);
    site.spring_runs = true;
    site_put(&site, middle, BLOCK_FLOWING_WATER, 1);
    CHECK(site_block(&site, middle) == BLOCK_WATER && site_data(&site, middle) == 0);
}

int main(void)
{
    RUN(every_cell_has_the_light_that_the_rule_asks);
    RUN(the_schedule_has_just_the_populations_that_a_window_depends_on);
    RUN(the_shares_of_a_windows_parts_have_each_chunk_once);
    RUN(effects_that_set_each_other_off_come_to_an_end);
    RUN(water_between_two_sources_becomes_a_third);
    return check_finish();
}
