/* Gives an island a user's own biomes, species and resources. */
#include <string.h>

#include "core/memory.h"
#include "core/names.h"
#include "core/stream.h"
#include "orebound/biome.h"
#include "orebound/stage.h"
#include "orebound/variety.h"

static const struct program program = {
    .name = "varieties",
    .summary = "Add your own biomes, tree species and resources, from the table varieties.",
    .example = "from-tsv varieties mine.tsv island.wp | varieties | to-tsv trees",
    .role = ROLE_FILTER,
    .reads = "height biome water moisture temperature varieties",
    .changes = "trees nodes",
    .makes = "variety",
    .alters = "",
};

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

static void check_table(const struct table *table)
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

/* Reads those that are like one of `stock`, and returns the names of both. */
static struct classes read_varieties(struct world *world, struct classes stock,
                                     struct varieties *own)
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
        names[stock.count + own->count] = name;
        own->list[own->count++] = variety;
    }
    return (struct classes){.names = names, .count = stock.count + own->count};
}

/* Gives a table the column "variety", in place of any that it has. */
static void add_column(struct world *world, const struct scene *scene, const char *name,
                       struct column kind, struct varieties *own)
{
    const struct table *table = tile_table(world->map, name, name);
    const struct column wanted[] = {COLUMN(struct prop, x), COLUMN(struct prop, z), kind};
    struct prop *things = table_unpack(table, &(struct layout)LAYOUT(struct prop, wanted));
    struct column columns[TABLE_MAX_COLUMNS + 1];
    size_t size = table->layout.row_size, count = table->row_count;
    unsigned char *rows = mem_alloc(count, size + 1);
    struct layout layout = {columns, 0, size + 1};

    for (int i = 0; i < table->layout.column_count; i++)
        if (strcmp(table->layout.columns[i].name, "variety") != 0)
            columns[layout.column_count++] = table->layout.columns[i];
    if (layout.column_count == TABLE_MAX_COLUMNS)
        fail("\"%s\" has no room for another column", name);
    columns[layout.column_count++] =
        (struct column){"variety", TYPE_U8, size, read_varieties(world, kind.classes, own)};
    for (size_t row = 0; row < count; row++) {
        int cell = scene_cell(scene, (struct point){things[row].x, things[row].z});

        memcpy(rows + row * (size + 1), table->rows + row * size, size);
        rows[row * (size + 1) + size] = (uint8_t)variety_of(own, things[row].kind, cell);
    }
    struct table *wider = table_new(name, &layout);
    table_append(wider, &layout, rows, count);
    tile_remove(world->map, name);
    tile_adopt_table(world->map, wider);
    mem_free(rows);
    mem_free(things);
}

static void vary(struct world *world)
{
    struct scene scene = stage_scene(world);
    struct varieties own = {.measures = {scene.map.heights, scene.moisture, scene.temperature}};
    const size_t kind = offsetof(struct prop, kind);

    check_table(tile_table(world->map, "varieties", "from-tsv varieties"));
    if (!scene.moisture || !scene.temperature)
        fail_missing("layer", scene.moisture ? "temperature" : "moisture", "noise field");
    uint8_t *cells = stage_add_layer(world, "variety", read_varieties(world, biomes, &own));
    for (int cell = 0; cell < (int)heightmap_cells(&scene.map); cell++)
        cells[cell] = (uint8_t)variety_of(&own, scene.biome[cell], cell);
    add_column(world, &scene, "trees", (struct column){"species", TYPE_U8, kind, species}, &own);
    add_column(world, &scene, "nodes", (struct column){"resource", TYPE_U8, kind, resources}, &own);
}

int main(int argc, char **argv)
{
    return stream_each_world(stream_start(&program, argc, argv), vary);
}
