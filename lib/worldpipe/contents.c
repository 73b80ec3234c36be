/* The settings, layers and tables that a stage has in hand. */
#include <math.h>

#include "core/memory.h"
#include "core/names.h"
#include "core/stream/use.h"
#include "terrain/ground.h"
#include "worldpipe/stage.h"

_Static_assert(WP_F64 == (int)TYPE_F64, "the public numbers are ours");

const char *wp_get_setting(struct wp_stream *stream, const char *name)
{
    return world_find(stage_world(stream), name);
}

void wp_add_setting(struct wp_stream *stream, const char *name, const char *value)
{
    struct name checked;

    name_copy(checked.text, name);
    world_set(stage_world(stream), checked.text, value);
}

/* What the stage has not declared has gone by unread, and would only seem to be missing. */
static struct tile *part_to_read(const struct wp_stream *stream, const char *name)
{
    stage_world(stream);
    if (use_of(&stream->program, name) == USE_PASS)
        fail("\"%s\" is not among the names that this stage reads, changes or makes", name);
    return stream->part;
}

static struct tile *part_to_write(const struct wp_stream *stream, const char *name)
{
    enum use use = use_of(&stream->program, name);

    stage_world(stream);
    if (stream->program.role != ROLE_SOURCE && use != USE_CHANGE && use != USE_MAKE)
        fail("\"%s\" is not among the names that this stage changes or makes", name);
    return stream->part;
}

static enum type checked_type(enum wp_type type)
{
    if ((unsigned)type > WP_F64)
        fail("%d is not a type of sample", (int)type);
    return (enum type)type;
}

bool wp_has(struct wp_stream *stream, const char *name)
{
    const struct tile *part = part_to_read(stream, name);

    return tile_find_layer(part, name) || tile_find_table(part, name);
}

struct wp_layer wp_get_layer(struct wp_stream *stream, const char *name, enum wp_type type)
{
    const struct tile *part = part_to_read(stream, name);
    const struct layer *layer = tile_find_layer(part, name);

    if (!layer)
        fail_missing("layer", name, NULL);
    tile_layer_like(part, name, checked_type(type), layer, NULL);

    const struct about *about = &layer->about;
    struct cell_metres cell = {about->cell_x, about->cell_z};
    if (about->in_degrees)
        cell = ground_cell_metres(layer);
    return (struct wp_layer){
        .type = type,
        .width = layer->width,
        .depth = layer->depth,
        .height = layer->height,
        .samples = layer->samples,
        .unit = about->unit,
        .cell_x = cell.x,
        .cell_z = cell.z,
        .has_nodata = about->has_nodata,
        .nodata = about->nodata,
        .classes = {about->classes.names, about->classes.count},
    };
}

/* The layer whose samples these are, or NULL. */
static const struct layer *owner_of(const struct tile *part, const void *samples)
{
    for (int i = 0; i < part->layer_count; i++)
        if (part->layers[i]->samples == samples)
            return part->layers[i];
    return NULL;
}

/* A layer modelled on one in hand keeps that one's place on Earth, which the caller never sees. */
static struct about about_of(const struct wp_layer *like, const struct layer *model,
                             struct arena *arena)
{
    struct about about = model ? model->about : (struct about){0};

    if (!isfinite(like->cell_x + like->cell_z) || (like->has_nodata && !isfinite(like->nodata)))
        fail("a layer's cell size and no-data value must be finite");
    if (!about.in_degrees) {
        about.cell_x = like->cell_x;
        about.cell_z = like->cell_z;
    }
    about.unit = like->unit ? arena_string(arena, like->unit) : NULL;
    about.has_nodata = like->has_nodata;
    about.nodata = like->nodata;
    about.classes = classes_copy((struct classes){like->classes.names, like->classes.count}, arena);
    return about;
}

void *wp_add_layer(struct wp_stream *stream, const char *name, const struct wp_layer *like)
{
    struct tile *part = part_to_write(stream, name);
    struct world *world = stream->world;
    bool describes_tiles = stream->tiles_taken == 1 && part != world->tail;
    bool is_lasting = describes_tiles || part == world->map || part == world->tail;
    struct about about =
        about_of(like, owner_of(part, like->samples), is_lasting ? &world->arena : &stream->lent);
    struct layer *layer = tile_add_layer(part, name, checked_type(like->type), like->width,
                                         like->depth, like->height);

    layer->about = about;
    if (describes_tiles)
        world_describe(world, name, &about);
    return layer->samples;
}

struct wp_column wp_get_column(struct wp_stream *stream, const char *table, const char *name)
{
    const struct table *found = tile_table(part_to_read(stream, table), table, NULL);
    int index = table_find_column(found, name);

    if (index < 0)
        fail("table \"%s\" has no column \"%s\"", table, name);
    const struct column *column = &found->layout.columns[index];
    struct classes classes = classes_copy(column->classes, &stream->lent);
    double *values = arena_alloc(&stream->lent, found->row_count, sizeof *values);
    for (size_t row = 0; row < found->row_count; row++)
        values[row] = table_get(found, row, index);
    return (struct wp_column){arena_string(&stream->lent, name),
                              (enum wp_type)column->type,
                              found->row_count,
                              values,
                              {classes.names, classes.count}};
}

static struct table *empty_table(const char *name, const struct wp_column *given, int count)
{
    struct column columns[TABLE_MAX_COLUMNS];
    struct name checked;

    if (count < 1 || count > TABLE_MAX_COLUMNS || given->rows > TABLE_MAX_ROWS)
        fail("table \"%s\" must have 1 to %d columns, and at most %d rows", name, TABLE_MAX_COLUMNS,
             TABLE_MAX_ROWS);
    for (int i = 0; i < count; i++) {
        name_copy(checked.text, given[i].name);
        if (given[i].rows != given->rows)
            fail("the columns of table \"%s\" have different numbers of rows", name);
        columns[i] = (struct column){given[i].name, checked_type(given[i].type),
                                     .classes = {given[i].classes.names, given[i].classes.count}};
    }
    return table_new(name, &(struct layout){.columns = columns, .column_count = count});
}

void wp_add_table(struct wp_stream *stream, const char *name, const struct wp_column *columns,
                  int count)
{
    struct tile *part = part_to_write(stream, name);
    struct table *table = empty_table(name, columns, count);
    const struct layout *layout = &table->layout;

    table->row_count = columns->rows;
    table->rows = mem_alloc_unset(table->row_count, layout->row_size);
    for (size_t row = 0; row < table->row_count; row++)
        for (int i = 0; i < count; i++)
            sample_put(table->rows + row * layout->row_size + layout->columns[i].offset,
                       layout->columns[i].type, 0, columns[i].values[row]);
    tile_remove(part, name);
    tile_adopt_table(part, table);
}
