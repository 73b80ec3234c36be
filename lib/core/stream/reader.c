#include "core/stream/reader.h"

#include <string.h>

#include "core/memory.h"
#include "core/names.h"
#include "core/number.h"
#include "core/stream/use.h"
#include "core/system.h"

/* What one world or tile may hold in memory beside its layers and tables. */
enum { MAX_TEXT_BYTES = 16 << 20 };

static void next_record(struct reader *reader)
{
    struct record *record = &reader->record;
    int status;

    record_read(record, reader->inlet);
    if (reader->copy && record->kind == RECORD_WORLD)
        spool_clear(reader->copy);
    if (reader->copy)
        spool_add(reader->copy, record->line, record->length);
    if (record->kind == RECORD_OPENING)
        fail("%s is cut short: another stream starts before this one has ended", record->input);
    if (record->kind != RECORD_ABORT)
        return;
    if (!parse_int(record_word(record), 1, 255, &status))
        record_fail(record, "a bad status");
    if (!reader->inlet->is_pipe)
        fail("%s was saved from a pipeline that failed; make it again", record->input);
    fail_silently(status);
}

static bool is_end_of(const struct record *record, const char *what)
{
    return record->kind == RECORD_END && strcmp(record->rest, what) == 0;
}

/* Takes an opening line. Returns false if the input ends instead, after a whole stream. */
static bool read_opening(struct reader *reader)
{
    struct inlet *inlet = reader->inlet;
    size_t count = inlet_peek(inlet, strlen(STREAM_MAGIC));

    if (count == 0 && reader->has_opened)
        return false;
    if (count == 0)
        fail("%s is empty; an earlier stage died, or nothing was piped in", inlet->name);
    if (memcmp(inlet->buffer + inlet->start, STREAM_MAGIC, count) != 0)
        fail(reader->has_opened ? "%s is damaged: other bytes follow the end of the stream"
                                : "%s is not a worldpipe stream; unzip it, or convert it with one "
                                  "of the from- programs",
             inlet->name);
    record_read(&reader->record, inlet);
    if (strcmp(reader->record.rest, "1") != 0)
        fail("%s is a stream of version \"%.20s\", but this release reads only version 1",
             inlet->name, reader->record.rest);
    return reader->has_opened = reader->in_stream = true;
}

/* Takes the payload into `keep`, unless that is NULL, and passes the record on if asked. */
static void relay(struct reader *reader, void *keep, bool pass_on)
{
    pass_on = pass_on && reader->inlet->onward;
    if (pass_on)
        outlet_write(reader->inlet->onward, reader->record.line, reader->record.length);
    if (reader->record.payload)
        inlet_take(reader->inlet, reader->record.payload, keep, pass_on);
}

/* The same within a world, of which a program that selects passes on nothing yet. */
static void take_payload(struct reader *reader, void *keep, bool pass_on)
{
    if (!reader->copy) {
        relay(reader, keep, pass_on);
        return;
    }
    for (size_t done = 0, count; done < reader->record.payload; done += count) {
        count = reader->record.payload - done;
        void *room = spool_extend(reader->copy, &count);
        inlet_take(reader->inlet, count, room, false);
        if (keep)
            memcpy((char *)keep + done, room, count);
    }
}

/* Holds the record as it came, to be passed on with the tile. */
static void hold_unknown(struct reader *reader, struct tile *tile)
{
    struct record *record = &reader->record;

    if (tile->unknown.length + record->length + record->payload > MAX_TEXT_BYTES)
        record_fail(record, "more than 16 MiB of unknown records in one tile");
    char *payload = mem_alloc_unset(record->payload, 1);
    text_add_bytes(&tile->unknown, record->line, record->length);
    take_payload(reader, payload, false);
    text_add_bytes(&tile->unknown, payload, record->payload);
    mem_free(payload);
}

static void hold_layer(struct reader *reader, struct tile *tile, const char *name, bool pass_on)
{
    struct layer parsed = record_layer(&reader->record, name);

    if (tile_find_layer(tile, name))
        record_fail(&reader->record, "a second layer of one name");
    struct layer *layer = tile_adopt_layer(tile, &parsed);
    layer->samples = (reader->copy ? mem_alloc_unset : mem_parcel_unset)(reader->record.payload, 1);
    take_payload(reader, layer->samples, pass_on);
}

static void hold_table(struct reader *reader, struct tile *tile, const char *name, bool pass_on)
{
    struct table *table = record_table(&reader->record, name);

    table->rows = mem_alloc_unset(reader->record.payload, 1);
    table->row_count = reader->record.payload / table->layout.row_size;
    take_payload(reader, table->rows, pass_on);
    tile_adopt_table(tile, table);
}

static void note_passed(struct reader *reader, struct world *world, const char *name)
{
    struct layer outline = {0};

    if (reader->record.kind == RECORD_GRID)
        outline = record_layer(&reader->record, name);
    else
        name_copy(outline.name, name);
    world_note_passed(world, &outline);
}

/* A grid or table. In the head it can be passed on at once; elsewhere it travels with its tile. */
static void read_data(struct reader *reader, struct world *world, struct tile *tile)
{
    const char *name = record_name(&reader->record);
    enum use use = use_of(reader->program, name);
    bool is_table = reader->record.kind == RECORD_TABLE, in_head = tile == world->map;
    bool passes = reader->copy ? use == USE_PASS || tile->halo : use == USE_PASS && in_head;
    bool pass_on = in_head && (use == USE_PASS || use == USE_READ) &&
                   !stale_drops(reader->stale, world->family, name);

    if (passes && reader->program->use_of)
        note_passed(reader, world, name);
    if (is_table && reader->record.payload > 0)
        stale_note_table(reader->stale, name, use);
    if (use == USE_MAKE || passes)
        take_payload(reader, NULL, pass_on);
    else if (is_table)
        hold_table(reader, tile, name, pass_on);
    else
        hold_layer(reader, tile, name, pass_on);
}

/* Notes a set, step or about record. Returns whether it is to be passed on as it is. */
static bool read_note(struct reader *reader, struct world *world)
{
    struct record *record = &reader->record;

    if (world->arena.total + world->held_notes.length > MAX_TEXT_BYTES)
        record_fail(record, "more than 16 MiB of settings in one world");
    if (record->kind == RECORD_STEP) {
        world_add_step(world, record_text(record));
        world->steps_sent = world->step_count;
        return true;
    }
    if (record->kind == RECORD_SET) {
        record_keep(record, &world->arena);
        const char *key = record_name(record);
        world_note(world, key, record_text(record));
        if (reader->program->heed_setting)
            reader->program->heed_setting(key);
        return !stale_drops(reader->stale, world->family, key);
    }
    const char *name = record_name(record);
    enum use use = use_of(reader->program, name);
    if (use != USE_MAKE) {
        struct about about = record_about(record, &world->arena);
        (use == USE_CHANGE ? world_describe : world_note_about)(world, name, &about);
    }
    return (use == USE_PASS || use == USE_READ) &&
           !stale_covers(reader->stale, world->family, name);
}

/* A program that changes everything may find only later what it alters, so its notes wait. */
static void read_head_note(struct reader *reader, struct world *world, bool waits)
{
    bool is_due = read_note(reader, world);

    if (is_due && waits)
        text_add_bytes(&world->held_notes, reader->record.line, reader->record.length);
    take_payload(reader, NULL, is_due && !waits);
}

static bool is_data(const struct record *record)
{
    return record->kind == RECORD_GRID || record->kind == RECORD_TABLE;
}

static bool is_note(const struct record *record)
{
    return record->kind == RECORD_SET || record->kind == RECORD_STEP ||
           record->kind == RECORD_ABOUT;
}

static void attach_descriptions(const struct world *world, struct tile *tile)
{
    for (int i = 0; i < tile->layer_count; i++) {
        const struct about *about = world_about(world, tile->layers[i]->name);
        if (about)
            tile->layers[i]->about = *about;
    }
}

static bool find_world(struct reader *reader)
{
    struct record *record = &reader->record;

    while (reader->in_stream || read_opening(reader)) {
        next_record(reader);
        if (record->kind == RECORD_WORLD)
            return true;
        if (is_end_of(record, "stream"))
            reader->in_stream = false;
        else if (record->kind == RECORD_UNKNOWN)
            relay(reader, NULL, true);
        else
            record_fail(record, "a record outside any world");
    }
    return false;
}

bool reader_head(struct reader *reader, struct world *world)
{
    struct record *record = &reader->record;
    bool changes_all = names_have(reader->program->changes, "*");

    if (!find_world(reader))
        return false;
    take_payload(reader, NULL, true);
    for (next_record(reader); record->kind != RECORD_WINDOW && !is_end_of(record, "world");
         next_record(reader)) {
        if (is_data(record))
            read_data(reader, world, world->map);
        else if (is_note(record))
            read_head_note(reader, world, changes_all);
        else if (record->kind == RECORD_UNKNOWN)
            take_payload(reader, NULL, true);
        else
            record_fail(record, "a record out of place");
    }
    world->passed_in_map = world->passed_count;
    attach_descriptions(world, world->map);
    reader->in_tiles = record->kind == RECORD_WINDOW;
    if (reader->in_tiles) {
        system_wait_for_turns();
        world->window = reader->window = record_area(record);
        reader->last = (struct area){reader->window.x, reader->window.z, reader->window.width, 0};
    }
    return true;
}

/* The corner at which the window's next tile must lie. */
static struct place next_corner(const struct reader *reader)
{
    struct area last = reader->last, window = reader->window;

    if (last.x + last.width == window.x + window.width)
        return (struct place){window.x, last.z + last.depth};
    return (struct place){last.x + last.width, last.z};
}

static void check_tile_place(struct reader *reader, struct area area, bool halo)
{
    struct area inside = area_overlap(area, reader->window);
    struct place due = next_corner(reader);

    if (halo && inside.width > 0)
        record_fail(&reader->record, "a halo tile inside the window");
    if (halo)
        return;
    if (area.x != due.x || area.z != due.z)
        fail("%s has a missing or repeated tile: one at %d,%d, where one at %d,%d is due",
             reader->inlet->name, area.x, area.z, due.x, due.z);
    if (inside.width != area.width || inside.depth != area.depth ||
        (area.x != reader->window.x && area.depth != reader->last.depth))
        record_fail(&reader->record, "a tile that does not fit its row of the window");
    reader->last = area;
}

static void read_tail(struct reader *reader, struct world *world)
{
    struct record *record = &reader->record;
    struct place due = next_corner(reader);

    for (; !is_end_of(record, "world"); next_record(reader)) {
        if (is_data(record))
            read_data(reader, world, world->tail);
        else if (!is_note(record) && record->kind != RECORD_UNKNOWN)
            record_fail(record, "a record out of place");
        else if (record->kind == RECORD_UNKNOWN || read_note(reader, world))
            hold_unknown(reader, world->tail);
    }
    if (due.z != reader->window.z + reader->window.depth)
        fail("%s has a missing tile: the world ends where one at %d,%d is due", reader->inlet->name,
             due.x, due.z);
    attach_descriptions(world, world->tail);
    reader->in_tiles = false;
}

struct tile *reader_tile(struct reader *reader, struct world *world)
{
    struct record *record = &reader->record;

    if (!reader->in_tiles)
        return NULL;
    if (reader->copy)
        spool_spill(reader->copy);
    next_record(reader);
    if (record->kind != RECORD_TILE) {
        read_tail(reader, world);
        return NULL;
    }
    struct area area = record_area(record);
    bool halo = strcmp(record->rest, "halo") == 0;
    if (!halo && *record->rest)
        record_fail(record, "an unknown mark");
    check_tile_place(reader, area, halo);

    struct tile *tile = tile_new(area, halo);
    for (next_record(reader); !is_end_of(record, "tile"); next_record(reader)) {
        if (is_data(record))
            read_data(reader, world, tile);
        else if (record->kind == RECORD_UNKNOWN)
            hold_unknown(reader, tile);
        else
            record_fail(record, "a record that cannot be inside a tile");
    }
    attach_descriptions(world, tile);
    return tile;
}
