#include "core/stream.h"

#include "core/memory.h"
#include "core/parallel.h"
#include "core/progress.h"
#include "core/stream/reader.h"
#include "core/stream/writer.h"

/* A batch for world_each_tile: enough to share out, and little enough to stay in the cache. */
enum {
    BATCH_TILES_PER_THREAD = 16,
    BATCH_MAX_TILES = 256,
    BATCH_MAX_BYTES = 32 << 20,
};

struct stream {
    const struct program *program;
    const char *path;
    struct reader reader;  /* its inlet is opened at the first read */
    struct writer *writer; /* NULL for an export or report */
    struct spool copy;
    struct stale stale;
    struct world world;
    long world_count;
    bool has_world, has_read_tiles;
    enum { BEFORE_MAP, AMONG_TILES, AFTER_TAIL } parts_lent;
    struct tile *lent;
    tile_watch *watch; /* or NULL */
    void *watcher;
};

static struct stream *new_stream(const struct program *program)
{
    struct stream *stream = mem_alloc(1, sizeof *stream);

    stream->program = stream->reader.program = stream->stale.program = program;
    stream->reader.stale = &stream->stale;
    stream->world.family = family_named(NULL);
    stream->reader.copy = program->selects ? &stream->copy : NULL;
    stream->world.stream = stream;
    stream->world.map = tile_new((struct area){0}, false);
    stream->world.tail = tile_new((struct area){0}, false);
    return stream;
}

struct stream *stream_start(const struct program *program, int argc, char **argv)
{
    static struct stream *stream; /* stays reachable when --help ends the program */

    stream = new_stream(program);
    /* Before the options, so that bad usage too reaches the later stages as an abort. */
    if (program->role != ROLE_EXPORT && program->role != ROLE_REPORT)
        stream->writer = writer_open(program, &stream->stale);
    stream->path = program_start(program, argc, argv);
    return stream;
}

struct stream *stream_open(const char *path, bool takes_halo)
{
    static const struct program readers[] = {
        {.role = ROLE_REPORT, .reads = "*", .takes_halo = false},
        {.role = ROLE_REPORT, .reads = "*", .takes_halo = true},
    };
    struct stream *stream = new_stream(&readers[takes_halo]);

    stream->path = path;
    return stream;
}

void stream_read_from(struct stream *stream, const char *path)
{
    stream->path = path;
}

static void finish_world(struct stream *stream)
{
    struct world *world = &stream->world;

    if (!stream->has_world)
        return;
    /* Tiles left unread go the way of those before them. New ones, made without reading any,
     * replace them. */
    bool rewrites = stream->writer && !stream->program->selects;
    bool pass_on = rewrites && stream->has_read_tiles == stream->writer->in_tiles;
    for (struct tile *tile; (tile = reader_tile(&stream->reader, world)); tile_free(tile))
        if (pass_on)
            writer_tile(stream->writer, world, tile);
    if (rewrites)
        writer_end_world(stream->writer, world);
    stale_end_world(&stream->stale, world->family);
    world_clear(world);
    tile_free(stream->lent);
    stream->lent = NULL;
    stream->watch = NULL;
    stream->parts_lent = BEFORE_MAP;
    stream->has_world = stream->has_read_tiles = false;
}

static struct world *begin_world(struct stream *stream)
{
    stream->has_world = true;
    stream->world.number = stream->world_count++;
    return &stream->world;
}

static void check_family(const struct world *world, const char *wanted)
{
    const char *family = world_find(world, "family");

    if (wanted && !world_is(world, wanted))
        fail("takes a world of the %s family, not %s; start the pipeline with %s-world", wanted,
             family ? family : "one with no family", wanted);
}

struct world *stream_next_world(struct stream *stream)
{
    finish_world(stream);
    if (!stream->reader.inlet)
        stream->reader.inlet =
            inlet_open(stream->path, stream->writer ? stream->writer->outlet : NULL);
    if (!reader_head(&stream->reader, &stream->world))
        return NULL;
    check_family(&stream->world, stream->program->family);
    /* Stages take a one-piece world in turn, so each can have the line while it works. */
    if (stream->writer && stream->world_count == 0 && !stream->reader.in_tiles)
        progress_show("working", 0, 0);
    return begin_world(stream);
}

struct world *stream_new_world(struct stream *stream, const char *family)
{
    finish_world(stream);
    writer_begin_world(stream->writer);
    /* By the time that this world is finished, --seed will be the next one's. */
    if (stream->program->role == ROLE_SOURCE)
        writer_fix_step(stream->writer);
    world_set(&stream->world, "family", family);
    return begin_world(stream);
}

struct world *stream_only_world(struct stream *stream)
{
    struct world *world = stream_next_world(stream);

    if (!world)
        fail("%s holds no world", stream->reader.inlet->name);
    return world;
}

void stream_no_more_worlds(struct stream *stream)
{
    if (stream_next_world(stream))
        fail("%s holds several worlds, but the output has room for one; grow one --seed at a time",
             stream->reader.inlet->name);
}

int stream_finish(struct stream *stream)
{
    finish_world(stream);
    if (stream->writer)
        writer_close(stream->writer);
    inlet_close(stream->reader.inlet);
    text_free(&stream->reader.record.words);
    spool_free(&stream->copy);
    stale_free(&stream->stale);
    world_free(&stream->world);
    mem_free(stream);
    return program_finish();
}

int stream_each_world(struct stream *stream, void (*work)(struct world *world))
{
    for (struct world *world; (world = stream_next_world(stream));)
        work(world);
    return stream_finish(stream);
}

void world_alter(struct world *world, const char *name)
{
    stale_alter(&world->stream->stale, name);
}

struct tile *world_read_tile(struct world *world)
{
    struct stream *stream = world->stream;
    struct tile *tile;

    stream->has_read_tiles = true;
    while ((tile = reader_tile(&stream->reader, world)) && tile->halo && !stream->writer &&
           !stream->program->takes_halo)
        tile_free(tile);
    if (tile && stream->watch)
        stream->watch(stream->watcher, tile);
    return tile;
}

void world_watch_tiles(struct world *world, tile_watch *watch, void *context)
{
    world->stream->watch = watch;
    world->stream->watcher = context;
}

void world_write_tile(struct world *world, struct tile *tile)
{
    struct stream *stream = world->stream;

    if (!stream->reader.in_tiles && !stream->has_read_tiles && world->number == 0 && !tile->halo)
        progress_show("world", tile->area.z - world->window.z, world->window.depth);
    writer_tile(stream->writer, world, tile);
    tile_free(tile);
}

void world_keep(struct world *world)
{
    struct stream *stream = world->stream;

    for (struct tile *tile; (tile = world_read_tile(world));)
        tile_free(tile);
    spool_send(&stream->copy, stream->writer->outlet);
}

struct batch {
    struct tile *tiles[BATCH_MAX_TILES];
    tile_work *work;
    void *context;
};

static void work_on_tile(void *context, int index, int worker)
{
    const struct batch *batch = context;

    batch->work(batch->context, batch->tiles[index], worker);
}

static int read_batch(struct world *world, struct batch *batch)
{
    int count = 0;

    for (size_t bytes = 0; count < BATCH_TILES_PER_THREAD * parallel_threads() &&
                           count < BATCH_MAX_TILES && bytes < BATCH_MAX_BYTES;
         count++) {
        struct tile *tile = batch->tiles[count] = world_read_tile(world);
        if (!tile)
            break;
        for (int i = 0; i < tile->layer_count; i++)
            bytes += layer_bytes(tile->layers[i]);
    }
    return count;
}

void world_each_tile(struct world *world, tile_work *work, void *context)
{
    struct batch batch = {.work = work, .context = context};

    for (int count; (count = read_batch(world, &batch)) > 0;) {
        parallel_for(count, work_on_tile, &batch);
        for (int i = 0; i < count; i++)
            if (world->stream->writer)
                world_write_tile(world, batch.tiles[i]);
            else
                tile_free(batch.tiles[i]);
    }
}

const struct tile *world_next_part(struct world *world)
{
    struct stream *stream = world->stream;

    if (stream->parts_lent == AFTER_TAIL)
        return NULL;
    if (stream->parts_lent == BEFORE_MAP) {
        stream->parts_lent = AMONG_TILES;
        return world->map;
    }
    tile_free(stream->lent);
    stream->lent = world_read_tile(world);
    if (stream->lent)
        return stream->lent;
    stream->parts_lent = AFTER_TAIL;
    return world->tail;
}
