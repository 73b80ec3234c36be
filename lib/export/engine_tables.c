/* Tables as comma-separated text, with places in the engine's own axes. */
#include <string.h>

#include "core/names.h"
#include "export/engine_parts.h"
#include "formats/field.h"
#include "formats/tsv.h"

/* Unreal's data tables take the first column as the row's name. */
#define LEADING_COLUMNS "id,x,y,z"
#define FAR_END_COLUMNS ",x1,y1,z1"

/* Without this beside it, Godot imports a .csv file as translations. */
#define GODOT_KEEP_FILE "[remap]\n\nimporter=\"keep\"\n"

static void add_field(struct text *csv, const char *field)
{
    bool is_quoted = field[strcspn(field, ",\"\r\n")] != '\0';

    text_add(csv, is_quoted ? ",\"" : ",");
    text_add(csv, tsv_is_formula(field) ? "'" : "");
    for (; *field; field++)
        text_add_bytes(csv, *field == '"' ? "\"\"" : field, *field == '"' ? 2 : 1);
    text_add(csv, is_quoted ? "\"" : "");
}

static void add_position(struct text *csv, const struct engine_plan *plan, struct frame_point point)
{
    int decimals = plan->engine == ENGINE_UNREAL ? 1 : 3; /* millimetres */
    double position[3];

    engine_position(plan, point, position);
    for (int axis = 0; axis < 3; axis++)
        text_format(csv, ",%.*f", decimals, position[axis]);
}

static bool is_carried(const struct column *column, bool is_span)
{
    return !names_have(is_span ? "x y z x0 y0 z0 x1 y1 z1" : "x y z", column->name);
}

static void add_file(struct engine_job *job, const char *stem, struct text *csv, size_t rows)
{
    struct text name = {0};

    text_format(&name, "%s.csv", stem);
    folder_add(job->folder, name.bytes, csv);
    text_format(&job->readme, "  %-22s %zu row%s\n", name.bytes, rows, rows == 1 ? "" : "s");
    if (job->plan.engine == ENGINE_TERRAIN3D) {
        struct text import = {0};
        text_add(&import, GODOT_KEEP_FILE);
        text_add(&name, ".import");
        folder_add(job->folder, name.bytes, &import);
    }
    text_free(&name);
}

static void add_table(struct engine_job *job, const struct table *table)
{
    struct place_columns ends[FRAME_MAX_ENDS];
    int end_count = frame_find_ends(table, ends);
    bool is_span = end_count > 1;
    const struct layout *layout = &table->layout;
    struct text csv = {0};
    struct numeral room;

    text_add(&csv, is_span ? LEADING_COLUMNS FAR_END_COLUMNS : LEADING_COLUMNS);
    for (int i = 0; i < layout->column_count; i++)
        if (is_carried(&layout->columns[i], is_span))
            add_field(&csv, layout->columns[i].name);
    for (size_t row = 0; row < table->row_count; row++) {
        text_format(&csv, "\n%zu", row);
        for (int end = 0; end < end_count; end++)
            add_position(&csv, &job->plan, frame_row_point(job->frame, table, ends[end], row));
        for (int i = 0; i < layout->column_count; i++)
            if (is_carried(&layout->columns[i], is_span))
                add_field(&csv, field_text(table, row, i, &room));
    }
    text_add(&csv, "\n");
    add_file(job, table->name, &csv, table->row_count);
}

/* Unless a table has taken the name. */
static void add_settings(struct engine_job *job)
{
    struct text csv = {0};
    struct frame_point point;
    size_t rows = 0;

    for (const char *const *key = job->world->family->place_settings; key && *key; key++)
        if (frame_setting_point(job->frame, job->world, *key, &point)) {
            text_format(&csv, "%s%s", rows++ ? "" : LEADING_COLUMNS "\n", *key);
            add_position(&csv, &job->plan, point);
            text_add(&csv, "\n");
        }
    if (rows && !tile_find_table(job->world->map, "markers"))
        add_file(job, "markers", &csv, rows);
    text_free(&csv);
}

void engine_add_tables(struct engine_job *job)
{
    const struct tile *map = job->world->map;
    const char *const *markers = job->world->family->place_settings;

    if (map->table_count == 0 && !(markers && world_find(job->world, markers[0])))
        return;
    text_format(&job->readme,
                "\nTables\n"
                "  x, y and z are the engine's own, in %s, and lie on the ground. Sizes are in\n"
                "  metres, and rotations in degrees. The points of a road are in order.\n",
                job->plan.engine == ENGINE_UNREAL ? "centimetres" : "metres");
    for (int i = 0; i < map->table_count; i++)
        if (frame_has_places(map->tables[i]))
            add_table(job, map->tables[i]);
    add_settings(job);
}
