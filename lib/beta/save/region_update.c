#include "beta/save/region_update.h"

#include <libgen.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "beta/save/folder.h"
#include "core/draft.h"
#include "core/file.h"
#include "core/memory.h"

/* Times of saving, which nothing in the game depends on. The rim's, "RIM" in ASCII, marks it as
 * ours and unfinished; the game puts the real time in its place when it saves the chunk. */
enum {
    WINDOW_TIME = 0,
    RIM_TIME = 0x52494D,
};

struct new_chunk {
    uint64_t offset; /* in the spool */
    uint32_t size;
    uint16_t slot;
    bool is_rim;
};

struct update {
    struct place region;
    struct new_chunk *chunks; /* by slot */
    int count;
    bool is_taken[REGION_SLOTS]; /* when the region was first met, so as to refuse early */
    struct draft *draft;
};

struct region_updates {
    const char *folder;
    char *regions_folder;
    bool replace;
    struct save_file spool;
    FILE *spool_out;
    struct update *list;
    size_t count, last_found;
    uint8_t record[REGION_MAX_RECORD_BYTES];
};

/* A file with no name, on the disk that the save is or will be on. */
static void open_spool(struct region_updates *updates)
{
    char *copy = mem_copy(updates->folder, strlen(updates->folder) + 1, 1);
    char *nearest = copy;

    while (access(nearest, F_OK) != 0 && strcmp(nearest, ".") != 0 && strcmp(nearest, "/") != 0)
        nearest = dirname(nearest);

    char *path = save_path(nearest, ".worldpipe-XXXXXX");
    int descriptor = mkstemp(path);
    if (descriptor < 0 || unlink(path) != 0 || !(updates->spool_out = fdopen(descriptor, "w")))
        fail_errno("cannot write %s", updates->folder);
    updates->spool = (struct save_file){path, descriptor, 0};
    mem_free(copy);
}

struct region_updates *region_updates_new(const char *folder, enum dimension dimension,
                                          bool replace)
{
    struct region_updates *updates = mem_alloc(1, sizeof *updates);

    updates->folder = folder;
    updates->regions_folder = save_regions_folder(folder, dimension);
    updates->replace = replace;
    open_spool(updates);
    return updates;
}

static void open_saved(const struct region_updates *updates, struct place region,
                       struct region_file *saved)
{
    region_file_open(saved, updates->regions_folder, region);
    if (saved->is_cut)
        fail("%s is cut short within its header; restore it, or move it away", saved->file.path);
}

static bool is_taken(const struct region_updates *updates, struct region_entry entry)
{
    return entry.size > 0 && entry.time != RIM_TIME && !updates->replace;
}

static struct place chunk_at(struct place region, int slot)
{
    return (struct place){region.x * REGION_SIDE + slot % REGION_SIDE,
                          region.z * REGION_SIDE + slot / REGION_SIDE};
}

static _Noreturn void refuse(const struct region_updates *updates, struct place chunk)
{
    fail("%s already has chunk %d,%d; give --replace to overwrite it", updates->folder, chunk.x,
         chunk.z);
}

/* The search starts where the last one ended, since a row of chunks meets its regions in turn. */
static struct update *update_of(struct region_updates *updates, struct place region)
{
    for (size_t tried = 0; tried < updates->count; tried++) {
        size_t i = (updates->last_found + tried) % updates->count;
        if (updates->list[i].region.x == region.x && updates->list[i].region.z == region.z)
            return &updates->list[updates->last_found = i];
    }

    struct region_file saved;
    updates->list = mem_grow(updates->list, updates->count + 1, sizeof *updates->list);
    struct update *update = &updates->list[updates->last_found = updates->count++];
    *update = (struct update){.region = region};
    open_saved(updates, region, &saved);
    for (int slot = 0; slot < REGION_SLOTS; slot++)
        update->is_taken[slot] = is_taken(updates, region_get_entry(saved.header, slot));
    save_file_close(&saved.file);
    return update;
}

void region_updates_add(struct region_updates *updates, struct place chunk, bool is_rim,
                        const struct text *record)
{
    struct update *update = update_of(updates, region_of(chunk));
    int slot = region_slot(chunk);

    if (update->count > 0 && slot <= update->chunks[update->count - 1].slot)
        fail("chunk %d,%d comes twice, or out of order", chunk.x, chunk.z);
    if (update->is_taken[slot] && !is_rim)
        refuse(updates, chunk);
    if (record->length > REGION_MAX_RECORD_BYTES)
        fail("chunk %d,%d packs to %zu bytes, and a region file has room for %d", chunk.x, chunk.z,
             record->length, REGION_MAX_RECORD_BYTES);

    update->chunks = mem_grow(update->chunks, (size_t)update->count + 1, sizeof *update->chunks);
    update->chunks[update->count++] =
        (struct new_chunk){updates->spool.size, (uint32_t)record->length, (uint16_t)slot, is_rim};
    file_write(updates->spool_out, updates->folder, record->bytes, record->length);
    updates->spool.size += record->length;
}

/* Where each slot's record is to be copied from. */
struct source {
    const struct save_file *file;
    struct region_entry entry;
};

/* Returns whether anything changes. */
static bool choose_sources(const struct region_updates *updates, const struct update *update,
                           const struct region_file *saved, struct source sources[REGION_SLOTS])
{
    bool changes = false;

    for (int slot = 0; slot < REGION_SLOTS; slot++)
        sources[slot] = (struct source){&saved->file, region_get_entry(saved->header, slot)};
    for (int i = 0; i < update->count; i++) {
        const struct new_chunk *chunk = &update->chunks[i];
        struct source *source = &sources[chunk->slot];
        if (chunk->is_rim && source->entry.size > 0)
            continue;
        if (is_taken(updates, source->entry))
            refuse(updates, chunk_at(update->region, chunk->slot));
        source->file = &updates->spool;
        source->entry = (struct region_entry){chunk->offset, chunk->size,
                                              chunk->is_rim ? RIM_TIME : WINDOW_TIME};
        changes = true;
    }

    for (int slot = 0; changes && slot < REGION_SLOTS; slot++) {
        struct region_entry entry = sources[slot].entry;
        struct place chunk = chunk_at(update->region, slot);
        if (sources[slot].file == &saved->file && entry.size > 0 &&
            !region_entry_fits(entry, saved->file.size))
            fail("chunk %d,%d lies outside %s, which is damaged; restore it, or move it away",
                 chunk.x, chunk.z, saved->file.path);
    }
    return changes;
}

static size_t whole_sectors(size_t size)
{
    return (size + REGION_SECTOR_BYTES - 1) / REGION_SECTOR_BYTES * REGION_SECTOR_BYTES;
}

/* Records go in the order of their slots, so the file is the same however it was built up. */
static struct draft *draft_region(struct region_updates *updates, struct place region,
                                  const struct source sources[REGION_SLOTS], bool replaces_file)
{
    char *path = save_path(updates->regions_folder, region_name_of(region).text);
    struct draft *draft = draft_open(path);
    uint8_t header[REGION_HEADER_BYTES] = {0};
    uint64_t offset = REGION_HEADER_BYTES;

    for (int slot = 0; slot < REGION_SLOTS; slot++) {
        struct region_entry from = sources[slot].entry;
        size_t size = whole_sectors(from.size);
        if (size > 0)
            region_put_entry(header, slot, (struct region_entry){offset, size, from.time});
        offset += size;
    }
    file_write(draft->file, path, header, sizeof header);

    for (int slot = 0; slot < REGION_SLOTS; slot++) {
        struct region_entry from = sources[slot].entry;
        size_t size = whole_sectors(from.size);
        save_file_read(sources[slot].file, from.offset, updates->record, from.size);
        memset(updates->record + from.size, 0, size - from.size);
        file_write(draft->file, path, updates->record, size);
    }
    /* Chunks that were safely on disk must not be traded for ones that a power cut would lose. */
    if (replaces_file && (fflush(draft->file) != 0 || fsync(fileno(draft->file)) != 0))
        fail_errno("cannot write %s", path);
    draft_close(draft);
    mem_free(path);
    return draft;
}

void region_updates_commit(struct region_updates *updates)
{
    struct source *sources = mem_alloc(REGION_SLOTS, sizeof *sources);

    if (fflush(updates->spool_out) != 0)
        fail_errno("cannot write %s", updates->folder);
    file_make_folder(updates->regions_folder);
    for (size_t i = 0; i < updates->count; i++) {
        struct update *update = &updates->list[i];
        struct region_file saved;
        open_saved(updates, update->region, &saved);
        if (choose_sources(updates, update, &saved, sources))
            update->draft = draft_region(updates, update->region, sources, saved.file.size > 0);
        save_file_close(&saved.file);
        mem_free(update->chunks);
    }
    for (size_t i = 0; i < updates->count; i++)
        if (updates->list[i].draft)
            draft_publish(updates->list[i].draft);

    fclose(updates->spool_out);
    mem_free(updates->spool.path);
    mem_free(updates->regions_folder);
    mem_free(updates->list);
    mem_free(updates);
    mem_free(sources);
}
