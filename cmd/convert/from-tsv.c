#include <string.h>

#include "core/file.h"
#include "core/stream.h"
#include "formats/sheet_table.h"

static const char *name, *path, *text_columns;

static const struct option_rule options[] = {
    OPTION_OPERAND("NAME", &name, "what to call the table"),
    OPTION_OPERAND("TABLE.tsv", &path, "a header row, then the rows; - is standard input"),
    OPTION_TEXT("text", &text_columns, "COLUMN,...",
                "keep these as text, even if they are numbers"),
    OPTION_END,
};

static struct program program = {
    .name = "from-tsv",
    .summary = "Add a table to a stream, from tab-separated text.",
    .example = "from-tsv towns towns.tsv island.wp > settled.wp",
    .role = ROLE_FILTER,
    .options = options,
};

static struct table *read_table(void)
{
    bool is_piped = strcmp(path, "-") == 0;

    if (is_piped && !program_has_file())
        fail_usage("only one of the table and the stream can be standard input; name a FILE");
    struct sheet sheet =
        is_piped ? sheet_read(stdin, "standard input") : sheet_read(file_open(path), path);
    char *names = arena_string(&sheet.arena, text_columns ? text_columns : "");
    for (char *comma; (comma = strchr(names, ','));)
        *comma = ' ';
    struct table *table = sheet_table(&sheet, name, names);
    sheet_free(&sheet);
    return table;
}

int main(int argc, char **argv)
{
    struct stream *stream = stream_start(&program, argc, argv);
    static struct text step;

    if (!name_is_valid(name))
        fail_usage("the table's NAME comes first, of letters, digits, - and _; not \"%s\"", name);
    text_format(&step, " %s", name);
    program.step_ending = step.bytes;
    program.makes = name;

    struct table *table = read_table();
    for (struct world *world; (world = stream_next_world(stream));)
        tile_add_table(world->map, name, &table->layout, table->rows, table->row_count);
    table_free(table);
    return stream_finish(stream);
}
