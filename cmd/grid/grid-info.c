#include <sys/stat.h>
#include <unistd.h>

#include "core/file.h"
#include "core/stream.h"
#include "formats/tsv.h"
#include "grid/summary.h"
#include "plan/regrow.h"

static bool wants_recipe;
static const char *operand;
static const char *const *keys;
static int key_count;

static const struct option_rule options[] = {
    OPTION_OPERAND("[KEY...]", &operand, "print just these settings, a line for each world"),
    OPTION_FLAG("recipe", &wants_recipe, "print the recipe that grows the same world again"),
    OPTION_END,
};

static struct program program = {
    .name = "grid-info",
    .summary = "Say what a stream holds and how it was made.",
    .example = "maze-world --seeds 1..5 | grid-info seed route-length dead-ends",
    .role = ROLE_REPORT,
    .options = options,
    .takes_halo = true,
};

static struct text text;

static void read_to_end(struct world *world)
{
    while (world_next_part(world)) /* a setting may follow the tiles */
        continue;
}

static void report(struct world *world)
{
    text_clear(&text);
    if (key_count) {
        read_to_end(world);
        /* One value is for a script, and several are a table, perhaps for a spreadsheet. */
        for (int i = 0; i < key_count; i++) {
            (key_count > 1 ? tsv_add_field : text_add_escaped)(&text,
                                                               world_get(world, keys[i], NULL));
            text_add(&text, i + 1 < key_count ? "\t" : "\n");
        }
    } else {
        text_add(&text, world->number > 0 ? "\n" : "");
        summary_of_world(&text, world);
    }
    output_write(text.bytes, text.length);
}

static int print_recipe(struct stream *stream)
{
    struct world *world = stream_only_world(stream);

    read_to_end(world);
    regrow_add_recipe(world, &text);
    stream_no_more_worlds(stream);
    output_write(text.bytes, text.length);
    return stream_finish(stream);
}

/* The last operand is the FILE if it cannot be a key. So it is if there is such a file, unless it
 * stands alone and something is piped in. */
static bool is_file(const char *last)
{
    struct stat file, input;

    return wants_recipe || !name_is_valid(last) ||
           (stat(last, &file) == 0 && !S_ISDIR(file.st_mode) &&
            (key_count > 1 || (fstat(STDIN_FILENO, &input) == 0 && S_ISCHR(input.st_mode))));
}

int main(int argc, char **argv)
{
    struct stream *stream = stream_start(&program, argc, argv);

    keys = options_operands(&key_count);
    if (key_count && is_file(keys[key_count - 1]))
        stream_read_from(stream, keys[--key_count]);
    if (wants_recipe && key_count)
        fail_usage("give --recipe or keys, not both");
    program.reads = key_count || wants_recipe ? NULL : "*";
    return wants_recipe ? print_recipe(stream) : stream_each_world(stream, report);
}
