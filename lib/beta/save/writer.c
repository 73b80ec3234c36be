#include "beta/save/writer.h"

#include <inttypes.h>
#include <unistd.h>

#include "beta/save/folder.h"
#include "beta/save/saved_chunk.h"
#include "beta/stream/tiles.h"
#include "core/file.h"
#include "core/memory.h"
#include "core/parallel.h"

enum { CHUNKS_PER_THREAD = 8 }; /* in a batch: few, so that they are still in the cache */

struct batched_chunk {
    struct tile *tile;
    struct text record;
};

struct save_writer {
    struct save_request request;
    struct chunk_style style;
    struct level saved;    /* that the folder has, if any */
    struct level level;    /* that the world came with, if it was read from a save */
    bool has_grown_chunks; /* as well as, or in place of, those that it was read with */
    struct region_updates *updates;
    struct batched_chunk *batch;
    int batch_count, batch_room;
    struct text *nbt; /* for each worker */
};

/* Returns whether the save has a level already, which is left without its NBT. */
static bool read_saved_level(const struct save_request *request, struct level *saved)
{
    *saved = (struct level){0};
    if (!level_read(request->folder, saved))
        return false;
    text_free(&saved->nbt);
    if (saved->seed != request->seed && !request->any_seed)
        fail("%s has seed %" PRId64 ", not %" PRId64 "; use another folder, or give --any-seed",
             request->folder, saved->seed, request->seed);
    return true;
}

/* A later game grows other land from the same seed, and Beta 1.7.3 erases the blocks it lacks. */
static void check_editions(const struct save_writer *writer, const struct level *save)
{
    const struct level *world = &writer->level;

    if (writer->request.any_version)
        return;
    if (save->edition != EDITION_BETA &&
        (world->edition == EDITION_BETA || writer->has_grown_chunks))
        fail("%s is a world of %s, whose terrain is not that of Beta 1.7.3; give --any-version to "
             "add these chunks anyway",
             writer->request.folder, save->game);
    if (save->edition == EDITION_BETA && world->edition != EDITION_BETA)
        fail("these chunks are from %s, but %s is a world of Beta 1.7.3; give --any-version to add "
             "them anyway",
             world->game, writer->request.folder);
}

struct save_writer *save_writer_new(const struct save_request *request)
{
    struct save_writer *writer = mem_alloc(1, sizeof *writer);

    read_saved_level(request, &writer->saved);
    writer->request = *request;
    writer->style.has_sky = request->dimension != DIMENSION_NETHER;
    writer->style.has_chest_table = request->has_chest_table;
    writer->updates =
        region_updates_new(request->folder, request->dimension, request->window, request->clash);
    writer->batch_room = CHUNKS_PER_THREAD * parallel_threads();
    writer->batch = mem_alloc((size_t)writer->batch_room, sizeof *writer->batch);
    writer->nbt = mem_alloc((size_t)parallel_threads(), sizeof *writer->nbt);
    return writer;
}

static void pack_chunk(void *context, int index, int worker)
{
    struct save_writer *writer = context;
    struct batched_chunk *chunk = &writer->batch[index];
    struct text *nbt = &writer->nbt[worker];

    text_clear(nbt);
    saved_chunk_encode(chunk->tile, &writer->style, nbt);
    region_pack(nbt, &chunk->record);
}

static void finish_batch(struct save_writer *writer)
{
    parallel_for(writer->batch_count, pack_chunk, writer);
    for (int i = 0; i < writer->batch_count; i++) {
        struct tile *tile = writer->batch[i].tile;
        region_updates_add(writer->updates, tile, &writer->batch[i].record);
        tile_free(tile);
    }
    writer->batch_count = 0;
}

void save_writer_add(struct save_writer *writer, struct tile *tile)
{
    if (beta_tile_is_missing(tile)) {
        tile_free(tile);
        return;
    }
    if (!saved_chunk_has_original(tile)) {
        writer->has_grown_chunks = true;
        check_editions(writer, &writer->saved);
    }
    writer->batch[writer->batch_count++].tile = tile;
    if (writer->batch_count == writer->batch_room)
        finish_batch(writer);
}

void save_writer_take_level(struct save_writer *writer, const struct tile *tail)
{
    level_take_carried(tail, &writer->level);
}

void save_writer_commit(struct save_writer *writer)
{
    const struct save_request *request = &writer->request;
    struct text level_file = {0};
    struct draft *level = NULL; /* published last, because it is what makes the game list a world */

    finish_batch(writer);
    writer->level.seed = request->seed;
    writer->level.spawn = request->spawn;
    level_encode(&writer->level, request->name, &level_file);

    int lock = save_lock(request->folder);
    bool is_new = !read_saved_level(request, &writer->saved);
    check_editions(writer, is_new ? &writer->level : &writer->saved);
    if (is_new) {
        level = save_draft(request->folder, "level.dat");
        file_write(level->file, level->name, level_file.bytes, level_file.length);
    }
    region_updates_commit(writer->updates, is_new || writer->saved.seed == request->seed, level);
    close(lock);

    for (int i = 0; i < writer->batch_room; i++)
        text_free(&writer->batch[i].record);
    for (int worker = 0; worker < parallel_threads(); worker++)
        text_free(&writer->nbt[worker]);
    text_free(&level_file);
    text_free(&writer->level.nbt);
    mem_free(writer->batch);
    mem_free(writer->nbt);
    mem_free(writer);
}
