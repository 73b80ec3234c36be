#include "beta/save/ledger.h"

#include "beta/save/saved_chunk.h"
#include "core/memory.h"

static void read_header(const struct ledger *ledger, struct ledger_page *page)
{
    struct region_file saved;

    region_file_open(&saved, ledger->regions_folder, page->region);
    page->is_cut = saved.is_cut;
    for (int slot = 0; slot < REGION_SLOTS; slot++) {
        struct region_entry entry = region_get_entry(saved.header, slot);
        page->entries[slot].standing[SIDE_SAVED] = !region_entry_is_used(entry) ? CHUNK_ABSENT
                                                   : entry.time == RIM_TIME     ? CHUNK_RIM
                                                                                : CHUNK_WHOLE;
    }
    save_file_close(&saved.file);
}

/* The search starts where the last one ended, since a row of chunks meets its regions in turn. */
struct ledger_page *ledger_page(struct ledger *ledger, struct place region)
{
    for (size_t tried = 0; tried < ledger->count; tried++) {
        size_t i = (ledger->last_found + tried) % ledger->count;
        if (ledger->pages[i]->region.x == region.x && ledger->pages[i]->region.z == region.z)
            return ledger->pages[ledger->last_found = i];
    }

    struct ledger_page *page = mem_alloc(1, sizeof *page);
    page->region = region;
    read_header(ledger, page);
    ledger->pages = mem_grow(ledger->pages, ledger->count + 1, sizeof(struct ledger_page *));
    return ledger->pages[ledger->last_found = ledger->count++] = page;
}

struct ledger_entry *ledger_entry(struct ledger *ledger, struct place chunk)
{
    return &ledger_page(ledger, region_of(chunk))->entries[region_slot(chunk)];
}

struct place ledger_place(const struct ledger_page *page, int slot)
{
    return (struct place){page->region.x * REGION_SIDE + slot % REGION_SIDE,
                          page->region.z * REGION_SIDE + slot / REGION_SIDE};
}

void ledger_refresh(struct ledger *ledger)
{
    for (size_t i = 0; i < ledger->count; i++)
        read_header(ledger, ledger->pages[i]);
}

bool ledger_is_populated(struct ledger *ledger, enum side side, struct place chunk)
{
    struct ledger_entry *entry = ledger_entry(ledger, chunk);

    if (side == SIDE_SAVED && entry->standing[side] != CHUNK_ABSENT && !entry->has_read_saved) {
        struct region_file saved;
        struct text nbt = {0};
        region_file_open(&saved, ledger->regions_folder, region_of(chunk));
        entry->is_populated[side] = !region_file_unpack(&saved, region_slot(chunk), &nbt) &&
                                    saved_chunk_nbt_is_populated(&nbt);
        entry->has_read_saved = true;
        text_free(&nbt);
        save_file_close(&saved.file);
    }
    return entry->is_populated[side];
}

void ledger_free(struct ledger *ledger)
{
    for (size_t i = 0; i < ledger->count; i++)
        mem_free(ledger->pages[i]);
    mem_free(ledger->pages);
    mem_free(ledger->regions_folder);
}
