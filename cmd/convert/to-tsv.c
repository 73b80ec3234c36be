#include "core/file.h"
#include "core/stream.h"
#include "formats/tsv.h"

static const char *name, *key;

static const struct option_rule options[] = {
    OPTION_OPERAND("TABLE", &name, "the table to write"),
    OPTION_TEXT("with", &key, "KEY", "start each row with this setting, such as a batch's seed"),
    OPTION_END,
};

static struct program program = {
    .name = "to-tsv",
    .summary = "Write a table as tab-separated text, with a header row.",
    .example = "beta-world --seeds 1..9 --size 8x8 | to-tsv dungeons --with seed",
    .role = ROLE_REPORT,
    .options = options,
};

static struct text line;

static void start_line(const char *first_field)
{
    text_clear(&line);
    if (first_field) {
        tsv_add_field(&line, first_field);
        text_add(&line, "\t");
    }
}

static void write_rows(const struct world *world, const struct table *table)
{
    static struct table *header;

    if (!header) {
        header = table_new(name, &table->layout);
        start_line(key);
        tsv_add_header(&line, header);
        output_write(line.bytes, line.length);
    }
    if (!table_same_columns(header, table))
        fail("the parts of table \"%s\" have different columns", name);
    for (size_t row = 0; row < table->row_count; row++) {
        start_line(key ? world_get(world, key, NULL) : NULL);
        tsv_add_row(&line, table, row);
        output_write(line.bytes, line.length);
    }
}

static void write_world(struct world *world)
{
    bool found = false;

    for (const struct tile *part; (part = world_next_part(world));) {
        const struct table *table = tile_find_table(part, name);
        if (table)
            write_rows(world, table);
        found = found || table;
    }
    if (!found)
        fail_missing("table", name, NULL);
}

int main(int argc, char **argv)
{
    struct stream *stream = stream_start(&program, argc, argv);

    program.reads = name;
    return stream_each_world(stream, write_world);
}
