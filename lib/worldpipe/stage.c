/* A stage's options, and its way through the worlds and their tiles. */
#include "worldpipe/stage.h"

#include <stdarg.h>

#include "core/memory.h"

static struct option_rule rule_of(const struct wp_option *option)
{
    static const enum option_kind kinds[] = {
        [WP_OPTION_FLAG] = OPTION_KIND_FLAG,     [WP_OPTION_INTEGER] = OPTION_KIND_INT,
        [WP_OPTION_NUMBER] = OPTION_KIND_DOUBLE, [WP_OPTION_CHOICE] = OPTION_KIND_CHOICE,
        [WP_OPTION_SIZE] = OPTION_KIND_SIZE,     [WP_OPTION_TEXT] = OPTION_KIND_TEXT,
    };

    /* Every member of the union starts at the same place. */
    return (struct option_rule){
        .kind = kinds[option->kind],
        .name = option->name,
        .flag = option->variable,
        .low = option->low,
        .high = option->high,
        .words = option->words,
        .help = option->help ? option->help : "",
    };
}

static struct option_rule *rules_of(const struct wp_option *options)
{
    int count = 0;

    while (options && options[count].name)
        count++;
    struct option_rule *rules = mem_alloc(count + 1, sizeof *rules);
    for (int i = 0; i < count; i++)
        rules[i] = rule_of(&options[i]);
    return rules;
}

struct wp_stream *wp_start(const struct wp_stage *stage, int argc, char **argv)
{
    static const enum role roles[] = {
        [WP_FILTER] = ROLE_FILTER, [WP_SOURCE] = ROLE_SOURCE, [WP_REPORT] = ROLE_REPORT};
    static struct wp_stream stream; /* a process has one command line, and one standard output */
    const char *name = stage->name ? stage->name : "stage";

    if (stream.rules)
        fail("wp_start was called twice");
    stream.rules = rules_of(stage->options);
    stream.program = (struct program){
        .name = name,
        .summary = stage->summary ? stage->summary : "",
        .example = stage->example ? stage->example : name,
        .role = roles[stage->role],
        .options = stream.rules,
        .reads = stage->reads,
        .changes = stage->changes,
        .makes = stage->makes,
    };
    stream.stream = stream_start(&stream.program, argc, argv);
    return &stream;
}

struct world *stage_world(const struct wp_stream *stream)
{
    if (!stream->world)
        fail("there is no world in hand; call wp_next_world or wp_new_world first");
    return stream->world;
}

static void put_part_down(struct wp_stream *stream)
{
    struct world *world = stream->world;

    arena_clear(&stream->lent);
    if (!world || stream->part == world->map || stream->part == world->tail)
        return;
    if (stream->program.role == ROLE_REPORT)
        tile_free(stream->part);
    else
        world_write_tile(world, stream->part);
}

static bool take_world(struct wp_stream *stream, struct world *world)
{
    stream->world = world;
    stream->part = world ? world->map : NULL;
    stream->tiles_taken = 0;
    return world != NULL;
}

bool wp_next_world(struct wp_stream *stream)
{
    if (stream->program.role == ROLE_SOURCE)
        fail("a source reads no worlds; call wp_new_world");
    put_part_down(stream);
    return take_world(stream, stream_next_world(stream->stream));
}

void wp_new_world(struct wp_stream *stream, const char *family)
{
    if (stream->program.role != ROLE_SOURCE)
        fail("only a stage whose role is WP_SOURCE starts new worlds");
    put_part_down(stream);
    take_world(stream, stream_new_world(stream->stream, family ? family : "heightmap"));
}

bool wp_next_tile(struct wp_stream *stream, struct wp_tile *tile)
{
    struct world *world = stage_world(stream);

    if (world->window.width == 0)
        return false;
    put_part_down(stream);
    struct tile *next = world_read_tile(world);
    stream->part = next ? next : world->tail;
    stream->tiles_taken++;
    if (next && tile)
        *tile = (struct wp_tile){{next->area.x, next->area.z, next->area.width, next->area.depth},
                                 next->halo};
    return next != NULL;
}

int wp_finish(struct wp_stream *stream)
{
    /* The rest is read too, for only the end of the input shows that it was whole. */
    while (stream->program.role != ROLE_SOURCE && wp_next_world(stream))
        ;
    arena_free(&stream->lent);
    stream->world = NULL;
    return stream_finish(stream->stream);
}

void wp_fail(const char *format, ...)
{
    char message[1024];
    va_list arguments;

    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    fail("%s", message);
}
