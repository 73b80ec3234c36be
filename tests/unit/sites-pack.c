#include <math.h>
#include <string.h>

#include "check.h"
#include "core/memory.h"
#include "core/random.h"
#include "orebound/pack/pack.h"
#include "orebound/pack/residuals.h"
#include "orebound/rows.h"

static struct world empty_world(void)
{
    return (struct world){.map = tile_new((struct area){0}, false),
                          .tail = tile_new((struct area){0}, false)};
}

static struct world round_trip(const struct world *world)
{
    struct world copy = empty_world();
    struct text pack = {0};

    pack_encode(world, 0, &pack);
    pack_verify(pack.bytes, pack.length, "the pack");
    CHECK(pack_decode(pack.bytes, pack.length, "the pack", &copy) == 0);
    text_free(&pack);
    for (int i = 0; i < world->map->layer_count; i++) {
        const struct layer *layer = world->map->layers[i];
        CHECK(memcmp(tile_layer_like(copy.map, layer->name, layer->type, layer, NULL)->samples,
                     layer->samples, layer_bytes(layer)) == 0);
    }
    return copy;
}

static void any_bits_at_all_come_back(void)
{
    struct random random = random_named("pack", "bits");

    for (int trial = 0; trial < 40; trial++) {
        struct world world = empty_world();
        int width = 1 + (int)random_below(&random, 40), depth = 1 + (int)random_below(&random, 40);
        uint32_t *words = tile_add_layer(world.map, "height", TYPE_F32, width, depth, 0)->samples;
        uint8_t *bytes = tile_add_layer(world.map, "biome", TYPE_U8, width, depth, 0)->samples;

        for (int cell = 0; cell < width * depth; cell++) {
            words[cell] = (uint32_t)random_next(&random);
            bytes[cell] = (uint8_t)random_next(&random);
        }
        struct world copy = round_trip(&world);
        world_free(&copy);
        world_free(&world);
    }
}

static void heights_are_whole_steps_only_when_that_loses_nothing(void)
{
    static const struct {
        float odd_one;
        int fraction_bits;
    } cases[] = {
        {1, 2},
        {NAN, 2},
        {0x1p-8F, 8},
        {-0x1p28F, 2},
        {0x1p29F, RESIDUALS_RAW},
        {-0.0F, RESIDUALS_RAW},
        {0.1F, RESIDUALS_RAW},
        {INFINITY, RESIDUALS_RAW},
        {-NAN, RESIDUALS_RAW},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct world world = empty_world();
        struct layer *layer = tile_add_layer(world.map, "height", TYPE_F32, 3, 2, 0);

        memcpy(layer->samples, (float[]){-3.25F, 0, 7, 100.5F, cases[i].odd_one, 2},
               layer_bytes(layer));
        CHECK(residuals_fraction_bits(layer) == cases[i].fraction_bits);
        struct world copy = round_trip(&world);
        world_free(&copy);
        world_free(&world);
    }
}

static void settings_steps_labels_and_tables_come_back(void)
{
    struct world world = empty_world();
    const struct node nodes[] = {{1.5F, 2, RESOURCE_GOLD, QUALITY_RICH, 0, -3, 5}, {.x = 7}};

    tile_add_layer(world.map, "biome", TYPE_U8, 1, 1, 0)->about =
        (struct about){"zone", 0.5, 0.25, true, true, -7, 43, true, 9, CLASSES(rock_names), NULL};
    struct table *table = tile_add_table(world.map, "nodes", &node_layout, nodes, 2);
    tile_add_table(world.map, "trees", &tree_layout, NULL, 0);
    world_set(&world, "seed", "two\nlines");
    world_add_step(&world, "flood --lake-depth 1.4");

    struct world copy = round_trip(&world);
    const struct about *about = &copy.map->layers[0]->about;
    const struct table *copied = tile_table(copy.map, "nodes", NULL);
    CHECK(strcmp(world_get(&copy, "seed", NULL), "two\nlines") == 0);
    CHECK(copy.step_count == 1 && strcmp(copy.steps[0], world.steps[0]) == 0);
    CHECK(strcmp(about->unit, "zone") == 0 && about->cell_x == 0.5 && about->cell_z == 0.25);
    CHECK(about->in_degrees && about->has_origin && about->west == -7 && about->north == 43);
    CHECK(about->has_nodata && about->nodata == 9 && about->classes.count == ROCK_COUNT);
    CHECK(table_same_columns(copied, table) && copied->row_count == 2);
    CHECK(memcmp(copied->rows, table->rows, 2 * table->layout.row_size) == 0);
    CHECK(tile_table(copy.map, "trees", NULL)->row_count == 0);
    world_free(&copy);
    world_free(&world);
}

int main(void)
{
    RUN(any_bits_at_all_come_back);
    RUN(heights_are_whole_steps_only_when_that_loses_nothing);
    RUN(settings_steps_labels_and_tables_come_back);
    return check_finish();
}
