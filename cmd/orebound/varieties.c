/* Gives an island a user's own biomes, species and resources. */
#include <string.h>

#include "core/memory.h"
#include "core/stream.h"
#include "orebound/biome.h"
#include "orebound/stage.h"
#include "orebound/variety_table.h"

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

static const struct classes biomes = CLASSES(biome_names), species = CLASSES(species_names),
                            resources = CLASSES(resource_names);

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
        (struct column){"variety", TYPE_U8, size, variety_table_read(world, kind.classes, own)};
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

    variety_table_check(tile_table(world->map, "varieties", "from-tsv varieties"));
    if (!scene.moisture || !scene.temperature)
        fail_missing("layer", scene.moisture ? "temperature" : "moisture", "noise field");
    uint8_t *cells = stage_add_layer(world, "variety", variety_table_read(world, biomes, &own));
    for (int cell = 0; cell < (int)heightmap_cells(&scene.map); cell++)
        cells[cell] = (uint8_t)variety_of(&own, scene.biome[cell], cell);
    add_column(world, &scene, "trees", (struct column){"species", TYPE_U8, kind, species}, &own);
    add_column(world, &scene, "nodes", (struct column){"resource", TYPE_U8, kind, resources}, &own);
}

int main(int argc, char **argv)
{
    return stream_each_world(stream_start(&program, argc, argv), vary);
}
