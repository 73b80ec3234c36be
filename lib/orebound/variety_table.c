#include "orebound/variety_table.h"

#include <string.h>

#include "core/names.h"
#include "orebound/biome.h"
#include "orebound/stage.h"

static const char *const limits[MEASURE_COUNT][2] = {
    {"min-height", "max-height"},
    {"min-moisture", "max-moisture"},
    {"min-temperature", "max-temperature"},
};

#define KNOWN_COLUMNS                                                                  \
    "name like share min-height max-height min-moisture max-moisture min-temperature " \
    "max-temperature"

static const struct classes biomes = CLASSES(biome_names), species = CLASSES(species_names),
                            resources = CLASSES(resource_names);

static const char *word_at(const struct table *table, size_t row, const char *name)
{
    int column = table_find_column(table, name);

    if (column >= 0) {
        struct classes words = table->layout.columns[column].classes;
        double word = table_get(table, row, column);

        if (word >= 0 && word < words.count && *words.names[(int)word])
            return words.names[(int)word];
    }
    fail("row %zu of \"varieties\" needs a word in the column \"%s\"", row + 1, name);
}

static float number_at(const struct table *table, size_t row, const char *name, float usual)
{
    int column = table_find_column(table, name);

    if (column >= 0 && table->layout.columns[column].classes.count > 0)
        fail("the column \"%s\" of \"varieties\" must hold numbers", name);
    double value = column < 0 ? NAN : table_get(table, row, column);
    return isnan(value) ? usual : (float)value;
}

void variety_table_check(const struct table *table)
{
    if (table->row_count > VARIETY_MAX)
        fail("\"varieties\" has %zu rows; the most is %d", table->row_count, VARIETY_MAX);
    for (int i = 0; i < table->layout.column_count; i++)
        if (!names_have(KNOWN_COLUMNS, table->layout.columns[i].name))
            fail("\"varieties\" has a column \"%s\"; it may have " KNOWN_COLUMNS,
                 table->layout.columns[i].name);
    for (size_t row = 0; row < table->row_count; row++) {
        const char *like = word_at(table, row, "like");
        float share = number_at(table, row, "share", 1);

        if (classes_find(biomes, like) < 0 && classes_find(species, like) < 0 &&
            classes_find(resources, like) < 0)
            fail("\"%s\" is no stock biome, species or resource; see varieties(1)", like);
        if (share < 0 || share > 1)
            fail("row %zu of \"varieties\" has a share of %g; give 0 to 1", row + 1, share);
    }
}

struct classes variety_table_read(struct world *world, struct classes stock, struct varieties *own)
{
    const struct table *table = tile_find_table(world->map, "varieties");
    const char **names = arena_alloc(&world->arena, stock.count + table->row_count, sizeof *names);

    memcpy(names, stock.names, stock.count * sizeof *names);
    own->count = 0;
    own->stock_count = stock.count;
    for (size_t row = 0; row < table->row_count; row++) {
        const char *name = word_at(table, row, "name");
        struct variety variety = {classes_find(stock, word_at(table, row, "like")),
                                  number_at(table, row, "share", 1),
                                  .stream = random_named(ground_seed(world), name)};

        if (variety.like < 0)
            continue;
        if (classes_find((struct classes){.names = names, .count = stock.count + own->count},
                         name) >= 0)
            fail("the name \"%s\" in \"varieties\" is taken; choose another", name);
        for (int i = 0; i < MEASURE_COUNT; i++) {
            variety.low[i] = number_at(table, row, limits[i][0], -INFINITY);
            variety.high[i] = number_at(table, row, limits[i][1], INFINITY);
        }
        names[stock.count + own->count] = arena_string(&world->arena, name);
        own->list[own->count++] = variety;
    }
    return (struct classes){.names = names, .count = stock.count + own->count};
}
