/* The public kernels as a guest in another program. tests/consumers/library.bats holds their bytes
 * to the programs'. */
#include <math.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "check.h"
#include "worldpipe/worldpipe.h"

enum { SIDE = 48, CELLS = SIDE * SIDE, THREADS = 3 };

#define KNOB(name, value) ((const struct wp_knob[]){{name, value}, {0}})
#define REFUSED(call, words) CHECK(!(call) && strstr(error.text, words))

static const struct wp_size size = {SIDE, SIDE};
static struct wp_error error;

static struct worlds {
    float heights[CELLS], moisture[CELLS], filled[CELLS];
    uint32_t flow[CELLS];
    uint8_t water[CELLS], direction[CELLS], terrain[CELLS], cells[CELLS], biomes[CELLS];
    uint8_t blocks[WP_CHUNK_BLOCKS];
    struct wp_door doors[2];
    int seed, grown;
} together[THREADS], alone;

static struct wp_heightmap map_of(struct worlds *worlds)
{
    return (struct wp_heightmap){worlds->heights, SIDE, SIDE, .cell_x = 4, .cell_z = 4};
}

static void *grow_all(void *context)
{
    struct worlds *w = context;
    struct wp_heightmap map = map_of(w);
    const char seed[] = {(char)('a' + w->seed), '\0'};

    w->grown =
        wp_beta_chunks(w->seed, WP_OVERWORLD, (struct wp_area){0, 0, 1, 1}, w->blocks, 0, 0) &&
        wp_beta_biomes(w->seed, WP_SKY, (struct wp_area){-9, 5, SIDE, SIDE}, w->biomes, NULL) &&
        wp_island_noise(seed, &map, NULL, w->moisture, NULL, NULL) &&
        !wp_erode(seed, &map, KNOB("rain", -1), NULL) && wp_erode(seed, &map, NULL, NULL) &&
        wp_flood(&map, NULL, w->filled, w->water, NULL) &&
        wp_flow(&map, NULL, w->filled, w->water, w->direction, w->flow, NULL) &&
        wp_civ_map(w->seed, size, NULL, w->terrain, NULL) &&
        wp_maze(w->seed, size, NULL, w->cells, w->doors, NULL);
    return NULL;
}

static bool same_bytes(const void *a, const void *b, size_t count)
{
    return memcmp(a, b, count) == 0;
}

/* First, so that the threads also race to fill the tables that all share. */
static void threads_at_once_get_what_each_would_alone(void)
{
    pthread_t threads[THREADS];

    for (int i = 0; i < THREADS; i++) {
        together[i].seed = i;
        if (!CHECK(pthread_create(&threads[i], NULL, grow_all, &together[i]) == 0))
            abort();
    }
    for (int i = 0; i < THREADS; i++)
        pthread_join(threads[i], NULL);
    for (alone.seed = 0; alone.seed < THREADS; alone.seed++) {
        grow_all(&alone);
        CHECK(alone.grown && same_bytes(&alone, &together[alone.seed], sizeof alone));
    }
    CHECK(!same_bytes(together[0].flow, together[1].flow, sizeof alone.flow));
}

static void a_null_pointer_is_refused(void)
{
    struct worlds *w = &alone;
    struct wp_heightmap map = map_of(w), empty = {NULL, SIDE, SIDE, .cell_x = 1, .cell_z = 1};
    struct wp_area one = {0, 0, 1, 1};

    REFUSED(wp_beta_chunks(1, WP_NETHER, one, NULL, w->blocks, &error), "blocks is NULL");
    REFUSED(wp_beta_biomes(1, WP_NETHER, one, NULL, &error), "biomes is NULL");
    REFUSED(wp_island_noise(NULL, &map, NULL, NULL, NULL, &error), "seed is NULL");
    REFUSED(wp_island_noise("", &empty, NULL, NULL, NULL, &error), "heights is NULL");
    REFUSED(wp_erode(NULL, &map, NULL, &error), "seed is NULL");
    REFUSED(wp_erode("", NULL, NULL, &error), "map is NULL");
    REFUSED(wp_flood(&map, NULL, NULL, w->water, &error), "filled is NULL");
    REFUSED(wp_flood(&map, NULL, w->filled, NULL, &error), "water is NULL");
    REFUSED(wp_flow(&map, NULL, NULL, w->water, w->direction, w->flow, &error), "filled is NULL");
    REFUSED(wp_flow(&map, NULL, w->filled, NULL, w->direction, w->flow, &error), "water is NULL");
    REFUSED(wp_flow(&map, NULL, w->filled, w->water, NULL, w->flow, &error), "direction is NULL");
    REFUSED(wp_flow(&map, NULL, w->filled, w->water, w->direction, NULL, &error), "flow is NULL");
    REFUSED(wp_civ_map(1, size, NULL, NULL, &error), "terrain is NULL");
    REFUSED(wp_maze(1, size, NULL, NULL, NULL, &error), "cells is NULL");
    CHECK(wp_beta_seed(NULL) == 0 && wp_beta_seed("-7") == -7);
}

static void a_size_or_place_out_of_range_is_refused(void)
{
    static const struct wp_size sizes[] = {
        {0, 40}, {40, -1}, {INT32_MAX, 40}, {INT32_MIN, INT32_MIN}, {1 << 20, 1 << 20}};
    struct worlds *w = &alone;

    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
        struct wp_area area = {0, 0, sizes[i].width, sizes[i].depth};
        struct wp_heightmap map = {w->heights, area.width, area.depth, .cell_x = 1, .cell_z = 1};

        REFUSED(wp_beta_chunks(1, WP_SKY, area, w->blocks, NULL, &error), "must be from");
        REFUSED(wp_beta_biomes(1, WP_SKY, area, w->biomes, &error), "must be from");
        REFUSED(wp_island_noise("", &map, NULL, NULL, NULL, &error), "must be from");
        REFUSED(wp_erode("", &map, NULL, &error), "must be from");
        REFUSED(wp_flood(&map, NULL, w->filled, w->water, &error), "must be from");
        REFUSED(wp_flow(&map, 0, w->filled, w->water, w->direction, w->flow, &error), "must be");
        REFUSED(wp_civ_map(1, sizes[i], NULL, w->terrain, &error), "must be from");
        REFUSED(wp_maze(1, sizes[i], NULL, w->cells, NULL, &error), "must be from");
    }
    struct wp_area last = {1999999, -2000000, 1, 1}, past = {1999999, 0, 2, 1};
    CHECK(wp_beta_chunks(1, WP_SKY, last, w->blocks, NULL, &error));
    REFUSED(wp_beta_chunks(1, WP_SKY, past, w->blocks, NULL, &error), "x must be");
    REFUSED(wp_beta_biomes(1, WP_SKY, (struct wp_area){0, INT32_MAX, 1, 1}, w->biomes, &error),
            "z must be");
    REFUSED(wp_beta_chunks(1, WP_SKY + 1, last, w->blocks, NULL, &error), "the dimension");
    REFUSED(wp_civ_map(65536, size, NULL, w->terrain, &error), "the seed must be from 0 to 65535");
}

static void a_bad_knob_is_refused(void)
{
    struct wp_heightmap map = map_of(&alone);

    REFUSED(wp_erode("", &map, KNOB("rain", NAN), &error), "rain must be from 0 to 16");
    REFUSED(wp_erode("", &map, KNOB("steps", 1.5), &error), "steps must be a whole number");
    REFUSED(wp_erode("", &map, KNOB("rian", 1), &error), "did you mean \"rain\"");
    REFUSED(wp_island_noise("", &map, KNOB("warp", INFINITY), NULL, NULL, &error), "warp must");
    REFUSED(wp_civ_map(1, size, KNOB("rules", 2), alone.terrain, &error), "from 0 to 1, not 2");
    REFUSED(wp_maze(1, size, KNOB("two\nlines", 0), alone.cells, NULL, &error), "two\\x0alines");
    CHECK(wp_erode("", &map, KNOB("evaporation", 0.2F), &error));
}

static void bad_ground_is_refused(void)
{
    struct worlds *w = &alone;
    struct wp_heightmap map = map_of(w), flat = map, drowned = map;

    flat.cell_z = NAN;
    REFUSED(wp_erode("", &flat, NULL, &error), "cell_z must be");
    drowned.has_sea = true;
    drowned.sea_level = NAN;
    REFUSED(wp_flood(&drowned, NULL, w->filled, w->water, &error), "sea_level must be");
    REFUSED(wp_flood(&map, NULL, w->heights, w->water, &error), "the same array");
    w->filled[SIDE + 1] = -1000;
    REFUSED(wp_flow(&map, 0, w->filled, w->water, w->direction, w->flow, &error), "a pit at cell");
    w->water[7] = WP_RIVER + 1;
    REFUSED(wp_flow(&map, 0, w->filled, w->water, w->direction, w->flow, &error), "holds 4");
    w->heights[7] = -INFINITY;
    REFUSED(wp_erode("", &map, NULL, &error), "has values beyond");
    REFUSED(wp_flood(&map, NULL, w->filled, w->water, &error), "has values beyond");
}

static void a_hole_stays_a_hole_and_heights_that_are_only_read_are_left_alone(void)
{
    struct worlds *w = &together[0];
    struct wp_heightmap map = map_of(w);

    w->heights[0] = -0.0F;
    w->heights[CELLS / 2 + 9] = NAN;
    CHECK(wp_flood(&map, NULL, w->filled, w->water, &error) && isnan(w->filled[CELLS / 2 + 9]));
    CHECK(wp_flow(&map, NULL, w->filled, w->water, w->direction, w->flow, &error));
    CHECK(signbit(w->heights[0]) && !signbit(w->filled[0]));
    CHECK(wp_erode("", &map, NULL, &error) && isnan(w->heights[CELLS / 2 + 9]));
    CHECK(w->heights[0] != 0 || !signbit(w->heights[0]));
}

int main(void)
{
    RUN(threads_at_once_get_what_each_would_alone);
    RUN(a_null_pointer_is_refused);
    RUN(a_size_or_place_out_of_range_is_refused);
    RUN(a_bad_knob_is_refused);
    RUN(bad_ground_is_refused);
    RUN(a_hole_stays_a_hole_and_heights_that_are_only_read_are_left_alone);
    return check_finish();
}
