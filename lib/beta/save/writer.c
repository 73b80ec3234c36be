#include "beta/save/writer.h"

#include <fcntl.h>
#include <inttypes.h>
#include <unistd.h>

#include "beta/save/folder.h"
#include "beta/save/region_update.h"
#include "beta/save/saved_chunk.h"
#include "core/draft.h"
#include "core/file.h"
#include "core/memory.h"
#include "core/parallel.h"

enum {
    /* Compressing is most of the work. zlib's usual level takes over three times as long as this,
     * to save a third of the disk. */
    COMPRESSION_LEVEL = 2,
    CHUNKS_PER_THREAD = 16, /* in a batch */
    SESSION_LOCK_BYTES = 8,
};

struct batched_chunk {
    struct tile *tile;
    struct text record;
};

struct save_writer {
    struct save_request request;
    struct text level_file;
    struct region_updates *updates;
    struct batched_chunk *batch;
    int batch_count, batch_room;
    struct text *nbt; /* for each worker */
};

/* Returns whether the save has a level already. */
static bool check_seed(const struct save_request *request)
{
    struct level saved;

    if (!level_read(request->folder, &saved))
        return false;
    if (saved.seed != request->level.seed && !request->any_seed)
        fail("%s has seed %" PRId64 ", not %" PRId64 "; use another folder, or give --any-seed",
             request->folder, saved.seed, request->level.seed);
    return true;
}

struct save_writer *save_writer_new(const struct save_request *request)
{
    struct save_writer *writer = mem_alloc(1, sizeof *writer);

    check_seed(request);
    writer->request = *request;
    level_encode(&request->level, request->name, &writer->level_file);
    writer->updates = region_updates_new(request->folder, request->dimension, request->replace);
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
    saved_chunk_encode(chunk->tile, writer->request.dimension != DIMENSION_NETHER, nbt);
    region_pack(nbt, COMPRESSION_LEVEL, &chunk->record);
}

static void finish_batch(struct save_writer *writer)
{
    parallel_for(writer->batch_count, pack_chunk, writer);
    for (int i = 0; i < writer->batch_count; i++) {
        struct tile *tile = writer->batch[i].tile;
        region_updates_add(writer->updates, beta_tile_place(tile), tile->halo,
                           &writer->batch[i].record);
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
    writer->batch[writer->batch_count++].tile = tile;
    if (writer->batch_count == writer->batch_room)
        finish_batch(writer);
}

/* The lock is on session.lock, so that the save gains no file that the game does not know. What
 * that holds is left alone: the game stops saving if it changes. Returns the descriptor. */
static int lock_save(const char *folder)
{
    char *path = save_path(folder, "session.lock");
    struct flock whole_file = {.l_type = F_WRLCK, .l_whence = SEEK_SET};

    file_make_folder(folder);
    int lock = open(path, O_RDWR | O_CREAT, 0666);
    if (lock < 0 || fcntl(lock, F_SETLKW, &whole_file) != 0)
        fail_errno("cannot lock %s", path);
    if (lseek(lock, 0, SEEK_END) == 0 && ftruncate(lock, SESSION_LOCK_BYTES) != 0)
        fail_errno("cannot write %s", path);
    mem_free(path);
    return lock;
}

static struct draft *draft_level(const struct save_writer *writer)
{
    char *path = save_path(writer->request.folder, "level.dat");
    struct draft *draft = draft_open(path);

    file_write(draft->file, path, writer->level_file.bytes, writer->level_file.length);
    draft_close(draft);
    mem_free(path);
    return draft;
}

void save_writer_commit(struct save_writer *writer)
{
    finish_batch(writer);

    int lock = lock_save(writer->request.folder);
    struct draft *level = check_seed(&writer->request) ? NULL : draft_level(writer);
    region_updates_commit(writer->updates);
    if (level) /* last, because it is what makes the game list the world */
        draft_publish(level);
    close(lock);

    for (int i = 0; i < writer->batch_room; i++)
        text_free(&writer->batch[i].record);
    for (int worker = 0; worker < parallel_threads(); worker++)
        text_free(&writer->nbt[worker]);
    text_free(&writer->level_file);
    mem_free(writer->batch);
    mem_free(writer->nbt);
    mem_free(writer);
}
