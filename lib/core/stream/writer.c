#include "core/stream/writer.h"

#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "core/memory.h"
#include "core/names.h"
#include "core/stream/record.h"
#include "core/stream/use.h"
#include "core/system.h"

/* The most that an abort will pad. Past it, the next stage reports a cut stream as well. */
enum { MAX_PADDING_BYTES = 256 << 20 };

static struct outlet *to_abort;

/* Only a pipe gets an abort record: its reader belongs to this run, whose user has seen the
 * message. A file is left cut short, so that whoever reads it later is told. */
static void send_abort(int status)
{
    static const char zeros[4096];
    struct outlet *outlet = to_abort;
    char line[32];

    if (!outlet || !outlet->is_pipe || outlet->owed > MAX_PADDING_BYTES)
        return;
    signal(SIGPIPE, SIG_IGN);
    for (size_t count; outlet->owed > 0; outlet->owed -= count) {
        count = outlet->owed < sizeof zeros ? outlet->owed : sizeof zeros;
        outlet_write(outlet, zeros, count);
    }
    outlet_write(outlet, line, (size_t)snprintf(line, sizeof line, "abort %d\n", status));
    outlet_flush(outlet);
}

static void send(struct writer *writer, const char *line)
{
    outlet_write(writer->outlet, line, strlen(line));
}

/* Sends the line that has been spelled. */
static void send_line(struct writer *writer)
{
    if (writer->line.length > INLET_MAX_LINE)
        fail("cannot write a line of more than %d bytes: \"%.40s...\"", INLET_MAX_LINE,
             writer->line.bytes);
    outlet_write(writer->outlet, writer->line.bytes, writer->line.length);
    text_clear(&writer->line);
}

struct writer *writer_open(const struct program *program, struct stale *stale)
{
    struct writer *writer = mem_alloc(1, sizeof *writer);

    writer->program = program;
    writer->stale = stale;
    writer->outlet = to_abort = outlet_new(STDOUT_FILENO);
    fail_add_cleanup(send_abort);
    send(writer, STREAM_OPENING);
    return writer;
}

void writer_close(struct writer *writer)
{
    send(writer, "end stream\n");
    outlet_flush(writer->outlet);
    to_abort = NULL;
    text_free(&writer->line);
    text_free(&writer->step);
    outlet_free(writer->outlet);
    mem_free(writer);
}

void writer_begin_world(struct writer *writer)
{
    send(writer, "world\n");
}

void writer_fix_step(struct writer *writer)
{
    text_add(&writer->step, writer->program->name);
    options_add_values(&writer->step);
    if (writer->program->step_ending)
        text_add(&writer->step, writer->program->step_ending);
}

static void send_held_notes(struct writer *writer, const struct world *world)
{
    for (const char *line = text_string(&world->held_notes), *end; *line; line = end + 1) {
        struct name key;
        end = strchr(line, '\n');
        if (sscanf(line, "set %47[^ \n]", key.text) != 1 ||
            !stale_drops(writer->stale, world->family, key.text))
            outlet_write(writer->outlet, line, (size_t)(end + 1 - line));
    }
}

static void send_settings(struct writer *writer, struct world *world)
{
    for (int i = 0; i < world->setting_count; i++) {
        struct setting *setting = &world->settings[i];
        if (setting->unsent && !stale_drops(writer->stale, world->family, setting->key)) {
            spell_text(&writer->line, "set", setting->key, setting->value);
            send_line(writer);
        }
        setting->unsent = false;
    }
}

enum part { PART_MAP, PART_TILE, PART_TAIL };

/* What the program only reads of the map has gone on already. */
static bool is_due(const struct writer *writer, const struct world *world, enum part part,
                   const char *name)
{
    enum use use = use_of(writer->program, name);

    return use != USE_DROP && !(use == USE_READ && part == PART_MAP) &&
           !stale_drops(writer->stale, world->family, name);
}

/* Sends what is due, and leaves it without its samples or rows. Returns how many bytes went. */
static size_t send_contents(struct writer *writer, const struct world *world, struct tile *tile,
                            enum part part)
{
    size_t sent = 0;

    outlet_write(writer->outlet, tile->unknown.bytes, tile->unknown.length);
    for (int i = 0; i < tile->layer_count; i++) {
        struct layer *layer = tile->layers[i];
        if (!is_due(writer, world, part, layer->name))
            continue;
        if (part != PART_TILE)
            spell_about(&writer->line, layer->name, &layer->about);
        spell_layer(&writer->line, layer);
        send_line(writer);
        outlet_give(writer->outlet, layer->samples, layer_bytes(layer));
        layer->samples = NULL;
        sent += layer_bytes(layer);
    }
    for (int i = 0; i < tile->table_count; i++) {
        struct table *table = tile->tables[i];
        if (!is_due(writer, world, part, table->name))
            continue;
        spell_table(&writer->line, table);
        send_line(writer);
        outlet_give(writer->outlet, table->rows, table->row_count * table->layout.row_size);
        table->rows = NULL;
    }
    return sent;
}

static size_t send_head(struct writer *writer, struct world *world)
{
    send_held_notes(writer, world);
    if (!writer->step.length)
        writer_fix_step(writer);
    world_add_step(world, writer->step.bytes);
    text_clear(&writer->step);
    for (; world->steps_sent < world->step_count; world->steps_sent++) {
        spell_text(&writer->line, "step", NULL, world->steps[world->steps_sent]);
        send_line(writer);
    }
    send_settings(writer, world);
    return send_contents(writer, world, world->map, PART_MAP);
}

static void remove_from_map(const struct writer *writer, const struct world *world, bool those_due)
{
    struct tile *map = world->map;

    for (int i = map->layer_count - 1; i >= 0; i--)
        if (is_due(writer, world, PART_MAP, map->layers[i]->name) == those_due)
            tile_remove(map, map->layers[i]->name);
    for (int i = map->table_count - 1; i >= 0; i--)
        if (is_due(writer, world, PART_MAP, map->tables[i]->name) == those_due)
            tile_remove(map, map->tables[i]->name);
}

static void begin_tiles(struct writer *writer, struct world *world)
{
    struct tile *map = world->map;

    system_wait_for_turns();
    send_head(writer, world);
    for (int i = 0; i < world->description_count; i++) {
        const struct description *description = &world->descriptions[i];
        if (description->unsent && !tile_find_layer(map, description->name) &&
            !stale_covers(writer->stale, world->family, description->name)) {
            spell_about(&writer->line, description->name, &description->about);
            send_line(writer);
        }
    }
    remove_from_map(writer, world, true);
    spell_area(&writer->line, "window", world->window, false);
    send_line(writer);
    writer->in_tiles = true;
}

void writer_tile(struct writer *writer, struct world *world, struct tile *tile)
{
    if (!writer->in_tiles)
        begin_tiles(writer, world);
    spell_area(&writer->line, "tile", tile->area, tile->halo);
    send_line(writer);
    send_contents(writer, world, tile, PART_TILE);
    send(writer, "end tile\n");
}

void writer_end_world(struct writer *writer, struct world *world)
{
    /* First, so that the next stage can have their memory. */
    remove_from_map(writer, world, false);
    bool is_large = writer->in_tiles || send_head(writer, world) > PIPE_BUFFER_BYTES / 4;

    send_contents(writer, world, world->tail, PART_TAIL);
    send_settings(writer, world);
    send(writer, "end world\n");
    writer->in_tiles = false;
    /* Small worlds travel many to a write. A large one must not wait for the next to be grown. */
    if (is_large)
        outlet_flush(writer->outlet);
}
