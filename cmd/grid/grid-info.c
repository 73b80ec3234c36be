#include <sys/stat.h>
#include <unistd.h>

#include "core/file.h"
#include "core/stream.h"
#include "grid/summary.h"

static const char *key;

static const struct option_rule options[] = {
    OPTION_OPERAND("[KEY]", &key, "print this setting's value alone, a line for each world"),
    OPTION_END,
};

static struct program program = {
    .name = "grid-info",
    .summary = "Say what a stream holds and how it was made.",
    .example = "maze-world --seeds 1..5 | grid-info route-length",
    .role = ROLE_REPORT,
    .options = options,
    .takes_halo = true,
};

static void report(struct world *world)
{
    static struct text text;

    text_clear(&text);
    if (key) {
        while (world_next_part(world)) /* a setting may follow the tiles */
            continue;
        text_add_escaped(&text, world_get(world, key, NULL));
        text_add(&text, "\n");
    } else {
        text_add(&text, world->number > 0 ? "\n" : "");
        summary_of_world(&text, world);
    }
    output_write(text.bytes, text.length);
}

/* A lone operand is the FILE if it cannot be a key, or if stdin is a terminal or /dev/null. */
static bool key_is_file(void)
{
    struct stat input;

    return !name_is_valid(key) ||
           (fstat(STDIN_FILENO, &input) == 0 && S_ISCHR(input.st_mode) && access(key, F_OK) == 0);
}

int main(int argc, char **argv)
{
    struct stream *stream = stream_start(&program, argc, argv);

    if (key && !program_has_file() && key_is_file()) {
        stream_read_from(stream, key);
        key = NULL;
    }
    program.reads = key ? NULL : "*";
    return stream_each_world(stream, report);
}
