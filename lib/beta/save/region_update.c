#include "beta/save/region_update.h"

#include <libgen.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "beta/save/saved_chunk.h"
#include "beta/save/seam.h"
#include "beta/stream/tiles.h"
#include "core/file.h"
#include "core/memory.h"

struct region_updates {
    const char *folder;
    enum dimension dimension;
    enum clash clash;
    struct text marker; /* the path of a file that is there only while files are renamed */
    bool is_resuming;   /* it was there at the start */
    struct ledger ledger;
    struct save_file spool;
    FILE *spool_out;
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
                                          struct area window, enum clash clash)
{
    struct region_updates *updates = mem_alloc(1, sizeof *updates);

    updates->folder = folder;
    updates->dimension = dimension;
    updates->clash = clash;
    updates->ledger.regions_folder = save_regions_folder(folder, dimension);
    text_format(&updates->marker, "%s/.%dx%d-at-%d,%d.unfinished", updates->ledger.regions_folder,
                window.width, window.depth, window.x, window.z);
    updates->is_resuming = access(updates->marker.bytes, F_OK) == 0;
    open_spool(updates);
    return updates;
}

static void check_header(const struct region_updates *updates, const struct ledger_page *page)
{
    if (page->is_cut)
        fail("%s/%s is cut short within its header; restore it, or move it away",
             updates->ledger.regions_folder, region_name_of(page->region).text);
}

static bool is_refused(const struct region_updates *updates, const struct ledger_entry *entry)
{
    return updates->clash == CLASH_REFUSE && entry->standing[SIDE_NEW] == CHUNK_WHOLE &&
           entry->standing[SIDE_SAVED] == CHUNK_WHOLE;
}

static _Noreturn void refuse(const struct region_updates *updates, struct place chunk)
{
    fail("%s already has chunk %d,%d; give --replace to overwrite it, or --keep to leave it",
         updates->folder, chunk.x, chunk.z);
}

void region_updates_add(struct region_updates *updates, const struct tile *tile,
                        const struct text *record)
{
    struct place chunk = beta_tile_place(tile);
    struct ledger_page *page = ledger_page(&updates->ledger, region_of(chunk));
    struct ledger_entry *entry = &page->entries[region_slot(chunk)];

    check_header(updates, page);
    if (entry->standing[SIDE_NEW] != CHUNK_ABSENT)
        fail("chunk %d,%d comes twice", chunk.x, chunk.z);
    if (record->length > REGION_MAX_RECORD_BYTES)
        fail("chunk %d,%d packs to %zu bytes, and a region file has room for %d", chunk.x, chunk.z,
             record->length, REGION_MAX_RECORD_BYTES);
    entry->offset = updates->spool.size;
    entry->size = (uint32_t)record->length;
    entry->time = saved_chunk_time(tile);
    entry->standing[SIDE_NEW] = tile->halo ? CHUNK_RIM : CHUNK_WHOLE;
    entry->is_populated[SIDE_NEW] = saved_chunk_is_populated(tile);
    if (is_refused(updates, entry) && !updates->is_resuming)
        refuse(updates, chunk);
    file_write(updates->spool_out, updates->folder, record->bytes, record->length);
    updates->spool.size += record->length;
}

/* Another release, or another zlib, may have packed the same chunk to other bytes. */
static bool is_saved_already(struct region_updates *updates, const struct ledger_entry *entry,
                             const struct region_file *saved, int slot)
{
    struct text old = {0}, new = {0};

    save_file_read(&updates->spool, entry->offset, updates->record, entry->size);
    bool is_same = !region_file_unpack(saved, slot, &old) &&
                   !region_unpack(updates->record, entry->size, &new) &&
                   old.length == new.length &&memcmp(old.bytes, new.bytes, new.length) == 0;
    text_free(&old);
    text_free(&new);
    return is_same;
}

/* Whether the new chunk at a place is to be written. */
static bool choose(struct region_updates *updates, bool is_same_world, struct place chunk,
                   const struct region_file *saved)
{
    struct ledger_entry *entry = ledger_entry(&updates->ledger, chunk);
    enum standing new = entry->standing[SIDE_NEW], old = entry->standing[SIDE_SAVED];

    if (new == CHUNK_ABSENT || old == CHUNK_ABSENT)
        return new != CHUNK_ABSENT;
    if (updates->clash == CLASH_KEEP)
        return false;
    if (new == CHUNK_WHOLE && !is_refused(updates, entry))
        return true;

    entry->is_same = is_saved_already(updates, entry, saved, region_slot(chunk));
    if (new == CHUNK_WHOLE && !(entry->is_same && updates->is_resuming))
        refuse(updates, chunk);
    if (old == CHUNK_WHOLE || entry->is_same || !is_same_world)
        return false;

    /* After a kill, the flags around an old chunk may be new already, and make it seem level. */
    int lead = seam_compare_rims(&updates->ledger, chunk);
    return lead > 0 || (lead == 0 && updates->is_resuming);
}

/* Where a slot's record is to be copied from. */
struct source {
    const struct save_file *file;
    struct region_entry entry;
};

static struct source source_of(const struct region_updates *updates, const struct ledger_page *page,
                               const struct region_file *saved, int slot)
{
    const struct ledger_entry *new = &page->entries[slot];
    struct region_entry old = region_get_entry(saved->header, slot);

    if (new->is_chosen)
        return (struct source){&updates->spool, {new->offset, new->size, new->time}};
    if (region_entry_is_used(old) && (old.size = region_file_measure(saved, slot)) == 0)
        fail("chunk %d,%d lies outside %s, which is damaged; restore it, or move it away",
             ledger_place(page, slot).x, ledger_place(page, slot).z, saved->file.path);
    return (struct source){&saved->file, old};
}

static size_t whole_sectors(size_t size)
{
    return (size + REGION_SECTOR_BYTES - 1) / REGION_SECTOR_BYTES * REGION_SECTOR_BYTES;
}

/* Records go in the order of their slots, so the file is the same however it was built up. */
static struct draft *draft_region(struct region_updates *updates, const struct ledger_page *page,
                                  const struct region_file *saved)
{
    struct source sources[REGION_SLOTS];
    uint8_t header[REGION_HEADER_BYTES] = {0};
    uint64_t offset = REGION_HEADER_BYTES;

    check_header(updates, page);
    for (int slot = 0; slot < REGION_SLOTS; slot++) {
        struct region_entry from = (sources[slot] = source_of(updates, page, saved, slot)).entry;
        size_t size = whole_sectors(from.size);
        if (size > 0)
            region_put_entry(header, slot, (struct region_entry){offset, size, from.time});
        offset += size;
    }

    struct draft *draft =
        save_draft(updates->ledger.regions_folder, region_name_of(page->region).text);
    file_write(draft->file, draft->name, header, sizeof header);
    for (int slot = 0; slot < REGION_SLOTS; slot++) {
        struct region_entry from = sources[slot].entry;
        size_t size = whole_sectors(from.size);
        save_file_read(sources[slot].file, from.offset, updates->record, from.size);
        memset(updates->record + from.size, 0, size - from.size);
        file_write(draft->file, draft->name, updates->record, size);
    }
    draft_close(draft);
    return draft;
}

/* Returns NULL if the region stays as it is. */
static struct draft *update_region(struct region_updates *updates, bool is_same_world,
                                   struct ledger_page *page)
{
    struct region_file saved;
    bool changes = false;

    region_file_open(&saved, updates->ledger.regions_folder, page->region);
    for (int slot = 0; slot < REGION_SLOTS; slot++)
        if (choose(updates, is_same_world, ledger_place(page, slot), &saved))
            changes = page->entries[slot].is_chosen = true;

    struct draft *draft = changes ? draft_region(updates, page, &saved) : NULL;
    save_file_close(&saved.file);
    return draft;
}

void region_updates_commit(struct region_updates *updates, bool is_same_world, struct draft *last)
{
    size_t page_count = updates->ledger.count, count = 0;
    struct draft **drafts = mem_alloc(page_count + 1, sizeof(struct draft *));
    struct place seam;

    if (fflush(updates->spool_out) != 0)
        fail_errno("cannot write %s", updates->folder);
    save_make_regions_folder(updates->folder, updates->dimension);
    ledger_refresh(&updates->ledger);
    for (size_t i = 0; i < page_count; i++)
        if ((drafts[count] = update_region(updates, is_same_world, updates->ledger.pages[i])))
            count++;
    if (last)
        drafts[count++] = last;

    bool has_seam = is_same_world && !updates->is_resuming && seam_find(&updates->ledger, &seam);
    draft_commit(drafts, count, updates->marker.bytes);
    if (has_seam)
        notice("old and new chunks are not populated alike where they meet, as at chunk %d,%d, so "
               "a strip may be bare or doubled; to-mcr(1) shows how to avoid a seam",
               seam.x, seam.z);

    fclose(updates->spool_out);
    mem_free(updates->spool.path);
    text_free(&updates->marker);
    ledger_free(&updates->ledger);
    mem_free(updates);
    mem_free(drafts);
}
